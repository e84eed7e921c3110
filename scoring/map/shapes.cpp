#include "scoring/map/shapes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace adjutant::map {
namespace {

using Curve = std::vector<Dot>;

Dot between(Dot a, Dot b) { return (a + b) * 0.5; }

void relax(Curve& curve, bool is_loop, int passes) {
  const std::size_t size = curve.size();
  const std::size_t fixed = is_loop ? 0 : 1;
  for (; passes > 0; --passes) {
    const Curve old = curve;
    for (std::size_t i = fixed; i + fixed < size; ++i)
      curve[i] = between(old[i], between(old[(i + size - 1) % size], old[(i + 1) % size]));
  }
}

/// In whole units, each from the last, which is what keeps a large map small.
void append(std::string& path, const Curve& curve, bool is_loop) {
  const auto whole = [](Dot dot) { return Dot{std::round(dot.x), std::round(dot.y)}; };
  Dot pen = whole(is_loop ? between(curve.back(), curve.front()) : curve.front());
  path += 'M' + at(pen) + 'q';
  for (std::size_t i = is_loop ? 0 : 1; i < curve.size(); ++i) {
    const Dot next =
        whole(is_loop || i + 1 < curve.size() ? between(curve[i], curve[(i + 1) % curve.size()]) : curve[i]);
    path += at(whole(curve[i]) - pen) + ' ' + at(next - pen) + ' ';
    pen = next;
  }
  path.back() = is_loop ? 'z' : ' ';
}

/// Without the points that a smooth curve would pass anyway.
Curve thinned(const Curve& loop) {
  constexpr std::size_t small = 24;
  if (loop.size() <= small) return loop;
  Curve fewer;
  for (std::size_t i = 0; i < loop.size(); i += 2) fewer.push_back(loop[i]);
  return fewer;
}

}  // namespace

void Window::each_hex(const std::function<void(Hex)>& visit) const {
  for (std::int32_t y = first.y; y <= last.y; ++y) {
    for (std::int32_t x = first.x; x <= last.x; ++x) visit({x, y});
  }
}

void Window::cover(Hex hex) {
  first = {std::min(first.x, hex.x), std::min(first.y, hex.y)};
  last = {std::max(last.x, hex.x), std::max(last.y, hex.y)};
}

std::string at(Dot dot) { return fmt::format("{} {}", std::llround(dot.x), std::llround(dot.y)); }

std::string outline(const Window& window, const std::function<bool(Hex)>& is_inside, int passes) {
  // For each hex, a bit to say that it is inside, and one for each side that has been walked.
  constexpr std::uint8_t inside = 64;
  const auto columns = static_cast<std::size_t>(window.last.x - window.first.x) + 1;
  std::vector<std::uint8_t> marks;
  window.each_hex([&](Hex hex) { marks.push_back(is_inside(hex) ? inside : 0); });
  const auto mark = [&](Hex hex) -> std::uint8_t& {
    return marks[static_cast<std::size_t>(hex.y - window.first.y) * columns +
                 static_cast<std::size_t>(hex.x - window.first.x)];
  };
  const auto is_in = [&](Hex hex) { return window.has(hex) && mark(hex) != 0; };
  std::string path;
  window.each_hex([&](Hex start) {
    if (!is_in(start)) return;
    const auto around = neighbours(start, window.even_columns_low);
    for (std::size_t first_side = 0; first_side < around.size(); ++first_side) {
      if (is_in(around.at(first_side))) continue;
      Curve loop;
      Hex hex = start;
      for (std::size_t side = first_side; (mark(hex) >> side & 1U) == 0;) {
        mark(hex) |= static_cast<std::uint8_t>(1U << side);
        loop.push_back(window.centre(hex) + between(corners.at(side), corners.at((side + 1) % 6)) * 1.08);
        const Hex ahead = neighbours(hex, window.even_columns_low).at((side + 1) % 6);
        side = (side + (is_in(ahead) ? 5 : 1)) % 6;
        if (is_in(ahead)) hex = ahead;
      }
      if (loop.empty()) continue;
      // Rounding would shrink a small one to nothing.
      relax(loop, true, std::min(passes, static_cast<int>(loop.size() / 7)));
      append(path, thinned(loop), true);
    }
  });
  return path;
}

std::string network(const std::vector<Segment>& segments, int passes) {
  std::map<Dot, std::set<Dot>> links;
  for (const auto& [one, other] : segments) {
    links[one].insert(other);
    links[other].insert(one);
  }
  std::set<Dot> stops;
  for (const auto& [dot, linked] : links) {
    if (linked.size() != 2) stops.insert(dot);
  }
  std::string path;
  const auto walk_from = [&](Dot start) {
    while (!links[start].empty()) {
      Curve curve{start};
      do {
        const Dot here = curve.back();
        curve.push_back(links[here].extract(links[here].begin()).value());
        links[curve.back()].erase(here);
      } while (!stops.contains(curve.back()) && !links[curve.back()].empty());
      relax(curve, false, passes);
      append(path, curve, false);
    }
  };
  std::ranges::for_each(stops, walk_from);
  // What is left are rings.
  for (const auto& each : links) walk_from(each.first);
  return path;
}

}  // namespace adjutant::map
