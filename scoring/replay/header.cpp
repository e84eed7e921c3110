#include <fmt/format.h>

#include "parser/text/limits.hpp"
#include "scoring/replay/handlers.hpp"

namespace adjutant::replay {
namespace {

constexpr std::int64_t latest_format = 1;

bool is_first_of_its_kind(Context& c, const std::optional<Statement>& earlier, std::string_view keyword) {
  if (!earlier) return true;
  c.say(code::repeated_statement, {},
        fmt::format("there is already a `{}` line ({})", keyword, c.cite(earlier->origin())),
        "a log has only one; put everything on that line");
  return false;
}

void check_what_ifs(Context& c) {
  for (const SettingValue& value : c.settings.all()) {
    const RuleBook* needed = c.game.clubs.find(value.setting().rule_set());
    if (!value.overridden() || needed == nullptr) continue;
    const std::string key(value.setting().key);
    need_rules(c, *needed, key, {NextStep::Kind::drop_what_if, {key, std::string(needed->name)}});
  }
}

}  // namespace

void apply(Context& c, const event::Format& e) {
  if (e.version.value > latest_format) {
    throw Failure(
        code::unknown_format, c.statement().locate(e.version.at),
        fmt::format("this log is in format {}, but this adjutant only knows format {}", e.version.value, latest_format),
        "install a newer adjutant to read it");
  }
  if (e.version.value == 0) c.say(code::unknown_format, e.version.at, "there is no format 0", "write `format 1`");
}

void apply(Context& c, const event::Date& e) {
  const std::string day = e.day.text();
  if (!is_date(day))
    return c.say(code::bad_date, e.day.at, quote(day) + " is not a date",
                 "write the year, month and day, as in 2026-03-14");
  if (c.game.date && c.game.date != day)
    c.say(code::value_replaced, e.day.at, fmt::format("this replaces the game's date, {}", *c.game.date),
          "if that one is right, remove this; if this is, end the line with `# checked`");
  c.game.date = day;
}

void apply(Context& c, const event::Game& e) {
  if (!is_first_of_its_kind(c, c.setup.game_line, "game") || !before_play(c, "`game`")) return;
  if (e.turns && (e.turns->value < 1 || e.turns->value > limits::turn)) {
    return c.say(code::limit, e.turns->at, "a game has from 1 turn up to the limit of 100,000",
                 "give the scenario's last turn");
  }
  if (e.date) apply(c, event::Date{*e.date});
  if (c.refused()) return;
  c.setup.game_line = c.statement();
  c.game.title = e.title.text();
  if (e.id) c.game.id = e.id->text();
  if (e.turns) c.game.last_turn = static_cast<TurnNumber>(e.turns->value);
  c.game.map = e.map;
  c.game.maneuver = e.maneuver;
}

void apply(Context& c, const event::Scenario& e) {
  if (c.game.scenario) {
    return c.say(code::repeated_statement, {},
                 fmt::format("there is already a `scenario` line ({})", c.cite(c.game.scenario->origin)),
                 "a log has only one; put everything on that line");
  }
  c.game.scenario = {e.title.text(), e.starts ? e.starts->text() : "",
                     e.mover ? std::optional(e.mover->value) : std::nullopt, e.terrain ? e.terrain->text() : "",
                     c.origin()};
}

void apply(Context& c, const event::Rules& e) {
  if (!is_first_of_its_kind(c, c.setup.rules_line, "rules")) return;
  std::vector<const RuleBook*> wanted;
  for (const Name& name : e.names) {
    const RuleBook* book = c.game.clubs.find(name.key());
    if (book == nullptr) {
      // Going on with the likely one lets the rest of the log be checked in the same run.
      auto [guess, advice] = c.game.clubs.guess(name.text());
      if (guess != nullptr) c.offer(name.at, std::string(guess->name));
      c.say(code::unknown_rules, name.at, fmt::format("there is no rule set named {}", quote(name.text())),
            std::move(advice));
      if (guess == nullptr) return;
      book = guess;
    }
    wanted.push_back(book);
  }
  c.setup.rules_line = c.statement();
  for (const RuleBook* book : c.game.clubs.all()) {
    if (std::ranges::count(wanted, book) == 0) continue;
    c.turn_on(*book);
    for (const std::string_view side : book->sides) {
      if (!side.empty()) add_side(c, {Name{side}});
    }
  }
  for (const auto& early : c.setup.early_settings) c.citing(early.first, [&] { need_rules(c, *early.second, "set"); });
  if (!c.allows_idle_what_ifs) check_what_ifs(c);
}

void apply(Context& c, const event::Set& e) {
  SettingValue* value = c.settings.find(e.key);
  if (value == nullptr) {
    Diagnostic error = c.diagnostics.saturated() ? Diagnostic{} : c.settings.unknown(e.key);
    c.offer(e.key.at, c.settings.likely_key(e.key));
    return c.say(code::unknown_setting, e.key.at, std::move(error.message), std::move(error.remedy),
                 std::move(error.next_step));
  }
  const Setting& setting = value->setting();
  const RuleBook* club = c.game.clubs.find(setting.rule_set());
  RuleSet* rules =
      club != nullptr && c.setup.rules_line ? need_rules(c, *club, fmt::format("set {}", setting.key)) : nullptr;
  if (c.refused()) return;
  const bool may_change_in_play = club != nullptr && club->has(Feature::changing_settings);
  if (!may_change_in_play && !before_play(c, fmt::format("`set {}`", setting.key))) return;
  if (auto objection = value->objection(e)) {
    return c.say(code::bad_setting, e.value, std::move(*objection),
                 fmt::format("for example: set {} {}", setting.key, setting.initial));
  }
  if (!c.setup.rules_line && club != nullptr) c.setup.early_settings.emplace_back(c.statement(), club);
  if (e.number) c.read(*e.number);
  if (rules != nullptr) rules->on_set(setting);
  value->set(e, c.origin(), may_change_in_play && c.game.players.size() > 0);
}

}  // namespace adjutant::replay
