#include <fmt/format.h>

#include "scoring/view/replaying.hpp"

namespace adjutant {
namespace {

Cell value_cell(const SettingValue& value) {
  const Domain domain = value.setting().domain;
  return domain == Domain::choice || domain == Domain::shares ? Cell(value.text()) : Cell(value.text(), value.number());
}

Cell standing_cell(const SettingValue& value) {
  if (value.overridden()) return "what-if";
  if (value.set_at()) return {"set by the log, line " + line_cell(*value.set_at()).text, "set"};
  return word(value.setting().standing);
}

Cell meaning_cell(const Setting& setting) {
  if (setting.domain != Domain::choice) return setting.help;
  std::string choices = setting.range();
  std::erase(choices, '`');
  return {fmt::format("{} ({})", setting.help, choices), std::string(setting.help)};
}

/// `umpire` is null if there is no log.
void add_settings(Answer& answer, const Settings& settings, const Umpire* umpire) {
  answer.sheet.columns = {"key", "value", "standing", "default", "range", "meaning"};
  answer.report.add(Bullets{{"published: the club or the game's manual states it.",
                             "ruling: the published text is silent or allows several readings, and this is ours.",
                             "assumed: the club has a value that we could not obtain, so this is a placeholder."}});
  answer.report.add(Paragraph{"To change one, give it a line in the log's set-up, such as: set men-per-gun 20"});
  Table all{{{"Key", "key", "key"},
             {"Value", "value"},
             Column::csv("value"),
             {"Standing", "standing", "standing"},
             Column::json("default"),
             Column::csv("default"),
             Column::data("range"),
             {"Meaning", "meaning", "meaning"},
             Column::json("line")}};
  std::map<std::string_view, std::vector<Row>> by_club;
  for (const SettingValue& value : settings.all()) {
    const Setting& setting = value.setting();
    all.rows.push_back({setting.key, value.text(), value_cell(value), standing_cell(value), setting.initial,
                        value_cell(SettingValue(setting)), setting.range(), meaning_cell(setting),
                        Cell::data(value.set_at().value_or(Origin()))});
    by_club[setting.rule_set()].push_back(all.rows.back());
  }
  answer.report.section({"All rule sets"}, Table{all.columns, by_club[""]});
  for (const RuleBook* book : settings.clubs().all()) {
    const bool off = umpire != nullptr && umpire->rules(book->name) == nullptr;
    answer.report.section({fmt::format("{}{}", book->name, off ? " (off in this log)" : "")},
                          Table{all.columns, by_club[book->name]});
  }
  answer.put("settings", answer.list({}, std::move(all)));
  add_house_rules(answer, house_rules_of(settings));
}

}  // namespace

Answer rules(const Request& request) {
  return answering(request, Question::other, [&](Answer& answer) {
    const Settings settings = settings_for(request, answer.diagnostics);
    answer.report = {"Settings", what_if_caution(settings)};
    add_settings(answer, settings, nullptr);
  });
}

Answer rules(FileReader& files, const InputFile& log, const Request& request) {
  return answering(request, Question::other, [&](Answer& answer) {
    Replay replay(settings_for(request, answer.diagnostics), request.turn);
    if (!replay_for(answer, replay, files, log, request)) return;
    add_title(answer, frame_of(replay), "Settings");
    add_settings(answer, replay.umpire().settings, &replay.umpire());
  });
}

}  // namespace adjutant
