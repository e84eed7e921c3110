#include <fmt/format.h>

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
  // Those who fell in the fight were not taken, unless the stated loss is known to be the whole unit.
  unit.taken = strength == stated ? stated : unit.lost - stated;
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

/// `loss 300 captured` is also how a player writes that 300 men were captured.
void warn_of_loss_with_fate(Context& c, const Casualty& casualty) {
  const Piece& unit = *casualty.piece;
  const event::Party& party = *casualty.party;
  if (!party.fate || !party.loss || party.loss->value == 0 || party.loss->value == casualty.lost) return;
  if (!unit.is_land_unit() || casualty.way == Way::surrounded) return;
  const std::string part = measured(party.loss->value, measure_of(unit.kind));
  c.say(code::loss_and_fate, party.loss->at,
        fmt::format("`{}` means the whole of {}, so it loses all its {}, and not {}", word(*party.fate), unit.name,
                    measured(casualty.lost, measure_of(unit.kind)), part),
        fmt::format("if it lost only {}, remove `{}`; if it lost all, end the line with `# checked`", part,
                    word(*party.fate)));
}

void book_loss(Context& c, const Casualty& casualty) {
  const Arm arm = *casualty.piece->arm;
  Army& army = c.game.armies[casualty.piece->army];
  army.lost[arm] += casualty.lost;
  // A sum of its units cannot be passed by the losses of one that is counted in it.
  if (army.stated_men || !casualty.piece->strength) check_army_losses(c, army, casualty.party->name.at);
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
  warn_of_loss_with_fate(c, casualty);
  Exit exit{.how = *casualty.departure,
            .action = c.combat.action,
            .way = casualty.way,
            .taken = casualty.taken,
            .origin = c.origin(),
            .surrendered = casualty.party->fate == Fate::captured};
  if (casualty.charged_to != nullptr) exit.by = casualty.charged_to->id;
  if (casualty.opponent != nullptr) exit.by_piece = casualty.opponent->id;
  c.game.remove(piece, std::move(exit));
}

void apply_casualty(Context& c, const Casualty& casualty) {
  Piece& piece = *casualty.piece;
  if (piece.strength) *piece.strength -= casualty.lost;
  piece.lost += casualty.lost;
  if (piece.arm && casualty.lost > 0) book_loss(c, casualty);
  if (casualty.party->routed) piece.marks[Status::routed] = true;
  if (casualty.party->disordered) piece.marks[Status::disordered] = true;
  if (casualty.departure) take_out_of_play(c, casualty);
}

}  // namespace

void check_army_losses(Context& c, const Army& army, Span at) {
  // No score of a campaign turns on an army's size, so its units often have none.
  if (!army.stated_men && c.has(Feature::pay_by_unit)) return;
  const Men strength = c.game.strength(army);
  const Men lost = c.game.men_lost(army);
  if (strength == Men() || lost <= strength || !c.over_strength.insert(army.id).second) return;
  c.say(code::loss_above_strength, at,
        fmt::format("with this, {} has lost {} men out of {}", army.name, lost.text(), strength.text()),
        fmt::format("correct the loss, or give the army's whole strength with `men` on its own line ({})",
                    c.cite(army.declared)));
}

void resolve_combat(Context& c) {
  if (c.refused()) return;
  for (Casualty& casualty : c.combat.casualties) {
    if (casualty.departure) {
      casualty.lost = casualty.taken = casualty.piece->strength.value_or(0);
    } else if (casualty.piece->is_leader()) {
      decide_leader(c.combat, casualty);
    } else {
      decide_unit(c.combat, casualty);
    }
    if (casualty.way && casualty.charged_to == nullptr) {
      c.say(code::army_needed, casualty.party->name.at,
            fmt::format("it is not said which army captured {}", casualty.piece->name), "add `by` and the army");
    }
  }
  for (RuleSet* rules : c.rule_sets()) rules->vet_combat(c.combat);
  if (c.refused()) return;
  if (c.combat.winner) warn_of_partial_trap(c);
  for (const Casualty& casualty : c.combat.casualties) apply_casualty(c, casualty);
  if (c.has_cities) note_fighters(c, std::nullopt);
  c.announce(&Listener::on_combat, c.combat);
}

void apply(Context& c, const event::Recapture& e) {
  Piece* unit = find_unit(c, e.unit);
  if (unit != nullptr) check_measure(c, *unit, e.measure);
  if (unit == nullptr || c.refused()) return;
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
  unit->lost -= returned;
  if (unit->arm) {
    Army& army = c.game.armies[unit->army];
    army.lost[*unit->arm] -= returned;
    army.tolls[capture.by->index].itemised[*unit->arm] -= returned;
  }
  c.game.restore(*unit);
  c.announce(&Listener::on_recapture, Recaptured{*unit, capture, returned});
}

void apply(Context& c, const event::Recover& e) {
  Piece* unit = find_unit(c, e.unit);
  if (unit == nullptr || (!unit->is_missing() && in_play(c, unit, e.unit) == nullptr)) return;
  const Strength returned = e.strength.value;
  if (returned == 0 || returned > unit->lost) {
    return c.say(code::bad_strength, e.strength.at,
                 fmt::format("{} cannot get {} back: it has lost {}", unit->name, grouped(returned),
                             measured(unit->lost, measure_of(unit->kind))),
                 "give a number from 1 up to that; for new men, write `reinforce`");
  }
  if (unit->is_missing()) c.game.restore(*unit);
  if (unit->strength) *unit->strength += returned;
  unit->lost -= returned;
  if (unit->arm) {
    Army& army = c.game.armies[unit->army];
    army.lost[*unit->arm] -= returned;
    // It is not known which enemy they were lost to, so the first armies give theirs back first.
    Strength owed = returned;
    for (Toll& toll : army.tolls) {
      const Strength part = std::min(owed, toll.itemised[*unit->arm]);
      toll.itemised[*unit->arm] -= part;
      owed -= part;
    }
  }
  c.announce(&Listener::on_recovery, *unit, returned);
}

}  // namespace adjutant::replay
