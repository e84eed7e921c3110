#include <fmt/format.h>

#include <map>

#include "scoring/report/render.hpp"

namespace adjutant {
namespace {

constexpr std::string_view style =
#include "report.css.inc"
    ;

/// The number of each folded part that can be linked to. Users' words never become an address.
using Anchors = std::map<std::string, std::size_t>;

/// In a page that can act on it, a line of the log or a name is a button.
std::string text_of(const Cell& cell, bool is_live, const Anchors& anchors) {
  std::string text = escape_html(cell.text);
  if (!is_live && anchors.contains(cell.link))
    return fmt::format(R"(<a href="#part-{}">{}</a>)", anchors.at(cell.link), text);
  const auto* origin = std::get_if<Origin>(&cell.datum.value);
  if (is_live && origin != nullptr && origin->file && origin->line > 0)
    return fmt::format(R"(<button data-file="{}" data-line="{}">{}</button>)", escape_html(origin->file->identity),
                       origin->line, text);
  const auto task = [](const auto& each) {
    return fmt::format(R"(<button data-task="{}">{}</button>)", escape_html(each.second), escape_html(each.first));
  };
  if (is_live && !cell.tasks.empty()) return joined(mapped(cell.tasks, task), ", ");
  if (is_live && !cell.subject.empty())
    return fmt::format(R"(<button data-name="{}">{}</button>)", escape_html(cell.subject), text);
  return text;
}

std::string table_of(const Table& table, bool is_live, const Anchors& anchors) {
  // Only long text wraps, so that on a phone a column out of sight does not make the rows uneven.
  constexpr std::size_t long_text = 30;
  const std::vector<bool> numeric = table.numeric_columns();
  std::vector<std::string_view> classes;
  std::string out = fmt::format("<div class=\"table\"{}><table><thead><tr>", is_live ? " tabindex=\"0\"" : "");
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    const bool is_long = std::ranges::any_of(
        table.rows, [&](const Row& row) { return row[i].text.size() + row[i].quotation.size() > long_text; });
    classes.emplace_back(numeric[i] ? " class=\"n\"" : is_long ? " class=\"long\"" : "");
    out += fmt::format("<th{}>{}</th>", classes[i], escape_html(table.columns[i].heading));
  }
  out += table.trends.empty() ? "</tr></thead><tbody>\n" : "<th>History</th></tr></thead><tbody>\n";
  // A browser lays out a table in one go, and takes no key until it has.
  constexpr std::size_t most_live_rows = 1500;
  const std::size_t shown = is_live ? std::min(table.rows.size(), most_live_rows) : table.rows.size();
  for (std::size_t r = 0; r < shown; ++r) {
    out += "<tr>";
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
      const Cell& cell = table.rows[r][i];
      out += fmt::format("<td{}>", classes[i]);
      if (!cell.quotation.empty()) out += fmt::format("<code>{}</code>", escape_html(cell.quotation));
      out.append(text_of(cell, is_live, anchors)).append("</td>");
    }
    if (!table.trends.empty()) out += fmt::format("<td>{}</td>", to_svg(table.trends[r]));
    out += "</tr>\n";
  }
  out += "</tbody></table></div>\n";
  if (shown == table.rows.size()) return out;
  return out + fmt::format("<p class=\"doubt\">{} left out here. A download has them all.</p>\n",
                           counted(table.rows.size() - shown, "more row is", "more rows are"));
}

std::string list_of(const std::vector<std::string>& items) {
  std::string out;
  for (const std::string& item : items) out += fmt::format("<li>{}</li>\n", escape_html(item));
  return items.empty() ? out : fmt::format("<ul>\n{}</ul>\n", out);
}

std::string figure(std::string_view title, std::string_view svg, const std::vector<std::string>& notes) {
  return fmt::format("<figure><figcaption>{}</figcaption>\n{}\n{}</figure>\n", escape_html(title), svg, list_of(notes));
}

std::string figure_of(const LineChart& chart) {
  const auto note = [](const auto& marker) { return fmt::format("▼ Turn {}: {}", marker.turn, marker.label); };
  return figure(chart.title, to_svg(chart), mapped(chart.markers, note));
}

void write_body(Writer& out, const Report& report, bool is_live) {
  out += fmt::format("<h1>{}</h1>\n", escape_html(report.title));
  if (!report.caution.empty()) out += fmt::format("<p class=\"caution\">{}</p>\n", escape_html(report.caution));
  if (!report.verdict.empty()) {
    out += "<div class=\"verdict\">\n";
    for (const std::string& line : report.verdict) out += fmt::format("<p>{}</p>\n", escape_html(line));
    out += "</div>\n";
  }
  for (const std::string& doubt : report.doubts)
    out += fmt::format("<p class=\"doubt\"><b>Warning:</b> {}</p>\n", escape_html(doubt));
  std::size_t diagrams = 0;
  Anchors anchors;
  for (const Block& block : report.blocks) {
    const auto* folded = std::get_if<Folded>(&block);
    if (folded != nullptr && !folded->anchor.empty()) anchors.emplace(folded->anchor, anchors.size() + 1);
  }
  const Overloaded render{
      [](const Heading& heading) {
        return fmt::format("<h{0}>{1}</h{0}>\n", heading.minor ? 3 : 2, escape_html(heading.text));
      },
      [](const Paragraph& words) { return fmt::format("<p>{}</p>\n", escape_html(words.text)); },
      [](const Bullets& bullets) { return list_of(bullets.items); },
      [](const Verbatim& verbatim) {
        std::string lines;
        for (const std::string& line : verbatim.lines) lines += escape_html(line) + '\n';
        return fmt::format("<pre>{}</pre>\n", lines);
      },
      [&](const Table& table) { return table_of(table, is_live, anchors); },
      [&](const Folded& folded) {
        if (is_live) return std::string();  // Its names lead to the same.
        std::string tables;
        for (const Table& table : folded.tables) tables += table_of(table, false, anchors);
        // A browser unfolds what a link leads into.
        if (!folded.anchor.empty())
          tables = fmt::format("<div id=\"part-{}\">{}</div>", anchors.at(folded.anchor), tables);
        return fmt::format("<details><summary>{}</summary>\n{}</details>\n", escape_html(folded.summary), tables);
      },
      [](const LineChart& chart) { return figure_of(chart); },
      [](const Picture& picture) {
        return fmt::format("<figure class=\"wide\"><figcaption>{}</figcaption>\n{}\n</figure>\n",
                           escape_html(picture.title), picture.svg);
      },
      [&](const HexDiagram& diagram) { return figure(diagram.title, to_svg(diagram, diagrams++), diagram.notes); },
  };
  visit_blocks(report, [&](const auto& block) { out += render(block); });
}

}  // namespace

std::string escape_html(std::string_view text) {
  std::string out;
  for (const char c : printable(text)) {
    switch (c) {
      case '&': out += "&amp;"; break;
      case '<': out += "&lt;"; break;
      case '>': out += "&gt;"; break;
      case '"': out += "&quot;"; break;
      default: out += c;
    }
  }
  return out;
}

void write_html(Writer& out, const Report& report) {
  out += fmt::format("{}<title>{}</title>\n<style>{}</style>\n</head>\n<body>\n", html_opening,
                     escape_html(report.title), style);
  write_body(out, report, false);
  out.sign_off("<!-- ", " -->\n", "</body>\n</html>\n");
}

std::string to_live_html(const Report& report) {
  std::string body;
  const Sink keep = [&](std::string_view piece) { body += piece; };
  Writer out(keep, false);
  write_body(out, report, true);
  out.flush();
  return body;
}

}  // namespace adjutant
