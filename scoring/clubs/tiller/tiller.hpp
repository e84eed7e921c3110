#pragma once

#include <map>

#include "scoring/umpire/umpire.hpp"

namespace adjutant::tiller {

/// One of the three figures in the Victory Dialog.
struct DialogFigure {
  Points points;
  std::optional<Origin> stated;  ///< The `dialog` line that stands in place of the computed figure.
  bool subtracted = false;       ///< From the total, as the first side's own losses are.
  TurnNumber stated_turn = 0;
  std::optional<Origin> first_ignored;  ///< The first later line that would have moved it.
};

/// The Victory Dialog of the John Tiller games.
class Rules : public RuleSet {
 public:
  static const RuleBook book;
  explicit Rules(Umpire& umpire);

  /// The game ended by agreement, and the log has none of the dialog's terms or figures.
  [[nodiscard]] bool is_idle() const override;

  // These hold for any other log without errors.
  [[nodiscard]] const Side& first_side() const { return game_.sides[Account::total().side(game_)]; }
  [[nodiscard]] const DialogFigure& objectives() const { return objectives_; }
  [[nodiscard]] const DialogFigure& point_losses(const Side& side) const {
    return side.first ? own_losses_ : enemy_losses_;
  }
  /// What a stated total has beyond the other figures. While it is stated, none of them moves.
  [[nodiscard]] const DialogFigure& remainder() const { return remainder_; }
  [[nodiscard]] Points adjustments() const {
    return total() - objectives_.points + own_losses_.points - enemy_losses_.points - remainder_.points;
  }
  [[nodiscard]] Points total() const { return umpire_.ledger.balance(Account::total()); }
  [[nodiscard]] const std::array<Points, 4>& thresholds() const { return thresholds_; }
  /// For the first side.
  [[nodiscard]] Level level() const { return level_at(total()); }
  [[nodiscard]] Level level_at(const Points& points) const;
  /// The most that a missing leader can still add to his side's point losses.
  [[nodiscard]] Points stake_in(const Piece& piece) const;

  [[nodiscard]] std::optional<Outcome> verdict() const override;
  void judge(const Event& event) override;
  void vet_combat(const Combat& combat) override { refuse_unrated_leaders(combat); }
  void on_side(const Side& side) override;
  void on_site(const Site& site) override;
  void on_take(const Taken& taken) override;
  void on_combat(const Combat& combat) override;
  void on_captives(const Captives& captives) override { warn_of_unrated_captives(captives); }
  void on_recapture(const Recaptured& fact) override;
  void on_recovery(const Piece& unit, Strength returned) override;
  void on_play_begins() override { opening_total_ = total(); }
  void on_totals(const TotalsBooked& fact) override;
  void on_play_stops() override;
  [[nodiscard]] TurnNumber closable_at_once() const override { return any_number; }

 private:
  /// What a side's losses in one arm are worth.
  struct Rate {
    Points points;
    std::int64_t per = 1;
    bool unconfirmed = false;
    bool for_both_sides = false;
    Origin origin;

    [[nodiscard]] Points each() const { return points / per; }
    [[nodiscard]] std::string text() const;
  };

  template <class Words>
  void add(DialogFigure& figure, const Points& points, std::string_view rule, const Piece* piece, const Words& words);
  DialogFigure& losses_of(SideId side) { return game_.sides[side].first ? own_losses_ : enemy_losses_; }
  void count_objective(const Site& site, bool gained, std::string_view how);
  void count_loss(SideId side, Arm arm, Strength lost, std::string_view rule, const Piece* piece);
  void count_leader(const Casualty& casualty);
  void set_thresholds(const event::Thresholds& e);
  void set_rate(const event::LossPoints& e);
  void state_dialog(const event::Dialog& dialog);
  void state_total(const Points& stated, bool with_every_figure);
  void mark_stated(DialogFigure& figure);
  void state_figure(DialogFigure& figure, const std::optional<Amount>& amount, std::string_view what);
  void expect_level(Level expected);

  // checks.cpp: all that the club warns of or refuses, besides a slip in one of its own statements.
  void refuse_unrated_leaders(const Combat& combat);
  void warn_of_unrated_captives(const Captives& captives);
  [[nodiscard]] bool lacks_rate(const Side& side, Arm arm) const;
  [[nodiscard]] bool is_complete() const;
  void report_gaps();
  void report_surprises();
  void warn_of_other_objectives();
  void note_ignored(DialogFigure& figure, std::string_view rule);
  void warn_of_old_figures();

  Umpire& umpire_;
  const Game& game_;
  const SettingValue& leader_points_;
  DialogFigure objectives_;
  DialogFigure own_losses_{.subtracted = true};
  DialogFigure enemy_losses_;
  DialogFigure remainder_;
  Points opening_total_;
  std::optional<Origin> unconfirmed_dialog_;
  std::array<Points, 4> thresholds_;
  std::optional<Statement> thresholds_line_;
  std::array<EnumMap<Arm, std::optional<Rate>>, 2> rates_;
  std::array<EnumMap<Arm, std::optional<Statement>>, 2> first_unrated_loss_;
  std::map<const DialogFigure*, Statement> dialog_lines_;
  std::map<SiteId, Statement> unheld_;
};

/// Its part in the reports.
const Reporter& reporter();

}  // namespace adjutant::tiller
