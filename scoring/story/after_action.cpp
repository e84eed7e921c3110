#include <fmt/format.h>

#include "scoring/story/episodes.hpp"
#include "scoring/view/inquiry.hpp"

namespace adjutant::story {
namespace {

std::string who_played(const Theatre& theatre) {
  std::vector<std::string> camps;
  for (const SideId side : {SideId{0}, SideId{1}}) {
    const BattleKnowledge::Camp& camp = theatre.battle.camps.at(side.index);
    Men men;
    for (const BattleKnowledge::Host& host : theatre.battle.hosts) men += host.side == side ? host.strength : Men();
    std::vector<std::string> facts;
    if (!camp.players.empty()) facts.push_back("played by " + a_few(camp.players, 6));
    if (men > Men()) facts.insert(facts.begin(), men_in_words(men) + " strong");
    camps.push_back(theatre.people(side) + (facts.empty() ? "" : ", " + joined(facts, " and ") + ','));
  }
  if (camps[1].ends_with(',')) camps[1].pop_back();
  return capitalised(fmt::format("{} fought {}.", camps[0], camps[1]));
}

void tell_results(std::vector<std::string>& sentences, const Theatre& theatre) {
  const BattleKnowledge& battle = theatre.battle;
  const std::string when = fmt::format("{}{}", moment(battle.turn, theatre),
                                       battle.last_turn ? fmt::format(" of {}", *battle.last_turn) : "");
  sentences.push_back(battle.ended      ? fmt::format("The battle ended in {}.", when)
                      : battle.turn > 0 ? fmt::format("The battle was still being fought after {}.", when)
                                        : "The battle had not begun.");
  std::string last_grounds;
  for (const Judged& judged : std::span(battle.results).first(std::min<std::size_t>(battle.results.size(), 8))) {
    if (!judged.result) continue;
    const std::string grounds =
        judged.was_agreed ? "As it was agreed or ruled"
                          : "By " + judged.by + (battle.ended || judged.turn < battle.turn ? "" : " as things stood");
    sentences.push_back(fmt::format(
        "{}, {}{}.", std::exchange(last_grounds, grounds) == grounds ? "On another front" : grounds,
        outcome_in_words(judged, theatre), judged.turn < battle.turn ? ", in " + moment(judged.turn, theatre) : ""));
  }
}

std::string opening(const std::vector<Episode>& episodes, const Theatre& theatre) {
  std::vector<std::string> sentences{who_played(theatre)};
  tell_results(sentences, theatre);
  std::map<std::string, Men> places;
  for (const Episode& episode : episodes) {
    for (const auto& [place, men] : episode.places) places[place] += men;
  }
  if (const std::string where = chief_places(places, 3); !where.empty())
    sentences.push_back(fmt::format("The heaviest fighting was around {}.", where));
  std::vector<std::string> losses;
  std::map<std::string, std::vector<std::string>> points;
  for (const BattleKnowledge::Host& host :
       std::span(theatre.battle.hosts).first(std::min<std::size_t>(theatre.battle.hosts.size(), 8))) {
    const std::string name = map::people_called(host.name, host.title);
    if (host.men_lost > Men())
      losses.push_back(losses.empty() ? fmt::format("{} lost {}", name, men_in_words(host.men_lost))
                                      : name + ' ' + host.men_lost.text());
    for (const auto& [kind, sum] : host.points) {
      if (!sum.is_zero()) points[kind].push_back(fmt::format("{} for {}", sum.text(), name));
    }
  }
  if (!losses.empty()) sentences.push_back(capitalised(listed(losses, "and")) + '.');
  for (const auto& [kind, sums] : points) sentences.push_back(fmt::format("{} came to {}.", kind, listed(sums, "and")));
  return joined(sentences, " ");
}

/// Around the hexes that most of a turn's fighting was near, in the shape of a page.
map::Window scene_of(const Episode& episode, const map::Window& whole) {
  constexpr std::int32_t across = 32;
  constexpr std::int32_t down = 17;
  if (episode.scene.empty() || whole.size().x <= 2.6 * across * map::column_step) return whole;
  const auto company = [&](Hex hex) {
    return std::ranges::count_if(episode.scene, [&](Hex other) {
      return std::abs(std::int64_t{hex.x} - other.x) < across / 2 && std::abs(std::int64_t{hex.y} - other.y) < down / 2;
    });
  };
  // An objective that fell is the point of the picture.
  const auto taken = std::ranges::max_element(episode.takes, {}, [](const auto& take) { return take.first->points; });
  const Hex middle =
      taken != episode.takes.end() && taken->first->hex
          ? *taken->first->hex
          : std::ranges::max(std::span(episode.scene).first(std::min<std::size_t>(episode.scene.size(), 500)), {},
                             company);
  const Hex first{std::max(whole.first.x, std::min(middle.x - across, whole.last.x - 2 * across)),
                  std::max(whole.first.y, std::min(middle.y - down, whole.last.y - 2 * down))};
  return {first, {first.x + 2 * across, std::min(first.y + 2 * down, whole.last.y)}, whole.even_columns_low};
}

class Illustrator {
 public:
  Illustrator(Report& report, const Theatre& theatre, bool is_wanted) : report_(report), theatre_(theatre) {
    const auto is_placed = [](const Counter& each) {
      return std::ranges::any_of(each.stages, [](const auto& stage) { return stage.hex.has_value(); });
    };
    if (is_wanted && !theatre.battle.has_umpire && std::ranges::any_of(theatre.battle.counters, is_placed))
      whole_ = theatre.whole();
  }

