#pragma once

#include <string_view>
#include <vector>

namespace adjutant {

/// An item that only one of two sequences has.
struct Unmatched {
  bool in_a;
  std::size_t index;
};

/// Where the two differ, a's items come before b's.
std::vector<Unmatched> align(const std::vector<std::string_view>& a, const std::vector<std::string_view>& b);

}  // namespace adjutant
