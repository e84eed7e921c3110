// What a club has settled once, for all its games.

#include <fmt/format.h>

#include "parser/log/log_reader.hpp"
#include "scoring/forms/forms.hpp"
#include "scoring/view/inquiry.hpp"

namespace adjutant::editor {
namespace {

void read_set_lines(const InputFile& file, Settings& settings, Diagnostics& diagnostics) {
  FileReader none;
  LogReader reader(file, none, diagnostics);
  while (const Event* event = reader.next()) {
    if (std::holds_alternative<event::Turn>(*event)) return;
    const auto* set = std::get_if<event::Set>(event);
    if (set == nullptr) continue;
    const Origin& origin = reader.statement().origin();
    SettingValue* value = settings.find(set->key);
    if (value == nullptr) {
      const Diagnostic unknown = settings.unknown(set->key);
      diagnostics.add({unknown.code, {origin}, unknown.message, unknown.remedy});
    } else if (const auto objection = value->objection(*set)) {
      diagnostics.add(
          {code::bad_setting, {origin}, *objection, fmt::format("for example: {}", value->setting().initial)});
    } else {
      value->set(*set, origin);
    }
  }
}

}  // namespace

Dial dial_of(const SettingValue& value) {
  const Setting& setting = value.setting();
  Dial dial{std::string(setting.key), value.text(),
            std::string(value.set_at() ? "set by the log" : word(setting.standing)), std::string(setting.help),
            setting.range()};
  if (setting.domain == Domain::choice) dial.choices = {setting.choices.begin(), setting.choices.end()};
  return dial;
}

Rulings read_rulings(const InputFile& file, const Request& request) {
  Rulings rulings{.file = "# A club's rulings and real values. Open this in adjutant's page, under Club's rulings.\n"};
  Settings settings(request.clubs);
  guarded(request, rulings.diagnostics, [&] { read_set_lines(file, settings, rulings.diagnostics); });
  for (const SettingValue& value : settings.all()) {
    const Setting& setting = value.setting();
    if (setting.standing == Standing::published && !value.set_at()) continue;
    Dial& dial = rulings.settings.emplace_back(dial_of(value));
    dial.standing = fmt::format("{} {}", setting.standing == Standing::assumed ? "adjutant assumes" : "otherwise",
                                setting.initial_text());
    if (!value.set_at()) dial.value.clear();
    if (value.set_at()) rulings.file += fmt::format("set {} {}  # {}\n", setting.key, value.text(), setting.help);
  }
  return rulings;
}

}  // namespace adjutant::editor
