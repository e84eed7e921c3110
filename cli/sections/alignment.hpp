#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace adjutant::cli {

/// A stretch where two sequences differ: half-open ranges of each, of which one may be empty.
struct Hunk {
  std::size_t a_from;
  std::size_t a_to;
  std::size_t b_from;
  std::size_t b_to;
};

/// The fewest differences between two sequences, by Myers' algorithm. Past a few thousand it stops searching, and
/// gives all that lies between the first and the last as one.
std::vector<Hunk> align(std::span<const std::uint64_t> a, std::span<const std::uint64_t> b);

}  // namespace adjutant::cli
