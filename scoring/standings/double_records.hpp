#pragma once

#include "scoring/standings/club_table.hpp"

namespace adjutant {

/// Both players may send in their record of one game, and the two seldom agree to the letter. Returns each game once.
/// Two records of one game that give different results are an error.
std::vector<ClubGame> each_game_once(std::vector<ClubGame> records, Diagnostics& diagnostics);

}  // namespace adjutant
