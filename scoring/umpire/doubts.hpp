#pragma once

#include "scoring/umpire/umpire.hpp"

namespace adjutant {

/// Warns if a result compares one army's `totals` with older ones, or none, of its enemy.
void warn_of_uneven_totals(Umpire& umpire, const Army& one, const Army& other);

/// At the game's end: warns if `end midturn` cut short the turn whose close has brought `what`.
void warn_of_unfinished_turn(Umpire& umpire, std::string_view what);

}  // namespace adjutant
