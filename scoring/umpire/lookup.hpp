#pragma once

#include "scoring/game/names.hpp"
#include "scoring/umpire/umpire.hpp"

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

/// The army's enemy: the one named, or else the only one. `keyword` is how the statement would name it.
const Army* find_enemy(Umpire& umpire, const Army& army, const std::optional<Name>& name, std::string_view keyword);

std::nullptr_t refuse_out_of_play(Umpire& umpire, const Piece& piece, const Name& name);
/// Passes a null through, so that it can be chained to a lookup.
inline Piece* in_play(Umpire& umpire, Piece* piece, const Name& name) {
  return piece == nullptr || piece->in_play() ? piece : refuse_out_of_play(umpire, *piece, name);
}

}  // namespace adjutant
