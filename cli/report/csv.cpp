#include "cli/report/render.hpp"

namespace adjutant::cli {
namespace {

std::string field(const Cell& cell) {
  if (cell.number) return cell.number->decimal();
  std::string text = printable(cell.text);
  // A spreadsheet would run it as a formula.
  if (trimmed(text).find_first_of("=+-@") == 0) text.insert(0, 1, '\'');
  return text.find_first_of(",\";") == std::string::npos ? text : in_quotes(text);
}

void append_row(std::string& out, const Row& row) {
  for (const Cell& cell : row) out.append(&cell == row.data() ? "" : ",").append(field(cell));
  out += "\r\n";
}

}  // namespace

std::string to_csv(const Table& table) {
  std::string out = "\xEF\xBB\xBF";  // Without the byte-order mark, Excel reads accents as Windows-1252.
  append_row(out, {table.columns.begin(), table.columns.end()});
  for (const Row& row : table.rows) append_row(out, row);
  return out;
}

}  // namespace adjutant::cli
