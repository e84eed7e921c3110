#include "cli/terminal/commands.hpp"

namespace adjutant::cli {
namespace {

void run_rules(Job& job) {
  const Options& options = job.options;
  if (!options.arguments.empty())
    return job.deliver(rules(job.includes(), job.input(options.arguments[0]), job.request()));
  if (options.turn) bad_usage("--turn needs a log", "name the log, or leave --turn out");
  job.deliver(rules(job.request()));
}

}  // namespace

constinit const Command rules_command{"rules",
                                      run_rules,
                                      "[LOG]",
                                      0,
                                      1,
                                      "format turn set include-dir",
                                      "every setting, its value and its standing",
                                      "A value is published, our ruling, assumed, or set by the log.",
                                      "adjutant rules campaign.turns"};

}  // namespace adjutant::cli
