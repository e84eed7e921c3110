// The layers put together: as one picture, or as an atlas.

#include <fmt/format.h>

#include <cmath>

#include "scoring/map/sheet.hpp"
#include "scoring/report/render.hpp"
#include "scoring/view/inquiry.hpp"

namespace adjutant::map {

const std::string_view style =
#include "map.css.inc"
    ;

namespace {

/// Of arrows and the like, in units.
double stroke_for(double scale) { return std::max(2.2, 1.4 * scale); }

/// The columns and rows, at a round interval, in the margins.
std::string rulers(const Sheet& sheet, Dot origin) {
  const Window& window = sheet.window;
  const double rough = std::max(1.0, 55 * sheet.scale / column_step);
  const double decade = std::pow(10, std::floor(std::log10(rough)));
  const double step = decade * (rough <= 2 * decade ? 2 : rough <= 5 * decade ? 5 : 10);
  std::string svg = R"(<g font-size="10" text-anchor="middle">)";
  const auto mark = [&](double number, Dot place) {
    svg += fmt::format(R"(<text x="{:.0f}" y="{:.0f}" class="m-minor">{:.0f}</text>)", place.x, place.y, number + 0.0);
  };
  for (auto n = std::llround(std::ceil(window.first.x / step)); static_cast<double>(n) * step <= window.last.x; ++n) {
    const double column = static_cast<double>(n) * step;
    mark(column, origin + Dot{(column * column_step - window.corner().x) / sheet.scale, -5});
  }
  for (auto n = std::llround(std::ceil(window.first.y / step)); static_cast<double>(n) * step <= window.last.y; ++n) {
    const double row = static_cast<double>(n) * step;
    mark(row, origin + Dot{-origin.x / 2, (row * row_step + 8 - window.corner().y) / sheet.scale + 3});
  }
  return svg + "</g>";
}

Window whole_map_of(const Theatre& theatre) {
  if (theatre.battle.has_umpire)
    throw Failure(code::usage, {}, "a campaign's squares have no geography, so it has no map",
                  "its state of play lists where each unit is");
  const auto window = theatre.whole();
  if (!window) {
    throw Failure(code::usage, {}, "there is nothing to draw: the log has no map, and puts nothing on a hex",
                  "give its units places such as `at (12,34)`, or start from the scenario or its saves");
  }
  return *window;
}

}  // namespace

std::string picture(const Theatre& theatre, const Window& window, TurnNumber turn, double width,
                    const std::string& id) {
  const Dot origin{26, 58};
  const Dot units = window.size();
  // A tall field is drawn narrower, so that it fits a page.
  const Sheet sheet{theatre, window, std::max(units.x, units.y * 0.9) / (width - 2 * origin.x), id};
  const Dot size = units * (1 / sheet.scale);
  const Legend keys = legend(sheet, width);
  const double height = origin.y + size.y + 6 + keys.height;
  const BattleKnowledge& battle = theatre.battle;
  const std::string moment =
      theatre.caption(turn) + (battle.only ? ", as known to " + theatre.people(*battle.only) : "");
  const std::string title = escape_html(or_else(battle.game.value_or(""), "The battle"));
  return fmt::format(
      R"svg(<svg xmlns="http://www.w3.org/2000/svg" class="m-map" width="{0:.0f}" height="{1:.0f}" viewBox="0 0 {0:.0f} {1:.0f}" role="img" aria-label="{2}. {3}">)svg"
      R"svg(<style>{4}</style><rect class="m-band" width="{0:.0f}" height="{1:.0f}"/>)svg"
      R"svg(<g font-size="21"><text x="{5}" y="30" class="m-major">{2}</text></g><g font-size="15"><text x="{15:.0f}" y="30" text-anchor="end" class="m-minor">{3}</text></g>{6})svg"
      R"svg(<svg x="{5}" y="{7}" width="{8:.1f}" height="{9:.1f}" viewBox="{10} {11}">{12}</svg>)svg"
      R"svg(<rect class="m-frame" x="{5}" y="{7}" width="{8:.1f}" height="{9:.1f}"/><g transform="translate(12 {13:.0f})">{14}</g></svg>)svg",
      width, height, title, escape_html(moment + (battle.caution.empty() ? "" : ". " + battle.caution)), style,
      origin.x, rulers(sheet, origin), origin.y, size.x, size.y, at(window.corner()), at(units),
      fmt::format(R"({}{}<g stroke-width="{:.1f}">{}</g>{})", ground(sheet), counter_shapes(sheet),
                  stroke_for(sheet.scale), forces(sheet, turn, false), names(sheet, turn)),
      origin.y + size.y + 6, keys.svg, width - origin.x);
}

}  // namespace adjutant::map

