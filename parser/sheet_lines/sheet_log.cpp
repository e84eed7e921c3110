#include "parser/sheet_lines/sheet_log.hpp"

#include <fmt/format.h>

#include "parser/language/remarks.hpp"
#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant::sheets {
namespace {

Line plain_line(std::string text) { return {.parts = {{std::move(text)}}}; }

std::string text_of(const Line& line) {
  return line.statement() + (line.remarks.empty() ? "" : "  # " + joined(line.remarks, "; ")) + '\n';
}

std::string unread_columns(const Sheet& sheet) {
  const std::vector<std::string> columns = sheet.columns_left_out();
  return columns.empty() ? ""
                         : fmt::format("left out: the column{} {}", columns.size() > 1 ? "s" : "", a_few(columns, 100));
}

std::string unread_rows(const Sheet& sheet) {
  std::string text;
  for (const auto& [row, as] : sheet.rows_left_out) {
    text += fmt::format("# {}row {} of {}, as {}: {}\n", remark::left_out, row->number(), sheet.name(), as,
                        quote(joined(mapped(row->cells, &Cell::text), " | ")));
  }
  return text;
}

/// All of the sheet that no statement comes from.
std::string remarks_on(const Sheet& sheet) {
  std::string text =
      sheet.subject_is_guess ? fmt::format("# {}these are {}\n", remark::guess, noun(sheet.subject)) : "";
  if (const std::string unread = unread_columns(sheet); !unread.empty()) text += fmt::format("# {}\n", unread);
  return text + unread_rows(sheet);
}

}  // namespace

std::string Line::statement() const {
  std::string text;
  for (const Part& part : parts) text += part.text;
  return text;
}

const Cell& Line::cell_at(std::size_t column) const {
  const Cell* cell = parts[0].cell;
  std::size_t start = 1;
  for (const Part& part : parts) {
    if (start <= column && part.cell != nullptr && !part.text.empty()) cell = part.cell;
    start += unicode::length(part.text);
  }
  return *cell;
}

void Line::guess(const std::string& what, const std::string& summary) {
  remarks.push_back(std::string(remark::guess) + what);
  summaries.push_back(summary);
}

void Line::leave_out(const std::string& what, const std::string& summary) {
  remarks.push_back(std::string(remark::left_out) + what);
  summaries.push_back(std::string(remark::left_out) + summary);
}

SheetLog::SheetLog(const Sheets& sheets, Conventions conventions, bool bare, Diagnostics& diagnostics)
    : sheets_(sheets.tables),
      tabs_left_out_(sheets.tabs_left_out),
      conventions_(std::move(conventions)),
      bare_(bare),
      diagnostics_(diagnostics) {
  for (const std::string& side : conventions_.sides) sides_.push_back({side});
  for (const Sheet& sheet : sheets_) {
    counts_[sheet.subject] = 0;
    lines_.try_emplace(sheet.subject);
    if (sheet.subject != Subject::units) continue;
    for (const Row* row : sheet.rows) {
      if (const Cell* name = sheet.at(*row, Column::name)) listed_units_.insert(unicode::folded(name->text));
    }
  }
  for (const Subject subject : {Subject::players, Subject::cities, Subject::units, Subject::leaders}) {
    for (const Sheet& sheet : sheets_) {
      if (sheet.subject == subject) add_sheet(sheet);
    }
  }
  if (!offices_.empty()) std::ranges::move(offices_, std::back_inserter(lines_[Subject::players]));
  put_headquarters_first();
  add_battles();
}

void SheetLog::add_sheet(const Sheet& sheet) {
  constexpr std::array adders{&SheetLog::add_player, &SheetLog::add_city, &SheetLog::add_unit, &SheetLog::add_leader};
  for (const Row* cells : sheet.rows) {
    const RowReader row(sheet, *cells, diagnostics_);
    if (!row.require(Column::name, "a name")) continue;
    const Cell* name = row.name(Column::name);
    Line line{&sheet};
    line.add(fmt::format("{} {}", noun(sheet.subject, true), name_in(*name, sheet.subject)), name);
    if (names_behind_date(name->text)) line.remarks.emplace_back("this name looks like a date");
    if (const Cell* title = row.name(Column::title)) line.add(' ' + in_quotes(title->text), title);
    (this->*adders.at(ordinal(sheet.subject)))(row, line);
    lines_[sheet.subject].push_back(std::move(line));
    ++counts_[sheet.subject];
  }
}

std::optional<std::string> SheetLog::known_side(std::string_view text) const {
  const auto usual = civil_war_side(text);
  for (const Side& side : sides_) {
    if (unicode::folded(side.name) == unicode::folded(text) || (usual && usual == civil_war_side(side.name)))
      return side.name;
  }
  return std::nullopt;
}

std::optional<std::string> SheetLog::side_in(const RowReader& row, Column column) {
  const Cell* cell = row.cell(column);
  if (cell == nullptr) return std::nullopt;
  if (auto side = known_side(cell->text)) return side;
  if (sides_.size() < 2) return sides_.emplace_back(Side{cell->text, &row.sheet(), cell}).name;
  Speller speller(cell->text);
  for (const Side& side : sides_) speller.consider(side.name);
  row.refuse(*cell, fmt::format("there is no side {}", quote(cell->text)),
             speller.remedy(fmt::format("a game has two sides, and under the {} rules these are {} and {}",
                                        listed(conventions_.rules, "and"), sides_[0].name, sides_[1].name)));
  return std::nullopt;
}

bool SheetLog::left_to_log(const std::string& name, Subject subject) {
  const std::string key = unicode::folded(name);
  const bool declared = subject == Subject::players ? player_sides_.contains(key)
                                                    : listed_units_.contains(key) || force_sides_.contains(key);
  // A name that is missing from the list of its kind is a slip, which checking the log will find.
  if (declared || (!bare_ && counts_.contains(subject))) return false;
  undeclared_.insert(name);
  return true;
}

