#pragma once

#include "scoring/umpire/umpire.hpp"

namespace adjutant::nhwc {

class Fronts;
struct Front;
struct Victory;

/// All that the club warns of or refuses, besides a claim that does not hold.
class Checks {
 public:
  Checks(Umpire& umpire, const Fronts& fronts) : umpire_(umpire), game_(umpire.game), fronts_(fronts) {}

  // Of a statement.
  void refuse_totals_above_strength(const TotalsBooked& totals);
  void warn_of_late_position(const Site& site);
  void warn_of_late_capture(Front& front, Span at);
  void warn_of_wayless_capture(const Piece& captive, const Casualty* named);
  void warn_of_capture_without_bonus(const Casualty& casualty, const std::string& how);
  void warn_of_second_commander(const Casualty& captive, bool counts_as_commander);
  void warn_of_named_captives(const Piece& captives, const Piece* named);
  // Of a result. The first returns a sentence for its reasoning.
  std::string note_other_reading(std::string_view other_result);
  void refuse_unsplit_ending();
  void warn_of_unearned(const Front& front, const Victory& stated, const Victory& due);
  void warn_of_weak_figures(const Front& front, const Victory& victory);
  void warn_of_missing_positions(const Front& front);
  void warn_of_early_close(const Front& front);
  void warn_of_contrary_end(const Front& front, const Outcome& stated);
  // When play stops.
  void warn_of_missing_strengths();
  void warn_of_uncounted_men(const std::vector<std::pair<const Captives*, Statement>>& undeclared);

 private:
  Umpire& umpire_;
  const Game& game_;
  const Fronts& fronts_;
  std::vector<std::pair<const Site*, SideId>> unmarked_positions_;  ///< Objectives without `main`, and who began there.
};

}  // namespace adjutant::nhwc
