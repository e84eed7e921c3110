#pragma once

#include "cli/platform/locked_log.hpp"
#include "cli/terminal/job.hpp"

namespace adjutant::cli {

/// The file that a command appends to. That which --to names may be new. Throws Failure.
class Destination {
 public:
  enum class Default : std::uint8_t { main_file, open_turn };
  /// Without `locked`, it can only be looked at.
  Destination(Job& job, bool locked, Default otherwise);
  /// Refuses standard input in place of either file.
  static void check_call(const Options& options, std::string_view command, const std::string& remedy);

  [[nodiscard]] const InputFile& log() const { return log_; }
  [[nodiscard]] const InputFile& part() const { return part_; }
  void append(const std::string& bytes) const;

 private:
  InputFile log_;
  InputFile part_;
  std::optional<LockedLog>
      main_file_;  ///< Locked even if it is only read, so that those who add to its parts take turns.
  std::optional<LockedLog> other_file_;
};

}  // namespace adjutant::cli
