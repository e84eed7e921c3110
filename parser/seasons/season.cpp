#include "parser/seasons/season.hpp"

#include <fmt/format.h>

#include <set>

#include "parser/grammar/tokens.hpp"
#include "parser/seasons/cells.hpp"
#include "parser/seasons/layout.hpp"
#include "parser/sheets/cell_values.hpp"
#include "parser/sheets/sheet.hpp"
#include "parser/text/limits.hpp"
#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant::seasons {
namespace {

using sheets::Cell;
using sheets::Numeral;
using sheets::Row;

/// One table's rows.
class TableReader {
 public:
  TableReader(const sheets::Grid& grid, const Layout& layout, Diagnostics& diagnostics)
      : grid_(grid),
        layout_(layout),
        rows_(layout.headings + 1, grid.rows.data() + grid.rows.size()),
        diagnostics_(diagnostics) {
    std::vector<std::pair<const Cell*, Numeral>> figures;
    for (const Row& row : rows_) {
      std::vector<const Cell*> cells{layout.at(row, Heading::opening), layout.at(row, Heading::points)};
      for (const Layout::Side& side : layout.sides) cells.push_back(side.bonus ? row.at(*side.bonus) : nullptr);
      for (const Cell* cell : cells) {
        if (cell != nullptr) figures.emplace_back(cell, Numeral::amount);
      }
      const Cell* date = layout.at(row, Heading::date);
      const Days days = date != nullptr ? days_in(date->text) : Days();
      if (days.day_first.has_value() != days.month_first.has_value())
        days_come_first_.insert(days.day_first.has_value());
    }
    numbers_ = {figures, grid.decimal_mark};
  }

  void read_into(Season& season) {
    if (!has_its_columns()) return;
    if (!layout_.unread.empty())
      season.notes.push_back(
          fmt::format("columns of {} that are not read: {}", base_name(grid_.name), a_few(layout_.unread, 10)));
    for (const Row& row : rows_) {
      const bool is_headings_again =
          std::ranges::equal(row.cells, layout_.headings->cells, {}, &Cell::text, &Cell::text);
      if (is_headings_again || sheets::is_one_of(row.cells[0].text, "total,totals") || !is_in_place(row)) continue;
      layout_.kind == Layout::Kind::results ? read_bout(row, season) : read_member(row, season);
    }
  }

 private:
  void refuse(const Cell& cell, std::string_view message, std::string remedy) {
    if (diagnostics_.saturated()) return diagnostics_.count_unlisted(Severity::error);
    diagnostics_.add({code::bad_cell, grid_.locate(cell),
                      fmt::format("{}: {}", sheets::cite(cell, *layout_.headings), message), std::move(remedy)});
  }

  void refuse_empty(const Row& row, std::size_t column, std::string_view message, std::string remedy) {
    refuse({"", row.number(), column, row.cells[0].offset}, message, std::move(remedy));
  }

  bool has_its_columns() {
    const auto lack = [&](std::string_view what, std::string remedy) {
      diagnostics_.add({code::not_a_sheet, grid_.locate(layout_.headings->cells[0]),
                        fmt::format("these headings lack {}", what), std::move(remedy)});
      return false;
    };
    if (layout_.repeated != nullptr) {
      refuse(*layout_.repeated, quote(layout_.repeated->text) + " means the same as an earlier heading",
             "rename one of the two");
      return false;
    }
    if (layout_.kind == Layout::Kind::members && layout_.has(Heading::points) && !layout_.has(Heading::opening))
      return lack("`Opening points`", "head the column of points so, or add a column `Duty` if they are for duties");
    if (layout_.kind != Layout::Kind::results) return true;
    if (!layout_.has(Heading::date)) return lack("`Date`", "add a column with the day on which each game ended");
    if (!layout_.has(Heading::turns)) return lack("`Turns`", "add a column with the turns that were completed");
    return layout_.sides.size() >= 2 ||
           lack("a column for each side's players", "head them like `Union` and `Confederate`, or `Saxon players`");
  }

  /// A comma between two names, if it is not in quotes, moves all that follows it one column on.
  bool is_in_place(const Row& row) {
    for (const Cell& cell : row.cells) {
      const bool is_broken = cell.cut == sheets::Cut::unclosed || cell.cut == sheets::Cut::holds_rows;
      const bool is_outside = grid_.tab.empty() && cell.column >= layout_.headings->width;
      if (is_broken) refuse(cell, "this opens a quotation, and does not close it", "add the missing quote mark");
      if (is_outside && !is_broken)
        refuse(cell, "this row has more cells than the headings", "put quotes around a cell that has a comma in it");
      if (cell.cut == sheets::Cut::uncalculated)
        refuse(cell, "this formula has no stored value", "open the workbook, and save it again");
      if (is_broken || is_outside || cell.cut == sheets::Cut::uncalculated) return false;
    }
    return true;
  }

