#include <fmt/format.h>

#include "scoring/replay/handlers.hpp"

namespace adjutant::replay {
namespace {

void note_save(Context& c, const event::Totals& e, Army& army, const Army& enemy) {
  Toll& toll = army.tolls[enemy.id.index];
  c.game.saved_to = SavePoint{c.game.turn, !e.midturn};
  // The rest of the turn is sure to bring more losses.
  toll.warned_turn = e.midturn ? c.game.turn : 0;
  std::vector<std::string> figures;
  for (const Arm arm : every<Arm>) {
    if (e.lost[arm] && toll.remainder[arm] != 0)
      figures.push_back(
          fmt::format("{} {} against {}", word(arm), grouped(e.lost[arm]->value), grouped(toll.itemised[arm])));
  }
  if (figures.empty()) return;
  c.unexplained[{army.id, enemy.id}] = {
      c.statement(), fmt::format("the game's own count of the losses of {} is not the sum of its units' losses: {}",
                                 army.name, listed(figures, "and"))};
}

}  // namespace

void warn_of_unexplained_losses(Context& c) {
  for (const auto& each : c.unexplained) {
    c.citing(each.second.first, [&] {
      c.say(code::losses_unexplained, {}, each.second.second,
            "the game's count stands; a unit may have left the map, or a loss be logged that the game does not have");
    });
  }
}

void apply(Context& c, const event::Totals& e) {
  Army* army = find_army(c, e.army);
  const Army* enemy = army == nullptr ? nullptr : find_enemy(c, *army, e.by, "by");
  if (enemy == nullptr) return;
  Toll& toll = army->tolls[enemy->id.index];
  const ByArm before = toll.all();
  const auto stands = [&](Arm arm) { return e.lost[arm] && (e.saved || e.lost[arm]->value >= toll.itemised[arm]); };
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
      c.settle(claim_of::totals.refused(
                   fmt::format("{} {} is given as {}, but the log already itemises {}; this figure is ignored",
                               army->name, word(arm), grouped(figure.value), grouped(toll.itemised[arm])),
                   "correct this figure, or the losses logged above it"),
               figure.at);
      continue;
    }
    if (booked.change[arm] < 0 && !e.saved) {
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
    c.settle(claim_of::totals.upheld(fmt::format("booked for {}: {}", army->name, joined(accepted, ", "))));
  c.unexplained.erase({army->id, enemy->id});
  if (e.saved) note_save(c, e, *army, *enemy);
  check_army_losses(c, *army, {});
  c.announce(&Listener::on_totals, booked);
}

}  // namespace adjutant::replay
