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
    {"acwgc.rank.lieutenant", rate, "30", published, "points that make a lieutenant"},
    {"acwgc.rank.captain", rate, "45", published, "points that make a captain"},
    {"acwgc.rank.major", rate, "60", published, "points that make a major"},
    {"acwgc.rank.lieutenant-colonel", rate, "75", published, "points that make a lieutenant colonel"},
    {"acwgc.rank.colonel", rate, "150", published, "points that make a colonel"},
    {"acwgc.rank.brigadier-general", rate, "300", published, "points for a brigadier general, with approval"},
    {"acwgc.rank.major-general", rate, "450", published, "points for a major general, with approval"},
    {"acwgc.rank.lieutenant-general", rate, "600", published, "points for a lieutenant general, with approval"},
    {"acwgc.rank.general", rate, "800", published, "points for a general, with approval"},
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
  const bool has_nobody = each.empty() && game.ending->outcome;
  for (const Side& side : game.sides) {
    if (has_nobody) each[side.id] = umpire.rules<Rules>()->earned_by(side.id);
  }
  std::vector<std::string> awards;
  awards.reserve(each.size());
  for (const auto& [side, points] : each)
    awards.push_back(fmt::format("{} to each {} player", shown(points), game.sides[side].name));
  report.verdict.push_back(fmt::format("Engagement points: {}{}", or_else(joined(awards, ", "), "none"),
                                       game.players.size() == 0 ? "; but no player is named" : ""));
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
        fmt::format("No result was agreed, so these go by the only front's: {}.", game.describe(*outcome)));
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

  /// Club Rules 3.3.2 and 3.3.3.
  [[nodiscard]] std::vector<Rung> ladder(const Settings& values) const override {
    constexpr std::string_view prefix = "acwgc.rank.";
    std::vector<Rung> rungs;
    for (const Setting& setting : settings) {
      if (!setting.key.starts_with(prefix)) continue;
      const std::string rank = spaced(setting.key.substr(prefix.size()));
      rungs.push_back({rank, Points(values[setting.key].number()), rank.ends_with("general")});
    }
    return rungs;
  }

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
  if (!umpire_.game.ending->outcome) return;
  const std::array awards{awards_for({0}), awards_for({1})};
  for (const Player& player : umpire_.game.players) {
    for (const Award& award : awards.at(player.side.index))
      umpire_.ledger.post({Account::engagement(player.id), award.points, award.rule}, [&] { return award.working; });
  }
}

Points Rules::earned_by(SideId side) const {
  Points sum;
  for (const Award& award : awards_for(side)) sum += award.points;
  return sum;
}

std::vector<Rules::Award> Rules::awards_for(SideId side) const {
  const Outcome& outcome = *umpire_.game.ending->outcome;
  const TurnNumber turns = umpire_.game.ending->completed_turns;
  const auto number = [&](std::string_view key) { return umpire_.settings[key].number(); };
  const bool maneuver = umpire_.game.maneuver;
  const Fraction part = maneuver ? number("acwgc.maneuver") : 1;
  std::vector<Award> awards;
  const auto award = [&](std::string_view rule, const Fraction& points, const std::string& words) {
    awards.push_back({rule, Points(points * part),
                      fmt::format("{} = {}{}", words, points.decimal(),
                                  maneuver ? fmt::format(", x {} for a maneuver", part.exact()) : "")});
  };

  const Fraction per_point = number("acwgc.turns-per-point");
  award("acwgc.turns", turns / per_point,
        fmt::format("{} / {}", counted(std::int64_t{turns}, "turn"), per_point.exact()));
  if (!outcome.winner) return awards;
  const bool won = outcome.winner == side;
  const std::string_view size = outcome.graded().result == Result::major_victory ? "major" : "minor";
  const Fraction percent = number(fmt::format("acwgc.{}", size)) * (won ? 1 : -1);
  const std::string ruling =
      outcome == outcome.graded() ? "" : fmt::format(" (adjutant's ruling for a {})", spaced(word(outcome.result)));
  award("acwgc.result", turns * percent / 100,
        fmt::format("{} {}{}: {} x {} / 100", size, won ? "victory" : "defeat", ruling,
                    counted(std::int64_t{turns}, "turn"), percent.exact()));
  if (won) award("acwgc.winner", number("acwgc.winner"), "the winner's point");
  return awards;
}

}  // namespace adjutant::acwgc
