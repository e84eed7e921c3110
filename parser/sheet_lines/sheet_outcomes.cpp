// A row's loss and fate.

#include <fmt/format.h>

#include "parser/sheet_lines/sheet_battle.hpp"
#include "parser/text/limits.hpp"
#include "parser/text/words.hpp"

namespace adjutant::sheets {
namespace {

/// The columns that can give a fate by a yes.
constexpr auto ticked_fates = std::to_array<std::pair<Column, std::string_view>>({
    {Column::destroyed, "destroyed"},
    {Column::sunk, "sunk"},
    {Column::captured, "captured"},
    {Column::killed, "killed"},
    {Column::wounded, "wounded"},
    {Column::routed, "routed"},
    {Column::disordered, "disordered"},
    {Column::isolated, "isolated"},
});

Line::Part fate_in(const RowReader& row) {
  std::vector<std::pair<std::string, const Cell*>> said;
  if (const Cell* cell = row.cell(Column::fate);
      cell != nullptr && !is_one_of(cell->text, "ok,fine,active,intact,survived")) {
    for (const std::string& each : plain_words(cell->text)) said.emplace_back(each, cell);
  }
  for (const auto& [column, fate] : ticked_fates) {
    const Cell* cell = row.cell(column);
    if (cell == nullptr) continue;
    const auto tick = cell->text == "0" ? std::optional(false) : yes_or_no(cell->text);
    if (tick == true) said.emplace_back(fate, cell);
    if (!tick && !holds_numbers(column))
      row.refuse(*cell, quote(cell->text) + " is not yes or no",
                 "write yes or no; a number lost goes in a column `Loss`");
  }
  Line::Part part;
  std::set<std::string> seen;
  std::size_t fates = 0;
  for (auto& [each, cell] : said) {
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
    part = {part.text + ' ' + (fate ? std::string(word(static_cast<Fate>(*fate))) : each), cell};
  }
  return part;
}

struct Loss {
  std::int64_t count = 0;
  const Cell* cell = nullptr;
  bool says_men = false;
};

/// Its own column, or else the sum of the killed, wounded, missing and captured.
Loss loss_in(const RowReader& row) {
  const Sheet& sheet = row.sheet();
  Loss sum{.says_men = true};
  std::map<Column, std::int64_t> parts;
  for (const Column column : parts_of_loss) {
    const Cell* cell = row.cell(column);
    if (cell == nullptr || (column != Column::missing && yes_or_no(cell->text).has_value())) continue;
    sum.count += parts[column] = row.count(column).value_or(0);
    if (sum.cell == nullptr) sum.cell = cell;
  }
  if (sum.count > limits::count)
    row.refuse(*sum.cell, "these losses add up to more than 1,000,000,000", "mend one of the figures");
  const Column whole = sheet.has(Column::loss) ? Column::loss : Column::total;
  const auto total = row.count(whole);
  if (!total) return sum;

  const Cell& cell = *row.cell(whole);
  const std::string of_parts = fmt::format("the {} killed, wounded, missing and captured", grouped(sum.count));
  if (*total < sum.count) {
    row.refuse(cell, "this is less than " + of_parts, "mend one of the figures");
  } else if (*total > sum.count && whole == Column::total) {
    row.refuse(cell, fmt::format("{} may be the whole loss, or a total of something else", quote(cell.text)),
               "head this column `Loss`, or delete it");
  } else if (*total > sum.count && parts.size() >= 3) {
    row.refuse(cell, "this is more than " + of_parts, "mend one of the figures, or empty those that are not known");
  } else if (parts.size() == 1 && parts.contains(Column::captured) && sum.count > 0 &&
             !has_word(sheet.heading(whole), "total")) {
    row.refuse(cell,
               fmt::format("the loss may be {} with the captured among them, or {} with them added", grouped(*total),
                           grouped(*total + sum.count)),
               "give the whole loss in a column headed `Total loss`");
  }
  return {*total, &cell, sum.count > 0 || sheet.has(Column::guns_lost) || has_word(sheet.heading(whole), "men")};
}

}  // namespace

Outcome outcome_in(const RowReader& row, std::optional<Measure> measure) {
  const Loss men = loss_in(row);
  const Loss guns{row.count(Column::guns_lost).value_or(0), row.cell(Column::guns_lost)};
  const bool in_guns = measure ? measure == Measure::guns && guns.cell != nullptr : guns.count > 0 && men.count == 0;
  const Loss& loss = in_guns ? guns : men;
  Outcome outcome{{{loss.count > 0 ? " loss " + grouped(loss.count) : "", loss.cell}, fate_in(row)}};
  if (const Loss& other = in_guns ? men : guns; other.count > 0)
    outcome.left_out = fmt::format("the {} in row {}, column {}, since that unit's loss is in {}", grouped(other.count),
                                   other.cell->row, column_letters(other.cell->column), in_guns ? "guns" : "men");
  // Saying the measure has the log check it, so that a battery's 20 men are not taken for 20 guns.
  if (loss.count > 0 && (in_guns ? !measure : men.says_men && measure != Measure::men)) {
    outcome.parts[0].text += in_guns ? " guns" : " men";
    std::ranges::reverse(outcome.parts);  // No fate may follow the measure.
  }
  return outcome;
}

}  // namespace adjutant::sheets
