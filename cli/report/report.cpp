#include "cli/report/report.hpp"

#include <cstdlib>

namespace adjutant::cli {

Cell Cell::change(Cell cell) {
  if (cell.number && cell.number->rounded(2) > 0) cell.text.insert(0, 1, '+');
  return cell;
}

std::vector<bool> Table::numeric_columns() const {
  std::vector<bool> numeric(columns.size());
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) numeric[i] = numeric[i] || row[i].number;
  }
  return numeric;
}

Table Table::compact() && {
  for (std::size_t i = columns.size(); i-- > 0;) {
    if (std::ranges::any_of(rows, [&](const Row& row) { return !row[i].text.empty(); })) continue;
    const auto offset = static_cast<std::ptrdiff_t>(i);
    columns.erase(columns.begin() + offset);
    for (Row& row : rows) row.erase(row.begin() + offset);
  }
  return std::move(*this);
}

void Report::section(Heading heading, Table table) {
  if (table.rows.empty()) return;
  add(std::move(heading));
  add(std::move(table).compact());
}

void Report::section(Heading heading, Bullets bullets) {
  if (bullets.items.empty()) return;
  add(std::move(heading));
  add(std::move(bullets));
}

double approximate(const Fraction& value) { return std::strtod(value.fixed(3).c_str(), nullptr); }

}  // namespace adjutant::cli
