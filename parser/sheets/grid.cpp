#include "parser/sheets/grid.hpp"

#include <fmt/format.h>

#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant::sheets {

const Cell* Row::at(std::size_t column) const {
  const auto found = std::ranges::lower_bound(cells, column, {}, &Cell::column);
  return found != cells.end() && found->column == column ? &*found : nullptr;
}

std::string column_letters(std::size_t column) {
  return (column < 26 ? "" : column_letters(column / 26 - 1)) + static_cast<char>('A' + column % 26);
}

std::string cite(const Cell& cell, const Row& headings) {
  const Cell* heading = cell.row > headings.number() ? headings.at(cell.column) : nullptr;
  return fmt::format("row {}, column {}{}", cell.row, column_letters(cell.column),
                     heading != nullptr ? fmt::format(" ({})", heading->text) : "");
}

std::string on_one_line(std::string_view text) {
  std::string line;
  while (!text.empty()) {
    const char32_t point = unicode::pop(text);
    if (point == 0x1A || point == 0xFEFF || point == 0x200B) continue;
    const bool blank =
        point == ' ' || point == 0x2028 || point == 0x2029 || unicode::is_space(point) || unicode::is_control(point);
    if (!blank || !line.ends_with(' ')) unicode::append(line, blank ? U' ' : point);
  }
  return std::string(trimmed(line));
}

}  // namespace adjutant::sheets
