#pragma once

#include "parser/grammar/tokens.hpp"

namespace adjutant::grammar {

/// What may be named at some point of a statement. None of these is set for a name that is being made up.
struct WantedNames {
  EnumMap<NameKind, bool> kinds;
  bool setting = false;
  bool rule_set = false;
};

/// Nothing if no bare name can stand where the trail ends.
std::optional<WantedNames> wanted_names(const Trail& trail);

}  // namespace adjutant::grammar
