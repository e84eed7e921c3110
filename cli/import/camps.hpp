#pragma once

#include <set>

#include "cli/options.hpp"
#include "parser/tiller/game_files.hpp"

namespace adjutant::cli {

/// A side of an imported game.
struct Camp {
  std::string name;
  std::set<std::string> nations;  ///< Case-folded.
  bool first = false;

  [[nodiscard]] bool has(std::string_view nation) const;
};

/// From --side and --first. Throws Failure.
std::array<Camp, 2> choose_camps(const Options& options, const std::vector<std::string>& rules,
                                 const tiller_files::OrderOfBattle& order,
                                 const std::vector<tiller_files::Force>& forces);

}  // namespace adjutant::cli