  [[nodiscard]] std::string text(const Row& row, Heading heading) const {
    const Cell* cell = layout_.at(row, heading);
    return cell != nullptr ? cell->text : "";
  }

  Amount amount(const Cell* cell) {
    Amount value;
    if (cell == nullptr || sheets::means_empty(cell->text)) return value;
    const sheets::NumberStyle::Reading reading = numbers_.read(cell->text, Numeral::amount);
    const std::string plain = reading.number ? reading.number->text() : "";
    Span rest = plain;
    grammar::Trail trail;
    if (!grammar::scan_amount(rest, value, trail) || trail.mistake)
      refuse(*cell, or_else(reading.fault, "this number is too long"), or_else(reading.remedy, "round it"));
    value.at = {};
    return value;
  }

  std::optional<std::string> date(const Row& row) {
    const Cell* cell = layout_.at(row, Heading::date);
    if (cell == nullptr) return std::nullopt;
    const Days days = days_in(cell->text);
    if (!days.day_first || !days.month_first || days.day_first == days.month_first) {
      if (!days.day_first && !days.month_first)
        refuse(*cell, quote(cell->text) + " is not a date", "write it like 2026-03-14 or 14 March 2026");
      return days.day_first ? days.day_first : days.month_first;
    }
    if (days_come_first_.size() == 1) return *days_come_first_.begin() ? days.day_first : days.month_first;
    refuse(*cell,
           fmt::format("{} may be {} or {}, and the other dates do not settle it", quote(cell->text), *days.day_first,
                       *days.month_first),
           "write the dates like 2026-03-14 or 14 March 2026, or give the workbook itself");
    return std::nullopt;
  }

  /// With the last cell that has any.
  static std::pair<std::vector<std::string>, const Cell*> players_of(const Row& row, const Layout::Side& side) {
    std::pair<std::vector<std::string>, const Cell*> found;
    for (const std::size_t column : side.players) {
      const Cell* cell = row.at(column);
      if (cell == nullptr || sheets::means_empty(cell->text)) continue;
      std::ranges::move(people_in(cell->text), std::back_inserter(found.first));
      found.second = cell;
    }
    return found;
  }

  bool read_camps(const Row& row, Bout& bout) {
    std::vector<Camp> camps;
    const Layout::Side* lacking = nullptr;
    std::set<std::string> seen;
    for (const Layout::Side& side : layout_.sides) {
      const auto [players, cell] = players_of(row, side);
      Camp camp{side.name, players};
      if (camp.players.empty()) {
        lacking = lacking != nullptr ? lacking : &side;
        continue;
      }
      for (const std::string& player : camp.players) {
        if (!seen.insert(unicode::folded(player)).second)
          refuse(*cell, player + " is twice in this game", "check the names");
      }
      if (camps.size() == 2) refuse(*cell, "this is a third side", "give each game two");
      if (side.bonus) camp.bonus = amount(row.at(*side.bonus));
      camps.push_back(std::move(camp));
    }
    if (camps.size() < 2) refuse_empty(row, lacking->players[0], "a game needs players on two sides", "name them");
    if (camps.size() == 2) bout.camps = {std::move(camps[0]), std::move(camps[1])};
    return camps.size() == 2;
  }

  void read_turns(const Row& row, Bout& bout) {
    const Cell* cell = layout_.at(row, Heading::turns);
    if (cell == nullptr)
      return refuse_empty(row, layout_.columns.at(Heading::turns), "the turns are missing",
                          "give those that were completed");
    const sheets::NumberStyle::Reading reading = numbers_.read(turns_in(cell->text), Numeral::count);
    bout.turns = reading.count().value_or(0);
    if (!reading.number || bout.turns > limits::turn)
      refuse(*cell, quote(cell->text) + " is not a number of turns", "give those that were completed, in digits alone");
  }

