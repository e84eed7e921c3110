#include <fmt/format.h>

#include "scoring/clubs/nhwc/report.hpp"
#include "scoring/umpire/tables.hpp"

namespace adjutant::nhwc {
namespace {

std::string fate_of(const Opening& opening) {
  const Front& front = *opening.front;
  if (const auto declared = front.declared.find(opening.victory); declared != front.declared.end())
    return fmt::format("declared in turn {}", declared->second);
  return front.decision && front.decision->victory == opening.victory ? "never declared, but it is the result"
                                                                      : "never declared";
}

void add_needs(Table& table, const Umpire& umpire, const Rules& rules, const Front& front) {
  for (const Army* army : front.armies) {
    const Contest contest(umpire, *army, front.other(*army));
    for (const Result result : rules.fronts().ratio_results()) {
      const auto needed = contest.men_needed(result);
      table.rows.push_back({front.name(), army->name, word(result), needed,
                            !needed           ? contest.judge(result).figures
                            : needed == Men() ? "can be declared now"
                                              : ""});
    }
    if (!rules.fronts().full_scale())
      table.rows.push_back({front.name(), army->name, word(Result::minor_victory), "",
                            "goes by the main objectives, after the last turn"});
  }
  const bool drawable = std::ranges::count(rules.fronts().available(front), Victory{}) > 0;
  table.rows.push_back({front.name(), "", word(Result::draw), "",
                        drawable ? "can be declared now" : "needs both worn, and no victory open"});
}

Cell front_cell(const Front& front) {
  return {front.name(), std::vector{front.armies[0]->name, front.armies[1]->name}};
}

Cell winner_cell(const Game& game, const Victory& victory) {
  return victory.winner ? Cell(game.armies[*victory.winner].name) : Cell();
}

}  // namespace

std::vector<Opening> openings(const Rules& rules) {
  std::vector<Opening> list;
  for (const Front& front : rules.fronts().all()) {
    if (front.first_available.empty()) continue;
    const auto now = front.decision ? std::vector<Victory>() : rules.fronts().available(front);
    for (const auto& [victory, turn] : front.first_available)
      list.push_back({&front, victory, turn, std::ranges::count(now, victory) > 0});
  }
  std::ranges::stable_sort(list, {}, &Opening::first_turn);
  return list;
}

Table opening_table(const Game& game, const std::vector<Opening>& list) {
  Table table{{Column::csv("kind"),
               {"First turn", "", "turn"},
               {"Front", "armies", "subject"},
               {"Result", "", "reason"},
               {"Claimed", "", "verdict"},
               Column::json("result"),
               Column::json("winner"),
               Column::json("turn"),
               Column::json("declared")}};
  for (const Opening& opening : list) {
    const Victory& victory = opening.victory;
    table.rows.push_back({"available", opening.first_turn, front_cell(*opening.front), describe(game, victory),
                          fate_of(opening), word(victory.result), winner_cell(game, victory), opening.first_turn,
                          Cell::data(opening.front->declared.contains(victory))});
  }
  return table;
}

Table trophy_table(const Game& game, std::span<const Trophy> trophies, bool with_proof) {
  Table table{{Column::csv("kind"),
               "Turn",
               "Line",
               {"Captive", "name", "subject"},
               "Kind",
               {"By", "by"},
               {"Way", "way", "reason"},
               "Proof",
               {"Points", "points"},
               Column::data("turn"),
               {"", with_proof ? "line" : "", "line"},
               {"", with_proof ? "proved" : "", "verdict"},
               Column::json("undeclared")}};
  for (const Trophy& trophy : trophies) {
    const Cell captive(trophy.piece->full_name(), trophy.piece->name);
    const std::string_view proof = trophy.proved() ? "combat" : "stated";
    table.rows.push_back({"trophy",
                          trophy.turn,
                          line_cell(trophy.origin),
                          trophy.undeclared ? captive : name_cell(*trophy.piece, captive),
                          trophy.piece->what(),
                          game.armies[trophy.by].name,
                          trophy.way_word(),
                          trophy.way ? proof : "",
                          trophy.points,
                          trophy.turn,
                          line_cell(trophy.origin),
                          {trophy.proved() ? "proved" : "stated", trophy.proved()},
                          trophy.undeclared});
  }
  return table;
}

Table unpaid_table(const Game& game, const Rules& rules) {
  Table table{{Column::csv("kind"),
               {"", "name", "subject"},
               {"Turn", "turn", "turn"},
               {"Line", "line", "line"},
               "Unit",
               "Of",
               Column::csv("verdict"),
               {"Why", "reason", "reason"}}};
  for (const Unpaid& loss : rules.unpaid()) {
    table.rows.push_back({"unpaid", loss.piece->name, loss.turn, line_cell(loss.origin),
                          name_cell(*loss.piece, loss.piece->full_name()), game.armies[loss.piece->army].name,
                          "no bonus", loss.reason});
  }
  return table;
}

Table front_table(const Game& game, const Rules& rules) {
  Table table{{Column::json("armies"), Column::json("result"), Column::json("winner"), Column::json("turn")}};
  for (const Front& front : rules.fronts().all()) {
    const std::optional<Decision>& decision = front.decision;
    table.rows.push_back(decision ? Row{front_cell(front), word(decision->victory.result),
                                        winner_cell(game, decision->victory), decision->turn}
                                  : Row{front_cell(front), "open", {}, {}});
  }
  return table;
}

Table prospect_table(const Umpire& umpire, bool for_one_side) {
  Table table{{"Front", "Winner", "Result", "Men needed", "State"}};
  const auto* rules = umpire.rules<Rules>();
  if (rules == nullptr) return table;
  for (const Front& front : rules->fronts().all()) {
    if (front.decision) {
      const Victory& victory = front.decision->victory;
      table.rows.push_back({front.name(), winner_cell(umpire.game, victory), word(victory.result), "",
                            fmt::format("decided in turn {}", front.decision->turn)});
    } else if (for_one_side) {
      table.rows.push_back({front.name(), "", "", "", "open"});
    } else {
      add_needs(table, umpire, *rules, front);
    }
  }
  return table;
}

}  // namespace adjutant::nhwc
