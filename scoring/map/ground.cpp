// Relief, woods, water, roads and villages.

#include <fmt/format.h>

#include "scoring/map/sheet.hpp"

namespace adjutant::map {
namespace {

using tiller_files::Ground;
using tiller_files::Layer;

class Painter {
 public:
  explicit Painter(const Sheet& sheet) : sheet_(sheet), terrain_(*sheet.theatre.terrain), window_(sheet.window) {
    // A little past the edge, so that no outline closes within sight.
    constexpr std::int32_t margin = 4;
    window_.first = {std::max(window_.first.x, 0), std::max(window_.first.y, 0)};
    window_.last = {std::min(window_.last.x, terrain_.columns - 1), std::min(window_.last.y, terrain_.rows - 1)};
    window_ = window_.grown(margin);
  }

  std::string paint() && {
    relief();
    area(Ground::field, "m-field");
    area(Ground::rough, "m-rough", "scree");
    area(Ground::marsh, "m-marsh", "reeds");
    area(Ground::orchard, "m-field", "rows");
    area(Ground::forest, "m-wood", "trees");
    area(Ground::blocked, "m-blocked");
    line({Layer::stream}, "m-stream", 2.4);
    line({Layer::creek}, "m-stream", 6);
    area(Ground::water, "m-water", {}, 2);
    area(Ground::village, "m-town");
    line({Layer::hedge}, "m-hedge", 3, "1 5");
    line({Layer::embankment}, "m-road", 5, "1 7");
    line({Layer::low_wall, Layer::gate}, "m-wall", 1.8);
    line({Layer::high_wall, Layer::fort}, "m-wall", 4);
    line({Layer::path}, "m-road", 1.7, "7 6");
    line({Layer::road}, "m-road", 3.4);
    line({Layer::pike}, "m-casing", 7);
    line({Layer::pike}, "m-pike", 3.8);
    line({Layer::railway}, "m-casing", 4, "12 8");
    houses();
    return std::move(svg_);
  }

 private:
  [[nodiscard]] const Terrain::Tile& nearest(Hex hex) const {
    return terrain_.at({std::clamp(hex.x, 0, terrain_.columns - 1), std::clamp(hex.y, 0, terrain_.rows - 1)});
  }

  /// Each level is a terrace that casts a shadow to the south-east, and the higher ones are browner.
  void relief() {
    const auto [lowest, highest] = std::ranges::minmax(terrain_.tiles, {}, &Terrain::Tile::height);
    const double levels = std::max(highest.height - lowest.height, 8);
    for (int level = lowest.height + 1; level <= highest.height; ++level) {
      const std::string path = outline(
          window_, [&](Hex hex) { return nearest(hex).height >= level; }, 9);
      if (path.empty()) break;
      const double height = (level - lowest.height) / levels;
      svg_ += fmt::format(
          R"(<defs><path id="{0}h{1}" d="{2}"/></defs><g class="m-shade" fill-opacity=".05"><use href="#{0}h{1}" x="7" y="9"/>)"
          R"(<use href="#{0}h{1}" x="16" y="20"/><use href="#{0}h{1}" x="27" y="34"/></g><use href="#{0}h{1}" class="m-light"/>)"
          R"(<use href="#{0}h{1}" class="m-hill" fill-opacity="{3:.3f}" stroke-opacity=".4" stroke-width="1.3"/>)",
          sheet_.id, level, path, 0.03 + 0.5 * height);
    }
  }

