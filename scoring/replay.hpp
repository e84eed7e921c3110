#pragma once

#include <memory>
#include <optional>

#include "parser/log_reader.hpp"
#include "scoring/umpire.hpp"

namespace adjutant {

namespace replay {
class Machine;
}

/// Replays one log, and holds what came of it.
class Replay {
 public:
  /// With `last_turn`, reading stops when that turn has closed.
  explicit Replay(Settings settings = {}, std::optional<TurnNumber> last_turn = {});
  ~Replay();
  Replay(const Replay&) = delete;
  Replay& operator=(const Replay&) = delete;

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

 private:
  Diagnostics diagnostics_;
  std::unique_ptr<replay::Machine> machine_;
};

}  // namespace adjutant
