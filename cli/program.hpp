#pragma once

#include <string>
#include <vector>

namespace adjutant::cli {

/// The whole program. Returns its exit status.
int run(const std::vector<std::string>& arguments, std::string_view version);
/// The same, but a window that was opened just for it stays until it has been read.
int start(const std::vector<std::string>& arguments, std::string_view version);

}  // namespace adjutant::cli
