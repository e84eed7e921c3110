#include "cli/terminal/commands.hpp"

namespace adjutant::cli {
namespace {

void run_find(Job& job) {
  const std::vector<std::string>& arguments = job.options.arguments;
  job.deliver(find(job.includes(), job.input(arguments[0]), {arguments.begin() + 1, arguments.end()}, job.request()));
}

}  // namespace

constinit const Command find_command{"find",
                                     run_find,
                                     "LOG WORD...",
                                     2,
                                     Command::any,
                                     "format turn side include-dir",
                                     "look up a name by a word of it, its title or its formation",
                                     "It lists units, leaders, players and places, with formation, strength and place.",
                                     "adjutant find salamanca.turns 88th"};

}  // namespace adjutant::cli
