// A finished game from its final figures. Each club asks for its own; this asks what any game has.

#include <fmt/format.h>

#include "parser/text/lexer.hpp"
#include "scoring/editor/editor.hpp"
#include "scoring/forms/closing_checks.hpp"
#include "scoring/umpire/reporter.hpp"
#include "scoring/view/inquiry.hpp"

namespace adjutant::editor {
namespace {

std::vector<Membership> memberships(const Clubs& clubs) {
  std::vector<Membership> all;
  for (const Reporter* club : reporters(clubs.all())) std::ranges::move(club->memberships(), std::back_inserter(all));
  return all;
}

Scribe::Row ask_of_game(ClosingSheet& sheet, const Membership& club) {
  using enum Blank::Kind;
  const std::vector<Blank> blanks{
      {.key = "club", .label = "Club", .kind = menu, .required = true, .list = "clubs", .initial = club.rule_sets},
      {"title", "Title", text},
      {"played", "Turns played", count, "{}", true},
      {"turns", "Turns in the scenario", count, " turns {}"},
      {"date", "Finished on", date, " date {}"}};
  Scribe::Row game = sheet.ask({"game", "The game", "", blanks})[0];
  // The replay would object to these too, but in the words of a log.
  if (game.count("played") == 0) sheet.scribe.lack({"game", 0, "played", "must be at least 1"});
  if (game.count("turns") && game.count("played") > game.count("turns"))
    sheet.scribe.lack({"game", 0, "played", "cannot be more than the scenario's"});
  return game;
}

/// Returns the `end` line.
std::string ask_of_ending(ClosingSheet& sheet, bool has_fronts) {
  using enum Blank::Kind;
  sheet.lists["endings"] = endings({sheet.sides[0].name, sheet.sides[1].name}, has_fronts);
  std::vector<Blank> blanks{{.key = "result",
                             .label = "Agreed or conceded",
                             .kind = menu,
                             .pattern = " {}",
                             .list = "endings",
                             .hint = "No: as the figures give it"},
                            {"midturn", "The last turn was not finished", tick, " midturn"}};
  if (sheet.is_agreed)
    blanks.insert(blanks.begin() + 1, {.key = "why", .label = "Reason", .kind = text, .pattern = " {}"});
  const Scribe::Row end = sheet.ask({"result", "The result", "", blanks})[0];
  for (const Code code : {code::end_refused, code::end_differs, code::result_unearned})
    sheet.concerns.push_back({code, "", {"result", 0, "why"}});
  sheet.concerns.push_back({code::unfinished_turn, "", {"result", 0, "midturn"}});
  sheet.concerns.push_back(
      {code::result_missing, "", {"result", 0, "result", "is needed, because the players are paid for one result"}});
  return fmt::format("end{}{}{}\n", end["result"], end["midturn"], end["why"]);
}

void ask_of_players(ClosingSheet& sheet, ClosingSheet::Side& side, bool are_needed) {
  const Blank players{.key = "players",
                      .label = "Players",
                      .kind = Blank::Kind::names,
                      .required = are_needed,
                      .hint = "with commas between"};
  const std::vector<Scribe::Row> rows = sheet.ask(side, {players});
  for (std::size_t i = 0; i < rows.size(); ++i) {
    ClosingSheet::Army& army = side.armies.at(i);
    for (const std::string& player : split(rows[i]["players"], '\n'))
      army.forces += sheet.line_from(army.at("players"), "player " + player);
  }
}

void ask_of_side(ClosingSheet& sheet, const Membership& club, std::size_t index, bool has_fronts) {
  ClosingSheet::Side& side = sheet.sides.at(index);
  const std::string label = index == 0 ? "One side" : "The other side";
  std::vector<Blank> blanks{{.key = "name", .label = "Side", .kind = Blank::Kind::name, .hint = club.sides.at(index)}};
  // Once it is ticked it stays, so that a change of club drops no player.
  if (has_fronts || !value_in(sheet.entry, side.group, "allies").empty())
    blanks.push_back({"allies", "Several armies", Blank::Kind::tick});
  side.has_allies = sheet.ask({side.group, label, "", blanks})[0].parts.contains("allies");
  side.armies = {{side.group, side.name, side.group}};
  if (side.has_allies) {
    const Group armies{side.group + "-armies",
                       label + "'s armies",
                       "",
                       {{"name", "Army", Blank::Kind::name, "{}", true}},
                       "Another army"};
    side.armies = mapped(sheet.ask(armies), [&](const Scribe::Row& row) -> ClosingSheet::Army {
      const std::string name = row["name"].starts_with('"') ? unquoted(row["name"]) : row["name"];
      return {fmt::format("{} {}", side.group, row.index), or_else(name, "an army"), armies.key, row.index};
    });
  }
  for (const ClosingSheet::Army& army : side.armies) {
    for (const std::string& list : {side.group, std::string("armies")})
      sheet.lists[list].push_back({army.key, typed_name(army.name), army.name});
  }
  ask_of_players(sheet, side, club.pays_players && !sheet.is_agreed);
}

std::string lines_for_side(ClosingSheet& sheet, const ClosingSheet::Side& side) {
  const auto line = [&](const Lack& blank, const std::string& words) {
    return sheet.line_from(blank, words).substr(2);
  };
  std::string lines =
      '\n' + line({side.group, 0, "name"}, fmt::format("side {}{}{}", typed_name(side.name),
                                                       side.has_allies ? "" : side.armies[0].line, side.line));
  for (const ClosingSheet::Army& army : side.armies) {
    if (side.has_allies) lines += line(army.at("name"), fmt::format("army {}{}", typed_name(army.name), army.line));
    lines += army.forces;
  }
  return lines;
}

Written ask_and_write(ClosingSheet& sheet, const Membership& club, const Clubs& clubs) {
  const std::vector<const RuleBook*> books = find_rule_books(clubs, split(club.rule_sets, ' '));
  const bool has_fronts = any_has(books, Feature::fronts);
  for (const std::size_t index : {0U, 1U}) {
    ClosingSheet::Side& side = sheet.sides.at(index);
    side.group = side_groups.at(index);
    side.name = or_else(printable(value_in(sheet.entry, side.group, "name")), club.sides.at(index));
    sheet.lists["sides"].push_back({side.group, typed_name(side.name), side.name});
  }
  const Scribe::Row game = ask_of_game(sheet, club);
  const std::string end = ask_of_ending(sheet, has_fronts);
  for (const std::size_t side : {0U, 1U}) ask_of_side(sheet, club, side, has_fronts);
  for (const Reporter* each : reporters(books)) each->add_closing(sheet);
  const Blank maneuver{"maneuver", "A maneuver, between members of one side", Blank::Kind::tick, " maneuver"};
  if (club.pays_players) sheet.game += sheet.ask({.key = "game", .blanks = {maneuver}})[0].all;

  std::string log = fmt::format("format 1\ngame {}{}{}{}\nrules {}\n{}", or_else(game["title"], "\"A finished game\""),
                                game["turns"], sheet.game, game["date"], club.rule_sets, sheet.settings);
  for (const ClosingSheet::Side& side : sheet.sides) log += lines_for_side(sheet, side);
  log += '\n' + sheet.line_from({"game", 0, "played"}, "turn " + game["played"]).substr(2) + sheet.last_turn + end;
  return sheet.scribe.finish(sheet.form, log);
}

/// What a season's table needs, and a result does not.
std::vector<Lack> lacks_for_season(const ClosingSheet& sheet) {
  std::vector<Lack> lacks;
  const std::string words = "is needed, to add the game to the season";
  if (value_in(sheet.entry, "game", "date").empty()) lacks.push_back({"game", 0, "date", words});
  for (const ClosingSheet::Side& side : sheet.sides) {
    for (const ClosingSheet::Army& army : side.armies) {
      if (!army.forces.starts_with("  player ")) lacks.push_back(army.at("players", words));
    }
  }
  return lacks;
}

}  // namespace

std::vector<Choice> battle_clubs(const Request& request) {
  return mapped(memberships(request.clubs), [](const Membership& club) {
    return Choice{club.rule_sets, club.rule_sets, club.title};
  });
}

Closing close_game(const Entry& entry, const std::vector<WhatIf>& rulings, const Request& request) {
  const std::vector<Membership> all = memberships(request.clubs);
  const auto chosen = std::ranges::find(all, value_in(entry, "game", "club"), &Membership::rule_sets);
  const Membership& club = chosen != all.end() ? *chosen : all.front();
  Lists lists{{"clubs", battle_clubs(request)}};
  ClosingSheet sheet{.lists = lists, .entry = entry, .is_agreed = !value_in(entry, "result", "result").empty()};
  Closing closing{.log = ask_and_write(sheet, club, request.clubs)};
  if (!closing.log.text.empty()) {
    closing.log.text = with_rulings(closing.log.text, rulings);
    check_closing(sheet, closing, request);
  }
  std::erase_if(sheet.form.groups, [&](const Group& group) { return sheet.on_demand.contains(group.key); });
  closing.form = {{sheet.form}, lists};
  closing.not_for_season = lacks_for_season(sheet);
  return closing;
}

}  // namespace adjutant::editor
