#include "scoring/clubs/nhwc/fronts.hpp"

#include <fmt/format.h>

#include "scoring/clubs/nhwc/maneuver.hpp"
#include "scoring/umpire/lookup.hpp"
#include "scoring/umpire/umpire.hpp"

namespace adjutant::nhwc {

std::string describe(const Game& game, const Victory& victory) {
  if (!victory.winner) return "draw";
  const std::string& winner = game.armies[*victory.winner].name;
  // "A defeat in detail for french" would read as though the French had lost.
  if (victory.result == Result::defeat_in_detail) return fmt::format("defeat in detail won by {}", winner);
  return fmt::format("{} for {}", spaced(word(victory.result)), winner);
}

void Fronts::open() {
  stirred_.assign(game_.armies.size(), true);
  strengths_.resize(game_.armies.size());
  for (const ArmyId one : game_.sides[{0}].armies) {
    for (const ArmyId other : game_.sides[{1}].armies) fronts_.push_back({{&game_.armies[one], &game_.armies[other]}});
  }
}

void Fronts::add_site(const Site& site) {
  if (site.kind == SiteKind::loc) locs_.push_back(&site);
  if (site.main_for) main_positions_.push_back(&site);
  checks.warn_of_late_position(site);
}

Front& Fronts::between(const Army& one, const Army& other) {
  const auto place = [&](const Army& army) {
    const std::vector<ArmyId>& allies = game_.sides[army.side].armies;
    return static_cast<std::size_t>(std::ranges::lower_bound(allies, army.id) - allies.begin());
  };
  const bool in_order = one.side.index == 0;
  return fronts_[place(in_order ? one : other) * game_.sides[{1}].armies.size() + place(in_order ? other : one)];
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
  if (is_judged_at_close(e.result)) {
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
    std::string reading;
    if (victory.winner && !at_close &&
        contest(front, *victory.winner).wins_otherwise(victory.result) != judgement.holds)
      reading = checks.note_other_reading(judgement.holds ? "a refusal" : "a " + claimed);
    if (judgement.holds) {
      if (victory.result != Result::maneuver_victory) {
        checks.warn_of_weak_figures(front, victory);
        if (const auto due = best_by_ratio(front)) checks.warn_of_unearned(front, victory, *due);
      }
      decide(front, victory, judgement.figures);
      front.decision->other_reading = reading;
    } else if (!reading.empty()) {
      judgement.figures += ". " + reading;
    }
  }
  if (judgement.holds) front.declared.emplace(victory, game_.turn);
  umpire_.settle({code::declaration_refused, judgement.holds,
                  fmt::format("a {} {}: {}", claimed, judgement.holds ? "stands" : "is refused", judgement.figures),
                  front.decision ? "a result is final; remove this line, or correct the one that decided the front"
                                 : "the front stays open; remove this line, or correct the figures above it"});
}

void Fronts::decide_by_captured_commanders(const std::vector<const Piece*>& commanders) {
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
  bool any_held = false;
  for (const Site* loc : locs_) {
    const Army& owner = game_.armies[loc->army];
    for (const ArmyId id : game_.sides[enemy_of(owner.side)].armies) {
      const Army& army = game_.armies[id];
      std::int64_t& turns = turns_held_[{loc->id, id}];
      turns = !between(army, owner).decision && holds(umpire_, army, *loc) ? turns + 1 : 0;
      any_held = any_held || turns > 0;
    }
  }
  if (!any_held) return;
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
    umpire_.citing(declared.statement, [&] { settle(*declared.front, declared.victory, true); });
  }
  awaiting_close_.clear();
  survey_fronts();
}

void Fronts::survey_fronts() {
  const bool full = full_scale();
  const bool all = std::exchange(was_full_scale_, full) != full || on_last_turn();
  for (const Army& army : game_.armies) {
    const Men strength = game_.strength(army);
    if (std::exchange(strengths_[army.id.index], strength) != strength || all) stirred_[army.id.index] = true;
  }
  for (Front& front : fronts_) {
    const bool stirred = stirred_[front.armies[0]->id.index] || stirred_[front.armies[1]->id.index];
    if (!stirred || (front.decision && front.decision->turn < game_.turn)) continue;
    for (const Victory& victory : available(front)) front.first_available.emplace(victory, game_.turn);
  }
  stirred_.assign(stirred_.size(), false);
}

TurnNumber Fronts::quiet_turns() const {
  const std::int64_t needed = umpire_.settings["nhwc.hold-turns"].whole();
  std::int64_t quiet = Listener::any_number;
  for (const auto& [holder, turns] : turns_held_) {
    if (turns > 0 && turns < needed) quiet = std::min(quiet, needed - turns - 1);
  }
  return static_cast<TurnNumber>(quiet);
}

void Fronts::skip_turns(TurnNumber turns) {
  for (auto& [holder, held] : turns_held_) held += held > 0 ? turns : 0;
}

Victory Fronts::earned(const Front& front, bool other_reading) const {
  if (const auto by_ratio = best_by_ratio(front, other_reading)) return *by_ratio;
  Victory on_positions;
  for (const Army* army : front.armies) {
    if (!full_scale() && judge_small_minor(front, *army).holds) on_positions = {Result::minor_victory, army->id};
  }
  return on_positions;
}

std::optional<Outcome> Fronts::lone_result() const {
  if (fronts_.size() != 1) return std::nullopt;
  const Front& front = fronts_.front();
  const Victory victory = front.decision ? front.decision->victory : earned(front);
  return Outcome{victory.result, victory.winner ? std::optional(game_.armies[*victory.winner].side) : std::nullopt};
}

void Fronts::end_game() {
  const std::optional<Outcome>& stated = game_.ending->stated;
  if (!stated) checks.refuse_unsplit_ending();
  for (Front& front : fronts_) {
    if (front.decision) {
      checks.warn_of_early_close(front);
      if (stated) checks.warn_of_contrary_end(front, *stated);
      continue;
    }
    const Victory due = earned(front);
    if (stated) {
      const auto winner = stated->winner ? std::optional(front.armies.at(stated->winner->index)->id) : std::nullopt;
      const std::string& why = game_.ending->why;
      if (why.empty()) checks.warn_of_unearned(front, {stated->result, winner}, due);
      std::string ruling = fmt::format("stated when the game ended ({})", why);
      if (due.winner || game_.men_lost(*front.armies[0]) + game_.men_lost(*front.armies[1]) > Men())
        ruling += "; the figures give a " + describe(game_, due);
      decide(front, {stated->result, winner}, why.empty() ? "stated when the game ended" : ruling);
      front.decision->was_stated = true;
      continue;
    }
    const Victory otherwise = earned(front, true);
    const std::string reading = otherwise != due ? checks.note_other_reading("a " + describe(game_, otherwise)) : "";
    if (due.winner) {
      checks.warn_of_weak_figures(front, due);
    } else {
      warn_of_uneven_totals(umpire_, *front.armies[0], *front.armies[1]);
      checks.warn_of_missing_positions(front);
    }
    decide(front, due,
           due.winner ? judge(front, due, !best_by_ratio(front)).figures
                      : "the game ended with no victory's conditions met");
    front.decision->other_reading = reading;
    checks.warn_of_early_close(front);
  }
}

}  // namespace adjutant::nhwc