  void read_bout(const Row& row, Season& season) {
    // Such as a month's name between the games.
    const auto has_players = [&](const Layout::Side& side) { return players_of(row, side).second != nullptr; };
    const Cell* result = layout_.at(row, Heading::result);
    if (row.cells.size() == 1 && result == nullptr && std::ranges::none_of(layout_.sides, has_players)) return;
    Bout bout{grid_.locate(row.cells[0]).origin, date(row),
              text(row, Heading::scenario),      text(row, Heading::id),
              text(row, Heading::club),          text(row, Heading::front)};
    if (!read_camps(row, bout)) return;
    if (const Cell* cell = layout_.at(row, Heading::maneuver)) {
      bout.is_maneuver = sheets::yes_or_no(cell->text).value_or(false);
      if (!sheets::yes_or_no(cell->text))
        refuse(*cell, quote(cell->text) + " is neither yes nor no", "write one of those");
    }
    const bool is_running = result != nullptr ? sheets::is_one_of(result->text, "in progress,running,ongoing,playing")
                                              : layout_.at(row, Heading::turns) == nullptr;
    if (!is_running || layout_.at(row, Heading::turns) != nullptr) read_turns(row, bout);
    if (!is_running && result == nullptr)
      refuse_empty(row, layout_.columns.at(Heading::result), "this names no winner",
                   "give the result, or write `in progress`");
    if (const auto fault = !is_running && result != nullptr ? read_result(result->text, bout) : std::nullopt)
      refuse(*result, fault->message, fault->remedy);
    season.bouts.push_back(std::move(bout));
  }

  void read_member(const Row& row, Season& season) {
    const std::string name = text(row, Heading::member);
    if (name.empty())
      return refuse_empty(row, layout_.columns.at(Heading::member), "this row names nobody", "name him");
    const Origin origin = grid_.locate(row.cells[0]).origin;
    const Cell* opening = layout_.at(row, Heading::opening);
    const Cell* points = layout_.at(row, Heading::points);
    if (layout_.kind == Layout::Kind::members) {
      season.members.push_back({origin, name, side_key(text(row, Heading::side)),
                                opening != nullptr ? std::optional(amount(opening)) : std::nullopt});
      // Beside the opening points, a bare Points is likelier a total.
      if (points == nullptr || !sheets::has_word(layout_.headings->at(points->column)->text, "duty")) return;
    } else if (points == nullptr) {
      return refuse_empty(row, layout_.columns.at(Heading::points), "this duty has no points", "give them");
    }
    const bool is_dated = layout_.kind == Layout::Kind::duties;
    season.duties.push_back(
        {origin, name, text(row, Heading::duty), is_dated ? date(row) : std::nullopt, amount(points)});
  }

  const sheets::Grid& grid_;
  const Layout& layout_;
  std::span<const Row> rows_;
  Diagnostics& diagnostics_;
  sheets::NumberStyle numbers_;
  std::set<bool> days_come_first_;  ///< As the dates show that can be read only one way.
};

std::vector<sheets::Grid> grids_of(const InputFile& given, Diagnostics& warnings) {
  const InputFile file = remembered(given);
  if (sheets::is_workbook(file)) return sheets::read_workbook(file);
  return {sheets::read_csv(file, warnings, sheets::top_rows, [](const sheets::Grid& grid) {
    const auto layout = layout_of(grid);
    return layout ? static_cast<int>(layout->columns.size()) : 0;
  })};
}

}  // namespace

bool is_spreadsheet(const InputFile& file) {
  return sheets::is_one_of(file.name.substr(std::min(file.name.rfind('.'), file.name.size())),
                           "csv,tsv,xlsx,xlsm,xlsb,xls,ods");
}

bool has_season(const InputFile& file) {
  try {
    Diagnostics unheard;
    return std::ranges::any_of(grids_of(file, unheard), [](const sheets::Grid& grid) {
      const auto layout = layout_of(grid);
      return layout && (layout->sides.size() >= 2 || layout->has(Heading::opening) || layout->has(Heading::duty));
    });
  } catch (const Failure&) {
    return false;  // Whatever goes on to read it says what is wrong.
  }
}

void read_season(const InputFile& file, Season& season, Diagnostics& diagnostics) {
  try {
    std::vector<std::string> left_out;
    bool has_table = false;
    for (const sheets::Grid& grid : grids_of(file, diagnostics)) {
      const auto layout = layout_of(grid);
      has_table = has_table || layout;
      if (layout) TableReader(grid, *layout, diagnostics).read_into(season);
      if (!layout && !grid.rows.empty()) left_out.push_back(quote(grid.tab));
    }
    if (!has_table)
      throw Failure(
          code::not_a_sheet, whole_file(file.name), "this has no headings of results, members or duties",
          "results have Date, Scenario, a column for each side, Turns and Result; members have Member, Side and "
          "Opening points; duties have Member, Duty and Points");
    if (!left_out.empty())
      diagnostics.add({code::file_skipped, whole_file(file.name),
                       "these tabs are not read, because they lack the headings of results, members or duties: " +
                           a_few(left_out, 5),
                       "if they hold none, hide them"});
  } catch (Failure& failure) {
    diagnostics.add(std::move(failure.diagnostic));
  }
}

}  // namespace adjutant::seasons
