#include "scoring/report/render.hpp"

namespace adjutant {
namespace {

std::string csv_text(std::string_view words) {
  std::string text = printable(words);
  // A spreadsheet would run it as a formula.
  if (trimmed(text).find_first_of("=+-@") == 0) text.insert(0, 1, '\'');
  return text.find_first_of(",\";") == std::string::npos ? text : in_quotes(text);
}

std::string csv_row(const std::vector<std::string>& names, const Table& table, const Row& row) {
  std::vector<std::string> fields(names.size());
  const auto put = [&](const std::string& name, std::string field) {
    const auto column = std::ranges::find(names, name);
    if (column != names.end()) fields[static_cast<std::size_t>(column - names.begin())] = std::move(field);
  };
  for (std::size_t i = 0; i < row.size(); ++i) {
    const std::string& name = table.columns[i].sheet;
    if (name.empty()) continue;
    std::visit(Overloaded{[&](const Fraction& number) { put(name, number.decimal()); },
                          [&](const std::string& words) { put(name, csv_text(words)); },
                          [&](const Origin& origin) {
                            put("file", csv_text(origin.file_name()));
                            if (origin.line > 0) put(name, std::to_string(origin.line));
                          },
                          [&](const auto& /*other*/) { put(name, csv_text(row[i].text)); }},
               row[i].datum.value);
  }
  return joined(fields, ",");
}

}  // namespace

std::string to_csv(const Sheet& sheet) {
  // Without the byte-order mark, Excel reads accents as Windows-1252.
  std::string out = "\xEF\xBB\xBF" + joined(sheet.columns, ",");
  std::string row_end;
  for (const auto& [name, text] : sheet.constants) {
    out += ',' + name;
    row_end += ',' + csv_text(text);
  }
  out += "\r\n";
  row_end += "\r\n";
  for (const Datum::Rows& table : sheet.lists) {
    for (const Row& row : table->rows) out += csv_row(sheet.columns, *table, row) + row_end;
  }
  return out;
}

}  // namespace adjutant
