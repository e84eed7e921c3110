#pragma once

#include "scoring/adjutant.hpp"
#include "scoring/standings/club_table.hpp"

/// Which games count in a club's tables.
namespace adjutant {

/// Throws Failure.
void check_season(const TableChoices& choices);
/// Warns of a game that cannot be placed.
bool is_in_season(const ClubGame& game, const TableChoices& choices, Diagnostics& diagnostics);
/// ", from 2026-01 until 2026-06", or nothing.
std::string season_text(const TableChoices& choices);

}  // namespace adjutant
