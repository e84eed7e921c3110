#include <fmt/format.h>

#include <charconv>

#include "parser/gamefiles/fields.hpp"
#include "parser/gamefiles/game_files.hpp"
#include "parser/text/limits.hpp"
#include "parser/text/words.hpp"

namespace adjutant::tiller_files {
namespace {

Hex read_hex(Fields& fields) {
  const auto x = static_cast<std::int32_t>(fields.number("the column"));
  return {x, static_cast<std::int32_t>(fields.number("the row"))};
}

std::string read_time(Fields& fields) {
  std::array<std::int64_t, 5> parts{};
  for (std::int64_t& part : parts) part = fields.number("the date and time");
  return fmt::format("{}-{:02}-{:02} {:02}:{:02}", parts[0], parts[1], parts[2], parts[3], parts[4]);
}

Record read_record(Fields& fields) {
  Record record{.path = std::string(fields.word("the unit's path")), .origin = fields.origin()};
  if (record.path.size() > 200) fields.damaged("this path is longer than the limit of 200 characters");
  const std::int64_t facing = fields.number("the facing");
  for (const Facing corner : every<Facing>) {
    if (facing == std::int64_t{1} << ordinal(corner)) record.facing = corner;
  }
  fields.skip(1, "the strength");
  record.strength = fields.number("the strength", 0);
  fields.skip(3, "the fatigue, movement and flags");
  return record;
}

void read_header(Fields& fields, Scenario& scenario) {
  fields.expect_version(11, "a scenario");
  fields.line("its title");
  scenario.title = fields.text();
  fields.line("its date");
  read_time(fields);
  if (const auto side = fields.likely_number("the side to move", 1))
    scenario.side_to_move = static_cast<std::size_t>(*side);
  scenario.side_to_move_at = fields.location();
  fields.skip(1, "the turn");
  scenario.turn = fields.number("the turn");
  scenario.last_turn = fields.number("the last turn", 1, limits::turn);
  for (auto& values : scenario.loss_values) {
    fields.line("its loss values");
    for (const Arm arm : every<Arm>) values[arm] = fields.number("the loss values", 0);
  }
  fields.line("its victory thresholds");
  for (std::int64_t& threshold : scenario.thresholds) threshold = fields.number("the four thresholds");
  fields.line("the name of its map");
  fields.line("the name of its order of battle");
  scenario.oob_name = fields.text();
  scenario.oob_line = fields.location();
  for (int unneeded = 9; unneeded <= 13; ++unneeded) fields.line("its units");
}

void read_reinforcement(Fields& fields, Scenario& scenario) {
  const auto indented_line = [&] {
    fields.filled_line("the end of this reinforcement");
    if (!fields.indented()) fields.damaged("the reinforcement above has fewer lines than it says");
  };
  const std::string arrival = read_time(fields);
  const auto chance = fields.likely_number("the chance of arriving", 100);
  fields.skip(1, "the column");
  const Hex entry = read_hex(fields);
  for (std::int64_t units = fields.number("the number of units", 0); units > 0; --units) {
    indented_line();
    Record& record = scenario.records.emplace_back(read_record(fields));
    record.hex = entry;
    record.arrival = arrival;
    record.chance = chance;
  }
  indented_line();
  for (std::int64_t hexes = fields.number("the number of other entry hexes", 0); hexes > 0; --hexes) indented_line();
}

Objective read_objective(Fields& fields) {
  Objective objective{read_hex(fields)};
  const std::string_view worth = fields.peek();
  if (split(worth, '/').size() == 2 && worth.size() <= 24 &&
      worth.find_first_not_of("-/0123456789") == std::string_view::npos) {
    objective.by_the_turn = fields.word("the objective's points");
  } else {
    objective.points = fields.number("the objective's points");
  }
  objective.owner = fields.number("the objective's owner");
  return objective;
}

const Entry* resolve(std::string_view path, const OrderOfBattle& order) {
  const std::vector<const Entry*>* level = &order.top;
  const char* end = path.data() + path.size();
  for (const char* at = path.data();; ++at) {
    std::size_t position = 0;
    at = std::from_chars(at, end, position).ptr;
    if (position < 1 || position > level->size()) return nullptr;
    const Entry* entry = (*level)[position - 1];
    if (at == end) return entry->kind == EntryKind::group ? nullptr : entry;
    if (*at != '.') return nullptr;
    level = &entry->children;
  }
}

}  // namespace

Scenario read_scenario(const InputFile& file) {
  Fields fields(file);
  Scenario scenario;
  read_header(fields, scenario);
  while (true) {
    fields.filled_line("the `0` that closes its records");
    if (fields.indented()) fields.damaged("this indented line belongs to no reinforcement");
    const std::int64_t kind = fields.number("the kind of record");
    if (kind == 0) return scenario;
    if (kind == 1) {
      Record& record = scenario.records.emplace_back(read_record(fields));
      record.hex = read_hex(fields);
    } else if (kind == 2) {
      read_reinforcement(fields, scenario);
    } else if (kind == 7) {
      scenario.objectives.push_back(read_objective(fields));
    } else if (std::ranges::count(std::array{4, 11, 14, 15, 17}, kind) == 0) {
      fields.unsupported(fmt::format("a record of kind {} is not known in the Napoleonic Battles games", kind));
    }
  }
}

std::vector<Force> muster(const Scenario& scenario, const OrderOfBattle& order) {
  std::map<std::size_t, Force> by_serial;
  for (const Record& record : scenario.records) {
    const Entry* entry = resolve(record.path, order);
    if (entry == nullptr) {
      throw Failure(code::scenario_damaged, {record.origin},
                    fmt::format("the path {} leads to no unit or leader in {}", quote(record.path), order.file_name),
                    "the scenario was made for another order of battle",
                    {NextStep::Kind::change_order_of_battle, {scenario.oob_name}});
    }
    Force& force = by_serial[entry->serial];
    force.entry = entry;
    force.strength += record.strength;
    ++force.parts;
    const auto weight = [](const Record& part) { return std::pair(part.arrival.empty(), part.strength); };
    if (force.main_body == nullptr || weight(record) > weight(*force.main_body)) force.main_body = &record;
    if (force.strength > limits::count)
      throw Failure(code::limit, {record.origin}, "this unit's strength is above the limit of 1,000,000,000",
                    "copy the file again from the game's folder");
  }
  return mapped(by_serial, [](const auto& each) { return each.second; });
}

}  // namespace adjutant::tiller_files
