#include "parser/gamefiles/terrain.hpp"

#include <fmt/format.h>

#include <cmath>

#include "parser/gamefiles/fields.hpp"
#include "parser/text/limits.hpp"
#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant::tiller_files {
namespace {

constexpr std::string_view ground_letters = " frwvsobcex";
constexpr std::string_view height_digits = "0123456789abcdefghijklmnopqrstuvwxyz";

void read_size(Fields& fields, Terrain& terrain) {
  const std::int64_t columns = fields.number("the number of columns", 1);
  const std::int64_t rows = fields.number("the number of rows", 1);
  if (std::max(columns, rows) > limits::map_side || columns * rows > limits::map_hexes) {
    throw Failure(code::limit, fields.location(),
                  "this map is larger than the limit of 250,000 hexes, or 1,000 on a side",
                  "check that it is the game's own file");
  }
  terrain.columns = static_cast<std::int32_t>(columns);
  terrain.rows = static_cast<std::int32_t>(rows);
}

/// Reads a line for each row. `put` gives a hex its character, and says whether that means anything.
void read_rows(Fields& fields, Terrain& terrain, std::string_view what, const auto& put) {
  const auto columns = static_cast<std::size_t>(terrain.columns);
  for (std::size_t start = 0; start < terrain.tiles.size(); start += columns) {
    fields.line(fmt::format("the last row of its {}", what));
    const std::string_view row = fields.whole_line();
    if (row.find_first_not_of(' ', columns) != std::string_view::npos)
      fields.damaged(fmt::format("this row of the {} is longer than the map's {}", what, counted(columns, "column")));
    // An editor may have trimmed the blanks at its end, which are hexes.
    for (std::size_t x = 0; x < columns; ++x) {
      if (put(terrain.tiles[start + x], x < row.size() ? row[x] : ' ')) continue;
      fields.damaged(x < row.size() ? fmt::format("character {} of this row means nothing in the {}", x + 1, what)
                                    : fmt::format("this row of the {} is shorter than the map's {}", what,
                                                  counted(columns, "column")));
    }
  }
}

double read_decimal(Fields& fields, std::string_view what) {
  const std::string typed(fields.word(what));
  char* end = nullptr;
  const double value = std::strtod(typed.c_str(), &end);
  if (*end != '\0' || !(std::abs(value) <= 10 * limits::map_side))
    fields.damaged(fmt::format("expected a number for {}, but found {}", what, quote(typed)));
  return value;
}

void read_names(Fields& fields, Terrain& terrain) {
  while (fields.try_line()) {
    if (fields.blank()) continue;
    if (terrain.names.size() == limits::map_labels)
      throw Failure(code::limit, fields.location(), "this map has more labels than the limit of 5,000",
                    "check that it is the game's own file");
    PlaceName& name = terrain.names.emplace_back();
    name.x = read_decimal(fields, "the label's column");
    name.y = read_decimal(fields, "the label's row");
    name.size = fields.number("the label's size");
    fields.skip(1, "the label's text");
    name.is_of_water = fields.number("the label's colour") == 1;
    name.text = fields.text();
  }
}

Terrain read_whole_map(Fields& fields) {
  Terrain terrain;
  fields.line("its size");
  read_size(fields, terrain);
  fields.line("its terrain");
  terrain.tiles.resize(static_cast<std::size_t>(terrain.columns) * static_cast<std::size_t>(terrain.rows));
  read_rows(fields, terrain, "terrain", [](Terrain::Tile& tile, char letter) {
    tile.ground = static_cast<Ground>(ground_letters.find(letter) % ground_letters.size());
    return ground_letters.find(letter) != std::string_view::npos;
  });
  read_rows(fields, terrain, "heights", [](Terrain::Tile& tile, char digit) {
    tile.height = static_cast<std::uint8_t>(height_digits.find(unicode::lower(digit)));
    return tile.height < height_digits.size();
  });
  for (std::size_t layer = 0; layer < layer_count; ++layer) {
    fields.line("its roads, streams and walls");
    const bool is_there = fields.number("whether the map has this layer", 0, 1) == 1;
    if (!fields.blank()) fields.damaged("this line should say only whether the map has the next layer");
    if (!is_there) continue;
    read_rows(fields, terrain, "roads, streams and walls", [&](Terrain::Tile& tile, char mask) {
      tile.sides.at(layer) = static_cast<std::uint8_t>(mask - ' ');
      return tile.sides.at(layer) < 64;
    });
  }
  read_names(fields, terrain);
  return terrain;
}

Terrain read_part_of_map(Fields& fields, const InputFile& file, const Nearby& nearby) {
  fields.line("the name of the map that it is a part of");
  const std::string name = fields.text();
  const auto whole_file = find_near(file, name, nearby);
  if (!whole_file) {
    throw Failure(code::file_unreadable, fields.location(),
                  fmt::format("this map is a part of {}, which was not found", quote(name)),
                  "put the two in one folder");
  }
  Fields whole_fields(*whole_file);
  whole_fields.line("its version number");
  whole_fields.expect_version(2, "a whole map");
  const Terrain whole = read_whole_map(whole_fields);
  fields.line("its corner and size");
  const auto left = static_cast<std::int32_t>(fields.number("the first column", 0, whole.columns - 1));
  const auto top = static_cast<std::int32_t>(fields.number("the first row", 0, whole.rows - 1));
  Terrain part{.even_columns_low = left % 2 == 0};
  read_size(fields, part);
  if (!whole.has({left + part.columns - 1, top + part.rows - 1}))
    fields.damaged("this part reaches past the edge of " + name);
  for (std::int32_t y = 0; y < part.rows; ++y) {
    for (std::int32_t x = 0; x < part.columns; ++x) part.tiles.push_back(whole.at({left + x, top + y}));
  }
  for (PlaceName each : whole.names) {
    each.x -= left;
    each.y -= top;
    if (each.x >= 0 && each.y >= 0 && each.x <= part.columns && each.y <= part.rows)
      part.names.push_back(std::move(each));
  }
  return part;
}

}  // namespace

std::pair<const PlaceName*, double> Terrain::nearest_name(Hex hex) const {
  constexpr double farthest = 8;
  constexpr double column_width = 0.866;
  std::pair<const PlaceName*, double> nearest{nullptr, farthest};
  for (const PlaceName& name : names) {
    const double away = std::hypot((name.x - hex.x - 0.5) * column_width, name.y - hex.y - 0.5);
    if (!name.is_of_water && !name.text.empty() && away < nearest.second) nearest = {&name, away};
  }
  return nearest;
}

Terrain read_terrain(const InputFile& file, const Nearby& nearby) {
  Fields fields(file);
  fields.line("its version number");
  if (fields.rest() == "0") return read_part_of_map(fields, file, nearby);
  if (fields.rest() != "2")
    fields.unsupported("this is not a map of the kind that can be read, which starts with the version 2 or 0");
  return read_whole_map(fields);
}

}  // namespace adjutant::tiller_files
