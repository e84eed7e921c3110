#pragma once

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "parser/language/values.hpp"
#include "parser/text/files.hpp"

/// The scenarios (.scn), orders of battle (.oob), saves and maps of the Napoleonic Battles games. The readers throw
/// Failure.
namespace adjutant::tiller_files {

enum class EntryKind { group, leader, unit, wagon, ship };

struct Entry {
  EntryKind kind{};
  std::string nation;
  std::string name;
  Formation formation = Formation::brigade;  ///< Of a group.
  char type = 0;                             ///< Of a unit.
  std::int64_t command = 0;                  ///< Of a leader: 6 is A, 1 is F.
  std::int64_t leadership = 0;
  std::size_t serial = 0;  ///< Its place in the file.
  const Entry* parent = nullptr;
  std::vector<const Entry*> children;
};

struct OrderOfBattle {
  std::string file_name;
  std::deque<Entry> entries;  ///< In the file's order. Moving a deque leaves the entries' pointers valid.
  std::vector<const Entry*> top;
};

OrderOfBattle read_order_of_battle(const InputFile& file);

/// Part or all of a unit, on the map or still to come.
struct Record {
  std::string path;
  std::int64_t strength = 0;
  std::optional<Facing> facing;
  Hex hex;
  std::string arrival;  ///< "1808-07-11 09:30"; empty if it starts on the map.
  Origin origin;
  std::optional<std::int64_t> chance;  ///< Of arriving, it seems, in percent.
  bool in_column = false;              ///< Or limbered, or mounted.

  /// A unit stands where its largest part on the map does, or else its largest still to come.
  [[nodiscard]] bool outweighs(const Record& other) const {
    return std::pair(arrival.empty(), strength) > std::pair(other.arrival.empty(), other.strength);
  }
  [[nodiscard]] bool is_on_map() const { return arrival.empty() && hex.x >= 0 && hex.y >= 0; }
};

struct Objective {
  Hex hex;
  std::int64_t points = 0;  ///< -1 for an exit hex.
  std::int64_t owner = 0;
  std::string by_the_turn;  ///< "200/20", in place of points.
};

/// The lines above the records, which a scenario and a save share.
struct Heading {
  std::string file_name;
  bool is_by_email = false;
  std::string title;
  Location title_line;
  std::int64_t minute = 0;                  ///< Of the day.
  std::optional<std::size_t> side_to_move;  ///< 0 for the French, 1 for the others.
  Location side_to_move_at;
  std::int64_t phase = 0;
  std::int64_t turn = 0;
  std::int64_t last_turn = 0;
  std::array<EnumMap<Arm, std::int64_t>, 2> loss_values{};
  std::array<std::int64_t, 4> thresholds{};
  std::string map_name;
  std::string oob_name;
  Location oob_line;
  std::array<EnumMap<Arm, std::int64_t>, 2> losses{};  ///< So far. It is not known which side comes first.
  Location loss_line;

  /// A save from the start of turn 1 is a scenario in all but its name.
  [[nodiscard]] bool is_of_a_save() const;
};

/// "08:15".
std::string time_of_day(std::int64_t minute);
bool has_save_ending(std::string_view file_name);

/// A scenario, or a save.
struct Scenario : Heading {
  std::vector<Record> records;
  std::vector<Objective> objectives;
  std::int64_t unknown_records = 0;  ///< Only a save may have any.
};

Heading read_heading(const InputFile& file);
Scenario read_scenario(const InputFile& file, bool as_save = false);

/// Lists the files with that ending that lie where the games keep those that go with a given one, the nearest first.
using Nearby = std::function<std::vector<InputFile>(const InputFile& given, std::string_view ending)>;
/// In any letter case. The name's folders are ignored.
std::optional<InputFile> find_near(const InputFile& given, const std::string& name, const Nearby& nearby);

/// An entry of the order of battle that takes part, with its records joined.
struct Force {
  const Entry* entry = nullptr;
  std::int64_t strength = 0;
  std::size_t parts = 0;
  const Record* main_body = nullptr;
};

/// In the order of battle's order.
std::vector<Force> muster(const Scenario& scenario, const OrderOfBattle& order);

}  // namespace adjutant::tiller_files
