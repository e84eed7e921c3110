#include <fmt/format.h>

#include "scoring/clubs/nhwc/maneuver.hpp"
#include "scoring/clubs/nhwc/report.hpp"

namespace adjutant::nhwc {
namespace {

LineChart loss_chart(const Umpire& umpire, const std::vector<Opening>& results, const Army& army,
                     const Chronicle& chronicle) {
  const Game& game = umpire.game;
  LineChart::Line lost{game.men_lost(army).text()};
  LineChart::Line worn{fmt::format("{}% of strength", umpire.settings["nhwc.worn-percent"].text()), {}, true};
  for (const Chronicle::Moment& moment : chronicle.history()) {
    lost.points.push_back({static_cast<double>(moment.turn), static_cast<double>(moment.lost[army.id.index].count())});
    worn.points.push_back({static_cast<double>(moment.turn),
                           static_cast<double>(worn_at(umpire.settings, moment.strength[army.id.index]).count())});
  }
  LineChart chart{"Losses of " + army.name, "Men lost", {lost}};
  if (game.strength(army) > Men()) chart.lines.insert(chart.lines.begin(), worn);
  for (const Opening& opening : results) {
    if (std::ranges::count(opening.front->armies, &army) == 0 || opening.victory.winner == army.id) continue;
    chart.markers.push_back(
        {static_cast<double>(opening.first_turn), describe(game, opening.victory) + " became available"});
  }
  return chart;
}

HexDiagram loc_diagram(const Umpire& umpire, const Site& loc, const Army& army, Hex centre) {
  const Game& game = umpire.game;
  const Group group = survey(umpire, army, centre);
  const bool even_low = umpire.settings["nhwc.low-columns"].is("even");
  HexDiagram diagram{
      fmt::format("{} at {}: {} against {}", loc.name, to_string(centre), army.name, game.armies[loc.army].name),
      centre,
      even_low,
      {},
      "units of " + game.sides[army.side].name,
      "units and leaders of " + game.sides[enemy_of(army.side)].name};
  for (const Hex member : group.hexes) {
    for (const Hex hex : neighbours(member, even_low)) {
      if (std::ranges::count(diagram.tiles, hex, &HexDiagram::Tile::hex) > 0) continue;
      HexDiagram::Tile& tile =
          diagram.tiles.emplace_back(HexDiagram::Tile{hex, std::ranges::count(group.hexes, hex) > 0});
      tile.in_zone =
          std::ranges::any_of(group.denials, [&](const Denial& denial) { return denial.by_zone && denial.hex == hex; });
      std::vector<std::string> names;
      for (const PieceId id : game.board.occupants(hex)) {
        const Piece& piece = game.pieces[id];
        if (piece.side == army.side && piece.is_leader()) continue;
        ++(piece.side == army.side ? tile.friends : tile.enemies);
        names.push_back(fmt::format("{} {}{}", piece.side == army.side ? "■" : "▲", piece.name,
                                    piece.marks[Status::routed] ? " (routed)" : ""));
      }
      if (!names.empty()) diagram.notes.push_back(fmt::format("{}: {}", to_string(hex), joined(names, ", ")));
    }
  }
  const std::string& side = game.sides[army.side].name;
  diagram.notes.insert(diagram.notes.begin(), group.held()
                                                  ? fmt::format("Held by {} with {} men{}.", side, group.men.text(),
                                                                group.has_own_unit ? "" : ", but none of " + army.name)
                                                  : fmt::format("Not held by {}: {}.", side, group.shortfall()));
  return diagram;
}

}  // namespace

void add_pictures(Report& report, const Umpire& umpire, const Rules& rules, const Chronicle& chronicle) {
  const Game& game = umpire.game;
  const std::vector<Opening> results = openings(rules);
  auto charts =
      mapped(game.armies_by_side(), [&](const Army* army) { return loss_chart(umpire, results, *army, chronicle); });
  double top = 0;
  for (const LineChart& chart : charts) {
    for (const LineChart::Line& line : chart.lines)
      top = std::max(top, std::ranges::max(line.points, {}, &LineChart::Point::value).value);
  }
  for (LineChart& chart : charts) {
    chart.top = top;
    report.add(std::move(chart));
  }
  if (!rules.fronts().locs().empty()) report.add(Heading{"Lines of communications", true});
  struct View {
    const Site* loc;
    const Army* army;
    Hex centre;
  };
  std::vector<View> views;
  for (const Site* loc : rules.fronts().locs()) {
    for (const ArmyId enemy : game.sides[enemy_of(game.armies[loc->army].side)].armies) {
      for (const Hex centre : loc->centres) views.push_back({loc, &game.armies[enemy], centre});
    }
  }
  constexpr std::size_t most = 24;
  if (views.size() > most) {
    report.add(Paragraph{fmt::format("Only {} of the {} groups are drawn, first those that an enemy has reached.", most,
                                     grouped(std::ssize(views)))});
    std::stable_partition(views.begin(), views.end(),
                          [&](const View& view) { return is_near(game, *view.army, view.centre); });
    views.resize(most);
  }
  for (const View& view : views) report.add(loc_diagram(umpire, *view.loc, *view.army, view.centre));
}

}  // namespace adjutant::nhwc
