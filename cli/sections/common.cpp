#include "cli/sections/common.hpp"

#include <fmt/core.h>

#include <filesystem>

namespace adjutant::cli {

std::string what_if_caution(const Settings& settings) {
  std::vector<std::string> changes;
  for (const SettingValue& value : settings.all()) {
    if (value.overridden()) changes.push_back(fmt::format("{} = {}", value.setting().key, value.text()));
  }
  return changes.empty() ? "" : fmt::format("WHAT-IF, not the log's own result: {}", joined(changes, "; "));
}

Report start_report(const Replay& replay, std::string_view kind) {
  const Game& game = replay.game();
  std::string when = game.turn == 0 ? "before the first turn"
                                    : fmt::format("{} turn {}", game.ending ? "ended in" : "after", game.turn);
  if (game.turn > 0 && game.last_turn) when += fmt::format(" of {}", *game.last_turn);
  if (!game.turn_label.empty()) when += fmt::format(" ({})", game.turn_label);
  if (replay.cut_short()) when += "; later turns are left out";
  const std::string name = or_else(game.title.value_or(""), kind.empty() ? "The game" : "the game");
  return {fmt::format("{}{}{}, {}", kind, kind.empty() ? "" : " of ", name, when),
          what_if_caution(replay.umpire().settings)};
}

void add_assumptions(Report& report, const std::vector<Assumption>& assumptions) {
  if (assumptions.empty()) return;
  report.add(Heading{"Assumed values"});
  report.add(
      Paragraph{"These bear on the result, and are placeholders, not the club's own figures. To replace one, put its "
                "line in the log with the right value."});
  Verbatim verbatim;
  for (const Assumption& assumption : assumptions) {
    verbatim.lines.push_back("# " + assumption.meaning);
    verbatim.lines.push_back(assumption.replacement);
  }
  report.add(std::move(verbatim));
}

void write_game(Json& json, const Game& game) {
  json.field("game", game.title);
  json.field("turn", game.turn > 0 ? std::optional(game.turn) : std::nullopt);
  json.field("ended", game.ending.has_value());
}

void write_cell(Json& json, const Cell& cell) {
  if (cell.number) return json.value(*cell.number);
  json.value(cell.text.empty() ? std::nullopt : std::optional(cell.text));
}

void write_values(Json& json, std::string_view key, const std::vector<Assumption>& values) {
  json.objects(key, values, [&](const Assumption& assumption) {
    json.field("key", assumption.key);
    json.field("value", assumption.value);
  });
}

void write_assumptions(Json& json, const Umpire& umpire) {
  write_values(json, "assumptions", umpire.assumptions());
  std::vector<Assumption> overrides;
  for (const SettingValue& value : umpire.settings.all()) {
    if (value.overridden()) overrides.push_back({std::string(value.setting().key), value.text()});
  }
  write_values(json, "overrides", overrides);
}

void write_origin(Json& json, const Origin& origin) {
  json.field("file", origin.file_name());
  json.field("line", origin.line);
}

void write_army(Json& json, const Game& game, const Army& army) {
  json.key(army.name).object([&] {
    json.field("side", game.sides[army.side].name);
    json.field("strength", game.strength(army));
    json.key("lost").object([&] {
      for (const Arm arm : every<Arm>) json.field(word(arm), army.lost[arm]);
      json.field("men", game.men_lost(army));
    });
  });
}

Cell line_cell(const Origin& origin) {
  if (!origin.file->included_at.file) return static_cast<std::int32_t>(origin.line);
  return fmt::format("{}:{}", std::filesystem::path(origin.file->name).filename().string(), origin.line);
}

Cell turn_cell(TurnNumber turn) { return turn > 0 ? Cell(turn) : Cell("set-up"); }

Table loss_table(const Game& game, std::optional<SideId> only) {
  Table table{{"Army", "Side", "Strength", "Infantry", "Cavalry", "Guns", "Supply", "Men lost", "Share"}};
  for (const Army* army : game.armies_by_side()) {
    if (only && army->side != only) continue;
    const Side& side = game.sides[army->side];
    const Men strength = game.strength(*army);
    const Men lost = game.men_lost(*army);
    Cell share;
    if (strength > Men()) {
      // Never rounded up to a whole number, so that an army just short of worn does not show as 20.0%.
      const Fraction percent = Fraction(lost.count(), strength.count()) * 100;
      share.number = std::min(percent.rounded(1), percent.floor() + Fraction(9, 10));
      share.text = share.number->fixed(1) + '%';
    }
    table.rows.push_back({army->full_name(), side.has_armies ? side.name : "",
                          strength > Men() ? Cell(strength) : Cell(), army->lost[Arm::infantry],
                          army->lost[Arm::cavalry], army->lost[Arm::guns], army->lost[Arm::supply], lost, share});
  }
  const auto tells_something = [](const Row& row) {
    return std::ranges::any_of(row, [](const Cell& cell) { return cell.number > Fraction(); });
  };
  if (std::ranges::none_of(table.rows, tells_something)) table.rows.clear();
  return table;
}

std::vector<std::string> policies_in_force(const Side& side) {
  std::vector<std::string> names;
  for (const Policy policy : policies_of(side.id)) {
    if (side.government.in_force[policy]) names.emplace_back(word(policy));
  }
  return names;
}

std::optional<std::string> holder_of(const Game& game, const Site& site) {
  return site.holder ? std::optional(game.sides[*site.holder].name) : std::nullopt;
}

std::int32_t Ranker::next(const Points& points) {
  ++seen_;
  if (std::exchange(last_, shown(points)) != shown(points)) rank_ = seen_;
  return rank_;
}

}  // namespace adjutant::cli
