#pragma once

#include "scoring/umpire/umpire.hpp"

namespace adjutant::acwgc {

/// Engagement points, awarded once when the game ends.
class Rules : public RuleSet {
 public:
  static const RuleBook book;
  explicit Rules(Umpire& umpire) : umpire_(umpire) {}

  void vet_ending(const Ending& ending) override;
  [[nodiscard]] bool needs_result() const override { return true; }
  void on_game_ends() override;
  [[nodiscard]] TurnNumber closable_at_once() const override { return any_number; }

 private:
  void award(const Player& player, const Outcome& outcome, TurnNumber turns);

  Umpire& umpire_;
};

}  // namespace adjutant::acwgc
