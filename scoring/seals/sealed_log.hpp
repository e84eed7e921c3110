#pragma once

#include <span>
#include "scoring/umpire/umpire.hpp"

#include "parser/log/log_reader.hpp"
#include "scoring/books/seals.hpp"

namespace adjutant::seals {

/// A `seal` line, and what it should say.
struct SealLine {
  Statement statement;
  std::string code;
  Stage stage;
  std::int64_t serial = 0;
  std::optional<Correction> correction;
  std::vector<std::string> checks;
  bool is_as_scored = false;  ///< Its line says that the log is never to be taken literally.
  std::string true_code;      ///< From the log as it now is.
  bool is_literal = false;    ///< It holds only of the log taken literally, which is not quite the log that is scored.

  [[nodiscard]] bool holds() const { return code == true_code; }
};

/// Where a log first departs from its seals.
struct Breach {
  std::size_t seal = 0;         ///< The first that does not hold.
  std::optional<Stage> first;   ///< None if the statements are as they were, and a `seal` line is not.
  std::optional<Stage> latest;  ///< If the seals cannot tell which it is, the last that it may be.
};

/// "0a1b-2c3d-...", from 32 hexadecimal digits in any case and with any blanks or hyphens. Empty for anything else.
std::string tidy_code(std::string_view typed);

/// A log as it is hashed. This takes a reading of its own, so that a log without a seal pays nothing.
class SealedLog {
 public:
  /// A statement that cannot be read is hashed like any other. Throws Failure.
  SealedLog(const std::vector<InputFile>& parts, FileReader& files);

  /// By serial number, wherever they stand.
  [[nodiscard]] const std::vector<SealLine>& seals() const { return seals_; }
  [[nodiscard]] Stage last_stage() const { return periods_.back().stage; }
  /// The first seal that no correction has replaced.
  [[nodiscard]] std::size_t first_standing() const;
  /// Of the seals from that one on.
  [[nodiscard]] std::optional<Breach> breach_from(std::size_t seal) const;
  /// The lines of a `seal` statement that covers the whole log. With a reason, there must be a breach.
  [[nodiscard]] std::vector<std::string> next_seal(std::span<const std::uint8_t, 16> salt,
                                                   const std::optional<std::string>& reason) const;

  /// The errors, if a file could not be included.
  Diagnostics gaps;
  bool has_unreadable_lines = false;

 private:
  SealedLog(const std::vector<InputFile>& parts, FileReader& files, LogReading reading);

  /// The set-up, a turn that has a line, or the ending.
  struct Period {
    Stage stage;
    std::string digest;  ///< Of all the statements up to its close.
  };

  [[nodiscard]] std::vector<Period>::const_iterator period_after(Stage stage) const;
  [[nodiscard]] const std::string& digest_at(Stage stage) const { return (period_after(stage) - 1)->digest; }
  [[nodiscard]] std::string check_at(Stage stage) const;
  [[nodiscard]] std::vector<std::string> checks_after(std::optional<Stage> stage) const;

  std::vector<Period> periods_;
  std::vector<SealLine> seals_;
  bool was_literal_ = true;
};

/// "turn 2 has been changed since it was sealed".
std::string describe(const Breach& breach);

/// The warning for a seal that `is_literal`.
Diagnostic partial_cover(const SealLine& seal);

/// Settles each seal as a claim, and notes the latest in the game. `cut_short` is whether the replay stopped early,
/// which hides no broken seal.
void inspect(const SealedLog& log, Umpire& umpire, bool cut_short);

}  // namespace adjutant::seals
