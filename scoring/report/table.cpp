#include "scoring/report/table.hpp"

#include "parser/text/unicode.hpp"

namespace adjutant {

Cell Cell::change(Cell cell) {
  // Less than that is shown as 0.00.
  if (cell.number() != nullptr && *cell.number() >= Fraction(1, 200)) cell.text.insert(0, 1, '+');
  return cell;
}

std::vector<bool> Table::numeric_columns() const {
  std::vector<bool> numeric(columns.size());
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) numeric[i] = numeric[i] || row[i].flush_right;
  }
  return numeric;
}

void Table::each_row(const RowVisitor& visit) const {
  for (const Row& row : rows) visit(row);
  if (source) source(visit);
}

Table Table::for_readers() const {
  Table seen{columns, {}, trends};
  each_row([&](const Row& row) { seen.rows.push_back(row); });
  for (std::size_t i = columns.size(); i-- > 0;) {
    const auto has_text = [&](const Row& row) { return !row[i].text.empty(); };
    if (!columns[i].heading.empty() && std::ranges::any_of(seen.rows, has_text)) continue;
    const auto column = static_cast<std::ptrdiff_t>(i);
    seen.columns.erase(seen.columns.begin() + column);
    for (Row& row : seen.rows) row.erase(row.begin() + column);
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
