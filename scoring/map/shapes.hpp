#pragma once

#include <functional>
#include <string>
#include <vector>

#include "parser/language/hexes.hpp"

/// The geometry of a map. A hex is 40 units from corner to corner, and its centre and corners are at whole units.
namespace adjutant::map {

inline constexpr double column_step = 30;
inline constexpr double row_step = 34;

struct Dot {
  double x = 0;
  double y = 0;
  friend auto operator<=>(const Dot&, const Dot&) = default;
  friend Dot operator+(Dot a, Dot b) { return {a.x + b.x, a.y + b.y}; }
  friend Dot operator-(Dot a, Dot b) { return {a.x - b.x, a.y - b.y}; }
  friend Dot operator*(Dot a, double times) { return {a.x * times, a.y * times}; }
};

/// Clockwise from the upper left, so that a hex's side n runs from corner n to the next.
inline constexpr std::array<Dot, 6> corners{{{-10, -17}, {10, -17}, {20, 0}, {10, 17}, {-10, 17}, {-20, 0}}};

/// The hexes that are shown, both corners included.
struct Window {
  Hex first;
  Hex last;
  bool even_columns_low = true;

  [[nodiscard]] Dot centre(Hex hex) const {
    return {hex.x * column_step, hex.y * row_step + ((hex.x % 2 == 0) == even_columns_low ? row_step / 2 : 0)};
  }
  [[nodiscard]] Dot corner() const { return {first.x * column_step - 15, first.y * row_step - 9}; }
  [[nodiscard]] Dot size() const {
    return {(last.x - first.x + 1.0) * column_step, (last.y - first.y + 1.0) * row_step};
  }
  [[nodiscard]] bool has(Hex hex) const {
    return hex.x >= first.x && hex.x <= last.x && hex.y >= first.y && hex.y <= last.y;
  }
  [[nodiscard]] Window grown(std::int32_t by) const {
    return {{first.x - by, first.y - by}, {last.x + by, last.y + by}, even_columns_low};
  }
  void each_hex(const std::function<void(Hex)>& visit) const;
  void cover(Hex hex);
};

using Segment = std::pair<Dot, Dot>;

/// The outlines of the hexes that pass the test, as a path's data. Each pass rounds them more.
std::string outline(const Window& window, const std::function<bool(Hex)>& is_inside, int passes);
/// Joins the segments into curves, which keep their ends and their forks.
std::string network(const std::vector<Segment>& segments, int passes);
/// "x y", to the nearest unit.
std::string at(Dot dot);

}  // namespace adjutant::map
