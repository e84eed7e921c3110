// Which rows make which battle.

#include <fmt/format.h>

#include "parser/sheet_lines/sheet_battle.hpp"
#include "parser/text/limits.hpp"
#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant::sheets {
namespace {

Column labelling(const Sheet& sheet) { return sheet.has(Column::battle) ? Column::battle : Column::place; }

bool has_both_camps(const Battle& run) {
  const auto differs = [&](auto member) {
    const auto first =
        std::ranges::find_if(run.fighters, [&](const Fighter& each) { return (each.*member).has_value(); });
    return std::any_of(first, run.fighters.end(), [&](const Fighter& each) {
      return (each.*member).has_value() && each.*member != (*first).*member;
    });
  };
  return differs(&Fighter::side) || differs(&Fighter::attacks);
}

/// It has both sides and a winner, under one cell that names it, as a merged cell does.
bool stands_alone(const Battle& run) {
  const auto rows_with = [&](Column column) {
    return std::ranges::count_if(run.fighters, [&](const Fighter& each) { return each.row.cell(column) != nullptr; });
  };
  return has_both_camps(run) && rows_with(Column::result) > 0 && run.label->row == run.fighters[0].name->row &&
         rows_with(labelling(run.fighters[0].row.sheet())) == 1;
}

/// The log has no use for a battle's date, but another date may mean another battle.
bool dates_differ(const Sheet& sheet, const Row& row, const Row& above) {
  return std::ranges::any_of(sheet.headings.row->cells, [&](const Cell& heading) {
    const Cell* date = row.at(heading.column);
    const Cell* earlier = above.at(heading.column);
    return date != nullptr && (earlier == nullptr || date->text != earlier->text) &&
           has_word(heading_key(heading.text), "date,day");
  });
}

/// Runs of rows with one turn and label are parts of one battle, unless each is a battle by itself.
std::vector<Battle> battles_from(std::vector<Battle> runs) {
  std::map<std::pair<std::optional<std::int64_t>, std::string>, std::vector<Battle*>> namesakes;
  for (Battle& run : runs) namesakes[{run.turn, unicode::folded(run.label->text)}].push_back(&run);
  for (const auto& [key, alike] : namesakes) {
    if (alike.size() == 1 || std::ranges::all_of(alike, [](const Battle* run) { return stands_alone(*run); })) continue;
    Battle& first = *alike[0];
    first.spoiled = std::ranges::any_of(alike, &Battle::spoiled);
    const Cell* whole = nullptr;
    for (Battle* run : alike) {
      if (!first.spoiled && has_both_camps(*run)) {
        const Fighter& opening = run->fighters[0];
        if (whole != nullptr) {
          opening.row.refuse(run->label->row == opening.name->row ? *run->label : *opening.name,
                             fmt::format("this may be more of the battle {} in row {}, or a second battle",
                                         quote(run->label->text), whole->row),
                             "give a second battle its own name, or list all of one side and then all of the other");
          first.spoiled = true;
        }
        whole = opening.name;
      }
      if (run == &first) continue;
      std::ranges::move(run->fighters, std::back_inserter(first.fighters));
      first.needs_log = first.needs_log || run->needs_log;
      run->fighters.clear();
    }
  }
  std::erase_if(runs, [](const Battle& run) { return run.spoiled || run.fighters.empty(); });
  return runs;
}

}  // namespace

void SheetLog::add_fighter(const RowReader& row, Battle& battle) {
  if (!row.require(Column::name, "a unit's name")) return;
  Fighter fighter{row, row.name(Column::name)};
  const std::string& name = fighter.name->text;
  const std::string& key = fighter.key = unicode::folded(name);
  battle.needs_log = left_to_log(name, Subject::units) || battle.needs_log;

  const auto code = conventions_.unit_code(name);
  if (force_sides_.contains(key) || code) fighter.side = force_sides_.contains(key) ? force_sides_.at(key) : code->side;
  if (const Cell* cell = row.cell(Column::side); cell != nullptr && !known_side(cell->text))
    fighter.attacks = attacks_in(cell->text);
  if (const auto side = fighter.attacks ? std::nullopt : side_in(row)) {
    if (fighter.side.value_or(*side) != *side)
      row.refuse(*row.cell(Column::side), fmt::format("{} is of {}", name, *fighter.side), "mend the side or the name");
    fighter.side = side;
  }
  if (const Cell* role = row.cell(Column::role)) {
    fighter.attacks = attacks_in(role->text);
    if (!fighter.attacks) row.refuse(*role, quote(role->text) + " is not a role", "write attacker or defender");
  }
  std::optional<Measure> measure;
  if (code && code->kind_is_known) measure = measure_of(code->kind);
  if (troops_.contains(key)) measure = measure_of({troops_.at(key)});
  fighter.outcome = outcome_in(row, measure);
  battle.fighters.push_back(std::move(fighter));
}

