// Who takes a city and who loses it.

#include <fmt/format.h>

#include "scoring/replay/handlers.hpp"

namespace adjutant::replay {
namespace {

/// The units that `with` or `against` names.
std::vector<const Piece*> named_garrison(Context& c, const event::Forces& names, SideId side) {
  std::vector<const Piece*> units;
  for (const Name& name : names) {
    Piece* unit = listed_once(c, find_unit(c, name), name);
    if (unit == nullptr) continue;
    const bool lost_this_turn = unit->exit && unit->exit->turn == c.game.turn && unit->exit->action != Action::order;
    if (!lost_this_turn && in_play(c, unit, name) == nullptr) continue;
    if (unit->is_ship()) {
      c.say(code::wrong_kind, name.at, fmt::format("{} is a ship, and only land units take or lose a city", unit->name),
            "leave it out");
    } else if (unit->side != side) {
      c.say(code::wrong_side, name.at, fmt::format("{} is not a unit of {}", unit->name, c.game.sides[side].name),
            "`with` names the taker's units, and `against` the other side's");
    }
    units.push_back(unit);
  }
  return units;
}

std::vector<const Piece*> logged_garrison(const Game& game, const Site& city, SideId side) {
  std::vector<const Piece*> units;
  for (const PieceId id : game.board.occupants(*city.spot)) {
    const Piece& piece = game.pieces[id];
    if (piece.side == side && piece.is_land_unit()) units.push_back(&piece);
  }
  return units;
}

bool warn_of_departed_defender(Context& c, const event::Take& e, const Site& city) {
  for (const auto& [id, from] : c.moved_out) {
    const Piece& unit = c.game.pieces[id];
    if (from != city.spot || unit.side != city.holder || (unit.in_play() && unit.spot == city.spot)) continue;
    c.say(code::defender_left, e.site.at,
          fmt::format("{} left {} earlier in this turn, so it bears none of the city's loss", unit.name, city.name),
          fmt::format("if it should, add `against {}`; if not, `against` and the real defenders, or `against none`",
                      typed_name(unit.name)));
    return true;
  }
  return false;
}

std::string typed_list(const std::vector<const Piece*>& units) {
  return or_else(joined(mapped(units, [](const Piece* unit) { return typed_name(unit->name); }), ", "), "none");
}

/// Warns if this turn's battles, or later ones than a unit's last move, tell of another garrison than the positions do.
void check_garrison(Context& c, const event::Take& e, const Site& city, SideId side,
                    const std::vector<const Piece*>& garrison) {
  if (!c.has(Feature::pay_by_unit)) return;
  const bool defends = side == city.holder;
  const std::string_view keyword = defends ? "against" : "with";
  const auto battlefield = [&](const Piece& unit) {
    const auto found = c.battlefields.find(unit.id);
    return found != c.battlefields.end() ? &found->second : nullptr;
  };
  std::vector<const Piece*> all = garrison;
  for (const PieceId id : c.fought) {
    const Piece& unit = c.game.pieces[id];
    const Battlefield* field = battlefield(unit);
    const bool fought_here =
        field != nullptr && field->spot ? field->spot == city.spot : !unit.in_play() && unit.spot == city.spot;
    const bool may_be_named = unit.in_play() || unit.exit->action != Action::order;
    if (unit.side == side && fought_here && may_be_named && std::ranges::count(all, &unit) == 0) all.push_back(&unit);
  }
  if (all.size() > garrison.size()) {
    const Piece& unit = *all[garrison.size()];
    c.say(
        code::fought_for_city, e.site.at,
        fmt::format("{} fought at {} in this turn, but {}, so it {}", unit.name, city.name,
                    unit.in_play() ? "is not logged as standing there" : "is out of play",
                    defends ? "bears none of the city's loss" : "gains nothing for the city"),
        fmt::format("if it should, add `{0} {1}`; if not, `{0} {2}`", keyword, typed_list(all), typed_list(garrison)));
  }
  for (const Piece* unit : garrison) {
    const Battlefield* field = battlefield(*unit);
    // In the same turn, a name that is on no map is likely to be a field outside the city.
    if (field == nullptr || field->spot == city.spot || (!field->spot && field->turn == c.game.turn)) continue;
    return c.say(
        code::stale_position, e.site.at,
        fmt::format("{} {} {}, where it was last moved, but it has since fought at {} ({})", unit->name,
                    defends ? "bears the loss of" : "gains by taking", city.name, field->name, c.cite(field->origin)),
        fmt::format("if it had left, `move` it above this line{}; if not, add `{} {}`",
                    garrison.size() == 1 && defends ? ", or add `against none`" : "", keyword, typed_list(garrison)));
  }
}

Battlefield battlefield_at(const Context& c, const Place& place) {
  const Name* name = std::get_if<Name>(&place);
  return {name != nullptr ? name->text() : to_string(std::get<Hex>(place)), known_spot(c.game, place), c.game.turn,
          c.origin()};
}

void fill_from_board(Context& c, const event::Take& e, Taken& taken) {
  const Site& city = taken.site;
  if (e.with.empty()) taken.takers = logged_garrison(c.game, city, taken.taker);
  if (taken.takers.empty()) {
    c.say(code::city_unoccupied, e.site.at,
          fmt::format("{} has no land unit in the square of {}, so no player is credited with taking it",
                      c.game.sides[taken.taker].name, city.name),
          "`move` the units there first, or add `with` and their names");
  }
  if (e.with.empty() && !taken.takers.empty()) check_garrison(c, e, city, taken.taker, taken.takers);
  if (!e.against.empty() || e.against_none || !taken.loser) return;
  taken.defenders = logged_garrison(c.game, city, *taken.loser);
  if (!warn_of_departed_defender(c, e, city)) check_garrison(c, e, city, *taken.loser, taken.defenders);
}

}  // namespace

void note_fighters(Context& c, const std::optional<Place>& at) {
  for (const Casualty& casualty : c.combat.casualties) {
    if (!casualty.piece->is_land_unit() || (!at && !casualty.departure)) continue;
    c.fought.push_back(casualty.piece->id);
    if (at) c.battlefields.insert_or_assign(casualty.piece->id, battlefield_at(c, *at));
  }
}

void apply(Context& c, const event::Take& e) {
  Site* site = find_site(c, e.site);
  const Side* taker = find_side(c, e.by);
  if (c.refused()) return;
  if (site->kind == SiteKind::loc) {
    return c.say(code::wrong_kind, e.site.at,
                 fmt::format("{} is a line of communications, not a city or objective", site->name),
                 "it is held by standing on its hexes; log that with `move`");
  }
  if (site->holder == taker->id) {
    return c.say(code::already_held, e.site.at, fmt::format("{} already holds {}", taker->name, site->name),
                 fmt::format("it has since {}; if it changed hands in between, add that `take` first",
                             c.cite(site->taken.value_or(site->declared))));
  }
  Taken taken{*site, taker->id, site->holder, named_garrison(c, e.with, taker->id),
              named_garrison(c, e.against, enemy_of(taker->id))};
  if (c.refused()) return;

  const bool is_city = site->kind == SiteKind::city;
  if (is_city) fill_from_board(c, e, taken);
  site->holder = taker->id;
  site->taken = c.origin();
  c.record(is_city ? Topic::city : Topic::objective,
           fmt::format("{} takes {}{}", taker->name, site->full_name(),
                       taken.loser ? " from " + c.game.sides[*taken.loser].name : ""),
           Hearers::all());
  c.announce(&Listener::on_take, taken);
}

}  // namespace adjutant::replay
