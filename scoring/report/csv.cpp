#include "scoring/report/render.hpp"

namespace adjutant {
namespace {

/// A spreadsheet runs a cell that starts like a formula. One that splits rows at another mark than ours does not see
/// our quotes as quotes, and so starts a cell after any such mark in the text.
std::string csv_text(std::string_view words) {
  constexpr std::string_view separators = ",;";
  const std::string plain = printable(words);
  std::string text;
  for (std::string_view rest = plain; !rest.empty();) {
    const std::string_view part = rest.substr(0, std::min(rest.find_first_of(separators), rest.size() - 1) + 1);
    const std::size_t first = part.find_first_not_of(" \"");
    if (first != std::string_view::npos && part.find_first_of("=+-@") == first) text += '\'';
    text += part;
    rest.remove_prefix(part.size());
  }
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

void write_csv(Writer& out, const Sheet& sheet) {
  out += byte_order_mark;
  out += joined(mapped(sheet.columns, csv_text), ",");
  std::string row_end;
  for (const auto& [name, text] : sheet.constants) {
    out += ',' + name;
    row_end += ',' + csv_text(text);
  }
  out += "\r\n";
  row_end += "\r\n";
  for (const Datum::Rows& table : sheet.lists) {
    table->each_row([&](const Row& row) { out += csv_row(sheet.columns, *table, row) + row_end; });
  }
}

}  // namespace adjutant
