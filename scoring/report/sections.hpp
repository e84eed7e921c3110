#pragma once

#include "scoring/report/caveats.hpp"

/// The parts that many answers share.
namespace adjutant {

/// What every report on one log opens and closes with. Anybody may know it.
struct Frame {
  std::optional<std::string> game;
  std::string moment;  ///< "after turn 12 of 28".
  TurnNumber turn = 0;
  bool is_last_turn = false;
  bool ended = false;
  bool has_umpire = false;
  std::string caution;
  Seals seals;
  std::vector<ChangedSetting> house_rules;
  std::vector<Assumption> what_ifs;
};

/// The assumed values that bear on a report, and all that programs are given.
struct Assumed {
  std::vector<Assumption> for_readers;
  std::vector<Assumption> for_programs;
};

/// Titles it "Audit of Ligny, after turn 12", marks it if it is a what-if, and gives the game and turn as data.
void start_answer(Answer& answer, const Frame& frame, std::string_view kind = {});
void add_title(Answer& answer, const Frame& frame, std::string_view kind);
/// In a campaign, an answer that is not for others says that it is not.
void head_as_umpires_copy(Answer& answer, const Frame& frame);
/// The assumed values, the what-ifs and the house rules.
void add_caveats(Answer& answer, const Frame& frame, const Assumed& assumed);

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
/// The verdict's line on the findings.
std::string refusals(const Diagnostics& diagnostics, bool listed_below);
Cell turn_cell(TurnNumber turn);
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
