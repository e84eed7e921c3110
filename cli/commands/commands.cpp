#include "cli/commands/commands.hpp"

namespace adjutant::cli {

std::span<const Command> commands() {
  constexpr std::size_t any = SIZE_MAX;
  static constexpr auto table = std::to_array<Command>({
      {"score", run_score, "LOG", 1, 1, "format turn since set include-dir",
       "results and scores under every rule set that is on", "It ends with the assumed values that touched the result.",
       "adjutant score ligny.turns --since 10 -o ligny.html"},
      {"audit", run_audit, "LOG", 1, 1, "format turn set include-dir",
       "every claim upheld or refused, and what nobody claimed",
       "A claim is a `declare`, `capture`, `totals` or `expect` line, or an `end` that states a result.",
       "adjutant audit ligny.turns"},
      {"explain", run_explain, "LOG [NAME]", 1, 2, "format turn side set include-dir",
       "each point with its turn, line, rule and arithmetic",
       "NAME is a player, army, side, unit or leader. Without it, every account is shown.",
       "adjutant explain campaign.turns Grant"},
      {"diff", run_diff, "LOG LOG", 2, 2, "format turn set include-dir",
       "where two records of one game part, and what that moves",
       "Comments, spacing, letter case, titles and the split into files make no difference.",
       "adjutant diff mine.turns yours.turns"},
      {"status", run_status, "LOG", 1, 1, "format turn side set include-dir", "the state of play before the next turn",
       "It shows strengths, marks, positions, posts, offices, cities, policies and the losses still needed.",
       "adjutant status campaign.turns --side union"},
      {"add", run_add, "LOG STATEMENT...", 1, any, "format include-dir dry-run force",
       "check statements against the log, and append them",
       "Put each statement in quotes, or give none and type them on standard input.",
       "adjutant add ligny.turns 'turn 5' 'fire 6/6art at 2/69 loss 25'"},
      {"standings", run_standings, "PATH...", 1, any, "format include-dir games",
       "a club table over many logs or folders", "A folder stands for every .turns file in it and below it.",
       "adjutant standings games/ --format bbcode"},
      {"import", run_import, "FILE.scn", 1, 1, "side oob rules first",
       "a log's set-up from a Napoleonic Battles scenario",
       "What it has to guess or leave out is marked in the log, and summed up on standard error.",
       "adjutant import Maida.scn -o maida.turns"},
      {"init", run_init, "RULES...", 1, any, "", "a short commented starter log",
       "RULES are any of nhwc, tiller, acwgc and cwol. It never overwrites a file.",
       "adjutant init tiller acwgc -o shiloh.turns"},
      {"rules", run_rules, "[LOG]", 0, 1, "format turn set include-dir", "every setting, its value and its standing",
       "A value is published, our ruling, assumed, or set by the log.", "adjutant rules campaign.turns"},
  });
  return table;
}

}  // namespace adjutant::cli
