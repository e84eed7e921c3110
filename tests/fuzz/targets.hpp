#pragma once

#include <string_view>

/// Each takes any bytes, and throws std::logic_error if a promise is broken.
namespace adjutant::test {

/// The bytes are a log; what follows a form feed is the file that any `include` finds.
void exercise_log(std::string_view bytes, bool with_reports = true);
/// The bytes are a scenario, a form feed and an order of battle.
void exercise_import(std::string_view bytes);

}  // namespace adjutant::test
