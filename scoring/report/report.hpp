#pragma once

#include <string>
#include <variant>
#include <vector>

#include "scoring/report/table.hpp"

/// A report, built once and rendered in any format. Every string in it is plain text; escaping is the renderer's.
namespace adjutant {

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

/// Lines to be copied as they are, and so never wrapped.
struct Verbatim {
  std::vector<std::string> lines;
};

/// Tables that are there for those who look, and so only in a format that can fold it away.
struct Folded {
  std::string summary;
  std::vector<Table> tables;
  std::string anchor;  ///< A cell that has this as its `link` leads here.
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
  double top = 0;                       ///< The scale reaches at least so far, for charts that are to be compared.
};

/// Drawn by whoever made it, with its words escaped.
struct Picture {
  std::string title;
  std::string svg;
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

using Block = std::variant<Heading, Paragraph, Bullets, Verbatim, Table, Folded, LineChart, HexDiagram, Picture>;

struct Report {
  std::string title;
  std::string caution;  ///< Stands above everything: that this is a what-if.
  std::vector<std::string> verdict;
  std::vector<Block> blocks;
  std::vector<std::string> doubts;    ///< They stand directly under the verdict.
  bool is_brief = false;              ///< Its lines are counted, so they are never wrapped.
  std::vector<std::string> in_brief;  ///< What a summary says in place of the blocks.

  void add(Block block) { blocks.push_back(std::move(block)); }
  /// Adds nothing if there is nothing to put under the heading.
  void section(Heading heading, const Table& table);
  void section(Heading heading, Bullets bullets);
  void section(Heading heading, Paragraph words);
};

/// For drawing only.
double approximate(const Fraction& value);

}  // namespace adjutant
