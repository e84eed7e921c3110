#include "scoring/mending/mender.hpp"

#include "parser/log/log_reader.hpp"
#include "scoring/mending/search.hpp"

namespace adjutant::mending {
namespace {

/// Namesakes are known by their formations.
void tell_apart(std::vector<Fix>& fixes, const Game& game) {
  for (Fix& fix : fixes) {
    for (Span rest = fix.statement; !rest.empty() && fix.about.empty();) {
      const Name name{take(rest, token_at(rest).size())};
      Piece* const* piece = std::get_if<Piece*>(game.force_names.find(name));
      const auto has_it = [&](const Fix& other) { return mentions(other.statement, name.key()); };
      if (piece != nullptr && !(*piece)->formation.empty() && !std::ranges::all_of(fixes, has_it))
        fix.about = "in " + (*piece)->formation;
    }
  }
}

class Mender {
 public:
  Mender(const Settings& settings, const Conditions& conditions)
      : conditions_(conditions), rehearsal_(settings, conditions.most_replayed) {}

  /// False once it has given up.
  bool read(LogReader& reader) {
    while (const Event* event = reader.next()) {
      const Statement& statement = reader.statement();
      if (!std::holds_alternative<event::Unreadable>(*event) && rehearsal_.play(statement.text())) continue;
      if (refusals_++ == conditions_.most_refusals) return false;
      mend(statement);
    }
    return true;
  }

  Mendings result() { return {std::move(mendings_), rehearsal_.replayed()}; }

 private:
  [[nodiscard]] Caveat caveat_on(const Statement& statement) const {
    const Origin origin = statement.origin();
    if (conditions_.under_comments.contains({origin.file->identity, origin.line}))
      return "this line may be the end of the comment above";
    if (statement.doubtful_comment()) return "the `#` may be part of a name";
    return std::nullopt;
  }

  void mend(const Statement& statement) {
    constexpr std::size_t most_offered = 8;
    Found found =
        statement.bad_character() ? Found() : search_for(statement.text(), caveat_on(statement), rehearsal_, unmended_);
    // A line that holds as it is was refused for something else, such as a missing file.
    std::erase_if(found.lines, [&](const Found::Line& line) { return line.written == statement.text(); });
    Mending mending{statement.origin(), statement.tidy_text()};
    for (const Found::Line& line : found.lines)
      mending.fixes.emplace_back(statement.replaced_by(line.written)).caveat = line.caveat.value_or("");
    if (mending.fixes.size() > 1) tell_apart(mending.fixes, rehearsal_.scene().umpire->game);
    bool tells_of_event = false;
    if (!is_sure(mending.fixes) || !rehearsal_.play(found.lines.front().tried)) {
      rehearsal_.pass_over(statement.text());
      const Gist gist = gist_of(statement.text().substr(0, longest_line), rehearsal_.scene(), Naming::loose);
      unmended_.add(statement, gist);
      tells_of_event = !gist.names.empty() && (!gist.figures.empty() || !gist.fates.empty());
    }
    if (found.lines.size() > most_offered) mending.fixes.clear();
    if (found.is_untried || !found.lines.empty() || tells_of_event) mendings_.push_back(std::move(mending));
  }

  const Conditions& conditions_;
  Rehearsal rehearsal_;
  Unmended unmended_;
  std::vector<Mending> mendings_;
  std::size_t refusals_ = 0;
};

}  // namespace

bool is_sure(const std::vector<Fix>& fixes) { return fixes.size() == 1 && fixes.front().caveat.empty(); }

Mendings find_fixes(FileReader& files, const std::vector<InputFile>& log, const Settings& settings,
                    const Conditions& conditions) {
  Mender mender(settings, conditions);
  try {
    for (const InputFile& file : log) {
      Diagnostics unheard;
      LogReader reader(file, files, unheard);
      if (!mender.read(reader)) break;
    }
  } catch (const Failure&) {
    return mender.result();
  } catch (const Overflow&) {
    return mender.result();
  }
  return mender.result();
}

}  // namespace adjutant::mending
