// Charts. Lines differ by dash and label and hexes by hatching and shape, so none of them depends on colour.

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "scoring/report/render.hpp"

namespace adjutant {
namespace {

/// Maps a range of values onto a range of pixels.
struct Scale {
  double low;
  double high;
  double from;
  double to;

  double operator()(double value) const {
    return high > low ? from + (value - low) / (high - low) * (to - from) : (from + to) / 2;
  }

  /// Whole round numbers, about five of them.
  [[nodiscard]] std::vector<double> ticks() const {
    const double rough = std::max((high - low) / 6, 1.0);
    const double decade = std::pow(10, std::floor(std::log10(rough)));
    const double step = decade * (rough <= decade ? 1 : rough <= 2 * decade ? 2 : rough <= 5 * decade ? 5 : 10);
    std::vector<double> values;
    for (int i = 0; i < 8; ++i) {
      if (const double value = (std::ceil(low / step) + i) * step; value <= high) values.push_back(value);
    }
    return values;
  }
};

std::string label(double x, double y, std::string_view anchor, std::string_view style, std::string_view text) {
  return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}" class="{}">{}</text>)", x, y, anchor, style,
                     escape_html(text));
}

std::string stroke(double x1, double y1, double x2, double y2, std::string_view style) {
  return fmt::format(R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" class="{}"/>)", x1, y1, x2, y2, style);
}

std::string number(double value) { return grouped_digits(fmt::format("{:.0f}", value + 0.0)); }

std::pair<Scale, Scale> scales_for(const LineChart& chart) {
  Scale x{HUGE_VAL, -HUGE_VAL, 70, 406};
  Scale y{0, std::max(chart.top, 1.0), 216, 18};
  const auto cover = [](Scale& scale, double value) {
    scale.low = std::min(scale.low, value);
    scale.high = std::max(scale.high, value);
  };
  for (const LineChart::Line& line : chart.lines) {
    for (const LineChart::Point& point : line.points) {
      cover(x, point.turn);
      cover(y, point.value);
    }
  }
  for (const double edge : chart.band_edges) cover(y, edge);
  const double margin = (y.high - y.low) * (chart.band_edges.empty() ? 0.1 : 0.16);
  y.high += margin;
  if (!chart.band_edges.empty()) y.low -= margin;
  return {x, y};
}

std::string bands(const LineChart& chart, const Scale& x, const Scale& y) {
  std::string out;
  for (std::size_t i = 0; i < chart.band_names.size(); ++i) {
    const double bottom = y(i == 0 ? y.low : chart.band_edges[i - 1]);
    const double top = y(i == chart.band_edges.size() ? y.high : chart.band_edges[i]);
    if (i % 2 == 0)
      out += fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" class="band"/>)", x.from, top,
                         x.to - x.from, bottom - top);
    if (bottom - top >= 9) out += label(x.from + 6, (top + bottom) / 2 + 4, "start", "soft", chart.band_names[i]);
  }
  return out;
}

std::string axes(const LineChart& chart, const Scale& x, const Scale& y) {
  std::string out;
  double last_label = HUGE_VAL;
  for (const double value : chart.band_edges.empty() ? y.ticks() : chart.band_edges) {
    out += stroke(x.from, y(value), x.to, y(value), "grid");
    if (last_label - y(value) < 11) continue;
    out += label(x.from - 6, y(value) + 4, "end", "soft", number(value));
    last_label = y(value);
  }
  for (const double turn : x.ticks())
    out += stroke(x(turn), y.from, x(turn), y.from + 4, "axis") +
           label(x(turn), y.from + 18, "middle", "soft", number(turn));
  out += stroke(x.from, y.to, x.from, y.from, "axis") + stroke(x.from, y.from, x.to, y.from, "axis");
  out += label((x.from + x.to) / 2, y.from + 37, "middle", "", "Turn");
  return out + fmt::format(R"svg(<g transform="rotate(-90)">{}</g>)svg",
                           label(-(y.from + y.to) / 2, 13, "middle", "", chart.y_label));
}

std::string polyline(const std::vector<LineChart::Point>& points, const Scale& x, const Scale& y,
                     std::string_view style) {
  std::string path;
  for (const LineChart::Point& point : points) path += fmt::format("{:.1f},{:.1f} ", x(point.turn), y(point.value));
  return fmt::format(R"(<polyline points="{}" class="{}"/>)", trimmed(path), style);
}

std::string open_svg(int width, int height, std::string_view title) {
  return fmt::format(R"(<svg viewBox="0 0 {} {}" role="img" aria-label="{}">)", width, height, escape_html(title));
}

}  // namespace

