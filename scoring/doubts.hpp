#pragma once

#include "scoring/umpire.hpp"

namespace adjutant {

/// Warns if a result compares one army's `totals` with older ones, or none, of its enemy.
void warn_of_uneven_totals(Umpire& umpire, const Army& one, const Army& other);

}  // namespace adjutant