  void area(Ground ground, std::string_view look, std::string_view pattern = {}, int passes = 3) {
    const std::string path = outline(
        window_, [&](Hex hex) { return nearest(hex).ground == ground; }, passes);
    if (path.empty()) return;
    const std::string id = fmt::format("{}g{}", sheet_.id, ordinal(ground));
    svg_ += fmt::format(R"(<defs><path id="{0}" d="{1}"/></defs><use href="#{0}" class="{2}" stroke-width="2"/>)", id,
                        path, look);
    if (!pattern.empty())
      svg_ += fmt::format(R"svg(<use href="#{}" fill="url(#{}{})" fill-rule="evenodd"/>)svg", id, sheet_.id, pattern);
  }

  void line(std::initializer_list<Layer> layers, std::string_view look, double width, std::string_view dashes = {}) {
    std::vector<Segment> segments;
    const bool crosses = *layers.begin() <= Layer::railway;
    window_.each_hex([&](Hex hex) {
      for (const Layer layer : layers) {
        const unsigned sides = terrain_.has(hex) ? terrain_.at(hex).sides.at(ordinal(layer)) : 0U;
        const Dot centre = window_.centre(hex);
        for (std::size_t side = 0; sides >> side != 0; ++side) {
          if ((sides >> side & 1U) == 0) continue;
          segments.push_back(crosses
                                 ? Segment(centre, window_.centre(neighbours(hex, window_.even_columns_low).at(side)))
                                 : Segment(centre + corners.at(side), centre + corners.at((side + 1) % 6)));
        }
      }
    });
    if (segments.empty()) return;
    svg_ += fmt::format(R"(<path class="{}" stroke-width="{}"{} d="{}"/>)", look, width,
                        dashes.empty() ? "" : fmt::format(R"( stroke-dasharray="{}")", dashes),
                        network(segments, crosses || *layers.begin() <= Layer::creek ? 3 : 0));
  }

  void houses() {
    // Three ways to lay them out, so that a town is no chessboard.
    static constexpr std::array<std::string_view, 3> villages{
        "m-13-12h10v7h-10zm15 2h7v10h-7zm-14 13h8v9h-8zm12 3h11v6h-11z",
        "m-12-11h7v11h-7zm12-2h11v7h-11zm4 12h8v8h-8zm-14 7h10v6h-10z",
        "m-9-14h12v7h-12zm-5 12h9v8h-9zm18-2h9v7h-9zm-5 11h7v8h-7z"};
    std::string path;
    window_.each_hex([&](Hex hex) {
      const Ground ground = terrain_.has(hex) ? terrain_.at(hex).ground : Ground::clear;
      const std::string_view plan = ground == Ground::village
                                        ? villages.at(static_cast<std::size_t>(hex.x + 2 * hex.y) % villages.size())
                                    : ground == Ground::building ? "m-7-5h14v10h-14z"
                                    : ground == Ground::chateau  ? "m-11-10h22v20h-6v-13h-10v13h-6z"
                                                                 : "";
      if (!plan.empty()) path.append('M' + at(window_.centre(hex))).append(plan);
    });
    svg_ += fmt::format(R"(<path class="m-house" d="{}"/>)", path);
  }

  const Sheet& sheet_;
  const Terrain& terrain_;
  Window window_;
  std::string svg_;
};

std::string patterns(const Sheet& sheet) {
  const auto pattern = [&](std::string_view name, int width, int height, std::string_view look, std::string_view path,
                           double top = 0) {
    return fmt::format(
        R"(<pattern id="{}{}" y="{}" width="{}" height="{}" patternUnits="userSpaceOnUse"><path class="{}" d="{}"/></pattern>)",
        sheet.id, name, top, width, height, look, path);
  };
  std::string trees;
  for (const Dot& tree : {Dot{9, 9}, {33, 6}, {52, 17}, {21, 26}, {42, 36}, {8, 45}, {28, 51}, {54, 52}})
    trees += 'M' + at(tree) + "m-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0";
  return "<defs>" + pattern("trees", 62, 60, "m-tree", trees) +
         pattern("rows", 14, 14, "m-tree", "M4 7a3 3 0 1 0 6 0a3 3 0 1 0-6 0") +
         pattern("scree", 44, 38, "m-scree", "M4 12l5-7 5 7M24 31l4-6 4 6M30 9l3-4 3 4M7 30h3") +
         pattern("reeds", 40, 30, "m-reed",
                 "M3 10h14M10 10v-6M7 10l-2-4M13 10l2-4M22 25h14M29 25v-6M26 25l-2-4M32 25l2-4") +
         pattern("hexes", 60, 34, "m-hex", "M0 0h10l10 17h20l10-17h10M0 34h10l10-17M40 17l10 17h10",
                 sheet.window.even_columns_low ? 0 : 17) +
         "</defs>";
}

}  // namespace

std::string ground(const Sheet& sheet) {
  const Dot corner = sheet.window.corner();
  const Dot size = sheet.window.size();
  const std::string all = fmt::format("M{}h{:.0f}v{:.0f}H{:.0f}z", at(corner), size.x, size.y, corner.x);
  const bool has_terrain = sheet.theatre.terrain.has_value();
  return fmt::format(R"svg({}<path class="m-paper" d="{}"/>{}<path fill="url(#{}hexes)" opacity="{}" d="{}"/>)svg",
                     patterns(sheet), all, has_terrain ? Painter(sheet).paint() : "", sheet.id, has_terrain ? 0.4 : 1,
                     all);
}

}  // namespace adjutant::map
