// One battle's statement, from its rows.

#include "parser/sheet_lines/sheet_battle.hpp"

#include <fmt/format.h>

#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant::sheets {
namespace {

constexpr std::size_t most_fighters = 500;

/// For each fighter, whether it attacks; empty if that cannot be told, which is reported.
std::vector<bool> camps_of(const Battle& battle) {
  const std::vector<Fighter>& fighters = battle.fighters;
  const auto known = std::ranges::find_if(fighters, [](const Fighter& each) { return each.attacks && each.side; });
  const Fighter& model = known != fighters.end() ? *known : fighters.front();
  const bool by_role = battle.has_roles();
  std::vector<bool> attacks;
  for (const Fighter& each : fighters) {
    const bool by_side = each.side && model.side && (!by_role || model.attacks);
    if (!each.attacks && !by_side) {
      each.row.refuse(*each.name, fmt::format("it is not said which side {} fought on", each.name->text),
                      "fill in a column `Side`, or a column `Role` with attacker or defender");
      return {};
    }
    const bool with_attackers = by_side ? (each.side == model.side) == model.attacks.value_or(true) : *each.attacks;
    if (each.attacks.value_or(with_attackers) != with_attackers) {
      each.row.refuse(
          *each.name,
          fmt::format("the side and role of {} do not fit those in row {}", each.name->text, model.name->row),
          "in one battle, one side attacks and the other defends");
      return {};
    }
    attacks.push_back(with_attackers);
  }
  if (std::find(attacks.begin(), attacks.end(), !attacks.front()) != attacks.end()) return attacks;
  fighters[0].row.refuse(*battle.label, "this battle has units of only one side",
                         "add the enemy's rows, and check that each spells the battle alike");
  return {};
}

/// Nothing if its rows name a unit twice or differ on the place, which is reported.
std::optional<Line::Part> place_of(const Battle& battle) {
  std::map<std::string, const Cell*> names;
  Line::Part place;
  for (const Fighter& fighter : battle.fighters) {
    if (const auto [other, is_new] = names.emplace(fighter.key, fighter.name); !is_new) {
      fighter.row.refuse(*fighter.name,
                         fmt::format("{} is already in this battle, in row {}", fighter.name->text, other->second->row),
                         "keep one row, or give a second battle its own name");
      return std::nullopt;
    }
    const auto own = fighter.row.place();
    if (!own) continue;
    const Line::Part part{" at " + *own, fighter.row.cell(Column::place)};
    if (place.cell == nullptr) place = part;
    if (unicode::folded(part.text) == unicode::folded(place.text)) continue;
    fighter.row.refuse(*part.cell, fmt::format("row {} puts this battle at {}", place.cell->row, place.cell->text),
                       "give it one place, or give a second battle its own name");
    return std::nullopt;
  }
  return place;
}

}  // namespace

std::optional<Line> SheetLog::battle_line(const Battle& battle, const WinnerColumn& winners) {
  if (battle.fighters.size() > most_fighters) {
    const RowReader& row = battle.fighters[most_fighters].row;
    row.refuse(row.first_cell(), "this battle has more than the limit of 500 rows",
               "check that each battle has its own name");
    return std::nullopt;
  }
  const auto place = place_of(battle);
  const std::vector<bool> attacks = place ? camps_of(battle) : std::vector<bool>();
  const auto verdict = attacks.empty() ? std::nullopt : winners.read(battle, attacks);
  if (!verdict) return std::nullopt;

  Line line{.sheet = &battle.fighters[0].row.sheet(), .needs_log = battle.needs_log};
  std::string victor = "none";
  for (const bool attackers : {true, false}) {
    std::string_view lead = attackers ? "  battle " : " vs ";
    for (std::size_t i = 0; i < attacks.size(); ++i) {
      if (attacks[i] != attackers) continue;
      const Fighter& fighter = battle.fighters[i];
      if (lead != ", " && verdict->winner == (attackers ? Winner::attackers : Winner::defenders))
        victor = fighter.side ? safe_name(*fighter.side) : name_in(*fighter.name, Subject::units);
      line.add(fmt::format("{}{}", lead, name_in(*fighter.name, Subject::units)), fighter.name);
      line.parts.insert(line.parts.end(), fighter.outcome.parts.begin(), fighter.outcome.parts.end());
      if (!fighter.outcome.left_out.empty())
        line.leave_out(fighter.outcome.left_out, "a loss that is not in the unit's measure");
      lead = ", ";
    }
  }
  line.add(" winner " + victor, verdict->cell);
  line.parts.push_back(*place);
  // A battle's number only groups its rows.
  if (line.sheet->has(Column::battle) && !unicode::is_number(battle.label->text))
    line.add(' ' + in_quotes(battle.label->text), battle.label);
  if (!battle.has_roles()) line.guess("who attacked", "guessed: that the side listed first attacked");
  return line;
}

}  // namespace adjutant::sheets
