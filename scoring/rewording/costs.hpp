#pragma once

#include "scoring/rewording/slots.hpp"

namespace adjutant::mending {

/// Around a name and what befell it, where a sentence tells that apart from its lists of who fought.
inline constexpr char cost_start = '\x04';
inline constexpr char cost_end = '\x05';

/// Moves each cost to its unit in the lists. A side stands for its only unit there. Nothing if one has no such place.
std::optional<std::string> with_costs_in_place(std::string statement, const Scene& scene);

}  // namespace adjutant::mending
