#pragma once

#include "parser/sheets/headings.hpp"
#include "parser/sheets/number_style.hpp"

namespace adjutant::sheets {

/// The first row of headings must be among this many filled rows.
inline constexpr std::size_t top_rows = 20;
inline std::span<const Row> top_of(const Grid& grid) {
  return std::span(grid.rows).first(std::min(grid.rows.size(), top_rows));
}

/// One table of a grid: its headings, and what became of each row that belongs with them.
struct Sheet {
  struct LeftOut {
    const Row* row = nullptr;
    std::string_view as;  ///< "a total".
  };

  std::shared_ptr<const Grid> grid;
  Headings headings;
  Subject subject{};
  bool subject_is_guess = false;
  std::vector<const Row*> rows;  ///< Those to be read.
  std::vector<LeftOut> rows_left_out;
  NumberStyle numbers;

  /// Without its folders, and fit for a comment.
  [[nodiscard]] std::string name() const;
  [[nodiscard]] bool has(Column column) const { return headings.has(column); }
  /// Null if the cell is empty, or there is no such column.
  [[nodiscard]] const Cell* at(const Row& row, Column column) const;
  /// Empty if there is no such column.
  [[nodiscard]] std::string_view heading(Column column) const;
  /// The filled columns that are not read: "`Phone`", or "G (no heading)".
  [[nodiscard]] std::vector<std::string> columns_left_out() const;
  /// "row 4, column B (Men)".
  [[nodiscard]] std::string cite(const Cell& cell) const;
  /// It points at the cell, and its message starts with the row and column.
  [[nodiscard]] Diagnostic diagnostic(Code code, const Cell& cell, std::string_view message, std::string remedy) const;
  void refuse(Diagnostics& diagnostics, const Cell& cell, std::string_view message, std::string remedy) const;
};

/// How like a table the grid starts; 0 if it has no headings.
int fit_as_table(const Grid& grid);
/// Every filled row is the headings of one of them, or among its rows, or left out of it. Throws Failure.
/// Sheets that are `of_known` things need no column that only a declaration does.
std::vector<Sheet> tables_in(Grid cells, bool of_known, Diagnostics& diagnostics);

struct Sheets {
  std::vector<Sheet> tables;
  std::vector<std::string> tabs_left_out;  ///< "the tab `Notes` of war.xlsx, which is hidden".
};
/// Of CSV files and workbooks.
Sheets read_sheets(const std::vector<InputFile>& files, bool of_known, Diagnostics& diagnostics);

/// These two report what could be read, but may not say what it seems to.
bool cells_are_in_place(const Sheet& sheet, Diagnostics& diagnostics);
void check_figures(const Sheet& sheet, Diagnostics& diagnostics);

}  // namespace adjutant::sheets
