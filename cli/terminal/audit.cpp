#include "cli/terminal/commands.hpp"

namespace adjutant::cli {
namespace {

void run_audit(Job& job) { job.deliver(audit(job.includes(), job.input(job.options.arguments[0]), job.request())); }

}  // namespace

constinit const Command audit_command{
    "audit",
    run_audit,
    "LOG",
    1,
    1,
    "format turn set include-dir",
    "every claim upheld or refused, and what nobody claimed",
    "A claim is a `declare`, `capture`, `totals` or `expect` line, or an `end` that states a result.",
    "adjutant audit ligny.turns"};

}  // namespace adjutant::cli
