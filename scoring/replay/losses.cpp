#include <fmt/core.h>

#include "scoring/replay/handlers.hpp"

namespace adjutant::replay {
namespace {

bool is_beaten(const Combat& combat, const Casualty& casualty) {
  return combat.winner && combat.winner != casualty.piece->side;
}

void decide_leader(const Combat& combat, Casualty& leader) {
  const std::optional<Fate> fate = leader.party->fate;
  if (fate == Fate::killed) {
    leader.departure = Departure::killed;
  } else if (fate == Fate::wounded) {
    leader.departure = Departure::wounded;
  } else if (fate == Fate::captured || (leader.surrounded && is_beaten(combat, leader))) {
    leader.departure = Departure::captured;
    leader.way = Way::officer;
  }
}

void decide_unit(const Combat& combat, Casualty& unit) {
  const std::optional<Strength>& strength = unit.piece->strength;
  const Strength stated = unit.party->loss ? unit.party->loss->value : 0;
  const bool trapped = unit.surrounded && is_beaten(combat, unit);
  const bool destroyed = unit.party->fate || (stated > 0 && strength == stated);
  unit.lost = stated;
  if (!trapped && !destroyed) return;

  if (trapped) {
    unit.way = Way::surrounded;
  } else if (combat.action == Action::melee) {
    unit.way = Way::melee;
  } else if (combat.action == Action::fire && (unit.isolated || unit.piece->marks[Status::isolated])) {
    unit.way = Way::isolated;
  }
  unit.departure = unit.way || combat.action == Action::capture ? Departure::captured : Departure::destroyed;
  unit.lost = strength.value_or(stated);
  // Those who fell in the fight were not taken, unless the stated loss is the whole unit.
  unit.taken = unit.lost > stated ? unit.lost - stated : unit.lost;
}

void warn_of_partial_trap(Context& c) {
  const auto& all = c.combat.casualties;
  const auto escapes = [&](const Casualty& casualty) { return is_beaten(c.combat, casualty) && !casualty.departure; };
  const auto trapped = [&](const Casualty& casualty) { return is_beaten(c.combat, casualty) && casualty.surrounded; };
  if (std::ranges::none_of(all, trapped)) return;
  const auto free = std::ranges::find_if(all, escapes);
  if (free == all.end()) return;
  c.say(code::partly_surrounded, free->party->name.at,
        fmt::format("only part of the losing list is surrounded, so {} gets away", free->piece->name),
        "if all of them were trapped, end the list with `all surrounded`");
}

void book_loss(Context& c, const Casualty& casualty) {
  const Arm arm = *casualty.piece->arm;
  Army& army = c.game.armies[casualty.piece->army];
  army.lost[arm] += casualty.lost;
  if (casualty.charged_to == nullptr) return;
  Toll& toll = army.tolls[casualty.charged_to->id.index];
  toll.itemised[arm] += casualty.lost;
  if (toll.totals_turn[arm] != c.game.turn || std::exchange(toll.warned_turn, c.game.turn) == c.game.turn) return;
  c.say(code::itemised_after_totals, casualty.party->name.at,
        fmt::format("this loss comes after this turn's `totals` for {}, so it is added on top of them", army.name),
        "if the totals already include it, move the `totals` line to the end of the turn");
}

void take_out_of_play(Context& c, const Casualty& casualty) {
  Piece& piece = *casualty.piece;
  // A ship's worth does not lie in its crew, but for a naval battery's.
  const bool men_matter = piece.is_land_unit() || piece.kind.ship == ShipClass::nb;
  if (men_matter && !piece.strength && !casualty.party->loss) {
    c.say(code::no_men_counted, casualty.party->name.at,
          fmt::format("{} has no stated strength, so its loss counts no men", piece.name),
          fmt::format("add `{}` and a number to its `unit` line ({})", word(measure_of(piece.kind)),
                      c.cite(piece.declared)));
  }
  Exit exit{.how = *casualty.departure,
            .action = c.combat.action,
            .way = casualty.way,
            .taken = casualty.taken,
            .origin = c.origin()};
  if (casualty.charged_to != nullptr) exit.by = casualty.charged_to->id;
  if (casualty.opponent != nullptr) exit.by_piece = casualty.opponent->id;
  c.game.remove(piece, std::move(exit));
}

void suffer(Context& c, const Casualty& casualty) {
  Piece& piece = *casualty.piece;
  if (piece.strength) *piece.strength -= casualty.lost;
  if (piece.arm && casualty.lost > 0) book_loss(c, casualty);
  if (casualty.party->routed) piece.marks[Status::routed] = true;
  if (casualty.party->disordered) piece.marks[Status::disordered] = true;
  if (casualty.departure) take_out_of_play(c, casualty);
}

}  // namespace

void resolve_combat(Context& c) {
  if (c.refused()) return;
  for (Casualty& casualty : c.combat.casualties) {
    (casualty.piece->is_leader() ? decide_leader : decide_unit)(c.combat, casualty);
    if (casualty.way && casualty.charged_to == nullptr) {
      c.say(code::army_needed, casualty.party->name.at,
            fmt::format("it is not said which army captured {}", casualty.piece->name), "add `by` and the army");
    }
  }
  for (RuleSet* rules : c.rule_sets()) rules->vet_combat(c.combat);
  if (c.refused()) return;
  if (c.combat.winner) warn_of_partial_trap(c);
  for (const Casualty& casualty : c.combat.casualties) suffer(c, casualty);
  c.announce(&Listener::on_combat, c.combat);
}

void apply(Context& c, const event::Recapture& e) {
  Piece* unit = find_unit(c, e.unit);
  if (unit == nullptr) return;
  if (unit->in_play() || unit->exit->how != Departure::captured) {
    return c.say(code::not_captured, e.unit.at,
                 fmt::format("{} cannot be recaptured: it {}", unit->name,
                             unit->in_play() ? "is in play" : "was " + c.game.how_it_left(*unit, c.origin())),
                 "only a unit taken in a melee, shot down while isolated or named by `capture` can be retaken");
  }
  const Exit capture = *unit->exit;
  if (e.strength && (e.strength->value == 0 || (unit->strength && e.strength->value > capture.taken))) {
    return c.say(code::bad_strength, e.strength->at,
                 fmt::format("{} cannot return with {}: it had {} when it was taken ({})", unit->name,
                             grouped(e.strength->value), measured(capture.taken, measure_of(unit->kind)),
                             c.cite(capture.origin)),
                 "give a number from 1 up to that, or leave it out");
  }
  const Strength returned = e.strength ? std::min(e.strength->value, capture.taken) : capture.taken;
  if (unit->strength) unit->strength = returned;
  if (e.strength) unit->strength = e.strength->value;
  if (unit->arm) {
    Army& army = c.game.armies[unit->army];
    army.lost[*unit->arm] -= returned;
    army.tolls[capture.by->index].itemised[*unit->arm] -= returned;
  }
  c.game.restore(*unit);
  c.announce(&Listener::on_recapture, Recaptured{*unit, capture, returned});
}

void apply(Context& c, const event::Totals& e) {
  Army* army = find_army(c, e.army);
  const Army* enemy = army == nullptr ? nullptr : find_enemy(c, *army, e.by, "by");
  if (enemy == nullptr) return;
  Toll& toll = army->tolls[enemy->id.index];
  const ByArm before = toll.all();
  const auto stands = [&](Arm arm) { return e.lost[arm] && e.lost[arm]->value >= toll.itemised[arm]; };
  TotalsBooked booked{*army};
  for (const Arm arm : every<Arm>) booked.change[arm] = stands(arm) ? e.lost[arm]->value - before[arm] : 0;
  for (RuleSet* rules : c.rule_sets()) rules->vet_totals(booked);
  if (c.refused()) return;

  if (std::ranges::none_of(e.lost.values, [](const auto& figure) { return figure.has_value(); })) {
    c.say(code::no_effect, {}, "this gives no figure, so it changes nothing",
          "add an arm and its losses, such as `infantry 3,100`");
  }
  std::vector<std::string> accepted;
  for (const Arm arm : every<Arm>) {
    if (!e.lost[arm]) continue;
    const Count& figure = *e.lost[arm];
    if (!stands(arm)) {
      c.settle({code::totals_too_low, false,
                fmt::format("{} {} is given as {}, but the log already itemises {}; this figure is ignored", army->name,
                            word(arm), grouped(figure.value), grouped(toll.itemised[arm])),
                "correct this figure, or the losses logged above it"},
               figure.at);
      continue;
    }
    if (booked.change[arm] < 0) {
      c.say(code::totals_fell, figure.at,
            fmt::format("the {} losses of {} fall from {} to {}", word(arm), army->name, grouped(before[arm]),
                        grouped(figure.value)),
            "`totals` gives all the losses so far, not this turn's alone; check the figure");
    }
    toll.remainder[arm] += booked.change[arm];
    toll.totals_turn[arm] = c.game.turn;
    army->lost[arm] += booked.change[arm];
    accepted.push_back(
        fmt::format("{} {} ({} itemised)", word(arm), grouped(figure.value), grouped(toll.itemised[arm])));
  }
  if (!accepted.empty())
    c.settle({code::totals_too_low, true, fmt::format("booked for {}: {}", army->name, joined(accepted, ", "))});
  c.announce(&Listener::on_totals, booked);
}

}  // namespace adjutant::replay
