#pragma once

#include "scoring/game/game.hpp"
#include "scoring/umpire/reporter.hpp"
#include "scoring/view/knowledge.hpp"

namespace adjutant {

/// The titles of each player's offices.
std::map<PlayerId, std::vector<std::string>> offices_in(const Game& game);

/// The state of play, with each club's lists. With a side, as that side may know it.
Situation survey_situation(const Umpire& umpire, std::optional<SideId> side);

/// Whatever has all the words in its name, title or formation. With a side, of what that side may know.
NameKnowledge search_names(const Game& game, std::optional<SideId> side, const std::string& words);

}  // namespace adjutant
