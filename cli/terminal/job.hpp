#pragma once

#include <set>

#include "cli/platform/disk.hpp"
#include "cli/terminal/options.hpp"

namespace adjutant::cli {

/// One run of a command. Nothing is written until it has finished, so a failure leaves no partial output.
class Job {
 public:
  Options options;
  Diagnostics diagnostics;
  bool may_replace = true;           ///< Whether --output may name a file that exists.
  bool disputed = false;             ///< So the exit status is 1.
  std::string closing_note;          ///< For standard error.
  std::string note_if_output_fails;  ///< In its place.

  /// What the options ask of the core. Throws Failure.
  [[nodiscard]] Request request() const;
  /// A file to be read, which the output then cannot replace.
  InputFile input(const std::string& path);
  /// Throws Failure.
  FileReader& includes();

  void deliver(Answer answer);
  void deliver(Draft draft);
  void print(std::string text) { output_ = std::move(text); }

  /// Throws Failure if --output names a file that must not be written.
  void check_output() const;
  /// Writes the output and the diagnostics, and returns the exit status.
  int finish();

 private:
  [[nodiscard]] bool coloured(bool is_terminal) const;
  void write_output();

  std::set<std::string> inputs_;
  std::optional<Includes> includes_;
  std::string output_;
  bool stands_despite_errors_ = false;
};

}  // namespace adjutant::cli
