#pragma once

#include <string_view>

/// Each takes any bytes, and throws std::logic_error if a promise is broken.
namespace adjutant::test {

enum class Effort : bool {
  sample,     ///< The bytes choose among the questions and formats, and most choose none.
  everything  ///< Each question in each format, which takes in whatever a sample would choose.
};

/// The bytes are a log; what follows a form feed is the file that any `include` finds.
void exercise_log(std::string_view bytes, Effort effort = Effort::everything);
/// The bytes are read both as sheets with form feeds between them, and as a scenario, a form feed and an order of
/// battle.
void exercise_import(std::string_view bytes, Effort effort = Effort::everything);

}  // namespace adjutant::test
