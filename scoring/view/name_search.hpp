#pragma once

#include "scoring/game/game.hpp"
#include "scoring/view/knowledge.hpp"

namespace adjutant {

/// Whatever has all the words in its name, title or formation. With a side, of what that side may know.
NameKnowledge search_names(const Game& game, std::optional<SideId> side, const std::string& words);

}  // namespace adjutant