std::string to_svg(const LineChart& chart) {
  const std::pair<Scale, Scale> scales = scales_for(chart);
  const Scale& x = scales.first;
  const Scale& y = scales.second;
  std::string out = open_svg(420, 260, chart.title) + bands(chart, x, y) + axes(chart, x, y);
  for (const LineChart::Marker& marker : chart.markers) {
    out += stroke(x(marker.turn), y.to, x(marker.turn), y.from, "marker") +
           label(x(marker.turn), y.to - 3, "middle", "soft", "▼");
  }
  bool is_other = false;
  for (const LineChart::Line& line : chart.lines) {
    const LineChart::Point& last = line.points.back();
    if (line.is_guide) {
      out += line.points.size() == 1 ? stroke(x.from, y(last.value), x.to, y(last.value), "guide")
                                     : polyline(line.points, x, y, "guide");
      out += label(x.from + 6, y(line.points.front().value) - 6, "start", "halo", line.name);
      continue;
    }
    const std::string_view look = std::exchange(is_other, !is_other) ? " other" : "";
    out += polyline(line.points, x, y, fmt::format("line{}", look)) +
           fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="4" class="dot{}"/>)", x(last.turn), y(last.value), look);
    // Of two that end close together, the lower has its name below it.
    const bool is_below = std::ranges::any_of(chart.lines, [&](const LineChart::Line& other) {
      const double gap = y(last.value) - y(other.points.back().value);
      return !other.is_guide && gap < 24 && (gap > 0 || (gap == 0 && &other < &line));
    });
    out += label(x(last.turn) - 7, y(last.value) + (is_below ? 20 : -7), "end", "halo", line.name);
  }
  return out + "</svg>";
}

std::string to_svg(const std::vector<double>& trend) {
  if (trend.size() < 2) return {};
  const auto [low, high] = std::ranges::minmax(trend);
  const Scale x{0, static_cast<double>(trend.size() - 1), 1, 79};
  const Scale y{low, high, 18, 2};
  std::vector<LineChart::Point> points;
  points.reserve(trend.size());
  for (const double value : trend) points.push_back({static_cast<double>(points.size()), value});
  return fmt::format(
      R"(<svg class="trend" width="80" height="20" role="img" aria-label="from {0} to {1}"><title>from {0} to {1}</title>{2}{3}</svg>)",
      number(trend.front()), number(trend.back()), stroke(x.from, y(trend.front()), x.to, y(trend.front()), "grid"),
      polyline(points, x, y, "line"));
}

std::string to_svg(const HexDiagram& diagram, std::size_t serial) {
  constexpr double radius = 37;
  const double height = radius * std::sqrt(3.0);
  const auto row = [&](Hex hex) { return hex.y + ((hex.x % 2 == 0) == diagram.even_columns_low ? 0.5 : 0); };
  std::string shapes;
  std::string labels;
  for (const bool in_group : {false, true}) {
    for (const HexDiagram::Tile& tile : diagram.tiles) {
      if (tile.in_group != in_group) continue;
      const double x = 210 + (tile.hex.x - diagram.centre.x) * radius * 1.5;
      const double y = 166 + (row(tile.hex) - row(diagram.centre)) * height;
      const std::string outline =
          fmt::format("M{0:.1f} {1:.1f}l{2:.1f} -{3:.1f}h{4}l{2:.1f} {3:.1f}l-{2:.1f} {3:.1f}h-{4}z", x - radius, y,
                      radius / 2, height / 2, radius);
      shapes += fmt::format(R"(<path d="{}" class="{}"/>)", outline, in_group ? "group" : "hex");
      if (tile.in_zone) shapes += fmt::format(R"svg(<path d="{}" fill="url(#zone{})"/>)svg", outline, serial);
      labels += label(x, y - 11, "middle", "soft halo", fmt::format("{},{}", tile.hex.x, tile.hex.y));
      const std::string pieces = (tile.friends > 0 ? fmt::format("■{} ", tile.friends) : "") +
                                 (tile.enemies > 0 ? fmt::format("▲{}", tile.enemies) : "");
      if (!pieces.empty()) labels += label(x, y + 12, "middle", "halo", trimmed(pieces));
    }
  }
  return fmt::format(
      R"svg({}<defs><pattern id="zone{}" width="7" height="7" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">{}</pattern></defs>{}{}{}{}</svg>)svg",
      open_svg(420, 372, diagram.title), serial, stroke(1, 0, 1, 7, "hatch"), shapes, labels,
      label(210, 346, "middle", "soft", fmt::format("■ {}   ▲ {}", diagram.friend_name, diagram.enemy_name)),
      label(210, 364, "middle", "soft", "heavy outline: the group; hatched: in an enemy zone"));
}

}  // namespace adjutant
