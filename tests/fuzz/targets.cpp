#include "tests/fuzz/targets.hpp"

#include "cli/import/set_up.hpp"
#include "cli/report/messages.hpp"
#include "cli/report/render.hpp"
#include "cli/sections/common.hpp"
#include "cli/sections/journal.hpp"
#include "cli/sections/rule_sets.hpp"
#include "cli/sections/situation.hpp"
#include "scoring/meaning.hpp"

namespace adjutant::test {
namespace {

using namespace cli;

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

void render_everything(const Replay& replay, const Chronicle& chronicle, const Journal& journal) {
  const Umpire& umpire = replay.umpire();
  Report report = start_report(replay);
  for (const auto add : {add_nhwc, add_tiller, add_acwgc, add_cwol}) add(report, umpire, chronicle);
  for (const Listing& listing : situation(umpire, {})) report.section({listing.heading}, listing.table);
  for (const auto& [account, entries] : journal.by_account()) {
    Table table = account_table(entries);
    require(table.rows.back().back().number == umpire.ledger.balance(account).value(), "postings do not add up");
    report.section({account_title(umpire.game, account)}, std::move(table));
  }
  require(to_text(report, false).find('\x1B') == std::string::npos, "an escape reached the terminal");
  require(to_html(report).find("<script") == std::string::npos, "markup reached the page");
  to_markdown(report);
  to_csv(movement_table(movements(chronicle.figures_at_since(), figures_of(umpire)), "", ""));
}

}  // namespace

void exercise_log(std::string_view bytes, bool with_reports) {
  const auto [log, included] = halves(bytes);
  OneInclude files(included);
  // Tens of thousands of skipped turns would only slow the search.
  Replay replay({}, 60);
  Chronicle chronicle(replay.umpire(), 1, with_reports);
  const Journal journal(replay.umpire(), [&](const Posting& /*posting*/) { return with_reports; });
  MeaningReader reader(replay.umpire());
  replay.run(memory_file("log", log), files);
  require(unicode::find_invalid(to_text(replay.diagnostics(), false)) == std::string::npos, "a message is not UTF-8");
  if (replay.diagnostics().has_errors() || !with_reports) return;
  try {
    chronicle.finish();
    render_everything(replay, chronicle, journal);
  } catch (const Overflow&) {
    return;  // The program reports it as an error.
  }
}

void exercise_import(std::string_view bytes) {
  const auto [scn, oob] = halves(bytes);
  std::string log;
  try {
    const auto scenario = tiller_files::read_scenario(memory_file("scn", scn));
    const auto order = tiller_files::read_order_of_battle(memory_file("oob", oob));
    const auto forces = tiller_files::muster(scenario, order);
    const std::vector<std::string> rules{"nhwc", "tiller"};
    log = write_set_up({scenario, order, forces, choose_camps({.first = "french"}, rules, order, forces), rules, "scn"})
              .log;
  } catch (const Failure& failure) {
    Diagnostics diagnostics;
    diagnostics.add(failure.diagnostic);
    return require(failure.diagnostic.where.origin.line > 0, "no line is named: " + to_text(diagnostics, false));
  }
  OneInclude none("");
  Replay replay;
  replay.run(memory_file("imported", log), none);
  require(!replay.diagnostics().has_errors(), "an imported log has errors: " + to_text(replay.diagnostics(), false));
}

}  // namespace adjutant::test
