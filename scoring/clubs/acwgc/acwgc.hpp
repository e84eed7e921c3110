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

  /// What each player of that side earns, once the game has ended with a result.
  [[nodiscard]] Points earned_by(SideId side) const;

 private:
  struct Award {
    std::string_view rule;
    Points points;
    std::string working;
  };

  [[nodiscard]] std::vector<Award> awards_for(SideId side) const;

  Umpire& umpire_;
};

}  // namespace adjutant::acwgc
