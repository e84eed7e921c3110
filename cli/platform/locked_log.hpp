#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "cli/platform/platform.hpp"

namespace adjutant::cli {

/// A log that is being added to. No other adjutant can change it meanwhile. Throws Failure.
class LockedLog {
 public:
  /// Without `locked`, it can only be looked at.
  LockedLog(std::string path, bool locked);

  [[nodiscard]] std::string_view bytes() const { return bytes_; }
  /// Refuses if an editor has changed the log since it was read.
  void append(const std::string& more) const;

 private:
  std::string path_;
  std::optional<platform::FileLock> lock_;
  std::string bytes_;
};

}  // namespace adjutant::cli
