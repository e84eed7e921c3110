#include <fmt/format.h>

#include "scoring/clubs/cwol/cwol.hpp"

namespace adjutant::cwol {
namespace {

std::string per_point(Men men, std::string_view what, const Fraction& divisor, const Points& points) {
  return fmt::format("{}{} / {} = {}", measured(men.count(), Measure::men), what, divisor.exact(), points.text());
}

/// A part detached from a ship is only some of its crew.
bool sinks(const Casualty& casualty) {
  const Piece& piece = *casualty.piece;
  return casualty.departure && piece.is_ship() && piece.kind.ship != ShipClass::nb && !piece.parent;
}

}  // namespace

Points Rules::ship_value(const Piece& ship) const {
  return Points(umpire_.settings[fmt::format("cwol.ship.{}", word(*ship.kind.ship))].number());
}

void Rules::on_combat(const Combat& combat) {
  last_beaten_.resize(game_.pieces.size());
  if (combat.action == Action::battle && combat.winner) reward_winners(combat);
  if (combat.action != Action::battle) warn_of_unpaid_win(combat);
  for (const Casualty& casualty : combat.casualties) {
    if (casualty.piece->is_leader()) continue;
    if (combat.action == Action::capture) warn_of_capture_after_battle(casualty);
    charge_loss(casualty);
  }
}

void Rules::charge_loss(const Casualty& casualty) {
  const Piece* unit = casualty.piece;
  if (sinks(casualty)) {
    const Points points = -ship_value(*unit);
    const auto words = [&] {
      return fmt::format("{} {} = {}", spelt_out(*unit->kind.ship), unit->fate_as_logged(), points.text());
    };
    return share_out({unit->side, points, "cwol.ship-lost", std::cref(words)}, {&unit, 1});
  }
  const bool crew = unit->is_ship();
  const Men men = crew ? Men(casualty.lost) : game_.in_men(*unit->arm, casualty.lost);
  const Fraction& divisor = (crew ? umpire_.settings["cwol.men-per-point.crew"] : men_per_loss_).number();
  const Points points(-men.count() / divisor);
  const auto words = [&] {
    return per_point(
        men, unit->arm == Arm::guns ? fmt::format(" lost with {}", measured(casualty.lost, Measure::guns)) : " lost",
        divisor, points);
  };
  share_out({unit->side, points, crew ? "cwol.crew-loss" : "cwol.land-loss", std::cref(words),
             crew ? RankTest::applied : RankTest::waived},
            {&unit, 1});
}

void Rules::reward_winners(const Combat& battle) {
  std::vector<const Piece*> troops;
  std::vector<const Piece*> ships;
  Men men;
  Men battery_crews;
  Points sunk;
  std::set<std::string> fates;
  for (const Casualty& casualty : battle.casualties) {
    const Piece& piece = *casualty.piece;
    if (piece.is_leader()) continue;
    if (piece.side == battle.winner) {
      (piece.is_ship() ? ships : troops).push_back(&piece);
      continue;
    }
    last_beaten_[piece.id.index] = game_.turn;
    if (piece.arm) men += game_.in_men(*piece.arm, casualty.lost);
    if (piece.kind.ship == ShipClass::nb) battery_crews += Men(casualty.lost);
    if (!sinks(casualty)) continue;
    sunk += ship_value(piece);
    fates.emplace(piece.fate_as_logged());
  }

  const Fraction per_man = umpire_.settings["cwol.men-per-point.win"].number();
  const Points on_land(men.count() / per_man);
  share_out({*battle.winner, on_land, "cwol.land-win", [&] { return per_point(men, "", per_man, on_land); }},
            troops.empty() ? ships : troops);

  const Fraction per_crew = umpire_.settings["cwol.men-per-point.crew"].number();
  const Points afloat = sunk + Points(battery_crews.count() / per_crew);
  const auto words = [&] {
    const std::string ships_lost = "enemy ships " + listed({fates.begin(), fates.end()}, "or");
    if (battery_crews == Men()) return ships_lost + " = " + sunk.text();
    return (sunk.is_zero() ? "" : fmt::format("{} {} + ", ships_lost, sunk.text())) +
           per_point(battery_crews, " of enemy naval batteries", per_crew, afloat);
  };
  share_out({*battle.winner, afloat, "cwol.naval-win", words}, ships.empty() ? troops : ships);
}

void Rules::on_take(const Taken& taken) {
  const Site& city = taken.site;
  if (city.kind != SiteKind::city) return;
  const Fraction per_level = umpire_.settings["cwol.city-level"].number();
  const Points worth(city.level * per_level);
  const auto words = [&](std::string_view how, const Points& points) {
    return fmt::format("{} {}, level {} x {} = {}", city.name, how, city.level, per_level.exact(), points.text());
  };
  share_out({taken.taker, worth, "cwol.city-taken", [&] { return words("taken", worth); }}, taken.takers);
  if (!taken.loser) return;
  const Pot loss{*taken.loser, -worth, "cwol.city-lost", [&] { return words("lost", -worth); }};
  if (!taken.defenders.empty()) return share_out(loss, taken.defenders);
  if (umpire_.settings["cwol.empty-city"].is("officials")) charge_officials(city, loss);
}

void Rules::charge_officials(const Site& city, const Pot& pot) {
  for (const Office office : {Office::governor, Office::congressman}) {
    pay(official(game_, pot.side, office, city.state), pot, {{}, pot.points / 2, pot.rule},
        [&] { return fmt::format("{}, undefended, so half falls on its {}", pot.origin(), word(office)); });
  }
}

}  // namespace adjutant::cwol
