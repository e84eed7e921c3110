#include "parser/sheet_lines/row_reader.hpp"

#include <fmt/format.h>

#include "parser/language/values.hpp"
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

/// After a digit it is inches, as in a battery of 3".
bool has_stray_quote(std::string_view name) {
  return name.ends_with('"') && std::ranges::count(name, '"') == 1 &&
         (name.size() == 1 || !unicode::is_digit(name[name.size() - 2]));
}

}  // namespace

std::string safe_name(std::string_view name) {
  return is_one_of(name, "vs,winner,draw,all,and") ? in_quotes(name) : typed_name(name);
}

RowReader::RowReader(const Sheet& sheet, const Row& row, Diagnostics& diagnostics)
    : sheet_(&sheet), row_(&row), diagnostics_(&diagnostics) {
  for (const auto& column : sheet.headings.columns) {
    const Cell* each = sheet.at(row, column.first);
    if (each == nullptr) continue;
    if (is_formula_error(each->text)) {
      refuse(*each, quote(each->text) + " is the spreadsheet's own error mark", "mend its formula, or type the value");
    } else if (is_unusable(*each)) {
      refuse(*each, "this cell is longer than the limit of 200 characters", "shorten it");
    } else if (has_stray_quote(each->text)) {
      refuse(*each, "this cell ends with a quote mark that nothing opens", "remove it, or add the opening mark");
    }
  }
}

const Cell* RowReader::cell(Column column) const {
  const Cell* found = sheet_->at(*row_, column);
  if (found == nullptr || is_unusable(*found) || means_empty(found->text)) return nullptr;
  const bool is_none = unicode::folded(found->text) == "none" && column != Column::name && column != Column::result &&
                       column != Column::role;
  return is_none ? nullptr : found;
}

bool RowReader::says_nobody(Column column) const {
  const Cell* found = sheet_->at(*row_, column);
  return found != nullptr && is_one_of(found->text, "none,vacant,unassigned,nobody,neutral,neither,independent");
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

NumberStyle::Reading RowReader::number(const Cell& cell, Column column, Numeral numeral) const {
  std::string_view text = cell.text;
  if (column == Column::turn && is_one_of(text.substr(0, text.find(' ')), "turn,week"))
    text.remove_prefix(text.find(' ') + 1);
  NumberStyle::Reading reading = sheet_->numbers.read(text, numeral);
  if (!reading.number) refuse(cell, reading.fault, reading.remedy);
  return reading;
}

std::optional<std::int64_t> RowReader::count(Column column) const {
  const Cell* found = cell(column);
  return found == nullptr ? std::nullopt : number(*found, column, Numeral::count).count();
}

std::optional<std::string> RowReader::amount(Column column) const {
  const Cell* found = cell(column);
  if (found == nullptr) return std::nullopt;
  const std::vector<std::string> terms = split(found->text, '/');
  if (terms.size() == 2 && is_a_number(terms[0]) && unicode::is_number(terms[1]) &&
      found->text.find_first_of(" .,'") == std::string::npos)
    return joined(terms, "/");
  const auto value = number(*found, column, Numeral::amount).number;
  return value ? std::optional(value->text()) : std::nullopt;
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
  sheet_->refuse(*diagnostics_, cell, message, std::move(remedy));
}

bool RowReader::require(Column column, std::string_view what) const {
  if (cell(column) != nullptr) return true;
  const Cell* typed = sheet_->at(*row_, column);
  if (typed != nullptr && is_unusable(*typed)) return false;
  // An empty cell has no place of its own in the file, so the caret goes where its row starts.
  const Cell empty{{}, first_cell().row, sheet_->headings.columns.at(column), first_cell().offset};
  refuse(typed != nullptr ? *typed : empty, fmt::format("this cell needs {}", what), "fill it in, or delete the row");
  return false;
}

}  // namespace adjutant::sheets
