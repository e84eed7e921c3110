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

/// The tolls that a line speaks of.
std::vector<Toll*> tolls_of(Context& c, const event::Totals& e, Army& army, const Army*& enemy) {
  const std::vector<ArmyId>& enemies = c.game.sides[enemy_of(army.side)].armies;
  if (e.unsplit && enemies.size() > 1) return mapped(enemies, [&](ArmyId id) { return &army.tolls[id.index]; });
  enemy = find_enemy(c, army, e.by, "by");
  return enemy != nullptr ? std::vector{&army.tolls[enemy->id.index]} : std::vector<Toll*>();
}

/// How one arm's figure moves the books.
struct Booking {
  Strength itemised = 0;  ///< What the log has already laid to those enemies.
  Strength before = 0;
  Strength drawn = 0;  ///< What was counted already, among the army's unsplit losses.
};

Booking booking_of(const Army& army, const std::vector<Toll*>& tolls, Arm arm, Strength figure) {
  if (tolls.size() > 1) return {army.lost[arm] - army.unsplit[arm], army.lost[arm]};
  const Strength before = tolls[0]->all()[arm];
  return {tolls[0]->itemised[arm], before, std::clamp<Strength>(figure - before, 0, army.unsplit[arm])};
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
  const Army* enemy = nullptr;
  const std::vector<Toll*> tolls = army != nullptr ? tolls_of(c, e, *army, enemy) : std::vector<Toll*>();
  if (tolls.empty()) return;
  const bool is_saved = e.saved && enemy != nullptr;
  EnumMap<Arm, Booking> books;
  const auto stands = [&](Arm arm) { return e.lost[arm] && (is_saved || e.lost[arm]->value >= books[arm].itemised); };
  TotalsBooked booked{*army};
  for (const Arm arm : every<Arm>) {
    if (e.lost[arm]) books[arm] = booking_of(*army, tolls, arm, e.lost[arm]->value);
    if (stands(arm)) booked.change[arm] = e.lost[arm]->value - books[arm].before - books[arm].drawn;
  }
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
                               army->name, word(arm), grouped(figure.value), grouped(books[arm].itemised)),
                   "correct this figure, or the losses logged above it"),
               figure.at);
      continue;
    }
    if (booked.change[arm] < 0 && !is_saved) {
      c.say(code::totals_fell, figure.at,
            fmt::format("the {} losses of {} fall from {} to {}", word(arm), army->name, grouped(books[arm].before),
                        grouped(figure.value)),
            "`totals` gives all the losses so far, not this turn's alone; check the figure");
    }
    army->unsplit[arm] -= books[arm].drawn;
    (enemy != nullptr ? tolls[0]->remainder : army->unsplit)[arm] += booked.change[arm] + books[arm].drawn;
    for (Toll* toll : tolls) toll->totals_turn[arm] = c.game.turn;
    army->lost[arm] += booked.change[arm];
    accepted.push_back(
        fmt::format("{} {} ({} itemised)", word(arm), grouped(figure.value), grouped(books[arm].itemised)));
  }
  if (!accepted.empty())
    c.settle(claim_of::totals.upheld(fmt::format("booked for {}: {}", army->name, joined(accepted, ", "))));
  if (enemy != nullptr) c.unexplained.erase({army->id, enemy->id});
  if (is_saved) note_save(c, e, *army, *enemy);
  check_army_losses(c, *army, {});
  c.announce(&Listener::on_totals, booked);
}

}  // namespace adjutant::replay
