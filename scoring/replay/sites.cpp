#include <fmt/core.h>

#include "scoring/replay/handlers.hpp"

namespace adjutant::replay {
namespace {

void check_new_site(Context& c, const Name& name) {
  Site* const* earlier = c.game.site_names.find(name);
  check_new_name(c, name, earlier != nullptr ? *earlier : nullptr);
}

std::optional<SideId> find_holder(Context& c, const std::optional<Name>& name) {
  const Side* side = name ? find_side(c, *name) : nullptr;
  return side != nullptr ? std::optional(side->id) : std::nullopt;
}

Site& add_site(Context& c, const event::Declaration& e, SiteKind kind, std::optional<Spot> spot) {
  Site& site = c.game.sites.add();
  christen(c, site, e);
  site.kind = kind;
  site.spot = spot;
  c.game.site_names.add(e.name, &site);
  return site;
}

/// The units that `with` or `against` names.
std::vector<const Piece*> named_garrison(Context& c, const event::Names& names, SideId side) {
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

void warn_of_departed_defender(Context& c, const event::Take& e, const Site& city) {
  for (const auto& [id, from] : c.moved_out) {
    const Piece& unit = c.game.pieces[id];
    if (from != city.spot || unit.side != city.holder || (unit.in_play() && unit.spot == city.spot)) continue;
    return c.say(
        code::defender_left, e.site.at,
        fmt::format("{} left {} earlier in this turn, so it bears none of the city's loss", unit.name, city.name),
        fmt::format("if it should, add `against {}`; if not, `against` and the real defenders, or `against none`",
                    typed_name(unit.name)));
  }
}

/// Any name is a square, so a slip in one is no error, but it would leave the unit where no rule finds it.
void warn_of_doubtful_square(Context& c, const Name& name, const Site* namesake) {
  if (namesake != nullptr && namesake->spot) {
    const std::string place = c.game.board.describe(*namesake->spot);
    return c.say(code::doubtful_place, name.at,
                 fmt::format("only a city's name stands for its place, so this is a square of its own, not {}", place),
                 "write " + place);
  }
  constexpr std::size_t most_cities = 2000;
  if (name.at.size() < 5 || std::ranges::any_of(name.at, unicode::is_digit) || c.game.sites.size() > most_cities)
    return;
  Speller speller(name.text());
  for (const Site& site : c.game.sites) {
    if (site.kind == SiteKind::city) speller.consider(site.name);
  }
  if (speller.best())
    c.say(code::doubtful_place, name.at,
          fmt::format("{} is not a city, so it is taken for a square of its own", quote(name.text())),
          speller.remedy(""));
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
  if (!e.against.empty() || e.against_none || !taken.loser) return;
  taken.defenders = logged_garrison(c.game, city, *taken.loser);
  warn_of_departed_defender(c, e, city);
}

}  // namespace

Spot spot_of(Context& c, const Place& place) {
  Game& game = c.game;
  if (const Hex* hex = std::get_if<Hex>(&place)) return *hex;
  const Name& name = std::get<Name>(place);
  Site* const* site = game.site_names.find(name);
  if (site != nullptr && (*site)->kind == SiteKind::city) return *(*site)->spot;
  if (game.board.find_square(name) == nullptr) warn_of_doubtful_square(c, name, site != nullptr ? *site : nullptr);
  return game.board.square(name);
}

void apply(Context& c, const event::City& e) {
  check_new_site(c, e.name);
  const auto holder = find_holder(c, e.held);
  const auto state = find_state(c, e.state, std::nullopt);
  if (c.refused()) return;
  Site& city = add_site(c, e, SiteKind::city, e.at ? spot_of(c, *e.at) : c.game.board.square(e.name));
  city.level = e.level.value;
  city.state = state;
  city.holder = holder;
  c.has_cities = true;
  // Units may have been put at its name before it was declared.
  if (const SquareId* by_name = c.game.board.find_square(e.name)) {
    for (const PieceId piece : c.game.board.occupants(*by_name)) c.game.place(c.game.pieces[piece], city.spot);
  }
  c.announce(&Listener::on_site, city);
}

void apply(Context& c, const event::Objective& e) {
  check_new_site(c, e.name);
  const auto holder = find_holder(c, e.held);
  if (e.main && !e.held) {
    c.say(code::bad_declaration, {}, "a `main` objective is a starting position of its holder, but this one has none",
          "add `held` and the side");
  }
  if (c.refused()) return;
  Site& objective = add_site(c, e, SiteKind::objective, e.at ? std::optional(spot_of(c, *e.at)) : std::nullopt);
  if (e.points) objective.points = Points(c.read(*e.points));
  objective.holder = holder;
  if (e.main) objective.main_for = holder;
  c.announce(&Listener::on_site, objective);
}

void apply(Context& c, const event::Loc& e) {
  if (need_rules(c, "nhwc", "loc") == nullptr) return;
  check_new_site(c, e.name);
  Army* army = find_army(c, e.of);
  if (c.refused()) return;
  Site& loc = add_site(c, e, SiteKind::loc, std::nullopt);
  loc.army = army->id;
  loc.centres.assign(e.centres.begin(), e.centres.end());
  army->in_use = true;
  c.announce(&Listener::on_site, loc);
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
                       taken.loser ? " from " + c.game.sides[*taken.loser].name : ""));
  c.announce(&Listener::on_take, taken);
}

}  // namespace adjutant::replay