namespace adjutant {

Answer draw_map(FileReader& files, const InputFile& log, const Request& request) {
  return answering(request, Question::map, [&](Answer& answer) {
    const auto theatre = map::theatre_of(answer, files, log, request);
    if (!theatre) return;
    const map::Window window = map::whole_map_of(*theatre);
    answer.image =
        map::picture(*theatre, window, theatre->battle.turn, std::clamp(window.size().x, 1000.0, 2000.0), "m");
  });
}

Atlas atlas(FileReader& files, const InputFile& log, TurnNumber first, TurnNumber last, const Request& request) {
  Atlas made;
  Answer answer = answering(request, Question::map, [&](Answer& inner) {
    const auto theatre = map::theatre_of(inner, files, log, request);
    if (!theatre) return;
    const BattleKnowledge& battle = theatre->battle;
    map::Sheet sheet{*theatre, map::whole_map_of(*theatre), 1, "a"};
    const map::Dot corner = sheet.window.corner();
    const map::Dot size = sheet.window.size();
    constexpr double legend_width = 620;
    const map::Legend keys = map::legend(sheet, legend_width);
    made = {
        {corner.x, corner.y, size.x, size.y},
        {map::column_step, map::row_step},
        sheet.window.even_columns_low,
        std::string(map::style),
        map::ground(sheet),
        fmt::format(
            R"(<svg class="m-map" viewBox="0 0 {0} {1:.0f}" role="img" aria-label="Legend"><rect class="m-band" width="{0}" height="{1:.0f}"/>{2}</svg>)",
            legend_width, keys.height, keys.svg)};
    for (TurnNumber turn = std::max(first, 0); turn <= std::min(last, battle.turn); ++turn)
      made.frames.push_back({turn, theatre->caption(turn), map::forces(sheet, turn, true)});
    made.title = or_else(battle.game.value_or(""), "The battle") +
                 (battle.only ? ", as known to " + theatre->people(*battle.only) : "");
    for (const double scale : {22.0, 16.0, 11.0, 8.0, 5.6, 4.0, 2.8, 2.0, 1.4, 1.0, 0.7, 0.5}) {
      sheet.scale = scale;
      made.zooms.push_back(
          {scale, fmt::format("<style>.m-turn{{stroke-width:{:.1f}}}</style>{}{}", map::stroke_for(scale),
                              map::counter_shapes(sheet), map::names(sheet, std::nullopt))});
    }
    for (const BattleKnowledge::Counter& counter : battle.counters) {
      const BattleKnowledge::Stage& now = counter.stages.back();
      made.pieces.push_back({counter.name, fmt::format("{}, {}", counter.shown_name(), counter.what),
                             counter.side.index, counter.commands.has_value(), now.in_play && !now.hex});
    }
    for (const BattleKnowledge::Prize& prize : battle.prizes) {
      if (prize.hex)
        made.objectives.push_back({or_else(prize.title, prize.name), *prize.hex, prize.is_main, prize.declared});
    }
  });
  made.notes = std::move(answer.notes);
  made.diagnostics = std::move(answer.diagnostics);
  return made;
}

}  // namespace adjutant
