#pragma once

#include <set>

#include "scoring/mending/mender.hpp"

namespace adjutant::mending {

/// Gives a log's errors their fixes. Where a mail program caused a crowd of them, one message takes their place.
void offer_fixes(Diagnostics& diagnostics, FileReader& files, const InputFile& log, const Settings& settings);

void attach_fixes(Diagnostics& diagnostics, const Mendings& mendings);

/// The lines of that file that are refused, but seem to be meant as statements.
std::set<std::uint32_t> lines_meant_as_statements(const Mendings& mendings, const InputFile& file);

}  // namespace adjutant::mending
