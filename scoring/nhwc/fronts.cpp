#include "scoring/nhwc/fronts.hpp"

#include <fmt/core.h>

#include "scoring/lookup.hpp"
#include "scoring/nhwc/maneuver.hpp"

namespace adjutant::nhwc {

std::string describe(const Game& game, const Victory& victory) {
  if (!victory.winner) return "draw";
  const std::string& winner = game.armies[*victory.winner].name;
  // "A defeat in detail for french" would read as though the French had lost.
  if (victory.result == Result::defeat_in_detail) return fmt::format("defeat in detail won by {}", winner);
  return fmt::format("{} for {}", spaced(word(victory.result)), winner);
}

void Fronts::open() {
  for (const ArmyId one : game_.sides[{0}].armies) {
    for (const ArmyId other : game_.sides[{1}].armies) fronts_.push_back({{&game_.armies[one], &game_.armies[other]}});
  }
}

void Fronts::add_site(const Site& site) {
  if (site.kind == SiteKind::loc) locs_.push_back(&site);
  if (!site.main_for) return;
  main_positions_.push_back(&site);
  if (game_.turn == 0) return;
  umpire_.say(code::late_main, {},
              fmt::format("{} is declared in turn {}, but counts as a position that its holder began with", site.name,
                          game_.turn),
              "if it was one, move this line to the set-up; if not, remove `main`");
}

Front& Fronts::between(const Army& one, const Army& other) {
  const std::array armies = one.side.index == 0 ? std::array{&one, &other} : std::array{&other, &one};
  return *std::ranges::find(fronts_, armies, &Front::armies);
}

void Fronts::decide(Front& front, const Victory& victory, std::string grounds) {
  front.decision = Decision{victory, game_.turn, std::move(grounds), umpire_.origin()};
}

void Fronts::declare(const event::Declare& e) {
  if (!e.by && fronts_.size() > 1) {
    return umpire_.say(code::army_needed, {}, "there are several fronts, so this line must say which one is drawn",
                       "add `by ARMY against ARMY`");
  }
  const Army* army = e.by ? find_army(umpire_, *e.by) : fronts_.front().armies[0];
  const Army* enemy = army == nullptr ? nullptr : find_enemy(umpire_, *army, e.against, "against");
  if (enemy == nullptr) return;
  Front& front = between(*army, *enemy);
  const Victory victory{e.result, e.result == Result::draw ? std::nullopt : std::optional(army->id)};
  if (e.result == Result::maneuver_victory || (e.result == Result::minor_victory && !full_scale())) {
    awaiting_close_.push_back({&front, victory, umpire_.statement()});
  } else {
    settle(front, victory, false);
  }
}

void Fronts::settle(Front& front, const Victory& victory, bool at_close) {
  const std::string claimed = describe(game_, victory);
  Judgement judgement;
  if (front.decision) {
    const Decision& decision = *front.decision;
    judgement = {decision.victory == victory,
                 fmt::format("the front was decided in turn {}, as a {}: {}", decision.turn,
                             describe(game_, decision.victory), decision.grounds)};
  } else {
    judgement = judge(front, victory, at_close);
    if (victory.winner && !at_close &&
        contest(front, *victory.winner).wins_otherwise(victory.result) != judgement.holds) {
      warn_of_reading(judgement.holds ? "a refusal" : "a " + claimed);
    }
    if (judgement.holds) {
      if (victory.result != Result::maneuver_victory) warn_of_weak_figures(front, victory);
      decide(front, victory, judgement.figures);
    }
  }
  if (judgement.holds) front.declared.emplace(victory, game_.turn);
  umpire_.settle({code::declaration_refused, judgement.holds,
                  fmt::format("a {} {}: {}", claimed, judgement.holds ? "stands" : "is refused", judgement.figures),
                  front.decision ? "a result is final; remove this line, or correct the one that decided the front"
                                 : "the front stays open; remove this line, or correct the figures above it"});
}

void Fronts::warn_of_reading(std::string_view other_result) {
  const bool literal = umpire_.settings["nhwc.worn"].is("victor");
  umpire_.say(code::worn_reading, {},
              fmt::format("this result turns on which army must be worn: asking it of the {} would give {}",
                          literal ? "loser" : "victor", other_result),
              literal ? "the log follows the club's sentence word for word; `set nhwc.worn loser` is the other reading"
                      : "word for word, the club's rule asks it of the victor; `set nhwc.worn victor` follows that");
}

void Fronts::warn_of_contrary_end(const Front& front, const Outcome& stated) {
  const Victory& victory = front.decision->victory;
  const auto winner = victory.winner ? std::optional(game_.armies[*victory.winner].side) : std::nullopt;
  if (fronts_.size() > 1 || winner == stated.winner) return;
  umpire_.say(code::end_differs, {},
              fmt::format("this states {}, but the front keeps its {} ({})", game_.describe(stated),
                          describe(game_, victory), umpire_.cite(front.decision->origin)),
              "an NHWC result is final; correct one of the two lines");
}

void Fronts::warn_of_weak_figures(const Front& front, const Victory& victory) {
  constexpr std::int64_t enough_units = 10;
  for (const Army* army : front.armies) {
    const Army& enemy = front.other(*army);
    const TurnNumber own = army->tolls[enemy.id.index].latest_totals();
    const TurnNumber theirs = enemy.tolls[army->id.index].latest_totals();
    if (own == 0 || own >= theirs) continue;
    umpire_.say(code::stale_totals, {},
                fmt::format("this result rests on `totals` for {} from turn {}, but for {} from turn {}", army->name,
                            own, enemy.name, theirs),
                fmt::format("add up-to-date `totals` for {} above this line", army->name));
  }
  if (victory.result == Result::minor_victory && !full_scale()) return;
  for (const Army* army : victory.winner ? contest(front, *victory.winner).strengths_used()
                                         : std::vector(front.armies.begin(), front.armies.end())) {
    if (army->stated_men || army->units_counted >= enough_units) continue;
    umpire_.say(code::thin_strength, {},
                fmt::format("this result rests on a strength of {} for {}, summed from only {}",
                            game_.strength(*army).text(), army->name, counted(army->units_counted, "unit")),
                fmt::format("if the army is larger, give `men` on its own line ({})", umpire_.cite(army->declared)));
  }
}

void Fronts::behead(const std::vector<const Piece*>& commanders) {
  for (Front& front : fronts_) {
    std::vector<std::string> taken;
    Victory victory{Result::major_victory};
    for (const Piece* commander : commanders) {
      const Army& army = game_.armies[commander->army];
      if (front.decision || std::ranges::count(front.armies, &army) == 0) continue;
      taken.push_back(fmt::format("{}, commander of {},", commander->name, army.name));
      victory.winner = front.other(army).id;
    }
    if (taken.size() == 1) decide(front, victory, taken[0] + " was captured");
    if (taken.size() == 2) decide(front, {}, listed(taken, "and") + " were captured together");
  }
}

void Fronts::count_holds() {
  for (const Site* loc : locs_) {
    const Army& owner = game_.armies[loc->army];
    for (const ArmyId id : game_.sides[enemy_of(owner.side)].armies) {
      const Army& army = game_.armies[id];
      std::int64_t& turns = turns_held_[{loc->id, id}];
      turns = !between(army, owner).decision && holds(umpire_, army, *loc) ? turns + 1 : 0;
    }
  }
  for (Front& front : fronts_) {
    for (const Army* army : front.armies) {
      if (front.decision || cut_loc(front, *army) == nullptr) continue;
      const Victory victory{Result::maneuver_victory, army->id};
      const Judgement judgement = judge_maneuver(front, *army);
      if (!judgement.holds) continue;
      decide(front, victory, judgement.figures);
      front.first_available.emplace(victory, game_.turn);
    }
  }
}

void Fronts::close_turn() {
  if (!locs_.empty()) count_holds();
  for (const Declaration& declared : awaiting_close_) {
    umpire_.speaking_of(declared.statement, [&] { settle(*declared.front, declared.victory, true); });
  }
  awaiting_close_.clear();
  // Skipped turns all close at one statement, and change no losses.
  if (std::exchange(last_surveyed_, game_.statement) == game_.statement && !on_last_turn()) return;
  for (Front& front : fronts_) {
    if (front.decision && front.decision->turn < game_.turn) continue;
    for (const Victory& victory : available(front)) front.first_available.emplace(victory, game_.turn);
  }
}

void Fronts::end_game() {
  const std::optional<Outcome>& stated = game_.ending->stated;
  for (Front& front : fronts_) {
    if (front.decision && stated) warn_of_contrary_end(front, *stated);
    if (front.decision) continue;
    if (stated) {
      const auto winner = stated->winner ? std::optional(front.armies.at(stated->winner->index)->id) : std::nullopt;
      decide(front, {stated->result, winner}, "stated when the game ended");
      continue;
    }
    std::optional<Victory> on_positions;
    for (const Army* army : front.armies) {
      if (!full_scale() && judge_small_minor(front, *army).holds)
        on_positions = Victory{Result::minor_victory, army->id};
    }
    const Victory fallback = on_positions.value_or(Victory{});
    const auto by_ratio = best_by_ratio(front);
    const Victory victory = by_ratio.value_or(fallback);
    const Victory otherwise = best_by_ratio(front, true).value_or(fallback);
    if (otherwise != victory) warn_of_reading("a " + describe(game_, otherwise));
    if (victory.winner) warn_of_weak_figures(front, victory);
    decide(
        front, victory,
        victory.winner ? judge(front, victory, !by_ratio).figures : "the game ended with no victory's conditions met");
  }
}

}  // namespace adjutant::nhwc
