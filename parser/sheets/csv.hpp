#pragma once

#include "parser/sheets/grid.hpp"
#include "parser/text/files.hpp"

namespace adjutant::sheets {

/// Unless the file names its separator, that is the one for which `fit` rates the first `top_rows` highest.
/// Throws Failure.
Grid read_csv(const InputFile& file, Diagnostics& warnings, std::size_t top_rows,
              const std::function<int(const Grid&)>& fit);

}  // namespace adjutant::sheets
