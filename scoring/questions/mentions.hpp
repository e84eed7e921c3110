#pragma once

#include "parser/events.hpp"
#include "scoring/state/game.hpp"

namespace adjutant {

/// Whether a statement names that unit or leader as such. The game must have just accepted it.
bool names_piece(const Event& event, const Game& game, const Piece& piece);

}  // namespace adjutant
