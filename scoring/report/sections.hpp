#pragma once

#include "scoring/replay.hpp"
#include "scoring/report/caveats.hpp"

/// The parts that many answers share.
namespace adjutant {

/// Titles it "Audit of Ligny, after turn 12", marks it if it is a what-if, and gives the game and turn as data.
void start_answer(Answer& answer, const Replay& replay, std::string_view kind = {});
void add_title(Answer& answer, const Replay& replay, std::string_view kind);

/// "after turn 12 of 28".
std::string moment_of(const Replay& replay);
/// In a campaign, an answer that is not for others says that it is not.
void head_as_umpires_copy(Answer& answer, const Umpire& umpire);
/// Ends the verdict with the latest seal and any fresh correction, and gives them as data.
void add_seals(Answer& answer, const Seals& seals);
/// Gives an answer about two records the seals of B, unless only A's are broken.
void compare_seals(Answer& answer, Seals a, Seals b);
/// "SEAL BROKEN: ...".
std::string broken_seal(const Seals& seals);
/// "Turn 2 was changed after it had been sealed: ...".
std::string announcement_of(const Correction& correction);

/// In place of a file and line, which tell how much the other side has logged.
Origin withheld_origin();
/// The line number, with the file's name if it is an included one.
Cell line_cell(const Origin& origin);
/// A cell that stands for a player, unit or army.
Cell name_cell(const Named& thing, Cell shown);
/// The verdict's line on the findings.
std::string refusals(const Diagnostics& diagnostics, bool listed_below);
Cell turn_cell(TurnNumber turn);
std::optional<std::string> holder_of(const Game& game, const Site& site);
/// Each account of a book, by its owner's name.
Datum::Fields balances_of(const Umpire& umpire, Book book);

/// Numbers rows that are sorted by their points. Those that show the same points share a rank.
class Ranker {
 public:
  std::int32_t next(const Points& points);

 private:
  std::optional<Fraction> last_;
  std::int32_t rank_ = 0;
  std::int32_t seen_ = 0;
};

}  // namespace adjutant
