#include "tests/fuzz/targets.hpp"

#include <array>
#include <span>
#include <utility>

#include "parser/text/limits.hpp"
#include "parser/text/unicode.hpp"
#include "scoring/adjutant.hpp"
#include "scoring/editor/editor.hpp"
#include "scoring/game/references.hpp"
#include "scoring/replay/machine.hpp"
#include "scoring/replay/replay.hpp"

namespace adjutant::test {
namespace {

std::pair<std::string_view, std::string_view> halves(std::string_view bytes) {
  const std::size_t feed = std::min(bytes.find('\f'), bytes.size());
  return {bytes.substr(0, feed), bytes.substr(std::min(feed + 1, bytes.size()))};
}

void require(bool promise, const std::string& what) {
  if (!promise) throw std::logic_error(what);
}

class OneInclude : public FileReader {
 public:
  explicit OneInclude(std::string_view bytes) : bytes_(bytes) {}
  std::vector<InputFile> find(const SourceFile& /*from*/, const std::string& /*pattern*/) override {
    return {memory_file("included", bytes_)};
  }

 private:
  std::string_view bytes_;
};

class MeaningReader : public Listener {
 public:
  explicit MeaningReader(Umpire& umpire) : game_(umpire.game) { umpire.watch(*this); }
  void on_statement(const Event& event) override { meaning(event, game_); }

 private:
  const Game& game_;
};

/// Which of the costly steps an input takes. A hash decides, so that each mutation draws afresh and a run repeats.
class Lot {
 public:
  Lot(std::string_view bytes, Effort effort) : effort_(effort), dice_(std::hash<std::string_view>()(bytes)) {}

  bool one_in(std::size_t odds) { return effort_ == Effort::everything || roll(odds) == 0; }

  template <class T, std::size_t Size>
  std::span<const T> among(const std::array<T, Size>& all) {
    return effort_ == Effort::everything ? std::span<const T>(all) : std::span<const T>(&all.at(roll(Size)), 1);
  }

 private:
  std::size_t roll(std::size_t sides) { return std::exchange(dice_, dice_ / sides) % sides; }

