#include "scoring/tiller/tiller.hpp"

#include <fmt/core.h>

#include "cli/sections/common.hpp"
#include "cli/sections/rule_sets.hpp"

namespace adjutant::cli {
namespace {

LineChart total_chart(const tiller::Rules& rules, const Chronicle& chronicle) {
  LineChart chart{"The total for " + rules.first_side().name, "Points", {{shown(rules.total())}}};
  for (const Chronicle::Moment& moment : chronicle.history()) {
    chart.lines[0].points.push_back({static_cast<double>(moment.turn), approximate(moment.total.value())});
  }
  for (const Points& threshold : rules.thresholds()) chart.band_edges.push_back(approximate(threshold.value()));
  for (const Level level : every<Level>) chart.band_names.push_back(spaced(word(level)));
  return chart;
}

Row dialog_row(std::string name, const tiller::Figure& figure, int sign) {
  return {std::move(name), figure.points * sign,
          figure.stated ? "as stated on line " + line_cell(*figure.stated).text : ""};
}

}  // namespace

void add_tiller(Report& report, const Umpire& umpire, const Chronicle& chronicle) {
  const auto* rules = umpire.rules<tiller::Rules>();
  if (rules == nullptr) return;
  const Game& game = umpire.game;
  const Side& first = rules->first_side();
  const Side& second = game.sides[enemy_of(first.id)];
  report.verdict.push_back(fmt::format("Victory Dialog{}: {}, as the total for {} is {}", game.ending ? "" : " so far",
                                       game.describe(*rules->verdict()), first.name, shown(rules->total())));
  Table dialog{{"Figure", "Points", "Source"},
               {dialog_row("Objectives held by " + first.name, rules->objectives(), 1),
                dialog_row("Point losses of " + first.name, rules->point_losses(first), -1),
                dialog_row("Point losses of " + second.name, rules->point_losses(second), 1)}};
  if (!rules->adjustments().is_zero()) dialog.rows.push_back({"Adjustments", rules->adjustments(), ""});
  dialog.rows.push_back({"Total", rules->total(), ""});
  report.section({"Victory Dialog"}, std::move(dialog));
  const auto& at = rules->thresholds();
  report.add(Paragraph{
      fmt::format("For {} that is a {}. It takes less than {} for a major defeat and less than {} for a minor one; "
                  "more than {} for a minor "
                  "victory and more than {} for a major one.",
                  first.name, spaced(word(rules->level())), at[0].text(), at[1].text(), at[2].text(), at[3].text())});
  if (!chronicle.history().empty()) report.add(total_chart(*rules, chronicle));
}

void write_tiller(Json& json, const Umpire& umpire) {
  const auto* rules = umpire.rules<tiller::Rules>();
  if (rules == nullptr) return;
  json.key("tiller").object([&] {
    json.field("first", rules->first_side().name);
    json.field("objective_points", rules->objectives().points);
    json.key("point_losses").object([&] {
      for (const Side& side : umpire.game.sides) json.field(side.name, rules->point_losses(side).points);
    });
    json.field("total", rules->total());
    json.field("level", rules->level());
  });
}

}  // namespace adjutant::cli
