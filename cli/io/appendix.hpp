#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "cli/io/platform.hpp"

namespace adjutant::cli {

/// A log that is being added to. No other adjutant can change it meanwhile. Throws Failure.
class Appendix {
 public:
  /// `lines` are UTF-8, with any line ends. Without `locked`, it can only be looked at.
  Appendix(std::string path, std::string_view lines, bool locked);

  [[nodiscard]] std::string_view old_bytes() const { return std::string_view(bytes_).substr(0, old_size_); }
  /// The old bytes, then the lines in the log's own encoding and line ends.
  [[nodiscard]] std::string_view new_bytes() const { return bytes_; }
  /// Refuses if an editor has changed the log since it was read.
  void commit() const;

 private:
  std::string path_;
  std::optional<platform::FileLock> lock_;
  std::string bytes_;
  std::size_t old_size_ = 0;
};

}  // namespace adjutant::cli
