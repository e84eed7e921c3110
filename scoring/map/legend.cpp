#include <fmt/format.h>

#include "parser/text/unicode.hpp"
#include "scoring/map/sheet.hpp"
#include "scoring/report/render.hpp"

namespace adjutant::map {
namespace {

/// A sign, drawn about the origin, and its meaning.
using Key = std::pair<std::string, std::string>;

std::vector<Key> keys_of(const Sheet& sheet) {
  const Theatre& theatre = sheet.theatre;
  const BattleKnowledge& battle = theatre.battle;
  const auto use = [&](const std::string& shape, std::string_view placing = "scale(.62)rotate(-90)") {
    return fmt::format(R"(<use href="#{}{}" transform="{}"/>)", sheet.id, shape, placing);
  };
  const auto stroke = [](std::string_view look, double width, std::string_view more = {}) {
    return fmt::format(R"(<path class="{}" stroke-width="{}" {} d="M-11 0H10"/>)", look, width, more);
  };
  const auto patch = [](std::string_view look) {
    return fmt::format(R"(<rect class="{}" x="-11" y="-7" width="22" height="14" rx="6"/>)", look);
  };
  std::vector<Key> keys;
  for (const SideId side : {SideId{0}, SideId{1}}) {
    const std::size_t colour = theatre.colour(side);
    const std::string people = capitalised(theatre.people(side));
    if (battle.shows(side)) keys.emplace_back(use(fmt::format("infantry{}1", colour)), people);
    if (!battle.prizes.empty())
      keys.emplace_back(use(fmt::format("flag{}", colour), "translate(-5 10)scale(.5)"),
                        "Objective held by " + theatre.people(side));
  }
  const std::size_t own = theatre.colour(battle.only.value_or(SideId{0}));
  for (const Arm arm : every<Arm>) {
    if (std::ranges::count(battle.counters, arm, &BattleKnowledge::Counter::arm) > 0)
      keys.emplace_back(use(fmt::format("{}{}1", word(arm), own)), capitalised(std::string(word(arm))));
  }
  keys.insert(keys.end(), {{use(fmt::format("infantry{}3f", own), "scale(.55)rotate(-90)"), "A stack, and its facing"},
                           {use(fmt::format("leader{}", own), "scale(.75)"), "Leader"},
                           {stroke(fmt::format("m-move m-move{}", own), 1.6,
                                   fmt::format(R"svg(marker-end="url(#{}head{})")svg", sheet.id, own)),
                            "Move"},
                           {use("burst", "scale(.33)"), "Losses"},
                           {use("gone", "scale(.7)"), "Lost"}});
  if (std::ranges::any_of(battle.rounds, [](const auto& each) { return !each.second.clashes.empty(); }))
    keys.insert(keys.end(),
                {{stroke("m-shot", 2, R"(stroke-dasharray="1 5")"), "Fire"}, {use("melee", "scale(.8)"), "Melee"}});
  if (std::ranges::any_of(battle.prizes, &BattleKnowledge::Prize::is_main))
    keys.emplace_back(use("main2", "translate(-5 12)scale(.45)"), "Main position");
  if (!battle.lifelines.empty()) {
    const std::string ring = patch(fmt::format("m-line m-line{}", theatre.colour(battle.lifelines[0].side)));
    keys.insert(keys.end(), {{ring, "Line of communications"}, {ring + use("cut", "scale(.2)"), "The same, cut"}});
  }
  if (theatre.terrain) {
    keys.insert(keys.end(),
                {{patch("m-hill"), "High ground"},
                 {patch("m-wood") + R"(<circle class="m-tree" r="3"/>)", "Woods"},
                 {patch("m-rough") + R"(<path class="m-scree" d="M-4 3l4-6 4 6"/>)", "Rough"},
                 {patch("m-marsh") + R"(<path class="m-reed" d="M-6 3H6M0 3v-6M-3 3l-2-4M3 3l2-4"/>)", "Marsh"},
                 {patch("m-water"), "Water"},
                 {patch("m-town") + R"(<path class="m-house" d="M-7-4h6v4h-6zM1-1h5v5h-5z"/>)", "Village"},
                 {stroke("m-casing", 4.5) + stroke("m-pike", 2.4), "Highway"},
                 {stroke("m-road", 2), "Road"},
                 {stroke("m-road", 1.2, R"(stroke-dasharray="4 4")"), "Path"}});
  }
  return keys;
}

}  // namespace

Legend legend(const Sheet& sheet, double width) {
  constexpr double margin = 14;
  constexpr double line_height = 26;
  const Sheet at_hand{sheet.theatre, sheet.window, 1, sheet.id + "k"};
  std::string svg = counter_shapes(at_hand) + R"(<g font-size="12">)";
  Dot pen{margin, line_height / 2 + 2};
  for (const auto& [sign, meaning] : keys_of(at_hand)) {
    const double room = 44 + 6.3 * static_cast<double>(unicode::width(meaning));
    if (pen.x + room > width && pen.x > margin) pen = {margin, pen.y + line_height};
    svg += fmt::format(R"svg(<g transform="translate({})">{}<text x="17" y="4">{}</text></g>)svg", at(pen + Dot{11, 0}),
                       sign, escape_html(meaning));
    pen.x += room;
  }
  return {svg + "</g>", pen.y + line_height / 2 + 6};
}

}  // namespace adjutant::map
