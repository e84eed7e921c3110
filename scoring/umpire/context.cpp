#include "scoring/umpire/context.hpp"

#include <fmt/format.h>

namespace adjutant::replay {

RuleSet* need_judge(Context& c, std::string_view statement) {
  return need_rules(c, c.game.clubs.judge_of(statement), statement);
}

RuleSet* need_rules(Context& c, const RuleBook& book, std::string_view what, NextStep next_step) {
  const std::string_view name = book.name;
  RuleSet* rules = c.rules(name);
  if (rules != nullptr) return rules;
  c.refuse_quietly();
  if (c.recovery.may_have_failed("rules")) return nullptr;
  c.refuse_for_cause(
      fmt::format("rules {} {}", name, what), code::rules_off, {},
      [&] {
        return std::pair(fmt::format("`{}` needs the {} rules, which this log does not use", what, name),
                         fmt::format("add `{}` to the `rules` line ({}), or leave this out", name,
                                     c.cite(c.setup.rules_line->origin())));
      },
      std::move(next_step));
  return nullptr;
}

bool before_play(Context& c, std::string_view what) {
  if (!c.setup.playing) return true;
  c.say(code::too_late, {}, fmt::format("{} must come before the first turn", what),
        "move this line up, above the first `turn` line");
  return false;
}

}  // namespace adjutant::replay