std::vector<Battle> SheetLog::runs_in(const Sheet& sheet) {
  const Column naming = labelling(sheet);
  std::vector<Battle> runs;
  // A merged cell is saved as its top row, with empty cells below it.
  Battle above;
  std::optional<RowReader> last;
  const Row* last_cells = nullptr;
  for (const Row* cells : sheet.rows) {
    const std::size_t errors = diagnostics_.count(Severity::error);
    const RowReader row(sheet, *cells, diagnostics_);
    if (const auto turn = row.count(Column::turn)) {
      above.turn = turn;
      above.turn_cell = row.cell(Column::turn);
      if (*turn < 1 || *turn > limits::turn)
        row.refuse(*above.turn_cell, "a turn's number is from 1 to 100,000", "mend it");
    }
    if (sheet.has(Column::turn) && cells == sheet.rows.front()) row.require(Column::turn, "the turn's number");
    if (row.cell(naming) != nullptr) above.label = row.cell(naming);
    if (above.label == nullptr && !row.require(naming, "the battle's name or number")) continue;

    const auto is_said_anew = [&](Column column) {
      return row.cell(column) != nullptr && last->cell(column) == nullptr;
    };
    if (!last || runs.back().turn != above.turn || last->first_cell().row + 1 < cells->number() ||
        unicode::folded(runs.back().label->text) != unicode::folded(above.label->text) ||
        std::ranges::any_of(std::array{naming, Column::turn, Column::result}, is_said_anew) ||
        dates_differ(sheet, *cells, *last_cells))
      runs.push_back(above);
    add_fighter(row, runs.back());
    runs.back().spoiled = runs.back().spoiled || diagnostics_.count(Severity::error) > errors;
    last = row;
    last_cells = cells;
  }
  return runs;
}

void SheetLog::add_battles() {
  // By turn, and then as they were first listed. Those with no turn come first.
  std::map<std::optional<std::int64_t>, std::vector<Line>> turns;
  std::map<std::pair<std::optional<std::int64_t>, std::string>, std::string> written;
  for (const Sheet& sheet : sheets_) {
    if (sheet.subject != Subject::battles) continue;
    const std::vector<Battle> battles = battles_from(runs_in(sheet));
    const WinnerColumn winners(sheet, [this](std::string_view text) { return known_side(text); });
    for (const Battle& battle : battles) {
      auto line = battle_line(battle, winners);
      if (!line) continue;
      const auto [twin, is_new] =
          written.try_emplace({battle.turn, unicode::folded(battle.label->text + line->statement())},
                              fmt::format("row {} of {}", battle.label->row, sheet.name()));
      if (!is_new) {
        sheet.refuse(diagnostics_, *battle.label,
                     fmt::format("this may be a copy of the battle in {}, or a second one just like it", twin->second),
                     "delete the copy, or give a second battle its own name");
      }
      std::vector<Line>& lines = turns[battle.turn];
      if (battle.turn && lines.empty())
        lines.push_back({&sheet, {{fmt::format("turn {}", *battle.turn), battle.turn_cell}}});
      lines.push_back(std::move(*line));
      ++counts_[Subject::battles];
    }
  }
  has_turn_ = !turns.contains(std::nullopt);
  for (auto& [turn, lines] : turns) std::ranges::move(lines, std::back_inserter(lines_[Subject::battles]));
}

}  // namespace adjutant::sheets