  Effort effort_;
  std::size_t dice_;
};

void check_answer(const Answer& answer, Lot& lot) {
  static constexpr std::array formats{Format::text,     Format::json,   Format::csv,
                                      Format::markdown, Format::bbcode, Format::html};
  for (const Diagnostic& diagnostic : answer.diagnostics.list())
    require(diagnostic.code != code::file_unreadable, "something unforeseen was thrown: " + diagnostic.message);
  for (const Format format : lot.among(formats)) {
    const std::string report = render(answer, format);
    require(format != Format::text || report.find('\x1B') == std::string::npos, "an escape reached the terminal");
    require(format != Format::html || report.find("<script") == std::string::npos, "markup reached the page");
  }
}

void check_messages(const Diagnostics& diagnostics) {
  require(unicode::find_invalid(render(diagnostics)) == std::string::npos, "a message is not UTF-8");
}

void exercise_fix(FileReader& files, const InputFile& log, const Request& request, Lot& lot) {
  const Mended mended = fix(files, log, log, request);
  require(unicode::find_invalid(mended.text) == std::string::npos, "a mended log is not UTF-8");
  check_answer({.diagnostics = mended.diagnostics}, lot);
  check_answer({.diagnostics = mended.left}, lot);
  check_messages(mended.left);
}

void exercise_editor(FileReader& files, const InputFile& log, std::string_view bytes) {
  const std::string text = editor::open_text(log, {}).text;
  editor::guesses(text);
  const std::vector<editor::Token> tokens = editor::colours(text);
  if (tokens.empty()) return;
  const editor::Token& token = tokens[bytes.size() % tokens.size()];
  const editor::Cursor cursor{log, token.line, token.column + token.width};
  editor::complete(files, log, cursor, {});
  editor::hover(files, log, cursor, {});
  const std::string saved = editor::saved_bytes(bytes, "# é\n" + text);
  require(saved.size() > bytes.size(), "saving one more line lost bytes");
}

void exercise_week(FileReader& files, const InputFile& log, const Request& request, Lot& lot) {
  check_answer(publish(files, log, Format::text, request).answer, lot);
  const Addition sealed = seal(files, log, {{1}}, request);
  check_answer(sealed.answer, lot);
}

/// Tens of thousands of skipped turns would only slow the search.
constexpr TurnNumber last_turn = 60;

/// Replays as far as the first error or the first turn past the last, and gives its line. Most inputs have several
/// errors, and each costs many sound lines' time.
std::optional<std::uint32_t> first_bad_line(FileReader& files, const InputFile& log) {
  static const Settings settings;
  // With this many on record, further errors are only counted.
  Diagnostics diagnostics;
  diagnostics.count_unlisted(Severity::error, limits::errors_shown);
  replay::Machine machine(settings, diagnostics, last_turn);
  LogReader reader(log, files, diagnostics);
  const auto is_sound = [&] { return diagnostics.count(Severity::error) == limits::errors_shown; };
  std::uint32_t line = 0;
  try {
    for (const Event* event = nullptr; is_sound() && !machine.cut_short() && (event = reader.next()) != nullptr;) {
      line = reader.statement().origin().line;
      machine.step(*event, reader.statement());
    }
    if (is_sound()) machine.finish(whole_file(log.name));
  } catch (const Failure&) {
    return line;
  } catch (const Overflow&) {
    return line;
  }
  return is_sound() && !machine.cut_short() && line > 0 ? std::nullopt : std::optional(line);
}

std::string_view lines_above(std::string_view text, std::uint32_t line) {
  std::size_t size = 0;
  for (; line > 1; --line) size = std::min(text.find('\n', size), text.size() - 1) + 1;
  return text.substr(0, size);
}

void question(FileReader& files, const InputFile& log, Lot& lot) {
  const Request request{.turn = last_turn, .since = 1, .in_detail = true};
  Replay replay({}, request.turn);
  MeaningReader reader(replay.umpire());
  std::map<Account, Points> sums;
  replay.umpire().ledger.watch(
      [&](const Posting& posting, const Reason& /*reason*/) { sums[posting.account] += posting.points; });
  replay.run(log, files);
  check_messages(replay.diagnostics());
  // The search for one line's fixes costs as much as dozens of replays, and `score` searches too.
  const std::size_t errors = replay.diagnostics().count(Severity::error);
  // `fix` also reads the lines past the last turn, whose errors this replay has not counted.
  constexpr std::size_t usual_errors = 8;
  const std::size_t to_mend = errors + (replay.cut_short() ? usual_errors : 0);
  if (lot.one_in(4 * (to_mend * to_mend + 1))) exercise_fix(files, log, request, lot);
  if (errors > 0) {
    if (lot.one_in(32 * errors * errors)) check_answer(score(files, log, request), lot);
    return;
  }
  for (const auto& [account, sum] : sums)
    require(sum == replay.umpire().ledger.balance(account), "postings do not add up");
  if (!replay.cut_short() && lot.one_in(8)) exercise_week(files, log, {}, lot);
  static constexpr std::array questions{score, audit, status, brief, draw_map, after_action_report};
  for (const auto ask : lot.among(questions)) check_answer(ask(files, log, request), lot);
}

void exercise_sheets(std::string_view bytes, Lot& lot) {
  constexpr std::size_t most_sheets = 5;
  SheetImport wanted;
  do {
    const auto [sheet, others] = halves(bytes);
    wanted.sheets.push_back(memory_file("sheet" + std::to_string(wanted.sheets.size()), sheet));
    bytes = others;
  } while (!bytes.empty() && wanted.sheets.size() < most_sheets);
  const Draft draft = import_sheets(wanted, {});
  check_answer({.diagnostics = draft.diagnostics}, lot);
  OneInclude none("");
  std::vector<InputFile> season = wanted.sheets;
  for (InputFile& sheet : season) sheet.name += ".csv";
  check_answer(standings(none, season, {.table = {.rule_sets = {"acwgc"}, .with_records = true}}), lot);
  const std::string running =
      "rules cwol\nplayer Ames of union\nunit US1IN men 900 co Ames\nunit CS1IN men 900\ncity Cairo level 2\nturn 1\n";
  const Draft update = update_from_sheets(none, memory_file("log", running), wanted.sheets, {});
  check_answer({.diagnostics = update.diagnostics}, lot);
  Replay updated;
  const std::string longer = running + update.log;
  updated.run(memory_file("updated", longer), none);
  require(!updated.diagnostics().has_errors(), "lines from sheets have errors: " + render(updated.diagnostics()));
  if (draft.log.find("\nformat 1\n") == std::string::npos) return;
  Replay replay;
  replay.run(memory_file("imported", draft.log), none);
  require(!replay.diagnostics().has_errors(), "a log from sheets has errors: " + render(replay.diagnostics()));
}

}  // namespace

void exercise_log(std::string_view bytes, Effort effort) {
  const auto [text, included] = halves(bytes);
  const InputFile log = memory_file("log", text);
  OneInclude files(included);
  Lot lot(bytes, effort);
  const auto bad_line = first_bad_line(files, log);
  if (!bad_line || lot.one_in(32)) question(files, log, lot);
  if (lot.one_in(256)) exercise_editor(files, log, text);
  // Hardly any mutation leaves a log sound, so the reports would otherwise see little but the seeds.
  if (bad_line && lot.one_in(32)) question(files, memory_file("log", lines_above(text, *bad_line)), lot);
}

void exercise_import(std::string_view bytes, Effort effort) {
  Lot lot(bytes, effort);
  exercise_sheets(bytes, lot);
  // A scenario, its order of battle, its map and its saves.
  const auto [scenario, after_scenario] = halves(bytes);
  const auto [oob, after_oob] = halves(after_scenario);
  const auto [map, after_map] = halves(after_oob);
  ScenarioImport wanted{.files = {memory_file("scn", scenario)},
                        .order_of_battle = memory_file("oob", oob),
                        .terrain = map.empty() ? std::nullopt : std::optional(memory_file("map", map)),
                        .first = "french",
                        .rule_sets = std::vector<std::string>{"nhwc", "tiller"}};
  for (std::string_view rest = after_map; !rest.empty(); rest = halves(rest).second)
    wanted.files.push_back(memory_file("save.btl", halves(rest).first));
  const Draft draft = import_scenario(wanted, {});
  if (draft.diagnostics.has_errors())
    return require(draft.diagnostics.list().front().where.origin.file != nullptr,
                   "no file is named: " + render(draft.diagnostics));
  OneInclude none("");
  const InputFile log = memory_file("imported", draft.log);
  Replay replay;
  replay.run(log, none);
  require(!replay.diagnostics().has_errors(), "an imported log has errors: " + render(replay.diagnostics()));
  const Request drawn{.in_detail = true, .terrain = [&](const std::string& /*name*/) { return wanted.terrain; }};
  if (lot.one_in(4)) check_answer(draw_map(none, log, drawn), lot);
  if (lot.one_in(4)) check_answer(after_action_report(none, log, drawn), lot);
  if (wanted.files.size() > 1)
    require(update_from_saves(none, log, wanted, {}).log.empty(), "the same saves add lines");
}

}  // namespace adjutant::test
