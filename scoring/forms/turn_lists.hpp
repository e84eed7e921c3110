#pragma once

#include "scoring/forms/forms.hpp"
#include "scoring/umpire/umpire.hpp"

namespace adjutant::editor {

/// What the turn's forms offer: only what is in play.
Lists turn_lists(const Umpire& umpire);
/// A draw, and each victory that `end` can state. Their values do not change with the sides' names.
std::vector<Choice> endings(const std::array<std::string, 2>& sides, bool with_defeat_in_detail);

}  // namespace adjutant::editor
