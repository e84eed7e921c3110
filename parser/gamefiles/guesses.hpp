#pragma once

#include <map>
#include <set>

#include "parser/gamefiles/game_files.hpp"

/// What a log needs and the game's files do not say.
namespace adjutant::tiller_files {

struct UnitGuess {
  Kind kind;
  bool is_sure = true;  ///< As far as it may bear on what its capture is worth.
};
UnitGuess guess_unit(const Entry& unit);

struct LeaderGuess {
  Rank rank{};
  bool certain = false;
  Formation commands = Formation::brigade;
  std::string surname;
};
LeaderGuess guess_leader(const Entry& leader);

/// For each group with a name that a force is in: that name, and as many of those above it as tell it from the others.
std::map<const Entry*, std::string> formation_names(const std::vector<Force>& forces);

/// Makes names that are short, unique and need no quotes.
class Namer {
 public:
  void reserve(const std::string& name);
  /// `fallback` serves when nothing of the real name can be typed.
  std::string name(std::string_view real, std::string_view fallback);

 private:
  std::set<std::string> taken_{"none", "draw", "all", "vs", "winner"};
  std::map<std::string, int> copies_;
};

}  // namespace adjutant::tiller_files
