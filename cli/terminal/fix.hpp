#pragma once

#include "parser/text/diagnostics.hpp"

namespace adjutant::cli {

/// The closing note that tells of `fix`; empty if it would write none of the lines on offer.
std::string hint_of_fix(const Diagnostics& diagnostics);

}  // namespace adjutant::cli
