#include "tests/fuzz/targets.hpp"

#include "parser/text/unicode.hpp"
#include "scoring/adjutant.hpp"
#include "scoring/questions/meaning.hpp"
#include "scoring/replay.hpp"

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

void render_everything(const Answer& answer) {
  for (const Diagnostic& diagnostic : answer.diagnostics.list())
    require(diagnostic.code != code::file_unreadable, "something unforeseen was thrown: " + diagnostic.message);
  require(render(answer, Format::text).find('\x1B') == std::string::npos, "an escape reached the terminal");
  require(render(answer, Format::html).find("<script") == std::string::npos, "markup reached the page");
  for (const Format format : {Format::markdown, Format::csv, Format::json}) render(answer, format);
}

void exercise_sheets(std::string_view one, std::string_view other) {
  SheetImport wanted{{memory_file("one", one)}};
  if (!other.empty()) wanted.sheets.push_back(memory_file("other", other));
  const Draft draft = import_sheets(wanted, {});
  render_everything({.diagnostics = draft.diagnostics});
  if (draft.log.find("\nformat 1\n") == std::string::npos) return;
  OneInclude none("");
  Replay replay;
  replay.run(memory_file("imported", draft.log), none);
  require(!replay.diagnostics().has_errors(), "a log from sheets has errors: " + render(replay.diagnostics()));
}

}  // namespace

void exercise_log(std::string_view bytes, bool with_reports) {
  const auto [text, included] = halves(bytes);
  const InputFile log = memory_file("log", text);
  OneInclude files(included);
  // Tens of thousands of skipped turns would only slow the search.
  const Request request{.turn = 60, .since = 1, .in_detail = true};
  Replay replay({}, request.turn);
  MeaningReader reader(replay.umpire());
  std::map<Account, Points> sums;
  replay.umpire().ledger.watch(
      [&](const Posting& posting, const Reason& /*reason*/) { sums[posting.account] += posting.points; });
  replay.run(log, files);
  require(unicode::find_invalid(render(replay.diagnostics())) == std::string::npos, "a message is not UTF-8");
  if (!with_reports) return;
  if (replay.diagnostics().has_errors()) {
    render_everything({.diagnostics = fix(files, log, log, {}).diagnostics});
    return render_everything(score(files, log, request));
  }
  for (const auto& [account, sum] : sums)
    require(sum == replay.umpire().ledger.balance(account), "postings do not add up");
  for (const auto ask : {score, audit, status}) render_everything(ask(files, log, request));
  render_everything(publish(files, log, Format::html, request).answer);
  const Addition sealed =
      seal(files, log, {{1}, replay.game().seals.intact ? std::nullopt : std::optional<std::string>("why")}, {});
  render_everything(sealed.answer);
}

void exercise_import(std::string_view bytes) {
  const auto parts = halves(bytes);
  exercise_sheets(parts.first, parts.second);
  const Draft draft =
      import_scenario({.scenario = memory_file("scn", parts.first),
                       .order_of_battle = [&](const std::string& /*name*/) { return memory_file("oob", parts.second); },
                       .first = "french",
                       .rule_sets = std::vector<std::string>{"nhwc", "tiller"}},
                      {});
  if (draft.diagnostics.has_errors())
    return require(draft.diagnostics.list().front().where.origin.line > 0,
                   "no line is named: " + render(draft.diagnostics));
  OneInclude none("");
  Replay replay;
  replay.run(memory_file("imported", draft.log), none);
  require(!replay.diagnostics().has_errors(), "an imported log has errors: " + render(replay.diagnostics()));
}

}  // namespace adjutant::test
