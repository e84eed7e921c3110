#include "scoring/report/table.hpp"

#include "parser/text/unicode.hpp"

namespace adjutant {

Cell Cell::change(Cell cell) {
  if (cell.number() != nullptr && cell.number()->rounded(2) > 0) cell.text.insert(0, 1, '+');
  return cell;
}

std::vector<bool> Table::numeric_columns() const {
  std::vector<bool> numeric(columns.size());
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) numeric[i] = numeric[i] || row[i].flush_right;
  }
  return numeric;
}

Table Table::for_readers() const {
  std::vector<std::size_t> kept;
  Table seen{{}, std::vector<Row>(rows.size()), trends};
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (columns[i].heading.empty() || std::ranges::all_of(rows, [&](const Row& row) { return row[i].text.empty(); }))
      continue;
    kept.push_back(i);
    seen.columns.push_back(columns[i]);
  }
  for (std::size_t r = 0; r < rows.size(); ++r) {
    seen.rows[r].reserve(kept.size());
    for (const std::size_t i : kept) seen.rows[r].push_back(rows[r][i]);
  }
  return seen;
}

void Table::name_for_programs() {
  for (Column& column : columns) {
    column.key = unicode::folded(column.heading);
    std::ranges::replace(column.key, ' ', '_');
  }
  const auto is_blank = [](const Cell& cell) { return cell.text.empty(); };
  for (Row& row : rows) std::ranges::replace_if(row, is_blank, Cell());
}

void Sheet::make_room_for(Table& table, const std::string& list) {
  table.name_for_programs();
  for (Column& column : table.columns) {
    column.sheet = column.key;
    if (std::ranges::count(columns, column.sheet) == 0) columns.push_back(column.sheet);
  }
  table.columns.push_back(Column::csv("list"));
  for (Row& row : table.rows) row.emplace_back(list);
}

bool Sheet::takes(const Table& table) const {
  const auto named = [](const Column& column) { return !column.sheet.empty(); };
  const auto lacked = [&](const Column& column) {
    return named(column) && std::ranges::count(columns, column.sheet) == 0;
  };
  return std::ranges::any_of(table.columns, named) && std::ranges::none_of(table.columns, lacked);
}

}  // namespace adjutant
