// Which rows of a grid are headings, which are to be read, and which are titles, totals and notes.

#include <fmt/format.h>

#include <span>

#include "parser/sheets/cell_values.hpp"
#include "parser/sheets/sheet.hpp"
#include "parser/text/files.hpp"
#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant::sheets {
namespace {

int fit_of(const Row& row) {
  const std::vector<Headings> ways = as_headings(row);
  return ways.empty() ? 0 : ways[0].fit;
}

bool starts_table(const Row& row) {
  if (row.cells.size() < 2 || std::ranges::any_of(row.cells, is_a_number, &Cell::text) ||
      std::ranges::none_of(row.cells, is_known_heading, &Cell::text))
    return false;
  const std::vector<Headings> ways = as_headings(row);
  return !ways.empty() && ways[0].is_unmistakable();
}

bool has_same_cells(const Row& a, const Row& b) {
  return std::ranges::equal(a.cells, b.cells, [](const Cell& x, const Cell& y) {
    return x.column == y.column && unicode::folded(x.text) == unicode::folded(y.text);
  });
}

bool is_named_for(const Grid& grid, Subject subject) {
  return has_word(or_else(grid.tab, base_name(grid.name)), fmt::format("{},{}{}", noun(subject), noun(subject, true),
                                                                       subject == Subject::players ? ",roster" : ""));
}

Sheet table_under(const Row& row, const std::shared_ptr<const Grid>& grid, bool of_known) {
  const std::vector<Headings> ways = as_headings(row);
  const auto named =
      std::ranges::find_if(ways, [&](const Headings& each) { return is_named_for(*grid, each.subject); });
  const Headings& headings = named != ways.end() ? *named : ways[0];
  if (!headings.lack().empty() && (!of_known || headings.subject == Subject::battles)) {
    throw Failure(
        code::not_a_sheet, grid->locate(row.cells[0]),
        fmt::format("this looks like a sheet of {}, but it has no column {}", noun(headings.subject), headings.lack()),
        "add it, or give that heading to the column that has it");
  }
  return {grid, headings, headings.subject, ways.size() > 1};
}

bool is_total(const Sheet& sheet, const Row& row) {
  constexpr std::string_view total_words = "total,totals,subtotal,subtotals";
  const auto says_only_total = [](const Cell& cell) {
    return is_one_of(heading_key(cell.text),
                     "total,totals,subtotal,subtotals,sub total,grand total,sum,summe,gesamt,average");
  };
  const Cell* name = sheet.at(row, Column::name);
  // Where the names stand, a total may have how many there are.
  if (name == nullptr || means_empty(name->text) || is_a_number(name->text)) {
    return std::ranges::any_of(row.cells, [&](const Cell& cell) {
      const bool may_label = name == nullptr || cell.column < name->column;
      return may_label && (says_only_total(cell) || has_word(cell.text, total_words));
    });
  }
  // A player or a battle may well be called Total War.
  return says_only_total(*name) || (row.cells[0].column < name->column && says_only_total(row.cells[0])) ||
         (sheet.subject != Subject::players && has_word(name->text, total_words));
}

bool is_lone_text(const Row& row) { return row.cells.size() == 1 && !is_a_number(row.cells[0].text); }

/// A unit such as US9IN needs no other cell.
bool may_be_unit_code(std::string_view text) {
  return text.find(' ') == std::string_view::npos && std::ranges::any_of(text, unicode::is_digit);
}

bool calls_itself_a_note(const Row& row) {
  const std::string_view text = row.cells[0].text;
  return is_lone_text(row) && (text.starts_with("* ") || text.starts_with("# ") ||
                               is_one_of(text.substr(0, text.find(':')), "note,notes,nb,n b,source,sources"));
}

/// It has only remarks beside the table, or is a rule of dashes.
bool gives_nothing(const Sheet& sheet, const Row& row) {
  return std::ranges::all_of(row.cells, [&](const Cell& cell) {
    return means_empty(cell.text) || (!sheet.headings.meaning_of(cell.column) && !is_a_number(cell.text));
  });
}

/// Where the lone cells start that follow a table's rows: notes on it, or the next table's title.
std::size_t start_of_notes(const Sheet& sheet, std::span<const Row> rows, bool titles_next) {
  std::size_t start = rows.size();
  for (std::size_t i = rows.size(); i-- > 0 && is_lone_text(rows[i]) && !may_be_unit_code(rows[i].cells[0].text);) {
    const std::string& text = rows[i].cells[0].text;
    const bool is_apart = i > 0 && (rows[i].number() > rows[i - 1].number() + 1 || is_total(sheet, rows[i - 1]));
    const bool is_prose = plain_words(text).size() >= 3 || text.find(':') != std::string::npos;
    // Only in a battle can a name alone be a whole row.
    if (titles_next ? is_apart || sheet.subject != Subject::battles : is_apart && is_prose) start = i;
  }
  return start;
}

/// As after a sort that took in the headings, or in a first table whose headings are not known.
bool looks_like_a_row_of(const Sheet& sheet, const Row& row) {
  const Cell* name = sheet.at(row, Column::name);
  if (row.cells.size() < 3 || name == nullptr || name->text.ends_with(':') || is_known_heading(name->text))
    return false;
  return !is_total(sheet, row) && std::ranges::any_of(row.cells, [&](const Cell& cell) {
    return is_figure(sheet.headings.meaning_of(cell.column).value_or(Column::name)) && is_a_number(cell.text);
  });
}

void take_titles(Sheet& sheet, std::span<const Row> rows, Diagnostics& diagnostics) {
  for (const Row& row : rows) {
    if (looks_like_a_row_of(sheet, row)) {
      sheet.refuse(diagnostics, row.cells[0],
                   fmt::format("this looks like a row of {}, but it is above the headings in row {}",
                               noun(sheet.subject), sheet.headings.row->number()),
                   "move it below them, or delete it");
    }
    sheet.rows_left_out.push_back({&row, "a title"});
  }
}

void take_rows(Sheet& sheet, std::span<const Row> rows) {
  for (const Row& row : rows) {
    if (calls_itself_a_note(row) || gives_nothing(sheet, row)) {
      sheet.rows_left_out.push_back({&row, "a note"});
    } else if (is_total(sheet, row)) {
      sheet.rows_left_out.push_back({&row, "a total"});
    } else {
      sheet.rows.push_back(&row);
    }
  }
}

/// To leave out `Turn 2` between two lists of battles would put them in one turn.
void refuse_turn_in_title(const Sheet& sheet, std::span<const Row> titles, std::span<const Row> rows,
                          Diagnostics& diagnostics) {
  if (sheet.subject != Subject::battles || rows.empty() || sheet.at(rows[0], Column::turn) != nullptr) return;
  for (const Row& title : titles) {
    if (has_word(title.cells[0].text, "turn,week"))
      sheet.refuse(diagnostics, title.cells[0], "a title cannot give the turn of the battles below it",
                   "give it in a column `Turn`");
  }
}

NumberStyle style_of(const std::vector<Sheet>& tables, const Grid& grid) {
  std::vector<std::pair<const Cell*, Numeral>> figures;
  for (const Sheet& sheet : tables) {
    for (const Row* row : sheet.rows) {
      for (const auto& [meaning, column] : sheet.headings.columns) {
        if (const Cell* cell = is_figure(meaning) ? sheet.at(*row, meaning) : nullptr)
          figures.emplace_back(cell, meaning == Column::score ? Numeral::amount : Numeral::count);
      }
    }
  }
  return {figures, grid.decimal_mark};
}

}  // namespace

