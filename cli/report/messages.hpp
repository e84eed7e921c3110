#pragma once

#include "cli/report/json.hpp"
#include "parser/diagnostics.hpp"

namespace adjutant::cli {

std::string to_text(const Diagnostics& diagnostics, bool coloured);
void write_diagnostics(Json& json, const Diagnostics& diagnostics);

}  // namespace adjutant::cli
