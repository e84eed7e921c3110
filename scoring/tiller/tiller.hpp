#pragma once

#include <map>

#include "scoring/umpire.hpp"

namespace adjutant::tiller {

/// One of the three figures in the Victory Dialog.
struct Figure {
  Points points;
  std::optional<Origin> stated;  ///< The `dialog` line that stands in place of the computed figure.
};

/// The Victory Dialog of the John Tiller games.
class Rules : public RuleSet {
 public:
  static const RuleBook book;
  explicit Rules(Umpire& umpire);

  // These hold for a log without errors.
  [[nodiscard]] const Side& first_side() const { return game_.sides[Account::total().side(game_)]; }
  [[nodiscard]] const Figure& objectives() const { return objectives_; }
  [[nodiscard]] const Figure& point_losses(const Side& side) const { return side.first ? own_losses_ : enemy_losses_; }
  [[nodiscard]] Points adjustments() const {
    return total() - objectives_.points + own_losses_.points - enemy_losses_.points;
  }
  [[nodiscard]] Points total() const { return umpire_.ledger.balance(Account::total()); }
  [[nodiscard]] const std::array<Points, 4>& thresholds() const { return thresholds_; }
  /// For the first side.
  [[nodiscard]] Level level() const;

  [[nodiscard]] std::optional<Outcome> verdict() const override;
  void judge(const Event& event) override;
  void vet_combat(const Combat& combat) override;
  void on_side(const Side& side) override;
  void on_site(const Site& site) override;
  void on_take(const Taken& taken) override;
  void on_combat(const Combat& combat) override;
  void on_recapture(const Recaptured& fact) override;
  void on_totals(const TotalsBooked& fact) override;
  void on_play_stops() override;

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
  void add(Figure& figure, const Points& points, std::string_view rule, const Piece* piece, const Words& words);
  Figure& losses_of(SideId side) { return game_.sides[side].first ? own_losses_ : enemy_losses_; }
  void count_objective(const Site& site, bool gained, std::string_view how);
  void count_loss(SideId side, Arm arm, Strength lost, std::string_view rule, const Piece* piece);
  void count_leader(const Casualty& casualty);
  void set_thresholds(const event::Thresholds& e);
  void set_rate(const event::LossPoints& e);
  void state_figure(Figure& figure, const std::optional<Amount>& amount, std::string_view what);
  void expect_level(Level expected);

  // checks.cpp
  [[nodiscard]] bool lacks_rate(const Side& side, Arm arm) const;
  [[nodiscard]] bool is_complete() const;
  void report_gaps();
  void report_surprises();

  Umpire& umpire_;
  const Game& game_;
  const SettingValue& leader_points_;
  Figure objectives_;
  Figure own_losses_;
  Figure enemy_losses_;
  std::array<Points, 4> thresholds_;
  std::optional<Statement> thresholds_line_;
  std::array<EnumMap<Arm, std::optional<Rate>>, 2> rates_;
  std::array<EnumMap<Arm, std::optional<Statement>>, 2> first_unrated_loss_;
  std::map<SiteId, Statement> unheld_;
};

}  // namespace adjutant::tiller
