#pragma once

#include "cli/report/json.hpp"
#include "cli/report/report.hpp"
#include "scoring/umpire.hpp"

namespace adjutant::cli {

/// One score or result, by a name that is the same in any replay of the game.
struct Figure {
  std::string what;
  std::string whose;
  Cell value;
  bool is_points = false;
};

/// Everything that `score` reports, as a flat list.
std::vector<Figure> figures_of(const Umpire& umpire);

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
void write_movements(Json& json, const std::vector<Movement>& moved);

}  // namespace adjutant::cli
