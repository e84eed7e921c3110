#include <fmt/format.h>

#include "parser/email.hpp"
#include "scoring/mending/offers.hpp"
#include "scoring/questions/inquiry.hpp"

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

  /// The search is slow, and a step that changes nothing would otherwise repeat it.
  std::vector<mending::Mending> fixes_for(std::string text) {
    if (searched_ == text) return found_;
    searched_ = text_ = std::move(text);
    return found_ = mending::find_fixes(files_, roots(), settings_, SIZE_MAX);
  }

  Diagnostics errors_in(std::string text) {
    text_ = std::move(text);
    Replay replay(settings_);
    replay.run_in_turn(roots(), files_);
    Diagnostics errors;
    for (const Diagnostic& diagnostic : replay.diagnostics().list()) {
      if (diagnostic.code.severity == Severity::error) errors.add(diagnostic);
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
  std::vector<mending::Mending> found_;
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

void apply_fixes(Letter& letter, const std::vector<mending::Mending>& mendings, const InputFile& part,
                 std::vector<Change>& changes) {
  std::set<std::uint32_t> done;
  for (const mending::Mending& mending : mendings) {
    const Fix& fix = mending.fixes.front();
    if (mending.fixes.size() > 1 || mending.origin.file->identity != part.identity ||
        !done.insert(mending.origin.line).second)
      continue;
    Letter::Line& first = letter.lines.at(fix.lines.front() - 1);
    if (letter.harm.doubtful.contains(first.number)) continue;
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
    // A log that has no errors has no wrapped lines, whatever it looks like.
    if (proof.errors_in(letter.text()).has_errors()) {
      std::set<std::uint32_t> statements;
      for (const std::uint32_t line : mending::lines_with_fixes(proof.fixes_for(letter.text()), part))
        statements.insert(letter.lines.at(line - 1).number);
      unwrap(letter, statements);
      apply_fixes(letter, proof.fixes_for(letter.text()), part, mended.changes);
    }
    list_harm(letter.harm, mended.changes);
    std::ranges::stable_sort(mended.changes, {}, &Change::first_line);
    mended.text = letter.text();
    mended.left = proof.errors_in(mended.text);
    if (mended.left.has_errors()) mending::attach_fixes(mended.left, proof.fixes_for(mended.text));
  });
  guarded(request, mended.left, [] {});
  return mended;
}

}  // namespace adjutant
