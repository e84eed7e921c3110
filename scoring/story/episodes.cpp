#include "scoring/story/episodes.hpp"

#include <fmt/format.h>

namespace adjutant::story {
namespace {

/// The map's nearest name, or else the nearest objective's.
class Gazetteer {
 public:
  explicit Gazetteer(const Theatre& theatre) : theatre_(theatre) {}

  const std::string& near(Hex hex) {
    const auto [entry, is_new] = known_.try_emplace({hex.x, hex.y});
    if (!is_new) return entry->second;
    const auto* label = theatre_.terrain ? theatre_.terrain->nearest_name(hex).first : nullptr;
    if (label != nullptr) return entry->second = label->text;
    std::int64_t nearest = 9;
    for (const BattleKnowledge::Prize& prize : theatre_.battle.prizes) {
      if (!prize.hex || steps_between(*prize.hex, hex) >= nearest) continue;
      nearest = steps_between(*prize.hex, hex);
      entry->second = called(prize, theatre_);
    }
    return entry->second;
  }

 private:
  const Theatre& theatre_;
  std::map<std::pair<std::int32_t, std::int32_t>, std::string> known_;
};

void add_counter(std::map<TurnNumber, Episode>& episodes, const Counter& counter, Gazetteer& gazetteer) {
  for (std::size_t i = 1; i < counter.stages.size(); ++i) {
    const BattleKnowledge::Stage& before = counter.stages[i - 1];
    const BattleKnowledge::Stage& now = counter.stages[i];
    Episode& episode = episodes[now.turn];
    if (counter.arm && now.hex != before.hex)
      ++(before.hex ? episode.marchers : episode.arrivals).at(counter.side.index);
    if (!now.hex || now.men_lost <= before.men_lost) continue;
    episode.scene.push_back(*now.hex);
    if (const std::string& place = gazetteer.near(*now.hex); !place.empty())
      episode.places[place] += now.men_lost - before.men_lost;
  }
  if (counter.end) episodes[counter.last_turn].fallen.push_back(&counter);
}

/// A reason to call a turn a turning point. The first is the strongest.
using Reasons = std::vector<std::pair<TurnNumber, std::string>>;

void add_decisions(Reasons& reasons, const Theatre& theatre) {
  for (const Counter& counter : theatre.battle.counters) {
    if (counter.commands == Formation::army && counter.end && counter.end != BattleKnowledge::End::missing)
      reasons.emplace_back(counter.last_turn, fmt::format("{}, an army commander of {}, was {}", called(counter),
                                                          theatre.people(counter.side), fate_in_words(*counter.end)));
  }
  for (const Judged& judged : theatre.battle.results) {
    if (!judged.first_in_reach || judged.was_agreed) continue;
    reasons.emplace_back(
        *judged.first_in_reach,
        judged.winner ? fmt::format("{} first had in hand the victory that they won", theatre.people(*judged.winner))
                      : "both armies had lost so heavily that a draw could first have been called");
  }
}

void add_extremes(Reasons& reasons, const std::vector<Episode>& episodes, const Theatre& theatre) {
  const auto worth = [](const Episode& episode) {
    Points sum;
    for (const auto& take : episode.takes) sum += take.first->points + Points(take.first->is_main ? 1000 : 1);
    return sum;
  };
  if (const Episode& richest = *std::ranges::max_element(episodes, {}, worth); !richest.takes.empty()) {
    const auto& [prize, taker] =
        *std::ranges::max_element(richest.takes, {}, [](const auto& take) { return take.first->points; });
    reasons.emplace_back(richest.turn, fmt::format("{} took {}", theatre.people(taker), called(*prize, theatre)));
  }
  if (const Episode& worst = *std::ranges::max_element(episodes, {}, &Episode::toll);
      worst.toll() > Men() && worst.since + 1 == worst.turn)
    reasons.emplace_back(worst.turn,
                         fmt::format("the losses were the heaviest of any turn, at {}", men_in_words(worst.toll())));
  if (theatre.battle.only) return;
  // Only if the balance was once clearly the other way.
  const auto& last = episodes.back().round->lost_so_far;
  const std::size_t worse = last[0] > last[1] ? 0 : 1;
  const auto lead = [&](const Episode& episode) {
    return episode.round->lost_so_far.at(worse) - episode.round->lost_so_far.at(1 - worse);
  };
  const auto ahead =
      std::find_if(episodes.rbegin(), episodes.rend(), [&](const Episode& episode) { return lead(episode) <= Men(); });
  if (ahead != episodes.rbegin() && ahead != episodes.rend() &&
      lead(*std::ranges::min_element(episodes, {}, lead)) * -50 > last.at(worse))
    reasons.emplace_back(std::prev(ahead)->turn, fmt::format("the balance of losses turned against {} for good",
                                                             theatre.people({static_cast<std::uint32_t>(worse)})));
}

}  // namespace

std::vector<Episode> episodes_of(const Theatre& theatre) {
  const BattleKnowledge& battle = theatre.battle;
  std::map<TurnNumber, Episode> by_turn;
  Gazetteer gazetteer(theatre);
  for (const Counter& counter : battle.counters) add_counter(by_turn, counter, gazetteer);
  for (const BattleKnowledge::Prize& prize : battle.prizes) {
    for (auto each = std::next(prize.holders.begin()); each != prize.holders.end(); ++each) {
      if (!each->second || each->second == std::prev(each)->second) continue;
      by_turn[each->first].takes.emplace_back(&prize, *each->second);
      if (prize.hex) by_turn[each->first].scene.push_back(*prize.hex);
    }
  }
  std::vector<Episode> episodes;
  std::array<Men, 2> so_far;
  TurnNumber last_counted = 0;
  for (const auto& [turn, round] : battle.rounds) {
    if (turn == 0) continue;
    Episode& episode = episodes.emplace_back(std::move(by_turn[turn]));
    episode.turn = turn;
    episode.round = &round;
    episode.lost = {round.lost_so_far[0] - so_far[0], round.lost_so_far[1] - so_far[1]};
    episode.since = round.is_summed ? last_counted : turn - 1;
    if (episode.toll() != Men() || round.is_summed) last_counted = turn;
    so_far = round.lost_so_far;
  }
  return episodes;
}

void find_turning_points(std::vector<Episode>& episodes, const Theatre& theatre) {
  constexpr std::size_t most = 3;
  const auto is_eventful = [](const Episode& episode) {
    return episode.toll() > Men() || !episode.takes.empty() || !episode.fallen.empty();
  };
  // Among so few, none stands out.
  if (std::ranges::count_if(episodes, is_eventful) < 3) return;
  Reasons reasons;
  add_decisions(reasons, theatre);
  add_extremes(reasons, episodes, theatre);
  std::set<TurnNumber> chosen;
  for (auto& [turn, why] : reasons) {
    const auto episode = std::ranges::find(episodes, turn, &Episode::turn);
    if (episode == episodes.end() || (chosen.size() == most && !chosen.contains(turn)) ||
        std::ranges::count(episode->turning, why) > 0)
      continue;
    chosen.insert(turn);
    episode->turning.push_back(std::move(why));
  }
}

}  // namespace adjutant::story
