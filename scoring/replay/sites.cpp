#include <fmt/format.h>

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
  name_as_declared(c, site, e);
  site.kind = kind;
  site.spot = spot;
  c.game.site_names.add(e.name, &site);
  c.game.site_names.add_title(site.title, &site);
  return site;
}

/// Any name is a square, so a slip in one is no error, but it would leave the unit where no rule finds it.
void warn_of_doubtful_square(Context& c, const Name& name, const Site* namesake) {
  if (namesake != nullptr && namesake->spot) {
    const std::string place = c.game.board.describe(*namesake->spot);
    return c.say(code::doubtful_place, name.at,
                 fmt::format("only a city's name stands for its place, so this is a square of its own, not {}", place),
                 "write " + place);
  }
  const std::string text = name.text();
  if (text.starts_with('(') && text.ends_with(')') && text.find_first_not_of("(0123456789, )") == std::string::npos)
    return c.say(code::doubtful_place, name.at,
                 "in quotes this is a name, so it is a square of its own and not the hex", "write " + text);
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
  if (need_judge(c, "loc") == nullptr) return;
  check_new_site(c, e.name);
  Army* army = find_army(c, e.of);
  if (c.refused()) return;
  Site& loc = add_site(c, e, SiteKind::loc, std::nullopt);
  loc.army = army->id;
  loc.centres.assign(e.centres.begin(), e.centres.end());
  army->in_use = true;
  c.announce(&Listener::on_site, loc);
}

}  // namespace adjutant::replay
