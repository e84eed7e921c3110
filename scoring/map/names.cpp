// The names of places and formations, each where it hides no other.

#include <fmt/format.h>

#include <cmath>

#include "parser/text/unicode.hpp"
#include "scoring/map/sheet.hpp"
#include "scoring/report/render.hpp"

namespace adjutant::map {
namespace {

struct Lettering {
  Dot place;
  std::string text;
  double size = 12;  ///< In pixels.
  std::string look;
  Dot clearance;  ///< In units: how far from its place it should stand.
};

class Letterer {
 public:
  explicit Letterer(const Sheet& sheet) : sheet_(sheet) {}

  /// Names go over it only if they fit nowhere else.
  void avoid(Dot place, double reach) { counters_.push_back({place - Dot{reach, reach}, place + Dot{reach, reach}}); }

  void add(const Lettering& name) {
    constexpr double letter_width = 0.56;
    const double size = name.size * sheet_.scale;
    const Dot half{
        static_cast<double>(unicode::width(name.text)) * size * letter_width * (name.look == "m-major" ? 0.65 : 0.5),
        size * 0.6};
    const Dot step = half + name.clearance;
    std::optional<std::pair<std::ptrdiff_t, Dot>> best;
    for (const Dot way :
         {Dot{0, 1}, {1, 0}, {-1, 0}, {0, -1}, {0.8, 1}, {-0.8, 1}, {0.8, -1}, {-0.8, -1}, {0, 1.8}, {0, -1.8}}) {
      const Dot centre = name.place + Dot{way.x * step.x, way.y * step.y};
      const Segment box{centre - half, centre + half};
      if (!is_in_sight(box) || overlaps(box, names_) > 0) continue;
      if (const std::ptrdiff_t hidden = overlaps(box, counters_); !best || hidden < best->first)
        best = {hidden, centre};
    }
    if (!best) return;
    names_.emplace_back(best->second - half, best->second + half);
    svg_ += fmt::format(R"(<g font-size="{:.1f}"><text x="{:.0f}" y="{:.0f}" class="{}">{}</text></g>)", size,
                        best->second.x, best->second.y + size * 0.34, name.look, escape_html(name.text));
  }

  [[nodiscard]] std::string svg() const {
    return fmt::format(R"(<g class="m-names" text-anchor="middle" stroke-width="{:.1f}">{}</g>)", 3 * sheet_.scale,
                       svg_);
  }

 private:
  [[nodiscard]] bool is_in_sight(const Segment& box) const {
    const Dot first = sheet_.window.corner();
    const Dot last = first + sheet_.window.size();
    return box.first.x >= first.x && box.first.y >= first.y && box.second.x <= last.x && box.second.y <= last.y;
  }

  static std::ptrdiff_t overlaps(const Segment& box, const std::vector<Segment>& others) {
    return std::ranges::count_if(others, [&](const Segment& other) {
      return box.first.x < other.second.x && other.first.x < box.second.x && box.first.y < other.second.y &&
             other.first.y < box.second.y;
    });
  }

