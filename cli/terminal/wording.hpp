#pragma once

#include "cli/terminal/options.hpp"

namespace adjutant::cli {

/// Puts a next step as the commands and options that take it. A command is safe to paste, whatever the names in it.
Message in_terminal_words(Message plain, const NextStep& step, const Options& options);

}  // namespace adjutant::cli
