#pragma once

#include <string>
#include <vector>

namespace adjutant::cli {

/// The whole program. Returns its exit status.
int run(const std::vector<std::string>& arguments, std::string_view version);

}  // namespace adjutant::cli
