#include <fmt/format.h>

#include "parser/text/unicode.hpp"
#include "scoring/story/episodes.hpp"

namespace adjutant::story {

std::string chief_places(const std::map<std::string, Men>& places, std::size_t most) {
  std::vector<std::pair<std::string, Men>> ranked(places.begin(), places.end());
  std::ranges::stable_sort(ranked, std::greater<>(), [](const auto& each) { return each.second; });
  std::vector<std::string> names;
  for (const auto& [name, men] : ranked) {
    if (names.size() < most && men > Men() && men * 4 >= ranked[0].second) names.push_back(name);
  }
  return listed(names, "and");
}

std::string called(const BattleKnowledge::Prize& prize, const Theatre& theatre) {
  if (!prize.title.empty()) return prize.title;
  // An import that had no map names it after its hex.
  if (!prize.hex || prize.name != fmt::format("hex-{}-{}", prize.hex->x, prize.hex->y)) return prize.name;
  const auto* near = theatre.terrain ? theatre.terrain->nearest_name(*prize.hex).first : nullptr;
  return near != nullptr ? "the objective near " + near->text
                         : fmt::format("the objective in hex {},{}", prize.hex->x, prize.hex->y);
}

std::string called(const Counter& counter) {
  const std::string& name = counter.shown_name();
  if (counter.commands)
    return counter.title.empty()
               ? fmt::format("{} {}",
                             joined(mapped(split(counter.what, ' '),
                                           [](std::string each) { return capitalised(std::move(each)); }),
                                    " "),
                             name)
               : name;
  const std::string first = unicode::folded(name.substr(0, name.find(' ')));
  return first == "the" || first.ends_with("'s") || first.ends_with("’s") ? name : "the " + name;
}

std::string moment(TurnNumber turn, const Theatre& theatre) {
  const auto round = theatre.battle.rounds.find(turn);
  const bool has_label = round != theatre.battle.rounds.end() && !round->second.label.empty();
  return fmt::format("turn {}{}", turn, has_label ? " (" + round->second.label + ')' : "");
}

std::string men_in_words(Men men) { return measured(men.count(), Measure::men); }

std::string outcome_in_words(const Judged& judged, const Theatre& theatre) {
  std::array<std::string, 2> names{theatre.people({0}), theatre.people({1})};
  for (const ArmyId id : judged.front) {
    const BattleKnowledge::Host& host = theatre.battle.hosts[id.index];
    names.at(host.side.index) = map::people_called(host.name, host.title);
  }
  if (!judged.winner) return fmt::format("{} and {} {}", names[0], names[1], judged.result ? "drew" : "had no result");
  const std::string& winner = names.at(judged.winner->index);
  const std::string& loser = names.at(1 - judged.winner->index);
  if (judged.result == Result::defeat_in_detail) return fmt::format("{} won, and defeated {} in detail", winner, loser);
  return fmt::format("{} won a {} over {}", winner, spaced(word(*judged.result)), loser);
}

std::string_view fate_in_words(BattleKnowledge::End end) {
  constexpr std::array<std::string_view, 5> words{"destroyed", "captured", "killed", "wounded",
                                                  "lost, it is not known how"};
  return words.at(ordinal(end));
}

}  // namespace adjutant::story
