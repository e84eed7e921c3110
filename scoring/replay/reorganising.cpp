// New names, merged units and turncoats.

#include <fmt/format.h>

#include "scoring/replay/handlers.hpp"

namespace adjutant::replay {
namespace {

/// `unit`, `player` or `city`, for the set of names that the old one is in.
NameKind find_name_set(Context& c, const event::Rename& e) {
  if (e.what) return e.what < NameKind::player ? NameKind::unit : std::min(*e.what, NameKind::city);
  const Game& game = c.game;
  std::vector<NameKind> found;
  if (game.force_names.find(e.old_name) != nullptr) found.push_back(NameKind::unit);
  if (game.player_names.find(e.old_name) != nullptr) found.push_back(NameKind::player);
  if (game.site_names.find(e.old_name) != nullptr) found.push_back(NameKind::city);
  if (found.size() > 1) {
    const auto choice = [&](NameKind what) { return quote(fmt::format("rename {} {}", word(what), e.old_name.at)); };
    c.say(code::wrong_kind, e.old_name.at, fmt::format("more than one thing is named {}", e.old_name.text()),
          "say which, with " + listed(mapped(found, choice), "or"));
  }
  return found.empty() ? NameKind::unit : found.front();
}

Hearers who_knows_of(const Game::Force& force) {
  return std::holds_alternative<Piece*>(force) ? Hearers::of(side_of(force)) : Hearers::all();
}
Hearers who_knows_of(const Player* /*player*/) { return Hearers::all(); }
Hearers who_knows_of(const Site* site) { return site->kind == SiteKind::loc ? Hearers{} : Hearers::all(); }

/// `earlier` is whatever has the new name already.
template <class T>
void give_name(Context& c, const event::Rename& e, NameTable<T>& table, const T& entry, Named& thing,
               const Named* earlier) {
  check_new_name(c, e.to.name, earlier != &thing ? earlier : nullptr);
  if (c.refused()) return;
  c.record(Topic::note, fmt::format("{} is renamed {}", thing.name, e.to.name.text()), who_knows_of(entry));
  // Any name is a square, so a city must keep answering to its old one.
  if constexpr (!std::is_same_v<T, Site*>) table.remove({in_quotes(thing.name)});
  table.add(e.to.name, entry);
  if (e.to.title) {
    table.remove_title(thing.title, entry);
    thing.former_titles.push_front(std::exchange(thing.title, e.to.title->text()));
    table.add_title(thing.title, entry);
  }
  thing.former_names.push_front(thing.name);
  thing.name = e.to.name.text();
  ++c.game.renames;
}

void rename_force(Context& c, const event::Rename& e) {
  const Game::Force* found = find_force(c, e.old_name);
  if (found == nullptr) return;
  const Game::Force force = *found;
  const Game::Force* earlier = c.game.force_names.find(e.to.name);
  Named& thing = *std::visit([](auto* each) -> Named* { return each; }, force);
  give_name(c, e, c.game.force_names, force, thing, earlier != nullptr ? &named(*earlier) : nullptr);
  Side* const* side = std::get_if<Side*>(&force);
  if (side == nullptr || (*side)->has_armies) return;
  Army& own_army = c.game.armies[(*side)->armies.front()];
  own_army.name = thing.name;
  own_army.former_names = thing.former_names;
  own_army.title = thing.title;
}

template <class T>
void rename_in(Context& c, const event::Rename& e, NameTable<T*>& table, T* thing) {
  T* const* earlier = table.find(e.to.name);
  if (thing != nullptr) give_name(c, e, table, thing, *thing, earlier != nullptr ? *earlier : nullptr);
}

void check_merger(Context& c, const event::Merge& e, const Piece& unit, const Piece& into) {
  const auto is_headquarters = [](const Piece& piece) {
    return piece.kind.troops == Troops::corps_hq || piece.kind.troops == Troops::army_hq;
  };
  const bool alike = unit.arm == into.arm &&
                     (unit.kind.troops == into.kind.troops || (!is_headquarters(unit) && !is_headquarters(into)));
  if (unit.army != into.army) {
    c.say(code::wrong_side, e.into.at,
          fmt::format("{} is of {}, but {} is of {}", unit.name, c.game.armies[unit.army].name, into.name,
                      c.game.armies[into.army].name),
          "only units of one army can merge; check the names");
  } else if (unit.is_ship() || into.is_ship()) {
    c.say(code::wrong_kind, (unit.is_ship() ? e.unit : e.into).at, "a ship cannot merge",
          "`withdraw` the ship, and `reinforce` the other unit with its crew");
  } else if (into.parent) {
    c.say(code::wrong_kind, e.into.at, fmt::format("{} is only a detached part", into.name),
          "name a whole unit to merge into");
  } else if (!alike) {
    c.say(code::wrong_kind, e.into.at,
          fmt::format("{} ({}) cannot merge into {} ({})", unit.name, unit.what(), into.name, into.what()),
          "units merge within one arm, and a headquarters only with its like");
  } else if (unit.strength.has_value() != into.strength.has_value()) {
    const Piece& bare = unit.strength ? into : unit;
    c.say(code::bad_strength, (unit.strength ? e.into : e.unit).at,
          fmt::format("{} has no stated strength, so the two cannot be added", bare.name),
          fmt::format("add `{}` and a number to its `unit` line ({})", word(measure_of(bare.kind)),
                      c.cite(bare.declared)));
  }
}

}  // namespace

void apply(Context& c, const event::Rename& e) {
  const NameKind set = find_name_set(c, e);
  if (c.refused()) return;
  c.game.last_renamed = set;
  if (set == NameKind::unit) rename_force(c, e);
  if (set == NameKind::player) rename_in(c, e, c.game.player_names, find_player(c, e.old_name));
  if (set == NameKind::city) rename_in(c, e, c.game.site_names, find_site(c, e.old_name));
}

void apply(Context& c, const event::Merge& e) {
  const auto& units = find_all(c, {e.unit, e.into}, find_unit);
  if (c.refused()) return;
  Piece& unit = *units[0];
  Piece& into = *units[1];
  check_merger(c, e, unit, into);
  if (c.refused()) return;
  const std::string with = unit.strength ? ", with " + measured(*unit.strength, measure_of(unit.kind)) : "";
  c.record(Topic::note, fmt::format("{} merges into {}{}", unit.name, into.name, with), Hearers::of(unit.side));
  if (unit.strength) *into.strength += std::exchange(*unit.strength, 0);
  for (Piece& piece : c.game.pieces) {
    for (std::optional<PieceId>* superior : {&piece.posts.cq, &piece.posts.aq, &piece.parent}) {
      if (*superior == unit.id) *superior = &piece != &into ? std::optional(into.id) : std::nullopt;
    }
  }
  c.game.remove(unit, {.how = Departure::merged, .by_piece = into.id, .origin = c.origin()});
}

void apply(Context& c, const event::Transfer& e) {
  Player* player = need_judge(c, "transfer") != nullptr ? find_active_player(c, e.player) : nullptr;
  const Side* side = player != nullptr ? find_side(c, e.to) : nullptr;
  if (side == nullptr) return;
  if (side->id == player->side) {
    return c.say(code::wrong_side, e.to.at, fmt::format("{} is already on the side of {}", player->name, side->name),
                 "name the other side; to change a command, use `assign`");
  }
  if (e.party) check_party(c, *e.party, side->id);
  if (c.refused()) return;
  c.record(Topic::note,
           fmt::format("{} goes over to {} with his score, and leaves his posts, offices and party", player->name,
                       side->name),
           Hearers::all());
  hand_over_duties(c, *player, nullptr);
  player->side = side->id;
  player->army.reset();
  player->party = e.party ? std::optional(e.party->value) : std::nullopt;
  player->wants_no_party = e.no_party;
  c.announce(&Listener::on_transfer, *player);
}

}  // namespace adjutant::replay
