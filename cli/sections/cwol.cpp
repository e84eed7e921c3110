#include "scoring/cwol/cwol.hpp"

#include <fmt/core.h>

#include "cli/sections/common.hpp"
#include "cli/sections/rule_sets.hpp"

namespace adjutant::cli {
namespace {

struct Standing {
  const Player* player;
  Points score;
};

std::vector<Standing> best_first(const Umpire& umpire, SideId side) {
  std::vector<Standing> list;
  for (const Player& player : umpire.game.players) {
    if (player.side == side) list.push_back({&player, umpire.ledger.balance(Account::score(player.id))});
  }
  std::ranges::stable_sort(list, std::greater<>(), &Standing::score);
  return list;
}

std::string leaders(const Side& side, const std::vector<Standing>& list) {
  if (list.empty()) return side.name + " has no players";
  std::vector<std::string> names;
  for (const Standing& standing : list) {
    if (shown(standing.score) == shown(list.front().score)) names.push_back(standing.player->name);
  }
  const std::string who = names.size() > 3 ? counted(names.size(), "player") : listed(names, "and");
  return fmt::format("{} {} {} with {}", who, names.size() > 1 ? "lead" : "leads", side.name,
                     shown(list.front().score));
}

Table leaderboard(const cwol::Rules& rules, const std::vector<Standing>& list, const Chronicle& chronicle) {
  Table table{{"#", "Player", "Score",
               chronicle.since() ? fmt::format("Since turn {}", *chronicle.since()) : "Last turn", "Military",
               "Political", "Party"}};
  const std::vector<Points>& before = chronicle.baseline().scores;
  Ranker ranker;
  for (const auto& [player, score] : list) {
    const std::size_t index = player->id.index;
    table.rows.push_back({ranker.next(score), player->full_name() + (player->retired ? ", retired" : ""), score,
                          index < before.size() ? Cell::change(score - before[index]) : Cell("new"),
                          Cell::change(rules.earned(player->id, Sphere::military)),
                          Cell::change(rules.earned(player->id, Sphere::political)),
                          player->party ? word(*player->party) : ""});
    if (chronicle.history().empty()) continue;
    std::vector<double>& trend = table.trends.emplace_back();
    for (const Chronicle::Moment& moment : chronicle.history()) {
      if (index < moment.scores.size()) trend.push_back(approximate(moment.scores[index].value()));
    }
  }
  return table;
}

}  // namespace

void add_cwol(Report& report, const Umpire& umpire, const Chronicle& chronicle) {
  const auto* rules = umpire.rules<cwol::Rules>();
  if (rules == nullptr) return;
  std::vector<std::string> verdicts;
  for (const Side& side : umpire.game.sides) {
    const std::vector<Standing> list = best_first(umpire, side.id);
    verdicts.push_back(leaders(side, list));
    report.add(Heading{"CWOL scores: " + side.full_name()});
    if (!list.empty()) report.add(leaderboard(*rules, list, chronicle).compact());
    report.add(Paragraph{fmt::format("Unassigned points: {}. Policies in force: {}.",
                                     shown(umpire.ledger.balance(Account::unassigned(side.id))),
                                     or_else(joined(policies_in_force(side), ", "), "none"))});
  }
  report.verdict.push_back(joined(verdicts, "; "));
}

void write_cwol(Json& json, const Umpire& umpire) {
  if (umpire.rules("cwol") == nullptr) return;
  const Game& game = umpire.game;
  json.key("cwol").object([&] {
    json.key("scores").object([&] {
      for (const Player& player : game.players)
        json.field(player.name, umpire.ledger.balance(Account::score(player.id)));
    });
    json.key("unassigned").object([&] {
      for (const Side& side : game.sides) json.field(side.name, umpire.ledger.balance(Account::unassigned(side.id)));
    });
    json.key("policies").object([&] {
      for (const Side& side : game.sides) json.field(side.name, policies_in_force(side));
    });
    json.key("cities").object([&] {
      for (const Site& site : game.sites) {
        if (site.kind == SiteKind::city) json.field(site.name, holder_of(game, site));
      }
    });
  });
}

}  // namespace adjutant::cli
