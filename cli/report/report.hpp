#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "scoring/quantities.hpp"

/// A report, built once and rendered in any format. Every string in it is plain text; escaping is the renderer's.
namespace adjutant::cli {

struct Cell {
  Cell() = default;
  Cell(std::string words) : text(std::move(words)) {}
  Cell(std::string_view words) : text(words) {}
  Cell(const char* words) : text(words) {}
  Cell(const Points& points) : text(with_commas(points.value().fixed(2))), number(points.value()) {}
  Cell(Men men) : Cell(men.count()) {}
  Cell(std::int64_t count) : text(grouped(count)), number(count) {}
  Cell(std::int32_t ordinal) : text(std::to_string(ordinal)), number(ordinal) {}
  template <class T>
  Cell(const std::optional<T>& value) : Cell(value ? Cell(*value) : Cell()) {}

  /// With a plus sign if it is a gain.
  static Cell change(Cell cell);

  std::string text;
  std::string quotation;           ///< A line of the log, set above the text.
  std::optional<Fraction> number;  ///< Unrounded, for a spreadsheet.
};

using Row = std::vector<Cell>;

struct Table {
  std::vector<std::string> columns;
  std::vector<Row> rows;
  std::vector<std::vector<double>> trends;  ///< A history line for each row, where a format can draw one.

  /// A column of numbers is set flush right.
  [[nodiscard]] std::vector<bool> numeric_columns() const;
  /// Without the columns in which no row has anything.
  [[nodiscard]] Table compact() &&;
};

struct Heading {
  std::string text;
  bool minor = false;
};
struct Paragraph {
  std::string text;
};
struct Bullets {
  std::vector<std::string> items;
};

/// Lines to be copied into a log as they are.
struct Verbatim {
  std::vector<std::string> lines;
};

/// A table that is there for those who look, and so only in a format that can fold it away.
struct Folded {
  std::string summary;
  Table table;
};

/// Figures by turn.
struct LineChart {
  struct Point {
    double turn;
    double value;
  };
  struct Line {
    std::string name;
    std::vector<Point> points;
    bool is_guide = false;
  };
  struct Marker {
    double turn;
    std::string label;
  };
  std::string title;
  std::string y_label;
  std::vector<Line> lines;
  std::vector<Marker> markers;
  std::vector<double> band_edges;
  std::vector<std::string> band_names;  ///< One more than the edges, from the bottom up.
};

struct HexDiagram {
  struct Tile {
    Hex hex;
    bool in_group = false;
    bool in_zone = false;
    int friends = 0;
    int enemies = 0;
  };
  std::string title;
  Hex centre;
  bool even_columns_low = true;
  std::vector<Tile> tiles;
  std::string friend_name;
  std::string enemy_name;
  std::vector<std::string> notes;
};

using Block = std::variant<Heading, Paragraph, Bullets, Verbatim, Table, Folded, LineChart, HexDiagram>;

struct Report {
  std::string title;
  std::string caution;  ///< Stands above everything: that this is a what-if.
  std::vector<std::string> verdict;
  std::vector<Block> blocks;

  void add(Block block) { blocks.push_back(std::move(block)); }
  /// Adds nothing if there is nothing to put under the heading.
  void section(Heading heading, Table table);
  void section(Heading heading, Bullets bullets);
};

/// "5,012.50".
inline std::string shown(const Points& points) { return Cell(points).text; }
/// For drawing only.
double approximate(const Fraction& value);

}  // namespace adjutant::cli
