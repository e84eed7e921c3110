#pragma once

#include "scoring/blanks/closing_sheet.hpp"
#include "scoring/forms/forms.hpp"

namespace adjutant::editor {

/// Replays the form's log, and lays each message at a blank, so that none is left to be posted in the words of a log.
/// A warning can also be ticked as checked. The log is withheld until all are settled.
void check_closing(ClosingSheet& sheet, Closing& closing, Request request);

}  // namespace adjutant::editor
