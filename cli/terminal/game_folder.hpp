#pragma once

#include "cli/terminal/job.hpp"

namespace adjutant::cli {

/// Looks beside a file, then in its folder's parent and siblings, as the games keep their files. Whatever is opened
/// becomes one of the job's inputs.
tiller_files::Nearby game_folder(Job& job);

/// What the options ask, with the way to the map of the log that is the first argument. Throws Failure.
Request request_with_terrain(Job& job);

}  // namespace adjutant::cli
