#include <fmt/format.h>

#include <charconv>

#include "scoring/view/replaying.hpp"
#include "scoring/writing/sheet_conventions.hpp"

namespace adjutant {
namespace {

/// Replays what was written from the sheets, and lays each error at the cell that it came from.
class SheetCheck {
 public:
  explicit SheetCheck(const sheets::SheetLog& log) : lines_(log.lines_to_check()) {}

  void run(const Clubs& clubs, bool is_whole, Draft& draft) const {
    std::string text;
    for (const sheets::Line& line : lines_) text += line.statement() + '\n';
    FileReader none;
    Replay replay{Settings(clubs)};
    replay.run(memory_file("sheets", text), none);
    for (const Diagnostic& error : replay.diagnostics().list()) {
      if (error.code.severity != Severity::error) continue;  // Scoring the log gives the warnings.
      const sheets::Line* line = line_at(error.where.origin.line);
      if (line != nullptr && error.code != code::tiller_incomplete) {
        draft.diagnostics.add(at_cell(error, *line));
      } else if (is_whole) {
        draft.notes.push_back(fmt::format("before the log can be scored: {}; {}", error.message, error.remedy));
      }
    }
    draft.diagnostics.count_unlisted(Severity::error, replay.diagnostics().omitted(Severity::error));
  }

 private:
  /// Null unless it came from a sheet.
  [[nodiscard]] const sheets::Line* line_at(std::size_t number) const {
    return number > 0 && number <= lines_.size() && lines_[number - 1].sheet != nullptr ? &lines_[number - 1] : nullptr;
  }

  /// Nobody sees the lines that were replayed, so a message must not cite one.
  [[nodiscard]] std::string citing_rows(std::string text) const {
    constexpr std::string_view lead = " line ";
    for (std::size_t at = text.find(lead); at != std::string::npos; at = text.find(lead, at + 1)) {
      std::size_t number = 0;
      const char* end = std::from_chars(text.data() + at + lead.size(), text.data() + text.size(), number).ptr;
      if (const sheets::Line* line = line_at(number)) {
        text.replace(at, static_cast<std::size_t>(end - text.data()) - at,
                     fmt::format(" row {} of {}", line->parts[0].cell->row, line->sheet->name()));
        break;
      }
    }
    return text;
  }

  [[nodiscard]] Diagnostic at_cell(const Diagnostic& error, const sheets::Line& line) const {
    Diagnostic moved = line.sheet->diagnostic(error.code, line.cell_at(error.where.column), citing_rows(error.message),
                                              citing_rows(error.remedy));
    if (error.code == code::unknown_name && error.remedy.find("declare it") != std::string::npos)
      moved.remedy = "spell it as the sheet that lists it does, or add a row for it there";
    for (const Origin& repeat : error.repeats) {
      if (const sheets::Line* other = line_at(repeat.line))
        moved.repeats.push_back(other->sheet->grid->locate(*other->parts[0].cell).origin);
    }
    moved.repeat_count = error.repeat_count;
    return moved;
  }

  std::vector<sheets::Line> lines_;
};

std::vector<const RuleBook*> books_for_sheets(const SheetImport& wanted, const Clubs& clubs) {
  if (wanted.rule_sets) return find_rule_books(clubs, *wanted.rule_sets);
  return {*std::ranges::find_if(clubs.all(), [](const RuleBook* book) { return book->has(Feature::umpire); })};
}

void write_from_sheets(const SheetImport& wanted, const Clubs& clubs, Draft& draft) {
  const auto books = books_for_sheets(wanted, clubs);
  if (wanted.sheets.empty()) throw Failure(code::usage, {}, "no sheet is given", "give at least one");
  const sheets::Sheets all = sheets::read_sheets(wanted.sheets, false, draft.diagnostics);
  if (draft.diagnostics.has_errors()) return;

  Replay empty_game{Settings(clubs)};
  const auto rule_sets = mapped(books, [&](const RuleBook* book) { return book->open(empty_game.umpire()); });
  sheets::Conventions conventions =
      conventions_of(books, mapped(rule_sets, [](const auto& rules) { return rules.get(); }));
  conventions.title = sheets::on_one_line(wanted.title.value_or(""));
  sheets::SheetLog log(all, std::move(conventions), wanted.bare, draft.diagnostics);
  if (draft.diagnostics.has_errors()) return;
  if (wanted.first) log.mark_first(*wanted.first);
  draft.notes = log.notes(log.lines());
  SheetCheck(log).run(clubs, log.is_whole(), draft);
  if (draft.diagnostics.has_errors()) return draft.notes.clear();
  draft.headline = log.headline();
  draft.log = log.text();
}

}  // namespace

Draft import_sheets(const SheetImport& wanted, const Request& request) {
  Draft draft;
  guarded(request, draft.diagnostics, [&] { write_from_sheets(wanted, request.clubs, draft); });
  return draft;
}

}  // namespace adjutant
