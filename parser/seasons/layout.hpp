#pragma once

#include <map>

#include "parser/sheets/grid.hpp"

namespace adjutant::seasons {

enum class Heading : std::uint8_t {
  date,
  scenario,
  turns,
  result,
  id,
  club,
  front,
  maneuver,
  member,
  side,
  opening,
  points,
  duty
};

/// What the columns of a table are.
struct Layout {
  enum class Kind : std::uint8_t { results, members, duties };
  struct Side {
    std::string name;
    std::vector<std::size_t> players;
    std::optional<std::size_t> bonus;
  };

  const sheets::Row* headings = nullptr;
  Kind kind{};
  std::map<Heading, std::size_t> columns;
  std::vector<Side> sides;
  std::vector<std::string> unread;
  const sheets::Cell* repeated = nullptr;  ///< A heading that means the same as one before it.

  [[nodiscard]] bool has(Heading heading) const { return columns.contains(heading); }
  /// Null if the cell is empty or a dash, or there is no such column.
  [[nodiscard]] const sheets::Cell* at(const sheets::Row& row, Heading heading) const;
};

/// Of the first row that has the headings of a table, among those at the top.
std::optional<Layout> layout_of(const sheets::Grid& grid);
/// The same for each of a side's names: "csa" and "Confederates" are "confederate".
std::string side_key(std::string_view name);

}  // namespace adjutant::seasons
