#pragma once

#include "scoring/seals/sealed_log.hpp"
#include "scoring/umpire/umpire.hpp"

namespace adjutant::seals {

/// "turn 2 has been changed since it was sealed".
std::string describe(const Breach& breach);

/// The warning for a seal that `is_literal`.
Diagnostic partial_cover(const SealLine& seal);

/// Settles each seal as a claim, and notes the latest in the game. `cut_short` is whether the replay stopped early,
/// which hides no broken seal.
void inspect(const SealedLog& log, Umpire& umpire, bool cut_short);

}  // namespace adjutant::seals
