#pragma once

#include "scoring/documents/knowledge.hpp"
#include "scoring/report/answer.hpp"

/// The answers for anybody but the umpire.
namespace adjutant {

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

// differences.cpp
/// One log from its start, as a side knows it.
struct SideRecord {
  PublicKnowledge known;
  SideKnowledge own;
};
void write_differences(Answer& answer, const SideRecord& a, const SideRecord& b);

}  // namespace adjutant
