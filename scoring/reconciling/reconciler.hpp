#pragma once

#include <deque>

#include "scoring/adjutant.hpp"
#include "scoring/reconciling/fights.hpp"
#include "scoring/replay/machine.hpp"

/// Turns the difference between a log and another record of the game into ordinary lines, so that the replay need know
/// no such record.
namespace adjutant::reconciling {

/// One thing that the other record says, as the statement that would say it in a new log. A declaration says how that
/// player, city, unit or leader now stands. `dismiss NAME` says that he has no office but those that `appoint` gives.
struct Stated {
  std::string text;
  std::string source;       ///< "row 4 of units.csv".
  std::string remarks;      ///< For its comment, if it is written as it is.
  bool is_partial = false;  ///< It is too little to declare a newcomer.
};

/// Lays a message at whatever is behind that column of that statement.
using Blame = std::function<Diagnostic(std::size_t stated, std::size_t column, const Diagnostic&)>;

class Reconciler : StatementListener {
 public:
  /// Replays the log. Throws Failure, and leaves any other errors of the log in the draft.
  Reconciler(FileReader& files, const InputFile& log, const Clubs& clubs, Draft& draft,
             const std::function<void(Umpire&)>& watch = {});

  [[nodiscard]] const Umpire& umpire() const { return c_; }
  /// Fills in the draft, and returns which statements went in as they are.
  std::vector<std::size_t> bring_to(const std::vector<Stated>& stated, const Blame& blame);

  // For a record that is no list of statements.

  /// Whatever is wrong with the lines that follow is laid there.
  void take_up(const Location& record);
  /// Does nothing if it is open already.
  bool begin_turn(TurnNumber number, const std::string& label, const std::string& remarks);
  /// Replays a line and adds it to the draft.
  bool write(const std::string& line, Draft::Change change, const std::string& remarks = {}) {
    return write(sayings_.back(), {}, line, std::move(change), remarks);
  }
  [[nodiscard]] bool is_sealed() const { return sealed_ && *sealed_ >= game_.turn; }

 private:
  /// A statement of the other record, as the grammar has read it.
  struct Saying {
    const Stated* stated = nullptr;
    std::size_t index = 0;
    Statement statement;
    Event event;
  };
  struct NewFight {
    const Saying* saying;
    TurnNumber turn;
  };

  // reconciler.cpp
  void on_statement(const Event& event) override;
  void on_combat(const Combat& combat) override;
  void on_rejoin(const Piece& part, const Piece& /*unit*/) override { rejoined_.insert(unicode::folded(part.name)); }
  void read_sayings(const std::vector<Stated>& stated);
  template <class E>
  void each(void (Reconciler::*take)(const Saying&, const E&)) {
    for (const Saying& saying : sayings_) {
      if (const E* e = std::get_if<E>(&saying.event); e != nullptr && !draft_.diagnostics.saturated())
        (this->*take)(saying, *e);
    }
  }
  /// Replays a line and adds it to the draft, in the turn that it belongs in. `at` is what the record says for it.
  bool write(const Saying& saying, Span at, const std::string& line, Draft::Change change,
             const std::string& remarks = {});
  bool write_as_it_is(const Saying& saying, Draft::Change change);
  bool open_turn(const Saying& saying, TurnNumber number, const std::string& label = {},
                 const std::string& remarks = {});
  bool replay_line(const Saying& saying, Span at, const std::string& line);
  void pass_on_messages(const Saying& saying, Span at);
  void refuse(const Saying& saying, Span at, Code code, std::string message, std::string remedy);
  /// False, with an error, if another statement has said otherwise. `what` is "the place of US1IN".
  bool is_unopposed(const Saying& saying, Span at, const std::string& what, const std::string& value);
  void note(std::string_view summary, std::string name) { noted_[std::string(summary)].push_back(std::move(name)); }
  [[nodiscard]] TurnNumber first_unsealed() const { return game_.turn + (is_sealed() ? 1 : 0); }
  std::vector<NewFight> new_fights();
  void write_fight(const NewFight& fight);

  // roster.cpp
  void find_fullest();
  template <class T>
  const T* known_or_new(const Saying& saying, const Name& name, const NameTable<T>& names, std::string_view noun);
  const Piece* piece_of(const Saying& saying, const Name& name, const std::optional<ForceName>& of,
                        std::string_view noun);
  [[nodiscard]] std::optional<std::string> unlisted_lookalike(const Saying& saying, const Name& name) const;
  void update(const Saying& saying, const event::Player& e);
  void update(const Saying& saying, const event::City& e);
  void update(const Saying& saying, const event::Unit& e);
  void update(const Saying& saying, const event::Leader& e);
  void update(const Saying& saying, const event::Appoint& e);
  void update(const Saying& saying, const event::Dismiss& e);
  void promote(const Saying& saying, const Named& who, std::optional<Rank> old, Rank rank);

  // field.cpp
  void move(const Saying& saying, const Name& name, const std::optional<Place>& to, std::optional<Facing> facing);
  void move(const Saying& saying, const event::Unit& e) { move(saying, e.name, e.at, e.facing); }
  void move(const Saying& saying, const event::Leader& e) { move(saying, e.name, e.at, std::nullopt); }
  void hand_over(const Saying& saying, const event::City& e);
  void ask_of_strength(const Saying& saying, const event::Unit& e);

  Draft& draft_;
  Diagnostics heard_;
  replay::Machine machine_;
  replay::Context& c_ = machine_.context();
  const Game& game_ = c_.game;
  Blame blame_;
  Stated record_;

  std::optional<TurnNumber> sealed_;
  std::vector<Fight> fights_;
  std::set<std::pair<PieceId, Strength>> past_strengths_;
  std::set<std::string> rejoined_;  ///< Parts, whose names the game has freed.

  std::deque<Saying> sayings_;
  std::map<std::string, const Saying*> fullest_;  ///< For each name that is declared, by its reference.
  std::map<std::string, std::pair<std::string, const Saying*>> said_;
  std::set<std::pair<PlayerId, Seat>> seated_;
  std::set<std::string> fighters_;  ///< In the new fights.
  std::set<const Saying*> declared_;
  std::map<PieceId, replay::Battlefield> battlefields_;  ///< As they were before anybody moved.
  TurnNumber turn_ = 0;                                  ///< The one that the next change belongs in.
  std::vector<std::size_t> written_;
  std::map<std::string, std::vector<std::string>> noted_;
};

}  // namespace adjutant::reconciling
