#include "cli/terminal/commands.hpp"

namespace adjutant::cli {
namespace {

void run_explain(Job& job) {
  const std::vector<std::string>& arguments = job.options.arguments;
  const auto name = arguments.size() > 1 ? std::optional(arguments[1]) : std::nullopt;
  job.deliver(explain(job.includes(), job.input(arguments[0]), name, job.request()));
}

}  // namespace

constinit const Command explain_command{
    "explain",
    run_explain,
    "LOG [NAME]",
    1,
    2,
    "format turn since side set include-dir",
    "each point with its turn, line, rule and arithmetic",
    "NAME is a player, army, side, unit or leader. Without it, every account is shown.",
    "adjutant explain campaign.turns Grant"};

}  // namespace adjutant::cli
