#include <fmt/format.h>

#include "parser/import/sheet_log.hpp"
#include "parser/limits.hpp"
#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant::sheets {
namespace {

constexpr std::string_view attacker_words = "attacker,attackers,attack,attacking,att,atk,a";
constexpr std::string_view defender_words = "defender,defenders,defend,defending,defence,defense,def,d";

/// True for an attacker.
std::optional<bool> role_in(const Cell* cell) {
  if (cell == nullptr) return std::nullopt;
  if (is_one_of(cell->text, attacker_words)) return true;
  return is_one_of(cell->text, defender_words) ? std::optional(false) : std::nullopt;
}

/// As a statement spells it.
std::string fate_in(const RowReader& row) {
  const Cell* cell = row.cell(Column::fate);
  if (cell == nullptr || is_one_of(cell->text, "ok,fine,active,intact,survived")) return {};
  std::string text;
  std::set<std::string> seen;
  std::size_t fates = 0;
  for (std::string each : plain_words(cell->text)) {
    each = each == "eliminated"    ? "destroyed"
           : each == "surrendered" ? "captured"
           : each == "disrupted"   ? "disordered"
                                   : each;
    if (each == "and" || !seen.insert(each).second) continue;
    const auto fate = keyword_in(each, keywords<Fate>);
    if (fate ? ++fates > 1 : !is_one_of(each, "routed,disordered,isolated")) {
      row.refuse(
          *cell, quote(cell->text) + " is not what a battle can do to a unit or leader",
          "write one of destroyed, sunk, captured, killed or wounded, or any of routed, disordered and isolated");
      return {};
    }
    text += ' ' + (fate ? std::string(word(static_cast<Fate>(*fate))) : each);
  }
  return text;
}

/// Its own column, or else the sum of the killed, wounded and missing.
Line::Part loss_in(const RowReader& row) {
  std::int64_t sum = 0;
  const Cell* cell = nullptr;
  for (const Column column : {Column::missing, Column::wounded, Column::killed}) {
    const auto count = row.count(column);
    sum += count.value_or(0);
    if (count) cell = row.cell(column);
  }
  if (const auto total = row.count(Column::loss)) {
    cell = row.cell(Column::loss);
    if (*total < sum)
      row.refuse(*cell, fmt::format("this is less than the {} killed, wounded and missing", grouped(sum)),
                 "mend one of the figures");
    sum = *total;
  }
  if (sum > limits::count)
    row.refuse(*cell, "these losses add up to more than 1,000,000,000", "mend one of the figures");
  return {sum > 0 ? " loss " + grouped(sum) : "", cell};
}

/// `Union victory` is `Union`.
std::string without_victory(const std::string& text) {
  const std::size_t space = text.rfind(' ');
  return space != std::string::npos && is_one_of(text.substr(space), "victory,win,wins,won") ? text.substr(0, space)
                                                                                             : text;
}

}  // namespace

struct SheetLog::Battle {
  struct Fighter {
    RowReader row;
    const Cell* name = nullptr;
    std::optional<std::string> side;
    std::optional<bool> attacks;
    std::vector<Line::Part> outcome;
  };

  std::optional<std::int64_t> turn;
  const Cell* turn_cell = nullptr;
  const Cell* title = nullptr;
  Line::Part place;
  std::vector<Fighter> fighters;
  bool needs_log = false;
  bool spoiled = false;  ///< One of its rows was refused, so more messages would be echoes.

  /// For each fighter, whether it attacks; empty if that cannot be told, which is reported.
  [[nodiscard]] std::vector<bool> camps() const {
    const auto known = std::ranges::find_if(fighters, [](const Fighter& each) { return each.attacks && each.side; });
    const Fighter& model = known != fighters.end() ? *known : fighters.front();
    const bool by_role = std::ranges::any_of(fighters, [](const Fighter& each) { return each.attacks.has_value(); });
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
    fighters[0].row.refuse(title != nullptr ? *title : *fighters[0].name, "this battle has units of only one side",
                           "add the enemy's rows, and check that each spells the battle alike");
    return {};
  }

  enum class Winner : std::uint8_t { attackers, defenders, neither };

