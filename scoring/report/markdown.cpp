#include <fmt/format.h>

#include "scoring/report/render.hpp"

namespace adjutant {
namespace {

std::string escape_markdown(std::string_view text) {
  std::string out;
  for (const char c : printable(text)) {
    if (c == '<' || c == '>' || c == '&') {
      // Not every dialect honours a backslash before these.
      out += escape_html({&c, 1});
      continue;
    }
    if (std::string_view("\\`*_[]|#~$").find(c) != std::string_view::npos) out += '\\';
    out += c;
  }
  return out;
}

/// At the start of a line, `-`, `+` and `1.` would begin a list.
std::string escape_line(std::string_view text) {
  std::string out = escape_markdown(trimmed(text));
  const std::size_t mark = out.find_first_not_of("0123456789");
  if (mark == std::string::npos) return out;
  const bool starts_list = mark == 0 ? out[0] == '-' || out[0] == '+' : out[mark] == '.' || out[mark] == ')';
  return starts_list ? out.insert(mark, 1, '\\') : out;
}

std::string markdown_table(const Table& table) {
  std::string out = "|";
  for (const Column& column : table.columns) out += fmt::format(" {} |", escape_markdown(column.heading));
  out += "\n|";
  for (const bool numeric : table.numeric_columns()) out += numeric ? " ---: |" : " --- |";
  for (const Row& row : table.rows) {
    out += "\n|";
    for (const Cell& cell : row)
      out +=
          fmt::format(" {}{} |", cell.quotation.empty() ? "" : fmt::format("*{}* — ", escape_markdown(cell.quotation)),
                      escape_markdown(cell.text));
  }
  return out + '\n';
}

}  // namespace

void write_markdown(Writer& out, const Report& report) {
  out += fmt::format("# {}\n", escape_markdown(report.title));
  if (!report.caution.empty()) out += fmt::format("\n> **{}**\n", escape_markdown(report.caution));
  for (const std::string& line : report.verdict) out += fmt::format("\n**{}**\n", escape_markdown(trimmed(line)));
  for (const std::string& doubt : report.doubts) out += fmt::format("\n> **Warning:** {}\n", escape_markdown(doubt));
  visit_blocks(report, Overloaded{
                           [&](const Heading& heading) {
                             out +=
                                 fmt::format("\n{} {}\n", heading.minor ? "###" : "##", escape_markdown(heading.text));
                           },
                           [&](const Paragraph& words) { out += fmt::format("\n{}\n", escape_line(words.text)); },
                           [&](const Bullets& bullets) {
                             out += "\n";
                             for (const std::string& item : bullets.items)
                               out += fmt::format("- {}\n", escape_line(item));
                           },
                           [&](const Verbatim& verbatim) {
                             out += "\n";
                             for (const std::string& line : verbatim.lines)
                               out += fmt::format("    {}\n", printable(line));
                           },
                           [&](const Table& table) { out += '\n' + markdown_table(table); },
                           [](const auto& /*only_in_html*/) {},
                       });
  out.sign_off("\n[//]: # (", ")\n");  // A link that nothing refers to is not shown.
}

}  // namespace adjutant