int fit_as_table(const Grid& grid) {
  int best = 0;
  for (const Row& row : top_of(grid)) best = std::max(best, fit_of(row));
  return best;
}

std::vector<Sheet> tables_in(Grid cells, bool of_known, Diagnostics& diagnostics) {
  const auto grid = std::make_shared<const Grid>(std::move(cells));
  if (fit_as_table(*grid) == 0) {
    throw Failure(code::not_a_sheet, whole_file(grid->name), "no row of headings was found near the top of this sheet",
                  "head the column of names `Player`, `City`, `Unit` or `Leader`, and the others `Side`, `Men`, "
                  "`Battle` and so on");
  }
  const std::span<const Row> all = grid->rows;
  const auto best = all.begin() + (&*std::ranges::max_element(top_of(*grid), {}, fit_of) - all.data());
  auto head = std::find_if(all.begin(), best, starts_table);
  std::span<const Row> titles(all.begin(), head);
  std::vector<Sheet> tables;
  while (head != all.end()) {
    const bool is_first = tables.empty();
    if (is_first || !has_same_cells(*head, *tables.back().headings.row))
      tables.push_back(table_under(*head, grid, of_known));
    Sheet& sheet = tables.back();
    const auto next = std::find_if(head + 1, all.end(), [&](const Row& row) {
      return &row == &*best || has_same_cells(row, *head) || starts_table(row);
    });
    const std::span<const Row> below(head + 1, next);
    const std::size_t notes = start_of_notes(sheet, below, next != all.end());
    take_titles(sheet, titles, diagnostics);
    if (!is_first) refuse_turn_in_title(sheet, titles, below, diagnostics);
    take_rows(sheet, below.first(notes));
    titles = below.subspan(notes);
    head = next;
  }
  for (const Row& row : titles) tables.back().rows_left_out.push_back({&row, "a note"});
  const NumberStyle style = style_of(tables, *grid);
  for (Sheet& sheet : tables) {
    sheet.numbers = style;
    if (cells_are_in_place(sheet, diagnostics)) check_figures(sheet, diagnostics);
  }
  return tables;
}

}  // namespace adjutant::sheets
