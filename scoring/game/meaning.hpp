#pragma once

#include <string>

#include "parser/language/events.hpp"
#include "scoring/game/game.hpp"

namespace adjutant {

/// Equal for two statements that mean the same, whatever their spelling, titles and order of parts. Empty for one
/// that means nothing, such as `format 1`. The game must have just accepted the statement.
std::string meaning(const Event& event, const Game& game);
/// The same for one that it has just refused, where that can be told.
std::optional<std::string> meaning_if_refused(const Event& event, const Game& game);

}  // namespace adjutant
