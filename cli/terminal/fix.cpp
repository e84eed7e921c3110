#include "cli/terminal/fix.hpp"

#include <fmt/format.h>

#include "cli/terminal/commands.hpp"
#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant::cli {
namespace {

std::string describe(const std::string& file, const Change& change) {
  const std::string place =
      fmt::format("{}:{}{}", printable(file), change.first_line,
                  change.last_line > change.first_line ? fmt::format("-{}", change.last_line) : "");
  const std::string now =
      change.written.empty() ? ""
                             : fmt::format("{:>{}} {}\n", "now:", unicode::width(place) + 1, printable(change.written));
  return fmt::format("{}: {}\n{}", place, printable(change.what), now);
}

void run_fix(Job& job) {
  const std::vector<std::string>& arguments = job.options.arguments;
  const InputFile log = job.input(arguments[0]);
  const InputFile part = arguments.back() != arguments[0] ? job.input(arguments.back()) : log;
  Mended mended = fix(job.includes(), log, part, job.request());
  job.diagnostics = std::move(mended.diagnostics);
  if (job.diagnostics.has_errors()) return;
  job.print(std::move(mended.text));
  for (const Change& change : mended.changes) job.closing_note += describe(part.name, change);
  const std::size_t left = mended.left.count(Severity::error);
  job.disputed = left > 0 || mended.left.count(Severity::finding) > 0;
  job.closing_note += render(mended.left);
  job.closing_note +=
      fmt::format("adjutant: {}{}; {} itself is left as it was\n", counted(mended.changes.size(), "change"),
                  left > 0 ? fmt::format(", and {} left, numbered as in the mended text", counted(left, "error")) : "",
                  printable(part.name));
}

}  // namespace

std::string hint_of_fix(const Diagnostics& diagnostics) {
  bool writes_any = false;
  bool leaves_any = false;
  bool needs_part = false;
  for (const Diagnostic& diagnostic : diagnostics.list()) {
    if (diagnostic.fixes.size() != 1) continue;
    const bool is_written = diagnostic.fixes.front().caveat.empty();
    (is_written ? writes_any : leaves_any) = true;
    needs_part = needs_part || (is_written && diagnostic.where.origin.file->included_at.file);
  }
  if (!writes_any) return "";
  return fmt::format(
      "adjutant: where one line is offered{}, `adjutant fix` writes it for you, in a copy of the log{}\n",
      leaves_any ? " with no `but`" : "", needs_part ? ", or of an included file that you name after it" : "");
}

constinit const Command fix_command{
    "fix",
    run_fix,
    "LOG [PART]",
    1,
    2,
    "include-dir",
    "print a log with its plain slips mended and email damage undone",
    "Each change is listed on standard error. With PART, it prints that included file, or those lines to follow LOG.",
    "adjutant fix mailed.turns -o ligny.turns"};

}  // namespace adjutant::cli
