#include <fmt/core.h>

#include "cli/sections/rule_sets.hpp"

namespace adjutant::cli {

void add_acwgc(Report& report, const Umpire& umpire, const Chronicle& /*chronicle*/) {
  if (umpire.rules("acwgc") == nullptr) return;
  const Game& game = umpire.game;
  if (!game.ending) return report.verdict.push_back("Engagement points: none until the game ends");
  Table table{{"Player", "Side", "Points"}};
  std::map<SideId, Points> each;
  for (const Player& player : game.players) {
    each[player.side] = umpire.ledger.balance(Account::engagement(player.id));
    table.rows.push_back({player.full_name(), game.sides[player.side].name, each[player.side]});
  }
  std::vector<std::string> awards;
  awards.reserve(each.size());
  for (const auto& [side, points] : each)
    awards.push_back(fmt::format("{} to each {} player", shown(points), game.sides[side].name));
  report.verdict.push_back("Engagement points: " +
                           (awards.empty() ? "none, because the log has no `player` line" : joined(awards, ", ")));
  report.section(
      {fmt::format("Engagement points, for {}{}", counted(std::int64_t{game.ending->completed_turns}, "completed turn"),
                   game.maneuver ? " of a training game" : "")},
      std::move(table));
}

void write_acwgc(Json& json, const Umpire& umpire) {
  if (umpire.rules("acwgc") == nullptr) return;
  json.key("acwgc").object([&] {
    json.key("points").object([&] {
      if (!umpire.game.ending) return;
      for (const Player& player : umpire.game.players)
        json.field(player.name, umpire.ledger.balance(Account::engagement(player.id)));
    });
  });
}

}  // namespace adjutant::cli
