#pragma once

#include "scoring/forms/forms.hpp"

namespace adjutant::editor {

/// Gives the form a tick for each warning of its log, and marks `# checked` each line whose warnings are all ticked.
void offer_checks(Closing& closing, const Entry& entry, const Request& request);

}  // namespace adjutant::editor