  const Sheet& sheet_;
  std::vector<Segment> names_;
  std::vector<Segment> counters_;
  std::string svg_;
};

/// The largest first.
std::vector<Lettering> place_names(const Sheet& sheet) {
  const Theatre& theatre = sheet.theatre;
  std::vector<Lettering> all;
  const Dot clearance{20, 16};
  for (const tiller_files::PlaceName& name :
       theatre.terrain ? theatre.terrain->names : std::vector<tiller_files::PlaceName>()) {
    if (!sheet.window.has({static_cast<std::int32_t>(name.x), static_cast<std::int32_t>(name.y)})) continue;
    const Dot place{(name.x - 0.5) * column_step, (name.y - 0.25) * row_step};
    all.push_back(name.is_of_water ? Lettering{place, name.text, 14, "m-river", clearance}
                  : name.size >= 3 ? Lettering{place, name.text, 15, "m-major", clearance * 2.5}
                  : name.size == 2 ? Lettering{place, name.text, 12.5, "", clearance}
                                   : Lettering{place, name.text, 10.5, "m-minor", clearance});
  }
  for (const BattleKnowledge::Prize& prize : theatre.battle.prizes) {
    const bool is_labelled = prize.hex && theatre.terrain && theatre.terrain->nearest_name(*prize.hex).first != nullptr;
    if (prize.hex && !is_labelled)
      all.push_back({sheet.window.centre(*prize.hex), or_else(prize.title, prize.name), 12.5, "", clearance});
  }
  for (const BattleKnowledge::Lifeline& line : theatre.battle.lifelines)
    all.push_back({sheet.window.centre(line.centres.front()),
                   line.name,
                   12,
                   fmt::format("m-name{}", theatre.colour(line.side)),
                   {50, 52}});
  std::ranges::stable_sort(all, std::greater<>(), &Lettering::size);
  return all;
}

/// Each division's, beside the unit nearest to its middle. Without divisions, a few units have their own.
std::vector<Lettering> troop_names(const Sheet& sheet, TurnNumber turn, Letterer& letterer) {
  const BattleKnowledge& battle = sheet.theatre.battle;
  std::map<std::pair<SideId, std::string>, std::vector<Dot>> troops;
  for (const BattleKnowledge::Counter& counter : battle.counters) {
    const BattleKnowledge::Stage* stage = counter.at(turn);
    if (stage == nullptr || !stage->in_play || !stage->hex || !sheet.window.has(*stage->hex)) continue;
    const Dot place = sheet.window.centre(*stage->hex);
    letterer.avoid(place, 14 * sheet.magnification());
    if (!counter.arm || counter.arm == Arm::supply) continue;
    const BattleKnowledge::Command* command = counter.command ? &battle.commands[*counter.command] : nullptr;
    while (command != nullptr && command->level > Formation::division && command->within)
      command = &battle.commands[*command->within];
    troops[{counter.side, command != nullptr ? command->label : counter.shown_name()}].push_back(place);
  }
  std::vector<std::pair<std::size_t, Lettering>> all;
  for (const auto& [whose, places] : troops) {
    Dot sum;
    for (const Dot& place : places) sum = sum + place;
    const Dot middle = sum * (1.0 / static_cast<double>(places.size()));
    const Dot anchor =
        std::ranges::min(places, {}, [&](Dot place) { return std::hypot(place.x - middle.x, place.y - middle.y); });
    const double reach = (places.size() > 1 ? 34 : 17) * sheet.magnification();
    // What follows a comma only tells namesakes apart.
    all.emplace_back(places.size(), Lettering{anchor,
                                              whose.second.substr(0, whose.second.find(',')),
                                              10.5,
                                              fmt::format("m-name{}", sheet.theatre.colour(whose.first)),
                                              {reach, reach}});
  }
  std::ranges::stable_sort(all, std::greater<>(), [](const auto& each) { return each.first; });
  return mapped(all, [](const auto& each) { return each.second; });
}

}  // namespace

std::string names(const Sheet& sheet, std::optional<TurnNumber> turn) {
  // Each is tried against all before it, and a map has no room for more.
  constexpr std::size_t most = 300;
  Letterer letterer(sheet);
  const std::vector<Lettering> troops = turn ? troop_names(sheet, *turn, letterer) : std::vector<Lettering>();
  for (const BattleKnowledge::Prize& prize : sheet.theatre.battle.prizes) {
    const double size = std::max(1.0, sheet.scale * 0.62);
    if (prize.hex) letterer.avoid(sheet.window.centre(*prize.hex) + Dot{10, -28} * size, 16 * size);
  }
  const std::vector<Lettering> places = place_names(sheet);
  for (const bool is_minor : {false, true}) {
    for (const Lettering& name : std::span(places).first(std::min(most, places.size()))) {
      if ((name.look == "m-minor") == is_minor) letterer.add(name);
    }
    for (const Lettering& name : std::span(troops).first(is_minor ? 0 : std::min<std::size_t>(36, troops.size())))
      letterer.add(name);
  }
  return letterer.svg();
}

}  // namespace adjutant::map
