#pragma once

#include <functional>
#include <string>
#include <system_error>

#include "parser/text/diagnostics.hpp"

namespace adjutant::platform {

/// Turns the system's refusal to open or read a source into a Failure.
inline void reading(const std::string& path, const std::function<void()>& act) {
  try {
    act();
  } catch (const std::system_error& error) {
    throw Failure(code::file_unreadable, whole_file(path), "cannot read " + path + ": " + error.code().message(),
                  "check its name and folder, and that it is a file that you may read");
  }
}

}  // namespace adjutant::platform
