#include <fmt/format.h>

#include "scoring/clubs/acwgc/acwgc.hpp"
#include "scoring/umpire/reporter.hpp"
#include "scoring/umpire/tables.hpp"

namespace adjutant::acwgc {
namespace {

void add_awards(Report& report, const Umpire& umpire) {
  const Game& game = umpire.game;
  Table table{{"Player", "Side", "Points"}};
  std::map<SideId, Points> each;
  for (const Player& player : game.players) {
    each[player.side] = umpire.ledger.balance(Account::engagement(player.id));
    table.rows.push_back({name_cell(player, player.full_name()), game.sides[player.side].name, each[player.side]});
  }
  std::vector<std::string> awards;
  awards.reserve(each.size());
  for (const auto& [side, points] : each)
    awards.push_back(fmt::format("{} to each {} player", shown(points), game.sides[side].name));
  report.verdict.push_back("Engagement points: " +
                           (awards.empty() ? "none, because the log has no `player` line" : joined(awards, ", ")));
  report.section(
      {fmt::format("Engagement points, for {}{}", counted(std::int64_t{game.ending->completed_turns}, "completed turn"),
                   game.maneuver ? " of a maneuver" : "")},
      table);
}

void add_grounds(Report& report, const Game& game) {
  const std::optional<Outcome>& outcome = game.ending->outcome;
  if (!outcome || game.players.size() == 0) return;
  std::vector<std::string> sentences;
  if (game.ending->by_play)
    sentences.push_back(
        fmt::format("`end` states no result, so these go by the only front's: {}.", game.describe(*outcome)));
  if (*outcome != outcome->graded()) {
    sentences.push_back(
        fmt::format("The club's formula has no {}; it is adjutant's ruling to pay it as a major victory.",
                    spaced(word(outcome->result))));
  }
  if (!sentences.empty()) report.add(Paragraph{joined(sentences, " ")});
}

class Reports : public Reporter {
 public:
  void add_figures(std::vector<Figure>& figures, const Umpire& umpire) const override {
    if (umpire.game.ending) add_balances(figures, umpire, Book::engagement);
  }

  Datum::Fields add_score(Answer& answer, const Umpire& umpire, const Chronicle& /*chronicle*/) const override {
    if (!umpire.game.ending) {
      answer.report.verdict.emplace_back("Engagement points: none until the game ends");
      return {{"points", Datum::Fields()}};
    }
    add_awards(answer.report, umpire);
    add_grounds(answer.report, umpire.game);
    return {{"points", balances_of(umpire, Book::engagement)}};
  }

  [[nodiscard]] std::vector<Membership> memberships() const override {
    return {{"ACWGC: the Victory Dialog and engagement points", "tiller acwgc", {"union", "confederate"}, true},
            {"NHWC result, with ACWGC engagement points", "nhwc acwgc", {"french", "allied"}, true}};
  }

  [[nodiscard]] Announcement announce(const Umpire& umpire) const override {
    return {.data = {{"points", umpire.game.ending ? balances_of(umpire, Book::engagement) : Datum::Fields()}}};
  }

  [[nodiscard]] std::string_view gist_of(std::string_view rule) const override {
    return rule == "acwgc.turns" ? "turns played" : rule == "acwgc.result" ? "the result" : "the winner's point";
  }

  [[nodiscard]] bool ranks_by_points() const override { return true; }

  void add_starter(Starter& starter) const override {
    starter.end = "end minor-victory by {one}              # engagement points are paid when the game ends";
  }
};

}  // namespace

const Reporter& reporter() {
  static const Reports reports;
  return reports;
}

}  // namespace adjutant::acwgc
