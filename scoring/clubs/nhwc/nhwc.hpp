#pragma once

#include "scoring/clubs/nhwc/fronts.hpp"

namespace adjutant::nhwc {

/// A capture that scored, or a recapture that took its points back.
struct Trophy {
  const Piece* piece;
  ArmyId by;
  std::optional<Way> way;  ///< None for a recapture.
  Points points;
  TurnNumber turn;
  Action action;
  Origin origin;
  std::int64_t undeclared = 0;  ///< How many captives `piece` stands for, if the log never declared them.

  [[nodiscard]] std::string_view way_word() const { return way ? word(*way) : "recaptured"; }
  /// Whether the logged combat shows it, or the log only says so.
  [[nodiscard]] bool proved() const { return action == Action::melee || action == Action::fire; }
};

/// A unit or leader that was lost and earned the enemy nothing.
struct Unpaid {
  const Piece* piece;
  std::string reason;
  TurnNumber turn;
  Origin origin;
};

/// The Napoleonic club's bonus points for captures, and its results.
class Rules : public RuleSet {
 public:
  static const RuleBook book;
  explicit Rules(Umpire& umpire) : umpire_(umpire), game_(umpire.game), fronts_(umpire) {}

  [[nodiscard]] const Fronts& fronts() const { return fronts_; }
  [[nodiscard]] const std::vector<Trophy>& trophies() const { return trophies_; }
  [[nodiscard]] const std::vector<Unpaid>& unpaid() const { return unpaid_; }

  /// The most that it can still gain or lose the enemy, and whether it would decide a front.
  [[nodiscard]] std::pair<Points, bool> stake_in(const Piece& piece) const;

  [[nodiscard]] std::optional<Outcome> result_of_play() const override { return fronts_.lone_result(); }
  void judge(const Event& event) override;
  void vet_totals(const TotalsBooked& totals) override { fronts_.checks.refuse_totals_above_strength(totals); }
  void on_site(const Site& site) override { fronts_.add_site(site); }
  void on_play_begins() override { fronts_.open(); }
  void on_combat(const Combat& combat) override;
  void on_captives(const Captives& captives) override;
  void on_recapture(const Recaptured& fact) override;
  void on_totals(const TotalsBooked& fact) override { fronts_.note_losses(fact.army.id); }
  [[nodiscard]] TurnNumber closable_at_once() const override { return fronts_.quiet_turns(); }
  void on_turns_skipped(TurnNumber turns) override { fronts_.skip_turns(turns); }
  void on_play_stops() override;
  void on_turn_closing() override { fronts_.close_turn(); }
  void on_game_ends() override { fronts_.end_game(); }

 private:
  [[nodiscard]] bool is_commander(const Piece& piece) const;
  [[nodiscard]] std::string table_row(const Piece& piece) const;
  void note_missing(const Piece& piece, const Army& enemy);
  void score(const Casualty& captive, Action action);
  void pass_over(const Piece& unit, Action action, const Casualty* named);
  void note_unpaid(const Piece& piece, std::string reason);
  /// Whether the front is decided, so that no points can change hands on it.
  bool comes_too_late(const Piece& captive, ArmyId captor, Span at);
  Points worth_of(const Piece& captive, const std::string& key);

  Umpire& umpire_;
  const Game& game_;
  Fronts fronts_;
  std::vector<Trophy> trophies_;
  std::vector<Unpaid> unpaid_;
  std::map<PieceId, Points> paid_;  ///< For each unit that is still a captive.
  std::set<PieceId> claimable_;     ///< They went missing while their front was open.
  std::set<PieceId> lost_commanders_;
  std::vector<std::pair<const Captives*, Statement>> undeclared_;
  /// By army and kind, a named captive that no `capture N` line has been held against.
  std::map<std::pair<ArmyId, std::string>, const Piece*> named_captives_;
};

/// Its part in the reports.
const Reporter& reporter();

}  // namespace adjutant::nhwc
