// What the Victory Dialog needs may be declared at any point, so it can only be missed once play has stopped.

#include <fmt/core.h>

#include "scoring/tiller/tiller.hpp"

namespace adjutant::tiller {

bool Rules::lacks_rate(const Side& side, Arm arm) const {
  return !rates_.at(side.id.index)[arm] && !point_losses(side).stated && game_.lost(side, arm) > 0;
}

bool Rules::is_complete() const {
  for (const Side& side : game_.sides) {
    if (std::ranges::any_of(every<Arm>, [&](Arm arm) { return lacks_rate(side, arm); })) return false;
  }
  return thresholds_line_ && first_side().first;
}

void Rules::on_play_stops() {
  if (is_complete()) return report_surprises();
  report_gaps();
}

void Rules::report_gaps() {
  // The line that would fill a gap may be one that failed.
  const auto gap = [&](std::string_view keyword, std::string message, std::string remedy) {
    if (!umpire_.may_have_lost(keyword))
      umpire_.say(code::tiller_incomplete, {}, std::move(message), std::move(remedy));
  };
  if (!first_side().first) {
    gap("side", "the Victory Dialog is counted for the first side, but neither is marked `first`",
        "add `first` to that side's `side` line");
  }
  if (!thresholds_line_) {
    gap("thresholds", "the Victory Dialog needs the scenario's four thresholds",
        "add a line such as `thresholds -500 0 1,000 2,000` to the set-up");
  }
  if (!first_side().first || umpire_.may_have_lost("dialog")) return;
  for (const Side& side : game_.sides) {
    for (const Arm arm : every<Arm>) {
      if (!lacks_rate(side, arm)) continue;
      umpire_.speaking_of(*first_unrated_loss_.at(side.id.index)[arm], [&] {
        gap("loss-points",
            fmt::format("{} loses {} here, but the log does not say what that is worth", side.name, word(arm)),
            fmt::format(
                "add `loss-points {} POINTS per N` to the set-up, or copy the game's own figures to a `dialog` line",
                word(arm)));
      });
    }
  }
}

void Rules::report_surprises() {
  for (const auto& unheld : unheld_) {
    if (objectives_.stated) break;
    umpire_.speaking_of(unheld.second, [&] {
      umpire_.say(code::objective_unheld, {},
                  fmt::format("nobody holds {}, so its points count for neither side", game_.sites[unheld.first].name),
                  "add `held` and the side that starts with it");
    });
  }
  if (std::ranges::count(thresholds_, total()) > 0) {
    umpire_.speaking_of(*thresholds_line_, [&] {
      umpire_.say(code::on_threshold, {},
                  fmt::format("the total, {}, is exactly a threshold, and is taken as a {}", total().text(),
                              spaced(word(level()))),
                  "the game's manual is silent, so we rule towards the draw; check the level in the game's own dialog");
    });
  }
  for (const Side& side : game_.sides) {
    for (const Arm arm : every<Arm>) {
      const std::optional<Rate>& rate = rates_.at(side.id.index)[arm];
      if (!rate || !rate->unconfirmed || point_losses(side).stated || game_.lost(side, arm) == 0) continue;
      const std::string key = fmt::format("loss-points of {} {}", typed_name(side.name), word(arm));
      umpire_.other_assumptions.push_back({key, rate->text(),
                                           fmt::format("marked unconfirmed on line {}", rate->origin.line),
                                           key + " " + rate->text()});
    }
  }
}

}  // namespace adjutant::tiller
