#pragma once

#include "scoring/reconciling/follower.hpp"
#include "scoring/writing/save_key.hpp"

namespace adjutant {

/// What is known of the battle that the saves must be of.
struct SavedBattle : tiller_files::Battle {
  std::string starts;  ///< "08:00".
};

/// Reads the saves, and has the follower write their turns into the draft. Returns how far they go, as "3 saves, to the
/// close of turn 3". Throws Failure.
std::string write_saved_turns(reconciling::Follower& follower, const SaveKey& key, const SavedBattle& battle,
                              const std::vector<InputFile>& files, const ScenarioImport& wanted, Draft& draft);

}  // namespace adjutant