  void add(std::string title, TurnNumber turn, const Episode* episode = nullptr) {
    constexpr double width = 1060;
    if (!whole_) return;
    report_.add(
        Picture{std::move(title), map::picture(theatre_, episode != nullptr ? scene_of(*episode, *whole_) : *whole_,
                                               turn, width, fmt::format("p{}", ++count_))});
  }

 private:
  Report& report_;
  const Theatre& theatre_;
  std::optional<map::Window> whole_;
  int count_ = 0;
};

/// Whatever a reader should know before he trusts a figure. The score has the lines behind each.
void add_reservations(Answer& answer, const BattleKnowledge& battle) {
  std::vector<std::string> sentences;
  if (battle.only)
    sentences.emplace_back("This is one side's own account, and has nothing of the enemy's units or losses.");
  if (battle.open_questions > 0) {
    sentences.push_back(fmt::format(
        "The players have still to say how {} lost, or what was captured; the points for captures{} may turn on that.",
        counted(battle.open_questions, "unit or officer was", "units and officers were"),
        battle.questions_decide ? ", and the result," : ", but not the result,"));
  }
  std::vector<std::string> caveats;
  const auto is_guns = [](const Assumption& each) { return each.key == "men-per-gun"; };
  if (battle.men_to_a_gun) {
    sentences.push_back(fmt::format(
        "A gun is counted as {}{}.", men_in_words(*battle.men_to_a_gun),
        std::ranges::any_of(battle.assumptions, is_guns) ? ", which is assumed, and not the club's own figure" : ""));
  }
  if (!std::ranges::all_of(battle.assumptions, is_guns))
    caveats.emplace_back(battle.men_to_a_gun ? "other assumed values"
                                             : "values that are assumed, and not the club's own");
  if (!battle.house_rules.empty()) caveats.emplace_back("house rules");
  if (const auto findings = answer.diagnostics.count(Severity::finding))
    caveats.push_back(counted(findings, "refused claim"));
  if (const auto warnings = std::ranges::count_if(answer.diagnostics.list(), is_doubt))
    caveats.push_back(counted(warnings, "warning"));
  if (!caveats.empty()) sentences.push_back(fmt::format("See the full score for {}.", joined(caveats, "; and for ")));
  if (!sentences.empty()) answer.report.section({"On these figures"}, Paragraph{joined(sentences, " ")});
  // They cite lines, and this has none.
  answer.withheld = answer.withheld || !std::ranges::all_of(answer.diagnostics.list(), &Diagnostic::for_audit);
  answer.diagnostics = {};
}

void write(Answer& answer, const Theatre& theatre, bool with_maps) {
  const BattleKnowledge& battle = theatre.battle;
  Report& report = answer.report;
  start_answer(answer, battle);
  report.title = or_else(battle.game.value_or(""), "The battle") + ": after-action report" +
                 (battle.only ? " of " + theatre.people(*battle.only) : "");
  std::vector<Episode> episodes = episodes_of(theatre);
  report.verdict.push_back(opening(episodes, theatre));
  answer.put("summary", report.verdict.front());
  Illustrator maps(report, theatre, with_maps);
  maps.add("The field at the start", 0);
  if (!episodes.empty()) find_turning_points(episodes, theatre);
  Table turning{{Column::json("turn"), Column::json("text")}};
  for (const Episode& episode : episodes) {
    if (episode.turning.empty()) continue;
    if (turning.rows.empty()) report.add(Heading{"Turning points"});
    const std::string where = chief_places(episode.places, 2);
    const std::string text =
        fmt::format("In {}, {}.{}", moment(episode.turn, theatre), joined(episode.turning, "; and "),
                    where.empty() ? "" : fmt::format(" The fighting was then around {}.", where));
    turning.rows.push_back({episode.turn, text});
    report.add(Paragraph{text});
    if (episode.turn < battle.turn) maps.add(capitalised(moment(episode.turn, theatre)), episode.turn, &episode);
  }
  answer.put("turning_points", answer.list({}, std::move(turning)));
  // One turn of totals is no story, and the opening has told it.
  const bool has_course =
      episodes.size() > 1 ||
      std::ranges::any_of(battle.rounds,
                          [](const auto& each) { return each.second.sharpest || !each.second.notes.empty(); }) ||
      (!episodes.empty() && !episodes[0].scene.empty());
  if (has_course && !episodes.empty()) tell_turn_by_turn(report, episodes, theatre);
  if (battle.turn > 0) maps.add(battle.ended ? "The field at the end" : "The field as it stands", battle.turn);
  add_reckoning(report, theatre);
  add_reservations(answer, battle);
}

}  // namespace
}  // namespace adjutant::story

namespace adjutant {

Answer after_action_report(FileReader& files, const InputFile& log, const Request& request) {
  return answering(request, Question::story, [&](Answer& answer) {
    const auto theatre = map::theatre_of(answer, files, log, request);
    if (!theatre) return;
    const BattleKnowledge& battle = theatre->battle;
    if (!battle.ended && !battle.only) {
      throw Failure(code::usage, {}, "the game still runs, so there is only a side's own report",
                    "choose a side, or end the game",
                    {NextStep::Kind::choose_side, {battle.camps[0].name, battle.camps[1].name}});
    }
    story::write(answer, *theatre, request.in_detail);
  });
}

}  // namespace adjutant
