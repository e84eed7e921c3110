#pragma once

#include <fmt/format.h>

#include "parser/text/unicode.hpp"
#include "scoring/adjutant.hpp"

namespace adjutant {

/// "3 changes: commands 1, moves 2".
inline std::string headline_of(const std::vector<Draft::Change>& changes) {
  std::map<std::string, std::int64_t> counts;
  for (const Draft::Change& change : changes) ++counts[unicode::folded(change.heading)];
  const auto count = [](const auto& each) { return fmt::format("{} {}", each.first, grouped(each.second)); };
  return changes.empty()
             ? "nothing new"
             : fmt::format("{}: {}", counted(changes.size(), "change"), joined(mapped(counts, count), ", "));
}

}  // namespace adjutant
