#pragma once

#include <map>

#include "parser/sheets/grid.hpp"

namespace adjutant::sheets {

/// In the order in which a log needs them.
enum class Subject : std::uint8_t { players, cities, units, leaders, battles };

/// "players", or "player" for one.
std::string_view noun(Subject subject, bool one = false);

enum class Column : std::uint8_t {
  name,
  title,
  side,
  party,
  rank,
  state,
  background,
  place,
  kind,
  facing,
  co,
  deputy,
  admiral,
  formation,
  division,
  corps,
  army,
  commands,
  command,
  leadership,
  battle,
  role,
  fate,
  result,
  email,
  office,
  // These hold yes or no.
  destroyed,
  sunk,
  routed,
  disordered,
  isolated,
  // From here on they hold numbers.
  turn,
  score,
  level,
  strength,
  men,
  guns,
  supply,
  loss,
  guns_lost,
  total,
  killed,
  wounded,
  missing,
  captured
};

constexpr bool holds_numbers(Column column) { return column >= Column::turn; }
/// A number that says how much, and not which.
constexpr bool is_figure(Column column) { return column > Column::turn; }
inline constexpr std::array parts_of_loss{Column::killed, Column::wounded, Column::missing, Column::captured};

/// One way to take a row as a table's headings.
struct Headings {
  const Row* row = nullptr;
  Subject subject{};
  std::map<Column, std::size_t> columns;
  std::multimap<Column, std::size_t> rivals;  ///< Further columns of the same numbers, or of names under one heading.
  std::map<Column, std::size_t> rescaled;     ///< Those such as `Losses (%)`, which do not hold the figure itself.
  int fit = 0;                                ///< The higher, the likelier.

  [[nodiscard]] bool has(Column column) const { return columns.contains(column); }
  [[nodiscard]] std::optional<Column> meaning_of(std::size_t column) const;
  /// A column that its subject needs and it lacks, as a message spells it; or nothing.
  [[nodiscard]] std::string_view lack() const;
  /// Whether the row is headings even if it stands among other rows, which may hold words such as General.
  [[nodiscard]] bool is_unmistakable() const;
};

/// The best ways, which differ only in their subject. There may be none.
std::vector<Headings> as_headings(const Row& row);

/// `Men (at start)` is `men`.
std::string heading_key(std::string_view text);
bool is_known_heading(std::string_view text);
bool heads_notes(std::string_view text);

}  // namespace adjutant::sheets
