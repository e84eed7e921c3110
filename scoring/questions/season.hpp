#pragma once

#include "scoring/adjutant.hpp"
#include "scoring/questions/club_table.hpp"

/// Which games count in a club's tables, and for whom.
namespace adjutant {

/// Throws Failure.
void check_season(const TableChoices& choices);
/// Warns of a game that cannot be placed.
bool is_in_season(const ClubGame& game, const TableChoices& choices, Diagnostics& diagnostics);
/// ", from 2026-01 until 2026-06", or nothing.
std::string season_text(const TableChoices& choices);

/// Gives each player the name that he is counted as. Throws Failure.
void join_names(std::vector<ClubGame>& games, const std::vector<SamePlayer>& same, Diagnostics& diagnostics);

/// Two opponents' records of one game seldom agree to the letter.
void warn_of_double_records(const std::vector<ClubGame>& games, Diagnostics& diagnostics);

}  // namespace adjutant
