#pragma once

#include <set>

#include "scoring/mending/mender.hpp"

namespace adjutant::mending {

/// Gives a log's errors their fixes. Where a mail program caused a crowd of them, one message takes their place.
void offer_fixes(Diagnostics& diagnostics, FileReader& files, const InputFile& log, const Settings& settings);

void attach_fixes(Diagnostics& diagnostics, const std::vector<Mending>& mendings);

/// The lines of that file that a fix would replace.
std::set<std::uint32_t> lines_with_fixes(const std::vector<Mending>& mendings, const InputFile& file);

}  // namespace adjutant::mending
