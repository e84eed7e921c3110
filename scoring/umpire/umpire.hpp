#pragma once

#include <functional>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "parser/log/statement.hpp"
#include "scoring/game/ledger.hpp"
#include "scoring/umpire/recovery.hpp"
#include "scoring/umpire/rule_set.hpp"

namespace adjutant {

/// A `missing` line, and the enemy's units that were nearest when it was read.
struct Absence {
  Statement statement;
  std::vector<PieceId> enemies;
  std::int64_t steps = 0;
};

/// A declaration whose kind or rank is `unconfirmed`, and its text on either side of those words.
struct Unconfirmed {
  Statement statement;
  std::string before;
  std::string after;
};

/// What the replay and the rule sets share: the state, the books, and a voice about the statement in hand.
class Umpire {
 public:
  Umpire(Settings starting, Diagnostics& out) : settings(std::move(starting)), game(settings), diagnostics(out) {}

  Settings settings;
  Game game;
  Ledger ledger;
  Diagnostics& diagnostics;
  Recovery recovery;
  std::map<PieceId, Absence> absences;
  std::map<PieceId, Unconfirmed> unconfirmed;
  bool lists_unused_assumptions = false;      ///< `assumptions()` then has all that are in force.
  std::vector<Assumption> other_assumptions;  ///< Those that are not settings.
  bool allows_idle_what_ifs = false;          ///< A what-if for a rule set that is off is then no error.

  [[nodiscard]] const Statement& statement() const { return *statement_; }
  [[nodiscard]] Origin origin() const { return statement_->origin(); }
  /// "line 61", as seen from the statement in hand.
  [[nodiscard]] std::string cite(const Origin& other) const { return other.cite(origin()); }
  /// The step that shows where someone's figures come from, as they now stand.
  [[nodiscard]] NextStep explanation(NextStep::Kind kind, const std::string& name) const;
  /// An `expect` that does not hold.
  [[nodiscard]] Claim unexpected(std::string verdict, const std::string& name) const;
  /// What the statement that is being replayed says. Null outside one, as when the log has run out.
  [[nodiscard]] const Event* event() const { return event_; }
  void take_up(const Statement& statement, const Event* says = nullptr) {
    statement_ = &statement;
    event_ = says;
    refused_ = false;
  }
  /// Messages and postings from `act` cite that statement, and not the one in hand.
  void citing(const Statement& earlier, const std::function<void()>& act);

  /// An error, which refuses the statement, or a warning. An empty span points at the whole statement.
  void say(Code code, Span at, std::string message, std::string remedy, NextStep next_step = {});
  /// A warning that only an audit shows to readers.
  void say_for_audit(Code code, std::string message, std::string remedy);
  /// An error that is reported once, however many lines it spoils. `describe` gives the message and the remedy.
  void refuse_for_cause(const std::string& cause, Code code, Span at,
                        const std::function<std::pair<std::string, std::string>()>& describe, NextStep next_step = {});
  /// For a statement that fails only because of an error already reported.
  void refuse_quietly() { refused_ = true; }
  /// Other text for some words of the statement in hand, which may be what was meant. None are given for an unknown
  /// name.
  struct Offer {
    Span at;
    std::vector<std::string> texts;
  };
  /// Only the first of a statement is kept, and only for whoever is `taking_offers`.
  void offer(Span at, const std::optional<std::string>& name) {
    if (taking_offers != nullptr && taking_offers->at.empty() && name) *taking_offers = {at, {typed_name(*name)}};
  }
  Offer* taking_offers = nullptr;
  [[nodiscard]] bool refused() const { return refused_; }
  void settle(const Claim& claim, Span at = {});
  /// Also warns of an amount such as 1.200.
  Fraction read(const Amount& amount);
  void record(Topic topic, std::string text, Hearers hearers = {}) {
    game.timeline.push_back({game.turn, topic, std::move(text), origin(), hearers});
  }
  void post_ruling(const event::Adjust& ruling, Account account, const std::string& what, std::string_view rule);
  /// Who holds what at the start is no news.
  void record_appointment(std::string text, Hearers hearers = Hearers::all()) {
    if (game.turn > 0) record(Topic::appointment, std::move(text), hearers);
  }

  void turn_on(const RuleBook& book);
  /// Null if that rule set is off.
  [[nodiscard]] RuleSet* rules(std::string_view name) const;
  template <class Rules>
  [[nodiscard]] const Rules* rules() const {
    return static_cast<const Rules*>(rules(Rules::book.name));
  }
  [[nodiscard]] const std::vector<RuleSet*>& rule_sets() const { return rule_sets_; }
  /// The rule books that are on.
  [[nodiscard]] const std::vector<const RuleBook*>& open_books() const { return open_books_; }
  [[nodiscard]] bool has(Feature feature) const { return any_has(open_books_, feature); }
  /// Whether the umpire's copy of a report must be kept from the players.
  [[nodiscard]] bool has_secrets() const { return has(Feature::umpire) || !game.ending; }
  void watch(Listener& watcher) { watchers_.push_back(&watcher); }

  /// How many of the next empty turns every listener can close in one step.
  [[nodiscard]] TurnNumber closable_at_once(TurnNumber most) const;

  template <class... Parameters, class... Arguments>
  void announce(void (Listener::*fact)(Parameters...), const Arguments&... arguments) {
    for (RuleSet* rule_set : rule_sets_) (rule_set->*fact)(arguments...);
    for (Listener* watcher : watchers_) (watcher->*fact)(arguments...);
  }

  /// Keeps the statement in hand, to be judged once its turn has closed and all points are in.
  void check_at_close(std::function<Claim()> check);
  void run_checks();

  [[nodiscard]] std::vector<Assumption> assumptions() const;

 private:
  const Statement* statement_ = nullptr;
  const Event* event_ = nullptr;
  bool refused_ = false;
  std::vector<const RuleBook*> open_books_;
  std::vector<std::unique_ptr<RuleSet>> owned_;
  std::vector<RuleSet*> rule_sets_;
  std::vector<Listener*> watchers_;
  std::vector<std::pair<Statement, std::function<Claim()>>> checks_;
};

/// Warns if a result compares one army's `totals` with older ones, or none, of its enemy.
void warn_of_uneven_totals(Umpire& umpire, const Army& one, const Army& other);

/// At the game's end: warns if `end midturn` cut short the turn whose close has brought `what`.
void warn_of_unfinished_turn(Umpire& umpire, std::string_view what);

}  // namespace adjutant
