#pragma once

#include "scoring/adjutant.hpp"
#include "scoring/questions/club_table.hpp"

namespace adjutant {

/// The games of the season among those logs. The answer gets their diagnostics and titles. Throws Failure.
std::vector<ClubGame> read_games(Answer& answer, FileReader& files, const std::vector<InputFile>& logs,
                                 const Settings& settings, const TableChoices& choices,
                                 const std::function<void(std::size_t)>& progress);

}  // namespace adjutant
