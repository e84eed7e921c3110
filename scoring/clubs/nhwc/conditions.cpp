// Whether each result's conditions hold. Nothing here decides a front.

#include <fmt/format.h>

#include "scoring/clubs/nhwc/fronts.hpp"
#include "scoring/clubs/nhwc/maneuver.hpp"

namespace adjutant::nhwc {

bool Fronts::full_scale() const {
  const Men least(umpire_.settings["nhwc.full-scale-men"].whole());
  return game_.map == MapSize::full && game_.strength(game_.sides[{0}]) > least &&
         game_.strength(game_.sides[{1}]) > least;
}

std::string Fronts::scale_grounds() const {
  const Men least(umpire_.settings["nhwc.full-scale-men"].whole());
  if (game_.map == MapSize::small) return "the map is small";
  for (const Side& side : game_.sides) {
    if (game_.strength(side) <= least)
      return fmt::format("{} has {} men, not above {}", side.name, game_.strength(side).text(), least.text());
  }
  return fmt::format("both sides have more than {} men", least.text());
}

std::span<const Result> Fronts::ratio_results() const {
  static constexpr std::array results{Result::defeat_in_detail, Result::major_victory, Result::minor_victory};
  return std::span(results).first(full_scale() ? 3 : 2);
}

Contest Fronts::contest(const Front& front, ArmyId victor) const {
  return {umpire_, game_.armies[victor], front.other(game_.armies[victor])};
}

std::optional<Victory> Fronts::best_by_ratio(const Front& front, bool other_reading) const {
  for (const Result result : ratio_results()) {
    for (const Army* army : front.armies) {
      const Contest losses = contest(front, army->id);
      if (other_reading ? losses.wins_otherwise(result) : losses.wins(result)) return Victory{result, army->id};
    }
  }
  return std::nullopt;
}

bool Fronts::hangs_on_split(const Front& front) const {
  return std::ranges::any_of(front.armies, [&](const Army* army) {
    const Contest worst = contest(front, army->id);
    const Contest best = worst.at_best();
    const bool by_positions = !full_scale() && on_last_turn() && lost_main_positions(enemy_of(army->side));
    return std::ranges::any_of(ratio_results(), [&](Result each) { return best.wins(each) != worst.wins(each); }) ||
           (by_positions && best.about_equal().holds != worst.about_equal().holds);
  });
}

std::vector<Victory> Fronts::available(const Front& front) const {
  std::vector<Victory> list;
  for (const Army* army : front.armies) {
    const Contest losses = contest(front, army->id);
    for (const Result result : ratio_results()) {
      if (losses.wins(result)) list.push_back({result, army->id});
    }
    if (on_last_turn() && !full_scale() && judge_small_minor(front, *army).holds)
      list.push_back({Result::minor_victory, army->id});
  }
  if (contest(front, front.armies[0]->id).both_worn() && !best_by_ratio(front) && !hangs_on_split(front))
    list.emplace_back();
  return list;
}

Judgement Fronts::judge(const Front& front, const Victory& victory, bool small_minor) const {
  if (!victory.winner) return judge_draw(front);
  if (victory.result == Result::maneuver_victory) return judge_maneuver(front, game_.armies[*victory.winner]);
  if (small_minor) return judge_small_minor(front, game_.armies[*victory.winner]);
  return contest(front, *victory.winner).judge(victory.result);
}

Judgement Fronts::judge_draw(const Front& front) const {
  const Contest losses = contest(front, front.armies[0]->id);
  if (!losses.both_worn()) return {false, "both armies must be worn; " + losses.wear_of_both()};
  if (const auto victory = best_by_ratio(front)) {
    return {false, fmt::format("a {} could be declared: {}", describe(game_, *victory),
                               judge(front, *victory, false).figures)};
  }
  if (hangs_on_split(front)) return {false, "one of the two may have a victory, by how the unsplit losses fell"};
  return {true, losses.wear_of_both() + "; neither has the ratio for a victory"};
}

bool Fronts::lost_main_positions(SideId side) const {
  return std::ranges::count(main_positions_, side, &Site::main_for) > 0 &&
         std::ranges::none_of(main_positions_,
                              [&](const Site* site) { return site->main_for == side && site->holder == side; });
}

Judgement Fronts::judge_small_minor(const Front& front, const Army& victor) const {
  const Side& loser = game_.sides[enemy_of(victor.side)];
  std::vector<std::string> faults;
  if (!on_last_turn()) {
    faults.push_back(fmt::format(
        "in a small battle ({}) it is judged when the last turn closes, {}", scale_grounds(),
        game_.last_turn ? fmt::format("which is turn {}", *game_.last_turn) : "and the `game` line gives no `turns`"));
  }
  std::vector<std::string> still_held;
  for (const Site* site : main_positions_) {
    if (site->main_for == loser.id && site->holder == loser.id) still_held.push_back(site->name);
  }
  if (!lost_main_positions(loser.id)) {
    faults.push_back(still_held.empty() ? fmt::format("{} began with no objective marked `main`", loser.name)
                                        : fmt::format("{} still holds {}", loser.name, listed(still_held, "and")));
  } else if (lost_main_positions(victor.side)) {
    faults.emplace_back("both sides have lost all their main positions");
  }
  const Judgement losses = contest(front, victor.id).about_equal();
  if (!losses.holds) faults.push_back(losses.figures);
  if (!faults.empty()) return {false, joined(faults, "; ")};
  return {true, fmt::format("{} holds none of its main positions after the last turn; {}", loser.name, losses.figures)};
}

const Site* Fronts::cut_loc(const Front& front, const Army& victor) const {
  const std::int64_t needed = on_last_turn() ? 1 : umpire_.settings["nhwc.hold-turns"].whole();
  for (const Site* loc : locs_) {
    const auto held = turns_held_.find({loc->id, victor.id});
    if (loc->army == front.other(victor).id && held != turns_held_.end() && held->second >= needed) return loc;
  }
  return nullptr;
}

Judgement Fronts::judge_maneuver(const Front& front, const Army& victor) const {
  const Army& loser = front.other(victor);
  if (!full_scale()) return {false, "it needs a full-scale battle, but " + scale_grounds()};
  if (const Site* loc = cut_loc(front, victor)) {
    if (cut_loc(front, loser) != nullptr)
      return {false, "each army holds the other's line of communications, so neither wins"};
    const std::int64_t turns = turns_held_.at({loc->id, victor.id});
    return {true, fmt::format("{} held {} at the close of {}", victor.name, loc->name,
                              on_last_turn() ? "the last turn" : counted(turns, "turn") + " running")};
  }
  constexpr std::size_t most_faults = 6;
  std::vector<std::string> faults;
  for (const Site* loc : locs_) {
    if (loc->army != loser.id || faults.size() >= most_faults) continue;
    if (const std::int64_t turns = turns_held_.at({loc->id, victor.id}); turns > 0) {
      faults.push_back(fmt::format("{} has held {} at the close of {}, and needs {} running", victor.name, loc->name,
                                   counted(turns, "turn"), umpire_.settings["nhwc.hold-turns"].whole()));
    }
    const std::size_t earlier_faults = faults.size();
    for (const Hex centre : loc->centres) {
      if (faults.size() >= most_faults) break;
      const Group group = survey(umpire_, victor, centre);
      if (!group.held())
        faults.push_back(fmt::format("{} does not hold {} around {}: {}", victor.name, loc->name, to_string(centre),
                                     group.shortfall()));
    }
    if (faults.size() == earlier_faults && !holds(umpire_, victor, *loc))
      faults.push_back(fmt::format("its allies hold {}, but {} has no unrouted unit there", loc->name, victor.name));
  }
  if (faults.size() >= most_faults) faults.emplace_back("Any further groups are not listed");
  return {false, faults.empty() ? fmt::format("the log declares no `loc` of {}", loser.name) : joined(faults, ". ")};
}

}  // namespace adjutant::nhwc
