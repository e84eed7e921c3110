#pragma once

#include <functional>
#include <set>

#include "cli/io/disk.hpp"
#include "cli/options.hpp"
#include "cli/report/json.hpp"
#include "cli/report/report.hpp"
#include "scoring/replay.hpp"

namespace adjutant::cli {

/// What a command has to say. Only the shape that the format needs is built.
struct Answer {
  std::function<Report()> report;
  std::function<Table()> sheet;  ///< For CSV.
  std::function<void(Json&)> json;
};

/// One run of a command. Nothing is written until it has finished, so a failure leaves no partial output.
class Job {
 public:
  Options options;
  Diagnostics diagnostics;
  std::optional<int> verdict;   ///< The exit status when there are no errors, if findings do not decide it.
  bool may_replace = true;      ///< Whether --output may name a file that exists.
  std::string afterword;        ///< For standard error.
  std::string if_output_fails;  ///< In its place.

  /// With the call's what-ifs and last turn.
  [[nodiscard]] Replay new_replay();
  /// Runs a replay and takes over its diagnostics. False if there were errors.
  bool replay(Replay& replay, const std::string& path);
  /// Runs a replay, and returns the identities of the files that it included.
  std::set<std::string> replay_quietly(Replay& replay, const InputFile& log);
  void note_input(const std::string& identity) { inputs_.insert(identity); }
  /// The side that --side names, if it is given. Withholds the warnings and findings, which may tell of the other.
  std::optional<SideId> restrict_to_side(Umpire& umpire);

  void deliver(const Answer& answer);
  void print(std::string text) { output_ = std::move(text); }

  /// Throws Failure if --output names a file that must not be written.
  void check_output() const;
  /// Writes the output and the diagnostics, and returns the exit status.
  int finish();

 private:
  [[nodiscard]] bool coloured(bool is_terminal) const;
  [[nodiscard]] std::string json_document(const std::function<void(Json&)>& body) const;
  void write_output();

  std::set<std::string> inputs_;
  std::string output_;
  std::optional<Settings> settings_;
};

}  // namespace adjutant::cli
