#include <fmt/format.h>

#include "parser/text/unicode.hpp"
#include "scoring/map/sheet.hpp"
#include "scoring/view/view.hpp"

namespace adjutant::map {

std::string people_called(const std::string& name, const std::string& title) {
  if (!title.empty()) return unicode::folded(title).starts_with("the ") ? "the " + title.substr(4) : "the " + title;
  const std::string key = unicode::folded(name);
  if (key == "allied") return "the Allies";
  std::string shown = capitalised(name);
  if (key == "anglo") shown = "Anglo-Allies";
  if (key == "confederate" || key.ends_with("ian") || key.ends_with("can")) shown += 's';
  return "the " + shown;
}

std::string Theatre::people(SideId side) const {
  const BattleKnowledge::Camp& camp = battle.camps.at(side.index);
  return people_called(camp.name, camp.title);
}

std::size_t Theatre::colour(SideId side) const {
  const std::string second = unicode::folded(battle.camps[1].name);
  return second == "french" || second == "union" ? 1 - side.index : side.index;
}

std::string Theatre::caption(TurnNumber turn) const {
  if (turn == 0) return "The start";
  const auto round = battle.rounds.find(turn);
  return fmt::format("Turn {}{}", turn,
                     round == battle.rounds.end() || round->second.label.empty() ? "" : ", " + round->second.label);
}

std::optional<Window> Theatre::whole() const {
  std::optional<Window> window;
  if (terrain) window = {{0, 0}, {terrain->columns - 1, terrain->rows - 1}, terrain->even_columns_low};
  const auto cover = [&](const std::optional<Hex>& hex) {
    if (hex && !window) window = {*hex, *hex};
    if (hex) window->cover(*hex);
  };
  for (const BattleKnowledge::Counter& counter : battle.counters) {
    for (const BattleKnowledge::Stage& stage : counter.stages) cover(stage.hex);
  }
  for (const BattleKnowledge::Prize& prize : battle.prizes) cover(prize.hex);
  for (const BattleKnowledge::Lifeline& lifeline : battle.lifelines) std::ranges::for_each(lifeline.centres, cover);
  if (!window || terrain) return window;
  window = window->grown(3);
  // A few hexes should not fill a page.
  const std::int32_t wider = std::max(0, static_cast<std::int32_t>(13 - window->size().x / column_step / 2));
  window->cover({window->first.x - wider, window->first.y});
  window->cover({window->last.x + wider, window->last.y});
  return window;
}

std::optional<Theatre> theatre_of(Answer& answer, FileReader& files, const InputFile& log, const Request& request) {
  const auto view = View::of(answer, files, log, request, View::Purpose::battle);
  if (!view) return std::nullopt;
  Theatre theatre{view->battle()};
  const std::string& name = theatre.battle.terrain;
  if (theatre.battle.has_umpire) return theatre;
  if (const auto file = request.terrain ? request.terrain(name) : std::nullopt) {
    theatre.terrain = tiller_files::read_terrain(*file, request.nearby);
  } else if (!name.empty()) {
    answer.notes.push_back(
        worded(request,
               {fmt::format("the map, {}, was not found, so the ground is a plain grid", quote(base_name(name)))},
               {NextStep::Kind::locate_terrain})
            .text);
  }
  return theatre;
}

}  // namespace adjutant::map
