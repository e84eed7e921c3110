#pragma once

#include "scoring/adjutant.hpp"
#include "scoring/standings/club_table.hpp"

namespace adjutant {

/// All that a table is made from.
struct ClubRecords {
  std::vector<ClubGame> games;
  seasons::Season sheets;
};

/// The games of the season among those logs and sheets, each once. The answer gets their diagnostics and titles, but
/// for the warnings and findings of games that are still running, which may tell a side's secrets. Throws Failure.
ClubRecords read_games(Answer& answer, Diagnostics& of_running_games, FileReader& files,
                       const std::vector<InputFile>& logs, const Settings& settings, const TableChoices& choices,
                       const std::function<void(std::size_t)>& progress);

/// A game for each row, or for the rows of its fronts. `rule_sets` are for those that name no club. Throws Failure.
std::vector<ClubGame> games_of(const std::vector<seasons::Bout>& bouts, const std::vector<std::string>& rule_sets,
                               const Settings& settings);
/// The players of those games, with what the sheets say of them, and then the other members. Throws Failure.
std::vector<Member> members_of(const ClubRecords& records, const TableChoices& choices, const Clubs& clubs,
                               Diagnostics& diagnostics);

/// Both players may send in their record of one game, and the two seldom agree to the letter. Returns each game once.
/// Two records of one game that give different results are an error.
std::vector<ClubGame> each_game_once(std::vector<ClubGame> records, Diagnostics& diagnostics);

/// Gives each player the name that he is counted as, and his key. Letter case and spaces never matter. Throws Failure.
void join_names(std::vector<ClubGame>& games, const std::vector<SamePlayer>& same, Diagnostics& diagnostics);
/// The key of one who is named so outside any game. Throws Failure.
std::string key_of_name(const std::string& name, const std::vector<SamePlayer>& same);
void warn_of_similar_names(const std::vector<ClubGame>& games, Diagnostics& diagnostics);

/// Throws Failure.
void check_season(const TableChoices& choices);
bool is_in_season(const std::string& date, const TableChoices& choices);
/// Warns of a game that cannot be placed.
bool is_in_season(const ClubGame& game, const TableChoices& choices, Diagnostics& diagnostics);
/// ", from 2026-01 until 2026-06", or nothing.
std::string season_text(const TableChoices& choices);

}  // namespace adjutant
