#pragma once

#include <optional>
#include <string>
#include <vector>

#include "parser/seasons/season.hpp"
#include "scoring/report/caveats.hpp"
#include "scoring/umpire/reporter.hpp"

/// From games to a club's table.
namespace adjutant {

std::string_view word(Finish finish);
/// The books that count in the table: the players' own, and then those that they share in.
std::vector<Book> table_books(const Clubs& clubs);

/// One player's part in one game.
struct Appearance {
  std::string player;
  Origin declared;
  std::string force;
  Finish finish = Finish::no_result;
  std::vector<Points> points;                     ///< For each of the table's books.
  std::map<const RuleBook*, Showdown> showdowns;  ///< For each club whose table the game counts in.
  std::string key;                                ///< Equal for all of one player's parts, once names are joined.
  std::string side;
};

struct ClubGame {
  std::string file;
  std::string title;
  std::optional<std::string> id;
  TurnNumber turn = 0;
  bool ended = false;
  std::vector<Appearance> appearances;
  std::vector<Assumption> assumptions;
  std::vector<ChangedSetting> house_rules;
  std::vector<const RuleBook*> rules;
  std::optional<Origin> decided;   ///< Where, if it lacks only its `end`.
  std::vector<std::string> notes;  ///< Its doubts and house rules, in brief.
  std::optional<std::string> date;
  bool seal_broken = false;
  std::string content;  ///< Equal for two logs with the same meaning, apart from the `game` line.
  TurnNumber completed_turns = 0;
  Origin origin;                     ///< The log as a whole, or a sheet's row.
  std::vector<seasons::Bout> bouts;  ///< As a sheet has it, or would.

  [[nodiscard]] bool is_row() const { return origin.line > 0; }
  /// Its file, and its row if it has one.
  [[nodiscard]] std::string cited() const { return is_row() ? file + " line " + std::to_string(origin.line) : file; }
  /// As readers know it: by its title, or for want of one by its file's name.
  [[nodiscard]] std::string called() const { return or_else(title, base_name(cited())); }
};

ClubGame summarise(const Umpire& umpire, std::string file);
/// Names those of the games whose seal is broken, and is blank if there are none. For a program it is their list.
Cell seal_mark(const std::vector<const ClubGame*>& games);

/// A name that leads to its service record.
Cell member_cell(const std::string& name, const std::string& key);

struct Member {
  std::string name;
  std::vector<std::pair<const ClubGame*, const Appearance*>> games;
  std::vector<Points> points;
  Points total;
  const seasons::Enrolment* enrolment = nullptr;
  std::vector<const seasons::Duty*> duties;
  std::string key;

  [[nodiscard]] std::int64_t count(Finish finish) const;
};

/// Over the ended games of all clubs, by the sum of their points. Each one's games are in the order of their dates.
std::vector<Member> club_table(const std::vector<ClubGame>& games);
/// The clubs among those that pay points for a table. Without any, they all stand for one.
std::vector<const RuleBook*> clubs_with_tables(const std::vector<const RuleBook*>& books);
void warn_of_unequal_rules(const std::vector<ClubGame>& games, Diagnostics& diagnostics);

}  // namespace adjutant
