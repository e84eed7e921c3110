#include "cli/terminal/commands.hpp"
#include "cli/terminal/game_folder.hpp"

namespace adjutant::cli {
namespace {

void run_map(Job& job) {
  job.deliver(draw_map(job.includes(), job.input(job.options.arguments[0]), request_with_terrain(job)));
}

}  // namespace

constinit const Command map_command{
    "map",
    run_map,
    "LOG",
    1,
    1,
    "turn side terrain include-dir",
    "the battlefield, as one SVG picture",
    "It shows the last turn's moves and fights. Without the game's map, the ground is a plain grid.",
    "adjutant map vitoria.turns --turn 12 -o turn12.svg"};

}  // namespace adjutant::cli
