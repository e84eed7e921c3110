#pragma once

#include "parser/gamefiles/game_files.hpp"

namespace adjutant::tiller_files {

/// A unit or leader in a save, with its parts joined.
struct Body {
  std::int64_t strength = 0;
  std::optional<Hex> hex;  ///< None while it is still to come.
  std::optional<Facing> facing;
  bool in_column = false;
  friend bool operator==(const Body&, const Body&) = default;
};

struct Save : Heading {
  std::map<std::string, Body> bodies;  ///< By path.
  std::vector<Objective> objectives;
  std::int64_t unknown_records = 0;
  /// The turn that it shows, which is the one before its own if nobody has moved yet.
  std::int64_t shown_turn = 0;
  bool is_midturn = false;
};

/// What the saves must be of.
struct Battle {
  std::string title;
  std::optional<std::int64_t> last_turn;
  std::size_t first_to_move = 0;
  bool has_objectives = false;
};

/// Weighs the signs that two states of a battle are of two playings of it. In one playing, a few men may return.
class Contradictions {
 public:
  /// A unit's strength in the earlier and in the later, which is 0 where it is gone.
  void weigh(std::int64_t earlier, std::int64_t later);
  /// Throws Failure if they are too many for one playing.
  void check(const Location& later, const std::string& earlier) const;

 private:
  std::int64_t units_ = 0;
  std::int64_t weight_ = 0;
};

/// Throws Failure unless it is a save of that battle.
void check_battle(const Heading& save, const Battle& battle);
/// In the order of play, and each once. `progress` hears how many have been read.
std::vector<Save> read_saves(const std::vector<InputFile>& files, const Battle& battle,
                             const std::function<void(std::size_t)>& progress);
/// The scenario that a save was begun from. Throws Failure if there is none, or no telling which.
InputFile find_scenario(const InputFile& save, const Nearby& nearby);

}  // namespace adjutant::tiller_files
