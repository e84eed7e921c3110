#include "parser/sheets/sheet.hpp"

#include <fmt/format.h>

#include <set>

#include "parser/sheets/cell_values.hpp"
#include "parser/text/files.hpp"
#include "parser/text/words.hpp"

namespace adjutant::sheets {

std::string Sheet::name() const { return on_one_line(base_name(grid->name)); }

const Cell* Sheet::at(const Row& row, Column column) const {
  const auto found = headings.columns.find(column);
  if (found == headings.columns.end()) return nullptr;
  const Cell* cell = row.at(found->second);
  // Where a cell that is merged over a battle's rows starts, so does the battle.
  const bool marks_battle = column == Column::battle || column == Column::turn || column == Column::result ||
                            (column == Column::place && subject == Subject::battles);
  if (cell != nullptr && cell->cut == Cut::merged && marks_battle) return nullptr;
  // A list may have `Men` for some rows and `Crew` for others.
  for (auto [rival, end] = headings.rivals.equal_range(column); rival != end; ++rival) {
    if (cell != nullptr && !means_empty(cell->text)) break;
    if (const Cell* other = row.at(rival->second)) cell = other;
  }
  return cell;
}

std::string_view Sheet::heading(Column column) const {
  return has(column) ? std::string_view(headings.row->at(headings.columns.at(column))->text) : std::string_view();
}

std::vector<std::string> Sheet::columns_left_out() const {
  std::set<std::size_t> unread;
  for (const Cell& cell : headings.row->cells) unread.insert(cell.column);
  for (const Row* row : rows) {
    for (const Cell& cell : row->cells) unread.insert(cell.column);
  }
  for (const auto& [meaning, column] : headings.columns) unread.erase(column);
  for (const auto& [meaning, column] : headings.rivals) unread.erase(column);
  return mapped(unread, [&](std::size_t column) {
    const Cell* heading = headings.row->at(column);
    return heading != nullptr ? quote(heading->text) : column_letters(column) + " (no heading)";
  });
}

std::string Sheet::cite(const Cell& cell) const { return sheets::cite(cell, *headings.row); }

Diagnostic Sheet::diagnostic(Code code, const Cell& cell, std::string_view message, std::string remedy) const {
  return {code, grid->locate(cell), fmt::format("{}: {}", cite(cell), message), std::move(remedy)};
}

void Sheet::refuse(Diagnostics& diagnostics, const Cell& cell, std::string_view message, std::string remedy) const {
  if (diagnostics.saturated()) return diagnostics.count_unlisted(Severity::error);
  diagnostics.add(diagnostic(code::bad_cell, cell, message, std::move(remedy)));
}

}  // namespace adjutant::sheets
