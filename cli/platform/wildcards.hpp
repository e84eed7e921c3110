#pragma once

#include <string>
#include <vector>

namespace adjutant::cli {

/// The files and folders that a path with `*` or `?` in it stands for, in natural order. Letter case is ignored.
std::vector<std::string> paths_matching(const std::string& pattern);

}  // namespace adjutant::cli
