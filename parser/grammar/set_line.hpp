#pragma once

#include <string>

#include "parser/language/events.hpp"

namespace adjutant {

/// A key and a value from outside any log, read as a `set` line would be.
class SetLine {
 public:
  /// Throws Failure.
  SetLine(std::string_view key, std::string_view value);
  SetLine(const SetLine&) = delete;
  SetLine& operator=(const SetLine&) = delete;

  [[nodiscard]] const event::Set& event() const { return std::get<event::Set>(event_); }

 private:
  std::string text_;
  Event event_;
};

}  // namespace adjutant
