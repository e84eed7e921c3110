#pragma once

#include "parser/gamefiles/saves.hpp"
#include "scoring/game/game.hpp"

namespace adjutant::reconciling {

/// How things stood when a game was saved, in the log's own terms.
struct Standing {
  std::string name;  ///< Of the save.
  Location loss_line_at;
  SavePoint when;
  std::string time;
  /// Nothing for one that is gone. A piece that the save cannot speak for is not listed.
  std::map<PieceId, std::optional<tiller_files::Body>> pieces;
  std::map<SiteId, SideId> holders;
  std::array<ByArm, 2> loss_line;  ///< In the save's order.
};

/// The unit that the game has it as: the one that a part was detached from, or that a unit was merged into.
const Piece& whole_of(const Piece& piece, const Game& game);

}  // namespace adjutant::reconciling
