#include "cli/terminal/commands.hpp"

namespace adjutant::cli {
namespace {

void run_init(Job& job) {
  job.may_replace = false;
  job.deliver(init(split(joined(job.options.arguments, ","), ','), job.request()));
}

}  // namespace

constinit const Command init_command{
    "init",
    run_init,
    "RULES...",
    1,
    Command::any,
    "",
    "a short commented starter log",
    "RULES are any of nhwc, tiller, acwgc and cwol. It replaces no file, unless forced.",
    "adjutant init tiller acwgc -o shiloh.turns"};

}  // namespace adjutant::cli
