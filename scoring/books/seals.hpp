#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scoring/books/ids.hpp"

namespace adjutant {

/// How far a log has got. The ending comes after its turn, so that a game can end in a turn that is already sealed.
struct Stage {
  TurnNumber turn = 0;
  bool ended = false;

  /// "the set-up", "turn 3" or "the ending in turn 3".
  [[nodiscard]] std::string text() const {
    return ended      ? "the ending in turn " + std::to_string(turn)
           : turn > 0 ? "turn " + std::to_string(turn)
                      : "the set-up";
  }
  friend auto operator<=>(const Stage&, const Stage&) = default;
};

/// A change to what had been sealed, which the umpire has put on record.
struct Correction {
  TurnNumber made_in = 0;
  TurnNumber from = 0;  ///< The first turn that it changed.
  std::string why;
  std::string old_code;
  std::string code;
  bool is_recent = false;  ///< At most one seal has followed it.
};

/// What anybody may know of a log's seals.
struct Seals {
  std::optional<std::string> code;  ///< The latest.
  Stage stage;                      ///< What that closes the books to.
  bool intact = true;
  std::vector<Correction> corrections;
  std::string of = "the log";  ///< Or which of two records.
};

}  // namespace adjutant
