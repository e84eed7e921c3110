#include "scoring/clubs/acwgc/acwgc.hpp"

#include <fmt/format.h>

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
