#pragma once

#include <optional>

#include "parser/text/files.hpp"

/// Spreadsheets, and the log that is written from them.
namespace adjutant::sheets {

/// How a cell may not be what it seems. A file that was typed may have been cut into other cells than were meant.
enum class Cut : std::uint8_t {
  clean,
  unclosed,      ///< It opens a quotation that does not end with it.
  holds_rows,    ///< Its quotation runs over lines that look like rows.
  holds_lines,   ///< Its quotation runs over lines that may be its own.
  holds_cells,   ///< Its quotation has what look like several cells.
  holds_digits,  ///< Its quotation has a comma between digits, as one number or two may.
  runs_on,       ///< With the next cell it makes a number, as 1 and 200 do.
  merged,        ///< It repeats the cell above, with which it is merged.
  uncalculated,  ///< Its formula has no stored value.
};

struct Cell {
  std::string text;        ///< On one line, without its quote marks or any control character. Never empty.
  std::size_t row = 0;     ///< From 1, as a spreadsheet shows it.
  std::size_t column = 0;  ///< From 0.
  std::size_t offset = 0;  ///< In the file's text.
  std::size_t size = 0;
  Cut cut = Cut::clean;
};

struct Row {
  std::vector<Cell> cells;  ///< Only those that are filled.
  std::size_t width = 0;    ///< Counting the empty ones.

  [[nodiscard]] std::size_t number() const { return cells.front().row; }
  /// Null if that cell is empty.
  [[nodiscard]] const Cell* at(std::size_t column) const;
};

/// A sheet's cells, whatever file they came from and whatever they mean.
struct Grid {
  std::string name;
  std::vector<Row> rows;             ///< Only those that are filled.
  std::optional<char> decimal_mark;  ///< The one that is usual in such a file.
  std::function<Location(const Cell&)> locate;
  std::string tab;  ///< Its name in a workbook.
  bool is_hidden = false;
};

/// A for 0, and AA for 26.
std::string column_letters(std::size_t column);
/// "row 4, column B (Men)".
std::string cite(const Cell& cell, const Row& headings);
/// As a cell's text must be, since it goes on one line of the log.
std::string on_one_line(std::string_view text);

/// By its first bytes, or else by a name that claims it.
bool is_workbook(const InputFile& file);
/// Each tab, in order. Throws Failure.
std::vector<Grid> read_workbook(const InputFile& file);

/// Unless the file names its separator, that is the one for which `fit` rates the first `top_rows` highest.
/// Throws Failure.
Grid read_csv(const InputFile& file, Diagnostics& warnings, std::size_t top_rows,
              const std::function<int(const Grid&)>& fit);

}  // namespace adjutant::sheets
