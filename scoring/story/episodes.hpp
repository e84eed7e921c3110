#pragma once

#include "scoring/map/sheet.hpp"

/// The after-action report. It states only what the log shows, and always in the past tense, where a side's name needs
/// no number.
namespace adjutant::story {

using Counter = BattleKnowledge::Counter;
using map::Theatre;

/// What one turn brought.
struct Episode {
  TurnNumber turn = 0;
  const BattleKnowledge::Round* round = nullptr;
  std::array<Men, 2> lost;
  TurnNumber since = 0;  ///< The losses are of all the turns after this one, which the log may skip or only sum up.
  std::map<std::string, Men> places;  ///< The losses near each.
  std::vector<Hex> scene;             ///< Where there were losses, or an objective fell.
  std::vector<std::pair<const BattleKnowledge::Prize*, SideId>> takes;
  std::vector<const Counter*> fallen;
  std::array<std::int64_t, 2> arrivals{};
  std::array<std::int64_t, 2> marchers{};
  std::vector<std::string> turning;  ///< Why it was a turning point, if it was.

  [[nodiscard]] Men toll() const { return lost[0] + lost[1]; }
};

/// One for each turn that the log has.
std::vector<Episode> episodes_of(const Theatre& theatre);
/// Gives a few of them their `turning`.
void find_turning_points(std::vector<Episode>& episodes, const Theatre& theatre);

// words.cpp
/// The places with most of those losses, as "Arinez and Gomecha". Empty if there are none.
std::string chief_places(const std::map<std::string, Men>& places, std::size_t most);
std::string called(const BattleKnowledge::Prize& prize, const Theatre& theatre);
/// "the 2/69th"; for an officer, his rank and name.
std::string called(const Counter& counter);
/// "turn 12 (10:45)".
std::string moment(TurnNumber turn, const Theatre& theatre);
std::string men_in_words(Men men);
/// "the Allies won a major victory".
std::string outcome_in_words(const Judged& judged, const Theatre& theatre);
std::string_view fate_in_words(BattleKnowledge::End end);

// chronology.cpp
void tell_turn_by_turn(Report& report, const std::vector<Episode>& episodes, const Theatre& theatre);
// reckoning.cpp
void add_reckoning(Report& report, const Theatre& theatre);

}  // namespace adjutant::story
