#pragma once

#include <memory>
#include <span>

#include "scoring/umpire/facts.hpp"

namespace adjutant {

/// What a name such as US12IN says of its unit.
struct UnitCode {
  SideId side;
  Kind kind;
  bool kind_is_known = true;
};

/// A club's rules. They hear what happened and post what it is worth; they never change the state of play.
class RuleSet : public Listener {
 public:
  // Each of these may raise an error before the statement changes anything.
  virtual void vet_combat(const Combat& /*combat*/) {}
  virtual void vet_totals(const TotalsBooked& /*totals*/) {}
  virtual void vet_ending(const Ending& /*ending*/) {}

  /// What a unit's name says of it, where the club has a code for that.
  [[nodiscard]] virtual std::optional<UnitCode> read_unit_code(const Name& /*name*/) const { return std::nullopt; }
  /// Whether a vote with that part of the votes cast carries against a veto.
  [[nodiscard]] virtual bool overrides_veto(const Fraction& /*part*/) const { return false; }
  /// One of this rule set's own settings is about to change.
  virtual void on_set(const Setting& /*setting*/) {}

  /// A statement that only this rule set understands.
  virtual void judge(const Event& /*event*/) {}
  /// The result of the game as a whole, if these rules give one.
  [[nodiscard]] virtual std::optional<Outcome> verdict() const { return std::nullopt; }
  /// Whether the game has ended without giving it anything to count.
  [[nodiscard]] virtual bool is_idle() const { return false; }
  /// Whether it cannot close a game that has no result.
  [[nodiscard]] virtual bool needs_result() const { return false; }
  /// Its own result if the game ended now, where that can serve a rule set that needs one and has no other.
  [[nodiscard]] virtual std::optional<Outcome> result_of_play() const { return std::nullopt; }
};

template <class Rules>
std::unique_ptr<RuleSet> open_rules(Umpire& umpire) {
  return std::make_unique<Rules>(umpire);
}

}  // namespace adjutant
