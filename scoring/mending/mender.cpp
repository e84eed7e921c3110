#include "scoring/mending/mender.hpp"

#include <set>

#include "parser/grammar/grammar.hpp"
#include "parser/log_reader.hpp"
#include "scoring/mending/rehearsal.hpp"
#include "scoring/mending/repairs.hpp"
#include "scoring/mending/rewriter.hpp"

namespace adjutant::mending {
namespace {

/// `32 men` is `loss 32`, once the measure has been checked.
std::string in_plain_form(std::string text) {
  const Span keyword = grammar::word_at(text);
  const bool is_fight = keyword == "fire" || keyword == "melee" || keyword == "battle" || keyword == "casualties";
  Span word;
  Span number;
  for (Span rest = text; !rest.empty() && keyword != "totals";) {
    Count count;
    grammar::Trail trail;
    if (grammar::scan_count(rest, count, trail)) {
      number = count.at;
      continue;
    }
    const Span token = grammar::take(rest, grammar::token_at(rest).size());
    if (!number.empty() && (token == "men" || token == "guns" || token == "supply")) {
      const std::string plain = std::string(is_fight && word != "loss" ? "loss " : "").append(number);
      return in_plain_form(with_replaced(text, {number.data(), token.data() + token.size()}, plain));
    }
    word = token;
    number = {};
  }
  return text;
}

/// Tries the table of rewrites, and then ever more doubtful repairs, until something holds.
class Search {
 public:
  explicit Search(Rehearsal& rehearsal) : rehearsal_(rehearsal), scene_(rehearsal.scene()) {}

  std::vector<std::string> mend(Span typed) {
    for (const std::string& text : rewrite(typed, scene_)) {
      if (grammar::parses(text)) note(in_plain_form(text), rehearsal_.attempt(text));
    }
    if (!found_.empty()) return found_;
    constexpr int most_doubt = 12;
    constexpr std::size_t most_tries = 400;
    waiting_.emplace(0, typed);
    for (int doubt = 0; !waiting_.empty() && (found_.empty() || waiting_.begin()->first == doubt);) {
      const auto next = waiting_.extract(waiting_.begin());
      doubt = next.key();
      if (doubt > most_doubt || tried_.size() > most_tries) return {};
      if (tried_.insert(next.mapped()).second) try_text(next.mapped(), doubt);
    }
    return found_;
  }

 private:
  void note(std::string text, const Rehearsal::Trial& trial) {
    if (trial.meaning && meanings_.insert(*trial.meaning).second) found_.push_back(std::move(text));
  }

  void try_text(const std::string& text, int doubt) {
    if (!grammar::parses(text)) {
      for (Repair& repair : repairs_to(text, scene_)) waiting_.emplace(doubt + repair.doubt, std::move(repair.text));
      return;
    }
    const Rehearsal::Trial trial = rehearsal_.attempt(text);
    note(text, trial);
    if (trial.unknown.empty()) return;
    for (const std::string& other : trial.offered.empty() ? names_for(trial.unknown) : trial.offered)
      waiting_.emplace(doubt + 1, with_replaced(text, trial.unknown, other));
  }

  [[nodiscard]] std::vector<std::string> names_for(Span unknown) const {
    std::vector<std::string> names;
    if (is_table_word(unknown)) return names;
    for (const Directory::Listing* listing : scene_.names.like(Name{unknown}.text()).listings)
      names.push_back(typed_name(listing->name));
    return names;
  }

  Rehearsal& rehearsal_;
  Scene scene_;
  std::multimap<int, std::string> waiting_;
  std::set<std::string> tried_;
  std::set<std::string> meanings_;
  std::vector<std::string> found_;
};

/// False once it has given up.
bool mend_file(LogReader& reader, Rehearsal& rehearsal, std::size_t& most, std::vector<Mending>& mendings) {
  constexpr std::size_t most_offered = 8;
  while (const Event* event = reader.next()) {
    const Statement& statement = reader.statement();
    if (rehearsal.is_spent()) return false;
    if (!std::holds_alternative<event::Unreadable>(*event) && rehearsal.play(statement.text())) continue;
    if (most-- == 0) return false;
    std::vector<std::string> texts =
        statement.bad_character() ? std::vector<std::string>() : Search(rehearsal).mend(statement.text());
    // A line that holds as it is was refused for something else, such as a missing file.
    std::erase(texts, statement.text());
    if (texts.size() != 1 || !rehearsal.play(texts.front())) rehearsal.pass_over(statement.text());
    if (texts.empty() || texts.size() > most_offered) continue;
    Mending& mending = mendings.emplace_back(Mending{statement.origin(), statement.tidy_text()});
    for (std::string& text : texts) mending.fixes.push_back(statement.replaced_by(std::move(text)));
  }
  return true;
}

}  // namespace

std::vector<Mending> find_fixes(FileReader& files, const std::vector<InputFile>& log, const Settings& settings,
                                std::size_t most) {
  std::vector<Mending> mendings;
  Rehearsal rehearsal(settings);
  try {
    for (const InputFile& file : log) {
      Diagnostics unheard;
      LogReader reader(file, files, unheard);
      if (!mend_file(reader, rehearsal, most, mendings)) break;
    }
  } catch (const Failure&) {
    return mendings;
  } catch (const Overflow&) {
    return mendings;
  }
  return mendings;
}

}  // namespace adjutant::mending
