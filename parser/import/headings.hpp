#pragma once

#include <map>

#include "parser/import/csv.hpp"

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
  score,
  level,
  place,
  kind,
  strength,
  men,
  guns,
  supply,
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
  turn,
  role,
  loss,
  killed,
  wounded,
  missing,
  fate,
  result,
  email
};

struct Sheet {
  CsvFile file;
  Subject subject{};
  bool subject_is_guess = false;
  Row headings;
  std::map<Column, std::size_t> columns;
  std::vector<Row> rows;                   ///< Below the headings.
  std::vector<std::size_t> rows_left_out;  ///< Totals, and rows above the headings that are more than a title.

  [[nodiscard]] bool has(Column column) const { return columns.contains(column); }
  /// The filled columns that are not read: "`Phone`", or "G (no heading)".
  [[nodiscard]] std::vector<std::string> columns_left_out() const;
  /// "row 4, column B (Men)".
  [[nodiscard]] std::string cite(const Cell& cell) const;
  /// It points at the cell, and its message starts with the row and column.
  [[nodiscard]] Diagnostic diagnostic(Code code, const Cell& cell, std::string_view message, std::string remedy) const;
};

/// Finds the separator and the row of headings, and from those what the sheet lists. Throws Failure.
Sheet read_sheet(const InputFile& file);

}  // namespace adjutant::sheets