  /// What a fighter's cell says of the whole battle. `side` is the one that the cell names, if it does.
  [[nodiscard]] std::optional<Winner> winner_in(std::size_t index, const std::string& text,
                                                const std::optional<std::string>& side,
                                                const std::vector<bool>& attacks) const {
    const auto camp = [](bool attackers) { return attackers ? Winner::attackers : Winner::defenders; };
    if (is_one_of(text, "draw,drawn,none,tie,d,neither,nobody,indecisive,inconclusive")) return Winner::neither;
    if (is_one_of(text, "won,win,winner,victory,w,yes,y,x,true")) return camp(attacks[index]);
    if (is_one_of(text, "lost,loss,lose,loser,defeat,defeated,l,no,n,false")) return camp(!attacks[index]);
    for (std::size_t i = 0; i < fighters.size(); ++i) {
      if (side && fighters[i].side) return camp(attacks[i] == (fighters[i].side == side));
      if (unicode::folded(fighters[i].name->text) == unicode::folded(text)) return camp(attacks[i]);
    }
    if (is_one_of(text, attacker_words)) return Winner::attackers;
    return is_one_of(text, defender_words) ? std::optional(Winner::defenders) : std::nullopt;
  }
};

void SheetLog::add_fighter(const RowReader& row, Battle& battle) {
  if (!row.require(Column::name, "a unit's name")) return;
  Battle::Fighter fighter{row, row.name(Column::name)};
  const std::string& name = fighter.name->text;
  const std::string key = unicode::folded(name);
  for (const Battle::Fighter& other : battle.fighters) {
    if (unicode::folded(other.name->text) != key) continue;
    return row.refuse(*fighter.name, fmt::format("{} is already in this battle, in row {}", name, other.name->row),
                      "keep one row, or give a second battle its own name");
  }
  battle.needs_log = left_to_log(name, Subject::units) || battle.needs_log;

  const auto code = conventions_.unit_code(name);
  if (force_sides_.contains(key) || code) fighter.side = force_sides_.contains(key) ? force_sides_.at(key) : code->side;
  fighter.attacks = role_in(row.cell(Column::side));
  if (const auto side = fighter.attacks ? std::nullopt : side_in(row)) {
    if (fighter.side.value_or(*side) != *side)
      row.refuse(*row.cell(Column::side), fmt::format("{} is of {}", name, *fighter.side), "mend the side or the name");
    fighter.side = side;
  }
  if (const Cell* role = row.cell(Column::role)) {
    fighter.attacks = role_in(role);
    if (!fighter.attacks) row.refuse(*role, quote(role->text) + " is not a role", "write attacker or defender");
  }
  fighter.outcome.push_back(loss_in(row));
  fighter.outcome.push_back({fate_in(row), row.cell(Column::fate)});
  if (const auto place = row.place()) {
    const Line::Part part{" at " + *place, row.cell(Column::place)};
    if (battle.place.cell == nullptr) battle.place = part;
    if (unicode::folded(part.text) != unicode::folded(battle.place.text))
      row.refuse(*part.cell,
                 fmt::format("row {} puts this battle at {}", battle.place.cell->row, battle.place.cell->text),
                 "give it one place, or give a second battle its own name");
  }
  battle.fighters.push_back(std::move(fighter));
}

