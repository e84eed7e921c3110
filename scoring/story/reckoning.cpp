// What the battle cost: officers, colours and guns, formations and units. Each list has an end, for a forum's sake.

#include <fmt/format.h>

#include "scoring/story/episodes.hpp"

namespace adjutant::story {
namespace {

std::vector<const Counter*> counters_that(const Theatre& theatre, const auto& passes, const auto& order) {
  std::vector<const Counter*> found;
  for (const Counter& counter : theatre.battle.counters) {
    if (passes(counter)) found.push_back(&counter);
  }
  std::ranges::stable_sort(found, {}, [&](const Counter* each) { return order(*each); });
  return found;
}

std::string side_cell(SideId side, const Theatre& theatre) { return capitalised(theatre.people(side)); }

Cell share_of(Men lost, Men all) {
  return all > Men() ? Cell((Fraction(lost.count(), all.count()) * 100).floor().fixed(0) + '%', {}, true) : Cell();
}

void add_list(Report& report, const Heading& heading, Table table, std::size_t most, std::string_view noun) {
  const std::size_t left_out = table.rows.size() - std::min(most, table.rows.size());
  table.rows.resize(table.rows.size() - left_out);
  report.section(heading, table);
  if (left_out > 0) report.add(Paragraph{fmt::format("The list leaves out {}.", counted(left_out, noun))});
}

void add_officers(Report& report, const Theatre& theatre) {
  Table table{{"Officer", "Of", "Commanding", "Fate", "Turn"}};
  const auto has_fallen = [](const Counter& each) { return each.commands && each.end; };
  for (const Counter* officer : counters_that(
           theatre, has_fallen, [](const Counter& each) { return std::pair(each.commands, each.last_turn); })) {
    const std::string command = officer->command ? theatre.battle.commands[*officer->command].label : "";
    table.rows.push_back({called(*officer), side_cell(officer->side, theatre), command.substr(0, command.find(',')),
                          officer->end == BattleKnowledge::End::missing ? "not known" : fate_in_words(*officer->end),
                          officer->last_turn});
  }
  for (const BattleKnowledge::Haul& haul : theatre.battle.hauls) {
    if (haul.are_officers) table.rows.push_back({haul.what, side_cell(haul.side, theatre), "", "captured", haul.turn});
  }
  const bool has_missing = std::ranges::any_of(theatre.battle.counters, [](const Counter& each) {
    return each.commands && each.end == BattleKnowledge::End::missing;
  });
  const char* heading = has_missing ? "Fallen and missing officers" : "Fallen officers";
  add_list(report, {heading}, std::move(table), 60, "more junior officer");
}

void add_trophies(Report& report, const Theatre& theatre) {
  Table table{{"Taken", "Kind", "By", "Turn"}};
  const auto is_trophy = [](const Counter& each) {
    return each.gave_trophy && each.arm && each.arm != Arm::supply && !each.is_part;
  };
  for (const Counter* unit : counters_that(theatre, is_trophy, [](const Counter& each) { return each.last_turn; })) {
    const std::string what = unit->arm != Arm::guns ? "The colours"
                             : unit->taken > 0      ? measured(unit->taken, Measure::guns)
                                                    : "The guns";
    table.rows.push_back({fmt::format("{} of {}", what, called(*unit)), unit->what,
                          side_cell(enemy_of(unit->side), theatre), unit->last_turn});
  }
  for (const BattleKnowledge::Haul& haul : theatre.battle.hauls) {
    if (!haul.are_officers) table.rows.push_back({haul.what, "", side_cell(enemy_of(haul.side), theatre), haul.turn});
  }
  add_list(report, {"Captured colours and guns"}, std::move(table), 40, "later capture");
}

void add_armies(Report& report, const Theatre& theatre) {
  Table table{{"Army", "Strength", "Infantry lost", "Cavalry lost", "Guns lost", "Men lost", "Share"}};
  for (const BattleKnowledge::Host& host : theatre.battle.hosts) {
    if (host.is_known)
      table.rows.push_back({capitalised(map::people_called(host.name, host.title)),
                            host.strength > Men() ? Cell(host.strength) : Cell(), host.lost[Arm::infantry],
                            host.lost[Arm::cavalry], host.lost[Arm::guns], host.men_lost,
                            share_of(host.men_lost, host.strength)});
  }
  report.section({"Losses"}, table);
}

void add_chart(Report& report, const Theatre& theatre) {
  const auto& rounds = theatre.battle.rounds;
  // A line needs more than its two ends.
  if (rounds.size() <= 2) return;
  LineChart chart{"Losses, turn by turn", "Men lost"};
  for (const SideId side : {SideId{0}, SideId{1}}) {
    if (!theatre.battle.shows(side)) continue;
    LineChart::Line& line = chart.lines.emplace_back(LineChart::Line{side_cell(side, theatre)});
    for (const auto& [turn, round] : rounds) {
      line.points.push_back({static_cast<double>(turn > 0 ? turn : std::next(rounds.begin())->first - 1),
                             static_cast<double>(round.lost_so_far.at(side.index).count())});
    }
  }
  report.add(std::move(chart));
}

void add_formations(Report& report, const Theatre& theatre, SideId side) {
  const std::vector<BattleKnowledge::Command>& commands = theatre.battle.commands;
  std::vector<std::pair<Men, Men>> sums(commands.size());
  for (const Counter& counter : theatre.battle.counters) {
    for (auto at = counter.command; at; at = commands[*at].within)
      sums[*at] = {sums[*at].first + counter.men, sums[*at].second + counter.stages.back().men_lost};
  }
  std::multimap<std::optional<std::size_t>, std::size_t> parts;
  for (std::size_t i = 0; i < commands.size(); ++i) {
    if (commands[i].side == side && sums[i].second > Men()) parts.emplace(commands[i].within, i);
  }
  constexpr std::size_t most = 90;
  const bool has_room_for_all = parts.size() <= most;
  Table table{{"Formation", "Level", "Strength", "Men lost", "Share"}};
  // Each is followed by its own parts.
  std::vector<std::pair<std::optional<std::size_t>, std::size_t>> waiting{{std::nullopt, 0}};
  while (!waiting.empty()) {
    const auto [at, depth] = waiting.back();
    waiting.pop_back();
    const auto [first, last] = parts.equal_range(at);
    for (auto each = last; each != first;) waiting.emplace_back((--each)->second, at ? depth + 1 : 0);
    if (!at || (!has_room_for_all && commands[*at].is_declared && commands[*at].level == Formation::brigade)) continue;
    const BattleKnowledge::Command& command = commands[*at];
    std::string indent;
    for (std::size_t i = 0; i < std::min<std::size_t>(depth, 6); ++i) indent += "· ";
    // Under its own division, a brigade needs no more of a name.
    table.rows.push_back({indent + (command.within ? command.label.substr(0, command.label.find(',')) : command.label),
                          command.is_declared ? word(command.level) : "",
                          sums[*at].first > Men() ? Cell(sums[*at].first) : Cell(), sums[*at].second,
                          share_of(sums[*at].second, sums[*at].first)});
  }
  add_list(report, {fmt::format("Losses of {}, by formation", theatre.people(side)), true}, std::move(table), most,
           "more formation");
}

void add_units(Report& report, const Theatre& theatre) {
  constexpr std::size_t most = 10;
  Table hit{{"Unit", "Of", "Strength", "Men lost", "Share"}};
  const auto men_lost = [](const Counter& each) { return each.stages.back().men_lost.count(); };
  for (const Counter* unit : counters_that(theatre, men_lost, [&](const Counter& each) { return -men_lost(each); })) {
    const Men lost = unit->stages.back().men_lost;
    if (hit.rows.size() < most)
      hit.rows.push_back({unit->shown_name(), side_cell(unit->side, theatre),
                          unit->men > Men() ? Cell(unit->men) : Cell(), lost, share_of(lost, unit->men)});
  }
  report.section({"The hardest-hit units", true}, hit);
  Table deadly{{"Unit", "Of", "Men it cost the enemy"}};
  const auto inflicted = [](const Counter& each) { return each.inflicted.count(); };
  for (const Counter* unit : counters_that(theatre, inflicted, [&](const Counter& each) { return -inflicted(each); })) {
    if (deadly.rows.size() < most)
      deadly.rows.push_back({unit->shown_name(), side_cell(unit->side, theatre), unit->inflicted});
  }
  report.section({"The deadliest units", true}, deadly);
  if (!deadly.rows.empty())
    report.add(Paragraph{
        "These go by the shots and melees that were recorded. Units that fought together share the credit equally."});
}

}  // namespace

void add_reckoning(Report& report, const Theatre& theatre) {
  add_officers(report, theatre);
  add_trophies(report, theatre);
  if (std::ranges::none_of(theatre.battle.hosts, [](const auto& host) { return host.men_lost > Men(); })) return;
  add_armies(report, theatre);
  add_chart(report, theatre);
  for (const SideId side : {SideId{0}, SideId{1}}) add_formations(report, theatre, side);
  add_units(report, theatre);
}

}  // namespace adjutant::story
