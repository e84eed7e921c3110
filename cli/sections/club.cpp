#include "cli/sections/club.hpp"

#include <fmt/core.h>

#include <set>

#include "scoring/nhwc/nhwc.hpp"

namespace adjutant::cli {
namespace {

bool plays(const Player& player, const Army& army) {
  return player.army ? player.army == army.id : player.side == army.side;
}

Finish finish_of(const Umpire& umpire, const Player& player) {
  const Game& game = umpire.game;
  const auto* rules = umpire.rules<nhwc::Rules>();
  // On a single front, the result that pays the engagement points is the one that counts.
  if (rules == nullptr || (rules->fronts().all().size() == 1 && umpire.rules("acwgc") != nullptr)) {
    const std::optional<Outcome>& outcome = game.ending->outcome;
    if (!outcome) return Finish::no_result;
    return !outcome->winner ? Finish::drawn : outcome->winner == player.side ? Finish::won : Finish::lost;
  }
  int lead = 0;
  for (const nhwc::Front& front : rules->fronts().all()) {
    const Army& own = *front.armies.at(player.side.index);
    const std::optional<ArmyId>& winner = front.decision->victory.winner;
    if (plays(player, own) && winner) lead += winner == own.id ? 1 : -1;
  }
  return lead > 0 ? Finish::won : lead < 0 ? Finish::lost : Finish::drawn;
}

}  // namespace

std::string_view word(Finish finish) {
  constexpr std::array<std::string_view, 4> words{"won", "drawn", "lost", "no result"};
  return words.at(ordinal(finish));
}

ClubGame summarise(const Umpire& umpire, std::string file) {
  const Game& game = umpire.game;
  ClubGame summary{std::move(file),     game.title.value_or(""), game.id, game.turn, game.ending.has_value(), {},
                   umpire.assumptions()};
  for (const Player& player : game.players) {
    Appearance& part = summary.appearances.emplace_back(Appearance{
        player.name, player.declared, player.army ? game.armies[*player.army].name : game.sides[player.side].name});
    if (!game.ending) continue;
    part.finish = finish_of(umpire, player);
    part.engagement = umpire.ledger.balance(Account::engagement(player.id));
    for (const Army& army : game.armies) {
      if (plays(player, army)) part.bonus += umpire.ledger.balance(Account::bonus(army.id));
    }
  }
  return summary;
}

std::int64_t Member::count(Finish finish) const {
  return std::ranges::count(games, finish, [](const auto& game) { return game.second->finish; });
}

std::vector<Member> club_table(const std::vector<ClubGame>& games) {
  std::map<std::string, Member> by_name;
  for (const ClubGame& game : games) {
    if (!game.ended) continue;
    for (const Appearance& part : game.appearances) {
      Member& member = by_name.try_emplace(unicode::folded(part.player), Member{part.player}).first->second;
      member.games.emplace_back(&game, &part);
      member.engagement += part.engagement;
      member.bonus += part.bonus;
    }
  }
  std::vector<Member> table;
  table.reserve(by_name.size());
  for (auto& [name, member] : by_name) table.push_back(std::move(member));
  std::ranges::stable_sort(table, std::greater<>(),
                           [](const Member& member) { return std::pair(member.total(), member.count(Finish::won)); });
  return table;
}

void warn_of_similar_names(const std::vector<ClubGame>& games, Diagnostics& diagnostics) {
  // Two names within one edit become equal when at most one letter is dropped from each, so only those are compared.
  std::map<std::u32string, std::vector<std::pair<std::u32string, const Appearance*>>> by_remnant;
  std::set<std::u32string> seen;
  for (const ClubGame& game : games) {
    for (const Appearance& part : game.appearances) {
      const std::u32string name = unicode::code_points(unicode::folded(part.player));
      if (!seen.insert(name).second) continue;
      const Appearance* similar = nullptr;
      for (std::size_t dropped = 0; dropped <= std::min<std::size_t>(name.size(), 64); ++dropped) {
        auto& others = by_remnant[std::u32string(name).erase(dropped, 1)];
        for (const auto& [other_name, other] : others) {
          if (similar == nullptr && edit_distance(name, other_name, 1) == 1) similar = other;
        }
        others.emplace_back(name, &part);
      }
      if (similar == nullptr) continue;
      diagnostics.add({code::similar_names,
                       {part.declared},
                       fmt::format("{} and {} ({}) differ by one letter, and are counted as two players", part.player,
                                   similar->player, similar->declared.cite(part.declared)),
                       "if they are one person, spell the name the same way in both"});
    }
  }
}

}  // namespace adjutant::cli
