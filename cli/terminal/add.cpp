#include <fmt/format.h>

#include "cli/terminal/commands.hpp"
#include "cli/terminal/destination.hpp"
#include "parser/grammar/grammar.hpp"

namespace adjutant::cli {
namespace {

std::string new_lines(const Options& options) {
  const std::vector<std::string> statements(options.arguments.begin() + 1, options.arguments.end());
  if (statements.size() > 1 && word_at(statements[0]) == statements[0] &&
      grammar::find_opener(statements[1]) == nullptr) {
    bad_usage("each statement must be in quotes of its own",
              fmt::format("for example: adjutant add {} {}", platform::shell_word(options.arguments[0]),
                          platform::shell_word(joined(statements, " "))));
  }
  const bool piped = statements.empty() || statements == std::vector<std::string>{"-"};
  return piped ? read_all(disk_file("-")) : joined(statements, "\n");
}

void run_add(Job& job) {
  const Options& options = job.options;
  Destination::check_call(options, "add", "name the log; the statements may still come from standard input");
  job.closing_note = "adjutant: nothing was added\n";
  const std::string lines = new_lines(options);
  const Destination destination(job, !options.dry_run, Destination::Default::open_turn);
  const Adding adding = options.dry_run ? Adding::dry_run
                        : options.force ? Adding::despite_findings
                                        : Adding::if_upheld;
  Addition addition = add(job.includes(), destination.log(), destination.part(), memory_file("the statements", lines),
                          adding, job.request());
  job.deliver(std::move(addition.answer));
  if (job.diagnostics.has_errors()) return;

  job.check_output();
  if (addition.bytes) destination.append(*addition.bytes);
  if (addition.bytes || options.format != Format::csv) job.closing_note.clear();
  if (addition.bytes)
    job.note_if_output_fails = "adjutant: the statements were added all the same, so do not add them again\n";
}

}  // namespace

constinit const Command add_command{"add",
                                    run_add,
                                    "LOG STATEMENT...",
                                    1,
                                    Command::any,
                                    "format include-dir to dry-run force",
                                    "check statements against the log, and append them",
                                    "Put each statement in quotes, or give none and type them on standard input.",
                                    "adjutant add ligny.turns 'turn 5' 'fire 6/6art at 2/69 loss 25'"};

}  // namespace adjutant::cli
