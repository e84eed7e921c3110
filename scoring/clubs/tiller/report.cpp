#include <fmt/format.h>

#include "scoring/clubs/tiller/tiller.hpp"
#include "scoring/umpire/reporter.hpp"
#include "scoring/umpire/tables.hpp"

namespace adjutant::tiller {
namespace {

LineChart total_chart(const Rules& rules, const Chronicle& chronicle) {
  LineChart chart{"The total for " + rules.first_side().name, "Points", {{shown(rules.total())}}};
  for (const Chronicle::Moment& moment : chronicle.history()) {
    chart.lines[0].points.push_back(
        {static_cast<double>(moment.turn), approximate(moment.balances[Account::total()].value())});
  }
  for (const Points& threshold : rules.thresholds()) chart.band_edges.push_back(approximate(threshold.value()));
  for (const Level level : every<Level>) chart.band_names.push_back(spaced(word(level)));
  return chart;
}

Row dialog_row(std::string name, const DialogFigure& figure, int sign) {
  return {std::move(name), figure.points * sign,
          figure.stated ? "as stated on line " + line_cell(*figure.stated).text : ""};
}

std::string verdict_of(const Game& game, const Rules& rules) {
  return fmt::format("Victory Dialog{}: {}, as the total for {} is {}", game.ending ? "" : " so far",
                     game.describe(*rules.verdict()), rules.first_side().name, shown(rules.total()));
}

void add_dialog(Report& report, const Umpire& umpire, const Rules& rules, const Chronicle& chronicle) {
  const Game& game = umpire.game;
  const Side& first = rules.first_side();
  const Side& second = game.sides[enemy_of(first.id)];
  report.verdict.push_back(verdict_of(game, rules));
  Table dialog{{"Figure", "Points", "Source"},
               {dialog_row("Objectives held by " + first.name, rules.objectives(), 1),
                dialog_row("Point losses of " + first.name, rules.point_losses(first), -1),
                dialog_row("Point losses of " + second.name, rules.point_losses(second), 1)}};
  Row total{"Total", rules.total(), ""};
  if (const DialogFigure& rest = rules.remainder(); rest.stated) {
    // Beside a stated total, a figure that the log says nothing of is unknown, and not zero.
    std::erase_if(dialog.rows, [](const Row& row) { return row[1].number()->is_zero() && row[2].text.empty(); });
    if (dialog.rows.empty() && rules.adjustments().is_zero()) {
      total = dialog_row("Total", rest, 1);
    } else {
      dialog.rows.push_back(
          {"Not itemised", rest.points, "to make the total stated on line " + line_cell(*rest.stated).text});
    }
  }
  if (!rules.adjustments().is_zero()) dialog.rows.push_back({"Adjustments", rules.adjustments(), ""});
  dialog.rows.push_back(std::move(total));
  report.section({"Victory Dialog"}, dialog);
  const auto& at = rules.thresholds();
  report.add(Paragraph{
      fmt::format("For {} that is a {}. It takes less than {} for a major defeat and less than {} for a minor one; "
                  "more than {} for a minor "
                  "victory and more than {} for a major one.",
                  first.name, spaced(word(rules.level())), at[0].text(), at[1].text(), at[2].text(), at[3].text())});
  if (!chronicle.history().empty()) report.add(total_chart(rules, chronicle));
}

class Reports : public Reporter {
 public:
  void add_figures(std::vector<adjutant::Figure>& figures, const Umpire& umpire) const override {
    const Rules& rules = *umpire.rules<Rules>();
    if (rules.is_idle()) return;
    const std::string& first = rules.first_side().name;
    figures.push_back({"level", first, word(rules.level())});
    add_balances(figures, umpire, Book::total);
    figures.push_back(adjutant::Figure::points("objective points", first, rules.objectives().points));
    for (const Side& side : umpire.game.sides)
      figures.push_back(adjutant::Figure::points("point losses", side.name, rules.point_losses(side).points));
  }

  Datum::Fields add_score(Answer& answer, const Umpire& umpire, const Chronicle& chronicle) const override {
    const Rules& rules = *umpire.rules<Rules>();
    if (rules.is_idle()) return {};
    add_dialog(answer.report, umpire, rules, chronicle);
    Datum::Fields losses;
    for (const Side& side : umpire.game.sides) losses.push_back({side.name, rules.point_losses(side).points});
    return {{"first", rules.first_side().name}, {"objective_points", rules.objectives().points},
            {"point_losses", losses},           {"total", rules.total()},
            {"level", word(rules.level())},     {"not_itemised", rules.remainder().points}};
  }

  [[nodiscard]] Announcement announce(const Umpire& umpire) const override {
    const Rules& rules = *umpire.rules<Rules>();
    if (rules.is_idle()) return {};
    const std::string& first = rules.first_side().name;
    return {{verdict_of(umpire.game, rules)},
            {{"level", first, word(rules.level())}},
            {{"first", first}, {"total", rules.total()}, {"level", word(rules.level())}}};
  }

