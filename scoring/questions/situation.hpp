#pragma once

#include "scoring/reporter.hpp"

namespace adjutant {

/// The state of play, with each club's lists. With a side, as that side may know it.
Situation survey_situation(const Umpire& umpire, std::optional<SideId> side);

}  // namespace adjutant
