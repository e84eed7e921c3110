#include <fmt/core.h>

#include "cli/commands/commands.hpp"
#include "cli/sections/common.hpp"

namespace adjutant::cli {
namespace {

std::string_view standing_of(const SettingValue& value) {
  return value.overridden() ? "what-if" : value.set_at() ? "set" : word(value.setting().standing);
}

Report rules_report(const Settings& settings, const Replay* replay) {
  Report report = replay != nullptr ? start_report(*replay, "Settings") : Report{"Settings", what_if_caution(settings)};
  report.add(Bullets{{"published: the club or the game's manual states it.",
                      "ruling: the published text is silent or allows several readings, and this is ours.",
                      "assumed: the club has a value that we could not obtain, so this is a placeholder."}});
  std::vector<std::string_view> groups{""};
  for (const RuleBook* book : rule_books()) groups.push_back(book->name);
  for (const std::string_view group : groups) {
    Table table{{"Key", "Value", "Standing", "Meaning"}};
    for (const SettingValue& value : settings.all()) {
      if (value.setting().rule_set() != group) continue;
      const bool by_log = value.set_at() && !value.overridden();
      table.rows.push_back(
          {value.setting().key, value.text(),
           by_log ? "set by the log, line " + line_cell(*value.set_at()).text : std::string(standing_of(value)),
           value.setting().help});
    }
    const bool off = replay != nullptr && !group.empty() && replay->umpire().rules(group) == nullptr;
    report.section({group.empty() ? "All rule sets" : fmt::format("{}{}", group, off ? " (off in this log)" : "")},
                   std::move(table));
  }
  return report;
}

Table rules_sheet(const Settings& settings) {
  Table table{{"key", "value", "standing", "default", "range", "meaning"}};
  const auto cell = [](const SettingValue& value) {
    Cell result(value.text());
    const Domain domain = value.setting().domain;
    if (domain != Domain::choice && domain != Domain::shares) result.number = value.number();
    return result;
  };
  for (const SettingValue& value : settings.all()) {
    const Setting& setting = value.setting();
    table.rows.push_back(
        {setting.key, cell(value), standing_of(value), cell(SettingValue(setting)), setting.range(), setting.help});
  }
  return table;
}

void write_rules(Json& json, const Settings& settings) {
  json.objects("settings", settings.all(), [&](const SettingValue& value) {
    json.field("key", value.setting().key);
    json.field("value", value.text());
    json.field("standing", standing_of(value));
    json.field("default", value.setting().initial);
    json.field("range", value.setting().range());
    json.field("meaning", value.setting().help);
    if (value.set_at()) write_origin(json, *value.set_at());
  });
}

}  // namespace

void run_rules(Job& job) {
  const bool has_log = !job.options.arguments.empty();
  if (!has_log && job.options.turn) bad_usage("--turn needs a log", "name the log, or leave --turn out");
  Replay replay = job.new_replay();
  if (has_log && !job.replay(replay, job.options.arguments[0])) return;
  const Settings& settings = replay.umpire().settings;
  job.deliver({[&] { return rules_report(settings, has_log ? &replay : nullptr); },
               [&] { return rules_sheet(settings); }, [&](Json& json) { write_rules(json, settings); }});
}

}  // namespace adjutant::cli
