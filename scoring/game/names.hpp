#pragma once

#include "scoring/game/game.hpp"

/// What a name stands for. Nothing here refuses a statement.
namespace adjutant {

const Named& named(const Game::Force& force);
SideId side_of(const Game::Force& force);
/// "a unit", "an army".
std::string_view what_is(const Game::Force& force);

/// The city or objective that a place stands for, by its name or its title; null if it is only a square.
const Site* site_at(const Game& game, const Name& place);
/// Nothing for a name that is on no map yet.
std::optional<Spot> known_spot(const Game& game, const Place& place);

/// The leader whom `promote` means; null if it means a player.
Piece* promoted_leader(const Game& game, const Name& name);

/// Null if the enemy has several.
const Army* only_enemy(const Game& game, SideId side);

}  // namespace adjutant
