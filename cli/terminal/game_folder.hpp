#pragma once

#include "cli/terminal/job.hpp"

namespace adjutant::cli {

/// Looks beside a file, then in its folder's parent and siblings, as the games keep their files. Whatever is opened
/// becomes one of the job's inputs.
tiller_files::Nearby game_folder(Job& job);

}  // namespace adjutant::cli
