// Figures that a sheet gives twice, in another measure, or under a heading that is not known.

#include <fmt/format.h>

#include "parser/sheets/cell_values.hpp"
#include "parser/sheets/sheet.hpp"
#include "parser/text/words.hpp"

namespace adjutant::sheets {
namespace {

bool has_parts(const Sheet& sheet) {
  return std::ranges::any_of(parts_of_loss, [&](Column part) { return sheet.has(part); });
}

void check_headings(const Sheet& sheet, Diagnostics& diagnostics) {
  if (const auto twin = sheet.headings.rivals.find(Column::name); twin != sheet.headings.rivals.end())
    return sheet.refuse(
        diagnostics, *sheet.headings.row->at(twin->second),
        "this is a second column of names, as in tables side by side",
        "put one table below the other, with one name in each row; or give this column another heading");
  for (const auto& [meaning, column] : sheet.headings.rescaled) {
    const bool is_given = sheet.has(meaning) || sheet.has(Column::loss) ||
                          ((meaning == Column::loss || meaning == Column::total) && has_parts(sheet)) ||
                          (meaning == Column::strength && sheet.has(Column::men)) ||
                          (meaning == Column::men && sheet.has(Column::strength)) ||
                          (meaning == Column::supply && (sheet.has(Column::men) || sheet.has(Column::strength)));
    const Cell& heading = *sheet.headings.row->at(column);
    if (!is_given)
      return sheet.refuse(diagnostics, heading,
                          fmt::format("{} may head the figures themselves, or a percentage or other measure of them",
                                      quote(heading.text)),
                          fmt::format("give the figures themselves, in a column headed just {}",
                                      quote(capitalised(heading_key(heading.text)))));
  }
}

void check_rivals(const Sheet& sheet, const Row& row, Diagnostics& diagnostics) {
  for (const auto& [meaning, column] : sheet.headings.rivals) {
    const Cell* rival = row.at(column);
    if (rival == nullptr || means_empty(rival->text)) continue;
    const Cell& taken = *sheet.at(row, meaning);
    const auto number = [&](const Cell& cell) { return sheet.numbers.read(cell.text, Numeral::amount).number; };
    // Beside an empty `Losses`, a second such column may be the sum so far.
    const bool stands_in = &taken == rival && sheet.subject == Subject::battles && number(*rival) != Number{};
    if (!stands_in && (taken.text == rival->text || (number(taken) && number(taken) == number(*rival)))) continue;
    sheet.refuse(diagnostics, *rival,
                 fmt::format("this says {}, but {} {}", rival->text,
                             quote(stands_in ? sheet.heading(meaning) : sheet.headings.row->at(taken.column)->text),
                             stands_in ? "is empty" : "says " + taken.text),
                 "delete the column that is not to be read, or give it a heading such as `Other`");
  }
}

void check_unread_losses(const Sheet& sheet, Diagnostics& diagnostics) {
  if (sheet.subject != Subject::battles || sheet.has(Column::loss) || sheet.has(Column::total)) return;
  const auto is_no_loss = [&](const Cell& cell) {
    const Cell* heading = sheet.headings.row->at(cell.column);
    if (heading == nullptr) return cell.column < sheet.headings.row->cells[0].column;
    if (const auto loss = sheet.headings.rescaled.find(Column::loss);
        loss != sheet.headings.rescaled.end() && loss->second == cell.column)
      return true;
    const std::string key = heading_key(heading->text);
    return key.empty() || is_one_of(key, "no,nr,number,id,row,men,guns,troops,strength,engaged,present,start,before") ||
           has_word(key, "date,day,year,time,points,pts,vp,vps,score,morale,fatigue,quality,roll,odds") ||
           (has_parts(sheet) && has_word(key, "strength,start,before,end,after,left,remaining,survivors"));
  };
  for (const Row* row : sheet.rows) {
    for (const Cell& cell : row->cells) {
      const std::string_view figure = trimmed(std::string_view(cell.text).substr(0, cell.text.find('%')));
      if (sheet.headings.meaning_of(cell.column) || !is_a_number(figure) || is_no_loss(cell)) continue;
      if (std::ranges::any_of(sheet.headings.rivals, [&](const auto& each) { return each.second == cell.column; }))
        continue;
      return sheet.refuse(diagnostics, cell,
                          fmt::format("{} may be {}, or nothing that is scored", quote(cell.text),
                                      has_parts(sheet) ? "part of the loss" : "the loss"),
                          "give each unit's whole loss in a column `Loss`, or delete this column");
    }
  }
}

/// Its men or its loss; 0 if it has none that can be read.
std::int64_t main_figure(const Sheet& sheet, const Row& row) {
  const auto count = [&](Column column) {
    const Cell* cell = sheet.at(row, column);
    return cell == nullptr ? 0 : sheet.numbers.read(cell->text, Numeral::count).count().value_or(0);
  };
  for (const Column whole : {Column::men, Column::strength, Column::loss}) {
    if (const std::int64_t figure = count(whole); figure > 0) return figure;
  }
  std::int64_t sum = 0;
  for (const Column part : parts_of_loss) sum += count(part);
  return sum;
}

/// A row such as `1st Division` that has the sum of the rows next to it would count their men twice.
void check_hidden_totals(const Sheet& sheet, Diagnostics& diagnostics) {
  std::vector<std::pair<const Cell*, std::int64_t>> entries;
  std::map<std::string_view, std::vector<std::ptrdiff_t>> by_level;
  for (const Row* row : sheet.rows) {
    const Cell* name = sheet.at(*row, Column::name);
    const std::int64_t count = main_figure(sheet, *row);
    if (name == nullptr || count == 0) continue;
    for (const std::string_view level : {"army,all,overall,combined", "wing", "corps", "division,div", "brigade,bde"}) {
      if (!has_word(name->text, level) && !civil_war_side(name->text)) continue;
      by_level[level].push_back(std::ssize(entries));
      break;
    }
    entries.emplace_back(name, count);
  }
  const auto entry = [&](std::ptrdiff_t index) { return entries[static_cast<std::size_t>(index)]; };
  for (const auto& level : by_level) {
    for (const std::ptrdiff_t index : level.second) {
      const auto [name, figure] = entry(index);
      for (const std::ptrdiff_t step : {-1, 1}) {
        std::int64_t sum = 0;
        std::ptrdiff_t last = index;
        while (sum < figure && last + step >= 0 && last + step < std::ssize(entries) &&
               !std::ranges::binary_search(level.second, last + step))
          sum += entry(last += step).second;
        if (sum != figure || last == index + step) continue;
        const auto [from, to] = std::minmax({entry(index + step).first->row, entry(last).first->row});
        sheet.refuse(diagnostics, *name,
                     fmt::format("{} may be a unit, or the total of rows {} to {}", quote(name->text), from, to),
                     "if it is their total, put `Total` in its name; if it is a unit, move it away from them");
        break;
      }
    }
  }
}

}  // namespace

void check_figures(const Sheet& sheet, Diagnostics& diagnostics) {
  const std::size_t errors = diagnostics.count(Severity::error);
  check_headings(sheet, diagnostics);
  if (diagnostics.count(Severity::error) > errors) return;
  for (const Row* row : sheet.rows) check_rivals(sheet, *row, diagnostics);
  check_unread_losses(sheet, diagnostics);
  check_hidden_totals(sheet, diagnostics);
}

}  // namespace adjutant::sheets
