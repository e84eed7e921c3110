#include "cli/terminal/commands.hpp"
#include "cli/terminal/game_folder.hpp"

namespace adjutant::cli {
namespace {

void run_aar(Job& job) {
  if (job.options.format == Format::csv)
    bad_usage("an after-action report is prose, and has no CSV", "choose html, bbcode, markdown or text");
  Request request = request_with_terrain(job);
  request.in_detail = job.options.format == Format::html;
  job.deliver(after_action_report(job.includes(), job.input(job.options.arguments[0]), request));
}

}  // namespace

constinit const Command aar_command{"aar",
                                    run_aar,
                                    "LOG",
                                    1,
                                    1,
                                    "format side terrain include-dir",
                                    "the after-action report, fit to post",
                                    "As HTML it has maps and a chart. While a game runs, there is only a side's own.",
                                    "adjutant aar vitoria.turns -o vitoria.html"};

}  // namespace adjutant::cli
