#include "cli/sections/alignment.hpp"

#include <algorithm>

namespace adjutant::cli {
namespace {

using Index = std::ptrdiff_t;

/// For each number of edits, how far into `a` each diagonal reaches.
class Frontiers {
 public:
  void add(Index edits) { reach_.emplace_back(static_cast<std::size_t>(edits) + 1); }
  Index& at(Index edits, Index diagonal) {
    return reach_[static_cast<std::size_t>(edits)][static_cast<std::size_t>((diagonal + edits) / 2)];
  }
  /// Whether the best path to this diagonal ends by taking an item of `b`.
  bool inserts(Index edits, Index diagonal) {
    return diagonal == -edits || (diagonal != edits && at(edits - 1, diagonal - 1) < at(edits - 1, diagonal + 1));
  }

 private:
  std::vector<std::vector<Index>> reach_;
};

std::vector<Hunk> trace_back(Frontiers& frontiers, Index edits, Index diagonal) {
  std::vector<Hunk> hunks;
  for (; edits > 0; --edits) {
    const bool inserts = frontiers.inserts(edits, diagonal);
    diagonal += inserts ? 1 : -1;
    const auto x = static_cast<std::size_t>(frontiers.at(edits - 1, diagonal));
    const auto y = static_cast<std::size_t>(frontiers.at(edits - 1, diagonal) - diagonal);
    Hunk step{x, x + (inserts ? 0 : 1), y, y + (inserts ? 1 : 0)};
    if (!hunks.empty() && hunks.back().a_from == step.a_to && hunks.back().b_from == step.b_to) {
      step = {x, hunks.back().a_to, y, hunks.back().b_to};
      hunks.pop_back();
    }
    hunks.push_back(step);
  }
  std::ranges::reverse(hunks);
  return hunks;
}

}  // namespace

std::vector<Hunk> align(std::span<const std::uint64_t> a, std::span<const std::uint64_t> b) {
  constexpr Index most_edits = 3000;
  Frontiers frontiers;
  for (Index edits = 0; edits <= most_edits; ++edits) {
    frontiers.add(edits);
    for (Index diagonal = -edits; diagonal <= edits; diagonal += 2) {
      Index x = 0;
      if (edits > 0)
        x = frontiers.inserts(edits, diagonal) ? frontiers.at(edits - 1, diagonal + 1)
                                               : frontiers.at(edits - 1, diagonal - 1) + 1;
      while (x < std::ssize(a) && x - diagonal < std::ssize(b) && a.begin()[x] == b.begin()[x - diagonal]) ++x;
      frontiers.at(edits, diagonal) = x;
      if (x == std::ssize(a) && x - diagonal == std::ssize(b)) return trace_back(frontiers, edits, diagonal);
    }
  }
  const auto start = static_cast<std::size_t>(frontiers.at(0, 0));
  Hunk all{start, a.size(), start, b.size()};
  for (; all.a_to > start && all.b_to > start && a[all.a_to - 1] == b[all.b_to - 1]; --all.a_to) --all.b_to;
  return {all};
}

}  // namespace adjutant::cli
