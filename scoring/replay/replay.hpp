#pragma once

#include <memory>
#include <optional>

#include "parser/log/log_reader.hpp"
#include "scoring/secrets/indiscretions.hpp"
#include "scoring/umpire/umpire.hpp"

namespace adjutant {

namespace replay {
class Machine;
}

/// Replays one log, and holds what came of it.
class Replay {
 public:
  /// With `last_turn`, play stops when that turn has closed. The rest is read only for its seals and its files.
  explicit Replay(Settings settings = {}, std::optional<TurnNumber> last_turn = {});
  ~Replay();
  Replay(const Replay&) = delete;
  Replay& operator=(const Replay&) = delete;

  /// Call it before the run, for anything that others will read. It reads the whole log to learn which words must not
  /// reach them, and the run then has none of those.
  /// Returns whether the game has secrets at all, as a campaign has, and a battle until it ends.
  bool keep_secrets(const InputFile& log, FileReader& files);
  [[nodiscard]] bool keeps_secrets() const { return keeps_secrets_; }
  /// Call it before the run, which then passes over each note that is not public.
  void leave_out_private_notes() { wants_private_notes_ = false; }

  /// Whatever is wrong with the log ends up among the diagnostics.
  void run(InputFile log, FileReader& files);
  /// The same, for files that follow one another.
  void run_in_turn(const std::vector<InputFile>& parts, FileReader& files);

  [[nodiscard]] Umpire& umpire();
  [[nodiscard]] const Umpire& umpire() const;
  [[nodiscard]] const Game& game() const { return umpire().game; }
  [[nodiscard]] const Diagnostics& diagnostics() const { return diagnostics_; }
  /// Whether the log goes on after `last_turn`.
  [[nodiscard]] bool cut_short() const;
  /// False if something stopped the reading, such as a file that is not text.
  [[nodiscard]] bool was_read_through() const { return was_read_through_; }
  /// After `keep_secrets`, those of the whole log.
  [[nodiscard]] const std::vector<Indiscretion>& indiscretions() const { return indiscretions_; }

 private:
  void play(const Event& event, const Statement& statement);
  /// Whether a `seal` line is among what is left.
  bool skim(LogReader& reader);
  void put_first(const std::vector<Diagnostic>& causes);

  Diagnostics diagnostics_;
  std::unique_ptr<replay::Machine> machine_;
  Indiscretions wordings_;
  std::vector<Indiscretion> indiscretions_;
  std::size_t next_blot_ = 0;
  bool keeps_secrets_ = false;
  bool wants_private_notes_ = true;
  bool was_read_through_ = false;
};

}  // namespace adjutant
