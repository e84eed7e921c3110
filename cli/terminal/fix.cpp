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
