#pragma once

#include "scoring/umpire/tracks.hpp"
#include "scoring/view/battle_knowledge.hpp"

namespace adjutant {

/// Watches a battle, and then copies out what the umpire or one side may know of it.
class BattleWatch : public StatementListener {
 public:
  explicit BattleWatch(Umpire& umpire) : umpire_(umpire), game_(umpire.game), tracks_(umpire) { umpire.watch(*this); }

  [[nodiscard]] BattleKnowledge known_to(std::optional<SideId> side, Frame frame) const;

  void on_combat(const Combat& combat) override;
  void on_statement(const Event& event) override;
  void on_turn_closed() override;

 private:
  using Round = BattleKnowledge::Round;

  void note_blow(const Casualty& casualty, const std::vector<const Piece*>& causes, bool is_melee);
  [[nodiscard]] BattleKnowledge::Counter counter_of(const Piece& piece) const;
  void add_counters(BattleKnowledge& known) const;
  void add_sites(BattleKnowledge& known) const;
  void add_rounds(BattleKnowledge& known) const;
  void add_results(BattleKnowledge& known) const;

  const Umpire& umpire_;
  const Game& game_;
  Tracks tracks_;
  std::map<TurnNumber, Round> rounds_{{0, {}}};  ///< Their blows name pieces by their ids.
  std::map<PieceId, Men> inflicted_;
  std::map<SiteId, std::set<TurnNumber>> cuts_;
};

}  // namespace adjutant
