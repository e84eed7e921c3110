#include <fmt/core.h>

#include "cli/sections/common.hpp"
#include "cli/sections/rule_sets.hpp"
#include "scoring/nhwc/maneuver.hpp"

namespace adjutant::cli {
namespace {

std::string verdict_on(const Game& game, const nhwc::Front& front, bool only_front) {
  if (front.decision) {
    const std::string result =
        fmt::format("{} in turn {}", describe(game, front.decision->victory), front.decision->turn);
    return only_front ? capitalised(result) : fmt::format("{}: {}", front.name(), result);
  }
  return only_front ? "No result yet" : front.name() + ": no result yet";
}

LineChart loss_chart(const Umpire& umpire, const nhwc::Rules& rules, const Army& army, const Chronicle& chronicle) {
  const Game& game = umpire.game;
  LineChart::Line lost{game.men_lost(army).text()};
  LineChart::Line worn{fmt::format("{}% of strength", umpire.settings["nhwc.worn-percent"].text()), {}, true};
  for (const Chronicle::Moment& moment : chronicle.history()) {
    lost.points.push_back({static_cast<double>(moment.turn), static_cast<double>(moment.lost[army.id.index].count())});
    worn.points.push_back(
        {static_cast<double>(moment.turn), static_cast<double>(moment.worn_at[army.id.index].count())});
  }
  LineChart chart{"Losses of " + army.name, "Men lost", {lost}};
  if (game.strength(army) > Men()) chart.lines.insert(chart.lines.begin(), worn);
  for (const Opening& opening : openings(rules)) {
    if (std::ranges::count(opening.front->armies, &army) == 0 || opening.victory.winner == army.id) continue;
    chart.markers.push_back(
        {static_cast<double>(opening.first_turn), describe(game, opening.victory) + " became available"});
  }
  return chart;
}

HexDiagram loc_diagram(const Umpire& umpire, const Site& loc, const Army& army, Hex centre) {
  const Game& game = umpire.game;
  const nhwc::Group group = nhwc::survey(umpire, army, centre);
  const bool even_low = umpire.settings["nhwc.low-columns"].is("even");
  HexDiagram diagram{
      fmt::format("{} at {}: {} against {}", loc.name, to_string(centre), army.name, game.armies[loc.army].name),
      centre,
      even_low,
      {},
      "units of " + army.name,
      "units and leaders of " + game.sides[enemy_of(army.side)].name};
  for (const Hex member : group.hexes) {
    for (const Hex hex : nhwc::neighbours(member, even_low)) {
      if (std::ranges::count(diagram.tiles, hex, &HexDiagram::Tile::hex) > 0) continue;
      HexDiagram::Tile& tile =
          diagram.tiles.emplace_back(HexDiagram::Tile{hex, std::ranges::count(group.hexes, hex) > 0});
      tile.in_zone = std::ranges::any_of(
          group.denials, [&](const nhwc::Denial& denial) { return denial.by_zone && denial.hex == hex; });
      std::vector<std::string> names;
      for (const PieceId id : game.board.occupants(hex)) {
        const Piece& piece = game.pieces[id];
        if (piece.side == army.side && (piece.army != army.id || piece.is_leader())) continue;
        ++(piece.side == army.side ? tile.friends : tile.enemies);
        names.push_back(fmt::format("{} {}{}", piece.side == army.side ? "■" : "▲", piece.name,
                                    piece.marks[Status::routed] ? " (routed)" : ""));
      }
      if (!names.empty()) diagram.notes.push_back(fmt::format("{}: {}", to_string(hex), joined(names, ", ")));
    }
  }
  diagram.notes.insert(diagram.notes.begin(), group.held()
                                                  ? fmt::format("Held by {} with {} men.", army.name, group.men.text())
                                                  : fmt::format("Not held by {}: {}.", army.name, group.shortfall()));
  return diagram;
}

void add_pictures(Report& report, const Umpire& umpire, const nhwc::Rules& rules, const Chronicle& chronicle) {
  const Game& game = umpire.game;
  for (const Army* army : game.armies_by_side()) report.add(loss_chart(umpire, rules, *army, chronicle));
  if (!rules.fronts().locs().empty()) report.add(Heading{"Lines of communications", true});
  for (const Site* loc : rules.fronts().locs()) {
    for (const ArmyId enemy : game.sides[enemy_of(game.armies[loc->army].side)].armies) {
      for (const Hex centre : loc->centres) report.add(loc_diagram(umpire, *loc, game.armies[enemy], centre));
    }
  }
}

}  // namespace

std::vector<Opening> openings(const nhwc::Rules& rules) {
  std::vector<Opening> list;
  for (const nhwc::Front& front : rules.fronts().all()) {
    const auto now = front.decision ? std::vector<nhwc::Victory>() : rules.fronts().available(front);
    for (const auto& [victory, turn] : front.first_available)
      list.push_back({&front, victory, turn, std::ranges::count(now, victory) > 0});
  }
  std::ranges::stable_sort(list, {}, &Opening::first_turn);
  return list;
}

Table trophy_table(const Game& game, std::span<const nhwc::Trophy> trophies) {
  Table table{{"Turn", "Line", "Captive", "Kind", "By", "Way", "Proof", "Points"}};
  for (const nhwc::Trophy& trophy : trophies) {
    table.rows.push_back({trophy.turn, line_cell(trophy.origin), trophy.piece->full_name(), trophy.piece->what(),
                          game.armies[trophy.by].name, trophy.way_word(),
                          !trophy.way       ? ""
                          : trophy.proved() ? "combat"
                                            : "stated",
                          trophy.points});
  }
  return table;
}

void add_nhwc(Report& report, const Umpire& umpire, const Chronicle& chronicle) {
  const auto* rules = umpire.rules<nhwc::Rules>();
  if (rules == nullptr) return;
  const Game& game = umpire.game;
  const nhwc::Fronts& fronts = rules->fronts();
  Bullets grounds{
      {fmt::format("The battle is {} scale: {}.", fronts.full_scale() ? "full" : "small", fronts.scale_grounds())}};
  for (const nhwc::Front& front : fronts.all()) {
    report.verdict.push_back(verdict_on(game, front, fronts.all().size() == 1));
    if (!front.decision) continue;
    grounds.items.push_back(fmt::format("{}, decided on line {}: {}.", front.name(),
                                        line_cell(front.decision->origin).text, front.decision->grounds));
  }
  for (const Opening& opening : openings(*rules)) {
    if (opening.front->decision) continue;
    grounds.items.push_back(fmt::format("{}: a {} could first be declared in turn {}, {}.", opening.front->name(),
                                        describe(game, opening.victory), opening.first_turn,
                                        opening.still_open ? "and can be now" : "but cannot now"));
  }
  std::vector<std::string> bonuses;
  for (const Army* army : game.armies_by_side())
    bonuses.push_back(fmt::format("{} {}", army->name, shown(umpire.ledger.balance(Account::bonus(army->id)))));
  report.verdict.push_back("Bonus points: " + joined(bonuses, ", "));
  report.section({"NHWC result"}, std::move(grounds));
  if (!chronicle.history().empty()) add_pictures(report, umpire, *rules, chronicle);
  report.section({"Captures", true}, trophy_table(game, rules->trophies()));
}

void write_trophies(Json& json, const Game& game, std::span<const nhwc::Trophy> trophies,
                    const std::function<void(const nhwc::Trophy&)>& more) {
  json.objects("captures", trophies, [&](const nhwc::Trophy& trophy) {
    json.field("name", trophy.piece->name);
    json.field("by", game.armies[trophy.by].name);
    json.field("way", trophy.way_word());
    json.field("points", trophy.points);
    json.field("turn", trophy.turn);
    if (more) more(trophy);
  });
}

void write_victory(Json& json, const Game& game, const nhwc::Front& front,
                   const std::optional<nhwc::Victory>& victory) {
  json.field("armies", std::vector{front.armies[0]->name, front.armies[1]->name});
  json.field("result", victory ? word(victory->result) : "open");
  json.field("winner", victory && victory->winner ? std::optional(game.armies[*victory->winner].name) : std::nullopt);
}

void write_openings(Json& json, const Game& game, const std::vector<Opening>& list) {
  json.objects("available", list, [&](const Opening& opening) {
    write_victory(json, game, *opening.front, opening.victory);
    json.field("turn", opening.first_turn);
    json.field("declared", opening.front->declared.contains(opening.victory));
  });
}

void write_nhwc(Json& json, const Umpire& umpire) {
  const auto* rules = umpire.rules<nhwc::Rules>();
  if (rules == nullptr) return;
  const Game& game = umpire.game;
  json.key("nhwc").object([&] {
    json.field("scale", rules->fronts().full_scale() ? "full" : "small");
    json.key("bonus").object([&] {
      for (const Army* army : game.armies_by_side())
        json.field(army->name, umpire.ledger.balance(Account::bonus(army->id)));
    });
    write_trophies(json, game, rules->trophies());
    json.objects("fronts", rules->fronts().all(), [&](const nhwc::Front& front) {
      write_victory(json, game, front, front.decision ? std::optional(front.decision->victory) : std::nullopt);
      json.field("turn", front.decision ? std::optional(front.decision->turn) : std::nullopt);
    });
    write_openings(json, game, openings(*rules));
  });
}

}  // namespace adjutant::cli
