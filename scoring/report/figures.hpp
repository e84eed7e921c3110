#pragma once

#include "scoring/report/table.hpp"

namespace adjutant {

/// One score or result, by a name that is the same in any replay of the game.
struct Figure {
  std::string what;
  std::string whose;
  Cell value;
  bool is_points = false;

  static Figure points(std::string what, std::string whose, const Points& value) {
    return {std::move(what), std::move(whose), value, true};
  }
};

struct Movement {
  std::string what;
  std::string whose;
  Cell before;
  Cell after;
  Cell change;
};

/// Each figure of either list, with both of its values.
std::vector<Movement> compare(const std::vector<Figure>& before, const std::vector<Figure>& after);
/// Only those that differ.
std::vector<Movement> movements(const std::vector<Figure>& before, const std::vector<Figure>& after);

Table movement_table(const std::vector<Movement>& moved, std::string before, std::string after);

}  // namespace adjutant
