#pragma once

#include "parser/log/statement.hpp"
#include "scoring/game/game.hpp"

namespace adjutant::reconciling {

/// A battle, as far as two records of it must agree. Who attacked, and where, scores nothing.
struct Fight {
  Fight(const event::Battle& e, const Statement& line, const Game& game);

  TurnNumber turn;
  std::string title;                                                      ///< Folded.
  std::map<std::string, std::pair<Strength, std::optional<Fate>>> fates;  ///< By the reference of each that fought.
  std::optional<SideId> winner;
  Statement statement;
  bool is_matched = false;

  [[nodiscard]] bool agrees_with(const Fight& other) const { return fates == other.fates && winner == other.winner; }
  /// Whether it is likely to be the same battle, told differently.
  [[nodiscard]] bool is_like(const Fight& other) const;
};

}  // namespace adjutant::reconciling
