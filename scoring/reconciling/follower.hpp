#pragma once

#include "scoring/reconciling/claims.hpp"
#include "scoring/reconciling/reconciler.hpp"

namespace adjutant::reconciling {

/// Takes a log through a game's saves, one by one. Each that is later than the log brings it on; any other only audits
/// it. Its notes name no unit, since a player may read them while the game runs.
class Follower {
 public:
  /// Replays the log. Throws Failure, and leaves any other errors of the log in the draft.
  Follower(FileReader& files, const InputFile& log, const Clubs& clubs, Draft& draft)
      : draft_(draft), reconciler_(files, log, clubs, draft, [this](Umpire& umpire) { claims_.emplace(umpire); }) {}

  [[nodiscard]] const Umpire& umpire() const { return reconciler_.umpire(); }
  void follow(const Standing& save);
  /// With `is_over`, the game ends where the last save leaves it.
  void finish(bool is_over);

 private:
  void audit(const Standing& save);
  void check_playing(const Standing& save) const;
  void write_gains(const Standing& save);
  void write_moves(const Standing& save);
  void write_losses(const Standing& save);
  void write_takes(const Standing& save);
  void write_totals(const Standing& save);
  /// The save's loss line, by the log's sides.
  std::array<ByArm, 2> by_side(const Standing& save, const std::array<ByArm, 2>& summed);
  /// " by anglo", if the enemy has several armies.
  std::string charged(const Piece& piece);

  Draft& draft_;
  std::optional<Claims> claims_;
  Reconciler reconciler_;
  const Game& game_ = reconciler_.umpire().game;
  bool is_crossed_ = false;  ///< The loss line has the log's second side first.
  bool is_order_known_ = false;
  std::optional<Diagnostic> unexplained_;
  std::vector<std::string> unexplained_turns_;
  std::vector<std::string> gaps_;
  std::int64_t passed_over_ = 0;
  std::int64_t guessed_enemies_ = 0;
  std::string lack_;  ///< What the last save has that its closed turn does not.
};

}  // namespace adjutant::reconciling
