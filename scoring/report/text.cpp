#include <fmt/format.h>

#include <numeric>

#include "parser/text/unicode.hpp"
#include "scoring/report/render.hpp"

namespace adjutant {
namespace {

constexpr std::size_t page_width = 100;
constexpr std::string_view gutter = "  ";

/// The longest start of the text that fits, ending at a space if there is one.
std::string_view fitting(std::string_view text, std::size_t width) {
  std::size_t used = 0;
  std::size_t last_space = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t at = text.size() - rest.size();
    if (rest.front() == ' ') last_space = at;
    used += unicode::width(unicode::pop(rest));
    if (used > width && at > 0) return text.substr(0, last_space > 0 ? last_space : at);
  }
  return text;
}

std::vector<std::string> wrap(std::string_view text, std::size_t width) {
  std::vector<std::string> lines;
  do {
    lines.emplace_back(fitting(text, width));
    text = trimmed(text.substr(lines.back().size()));
  } while (!text.empty());
  return lines;
}

std::string paragraph(std::string_view text, std::string_view first, std::string_view others) {
  std::string out;
  for (const std::string& line : wrap(printable(text), page_width - others.size()))
    out.append(out.empty() ? first : others).append(line) += '\n';
  return out;
}

struct Extent {
  std::size_t whole = 0;
  std::size_t longest_word = 0;

  void cover(std::string_view text) {
    whole = std::max(whole, unicode::width(text));
    for (std::size_t end = 0; !text.empty(); text.remove_prefix(std::min(end + 1, text.size()))) {
      end = std::min(text.find(' '), text.size());
      longest_word = std::max(longest_word, unicode::width(text.substr(0, end)));
    }
  }
};

/// Narrows the widest columns first: at spaces while that is enough, and only then within words.
std::vector<std::size_t> column_widths(const Table& table, const std::vector<bool>& numeric) {
  std::vector<Extent> extents(table.columns.size());
  std::vector<std::size_t> widths;
  for (std::size_t i = 0; i < extents.size(); ++i) {
    extents[i].cover(printable(table.columns[i].heading));
    for (const Row& row : table.rows) {
      extents[i].cover(printable(row[i].text));
      if (!row[i].quotation.empty()) extents[i].cover("> " + printable(row[i].quotation));
    }
    widths.push_back(std::min(extents[i].whole, page_width));
  }
  constexpr std::size_t narrowest = 6;
  std::size_t total = std::accumulate(widths.begin(), widths.end(), gutter.size() * widths.size());
  for (const bool within_words : {false, true}) {
    for (; total > page_width; --total) {
      std::size_t* widest = nullptr;
      for (std::size_t i = 0; i < widths.size(); ++i) {
        const std::size_t least = within_words && !numeric[i] ? narrowest : extents[i].longest_word;
        if (widths[i] > least && (widest == nullptr || widths[i] > *widest)) widest = &widths[i];
      }
      if (widest == nullptr) break;
      --*widest;
    }
  }
  return widths;
}

std::vector<std::string> lines_of(const Cell& cell, std::size_t width) {
  std::vector<std::string> lines = wrap(printable(cell.text), width);
  if (cell.quotation.empty()) return lines;
  std::vector<std::string> quoted = wrap(printable(cell.quotation), width - 2);
  for (std::string& line : quoted) line.insert(0, "> ");
  lines.insert(lines.begin(), quoted.begin(), quoted.end());
  return lines;
}

void append_row(std::string& out, const Row& row, const std::vector<std::size_t>& widths,
                const std::vector<bool>& numeric) {
  std::vector<std::vector<std::string>> cells;
  std::size_t height = 0;
  for (std::size_t i = 0; i < row.size(); ++i) {
    cells.push_back(lines_of(row[i], widths[i]));
    height = std::max(height, cells.back().size());
  }
  for (std::size_t line = 0; line < height; ++line) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string_view text = line < cells[i].size() ? cells[i][line] : std::string_view();
      const std::size_t padding = widths[i] - std::min(unicode::width(text), widths[i]);
      out.append(gutter).append(numeric[i] ? padding : 0, ' ').append(text).append(numeric[i] ? 0 : padding, ' ');
    }
    out.erase(out.find_last_not_of(' ') + 1) += '\n';
  }
}

}  // namespace

std::string styled(std::string_view text, std::string_view style, bool coloured) {
  return coloured ? fmt::format("\x1B[{}m{}\x1B[0m", style, text) : std::string(text);
}

std::string to_text(const Table& table) {
  const std::vector<bool> numeric = table.numeric_columns();
  const std::vector<std::size_t> widths = column_widths(table, numeric);
  std::string out;
  Row headings;
  for (const Column& column : table.columns) headings.emplace_back(column.heading);
  append_row(out, headings, widths, numeric);
  for (const std::size_t width : widths) out.append(gutter).append(width, '-');
  out += '\n';
  for (const Row& row : table.rows) append_row(out, row, widths, numeric);
  return out;
}

void write_text(Writer& out, const Report& report, bool coloured) {
  if (report.is_brief) {
    out += styled(printable(report.title), "1", coloured) + '\n';
    for (const std::string& line : report.verdict) out += fmt::format("  {}\n", printable(line));
    return;
  }
  const auto emphasised = [&](std::string lines, std::string_view style) {
    lines.pop_back();
    return styled(lines, style, coloured) + '\n';
  };
  out += emphasised(paragraph(report.title, "", ""), "1");
  if (!report.caution.empty()) out += emphasised(paragraph(report.caution, gutter, "    "), "1;33");
  for (const std::string& line : report.verdict) out += emphasised(paragraph(line, gutter, "    "), "1");
  for (const std::string& doubt : report.doubts) out += emphasised(paragraph(doubt, "  ! ", "    "), "33");
  bool under_heading = false;
  const auto put = [&](const std::string& text, bool heading = false) {
    if (heading || !under_heading) out += "\n";
    out += text;
    under_heading = heading;
  };
  visit_blocks(report, Overloaded{
                           [&](const Heading& heading) {
                             put(emphasised(paragraph(heading.text, "", ""), heading.minor ? "1" : "1;4"), true);
                           },
                           [&](const Paragraph& words) { put(paragraph(words.text, gutter, gutter)); },
                           [&](const Bullets& bullets) {
                             std::string list;
                             for (const std::string& item : bullets.items) list += paragraph(item, "  - ", "    ");
                             put(list);
                           },
                           [&](const Verbatim& verbatim) {
                             std::string lines;
                             for (const std::string& line : verbatim.lines) lines += "    " + printable(line) + '\n';
                             put(lines);
                           },
                           [&](const Table& table) { put(to_text(table)); },
                           [](const auto& /*only_in_html*/) {},
                       });
  out.sign_off("\n", "\n");
}

}  // namespace adjutant
