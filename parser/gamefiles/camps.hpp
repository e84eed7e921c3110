#pragma once

#include <set>

#include "parser/gamefiles/game_files.hpp"

namespace adjutant::tiller_files {

/// A side, as the player asks for it.
struct WantedCamp {
  std::string name;
  std::vector<std::string> nations;
};

/// A side of an imported game.
struct Camp {
  std::string name;
  std::set<std::string> nations;  ///< Case-folded.
  bool first = false;
  bool first_is_guess = false;

  [[nodiscard]] bool has(std::string_view nation) const;
};

/// With none wanted, the French fight the rest; with one, it does. Throws Failure.
std::array<Camp, 2> choose_camps(const std::vector<WantedCamp>& wanted, const OrderOfBattle& order,
                                 const std::vector<Force>& forces);
/// The side named, or else the scenario's side to move. Throws Failure if there is no such side, or neither gives one
/// and one is `needed`.
void mark_first(std::array<Camp, 2>& camps, const std::optional<std::string>& name, const Scenario& scenario,
                bool needed, Diagnostics& warnings);

}  // namespace adjutant::tiller_files
