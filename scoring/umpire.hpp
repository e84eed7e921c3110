#pragma once

#include <functional>
#include <memory>
#include <set>
#include <utility>
#include <vector>

#include "parser/statement.hpp"
#include "scoring/ledger.hpp"
#include "scoring/rule_set.hpp"

namespace adjutant {

/// A value that is ours and not the club's, and that a result relied on.
struct Assumption {
  std::string key;
  std::string value;
  std::string meaning;
  std::string replacement;  ///< The line that settles it.
};

/// What the replay and the rule sets share: the state, the books, and a voice about the statement in hand.
class Umpire {
 public:
  Umpire(Settings starting, Diagnostics& out) : settings(std::move(starting)), game(settings), diagnostics(out) {}

  Settings settings;
  Game game;
  Ledger ledger;
  Diagnostics& diagnostics;
  /// Which assumptions were used would tell one side where the other has been.
  bool lists_unused_assumptions = false;
  std::vector<Assumption> other_assumptions;  ///< Those that are not settings.

  [[nodiscard]] const Statement& statement() const { return *statement_; }
  [[nodiscard]] Origin origin() const { return statement_->origin(); }
  /// "line 61", as seen from the statement in hand.
  [[nodiscard]] std::string cite(const Origin& other) const { return other.cite(origin()); }
  /// The command that shows where someone's figures come from.
  [[nodiscard]] std::string explain_advice(const std::string& name) const;
  void take_up(const Statement& statement) {
    statement_ = &statement;
    refused_ = false;
  }
  /// Does something in the name of an earlier statement.
  void speaking_of(const Statement& earlier, const std::function<void()>& act);

  /// An error, which refuses the statement, or a warning. An empty span points at the whole statement.
  void say(Code code, Span at, std::string message, std::string remedy);
  /// An error that is reported once, however many lines it spoils. `describe` gives the message and the remedy.
  void refuse_for_cause(const std::string& cause, Code code, Span at,
                        const std::function<std::pair<std::string, std::string>()>& describe);
  /// For a statement that fails only because of an error already reported.
  void refuse_quietly() { refused_ = true; }
  [[nodiscard]] bool refused() const { return refused_; }
  void settle(const Claim& claim, Span at = {});
  /// Also warns of an amount such as 1.200.
  Fraction read(const Amount& amount);
  void record(Topic topic, std::string text) { game.timeline.push_back({game.turn, topic, std::move(text), origin()}); }

  void turn_on(const RuleBook& book);
  /// Null if that rule set is off.
  [[nodiscard]] RuleSet* rules(std::string_view name) const;
  template <class Rules>
  [[nodiscard]] const Rules* rules() const {
    return static_cast<const Rules*>(rules(Rules::book.name));
  }
  [[nodiscard]] const std::vector<RuleSet*>& rule_sets() const { return rule_sets_; }
  void watch(Listener& watcher) { watchers_.push_back(&watcher); }

  template <class... Parameters, class... Arguments>
  void announce(void (Listener::*fact)(Parameters...), const Arguments&... arguments) {
    for (RuleSet* rule_set : rule_sets_) (rule_set->*fact)(arguments...);
    for (Listener* watcher : watchers_) (watcher->*fact)(arguments...);
  }

  /// Keeps the statement in hand, to be judged once its turn has closed and all points are in.
  void check_at_close(std::function<Claim()> check);
  void run_checks();

  [[nodiscard]] std::vector<Assumption> assumptions() const;

  /// A failed statement would have changed this name's state, so that kind of error about it is only an echo.
  void excuse(const Name& name, Code code);

  /// Names whose declaration failed. Using one is no new mistake.
  NameTable<bool> spoiled_names;
  std::set<std::string_view> spoiled_keywords;  ///< The kinds of statement that have failed.
  /// Whether what seems to be missing may only be on a line, or in a file, that could not be read.
  [[nodiscard]] bool may_have_lost(std::string_view keyword) const {
    return spoiled_keywords.contains(keyword) || spoiled_keywords.contains("include");
  }

 private:
  [[nodiscard]] bool is_excused(Code code) const;

  std::vector<std::pair<std::string, Code>> excuses_;
  const Statement* statement_ = nullptr;
  bool refused_ = false;
  std::vector<std::pair<std::string_view, std::unique_ptr<RuleSet>>> open_books_;
  std::vector<RuleSet*> rule_sets_;
  std::vector<Listener*> watchers_;
  std::vector<std::pair<Statement, std::function<Claim()>>> checks_;
};

}  // namespace adjutant
