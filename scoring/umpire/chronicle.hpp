#pragma once

#include <deque>

#include "scoring/umpire/tables.hpp"

namespace adjutant {

/// Notes how things stood as each turn closed, for the charts and for "change since".
class Chronicle : public Listener {
 public:
  struct Moment {
    TurnNumber turn = 0;
    Balances balances;
    std::vector<Men> lost;  ///< By army, and only for charts.
    std::vector<Men> strength;
  };

  /// Without `for_charts` it keeps only the latest two moments.
  Chronicle(Umpire& umpire, std::optional<TurnNumber> since, bool for_charts);

  /// Empty unless it is for charts.
  [[nodiscard]] const std::deque<Moment>& history() const { return history_; }
  /// Where changes are measured from: the turn that was asked for, or else the one before the last.
  [[nodiscard]] const Moment& baseline() const { return since_ ? at_since_ : previous_; }
  [[nodiscard]] const std::vector<Figure>& figures_at_since() const { return figures_at_since_; }
  [[nodiscard]] std::optional<TurnNumber> since() const { return since_; }
  /// Call when the replay is over.
  void finish();

  void on_play_begins() override { take_note(); }
  void on_turn_closed() override { take_note(); }
  [[nodiscard]] TurnNumber closable_at_once() const override {
    return since_ > latest_.turn ? *since_ - latest_.turn - 1 : any_number;
  }

 private:
  void take_note();
  void note_since();

  const Umpire& umpire_;
  std::optional<TurnNumber> since_;
  bool for_charts_;
  Moment latest_;
  Moment previous_;
  Moment at_since_;
  std::vector<Figure> figures_at_since_;
  std::deque<Moment> history_;
  TurnNumber stride_ = 1;
};

}  // namespace adjutant
