// A finished game from its final figures. Each club asks for its own; this asks what any game has.

#include <fmt/format.h>

#include "scoring/editor/typed.hpp"
#include "scoring/forms/forms.hpp"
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
      {.key = "date", .label = "Finished on", .kind = name, .pattern = " date {}", .hint = "2026-03-14"}};
  Scribe::Row game = sheet.ask({"game", "The game", "", blanks})[0];
  // The replay would object to these too, but in the words of a log.
  if (game.count("played") == 0) sheet.scribe.lack({"game", 0, "played", "must be at least 1"});
  if (game.count("turns") && game.count("played") > game.count("turns"))
    sheet.scribe.lack({"game", 0, "played", "cannot be more than the scenario's"});
  return game;
}

void ask_of_side(ClosingSheet& sheet, const Membership& club, std::size_t index, const Entry& entry) {
  ClosingSheet::Side& side = sheet.sides.at(index);
  side.group = side_groups.at(index);
  side.name = or_else(printable(value_in(entry, side.group, "name")), club.sides.at(index));
  sheet.lists["sides"].push_back({side.group, typed_name(side.name), side.name});
  const Blank name{.key = "name", .label = "Side", .kind = Blank::Kind::name, .hint = club.sides.at(index)};
  Blank players{"players", "Players", Blank::Kind::names, "{}", club.pays_players};
  players.hint = "with commas between";
  const Scribe::Row row = sheet.ask({side.group, index == 0 ? "One side" : "The other side", "", {name, players}})[0];
  for (const std::string& player : split(row["players"], '\n')) side.forces += fmt::format("  player {}\n", player);
}

Written ask_and_write(ClosingSheet& sheet, const Membership& club, const Entry& entry, const Clubs& clubs) {
  using enum Blank::Kind;
  const Scribe::Row game = ask_of_game(sheet, club);
  for (const std::size_t side : {0U, 1U}) ask_of_side(sheet, club, side, entry);
  const std::vector<const RuleBook*> books = find_rule_books(clubs, split(club.rule_sets, ' '));
  for (const Reporter* each : reporters(books)) each->add_closing(sheet);
  const Blank maneuver{"maneuver", "A maneuver, between members of one side", tick, " maneuver"};
  if (club.pays_players) sheet.game += sheet.ask({.key = "game", .blanks = {maneuver}})[0].all;
  sheet.lists["endings"] = endings({sheet.sides[0].name, sheet.sides[1].name}, any_has(books, Feature::fronts));
  Blank stated{"result", "Agreed or conceded", menu, " {}", false, "endings"};
  stated.hint = "No: as the figures give it";
  const Blank midturn{"midturn", "The last turn was not finished", tick, " midturn"};
  const Scribe::Row end = sheet.ask({"result", "The result", "", {stated, midturn}})[0];

  std::string log = fmt::format("format 1\ngame {}{}{}{}\nrules {}\n{}", or_else(game["title"], "\"A finished game\""),
                                game["turns"], sheet.game, game["date"], club.rule_sets, sheet.settings);
  for (const ClosingSheet::Side& side : sheet.sides)
    log += fmt::format("\nside {}{}\n{}", typed_name(side.name), side.line, side.forces);
  log += fmt::format("\nturn {}\n{}end{}{}\n", game["played"], sheet.last_turn, end["result"], end["midturn"]);
  return sheet.scribe.finish(sheet.form, log);
}

/// Gives the form a tick for each warning of its log, and marks `# checked` each line whose warnings are all ticked.
void offer_checks(Form& form, std::string& log, const Entry& entry, Request request) {
  FileReader none;
  request.without_fixes = true;
  const Answer answer = score(none, memory_file("log", log), request);
  const std::vector<std::string_view> typed = lines_of(log);
  Group ticks{.key = "checked", .label = "Warnings", .optional = true};
  std::map<std::uint32_t, bool> is_checked;
  for (const Diagnostic& warning : answer.diagnostics.list()) {
    const std::uint32_t line = warning.where.origin.line;
    if (!is_doubt(warning) || line == 0) continue;
    // A tick is known by what it was told and of what, so that it covers no other warning.
    const std::string key = fmt::format("{}: {}", trimmed(typed.at(line - 1)), warning.message);
    if (std::ranges::count(ticks.blanks, key, &Blank::key) == 0)
      ticks.blanks.push_back({key, "I have checked this, and it is right: " + warning.message, Blank::Kind::tick});
    is_checked.try_emplace(line, true).first->second &= !value_in(entry, ticks.key, key).empty();
  }
  if (!ticks.blanks.empty()) form.groups.push_back(std::move(ticks));
  std::vector<std::string> lines(typed.begin(), typed.end());
  for (const auto& [line, is_ticked] : is_checked) lines.at(line - 1) += is_ticked ? "  # checked" : "";
  log = joined(lines, "\n");
}

}  // namespace

std::vector<Choice> battle_clubs(const Request& request) {
  return mapped(memberships(request.clubs), [](const Membership& club) {
    return Choice{club.rule_sets, club.rule_sets, club.title};
  });
}

Closing close_game(const Entry& entry, const Request& request) {
  const std::vector<Membership> all = memberships(request.clubs);
  const auto chosen = std::ranges::find(all, value_in(entry, "game", "club"), &Membership::rule_sets);
  Lists lists{{"clubs", battle_clubs(request)}};
  ClosingSheet sheet{lists, {lists, entry}};
  Written log = ask_and_write(sheet, chosen != all.end() ? *chosen : all.front(), entry, request.clubs);
  if (!log.text.empty()) offer_checks(sheet.form, log.text, entry, request);
  return {{{sheet.form}, lists}, log};
}

}  // namespace adjutant::editor
