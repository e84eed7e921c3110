#pragma once

#include <map>

#include "cli/platform/disk.hpp"
#include "cli/platform/platform.hpp"
#include "cli/terminal/options.hpp"

namespace adjutant::cli {

/// One run of a command. Nothing is written until it has finished, so a failure leaves no partial output.
class Job {
 public:
  Options options;
  Diagnostics diagnostics;
  bool may_replace = true;           ///< Whether --output may name a file that exists, without --force.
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
  void print(std::string text);

  /// Whether the file is one of the command's inputs, under any name.
  [[nodiscard]] bool reads(const std::string& path);
  /// Whether --output names a file that is there to be replaced. Throws Failure if it must not be.
  bool check_output();
  /// Writes the output and the diagnostics, and returns the exit status.
  int finish();

 private:
  [[nodiscard]] bool coloured(bool is_terminal) const;
  [[nodiscard]] bool is_output(std::string_view bytes) const;
  void write_output();

  std::map<std::string, InputFile> inputs_;  ///< By identity.
  bool has_read_on_ = false;
  std::optional<Includes> includes_;
  platform::Content output_;  ///< An answer is laid out only as it is written. Null if there is nothing to write.
  bool stands_despite_errors_ = false;
};

}  // namespace adjutant::cli
