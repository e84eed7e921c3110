// What the club asks of a finished game.

#include <fmt/format.h>

#include "scoring/clubs/nhwc/report.hpp"

namespace adjutant::nhwc {
namespace {

using editor::Blank;
using editor::ClosingSheet;
using Answers = editor::Scribe::Row;
using enum Blank::Kind;

constexpr std::array loss_blanks{"infantry", "cavalry", "guns"};

std::string possession_of(const std::string& owner, std::string_view what) {
  return in_quotes(fmt::format("{} {}", owner, what));
}

/// The last enemy has whatever the others have not. Returns whether the split is given.
bool ask_for_split(ClosingSheet& sheet, const ClosingSheet::Army& army, const Answers& whole,
                   const ClosingSheet::Side& enemy) {
  const auto group_of = [&](const ClosingSheet::Army& other) { return fmt::format("{} to {}", army.key, other.key); };
  const auto others = std::span(enemy.armies).first(enemy.armies.size() - 1);
  const bool is_given =
      std::ranges::any_of(others, [&](const auto& other) { return editor::is_begun(sheet.entry, group_of(other)); });
  if (!is_given) sheet.concerns.push_back({code::split_needed, "", {group_of(others[0]), 0, "infantry"}});
  std::map<std::string, std::int64_t> left = whole.counts;
  for (const ClosingSheet::Army& other : others) {
    const editor::Group group{.key = group_of(other),
                              .label = fmt::format("What {} lost to {}", army.name, other.name),
                              .blanks = {{"infantry", "Infantry", count, " infantry {}", true},
                                         {"cavalry", "Cavalry", count, " cavalry {}"},
                                         {"guns", "Guns", count, " guns {}"}},
                              .optional = !is_given,
                              .help = fmt::format("The rest were lost to {}.", enemy.armies.back().name)};
    if (!is_given) sheet.on_demand.emplace(group.key, army.name);
    for (const Answers& part : sheet.ask(group)) {
      for (const char* arm : loss_blanks) {
        left[arm] -= part.count(arm).value_or(0);
        if (part.count(arm) && left[arm] < 0) sheet.scribe.lack({group.key, 0, arm, "is more than it lost in all"});
      }
      sheet.last_turn += sheet.line_from({group.key, 0, "infantry"},
                                         fmt::format("totals {}{}{}{} by {}", typed_name(army.name), part["infantry"],
                                                     part["cavalry"], part["guns"], typed_name(other.name)));
    }
  }
  if (!is_given) return false;
  std::string rest;
  for (const char* arm : loss_blanks) rest += whole.count(arm) ? fmt::format(" {} {}", arm, grouped(left[arm])) : "";
  sheet.last_turn += sheet.line_from(army.at("infantry"), fmt::format("totals {}{} by {}", typed_name(army.name), rest,
                                                                      typed_name(enemy.armies.back().name)));
  return true;
}

void write_losses(ClosingSheet& sheet, const ClosingSheet::Army& army, const Answers& row,
                  const ClosingSheet::Side& enemy) {
  const std::string lost = row["infantry"] + row["cavalry"] + row["guns"];
  const bool has_fronts = enemy.armies.size() > 1;
  if (lost.empty() || (has_fronts && ask_for_split(sheet, army, row, enemy))) return;
  sheet.last_turn += sheet.line_from(
      army.at("infantry"), fmt::format("totals {}{}{}", typed_name(army.name), lost, has_fronts ? " unsplit" : ""));
}

/// Returns the line of a commander's capture, if there was one.
std::string ask_of_armies(ClosingSheet& sheet, ClosingSheet::Side& side, const ClosingSheet::Side& enemy,
                          bool& is_commander_taken) {
  Blank commander{"commander", "Its army commander was the first to be captured", tick};
  if (enemy.armies.size() > 1)
    commander = {.key = "commander-by",
                 .label = "Its commander was the first to be captured, by",
                 .kind = menu,
                 .list = enemy.group,
                 .hint = "Nobody"};
  const std::vector<Answers> rows =
      sheet.ask(side, {{"men", "Men at the start", count, " men {}", !sheet.is_agreed},
                       {"infantry", "Infantry lost", count, " infantry {}", !sheet.is_agreed},
                       {"cavalry", "Cavalry lost", count, " cavalry {}"},
                       {"guns", "Guns lost", count, " guns {}"},
                       commander});
  std::string capture;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    ClosingSheet::Army& army = side.armies.at(i);
    if (rows[i].count("men") == 0) sheet.scribe.lack(army.at("men", "cannot be 0"));
    army.line += rows[i]["men"];
    write_losses(sheet, army, rows[i], enemy);
    if (!rows[i].parts.contains(commander.key)) continue;
    if (std::exchange(is_commander_taken, true))
      sheet.scribe.lack(army.at(commander.key, "can be true of only one army"));
    sheet.concerns.insert(sheet.concerns.begin(), {code::end_differs, "", army.at(commander.key)});
    const std::string leader = possession_of(army.name, "commander");
    army.forces += fmt::format("  leader {} general commands army\n", leader);
    capture = sheet.line_from(
        army.at(commander.key),
        fmt::format("capture {} by {}", leader, or_else(rows[i][commander.key], typed_name(enemy.armies[0].name))));
  }
  return capture;
}

void ask_of_positions(ClosingSheet& sheet) {
  sheet.lists["positions"] = {{"kept", "kept", "Each side kept one"}};
  for (const auto& side : sheet.sides)
    sheet.lists["positions"].push_back({side.group, side.group, side.name + " lost them all"});
  Blank main{"positions", "Main starting positions", menu, "{}", false, "positions"};
  main.hint = "Only a small battle needs this";
  const std::string positions = sheet.ask({.key = "result", .blanks = {main}})[0].all;
  if (positions.empty())
    return sheet.concerns.push_back(
        {code::no_main, "", {"result", 0, "positions", "is needed, because a small battle may be won on them"}});
  for (const std::size_t index : {0U, 1U}) {
    ClosingSheet::Side& side = sheet.sides.at(index);
    const std::string own = possession_of(side.name, "positions");
    side.armies.back().forces += fmt::format("  objective {} held {} main\n", own, typed_name(side.name));
    if (positions == side.group)
      sheet.last_turn += fmt::format("  take {} by {}\n", own, typed_name(sheet.sides.at(1 - index).name));
  }
  sheet.concerns.push_back(
      {code::no_main,
       "",
       {"game", 0, "turns", "is needed, because the main positions count only after the last turn"}});
}

void write_capture(ClosingSheet& sheet, const Answers& row) {
  const auto is = [&](const char* blank) {
    return [&row, blank](const ClosingSheet::Army& army) {
      return row[blank] == fmt::format("{} {}", blank, typed_name(army.name));
    };
  };
  const ClosingSheet::Side& losers = sheet.sides.at(std::ranges::any_of(sheet.sides[0].armies, is("by")) ? 1 : 0);
  const auto loser = losers.armies.size() > 1 ? std::ranges::find_if(losers.armies, is("of")) : losers.armies.begin();
  if (loser == losers.armies.end())
    return sheet.scribe.lack({"captures", row.index, "of", "must be one of the armies of " + losers.name});
  const std::string line = "capture " + row.all;
  const std::string kind = row["kind"];
  const char* arm = kind.ends_with("batteries")                 ? "guns"
                    : kind.find("cavalry") != std::string::npos ? "cavalry"
                                                                : "infantry";
  sheet.concerns.push_back(
      {code::no_men_counted, line,
       loser->at(arm, fmt::format("is needed for {}, and must include the captured {}", loser->name, kind))});
  sheet.last_turn += sheet.line_from({"captures", row.index, "count"}, line);
}

void ask_of_captures(ClosingSheet& sheet) {
  sheet.lists.insert({{"captives", editor::captive_kinds()}, {"ways", editor::ways_of_capture()}});
  std::vector<Blank> blanks{
      {"count", "How many", count, "{}", true},
      {"kind", "Of what", menu, "{}", true, "captives"},
      {"by", "Taken by", menu, "by {}", true, "armies"},
      {.key = "way", .label = "How", .kind = menu, .required = true, .list = "ways", .only_for = Blank::For::unit}};
  if (sheet.lists["armies"].size() > 2)
    blanks.insert(blanks.begin() + 3, {"of", "From", menu, "of {}", false, "armies"});
  for (const Answers& row : sheet.ask({"captures", "Captures", "", blanks, "More captures", true,
                                       "Their men and guns must be in the losses above."}))
    write_capture(sheet, row);
  sheet.concerns.push_back({code::repeated_event, "", {"captures", 0, "count", "needs a look: two rows are the same"}});
}

}  // namespace

void ask_for_closing(ClosingSheet& sheet) {
  sheet.game += sheet.ask({.key = "game", .blanks = {{"map", "On part of the map", tick, " map small"}}})[0].all;
  bool is_commander_taken = false;
  std::string last_capture = ask_of_armies(sheet, sheet.sides[0], sheet.sides[1], is_commander_taken);
  last_capture += ask_of_armies(sheet, sheet.sides[1], sheet.sides[0], is_commander_taken);
  ask_of_positions(sheet);
  ask_of_captures(sheet);
  // A commander's capture decides the game, and the captures after it would score nothing.
  sheet.last_turn += last_capture;
}

}  // namespace adjutant::nhwc
