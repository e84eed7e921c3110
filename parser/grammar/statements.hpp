#pragma once

#include "parser/grammar/tokens.hpp"
#include "parser/language/events.hpp"

namespace adjutant::grammar {

/// Reads what follows a statement's first word.
using Read = bool(Span rest, Trail& trail, Event& event);

bool scan_kind(Span& rest, Kind& k, Trail& trail);
/// Whether what follows `capture` is a number of captives, and not a name.
bool counts_captives(Span rest);
Read read_captives, read_unit;

}  // namespace adjutant::grammar
