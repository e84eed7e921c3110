#pragma once

#include "scoring/clubs/nhwc/nhwc.hpp"
#include "scoring/umpire/reporter.hpp"

/// The pieces of the club's reports.
namespace adjutant::nhwc {

/// A result that could have been declared at the close of a turn.
struct Opening {
  const Front* front;
  Victory victory;
  TurnNumber first_turn;
  bool still_open;
};

// lists.cpp
/// Earliest first.
std::vector<Opening> openings(const Rules& rules);
Table opening_table(const Game& game, const std::vector<Opening>& list);
/// `with_proof` gives programs the line and the proof too.
Table trophy_table(const Game& game, std::span<const Trophy> trophies, bool with_proof = false);
Table unpaid_table(const Game& game, const Rules& rules);
Table front_table(const Game& game, const Rules& rules);
/// The men still needed follow from the enemy's strength, so one side's copy has only the results reached.
Table prospect_table(const Umpire& umpire, bool for_one_side);

// closing.cpp
void ask_for_closing(editor::ClosingSheet& sheet);

// pictures.cpp
void add_pictures(Report& report, const Umpire& umpire, const Rules& rules, const Chronicle& chronicle);

}  // namespace adjutant::nhwc
