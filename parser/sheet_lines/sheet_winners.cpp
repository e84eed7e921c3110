#include <fmt/format.h>

#include "parser/sheet_lines/sheet_battle.hpp"
#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant::sheets {
namespace {

/// `Union victory` is `Union`.
std::string without_victory(const std::string& text) {
  const std::size_t space = text.rfind(' ');
  return space != std::string::npos && is_one_of(text.substr(space), "victory,win,wins,won") ? text.substr(0, space)
                                                                                             : text;
}

bool says_draw(std::string_view text) {
  return is_one_of(text, "draw,drawn,none,tie,neither,nobody,indecisive,inconclusive");
}

std::optional<bool> won_or_lost(std::string_view text) {
  if (is_one_of(text, "won,win,winner,victory,w")) return true;
  return is_one_of(text, "lost,loss,lose,loser,defeat,defeated,l") ? std::optional(false) : std::nullopt;
}

}  // namespace

struct WinnerColumn::Reading {
  Way way{};
  Winner winner{};
  std::string meaning;
  bool only_denies = false;  ///< That a unit did not win leaves room for a draw.
};

WinnerColumn::WinnerColumn(const Sheet& sheet, SideNamed side_named) : side_named_(std::move(side_named)) {
  if (is_one_of(heading_key(sheet.heading(Column::result)), "won")) ways_.insert(Way::yes_or_no);
  for (const Row* row : sheet.rows) {
    const Cell* cell = sheet.at(*row, Column::result);
    const std::string text = cell != nullptr ? without_victory(cell->text) : "";
    if (text.empty() || is_one_of(text, "d,n")) continue;
    if (won_or_lost(text).has_value()) ways_.insert(Way::outcome);
    if (yes_or_no(text).has_value()) ways_.insert(Way::yes_or_no);
    if (attacks_in(text).has_value()) ways_.insert(Way::role);
    if (side_named_(text)) ways_.insert(Way::side);
    spells_draw_ = spells_draw_ || says_draw(text);
    spells_defender_ = spells_defender_ || attacks_in(text) == false;
  }
}

std::vector<WinnerColumn::Reading> WinnerColumn::readings(const Battle& battle, const std::vector<bool>& attacks,
                                                          std::size_t index) const {
  const Fighter& own = battle.fighters[index];
  const std::string text = without_victory(own.row.cell(Column::result)->text);
  const auto camp = [](bool attackers) { return attackers ? Winner::attackers : Winner::defenders; };
  std::vector<Reading> all;
  if (says_draw(text) || is_one_of(text, "n")) all.push_back({Way::draw, Winner::neither, "a draw"});
  if (is_one_of(text, "d") && !spells_draw_) {
    for (const Way way : {Way::outcome, Way::side, Way::yes_or_no}) all.push_back({way, Winner::neither, "a draw"});
    // Among attackers and spelt-out defenders it is still in doubt.
    if (spells_defender_) all.push_back({Way::role, Winner::neither, "a draw"});
  }
  if (const auto won = won_or_lost(text))
    all.push_back({Way::outcome, camp(*won == attacks[index]), "that " + own.name->text + (*won ? " won" : " lost")});
  if (const auto won = yes_or_no(text))
    all.push_back({Way::yes_or_no, camp(*won == attacks[index]),
                   "that " + own.name->text + (*won ? " won" : " did not win"), !*won});
  if (const auto attackers = attacks_in(text))
    all.push_back({Way::role, camp(*attackers), *attackers ? "that the attacker won" : "that the defender won"});
  const auto side = side_named_(text);
  const std::string key = unicode::folded(text);
  // A letter that means something else may also be short for a side, as A is for Allied.
  const bool may_be_initial = !side && key.size() == 1 && !all.empty();
  bool is_side_seen = false;
  for (std::size_t i = 0; i < attacks.size(); ++i) {
    const Fighter& each = battle.fighters[i];
    if (each.key == key) all.push_back({Way::name, camp(attacks[i]), "that " + each.name->text + " won"});
    if (is_side_seen || !each.side) continue;
    is_side_seen = side || (may_be_initial && unicode::lower(each.side->front()) == key[0]);
    const std::string& winner = side ? *side : *each.side;
    if (is_side_seen) all.push_back({Way::side, camp(attacks[i] == (each.side == winner)), "that " + winner + " won"});
  }
  const auto is_usual = [&](const Reading& each) { return ways_.contains(each.way); };
  if (is_one_of(text, "d,n") && std::ranges::any_of(all, is_usual))
    std::erase_if(all, [&](const Reading& each) { return !is_usual(each) && each.way != Way::name; });
  return all;
}

std::optional<WinnerColumn::Verdict> WinnerColumn::read(const Battle& battle, const std::vector<bool>& attacks) const {
  std::optional<Verdict> verdict;
  const RowReader* denier = nullptr;
  bool is_affirmed = false;
  for (std::size_t i = 0; i < attacks.size(); ++i) {
    const RowReader& row = battle.fighters[i].row;
    const Cell* cell = row.cell(Column::result);
    if (cell == nullptr) continue;
    const std::vector<Reading> all = readings(battle, attacks, i);
    if (all.empty()) {
      row.refuse(*cell, quote(cell->text) + " does not say who won",
                 "write the side that won, or won, lost or draw; what became of a unit goes in a column `Fate`");
    } else if (std::ranges::count(all, all[0].winner, &Reading::winner) < std::ssize(all)) {
      std::vector<std::string> meanings;
      for (const Reading& each : all) {
        if (std::ranges::count(meanings, each.meaning) == 0) meanings.push_back(each.meaning);
      }
      row.refuse(*cell, fmt::format("{} may mean {}", quote(cell->text), listed(meanings, "or")),
                 "write the side that won in full, or draw");
    } else if (all.size() == 1 && all[0].way == Way::role && !battle.has_roles()) {
      row.refuse(*cell, fmt::format("this says {}, but not which side that was", all[0].meaning),
                 "fill in a column `Role` with attacker or defender, or write the side that won");
    } else if (verdict && verdict->winner != all[0].winner) {
      row.refuse(*cell,
                 fmt::format("this does not agree with {} in row {}", quote(verdict->cell->text), verdict->cell->row),
                 "a battle has one winner, or is a draw for all");
    } else {
      verdict = {all[0].winner, cell};
      denier = &row;
      is_affirmed = is_affirmed || !all[0].only_denies;
      continue;
    }
    return std::nullopt;
  }
  if (is_affirmed) return verdict;
  if (verdict) {
    denier->refuse(*verdict->cell, quote(verdict->cell->text) + " may mean that the other side won, or a draw",
                   "write yes in the winner's row, or write draw");
  } else {
    battle.fighters[0].row.require(Column::result, "the battle's winner, or `draw`");
  }
  return std::nullopt;
}

}  // namespace adjutant::sheets
