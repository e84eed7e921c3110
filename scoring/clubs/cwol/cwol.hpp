#pragma once

#include <set>

#include "scoring/clubs/cwol/command.hpp"
#include "scoring/umpire/umpire.hpp"

namespace adjutant::cwol {

/// The players' scores in a Civil War Online campaign.
class Rules : public RuleSet {
 public:
  static const RuleBook book;
  explicit Rules(Umpire& umpire);

  /// The part of a score that came from one source. The rest is the opening score and plain adjustments.
  [[nodiscard]] Points earned(PlayerId player, Sphere source) const { return earned_[player.index][source]; }

  [[nodiscard]] std::optional<UnitCode> read_unit_code(const Name& name) const override;
  [[nodiscard]] bool overrides_veto(const Fraction& part) const override;
  void on_set(const Setting& setting) override { warn_of_late_start(setting); }
  void judge(const Event& event) override;
  void on_player(const Player& player) override;
  void on_transfer(const Player& player) override { without_party_.insert_or_assign(player.id, umpire_.statement()); }
  void on_combat(const Combat& combat) override;
  void on_take(const Taken& taken) override;
  void on_totals(const TotalsBooked& totals) override { warn_of_idle_totals(totals); }
  void on_turn_closing() override { pay_policies(1); }
  void on_game_ends() override { warn_of_unfinished_week(); }
  [[nodiscard]] TurnNumber closable_at_once() const override { return any_number; }
  void on_turns_skipped(TurnNumber turns) override { pay_policies(turns); }

 private:
  /// Points that one event won or lost, before they are shared out.
  struct Pot {
    SideId side;
    Points points;
    std::string_view rule;
    Reason origin;  ///< "600 men / 5 = 120".
    RankTest test = RankTest::applied;
  };

  // cwol.cpp
  void credit(const Player& player, Posting posting, Sphere source, const Reason& reason);
  void pay(const Recipient& recipient, const Pot& pot, const Posting& share, const Reason& reason);
  void share_out(const Pot& pot, std::span<const Piece* const> units);
  void split_by_role(const Pot& pot, const Piece& unit, const Points& part, std::size_t ways);
  void pay_policies(TurnNumber turns);

  // checks.cpp: all that the club warns of.
  void warn_of_late_start(const Setting& setting);
  void warn_of_idle_totals(const TotalsBooked& totals);
  void warn_of_capture_after_battle(const Casualty& captive);
  void warn_of_unfinished_week();
  void warn_of_detours(const Piece& unit, const Recipient& recipient);
  void warn_of_vacancy(const Piece& unit, const Recipient& recipient);
  void warn_of_missing_parties();
  void warn_of_unpaid_win(const Combat& combat);

  // military.cpp
  void charge_loss(const Casualty& casualty);
  void reward_winners(const Combat& battle);
  void charge_officials(const Site& city, const Pot& pot);
  [[nodiscard]] Points ship_value(const Piece& ship) const;

  Umpire& umpire_;
  const Game& game_;
  // Looked up once, because every loss reads them.
  const SettingValue& men_per_loss_;
  const SettingValue& land_shares_;
  const SettingValue& naval_win_shares_;
  const SettingValue& naval_loss_shares_;
  const SettingValue& officials_points_;
  EnumMap<Sphere, EnumMap<Sphere, const SettingValue*>> multipliers_;  ///< By background, then source.

  std::vector<EnumMap<Sphere, Points>> earned_;
  std::set<std::pair<std::string_view, const Named*>> warned_;  ///< Each code is given once for a unit or player.
  std::map<PlayerId, Statement> without_party_;
  std::vector<TurnNumber> last_beaten_;  ///< For each unit, the turn in which it last lost a battle.
};

/// Its part in the reports.
const Reporter& reporter();

}  // namespace adjutant::cwol
