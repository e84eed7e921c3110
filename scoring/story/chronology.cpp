// The battle turn by turn. However long it was, this must fit a forum's post.

#include <fmt/format.h>

#include "scoring/story/episodes.hpp"

namespace adjutant::story {
namespace {

constexpr std::size_t most_told = 36;
constexpr std::size_t most_note_bytes = 9000;

using Sentences = std::vector<std::string>;

/// "the French 30 and the Allies 2", for the sides that have any.
std::string by_side(const std::array<std::string, 2>& words, std::string_view verb, const Theatre& theatre) {
  std::vector<std::string> parts;
  for (const SideId side : {SideId{0}, SideId{1}}) {
    if (!words.at(side.index).empty())
      parts.push_back(fmt::format("{} {}{}", theatre.people(side), parts.empty() ? verb : "", words.at(side.index)));
  }
  return listed(parts, "and");
}

void tell_losses(Sentences& told, const Episode& episode, const Theatre& theatre) {
  const auto figure = [](Men men, bool with_noun) {
    return men <= Men() ? "" : with_noun ? men_in_words(men) : men.text();
  };
  const std::string losses =
      by_side({figure(episode.lost[0], true), figure(episode.lost[1], episode.lost[0] <= Men())}, "lost ", theatre);
  const std::string where = chief_places(episode.places, 2);
  if (losses.empty()) return;
  const std::string since =
      episode.since + 1 < episode.turn
          ? fmt::format("since {}, ", episode.since > 0 ? fmt::format("turn {}", episode.since) : "the start")
          : "";
  told.push_back(since + (where.empty() ? losses : fmt::format("in fighting around {}, {}", where, losses)));
}

void tell_blows(Sentences& told, const BattleKnowledge::Round& round, const Theatre& theatre) {
  if (!round.sharpest) return;
  const BattleKnowledge::Blow& blow = *round.sharpest;
  const Counter& victim = theatre.battle.counters[blow.at];
  const std::string cause = blow.by ? called(theatre.battle.counters[*blow.by]) : theatre.people(enemy_of(victim.side));
  std::vector<std::string> counts;
  if (round.shots > 0) counts.push_back(counted(round.shots, "shot"));
  if (round.melees > 0) counts.push_back(counted(round.melees, "melee"));
  told.push_back(
      fmt::format("{}{} lost {} {} {}",
                  round.shots + round.melees > 1 ? fmt::format("in the costliest of {}, ", listed(counts, "and")) : "",
                  called(victim), measured(blow.lost, victim.measure),
                  blow.is_melee ? "in a melee with" : "to the fire of", cause));
}

void tell_takes(Sentences& told, const Episode& episode, const Theatre& theatre) {
  for (const SideId side : {SideId{0}, SideId{1}}) {
    std::vector<std::string> names;
    for (const auto& [prize, taker] : episode.takes) {
      if (taker == side) names.push_back(called(*prize, theatre));
    }
    if (!names.empty()) told.push_back(fmt::format("{} took {}", theatre.people(side), a_few(names, 4)));
  }
}

/// The most senior officers first, and then the largest units.
void tell_fallen(Sentences& told, const Episode& episode, const Theatre& theatre) {
  std::vector<const Counter*> fallen = episode.fallen;
  std::erase_if(fallen, [](const Counter* each) { return each->is_part || each->arm == Arm::supply; });
  std::ranges::stable_sort(
      fallen, {}, [](const Counter* each) { return std::tuple(!each->commands, each->commands, -each->men.count()); });
  std::map<std::pair<BattleKnowledge::End, SideId>, std::vector<std::string>> by_fate;
  for (const Counter* each : fallen) {
    std::vector<std::string>& names = by_fate[{*each->end, each->side}];
    const std::string name = called(*each);
    // The games give several companies one name.
    const bool is_namesake = name.starts_with("the ") && std::ranges::count(names, name) > 0;
    names.push_back(is_namesake ? "more of " + name : name);
  }
  for (const auto& [how, names] : by_fate) {
    const auto [end, side] = how;
    const std::string who = a_few(names, 3);
    told.push_back(
        end == BattleKnowledge::End::missing    ? fmt::format("{} listed {} as missing", theatre.people(side), who)
        : end == BattleKnowledge::End::captured ? fmt::format("{} captured {}", theatre.people(enemy_of(side)), who)
                                                : fmt::format("for {}, {} {} {}", theatre.people(side), who,
                                                              names.size() > 1 ? "were" : "was", fate_in_words(end)));
  }
  for (const BattleKnowledge::Haul& haul : theatre.battle.hauls) {
    if (haul.turn == episode.turn && told.size() < 12)
      told.push_back(fmt::format("{} captured {}", theatre.people(enemy_of(haul.side)), haul.what));
  }
}

void count_fallen(Sentences& told, const Episode& episode, const Theatre& theatre) {
  std::array<std::string, 2> words;
  for (const SideId side : {SideId{0}, SideId{1}}) {
    std::vector<std::string> counts;
    for (const bool officers : {false, true}) {
      const auto count = std::ranges::count_if(episode.fallen, [&](const Counter* each) {
        return each->side == side && !each->is_part && each->commands.has_value() == officers;
      });
      if (count > 0) counts.push_back(counted(count, officers ? "officer" : "unit"));
    }
    words.at(side.index) = listed(counts, "and");
  }
  for (const SideId side : {SideId{0}, SideId{1}}) {
    if (!words.at(side.index).empty())
      told.push_back(fmt::format("{} also lost {} outright", theatre.people(side), words.at(side.index)));
  }
}

void tell_marches(Sentences& told, const Episode& episode, const Theatre& theatre) {
  const auto units = [](std::int64_t count) { return count > 0 ? counted(count, "unit") : ""; };
  const std::string arrivals =
      by_side({units(episode.arrivals[0]), units(episode.arrivals[1])}, "brought on ", theatre);
  if (told.empty() && episode.marchers[0] + episode.marchers[1] > 0)
    told.push_back(episode.marchers[0] > 0 && episode.marchers[1] > 0
                       ? "both sides were on the move, without loss"
                       : theatre.people({episode.marchers[0] > 0 ? 0U : 1U}) + " were on the move, without loss");
  if (!arrivals.empty()) told.push_back(arrivals);
}

/// Those that are told by themselves. The rest are folded together.
std::set<TurnNumber> notable_turns(const std::vector<Episode>& episodes, const Theatre& theatre) {
  const Men heaviest = std::ranges::max_element(episodes, {}, &Episode::toll)->toll();
  std::vector<std::pair<std::int64_t, TurnNumber>> ranked;
  for (const Episode& episode : episodes) {
    const auto is_news = [](const Counter* each) {
      return each->end != BattleKnowledge::End::missing || (each->commands && each->commands < Formation::division);
    };
    const bool has_news = !episode.takes.empty() || std::ranges::any_of(episode.fallen, is_news) ||
                          std::ranges::count(theatre.battle.hauls, episode.turn, &BattleKnowledge::Haul::turn) > 0;
    const std::int64_t weight = heaviest > Men() ? 100 * episode.toll().count() / heaviest.count() : 0;
    const std::int64_t rank =
        weight + (has_news ? 100 : 0) + (episode.round->notes.empty() ? 0 : 200) + (episode.turning.empty() ? 0 : 1000);
    // A turn with under half the losses of the worst is quiet, unless its fights were logged.
    if (rank >= 50 || episode.round->sharpest) ranked.emplace_back(-rank, episode.turn);
  }
  std::ranges::sort(ranked);
  std::set<TurnNumber> turns;
  for (const auto& each : std::span(ranked).first(std::min(ranked.size(), most_told))) turns.insert(each.second);
  return turns;
}

void fold_into(Episode& sum, const Episode& next) {
  for (const std::size_t side : {0U, 1U}) {
    sum.lost.at(side) += next.lost.at(side);
    sum.arrivals.at(side) += next.arrivals.at(side);
    sum.marchers.at(side) += next.marchers.at(side);
  }
  for (const auto& [place, men] : next.places) sum.places[place] += men;
  sum.fallen.insert(sum.fallen.end(), next.fallen.begin(), next.fallen.end());
  sum.takes.insert(sum.takes.end(), next.takes.begin(), next.takes.end());
}

}  // namespace

void tell_turn_by_turn(Report& report, const std::vector<Episode>& episodes, const Theatre& theatre) {
  const std::set<TurnNumber> notable = notable_turns(episodes, theatre);
  Bullets entries;
  std::size_t note_bytes = 0;
  std::int64_t notes_left_out = 0;
  const auto with_notes = [&](std::string text, const BattleKnowledge::Round& round) {
    for (const std::string& note : round.notes) {
      const bool fits = (note_bytes += note.size()) <= most_note_bytes;
      text += fits ? " “" + note + "”" : "";
      notes_left_out += fits ? 0 : 1;
    }
    return text;
  };
  if (const auto& start = theatre.battle.rounds.at(0); !start.notes.empty())
    entries.items.push_back(with_notes("Before the battle.", start));
  for (auto next = episodes.begin(); next != episodes.end();) {
    const auto first = next++;
    Episode episode = *first;
    const bool is_alone = notable.contains(episode.turn);
    for (; !is_alone && next != episodes.end() && !notable.contains(next->turn); ++next) fold_into(episode, *next);
    Sentences told;
    tell_losses(told, episode, theatre);
    if (is_alone) tell_blows(told, *episode.round, theatre);
    tell_takes(told, episode, theatre);
    (is_alone ? tell_fallen : count_fallen)(told, episode, theatre);
    tell_marches(told, episode, theatre);
    const Episode& last = *std::prev(next);
    const bool has_times = !first->round->label.empty() && !last.round->label.empty();
    std::string text =
        last.turn == episode.turn
            ? capitalised(moment(episode.turn, theatre)) + '.'
            : fmt::format("Turns {} {} {}{}.", episode.turn, last.turn == episode.turn + 1 ? "and" : "to", last.turn,
                          has_times ? fmt::format(" ({} to {})", first->round->label, last.round->label) : "");
    const std::size_t bare = text.size();
    for (const std::string& sentence : told) text += ' ' + capitalised(sentence) + (sentence.ends_with('.') ? "" : ".");
    for (auto each = first; each != next; ++each) text = with_notes(std::move(text), *each->round);
    if (text.size() > bare) entries.items.push_back(text);
  }
  if (entries.items.empty()) return;
  if (notes_left_out > 0)
    entries.items.push_back(fmt::format("There is no room for {}.", counted(notes_left_out, "more note")));
  report.section({"The battle, turn by turn"}, std::move(entries));
}

}  // namespace adjutant::story
