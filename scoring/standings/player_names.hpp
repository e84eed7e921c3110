#pragma once

#include "scoring/adjutant.hpp"
#include "scoring/standings/club_table.hpp"

/// Which names in a club's games are one player's.
namespace adjutant {

/// Gives each player the name that he is counted as, and his key. Letter case and spaces never matter. Throws Failure.
void join_names(std::vector<ClubGame>& games, const std::vector<SamePlayer>& same, Diagnostics& diagnostics);
void warn_of_similar_names(const std::vector<ClubGame>& games, Diagnostics& diagnostics);

}  // namespace adjutant
