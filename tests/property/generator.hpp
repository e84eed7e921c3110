#pragma once

#include <array>
#include <string>
#include <vector>

#include "scoring/books/fraction.hpp"

namespace adjutant::test {

struct GeneratedGame {
  std::vector<std::string> lines;
  std::size_t first_turn_line = 0;
  /// For the sides that are called `first` and the other: all the military points that the rules give out.
  std::array<Fraction, 2> military_pots;

  std::string text() const;
};

struct Recipe {
  unsigned seed = 0;
  int events = 0;
  bool swapped = false;  ///< The Confederacy plays the Union's part, and the other way round.
  bool backgrounds = true;
};

/// A valid game under all four rule sets. Its players, units and events depend on the seed alone.
GeneratedGame generate(const Recipe& recipe);

}  // namespace adjutant::test
