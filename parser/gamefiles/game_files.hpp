#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "parser/language/values.hpp"
#include "parser/text/files.hpp"

/// The scenario (.scn) and order of battle (.oob) files of the Napoleonic Battles games. The readers throw Failure.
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
};

struct Objective {
  Hex hex;
  std::int64_t points = 0;  ///< -1 for an exit hex.
  std::int64_t owner = 0;
  std::string by_the_turn;  ///< "200/20", in place of points.
};

struct Scenario {
  std::string title;
  std::int64_t turn = 0;
  std::int64_t last_turn = 0;
  std::array<EnumMap<Arm, std::int64_t>, 2> loss_values{};
  std::array<std::int64_t, 4> thresholds{};
  std::string oob_name;
  Location oob_line;
  std::optional<std::size_t> side_to_move;  ///< 0 for the French, 1 for the others.
  Location side_to_move_at;
  std::vector<Record> records;
  std::vector<Objective> objectives;
};

Scenario read_scenario(const InputFile& file);

/// An entry of the order of battle that takes part, with its records joined.
struct Force {
  const Entry* entry = nullptr;
  std::int64_t strength = 0;
  std::size_t parts = 0;
  const Record* main_body = nullptr;  ///< The largest part on the map, or else the largest still to come.
};

/// In the order of battle's order.
std::vector<Force> muster(const Scenario& scenario, const OrderOfBattle& order);

}  // namespace adjutant::tiller_files
