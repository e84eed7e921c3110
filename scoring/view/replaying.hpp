#pragma once

#include "scoring/replay/replay.hpp"
#include "scoring/umpire/reporter.hpp"
#include "scoring/view/inquiry.hpp"

/// For the questions that only the umpire may ask, which have the whole game.
namespace adjutant {

/// A replay's diagnostics, with the fixes for its errors.
Diagnostics with_fixes(Diagnostics diagnostics, FileReader& files, const InputFile& log, const Clubs& clubs);
/// Runs a replay, and gives its diagnostics to the answer. False if there are errors.
bool replay_for(Answer& answer, Replay& replay, FileReader& files, const InputFile& log, const Request& request);
Frame frame_of(const Replay& replay);
/// With all the assumed values that the log relies on.
void add_caveats(Answer& answer, const Replay& replay);

}  // namespace adjutant
