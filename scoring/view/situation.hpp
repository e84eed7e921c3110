#pragma once

#include "scoring/umpire/reporter.hpp"

namespace adjutant {

/// The titles of each player's offices.
std::map<PlayerId, std::vector<std::string>> offices_in(const Game& game);

/// The state of play, with each club's lists. With a side, as that side may know it.
Situation survey_situation(const Umpire& umpire, std::optional<SideId> side);

}  // namespace adjutant
