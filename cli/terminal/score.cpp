#include "cli/terminal/commands.hpp"

namespace adjutant::cli {
namespace {

void run_score(Job& job) {
  Request request = job.request();
  request.in_detail = job.options.format == Format::html;
  job.deliver((job.options.brief ? brief : score)(job.includes(), job.input(job.options.arguments[0]), request));
}

}  // namespace

constinit const Command score_command{"score",
                                      run_score,
                                      "LOG",
                                      1,
                                      1,
                                      "format brief turn since public side player set include-dir",
                                      "results and scores under every rule set that is on",
                                      "It ends with the assumed values that touched the result.",
                                      "adjutant score ligny.turns --since 10 -o ligny.html"};

}  // namespace adjutant::cli
