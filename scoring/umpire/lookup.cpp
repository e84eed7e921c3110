#include "scoring/umpire/lookup.hpp"

#include <fmt/format.h>

#include "scoring/game/directory.hpp"

namespace adjutant {
namespace {

template <class T>
void consider_all(Speller& speller, const Roster<T>& roster) {
  std::size_t patience = 20'000;
  for (auto item = roster.begin(); item != roster.end() && patience-- > 0; ++item) speller.consider(item->name);
}

/// What the name is in the other sets of names, which is a likely cause of the mistake.
std::optional<std::string_view> other_meaning(const Game& game, const Name& name) {
  if (const auto* force = game.force_names.find(name)) return what_is(*force);
  if (game.player_names.find(name) != nullptr) return "a player";
  if (game.site_names.find(name) != nullptr) return "a place";
  return std::nullopt;
}

/// Of a name with spaces that was declared without its quotes, only this much was read.
Span first_word(Span name) { return name.substr(0, name.find(' ', 1)); }

enum class NameSet { forces, players, sites };

template <class T>
const T* formerly(const Roster<T>& roster, const Name& name) {
  for (const T& thing : roster) {
    for (const std::string& old : thing.former_names) {
      if (unicode::folded(old) == name.key()) return &thing;
    }
  }
  return nullptr;
}

const Named* renamed_from(const Game& game, const Name& name, NameSet set) {
  if (game.renames == 0) return nullptr;
  if (set == NameSet::players) return formerly(game.players, name);
  if (const Named* piece = formerly(game.pieces, name)) return piece;
  if (const Named* army = formerly(game.armies, name)) return army;
  return formerly(game.sides, name);
}

/// Those of which the name is a part, with the formation of each that shares its title.
std::vector<std::string> names_like(const Game& game, const Name& name, NameSet set) {
  constexpr std::size_t most = 6;
  const Directory directory(game);
  const Directory::Matches matches = directory.like(name.text());
  std::vector<std::string> names;
  for (const Directory::Listing* listing : matches.listings) {
    const NameKind kind = listing->kind;
    if (set != (kind == NameKind::player ? NameSet::players
                : kind >= NameKind::city ? NameSet::sites
                                         : NameSet::forces))
      continue;
    if (names.size() == most) {
      names.emplace_back("another");
      break;
    }
    const std::string typed = typed_name(listing->name);
    const auto* piece = set == NameSet::forces ? std::get_if<Piece*>(game.force_names.find({typed})) : nullptr;
    const bool in_formation = matches.listings.size() > 1 && piece != nullptr && !(*piece)->formation.empty();
    names.push_back(in_formation ? fmt::format("{} (in {})", quote(typed), (*piece)->formation) : quote(typed));
  }
  return names;
}

std::string advice_on(const Game& game, const Name& name, NameSet set, std::string_view wanted) {
  if (name.key() == "all") return "in `all surrounded` and `all isolated`, no comma goes before `all`";
  if (name.key() == "end") return "if this is the `end` of the game, remove the comma from the line above";
  if (const Named* renamed = renamed_from(game, name, set))
    return fmt::format("it was renamed, and is now {}", quote(typed_name(renamed->name)));
  const std::vector<std::string> alike = names_like(game, name, set);
  if (const Game::Force* part = game.force_names.find({first_word(name.key())});
      part != nullptr && set == NameSet::forces && alike.empty()) {
    return fmt::format("did you mean {}? A name with spaces needs its quotes where it is declared too",
                       quote(named(*part).name));
  }
  if (const auto meaning = other_meaning(game, name))
    return fmt::format("{} is {}; name a {} here", name.text(), *meaning, wanted);
  if (!alike.empty()) return fmt::format("did you mean {}?", listed(alike, "or"));
  Speller speller(name.text());
  if (set == NameSet::players) consider_all(speller, game.players);
  if (set == NameSet::sites) consider_all(speller, game.sites);
  if (set == NameSet::forces) {
    consider_all(speller, game.sides);
    consider_all(speller, game.armies);
    consider_all(speller, game.pieces);
  }
  if (speller.best() && unicode::folded(*speller.best()) != name.key()) {
    return fmt::format("did you mean {}?", quote(typed_name(*speller.best())));
  }
  for (const Piece& piece : game.pieces) {
    if (set != NameSet::forces) break;
    if (piece.exit && piece.exit->how == Departure::rejoined && unicode::folded(piece.name) == name.key()) {
      return fmt::format("it was {}; name the unit that it rejoined", game.how_it_left(piece, piece.exit->origin));
    }
  }
  return "check the spelling, or declare it above this line";
}

[[gnu::noinline]] std::nullptr_t unknown(Umpire& umpire, const Name& name, NameSet set, std::string_view wanted) {
  const std::string key = name.key();
  if (Umpire::Offer* offer = umpire.taking_offers) {
    if (const Named* renamed = renamed_from(umpire.game, name, set)) umpire.offer(name.at, renamed->name);
    if (offer->at.empty()) offer->at = name.at;
    umpire.refuse_quietly();
    return nullptr;
  }
  if (umpire.recovery.may_have_failed("include") || umpire.recovery.declaration_failed(name) ||
      umpire.recovery.declaration_failed({first_word(key)})) {
    umpire.refuse_quietly();
    return nullptr;
  }
  const std::size_t sharers = set == NameSet::forces ? umpire.game.force_names.titled(name).size() : 0;
  const auto describe = [&] {
    return std::pair(sharers > 1 ? fmt::format("{} units or leaders have the title {}", sharers, quote(name.text()))
                                 : fmt::format("there is no {} named {}", wanted, quote(name.text())),
                     advice_on(umpire.game, name, set, wanted));
  };
  umpire.refuse_for_cause(fmt::format("name {} {}", ordinal(set), key), code::unknown_name, name.at, describe,
                          sharers > 1 ? umpire.explanation(NextStep::Kind::find_name, name.text()) : NextStep());
  return nullptr;
}

const Game::Force* find_force_as(Umpire& umpire, const Name& name, std::string_view wanted) {
  const Game::Force* force = umpire.game.force_names.meant_by(name);
  return force != nullptr ? force : unknown(umpire, name, NameSet::forces, wanted);
}

std::nullptr_t wrong_kind(Umpire& umpire, const Name& name, const Game::Force& force, std::string_view wanted,
                          std::string remedy) {
  umpire.say(code::wrong_kind, name.at, fmt::format("{} is {}, not {}", named(force).name, what_is(force), wanted),
             std::move(remedy));
  return nullptr;
}

std::string army_names(const Game& game, const Side& side) {
  return listed(mapped(side.armies, [&](ArmyId army) { return typed_name(game.armies[army].name); }), "or");
}

Army* army_of(Umpire& umpire, const Name& name, const Game::Force& force) {
  if (auto* const* piece = std::get_if<Piece*>(&force)) return &umpire.game.armies[(*piece)->army];
  if (auto* const* army = std::get_if<Army*>(&force)) return *army;
  const Side& side = *std::get<Side*>(force);
  if (side.armies.size() == 1) return &umpire.game.armies[side.armies.front()];
  umpire.say(code::army_needed, name.at,
             fmt::format("{} has several armies, and one of them is needed here", side.name),
             "name " + army_names(umpire.game, side));
  return nullptr;
}

[[gnu::noinline]] std::nullptr_t not_a_piece(Umpire& umpire, const Name& name, const Game::Force& force,
                                             std::string_view wanted) {
  return wrong_kind(umpire, name, force, fmt::format("a {}", wanted),
                    "name one of its units; an army's own losses go on a `totals` line");
}

Piece* find_piece_as(Umpire& umpire, const Name& name, std::string_view wanted) {
  const Game::Force* force = find_force_as(umpire, name, wanted);
  if (force == nullptr) return nullptr;
  if (auto* const* piece = std::get_if<Piece*>(force)) return *piece;
  return not_a_piece(umpire, name, *force, wanted);
}

}  // namespace

const Game::Force* find_force(Umpire& umpire, const Name& name) {
  return find_force_as(umpire, name, "unit, army or side");
}

Side* find_side(Umpire& umpire, const Name& name) {
  const Game::Force* force = find_force_as(umpire, name, "side");
  if (force == nullptr) return nullptr;
  if (auto* const* side = std::get_if<Side*>(force)) return *side;
  return wrong_kind(umpire, name, *force, "a side",
                    "its side is " + quote(typed_name(umpire.game.sides[side_of(*force)].name)));
}

Army* find_army(Umpire& umpire, const Name& name) {
  const Game::Force* force = find_force_as(umpire, name, "army or side");
  if (force == nullptr) return nullptr;
  Army* army = army_of(umpire, name, *force);
  if (!std::holds_alternative<Piece*>(*force)) return army;
  return wrong_kind(umpire, name, *force, "an army", "its army is " + quote(typed_name(army->name)));
}

Army* find_army_behind(Umpire& umpire, const Name& name) {
  const Game::Force* force = find_force_as(umpire, name, "unit or army");
  return force == nullptr ? nullptr : army_of(umpire, name, *force);
}

[[gnu::flatten]] Piece* find_piece(Umpire& umpire, const Name& name) {
  return find_piece_as(umpire, name, "unit or leader");
}

Piece* find_unit(Umpire& umpire, const Name& name) {
  Piece* piece = find_piece_as(umpire, name, "unit");
  if (piece == nullptr || !piece->is_leader()) return piece;
  return wrong_kind(umpire, name, piece, "a unit", "only units can be named here");
}

Player* find_player(Umpire& umpire, const Name& name) {
  Player* const* player = umpire.game.player_names.meant_by(name);
  return player != nullptr ? *player : unknown(umpire, name, NameSet::players, "player");
}

Player* find_active_player(Umpire& umpire, const Name& name) {
  Player* player = find_player(umpire, name);
  if (player == nullptr || !player->retired) return player;
  umpire.say(code::player_retired, name.at,
             fmt::format("{} has retired ({})", player->name, umpire.cite(*player->retired)),
             fmt::format("to bring the player back, first add `reinstate {}`", typed_name(player->name)));
  return nullptr;
}

Site* find_site(Umpire& umpire, const Name& name) {
  Site* const* site = umpire.game.site_names.meant_by(name);
  return site != nullptr ? *site : unknown(umpire, name, NameSet::sites, "city or objective");
}

const Army* find_enemy(Umpire& umpire, const Army& army, const std::optional<Name>& name, std::string_view keyword) {
  const Game& game = umpire.game;
  const Army* enemy = name ? find_army(umpire, *name) : only_enemy(game, army.side);
  const auto choices = [&] { return army_names(game, game.sides[enemy_of(army.side)]); };
  if (!name && enemy == nullptr) {
    umpire.say(code::army_needed, {},
               fmt::format("{} faces several armies, so this line must say which one it means", army.name),
               fmt::format("{} `{}` and {}", keyword == "fire" ? "start with" : "add", keyword, choices()));
  } else if (name && enemy != nullptr && enemy->side == army.side) {
    umpire.say(code::friends_fighting, name->at, fmt::format("{} is not an enemy of {}", enemy->name, army.name),
               "name " + choices());
    return nullptr;
  }
  return enemy;
}

std::nullptr_t refuse_out_of_play(Umpire& umpire, const Piece& piece, const Name& name) {
  const bool can_return = piece.exit->how == Departure::captured && !piece.is_leader();
  umpire.say(
      code::out_of_play, name.at, fmt::format("{} is out of play", piece.name),
      fmt::format("{} was {}; {}", piece.is_leader() ? "he" : "it", umpire.game.how_it_left(piece, umpire.origin()),
                  can_return ? fmt::format("if it was retaken, add `recapture {}`", typed_name(piece.name))
                  : piece.is_missing() && !piece.is_leader()
                      ? fmt::format("if it has come back, add `recover {}` and its strength", typed_name(piece.name))
                      : "correct this line or that one"));
  return nullptr;
}

}  // namespace adjutant
