#include <fmt/format.h>

#include <charconv>

#include "parser/sheet_lines/sheet_log.hpp"
#include "scoring/game/names.hpp"
#include "scoring/reconciling/reconciler.hpp"
#include "scoring/view/replaying.hpp"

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

sheets::Conventions conventions_of(const std::vector<const RuleBook*>& books, const std::vector<RuleSet*>& rule_sets) {
  sheets::Conventions conventions{.rules = names_of(books), .in_brigades = any_has(books, Feature::brigades)};
  for (const RuleBook* book : books) {
    if (book->sides[0].empty() || !conventions.sides.empty()) continue;
    conventions.sides = {std::string(book->sides[0]), std::string(book->sides[1])};
    for (const PoliticalParty party : every<PoliticalParty>) {
      if (book->has(Feature::politics)) conventions.side_of_party[party] = book->sides.at(side_of(party).index);
    }
  }
  conventions.unit_code =
      [rule_sets, sides = conventions.sides](const std::string& name) -> std::optional<sheets::Conventions::UnitCode> {
    for (const RuleSet* rules : rule_sets) {
      if (const auto code = rules->read_unit_code({in_quotes(name)}))
        return {{sides.at(code->side.index), code->kind, code->kind_is_known}};
    }
    return std::nullopt;
  };
  return conventions;
}

/// A sheet need not say again what a running log knows.
sheets::Conventions conventions_of(const Umpire& umpire) {
  using sheets::Conventions;
  const Game& game = umpire.game;
  Conventions conventions = conventions_of(umpire.open_books(), umpire.rule_sets());
  conventions.sides = mapped(game.sides, &Side::name);
  for (auto& [party, side] : conventions.side_of_party) side = game.sides[side_of(party)].name;
  const auto piece_named = [&game](const std::string& name) {
    Piece* const* piece = std::get_if<Piece*>(game.force_names.meant_by({in_quotes(name)}));
    return piece != nullptr ? *piece : nullptr;
  };
  conventions.unit_code = [&game, piece_named, by_code = conventions.unit_code](
                              const std::string& name) -> std::optional<Conventions::UnitCode> {
    const Piece* piece = piece_named(name);
    if (piece == nullptr) return by_code(name);
    return {{game.sides[piece->side].name, piece->is_leader() ? Kind{Troops::infantry, Size::brigade} : piece->kind}};
  };
  conventions.known = [&game, piece_named](sheets::Subject subject,
                                           const std::string& name) -> std::optional<Conventions::Known> {
    if (subject == sheets::Subject::players) {
      if (Player* const* player = game.player_names.meant_by({in_quotes(name)}))
        return {{game.sides[(*player)->side].name}};
    } else if (subject == sheets::Subject::cities) {
      if (Site* const* city = game.site_names.meant_by({in_quotes(name)})) return {{.level = (*city)->level}};
    } else if (const Piece* piece = piece_named(name)) {
      return {{.side = game.sides[piece->side].name, .rank = piece->officer.value_or(Officer{}).rank}};
    }
    return std::nullopt;
  };
  return conventions;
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

std::string headline_of(const std::vector<Draft::Change>& changes) {
  std::map<std::string, std::size_t> counts;
  for (const Draft::Change& change : changes) ++counts[unicode::folded(change.heading)];
  const auto count = [](const auto& each) {
    return fmt::format("{} {}", each.first, grouped(static_cast<std::int64_t>(each.second)));
  };
  return changes.empty()
             ? "nothing new"
             : fmt::format("{}: {}", counted(changes.size(), "change"), joined(mapped(counts, count), ", "));
}

void update(FileReader& files, const InputFile& log, const std::vector<InputFile>& given, const Clubs& clubs,
            Draft& draft) {
  const sheets::Sheets all = sheets::read_sheets(given, true, draft.diagnostics);
  if (draft.diagnostics.has_errors()) return;
  reconciling::Reconciler reconciler(files, log, clubs, draft);
  if (draft.diagnostics.has_errors()) return;
  const sheets::SheetLog told(all, conventions_of(reconciler.umpire()), true, draft.diagnostics);
  if (draft.diagnostics.has_errors()) return;

  const std::vector<const sheets::Line*> lines = told.lines();
  const auto stated = mapped(lines, [](const sheets::Line* line) {
    return reconciling::Stated{line->statement(),
                               fmt::format("row {} of {}", line->parts[0].cell->row, line->sheet->name()),
                               joined(line->remarks, "; "), line->is_partial};
  });
  const auto written = reconciler.bring_to(stated, [&](std::size_t index, std::size_t column, const Diagnostic& each) {
    const bool lacks_name = each.code == code::unknown_name && each.remedy.find("declare it") != std::string::npos;
    return lines[index]->sheet->diagnostic(
        each.code, lines[index]->cell_at(column), each.message,
        lacks_name ? "spell it as the log does, or add a row for it to the sheet that lists such" : each.remedy);
  });
  if (draft.diagnostics.has_errors()) {
    draft = {.diagnostics = std::move(draft.diagnostics)};
    return;
  }
  std::ranges::move(told.notes(mapped(written, [&](std::size_t index) { return lines[index]; })),
                    std::back_inserter(draft.notes));
  draft.headline = headline_of(draft.changes);
  if (!draft.log.empty()) draft.log += told.rows_left_out();
}

}  // namespace

Draft import_sheets(const SheetImport& wanted, const Request& request) {
  Draft draft;
  guarded(request, draft.diagnostics, [&] { write_from_sheets(wanted, request.clubs, draft); });
  return draft;
}

Draft update_from_sheets(FileReader& files, const InputFile& log, const std::vector<InputFile>& sheets,
                         const Request& request) {
  Draft draft;
  guarded(request, draft.diagnostics, [&] { update(files, log, sheets, request.clubs, draft); });
  return draft;
}

}  // namespace adjutant
