#pragma once

#include "scoring/adjutant.hpp"
#include "scoring/standings/club_table.hpp"

namespace adjutant {

/// The games of the season among those logs, each once. The answer gets their diagnostics and titles, but for the
/// warnings and findings of games that are still running, which may tell a side's secrets. Throws Failure.
std::vector<ClubGame> read_games(Answer& answer, Diagnostics& of_running_games, FileReader& files,
                                 const std::vector<InputFile>& logs, const Settings& settings,
                                 const TableChoices& choices, const std::function<void(std::size_t)>& progress);

}  // namespace adjutant
