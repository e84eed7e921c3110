#pragma once

#include "scoring/clubs/nhwc/checks.hpp"
#include "scoring/clubs/nhwc/losses.hpp"

namespace adjutant::nhwc {

/// A result, and the army that wins it. A draw has none.
struct Victory {
  Result result = Result::draw;
  std::optional<ArmyId> winner;
  friend auto operator<=>(const Victory&, const Victory&) = default;
};

struct Decision {
  Victory victory;
  TurnNumber turn = 0;
  std::string grounds;
  Origin origin;
  std::string other_reading;  ///< A sentence, if the result turns on which army must be worn.
  bool was_stated = false;    ///< By `end`.
};

/// A pair of opposing armies.
struct Front {
  std::array<const Army*, 2> armies{};
  std::optional<Decision> decision;
  std::map<Victory, TurnNumber> first_available;  ///< The first turn at whose close each could have been declared.
  std::map<Victory, TurnNumber> declared;         ///< The first turn in which each was, and upheld.
  bool warned = false;

  [[nodiscard]] const Army& other(const Army& army) const { return *armies.at(armies[0] == &army ? 1 : 0); }
  [[nodiscard]] std::string name() const { return armies[0]->name + " v " + armies[1]->name; }
};

/// "major victory for french".
std::string describe(const Game& game, const Victory& victory);

/// The result of each front.
class Fronts {
 public:
  explicit Fronts(Umpire& umpire) : checks(umpire, *this), umpire_(umpire), game_(umpire.game) {}

  Checks checks;

  [[nodiscard]] const std::vector<Front>& all() const { return fronts_; }
  [[nodiscard]] bool full_scale() const;
  [[nodiscard]] std::string scale_grounds() const;
  /// The victories by the ratio that the scale allows, highest first.
  [[nodiscard]] std::span<const Result> ratio_results() const;
  [[nodiscard]] const std::vector<const Site*>& locs() const { return locs_; }
  /// The results that could be declared on a front as things stand, but for a maneuver victory.
  [[nodiscard]] std::vector<Victory> available(const Front& front) const;
  /// What the game would end in if no result were stated. Nothing if there are several fronts.
  [[nodiscard]] std::optional<Outcome> lone_result() const;
  [[nodiscard]] const std::vector<const Site*>& main_positions() const { return main_positions_; }
  [[nodiscard]] bool is_held(const Site& loc) const {
    return std::ranges::any_of(turns_held_,
                               [&](const auto& each) { return each.first.first == loc.id && each.second > 0; });
  }
  [[nodiscard]] bool on_last_turn() const { return game_.last_turn == game_.turn; }
  [[nodiscard]] bool is_judged_at_close(Result result) const {
    return result == Result::maneuver_victory || (result == Result::minor_victory && !full_scale());
  }
  [[nodiscard]] bool lost_main_positions(SideId side) const;
  [[nodiscard]] Contest contest(const Front& front, ArmyId victor) const;
  [[nodiscard]] std::optional<Victory> best_by_ratio(const Front& front, bool other_reading = false) const;
  /// Whether its result depends on which enemy inflicted some unsplit losses.
  [[nodiscard]] bool hangs_on_split(const Front& front) const;
  /// What the figures give if no result is stated.
  [[nodiscard]] Victory earned(const Front& front, bool other_reading = false) const;
  [[nodiscard]] Judgement judge(const Front& front, const Victory& victory, bool small_minor) const;

  void open();
  void add_site(const Site& site);
  Front& between(const Army& one, const Army& other);
  void declare(const event::Declare& e);
  /// The commanders that one statement captured.
  void decide_by_captured_commanders(const std::vector<const Piece*>& commanders);
  /// Its losses have changed, so its fronts need another look.
  void note_losses(ArmyId army) { stirred_[army.index] = true; }
  void close_turn();
  /// The empty turns that can pass before a hold could win a front.
  [[nodiscard]] TurnNumber quiet_turns() const;
  void skip_turns(TurnNumber turns);
  void end_game();

 private:
  struct Declaration {
    Front* front;
    Victory victory;
    Statement statement;
  };

  [[nodiscard]] Judgement judge_draw(const Front& front) const;
  [[nodiscard]] Judgement judge_small_minor(const Front& front, const Army& victor) const;
  [[nodiscard]] Judgement judge_maneuver(const Front& front, const Army& victor) const;
  [[nodiscard]] const Site* cut_loc(const Front& front, const Army& victor) const;
  void settle(Front& front, const Victory& victory, bool at_close);
  void decide(Front& front, const Victory& victory, std::string grounds);
  void count_holds();

  void survey_fronts();

  Umpire& umpire_;
  const Game& game_;
  std::vector<Front> fronts_;
  std::vector<const Site*> locs_;
  std::vector<const Site*> main_positions_;
  std::map<std::pair<SiteId, ArmyId>, std::int64_t> turns_held_;
  std::vector<Declaration> awaiting_close_;
  // How each army stood when the fronts were last looked over.
  std::vector<bool> stirred_;
  std::vector<Men> strengths_;
  bool was_full_scale_ = false;
};

}  // namespace adjutant::nhwc
