#pragma once

#include "scoring/view/view.hpp"

/// The answers for anybody but the umpire.
namespace adjutant {

// score.cpp
/// Whichever of the following the view's audience gets, or else the umpire's copy.
void write_score(Answer& answer, const View& view, const Request& request);

// bulletin.cpp
/// For everybody. As a sheet it is the leaderboard.
void write_bulletin(Answer& answer, const PublicKnowledge& known);
void write_briefing(Answer& answer, const PublicKnowledge& known, const SideKnowledge& own);
/// Puts the side's own affairs in a briefing's sheet, in place of the leaderboard.
void write_briefing_sheet(Answer& answer, const SideKnowledge& own);
/// Titles it "Briefing for union: The Western War, after turn 3", and gives the game and the week as data.
void open_document(Answer& answer, const PublicKnowledge& known, std::string_view audience, const std::string& kind);
/// The house rules and what-ifs, and for programs the assumed values.
void close_document(Answer& answer, const PublicKnowledge& known);
/// "in turn 3", "in turns 2 to 3".
std::string week_of(const PublicKnowledge& known);
/// Null if players are not ranked.
const Placing* placing_of(const PublicKnowledge& known, const std::string& player);

// statement.cpp
void write_statement(Answer& answer, const PublicKnowledge& known, const PlayerKnowledge& own);

}  // namespace adjutant
