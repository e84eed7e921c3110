#pragma once

#include <map>
#include <string>
#include <string_view>

namespace adjutant::seals {

/// Writes statements in the form that is hashed. Published codes depend on it, so it can never change; docs/seals.md
/// defines it. It knows nothing of the grammar, which can.
class Canonical {
 public:
  /// For a statement on one line, without comments. They must be given in order.
  std::string of(std::string_view statement);

 private:
  std::string quotation(std::string_view typed);

  /// For each quotation with its blanks evened out, the ways in which it has been spaced, numbered from 1.
  std::map<std::string, std::map<std::string, std::size_t>> spacings_;
};

}  // namespace adjutant::seals
