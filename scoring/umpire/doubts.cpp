#include "scoring/umpire/umpire.hpp"

#include <fmt/format.h>

#include "scoring/umpire/lookup.hpp"

namespace adjutant {

void warn_of_uneven_totals(Umpire& umpire, const Army& one, const Army& other) {
  const auto totals_turn = [](const Army& army, const Army& to) { return army.tolls[to.id.index].latest_totals(); };
  if (totals_turn(one, other) == totals_turn(other, one)) return;
  const bool one_lags = totals_turn(one, other) < totals_turn(other, one);
  const Army& behind = one_lags ? one : other;
  const Army& ahead = one_lags ? other : one;
  const TurnNumber last = totals_turn(behind, ahead);
  const std::string message =
      last > 0
          ? fmt::format("this result rests on `totals` for {} from turn {}, but for {} from turn {}", behind.name, last,
                        ahead.name, totals_turn(ahead, behind))
          : fmt::format(
                "this result rests on `totals` for {} alone; for {} it counts only what the log itemises, which is {}",
                ahead.name, behind.name, measured(umpire.game.men_lost(behind, ahead).count(), Measure::men));
  // Two rule sets may rest a result on the same figures.
  if (std::ranges::count(umpire.diagnostics.list(), message, &Diagnostic::message) > 0) return;
  const std::string by = only_enemy(umpire.game, behind.side) != nullptr ? "" : " by " + typed_name(ahead.name);
  umpire.say(last > 0 ? code::stale_totals : code::one_sided_totals, {}, message,
             last > 0 ? fmt::format("add up-to-date `totals` for {} above this line", behind.name)
                      : fmt::format("add `totals {} infantry N cavalry N guns N{}` above this line",
                                    typed_name(behind.name), by));
}

void warn_of_unfinished_turn(Umpire& umpire, std::string_view what) {
  if (umpire.game.ending->completed_turns == umpire.game.turn) return;
  umpire.say(code::unfinished_turn, {},
             fmt::format("turn {} was not finished, but it still closes here, which brings {}", umpire.game.turn, what),
             "if that turn should not count, remove it and end the game in the one before, without `midturn`; if this "
             "is right, end the line with `# checked`");
}

}  // namespace adjutant
