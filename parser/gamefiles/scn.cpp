#include <fmt/format.h>

#include <charconv>

#include "parser/gamefiles/fields.hpp"
#include "parser/gamefiles/game_files.hpp"
#include "parser/text/limits.hpp"
#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant::tiller_files {
namespace {

Hex read_hex(Fields& fields) {
  const auto x = static_cast<std::int32_t>(fields.number("the column"));
  return {x, static_cast<std::int32_t>(fields.number("the row"))};
}

std::array<std::int64_t, 5> read_time(Fields& fields) {
  std::array<std::int64_t, 5> parts{};
  for (std::int64_t& part : parts) part = fields.number("the date and time");
  return parts;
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
  fields.skip(2, "the fatigue and movement");
  constexpr std::int64_t column_flag = 262'144;
  record.in_column = (fields.likely_number("the flags", UINT32_MAX).value_or(0) & column_flag) != 0;
  return record;
}

void read_clock(Fields& fields, Heading& heading) {
  constexpr std::int64_t day = std::int64_t{24} * 60;
  fields.line("its date");
  const auto time = read_time(fields);
  heading.minute = ((time[3] * 60 + time[4]) % day + day) % day;
  if (const auto side = fields.likely_number("the side to move", 1))
    heading.side_to_move = static_cast<std::size_t>(*side);
  heading.side_to_move_at = fields.location();
  heading.phase = fields.likely_number("the phase", limits::count).value_or(0);
  heading.turn = fields.number("the turn", 0, limits::turn + 1);
  heading.last_turn = fields.number("the last turn", 1, limits::turn);
}

void read_header(Fields& fields, Heading& heading) {
  fields.line("its version number");
  heading.is_by_email = fields.rest() == "PEM Header";
  for (int extra = 0; heading.is_by_email && extra < 2; ++extra) fields.line("its version number");
  fields.expect_version(11, heading.is_of_a_save() ? "a saved game" : "a scenario");
  fields.line("its title");
  heading.title = fields.text();
  heading.title_line = fields.location();
  if (heading.title.ends_with(',')) heading.title.pop_back();
  read_clock(fields, heading);
  for (auto& values : heading.loss_values) {
    fields.line("its loss values");
    for (const Arm arm : every<Arm>) values[arm] = fields.number("the loss values", 0);
  }
  fields.line("its victory thresholds");
  for (std::int64_t& threshold : heading.thresholds) threshold = fields.number("the four thresholds");
  fields.line("the name of its map");
  heading.map_name = fields.text();
  fields.line("the name of its order of battle");
  heading.oob_name = fields.text();
  heading.oob_line = fields.location();
  for (int line = 9; line <= 12; ++line) fields.line("its losses");
  heading.loss_line = fields.location();
  for (const Arm arm : every<Arm>) {
    for (auto& side : heading.losses) {
      // A scenario has no need of this line, whatever it holds.
      if (heading.is_of_a_save() || (!fields.blank() && unicode::is_number(fields.peek())))
        side[arm] = fields.number("the losses", 0);
    }
  }
  fields.line("its units");
}

/// Nobody knows what encryption leaves of a save. But it is the likely cause, if one has no line that makes sense.
template <class Read>
void read_unless_encrypted(const InputFile& file, Scenario& read_so_far, const Read& read) try {
  read_so_far.file_name = file.name;
  Fields fields(file);
  read(fields);
} catch (const Failure& failure) {
  const Diagnostic& cause = failure.diagnostic;
  const std::string_view line = trimmed(cause.where.typed);
  const bool is_figures = line.find_first_not_of("0123456789 .-\t") == std::string_view::npos;
  const bool is_garbled = cause.code == code::not_a_log || !is_figures;
  const bool may_be_mail = read_so_far.is_by_email || unicode::folded(file.name).ends_with(".bte");
  if (!is_garbled || !may_be_mail || !read_so_far.records.empty()) throw;
  throw Failure(code::save_encrypted, whole_file(file.name), "this save cannot be read, and looks encrypted",
                "only a game that is played with Settings > PBEM Encryption off leaves saves that can be read");
}

void read_reinforcement(Fields& fields, Scenario& scenario) {
  const auto indented_line = [&] {
    fields.filled_line("the end of this reinforcement");
    if (!fields.indented()) fields.damaged("the reinforcement above has fewer lines than it says");
  };
  const auto due = read_time(fields);
  const std::string arrival = fmt::format("{}-{:02}-{:02} {:02}:{:02}", due[0], due[1], due[2], due[3], due[4]);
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

void read_records(Fields& fields, Scenario& scenario, bool as_save) {
  for (bool is_in_unknown = false;;) {
    fields.filled_line("the `0` that closes its records");
    if (fields.indented() && is_in_unknown) continue;
    if (fields.indented()) fields.damaged("this indented line belongs to no reinforcement");
    if (scenario.is_by_email && fields.rest() == "PEM Middle") return;
    const std::int64_t kind = fields.number("the kind of record");
    if (kind == 0) return;
    is_in_unknown = std::ranges::count(std::array{1, 2, 4, 7, 11, 14, 15, 17}, kind) == 0;
    if (kind == 1) {
      Record record = read_record(fields);
      record.hex = read_hex(fields);
      scenario.records.push_back(std::move(record));
    } else if (kind == 2) {
      read_reinforcement(fields, scenario);
    } else if (kind == 7) {
      scenario.objectives.push_back(read_objective(fields));
    } else if (is_in_unknown && !as_save) {
      fields.unsupported(fmt::format("a record of kind {} is not known in the Napoleonic Battles games", kind));
    }
    scenario.unknown_records += is_in_unknown ? 1 : 0;
  }
}

}  // namespace

std::string time_of_day(std::int64_t minute) { return fmt::format("{:02}:{:02}", minute / 60, minute % 60); }

bool has_save_ending(std::string_view file_name) {
  const std::string name = unicode::folded(file_name);
  return std::ranges::any_of(std::array{".btl", ".bte", ".btc", ".btt"},
                             [&](const char* ending) { return name.ends_with(ending); });
}

bool Heading::is_of_a_save() const {
  const auto has_any = [](const auto& side) { return std::ranges::max(side.values) > 0; };
  return is_by_email || turn > 1 || std::ranges::any_of(losses, has_any) || has_save_ending(file_name);
}

Heading read_heading(const InputFile& file) {
  Scenario scenario;
  read_unless_encrypted(file, scenario, [&](Fields& fields) { read_header(fields, scenario); });
  return static_cast<Heading&>(scenario);
}

Scenario read_scenario(const InputFile& file, bool as_save) {
  Scenario scenario;
  read_unless_encrypted(file, scenario, [&](Fields& fields) {
    read_header(fields, scenario);
    read_records(fields, scenario, as_save);
  });
  return scenario;
}

std::optional<InputFile> find_near(const InputFile& given, const std::string& name, const Nearby& nearby) {
  const std::string wanted = unicode::folded(base_name(name));
  const std::size_t dot = wanted.rfind('.');
  if (!nearby || dot == std::string::npos) return std::nullopt;
  for (InputFile& file : nearby(given, wanted.substr(dot))) {
    if (unicode::folded(base_name(file.name)) == wanted) return std::move(file);
  }
  return std::nullopt;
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
    if (force.main_body == nullptr || record.outweighs(*force.main_body)) force.main_body = &record;
    if (force.strength > limits::count)
      throw Failure(code::limit, {record.origin}, "this unit's strength is above the limit of 1,000,000,000",
                    "copy the file again from the game's folder");
  }
  return mapped(by_serial, [](const auto& each) { return each.second; });
}

}  // namespace adjutant::tiller_files
