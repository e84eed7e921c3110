#include "parser/import/row_reader.hpp"

#include <fmt/format.h>

#include "parser/states.hpp"
#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant::sheets {
namespace {

constexpr std::size_t longest_cell = 200;

bool is_formula_error(std::string_view text) {
  return text.starts_with("###") || text == "#N/A" ||
         (text.starts_with('#') && (text.ends_with('!') || text.ends_with('?')));
}

bool is_unusable(const Cell& cell) { return is_formula_error(cell.text) || unicode::length(cell.text) > longest_cell; }

}  // namespace

std::string safe_name(std::string_view name) {
  return is_one_of(name, "vs,winner,draw,all,and") ? in_quotes(name) : typed_name(name);
}

RowReader::RowReader(const Sheet& sheet, const Row& row, Diagnostics& diagnostics)
    : sheet_(&sheet), row_(&row), diagnostics_(&diagnostics) {
  if (row.cells.back().column >= sheet.headings.width) {
    refuse(row.cells.back(), "this row has more cells than the row of headings, so they may have slipped along",
           "put a cell that has a comma or semicolon in quotes, as in \"3,000\", or give this column a heading");
  }
  for (const auto& [meaning, column] : sheet.columns) {
    const Cell* each = row.at(column);
    if (each == nullptr || !is_unusable(*each)) continue;
    if (is_formula_error(each->text)) {
      refuse(*each, quote(each->text) + " is the spreadsheet's own error mark", "mend its formula, or type the value");
    } else {
      refuse(*each, "this cell is longer than the limit of 200 characters", "shorten it");
    }
  }
}

const Cell* RowReader::raw(Column column) const {
  const auto found = sheet_->columns.find(column);
  return found == sheet_->columns.end() ? nullptr : row_->at(found->second);
}

const Cell* RowReader::cell(Column column) const {
  const Cell* found = raw(column);
  if (found == nullptr || is_unusable(*found)) return nullptr;
  const std::string text = unicode::folded(found->text);
  const bool means_empty = text.find_first_not_of('-') == std::string::npos || text == "n/a" ||
                           (text == "none" && column != Column::name && column != Column::result);
  return means_empty ? nullptr : found;
}

const Cell* RowReader::name(Column column) const {
  const Cell* found = cell(column);
  if (found == nullptr) return nullptr;
  if (auto names = names_behind_date(found->text)) {
    for (std::string& each : *names) each = quote(each);
    diagnostics_->add(sheet_->diagnostic(
        code::date_for_name, *found,
        fmt::format("{} looks like a name that the spreadsheet turned into a date", quote(found->text)),
        fmt::format("{}format the column as Text and type the name again",
                    names->empty() ? "if so, " : "if it was " + listed(*names, "or") + ", ")));
  }
  return found;
}

std::optional<std::int64_t> RowReader::count(Column column) const {
  const Cell* found = cell(column);
  if (found == nullptr) return std::nullopt;
  std::string_view text = found->text;
  if (column == Column::turn && is_one_of(text.substr(0, text.find(' ')), "turn,week"))
    text.remove_prefix(text.find(' ') + 1);
  const auto value = count_in(text);
  if (!value)
    refuse(*found, quote(found->text) + " is not a whole number from 0 to 1,000,000,000",
           "write it in digits alone, like 75, 1200 or 1,200");
  return value;
}

std::optional<std::string> RowReader::place() const {
  const Cell* found = name(Column::place);
  if (found == nullptr) return std::nullopt;
  const auto hex = hex_in(found->text);
  return hex ? to_string(*hex) : safe_name(found->text);
}

std::optional<std::string> RowReader::state() const {
  const Cell* found = cell(Column::state);
  if (found == nullptr) return std::nullopt;
  if (const auto letters = state_letters(found->text)) return std::string(*letters);
  const std::string letters = joined(plain_words(found->text), "");
  Speller speller(found->text);
  for (const StateName& state : state_names()) {
    if (unicode::folded(state.letters) == letters) return std::string(state.letters);
    speller.consider(state.name);
  }
  refuse(*found, "the campaign has no state " + quote(found->text),
         speller.remedy("write its full name or its two letters, like Illinois or IL"));
  return std::nullopt;
}

std::optional<std::size_t> RowReader::keyword(Column column, std::span<const Keyword> choices,
                                              std::string_view what) const {
  const Cell* found = cell(column);
  if (found == nullptr) return std::nullopt;
  if (const auto index = keyword_in(found->text, choices)) return index;
  Speller speller(found->text);
  std::vector<std::string> all;
  for (const Keyword& each : choices) speller.consider(all.emplace_back(spaced(each.text)));
  refuse(*found, fmt::format("{} is not {}", quote(found->text), what), speller.remedy("write " + listed(all, "or")));
  return std::nullopt;
}

void RowReader::refuse(const Cell& cell, std::string_view message, std::string remedy) const {
  if (diagnostics_->saturated()) return diagnostics_->count_unlisted(Severity::error);
  diagnostics_->add(sheet_->diagnostic(code::bad_cell, cell, message, std::move(remedy)));
}

bool RowReader::require(Column column, std::string_view what) const {
  if (cell(column) != nullptr) return true;
  const Cell* typed = raw(column);
  if (typed != nullptr && is_unusable(*typed)) return false;
  // An empty cell has no place of its own in the file, so the caret goes where its row starts.
  const Cell empty{{}, first_cell().row, sheet_->columns.at(column), first_cell().offset};
  refuse(typed != nullptr ? *typed : empty, fmt::format("this cell needs {}", what), "fill it in, or delete the row");
  return false;
}

}  // namespace adjutant::sheets
