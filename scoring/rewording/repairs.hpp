#pragma once

#include "scoring/rewording/slots.hpp"

namespace adjutant::mending {

struct Repair {
  std::string text;
  int doubt = 0;
};

/// Small changes to a statement that cannot be read, at the point where the grammar gives up on it.
std::vector<Repair> repairs_to(Span text, const Scene& scene);

/// `part` is some of `text`.
std::string with_replaced(Span text, Span part, std::string_view other);

}  // namespace adjutant::mending