  [[nodiscard]] std::vector<Judged> results(const Umpire& umpire) const override {
    if (umpire.rules<Rules>()->is_idle()) return {};
    const Outcome outcome = *umpire.rules<Rules>()->verdict();
    return {{"the game's Victory Dialog", outcome.result, outcome.winner, {}, umpire.game.turn}};
  }

  [[nodiscard]] Stakes stakes_in(const std::vector<const Piece*>& pieces, const Umpire& umpire) const override {
    const Rules& rules = *umpire.rules<Rules>();
    Stakes stakes{"Victory Dialog point"};
    Points lowest = rules.total();
    Points highest = rules.total();
    for (const Piece* piece : pieces) {
      const Points& stake = stakes.each.emplace_back(rules.stake_in(*piece));
      umpire.game.sides[piece->side].first ? lowest += -stake : highest += stake;
    }
    stakes.decide = rules.level_at(lowest) != rules.level_at(highest);
    return stakes;
  }

  [[nodiscard]] std::string_view gist_of(std::string_view rule) const override {
    if (rule == "tiller.objective") return "objectives";
    if (rule == "tiller.dialog") return "figures from the game";
    return rule == "tiller.adjust" ? "ruling" : "losses";
  }

  [[nodiscard]] bool lies_behind(const Assumption& assumption, Showing showing,
                                 const Umpire& /*umpire*/) const override {
    return !assumption.club.empty() && showing.what == Showing::What::postings;
  }

  [[nodiscard]] std::vector<Membership> memberships() const override {
    return {{"No club: the Victory Dialog alone", "tiller", {"french", "allied"}}};
  }

  void add_closing(editor::ClosingSheet& sheet) const override {
    using enum editor::Blank::Kind;
    const std::vector<editor::Blank> levels{{"a", "Major defeat", amount, "{}", true},
                                            {"b", "Minor defeat", amount, "{}", true},
                                            {"c", "Minor victory", amount, "{}", true},
                                            {"d", "Major victory", amount, "{}", true}};
    const bool is_skipped =
        sheet.is_agreed && !editor::is_begun(sheet.entry, "dialog") && !editor::is_begun(sheet.entry, "thresholds");
    const auto dialogs = sheet.ask(
        {.key = "dialog",
         .label = "The Victory Dialog",
         .blanks = {{"first", "It counts for", menu, "{}", true, "sides"},
                    {"objectives", "Objective points", amount, " objectives {}"},
                    {"losses", "Own point losses", amount, " losses {}"},
                    {"enemy-losses", "Enemy point losses", amount, " enemy-losses {}"},
                    {"total", "Total", amount, " total {}"},
                    {"unconfirmed", "Worked out from a save, and not checked against the game's dialog", tick,
                     " unconfirmed"}},
         .optional = is_skipped,
         .help = sheet.is_agreed ? "An agreed result needs none of this."
                                 : "Copy the game's last Victory Dialog: the three figures, or just their total."});
    const auto thresholds = sheet.ask({"thresholds", "Its levels of victory", "", levels, "", is_skipped});
    if (is_skipped) return;
    const editor::Scribe::Row& dialog = dialogs[0];
    for (auto& side : sheet.sides) side.line += dialog["first"] == typed_name(side.name) ? " first" : "";
    std::string line = "dialog";
    for (const char* blank : {"objectives", "losses", "enemy-losses"}) {
      if (dialog["total"].empty() && dialog[blank].empty())
        sheet.scribe.lack({"dialog", 0, blank, "is needed, or else the total"});
      line += dialog[blank];
    }
    const editor::Lack figures{"dialog", 0, dialog["total"].empty() ? "objectives" : "total"};
    sheet.last_turn += sheet.line_from(figures, line + dialog["total"] + dialog["unconfirmed"]);
    sheet.settings += sheet.line_from({"thresholds", 0, "a"}, "thresholds " + thresholds[0].all).substr(2);
    sheet.concerns.push_back({code::on_threshold, "", figures});
  }

  void fill_closing(editor::Entry& entry, const Umpire& umpire) const override {
    const Rules& rules = *umpire.rules<Rules>();
    const Side& first = rules.first_side();
    const auto& at = rules.thresholds();
    entry["dialog"] = {{{"first", editor::side_groups.at(first.id.index)},
                        {"objectives", rules.objectives().points.text()},
                        {"losses", rules.point_losses(first).points.text()},
                        {"enemy-losses", rules.point_losses(umpire.game.sides[enemy_of(first.id)]).points.text()},
                        {"unconfirmed", "yes"}}};
    entry["thresholds"] = {{{"a", at[0].text()}, {"b", at[1].text()}, {"c", at[2].text()}, {"d", at[3].text()}}};
  }

  void add_starter(Starter& starter) const override {
    starter.rates = {
        "thresholds -200 -50 150 400           # from the scenario: major and minor defeat, minor and major victory",
        "loss-points infantry 10 per 100", "loss-points cavalry 30 per 100", "loss-points guns 20"};
    starter.sides[0].first = true;
    starter.examples.emplace_back("dialog objectives 100 losses 3 enemy-losses 62.5");
  }
};

}  // namespace

const Reporter& reporter() {
  static const Reports reports;
  return reports;
}

}  // namespace adjutant::tiller
