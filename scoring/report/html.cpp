#include <fmt/format.h>

#include "scoring/report/render.hpp"

namespace adjutant {
namespace {

constexpr std::string_view style = R"css(
:root{color-scheme:light dark;--ink:#1d2129;--soft:#565d6b;--paper:#fff;--tint:#f3f1ea;--rule:#d3d0c6;--accent:#1f4e8c;--alarm:#9c2f1d}
@media screen and (prefers-color-scheme:dark){:root{--ink:#e6e4de;--soft:#a9adb6;--paper:#17191d;--tint:#23262c;--rule:#40444d;--accent:#8fb8f0;--alarm:#f0a08f}}
*{box-sizing:border-box}
body{margin:0 auto;padding:1.2rem 1rem 3rem;max-width:62rem;font:16px/1.45 system-ui,sans-serif;color:var(--ink);background:var(--paper);overflow-wrap:break-word}
h1,h2,h3{font-family:Georgia,serif;line-height:1.2;break-after:avoid}
h1{font-size:1.7rem;margin:.4rem 0 .9rem}
h2{font-size:1.3rem;margin:2rem 0 .6rem;padding-bottom:.25rem;border-bottom:1px solid var(--rule)}
h3{font-size:1.08rem;margin:1.4rem 0 .4rem}
.verdict,.caution{margin:.6rem 0;padding:.6rem 1rem;background:var(--tint);border-left:5px solid var(--accent)}
.verdict p{margin:.25rem 0;font-size:1.05rem;font-weight:600}
.caution{border-left:5px double var(--alarm);color:var(--alarm);font-weight:600}
.doubt{margin:.3rem 0;padding:.4rem 1rem;background:var(--tint);border-left:5px dotted var(--alarm)}
.doubt b{color:var(--alarm)}
.table{overflow-x:auto;margin:.6rem 0}
table{border-collapse:collapse;font-size:.92rem;font-variant-numeric:tabular-nums}
th,td{padding:.25rem .6rem;text-align:left;vertical-align:top}
th{color:var(--soft);font-weight:600;border-bottom:2px solid var(--rule);vertical-align:bottom}
tbody tr:nth-child(even){background:var(--tint)}
tr,figure{break-inside:avoid}
.n{text-align:right;white-space:nowrap}
td{white-space:nowrap}
.long{min-width:12rem;white-space:normal}
pre{white-space:pre-wrap;background:var(--tint);padding:.6rem 1rem;font-size:.85rem}
td code{display:block;color:var(--soft);font-size:.9em}
details{border-bottom:1px solid var(--rule);padding:.3rem 0}
summary{cursor:pointer}
figure{display:inline-block;vertical-align:top;width:100%;max-width:29rem;margin:.8rem .8rem .4rem 0}
figcaption{font-weight:600;margin-bottom:.2rem}
figure ul{margin:.2rem 0;padding:0;list-style:none;font-size:.88rem;color:var(--soft)}
figure svg{display:block;width:100%;height:auto}
svg text{fill:var(--ink);font-size:13px}
svg .soft{fill:var(--soft);font-size:12px}
svg .halo{paint-order:stroke;stroke:var(--paper);stroke-width:3px;stroke-linejoin:round}
.axis{stroke:var(--soft);fill:none}
.grid{stroke:var(--rule);fill:none}
.band{fill:var(--tint)}
.line{stroke:var(--accent);stroke-width:2.5;fill:none;stroke-linejoin:round}
.dot{fill:var(--accent)}
.guide{stroke:var(--alarm);stroke-width:1.5;stroke-dasharray:7 4;fill:none}
.marker{stroke:var(--soft);stroke-dasharray:2 3}
.hex{fill:none;stroke:var(--rule)}
.group{fill:var(--tint);stroke:var(--ink);stroke-width:2}
.hatch{stroke:var(--alarm);stroke-width:1.2}
.trend{display:block}
.trend .line{stroke-width:1.5}
@media (max-width:30rem){body{padding:.6rem .6rem 2rem}h1{font-size:1.35rem}figure{margin-right:0}table{font-size:.84rem}th,td{padding:.2rem .35rem}}
@media print{body{max-width:none;padding:0;font-size:10pt}.table{overflow:visible}td{white-space:normal}.long{min-width:0}figure{max-width:47%}details:not([open]){display:none}}
)css";

std::string table_of(const Table& table) {
  // Only long text wraps, so that on a phone a column out of sight does not make the rows uneven.
  constexpr std::size_t long_text = 30;
  const std::vector<bool> numeric = table.numeric_columns();
  std::vector<std::string_view> classes;
  std::string out = "<div class=\"table\"><table><thead><tr>";
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    const bool is_long = std::ranges::any_of(
        table.rows, [&](const Row& row) { return row[i].text.size() + row[i].quotation.size() > long_text; });
    classes.emplace_back(numeric[i] ? " class=\"n\"" : is_long ? " class=\"long\"" : "");
    out += fmt::format("<th{}>{}</th>", classes[i], escape_html(table.columns[i].heading));
  }
  out += table.trends.empty() ? "</tr></thead><tbody>\n" : "<th>History</th></tr></thead><tbody>\n";
  for (std::size_t r = 0; r < table.rows.size(); ++r) {
    out += "<tr>";
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
      const Cell& cell = table.rows[r][i];
      out += fmt::format("<td{}>", classes[i]);
      if (!cell.quotation.empty()) out += fmt::format("<code>{}</code>", escape_html(cell.quotation));
      out.append(escape_html(cell.text)).append("</td>");
    }
    if (!table.trends.empty()) out += fmt::format("<td>{}</td>", to_svg(table.trends[r]));
    out += "</tr>\n";
  }
  return out + "</tbody></table></div>\n";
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
  std::vector<std::string> notes;
  notes.reserve(chart.markers.size());
  for (const LineChart::Marker& marker : chart.markers)
    notes.push_back(fmt::format("▼ Turn {}: {}", marker.turn, marker.label));
  return figure(chart.title, to_svg(chart), notes);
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

std::string to_html(const Report& report) {
  std::string out = fmt::format(
      "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
      "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
      "<title>{0}</title>\n<style>{1}</style>\n</head>\n<body>\n<h1>{0}</h1>\n",
      escape_html(report.title), style);
  if (!report.caution.empty()) out += fmt::format("<p class=\"caution\">{}</p>\n", escape_html(report.caution));
  if (!report.verdict.empty()) {
    out += "<div class=\"verdict\">\n";
    for (const std::string& line : report.verdict) out += fmt::format("<p>{}</p>\n", escape_html(line));
    out += "</div>\n";
  }
  for (const std::string& doubt : report.doubts)
    out += fmt::format("<p class=\"doubt\"><b>Warning:</b> {}</p>\n", escape_html(doubt));
  std::size_t diagrams = 0;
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
      [](const Table& table) { return table_of(table); },
      [](const Folded& folded) {
        return fmt::format("<details><summary>{}</summary>\n{}</details>\n", escape_html(folded.summary),
                           table_of(folded.table));
      },
      [](const LineChart& chart) { return figure_of(chart); },
      [&](const HexDiagram& diagram) { return figure(diagram.title, to_svg(diagram, diagrams++), diagram.notes); },
  };
  for (const Block& block : report.blocks) out += std::visit(render, block);
  return out + "</body>\n</html>\n";
}

}  // namespace adjutant
