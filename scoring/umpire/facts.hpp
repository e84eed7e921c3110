#pragma once

#include <limits>
#include <vector>

#include "parser/language/events.hpp"
#include "parser/log/statement.hpp"
#include "scoring/game/game.hpp"

/// What the replay announces, once a statement has proved sound and the state has changed.
namespace adjutant {

/// What befell one unit or leader.
struct Casualty {
  Piece* piece = nullptr;
  const event::Party* party = nullptr;  ///< As typed.
  bool surrounded = false;
  bool isolated = false;
  Strength lost = 0;   ///< With all it had left, if it leaves play.
  Strength taken = 0;  ///< The part of that which was captured.
  std::optional<Departure> departure;
  std::optional<Way> way;
  const Army* charged_to = nullptr;
  const Piece* opponent = nullptr;  ///< The first name on the other list, if that is not an army.
};

struct Combat {
  Action action{};
  std::optional<SideId> winner;
  std::vector<Casualty> casualties;  ///< Everyone listed, hurt or not, except firers.
};

struct Recaptured {
  const Piece& unit;
  Exit capture;
  Strength returned;
};

struct TotalsBooked {
  const Army& army;
  ByArm change;
};

struct Taken {
  const Site& site;
  SideId taker;
  std::optional<SideId> loser;
  std::vector<const Piece*> takers;  ///< The land units in a city's square.
  std::vector<const Piece*> defenders;
};

/// A statement that says something is so, and whether it is.
struct Claim {
  Code if_refused;
  bool upheld = false;
  std::string verdict;  ///< With the figures.
  std::string remedy;
  NextStep next_step;
};

/// A kind of claim, which is known by the finding that its refusal gives.
struct ClaimKind {
  Code if_refused;

  [[nodiscard]] Claim upheld(std::string verdict) const { return {if_refused, true, std::move(verdict)}; }
  [[nodiscard]] Claim refused(std::string verdict, std::string remedy, NextStep next_step = {}) const {
    return {if_refused, false, std::move(verdict), std::move(remedy), std::move(next_step)};
  }
};

namespace claim_of {
inline constexpr ClaimKind capture{code::capture_refused};
inline constexpr ClaimKind totals{code::totals_too_low};
inline constexpr ClaimKind expect{code::expect_failed};
inline constexpr ClaimKind end{code::end_refused};
}  // namespace claim_of

class Listener {
 public:
  virtual ~Listener() = default;

  virtual void on_side(const Side& /*side*/) {}
  virtual void on_player(const Player& /*player*/) {}
  virtual void on_transfer(const Player& /*player*/) {}
  virtual void on_site(const Site& /*site*/) {}
  /// The set-up is over: the sides and armies are final.
  virtual void on_play_begins() {}
  virtual void on_combat(const Combat& /*combat*/) {}
  virtual void on_captives(const Captives& /*captives*/) {}
  virtual void on_recapture(const Recaptured& /*fact*/) {}
  /// Men who were counted as lost are back with their unit.
  virtual void on_recovery(const Piece& /*unit*/, Strength /*returned*/) {}
  virtual void on_rejoin(const Piece& /*part*/, const Piece& /*unit*/) {}
  virtual void on_totals(const TotalsBooked& /*fact*/) {}
  virtual void on_take(const Taken& /*fact*/) {}
  virtual void on_claim(const Claim& /*claim*/) {}
  /// Any statement that was accepted.
  virtual void on_statement(const Event& /*event*/) {}
  /// Any that was not.
  virtual void on_refusal(const Event& /*event*/, const Statement& /*statement*/) {}
  /// Nothing more will happen: the game or the log ends, and the running turn is about to close.
  virtual void on_play_stops() {}
  virtual void on_turn_closing() {}
  virtual void on_game_ends() {}
  /// All of the turn's points are posted.
  virtual void on_turn_closed() {}

  static constexpr TurnNumber any_number = std::numeric_limits<TurnNumber>::max();
  /// How many empty turns after the one just closed it can hear of in one step. With 0, each closes by itself.
  [[nodiscard]] virtual TurnNumber closable_at_once() const { return 0; }
  /// In place of the closing of that many empty turns, from the running one on.
  virtual void on_turns_skipped(TurnNumber /*turns*/) {}
};

/// A listener to which an empty turn is nothing.
class StatementListener : public Listener {
 public:
  [[nodiscard]] TurnNumber closable_at_once() const override { return any_number; }
};

}  // namespace adjutant