void SheetLog::write_battle(const Battle& battle) {
  const std::vector<bool> attacks = battle.camps();
  if (attacks.empty()) return;
  std::optional<Battle::Winner> winner;
  const Cell* said = nullptr;
  for (std::size_t i = 0; i < attacks.size(); ++i) {
    const RowReader& row = battle.fighters[i].row;
    const Cell* cell = row.cell(Column::result);
    if (cell == nullptr) continue;
    const std::string text = without_victory(cell->text);
    const auto own = battle.winner_in(i, text, known_side(text), attacks);
    if (!own)
      return row.refuse(*cell, quote(cell->text) + " does not say who won",
                        "write the side that won, or won, lost or draw; what became of a unit goes in a column `Fate`");
    if (winner && own != winner)
      return row.refuse(*cell, fmt::format("this does not agree with {} in row {}", quote(said->text), said->row),
                        "a battle has one winner, or is a draw for all");
    winner = own;
    said = cell;
  }
  const RowReader& first = battle.fighters[0].row;
  if (!winner) {
    first.require(Column::result, "the battle's winner, or `draw`");
    return;
  }

  Line line{.sheet = &first.sheet(), .needs_log = battle.needs_log};
  std::string victor = "none";
  for (const bool attackers : {true, false}) {
    std::string_view lead = attackers ? "  battle " : " vs ";
    for (std::size_t i = 0; i < attacks.size(); ++i) {
      if (attacks[i] != attackers) continue;
      const Battle::Fighter& fighter = battle.fighters[i];
      if (lead != ", " && winner == (attackers ? Battle::Winner::attackers : Battle::Winner::defenders))
        victor = safe_name(fighter.side.value_or(fighter.name->text));
      line.add(fmt::format("{}{}", lead, safe_name(fighter.name->text)), fighter.name);
      line.parts.insert(line.parts.end(), fighter.outcome.begin(), fighter.outcome.end());
      lead = ", ";
    }
  }
  line.add(" winner " + victor, said);
  line.parts.push_back(battle.place);
  // A battle's number only groups its rows.
  if (battle.title != nullptr && !count_in(battle.title->text))
    line.add(' ' + in_quotes(battle.title->text), battle.title);
  if (std::ranges::none_of(battle.fighters, [](const Battle::Fighter& each) { return each.attacks.has_value(); }))
    guess(line, "who attacked", "guessed: that the side listed first attacked");
  lines_[Subject::battles].push_back(std::move(line));
  ++counts_[Subject::battles];
}

void SheetLog::add_battles() {
  // By turn, and then as they were first listed. Those with no turn come first.
  std::map<std::optional<std::int64_t>, std::vector<Battle>> turns;
  for (const Sheet& sheet : sheets_) {
    if (sheet.subject != Subject::battles) continue;
    std::map<std::pair<std::optional<std::int64_t>, std::string>, std::size_t> found;
    const Column naming = sheet.has(Column::battle) ? Column::battle : Column::place;
    // A merged cell is saved as its top row, with empty cells below it.
    Battle above;
    const Cell* label = nullptr;
    for (const Row& cells : sheet.rows) {
      const std::size_t errors = diagnostics_.count(Severity::error);
      const RowReader row(sheet, cells, diagnostics_);
      if (const auto turn = row.count(Column::turn)) {
        above = {turn, row.cell(Column::turn)};
        if (*turn < 1 || *turn > limits::turn)
          row.refuse(*above.turn_cell, "a turn's number is from 1 to 100,000", "mend it");
      }
      if (sheet.has(Column::turn) && &cells == &sheet.rows.front()) row.require(Column::turn, "the turn's number");
      if (row.cell(naming) != nullptr) label = row.cell(naming);
      if (label == nullptr && !row.require(naming, "the battle's name or number")) continue;
      above.title = naming == Column::battle ? label : nullptr;
      std::vector<Battle>& battles = turns[above.turn];
      const auto entry = found.try_emplace({above.turn, unicode::folded(label->text)}, battles.size());
      if (entry.second) battles.push_back(above);
      Battle& battle = battles[entry.first->second];
      constexpr std::size_t most_fighters = 500;
      if (battle.fighters.size() < most_fighters) {
        add_fighter(row, battle);
      } else if (!battle.spoiled) {
        row.refuse(row.first_cell(), "this battle has more than the limit of 500 rows",
                   "check that each battle has its own name");
      }
      battle.spoiled = battle.spoiled || diagnostics_.count(Severity::error) > errors;
    }
  }
  has_turn_ = !turns.contains(std::nullopt);
  for (const auto& [turn, battles] : turns) {
    const Battle& opening = battles.front();
    if (turn && !opening.fighters.empty())
      lines_[Subject::battles].push_back(
          {&opening.fighters[0].row.sheet(), {{fmt::format("turn {}", *turn), opening.turn_cell}}});
    for (const Battle& battle : battles) {
      if (!battle.spoiled) write_battle(battle);
    }
  }
}

}  // namespace adjutant::sheets
