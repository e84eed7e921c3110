#include "cli/terminal/commands.hpp"

namespace adjutant::cli {
namespace {

void run_diff(Job& job) {
  const std::vector<std::string>& paths = job.options.arguments;
  if (paths[0] == "-" && paths[1] == "-")
    bad_usage("only one of the two logs can be standard input", "name a file for the other");
  job.deliver(diff(job.includes(), job.input(paths[0]), job.input(paths[1]), job.request()));
}

}  // namespace

constinit const Command diff_command{
    "diff",
    run_diff,
    "LOG LOG",
    2,
    2,
    "format turn side set include-dir",
    "where two records of one game part, and what that moves",
    "Comments, spacing, letter case, titles and the split into files make no difference.",
    "adjutant diff mine.turns yours.turns"};

}  // namespace adjutant::cli