std::optional<Conventions::Known> SheetLog::known(const RowReader& row) const {
  return is_updating() ? conventions_.known(row.sheet().subject, row.cell(Column::name)->text) : std::nullopt;
}

std::string SheetLog::name_in(const Cell& cell, Subject subject) const {
  const auto old = is_updating() ? conventions_.known(subject, cell.text) : std::nullopt;
  return safe_name(old ? old->name : cell.text);
}

void SheetLog::mark_first(const std::string& side) {
  const auto name = known_side(side);
  if (!name)
    throw Failure(code::usage, {}, "there is no side " + quote(side), "name a side that the sheets have",
                  {.part = NextStep::Part::first_side});
  for (Side& each : sides_) each.first = each.name == *name;
}

std::vector<Line> SheetLog::header(bool to_check) const {
  std::vector<Line> lines{plain_line("format 1"), plain_line("rules " + joined(conventions_.rules, " "))};
  if (!conventions_.title.empty()) lines.insert(lines.begin() + 1, plain_line("game " + in_quotes(conventions_.title)));
  for (const Side& side : sides_) {
    if (side.cell == nullptr && !side.first) continue;
    lines.push_back(
        {side.sheet, {{fmt::format("side {}{}", safe_name(side.name), side.first ? " first" : ""), side.cell}}});
  }
  for (std::size_t i = sides_.size(); to_check && i < 2; ++i)
    lines.push_back(plain_line(fmt::format("side \"side {}\"", i + 1)));
  return lines;
}

std::string SheetLog::text() const {
  std::string text;
  if (is_whole()) {
    text = "# Imported from spreadsheets. Check any lines marked `guess` or `left out`.\n";
    for (const Line& line : header(false)) text += text_of(line);
  }
  for (const std::string& tab : tabs_left_out_) text += fmt::format("# {}{}\n", remark::left_out, tab);
  for (const auto& [subject, lines] : lines_) {
    if (!text.empty() && !lines.empty()) text += '\n';
    for (const Sheet& sheet : sheets_) {
      if (sheet.subject == subject) text += remarks_on(sheet);
    }
    if (subject == Subject::battles && is_whole() && !has_turn_) text += "turn 1  # guess: the sheet gives no turn\n";
    for (const Line& line : lines) text += text_of(line);
  }
  return text;
}

std::vector<Line> SheetLog::lines_to_check() const {
  std::vector<Line> all = header(true);
  for (const auto& [subject, lines] : lines_) {
    if (subject == Subject::battles && !has_turn_) all.push_back(plain_line("turn 1"));
    for (const Line& line : lines) {
      if (!line.needs_log)
        std::erase_if(all.emplace_back(line).parts, [](const Line::Part& part) { return part.needs_log; });
    }
  }
  return all;
}

std::string SheetLog::headline() const {
  const auto count = [](const auto& each) { return counted(each.second, noun(each.first, true), noun(each.first)); };
  return listed(mapped(counts_, count), "and");
}

std::vector<const Line*> SheetLog::lines() const {
  std::vector<const Line*> all;
  for (const auto& [subject, lines] : lines_) {
    for (const Line& line : lines) all.push_back(&line);
  }
  return all;
}

std::string SheetLog::rows_left_out() const { return joined(mapped(sheets_, unread_rows), ""); }

std::vector<std::string> SheetLog::notes(const std::vector<const Line*>& used) const {
  auto notes = mapped(tabs_left_out_, [](const std::string& tab) { return std::string(remark::left_out) + tab; });
  for (const Sheet& sheet : sheets_) {
    const std::string name = sheet.name();
    if (sheet.subject_is_guess) {
      notes.push_back(
          fmt::format("guessed: that {} lists {}; to settle it, head its names `Player`, `City`, `Unit` or `Leader`",
                      name, noun(sheet.subject)));
    }
    if (sheet.rows.empty()) notes.push_back(name + " has no rows below its headings");
    if (const std::string unread = unread_columns(sheet); !unread.empty())
      notes.push_back(fmt::format("{} of {}", unread, name));
    const auto rows = mapped(sheet.rows_left_out, [](const auto& each) { return std::to_string(each.row->number()); });
    if (!rows.empty())
      notes.push_back(fmt::format("left out: row{} {} of {}, as a title, total or note", rows.size() > 1 ? "s" : "",
                                  a_few(rows, 20), name));
  }
  std::map<std::string, std::size_t> summaries;
  for (const Line* line : lines()) {
    for (const std::string& summary : line->summaries)
      summaries[summary] += summary.starts_with(remark::left_out) ? 1U : 0U;
  }
  for (const Line* line : used) {
    for (const std::string& summary : line->summaries)
      summaries[summary] += summary.starts_with(remark::left_out) ? 0U : 1U;
  }
  for (const auto& [summary, count] : summaries) {
    if (count > 0) notes.push_back(fmt::format("{}, on {}", summary, counted(count, "line")));
  }
  if (is_updating()) return notes;
  if (!has_turn_ && is_whole()) notes.emplace_back("guessed: that the battles are of turn 1");
  if (!has_turn_ && !is_whole()) notes.emplace_back("no turn is given, so the battles fall in the turn that is open");
  if (!undeclared_.empty()) {
    notes.push_back("these lines are for adding to a log that declares " +
                    a_few({undeclared_.begin(), undeclared_.end()}, 4));
  } else if (!bare_ && !is_whole()) {
    notes.emplace_back("these lines are for adding to a log, since the sheets do not name two sides");
  }
  return notes;
}

}  // namespace adjutant::sheets
