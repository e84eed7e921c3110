// What the club asks of a finished game.

#include <fmt/format.h>

#include "scoring/clubs/nhwc/report.hpp"

namespace adjutant::nhwc {

void ask_for_closing(editor::ClosingSheet& sheet) {
  using editor::Blank;
  using enum Blank::Kind;
  sheet.game += sheet.ask({.key = "game", .blanks = {{"map", "On part of the map", tick, " map small"}}})[0].all;
  sheet.lists.insert({{"captives", editor::captive_kinds()}, {"ways", editor::ways_of_capture()}});
  const std::vector<editor::Scribe::Row> captures = sheet.ask(
      {"captures",
       "Captures",
       "",
       {{"count", "How many", count, "{}", true},
        {"kind", "Of what", menu, "{}", true, "captives"},
        {"by", "Taken by", menu, "by {}", true, "sides"},
        {.key = "way", .label = "How", .kind = menu, .required = true, .list = "ways", .only_for = Blank::For::unit}},
       "More captures",
       true,
       "Their men are already in the losses above."});
  sheet.lists["positions"] = {{"kept", "kept", "Each side kept one"}};
  for (const auto& side : sheet.sides)
    sheet.lists["positions"].push_back({side.group, side.group, side.name + " lost them all"});
  Blank main{"positions", "Main starting positions", menu, "{}", false, "positions"};
  main.hint = "Only a small battle needs this";
  const std::string positions = sheet.ask({"result", "The result", "", {main}})[0].all;

  std::string last_capture;
  for (const std::size_t index : {0U, 1U}) {
    auto& side = sheet.sides.at(index);
    const std::string name = typed_name(side.name);
    const std::string enemy = typed_name(sheet.sides.at(1 - index).name);
    const auto own = [&](std::string_view what) { return in_quotes(fmt::format("{} {}", side.name, what)); };
    const auto row = sheet.ask({.key = side.group,
                                .blanks = {{"men", "Men at the start", count, " men {}", true},
                                           {"infantry", "Infantry lost", count, " infantry {}", true},
                                           {"cavalry", "Cavalry lost", count, " cavalry {}"},
                                           {"guns", "Guns lost", count, " guns {}"},
                                           {"commander", "Its army commander was the first to be captured", tick}}})[0];
    if (row.count("men") == 0) sheet.scribe.lack({side.group, 0, "men", "cannot be 0"});
    side.line += row["men"];
    sheet.last_turn += fmt::format("  totals {}{}{}{}\n", name, row["infantry"], row["cavalry"], row["guns"]);
    if (row.parts.contains("commander")) {
      if (!last_capture.empty()) sheet.scribe.lack({side.group, 0, "commander", "can be true of only one side"});
      side.forces += fmt::format("  leader {} general commands army\n", own("commander"));
      last_capture = fmt::format("  capture {} by {}\n", own("commander"), enemy);
    }
    if (!positions.empty()) side.forces += fmt::format("  objective {} held {} main\n", own("positions"), name);
    if (positions == side.group) sheet.last_turn += fmt::format("  take {} by {}\n", own("positions"), enemy);
  }
  for (const auto& capture : captures) sheet.last_turn += fmt::format("  capture {}\n", capture.all);
  // A commander's capture decides the game, and the captures after it would score nothing.
  sheet.last_turn += last_capture;
}

}  // namespace adjutant::nhwc
