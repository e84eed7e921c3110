#pragma once

#include <array>
#include <string>
#include <vector>

namespace adjutant {

/// A starter log in the making, which each club fills in. In any line, `{one}` and `{other}` stand for the sides.
struct Starter {
  using Lines = std::vector<std::string>;

  struct Side {
    std::string name;
    bool first = false;
    Lines players;
    Lines forces;
  };

  static void prepend(Lines& lines, const Lines& more) { lines.insert(lines.begin(), more.begin(), more.end()); }
  static void append(Lines& lines, const Lines& more) { lines.insert(lines.end(), more.begin(), more.end()); }

  bool has_battle = false;  ///< Some rule set is not a campaign's, so there are units on a field.
  std::string game = R"(game "A new game" turns 20)";
  Lines settings;
  Lines rates;
  std::array<Side, 2> sides{{{"union", false, {"player Ames"}}, {"confederate", false, {"player Bell"}}}};
  Lines places;
  Lines first_turn;
  Lines examples;  ///< Statements to use later.
  std::string end = "end";
};

}  // namespace adjutant
