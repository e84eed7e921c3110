#include "parser/log/email.hpp"
#include "parser/text/limits.hpp"
#include "scoring/mending/mender.hpp"
#include "scoring/view/replaying.hpp"

namespace adjutant {
namespace {

/// A log, with other text in place of one of its files.
class Proof {
 public:
  Proof(FileReader& files, const InputFile& log, const InputFile& part, const Request& request)
      : log_(log), part_(part), settings_(request.clubs), files_(files, [this](InputFile& file) { replace(file); }) {}

  /// A part that the log does not include is taken to follow it.
  void find_part(std::string text) {
    text_ = std::move(text);
    Diagnostics unheard;
    LogReader reader(roots().front(), files_, unheard);
    while (!is_included_ && reader.next() != nullptr) {
    }
  }

  /// A reply often quotes a turn that the log already has. Without its `turn` line nothing would stop it counting
  /// twice, so it keeps its `>`, and its error.
  void keep_old_turn_quoted(Letter& letter) {
    std::vector<std::uint32_t>& quoted = letter.harm.quoted;
    if (quoted.empty()) return;
    std::set<std::string> in_log;
    std::vector<std::string> in_quotation;
    Diagnostics unheard;
    for (const InputFile& root : roots()) {
      LogReader reader(root, files_, unheard);
      while (const Event* event = reader.next()) {
        const Origin origin = reader.statement().origin();
        const bool is_quoted = origin.file->identity == part_.identity &&
                               std::ranges::binary_search(quoted, letter.lines.at(origin.line - 1).number);
        if (is_quoted && std::holds_alternative<event::Turn>(*event)) return;
        std::string text = unicode::folded(reader.statement().tidy_text());
        is_quoted ? in_quotation.push_back(std::move(text)) : static_cast<void>(in_log.insert(std::move(text)));
      }
    }
    if (std::ranges::none_of(in_quotation, [&](const std::string& text) { return in_log.contains(text); })) return;
    for (Letter::Line& line : letter.lines) {
      if (std::ranges::binary_search(quoted, line.number)) line.text.insert(0, "> ");
    }
    quoted.clear();
  }

  /// The search is slow, and a step that changes nothing would otherwise repeat it.
  const mending::Mendings& fixes_for(const Letter& letter, std::size_t most_refusals = SIZE_MAX) {
    mending::Conditions conditions{.most_refusals = most_refusals};
    std::uint32_t number = 0;
    for (const Letter::Line& line : letter.lines) {
      if (line.text.empty() && line.end.empty()) continue;
      ++number;
      if (letter.harm.doubtful.contains(line.number)) conditions.under_comments.emplace(part_.identity, number);
    }
    text_ = letter.text();
    if (searched_ == text_ && under_comments_ == conditions.under_comments) return found_;
    searched_ = text_;
    under_comments_ = conditions.under_comments;
    return found_ = mending::find_fixes(files_, roots(), settings_, conditions);
  }

  Diagnostics errors_in(std::string text) {
    text_ = std::move(text);
    Replay replay(settings_);
    replay.run_in_turn(roots(), files_);
    Diagnostics errors;
    for (const Diagnostic& diagnostic : replay.diagnostics().list()) {
      if (diagnostic.code.severity == Severity::error || diagnostic.code == code::seal_broken) errors.add(diagnostic);
    }
    errors.count_unlisted(Severity::error, replay.diagnostics().omitted(Severity::error));
    return errors;
  }

 private:
  void replace(InputFile& file) {
    if (file.identity != part_.identity) return;
    file.open = memory_file(file.name, text_).open;
    is_included_ = true;
  }

  std::vector<InputFile> roots() {
    std::vector<InputFile> roots{log_};
    replace(roots.front());
    if (!is_included_) roots.push_back({part_.name, part_.identity, memory_file(part_.name, text_).open});
    return roots;
  }

  const InputFile& log_;
  const InputFile& part_;
  Settings settings_;
  WatchedFiles files_;
  std::string text_;
  bool is_included_ = false;
  std::optional<std::string> searched_;
  decltype(mending::Conditions::under_comments) under_comments_;
  mending::Mendings found_;
};

/// One change for each run of lines.
void list_runs(const std::vector<std::uint32_t>& lines, std::string_view what, std::vector<Change>& changes) {
  for (std::size_t first = 0, next = 1; first < lines.size(); first = next++) {
    while (next < lines.size() && lines[next] <= lines[next - 1] + 1) ++next;
    changes.push_back({lines[first], lines[next - 1], std::string(what)});
  }
}

void list_harm(const Letter::Harm& harm, std::vector<Change>& changes) {
  if (!harm.encoded.empty())
    changes.push_back({harm.encoded.front(), harm.encoded.back(), "decoded from quoted-printable"});
  list_runs(harm.quoted, "`>` taken off", changes);
  list_runs(harm.wrapped, "joined to the line above", changes);
}

void apply_fixes(Letter& letter, const mending::Mendings& mendings, const InputFile& part,
                 std::vector<Change>& changes) {
  std::set<std::uint32_t> done;
  for (const mending::Mending& mending : mendings.list) {
    if (!mending::is_sure(mending.fixes) || mending.origin.file->identity != part.identity ||
        !done.insert(mending.origin.line).second)
      continue;
    const Fix& fix = mending.fixes.front();
    Letter::Line& first = letter.lines.at(fix.lines.front() - 1);
    changes.push_back({first.number, letter.lines.at(fix.lines.back() - 1).number, mending.typed, fix.statement});
    first.text = fix.line;
    for (const std::uint32_t line : std::span(fix.lines).subspan(1)) letter.lines.at(line - 1) = {};
  }
}

}  // namespace

Mended fix(FileReader& files, const InputFile& log, const InputFile& part, const Request& request) {
  Mended mended;
  guarded(request, mended.diagnostics, [&] {
    Letter letter = open_letter(part);
    Proof proof(files, log, part, request);
    proof.find_part(letter.text());
    proof.keep_old_turn_quoted(letter);
    mended.left = proof.errors_in(letter.text());
    // A log that has no errors has no wrapped lines, whatever it looks like.
    if (mended.left.has_errors()) {
      std::set<std::uint32_t> statements;
      for (const std::uint32_t line : mending::lines_meant_as_statements(proof.fixes_for(letter), part))
        statements.insert(letter.lines.at(line - 1).number);
      unwrap(letter, statements);
      apply_fixes(letter, proof.fixes_for(letter), part, mended.changes);
      if (!mended.changes.empty() || !letter.harm.wrapped.empty()) mended.left = proof.errors_in(letter.text());
      if (mended.left.has_errors()) mending::attach_fixes(mended.left, proof.fixes_for(letter, limits::errors_shown));
    }
    list_harm(letter.harm, mended.changes);
    std::ranges::stable_sort(mended.changes, {}, &Change::first_line);
    mended.text = letter.text();
  });
  guarded(request, mended.left, [] {});
  return mended;
}

}  // namespace adjutant
