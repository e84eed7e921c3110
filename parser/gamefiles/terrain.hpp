#pragma once

#include "parser/gamefiles/game_files.hpp"

namespace adjutant::tiller_files {

/// In the order of the file's letters for them.
enum class Ground : std::uint8_t {
  clear,
  forest,
  rough,
  water,
  village,
  marsh,
  orchard,
  building,
  chateau,
  field,
  blocked
};

/// In the file's order. The first four cross a hex's sides, and the rest run along them.
enum class Layer : std::uint8_t {
  path,
  road,
  pike,
  railway,
  stream,
  creek,
  hedge,
  low_wall,
  embankment,
  high_wall,
  gate,
  fort
};
inline constexpr std::size_t layer_count = 12;

/// A name on the map. The centre of the hex (3,4) is at 3.5 and 4.5.
struct PlaceName {
  double x = 0;
  double y = 0;
  std::int64_t size = 0;  ///< From 1 for a bridge to 3 for a town.
  bool is_of_water = false;
  std::string text;
};

/// A game's map.
struct Terrain {
  struct Tile {
    Ground ground{};
    std::uint8_t height = 0;
    std::array<std::uint8_t, layer_count> sides{};  ///< A bit for each, clockwise from north.
  };

  std::int32_t columns = 0;
  std::int32_t rows = 0;
  bool even_columns_low = true;
  std::vector<Tile> tiles;  ///< Row by row.
  std::vector<PlaceName> names;

  [[nodiscard]] bool has(Hex hex) const { return hex.x >= 0 && hex.y >= 0 && hex.x < columns && hex.y < rows; }
  [[nodiscard]] const Tile& at(Hex hex) const {
    return tiles[static_cast<std::size_t>(hex.y) * static_cast<std::size_t>(columns) + static_cast<std::size_t>(hex.x)];
  }
  /// Of a place on land, and how many hexes away it is. Null if none is near enough to go by.
  [[nodiscard]] std::pair<const PlaceName*, double> nearest_name(Hex hex) const;
};

/// `nearby` finds the map that this one is a part of, if it is.
Terrain read_terrain(const InputFile& file, const Nearby& nearby);

}  // namespace adjutant::tiller_files
