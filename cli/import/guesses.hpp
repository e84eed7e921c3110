#pragma once

#include <map>
#include <set>

#include "parser/tiller/game_files.hpp"

/// What a log needs and the game's files do not say.
namespace adjutant::cli {

struct UnitGuess {
  Kind kind;
  std::string size_doubt;  ///< Empty when the name settles it.
  std::string guard_doubt;
};
UnitGuess guess_unit(const tiller_files::Entry& unit);

struct LeaderGuess {
  Rank rank{};
  bool certain = false;
  Formation commands = Formation::brigade;
  std::string surname;
};
LeaderGuess guess_leader(const tiller_files::Entry& leader);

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

}  // namespace adjutant::cli
