#pragma once

#include <array>
#include <cstdlib>

#include "parser/language/values.hpp"

/// Hexes are flat-topped. On the games' maps, the even columns sit half a hex lower.
namespace adjutant {

/// Clockwise from north.
inline std::array<Hex, 6> neighbours(Hex hex, bool even_columns_low = true) {
  const auto [x, y] = hex;
  const std::int32_t upper = (x % 2 == 0) == even_columns_low ? y : y - 1;
  return {{{x, y - 1}, {x + 1, upper}, {x + 1, upper + 1}, {x, y + 1}, {x - 1, upper + 1}, {x - 1, upper}}};
}

inline std::int64_t steps_between(Hex a, Hex b) {
  const auto half_rows = [](Hex hex) { return 2 * std::int64_t{hex.y} + (hex.x % 2 == 0 ? 1 : 0); };
  const std::int64_t across = std::abs(std::int64_t{a.x} - b.x);
  return across + std::max<std::int64_t>(0, (std::abs(half_rows(a) - half_rows(b)) - across) / 2);
}

}  // namespace adjutant
