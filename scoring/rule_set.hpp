#pragma once

#include <memory>
#include <span>

#include "scoring/facts.hpp"

namespace adjutant {

class Umpire;

/// A club's rules. They hear what happened and post what it is worth; they never change the state of play.
class RuleSet : public Listener {
 public:
  // Each of these may raise an error before the statement changes anything.
  virtual void vet_combat(const Combat& /*combat*/) {}
  virtual void vet_totals(const TotalsBooked& /*totals*/) {}
  virtual void vet_ending(const Ending& /*ending*/) {}

  /// A statement that only this rule set understands.
  virtual void judge(const Event& /*event*/) {}
  /// The result of the game as a whole, if these rules give one.
  [[nodiscard]] virtual std::optional<Outcome> verdict() const { return std::nullopt; }
};

/// How the replay finds a rule set.
struct RuleBook {
  std::string_view name;
  std::span<const Setting> settings;
  std::unique_ptr<RuleSet> (*open)(Umpire& umpire);
  std::array<std::string_view, 2> sides{};  ///< The sides that it declares, if it does.
};

std::span<const RuleBook* const> rule_books();
/// Null if there is none of that name.
const RuleBook* find_rule_book(std::string_view name);
/// The rule set that a mistyped name probably meant, and the advice to give.
std::pair<const RuleBook*, std::string> guess_rule_book(std::string_view name);

template <class Rules>
std::unique_ptr<RuleSet> open_rules(Umpire& umpire) {
  return std::make_unique<Rules>(umpire);
}

}  // namespace adjutant
