#include "cli/terminal/commands.hpp"

namespace adjutant::cli {
namespace {

void run_status(Job& job) { job.deliver(status(job.includes(), job.input(job.options.arguments[0]), job.request())); }

}  // namespace

constinit const Command status_command{
    "status",
    run_status,
    "LOG",
    1,
    1,
    "format turn side set include-dir",
    "the state of play before the next turn",
    "It shows strengths, marks, positions, posts, offices, cities, policies and the losses still needed.",
    "adjutant status campaign.turns --side union"};

}  // namespace adjutant::cli
