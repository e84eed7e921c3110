// Slips that leave every cell readable: a stray comma or quote mark, or a figure under the wrong heading.

#include <fmt/format.h>

#include "parser/sheets/cell_values.hpp"
#include "parser/sheets/sheet.hpp"
#include "parser/text/words.hpp"

namespace adjutant::sheets {
namespace {

bool runs_on(const Cell& cell) { return cell.cut == Cut::runs_on; }

class SlipCheck {
 public:
  SlipCheck(const Sheet& sheet, Diagnostics& diagnostics);
  [[nodiscard]] bool run() const;

 private:
  /// Each is false if it refused something.
  [[nodiscard]] bool check_quotes(const Row& row, bool is_read) const;
  [[nodiscard]] bool check_stored_values(const Row& row) const;
  [[nodiscard]] bool check_thousands(const Row& row) const;
  [[nodiscard]] bool check_width(const Row& row) const;
  [[nodiscard]] bool check_strayed_figure(const Row& row) const;

  [[nodiscard]] bool refuse(const Cell& cell, std::string_view message, std::string remedy) const {
    sheet_.refuse(diagnostics_, cell, message, std::move(remedy));
    return false;
  }
  [[nodiscard]] bool has_figures(std::size_t column) const {
    return is_figure(headings_.meaning_of(column).value_or(Column::name));
  }
  /// A number alone is out of place in it.
  [[nodiscard]] bool has_words(std::size_t column) const {
    const Cell* heading = headings_.row->at(column);
    const auto meaning = headings_.meaning_of(column);
    return meaning == Column::co || meaning == Column::deputy || meaning == Column::admiral ||
           (heading != nullptr && heads_notes(heading->text));
  }

