#pragma once

#include "scoring/adjutant.hpp"
#include "scoring/standings/club_table.hpp"

namespace adjutant {

/// The games of the season among those logs, each once. The answer gets their diagnostics and titles, but for the
/// warnings and findings of games that are still running, which may tell a side's secrets. Throws Failure.
std::vector<ClubGame> read_games(Answer& answer, Diagnostics& of_running_games, FileReader& files,
                                 const std::vector<InputFile>& logs, const Settings& settings,
                                 const TableChoices& choices, const std::function<void(std::size_t)>& progress);

/// Both players may send in their record of one game, and the two seldom agree to the letter. Returns each game once.
/// Two records of one game that give different results are an error.
std::vector<ClubGame> each_game_once(std::vector<ClubGame> records, Diagnostics& diagnostics);

/// Gives each player the name that he is counted as, and his key. Letter case and spaces never matter. Throws Failure.
void join_names(std::vector<ClubGame>& games, const std::vector<SamePlayer>& same, Diagnostics& diagnostics);
void warn_of_similar_names(const std::vector<ClubGame>& games, Diagnostics& diagnostics);

/// Throws Failure.
void check_season(const TableChoices& choices);
/// Warns of a game that cannot be placed.
bool is_in_season(const ClubGame& game, const TableChoices& choices, Diagnostics& diagnostics);
/// ", from 2026-01 until 2026-06", or nothing.
std::string season_text(const TableChoices& choices);

}  // namespace adjutant
