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

}  // namespace

void apply(Context& c, const event::City& e) {
  check_new_site(c, e.name);
  const auto holder = find_holder(c, e.held);
  const auto state = find_state(c, e.state, std::nullopt);
  if (c.refused()) return;
  Site& city = add_site(c, {e.name, e.title}, SiteKind::city, e.at ? spot_of(c, *e.at) : c.game.board.square(e.name));
  city.level = e.level.value;
  city.state = state;
  city.holder = holder;
  c.has_cities = true;
  put_on_map(c, city);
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
  Site& objective =
      add_site(c, {e.name, e.title}, SiteKind::objective, e.at ? std::optional(spot_of(c, *e.at)) : std::nullopt);
  if (e.points) objective.points = Points(c.read(*e.points));
  objective.holder = holder;
  if (e.main) objective.main_for = holder;
  put_on_map(c, objective);
  c.announce(&Listener::on_site, objective);
}

void apply(Context& c, const event::Loc& e) {
  if (need_judge(c, "loc") == nullptr) return;
  check_new_site(c, e.name);
  Army* army = find_army(c, e.of);
  if (c.refused()) return;
  Site& loc = add_site(c, {e.name, e.title}, SiteKind::loc, std::nullopt);
  loc.army = army->id;
  loc.centres.assign(e.centres.begin(), e.centres.end());
  army->in_use = true;
  c.announce(&Listener::on_site, loc);
}

}  // namespace adjutant::replay
