#include <fmt/format.h>

#include "parser/text/words.hpp"
#include "scoring/editor/editor.hpp"
#include "scoring/editor/typed.hpp"

namespace adjutant::editor {

Edit with_setting(std::string_view lines, const WhatIf& what_if) {
  const std::string statement = printable(fmt::format("set {} {}", what_if.key, what_if.value));
  std::optional<Edit> in_place;
  Edit added{1, 0, statement};
  bool is_playing = false;
  for_each_statement(lines, [&](const Statement& each, const Event& event) {
    is_playing = is_playing || std::holds_alternative<event::Turn>(event);
    if (is_playing) return;
    const std::uint32_t line = each.origin().line;
    const auto* set = std::get_if<event::Set>(&event);
    if (set != nullptr && set->key.key() == unicode::folded(what_if.key))
      in_place = Edit{line, each.last_line() - line + 1, each.replaced_by(statement).line};
    if (std::holds_alternative<event::Format>(event) || std::holds_alternative<event::Rules>(event))
      added.line = each.last_line() + 1;
  });
  return in_place.value_or(added);
}

std::string with_rulings(std::string_view lines, const std::vector<WhatIf>& rulings) {
  std::vector<std::string> rule_sets;
  for_each_statement(lines, [&](const Statement& /*each*/, const Event& event) {
    if (const auto* rules = std::get_if<event::Rules>(&event))
      rule_sets = mapped(rules->names, [](const Name& name) { return name.key(); });
  });
  const std::vector<std::string_view> typed = lines_of(lines);
  std::vector<std::string> log(typed.begin(), typed.end());
  std::ptrdiff_t added = 0;
  for (const WhatIf& ruling : rulings) {
    const std::size_t dot = ruling.key.find('.');
    if (dot != std::string::npos && std::ranges::count(rule_sets, ruling.key.substr(0, dot)) == 0) continue;
    const Edit edit = with_setting(lines, ruling);
    if (edit.replaced == 0)
      log.insert(log.begin() + static_cast<std::ptrdiff_t>(edit.line) - 1 + added++,
                 edit.text + "  # the club's ruling");
  }
  return joined(log, "\n");
}

}  // namespace adjutant::editor
