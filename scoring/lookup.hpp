#pragma once

#include "scoring/umpire.hpp"

/// From a name to what it names. Each refuses the statement and returns null if there is no such thing.
namespace adjutant {

const Game::Force* find_force(Umpire& umpire, const Name& name);
Side* find_side(Umpire& umpire, const Name& name);
/// A side with one army stands for it.
Army* find_army(Umpire& umpire, const Name& name);
/// The army that is named, or that the named unit or leader belongs to.
Army* find_army_behind(Umpire& umpire, const Name& name);
Piece* find_piece(Umpire& umpire, const Name& name);
Piece* find_unit(Umpire& umpire, const Name& name);
Player* find_player(Umpire& umpire, const Name& name);
Player* find_active_player(Umpire& umpire, const Name& name);
Site* find_site(Umpire& umpire, const Name& name);

/// The city or objective that a place stands for, by its name or its title; null if it is only a square.
const Site* site_at(const Game& game, const Name& place);
/// Nothing for a name that is on no map yet.
std::optional<Spot> known_spot(const Game& game, const Place& place);

/// The leader whom `promote` means; null if it means a player. It refuses nothing.
Piece* promoted_leader(const Game& game, const Name& name);

/// The army's enemy: the one named, or else the only one. `keyword` is how the statement would name it.
const Army* find_enemy(Umpire& umpire, const Army& army, const std::optional<Name>& name, std::string_view keyword);
/// Null if the enemy has several.
const Army* only_enemy(const Game& game, SideId side);

[[gnu::cold]] std::nullptr_t refuse_out_of_play(Umpire& umpire, const Piece& piece, const Name& name);
/// Passes a null through, so that it can be chained to a lookup.
inline Piece* in_play(Umpire& umpire, Piece* piece, const Name& name) {
  return piece == nullptr || piece->in_play() ? piece : refuse_out_of_play(umpire, *piece, name);
}

const Named& named(const Game::Force& force);
SideId side_of(const Game::Force& force);
/// "a unit", "an army".
std::string_view what_is(const Game::Force& force);

}  // namespace adjutant
