#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scoring/umpire.hpp"

/// From games to a club's table.
namespace adjutant::cli {

enum class Finish { won, drawn, lost, no_result };
std::string_view word(Finish finish);

/// One player's part in one game.
struct Appearance {
  std::string player;
  Origin declared;
  std::string force;
  Finish finish = Finish::no_result;
  Points engagement;
  Points bonus;
};

struct ClubGame {
  std::string file;
  std::string title;
  std::optional<std::string> id;
  TurnNumber turn = 0;
  bool ended = false;
  std::vector<Appearance> appearances;
  std::vector<Assumption> assumptions;
};

ClubGame summarise(const Umpire& umpire, std::string file);

struct Member {
  std::string name;
  std::vector<std::pair<const ClubGame*, const Appearance*>> games;
  Points engagement;
  Points bonus;

  [[nodiscard]] std::int64_t count(Finish finish) const;
  [[nodiscard]] Points total() const { return engagement + bonus; }
};

/// Over the ended games, best first.
std::vector<Member> club_table(const std::vector<ClubGame>& games);
void warn_of_similar_names(const std::vector<ClubGame>& games, Diagnostics& diagnostics);

}  // namespace adjutant::cli
