#include <fmt/core.h>

#include "parser/limits.hpp"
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
    const std::string_view needed = value.setting().rule_set();
    if (value.overridden() && !needed.empty()) need_rules(c, needed, fmt::format("--set {}", value.setting().key));
  }
}

}  // namespace

RuleSet* need_rules(Context& c, std::string_view name, std::string_view what) {
  RuleSet* rules = c.rules(name);
  if (rules != nullptr) return rules;
  c.refuse_quietly();
  if (c.may_have_lost("rules")) return nullptr;
  c.refuse_for_cause(fmt::format("rules {} {}", name, what), code::rules_off, {}, [&] {
    return std::pair(fmt::format("`{}` needs the {} rules, which this log does not use", what, name),
                     fmt::format("add `{}` to the `rules` line ({}), or leave this out", name,
                                 c.cite(c.setup.rules_line->origin())));
  });
  return nullptr;
}

bool before_play(Context& c, std::string_view what) {
  if (!c.setup.playing) return true;
  c.say(code::too_late, {}, fmt::format("{} must come before the first turn", what),
        "move this line up, above the first `turn` line");
  return false;
}

void apply(Context& c, const event::Format& e) {
  if (e.version.value > latest_format) {
    throw Failure(
        code::unknown_format, c.statement().locate(e.version.at),
        fmt::format("this log is in format {}, but this adjutant only knows format {}", e.version.value, latest_format),
        "install a newer adjutant to read it");
  }
  if (e.version.value == 0) c.say(code::unknown_format, e.version.at, "there is no format 0", "write `format 1`");
}

void apply(Context& c, const event::Game& e) {
  if (!is_first_of_its_kind(c, c.setup.game_line, "game") || !before_play(c, "`game`")) return;
  if (e.turns && (e.turns->value < 1 || e.turns->value > limits::turn)) {
    return c.say(code::limit, e.turns->at, "a game has from 1 turn up to the limit of 100,000",
                 "give the scenario's last turn");
  }
  c.setup.game_line = c.statement();
  c.game.title = e.title.text();
  if (e.id) c.game.id = e.id->text();
  if (e.turns) c.game.last_turn = static_cast<TurnNumber>(e.turns->value);
  c.game.map = e.map;
  c.game.maneuver = e.maneuver;
}

void apply(Context& c, const event::Rules& e) {
  if (!is_first_of_its_kind(c, c.setup.rules_line, "rules")) return;
  std::vector<const RuleBook*> wanted;
  for (const Name& name : e.names) {
    const RuleBook* book = find_rule_book(name.key());
    if (book == nullptr) {
      // Going on with the likely one lets the rest of the log be checked in the same run.
      auto [guess, advice] = guess_rule_book(name.text());
      c.say(code::unknown_rules, name.at, fmt::format("there is no rule set named {}", quote(name.text())),
            std::move(advice));
      if (guess == nullptr) return;
      book = guess;
    }
    wanted.push_back(book);
  }
  c.setup.rules_line = c.statement();
  for (const RuleBook* book : rule_books()) {
    if (std::ranges::count(wanted, book) == 0) continue;
    c.turn_on(*book);
    for (const std::string_view side : book->sides) {
      if (!side.empty()) add_side(c, {Name{side}});
    }
  }
  for (const auto& early : c.setup.early_settings)
    c.speaking_of(early.first, [&] { need_rules(c, early.second, "set"); });
  check_what_ifs(c);
}

void apply(Context& c, const event::Set& e) {
  SettingValue* value = c.settings.find(e.key);
  if (value == nullptr) {
    return c.say(code::unknown_setting, e.key.at, fmt::format("there is no setting {}", quote(e.key.text())),
                 c.diagnostics.saturated() ? "" : c.settings.advice_on(e.key));
  }
  const Setting& setting = value->setting();
  const std::string_view needed = setting.rule_set();
  if (c.setup.rules_line && !needed.empty() && need_rules(c, needed, fmt::format("set {}", setting.key)) == nullptr)
    return;
  if (needed != "cwol" && !before_play(c, fmt::format("`set {}`", setting.key))) return;
  if (auto objection = value->objection(e)) {
    return c.say(code::bad_setting, e.value, std::move(*objection),
                 fmt::format("for example: set {} {}", setting.key, setting.initial));
  }
  if (!c.setup.rules_line && !needed.empty()) c.setup.early_settings.emplace_back(c.statement(), needed);
  if (e.number) c.read(*e.number);
  if (setting.key == "cwol.start" && !c.setup.playing && c.game.players.size() > 0) {
    c.say(code::no_effect, {}, "the players declared above keep the opening score that they already have",
          "to change theirs too, move this line above the first `player` line");
  }
  value->set(e, c.origin());
}

}  // namespace adjutant::replay
