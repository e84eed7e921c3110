#include "scoring/clubs/acwgc/acwgc.hpp"

#include <fmt/format.h>

#include "scoring/umpire/reporter.hpp"

namespace adjutant::acwgc {
namespace {

using enum Domain;
using enum Standing;

constexpr auto settings = std::to_array<Setting>({
    {"acwgc.turns-per-point", divisor, "4", published, "completed turns that earn one point"},
    {"acwgc.minor", rate, "1", published, "percent of the turns won or lost on a minor result"},
    {"acwgc.major", rate, "3", published, "percent of the turns won or lost on a major result"},
    {"acwgc.winner", rate, "1", published, "points for winning"},
    {"acwgc.maneuver", rate, "1/2", published, "part of the points that a maneuver pays"},
});

constexpr auto accounts =
    std::to_array<AccountKind>({{"engagement", "Engagement points", AccountKind::Owner::player, true}});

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

const Reporter& reporter() {
  static const Reports reports;
  return reports;
}

}  // namespace

constinit const RuleBook Rules::book{"acwgc", settings, open_rules<Rules>, {}, accounts, {}, reporter};

void Rules::vet_ending(const Ending& ending) {
  if (ending.stated || umpire_.rules("tiller") != nullptr) return;
  if (std::ranges::any_of(umpire_.rule_sets(),
                          [](const RuleSet* rules) { return rules->result_of_play().has_value(); }))
    return;
  umpire_.say(code::result_missing, {}, "engagement points need a result, and this `end` gives none",
              "write `end draw`, `end minor-victory by SIDE` or `end major-victory by SIDE`");
}

void Rules::on_game_ends() {
  const Ending& ending = *umpire_.game.ending;
  if (!ending.outcome) return;
  for (const Player& player : umpire_.game.players) award(player, *ending.outcome, ending.completed_turns);
}

void Rules::award(const Player& player, const Outcome& outcome, TurnNumber turns) {
  const auto number = [&](std::string_view key) { return umpire_.settings[key].number(); };
  const bool maneuver = umpire_.game.maneuver;
  const Fraction part = maneuver ? number("acwgc.maneuver") : 1;
  const auto post = [&](std::string_view rule, const Fraction& points, const auto& words) {
    umpire_.ledger.post({Account::engagement(player.id), Points(points * part), rule}, [&] {
      return fmt::format("{} = {}{}", words(), points.decimal(),
                         maneuver ? fmt::format(", x {} for a maneuver", part.exact()) : "");
    });
  };

  const Fraction per_point = number("acwgc.turns-per-point");
  post("acwgc.turns", turns / per_point,
       [&] { return fmt::format("{} / {}", counted(std::int64_t{turns}, "turn"), per_point.exact()); });
  if (!outcome.winner) return;
  const bool won = outcome.winner == player.side;
  const std::string_view size = outcome.graded().result == Result::major_victory ? "major" : "minor";
  const Fraction percent = number(fmt::format("acwgc.{}", size)) * (won ? 1 : -1);
  post("acwgc.result", turns * percent / 100, [&] {
    const std::string ruling =
        outcome == outcome.graded() ? "" : fmt::format(" (adjutant's ruling for a {})", spaced(word(outcome.result)));
    return fmt::format("{} {}{}: {} x {} / 100", size, won ? "victory" : "defeat", ruling,
                       counted(std::int64_t{turns}, "turn"), percent.exact());
  });
  if (won) post("acwgc.winner", number("acwgc.winner"), [] { return "the winner's point"; });
}

}  // namespace adjutant::acwgc
