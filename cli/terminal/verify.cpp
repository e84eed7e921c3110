#include "cli/terminal/commands.hpp"

namespace adjutant::cli {
namespace {

void run_verify(Job& job) {
  const std::vector<std::string>& arguments = job.options.arguments;
  job.deliver(verify(job.includes(), job.input(arguments[0]), arguments[1], job.request()));
}

}  // namespace

constinit const Command verify_command{"verify",
                                       run_verify,
                                       "LOG CODE",
                                       2,
                                       2,
                                       "format include-dir",
                                       "which turn a published code vouches for",
                                       "The exit status is 1 if this is not the log that was sealed with that code.",
                                       "adjutant verify war.turns 0a1b-2c3d-4e5f-6a7b-8c9d-0e1f-2a3b-4c5d"};

}  // namespace adjutant::cli
