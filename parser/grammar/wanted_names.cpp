#include "parser/grammar/grammar.hpp"

#include <map>

namespace adjutant::grammar {
namespace {

constexpr std::string_view a_setting = "a setting";
constexpr std::string_view a_rule_set = "a rule set";

/// By the grammar's own label for each terminal that reads a name.
const std::map<std::string_view, std::vector<NameKind>>& name_terminals() {
  using enum NameKind;
  static const std::map<std::string_view, std::vector<NameKind>> table{
      {"a unit", {unit}},
      {"a detached part", {unit}},
      {"a corps headquarters", {unit}},
      {"an army headquarters", {unit}},
      {"a unit or leader", {unit, leader}},
      {"a unit or army", {unit, army}},
      {"an enemy unit or army", {unit, army}},
      {"a unit, army or side", {unit, army, side}},
      {"an army", {army}},
      {"a side", {side}},
      {"a side or army", {side, army}},
      {"a player", {player}},
      {"a player or leader", {player, leader}},
      {"a city or objective", {city, objective}},
      {"the name of a place", {city}},
      {"a name", {}},
      {"a name for the game", {}},
      {"a name for the part", {}},
      {"a formation", {}},
      {"a state or bloc", {}},
      {"a state such as NY", {}},
      {"a word", {}},
      {"a date such as 2026-03-14", {}},
      {"the seal's code", {}},
      {"the seal's salt", {}},
      {"the old code", {}},
      {"a check such as 1/0a1b2c3d", {}},
      {a_setting, {}},
      {a_rule_set, {}},
  };
  return table;
}

}  // namespace

std::optional<WantedNames> wanted_names(const Trail& trail) {
  std::optional<WantedNames> wanted;
  for (const Trail::Expected& expected : trail.expected) {
    const auto found = name_terminals().find(expected.what);
    if (found == name_terminals().end()) continue;
    if (!wanted) wanted.emplace();
    for (const NameKind kind : found->second) wanted->kinds[kind] = true;
    wanted->setting = wanted->setting || expected.what == a_setting;
    wanted->rule_set = wanted->rule_set || expected.what == a_rule_set;
  }
  return wanted;
}

}  // namespace adjutant::grammar