  const Sheet& sheet_;
  const Headings& headings_;
  Diagnostics& diagnostics_;
  std::size_t width_;       ///< That of a row in which nothing has slipped.
  bool is_ragged_ = false;  ///< Some rows stop short, so one that has slipped need not stick out.
};

SlipCheck::SlipCheck(const Sheet& sheet, Diagnostics& diagnostics)
    : sheet_(sheet), headings_(sheet.headings), diagnostics_(diagnostics), width_(headings_.row->width) {
  const std::vector<const Row*>& rows = sheet.rows;
  is_ragged_ = std::ranges::any_of(rows, [&](const Row* row) { return row->width < width_; });
  // Some programs end each row but the headings with a separator.
  const bool all_alike =
      std::ranges::all_of(rows, [&](const Row* row) { return row->width == rows[0]->width; }) &&
      std::ranges::any_of(rows, [&](const Row* row) {
        return std::ranges::none_of(row->cells, runs_on) && (rows.size() > 1 || row->cells.size() == width_);
      });
  if (all_alike) width_ = std::max(width_, rows[0]->width);
}

bool SlipCheck::check_quotes(const Row& row, bool is_read) const {
  const auto is_narrower = [&](const Row* other) { return other->width < row.width; };
  const bool sticks_out = &row == headings_.row ? std::ranges::all_of(sheet_.rows, is_narrower) : row.width > width_;
  for (const Cell& cell : row.cells) {
    if (cell.cut == Cut::unclosed)
      return refuse(cell, "this cell opens a quotation that does not end with it",
                    "add the closing quote mark, or save the sheet again as CSV");
    if (cell.cut == Cut::holds_rows || (cell.cut == Cut::holds_lines && sticks_out))
      return refuse(cell,
                    fmt::format("this is one cell of several lines, or its quote marks are strays and hide a row: {}",
                                quote(cell.text)),
                    "remove the quote marks, or put the cell on one line");
    const bool may_be_two_numbers =
        cell.cut == Cut::holds_digits && holds_numbers(headings_.meaning_of(cell.column + 1).value_or(Column::name));
    if ((cell.cut == Cut::holds_cells || may_be_two_numbers) && is_read && row.width < width_)
      return refuse(cell, "this is one cell in a short row, or its quote marks are strays and join several",
                    "remove the quote marks, or give the row as many cells as the headings");
  }
  return true;
}

bool SlipCheck::check_stored_values(const Row& row) const {
  for (const Cell& cell : row.cells) {
    if (cell.cut == Cut::uncalculated && headings_.meaning_of(cell.column))
      return refuse(cell, "this formula has not been worked out, so the file has no value for it",
                    "open the workbook in your spreadsheet, recalculate it and save it");
    if (cell.cut == Cut::merged && has_figures(cell.column) && !means_empty(cell.text))
      return refuse(cell,
                    fmt::format("{} is merged over several rows, and may be for each or for all", quote(cell.text)),
                    "unmerge it, and give each row its own figure");
  }
  return true;
}

bool SlipCheck::check_thousands(const Row& row) const {
  for (const Cell& cell : row.cells) {
    if (!runs_on(cell) || !has_figures(cell.column)) continue;
    const Cell& next = *row.at(cell.column + 1);
    const bool may_have_slipped =
        is_ragged_ || row.width > width_ || !holds_numbers(headings_.meaning_of(next.column).value_or(Column::turn));
    // Few figures reach 100,000, and before a second figure any of two digits is ordinary.
    const bool is_likely = cell.text.size() <= (has_figures(next.column) ? 1U : 2U) &&
                           headings_.meaning_of(cell.column) != Column::guns &&
                           headings_.meaning_of(cell.column) != Column::level;
    const bool has_no_place = has_words(next.column) || next.column >= headings_.row->width;
    if (next.text.starts_with('0') || has_no_place || (is_likely && may_have_slipped))
      return refuse(cell, fmt::format("this may be {0},{1}, or {0} with {1} in the next cell", cell.text, next.text),
                    fmt::format("write {0}{1} without a comma; if they are two cells, put \"{0}\" in quotes", cell.text,
                                next.text));
  }
  return true;
}

bool SlipCheck::check_width(const Row& row) const {
  if (row.width > width_ || row.cells.back().column >= headings_.row->width) {
    const auto cut = std::ranges::find_if(row.cells, runs_on);
    return refuse(cut != row.cells.end() && has_figures(cut->column) ? *cut : row.cells.back(),
                  "this row has more cells than the row of headings, so they may have slipped along",
                  "put a cell that has a comma or semicolon in quotes, as in \"3,000\"; remove a stray one; or give "
                  "each column a heading");
  }
  const std::vector<Cell>& headings = headings_.row->cells;
  if (row.width >= headings_.row->width || headings.back().column < headings.size()) return true;
  std::size_t gap = 0;
  while (headings[gap].column == gap) ++gap;
  const auto beyond = std::ranges::lower_bound(row.cells, gap, {}, &Cell::column);
  return beyond == row.cells.end() ||
         refuse(*beyond,
                fmt::format("this row is shorter than the headings, which may have slipped along at their empty "
                            "column {}",
                            column_letters(gap)),
                "remove the stray separator, or give the row as many cells as the headings");
}

bool SlipCheck::check_strayed_figure(const Row& row) const {
  std::optional<Column> empty;
  bool has_figure = false;
  for (const auto& [meaning, column] : headings_.columns) {
    if (!is_figure(meaning)) continue;
    const Cell* cell = sheet_.at(row, meaning);
    has_figure = has_figure || cell != nullptr;
    if (cell == nullptr && !empty) empty = meaning;
  }
  if (!empty) return true;
  for (const Cell& cell : row.cells) {
    const bool is_name = sheet_.subject == Subject::units && !has_figure && &cell == sheet_.at(row, Column::name);
    if (is_a_number(cell.text) && (is_name || has_words(cell.column)))
      return refuse(
          cell, fmt::format("{} may belong under {}, which is empty", quote(cell.text), quote(sheet_.heading(*empty))),
          "move it there, or fill that cell, with a dash if there is no figure");
  }
  return true;
}

bool SlipCheck::run() const {
  bool is_sound = check_quotes(*headings_.row, false);
  for (const Sheet::LeftOut& each : sheet_.rows_left_out) is_sound = check_quotes(*each.row, false) && is_sound;
  for (const Row* row : sheet_.rows) {
    is_sound = check_quotes(*row, true) && check_stored_values(*row) && check_thousands(*row) && check_width(*row) &&
               check_strayed_figure(*row) && is_sound;
  }
  return is_sound;
}

}  // namespace

bool cells_are_in_place(const Sheet& sheet, Diagnostics& diagnostics) { return SlipCheck(sheet, diagnostics).run(); }

}  // namespace adjutant::sheets
