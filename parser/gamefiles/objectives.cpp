#include "parser/gamefiles/objectives.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

#include "parser/gamefiles/guesses.hpp"
#include "parser/language/hexes.hpp"
#include "parser/text/unicode.hpp"

namespace adjutant::tiller_files {
namespace {

std::string_view bearing(const PlaceName& from, Hex to) {
  constexpr std::array<std::string_view, 8> points{"east", "north-east", "north", "north-west",
                                                   "west", "south-west", "south", "south-east"};
  const double eighths = std::atan2(from.y - to.y - 0.5, to.x + 0.5 - from.x) * 4 / std::numbers::pi;
  return points.at(static_cast<std::size_t>(std::lround(eighths) + 8) % 8);
}

}  // namespace

Owners owners_in(const Import& import) {
  static const std::vector<std::string> peninsular{"british", "french", "spanish"};
  std::set<std::string> nations;
  for (const Entry* entry : import.order.top) nations.insert(unicode::folded(entry->nation));
  const auto camp_of = [&](const std::string& nation) -> std::size_t { return import.camps[0].has(nation) ? 0 : 1; };
  Owners owners;
  for (std::int64_t number = 0; std::ranges::includes(peninsular, nations) && number < std::ssize(peninsular);
       ++number) {
    owners.camps[number] = camp_of(peninsular[static_cast<std::size_t>(number)]);
    if (nations.size() < peninsular.size()) owners.guessed.insert(number);
  }
  // Any other number goes to the camp that has the nearest unit to most of its objectives.
  std::map<std::int64_t, std::int64_t> votes;
  const auto near = std::span(import.forces).first(std::min<std::size_t>(import.forces.size(), 2000));
  for (const Objective& objective : import.scenario.objectives) {
    if (owners.camps.contains(objective.owner) || objective.points == -1) continue;
    const auto nearest = std::ranges::min_element(
        near, {}, [&](const Force& force) { return steps_between(force.main_body->hex, objective.hex); });
    votes[objective.owner] += nearest == near.end() || camp_of(nearest->entry->nation) == 0 ? -1 : 1;
  }
  for (const auto& [number, lead] : votes) {
    owners.camps[number] = lead > 0 ? 1 : 0;
    owners.guessed.insert(number);
  }
  return owners;
}

std::vector<ObjectiveName> name_objectives(const std::vector<Objective>& objectives, const Terrain* terrain) {
  constexpr double at_it = 2.5;
  // Each is a search of all the labels.
  constexpr std::size_t most_named = 1000;
  std::vector<std::pair<const PlaceName*, double>> nearest(objectives.size());
  std::map<const PlaceName*, int> uses;
  for (std::size_t i = 0; terrain != nullptr && i < std::min(objectives.size(), most_named); ++i) {
    if (objectives[i].points != -1) nearest[i] = terrain->nearest_name(objectives[i].hex);
    ++uses[nearest[i].first];
  }
  Namer namer;
  std::set<std::string> titles;
  std::vector<ObjectiveName> names;
  for (const Objective& objective : objectives) {
    const auto [place, away] = nearest[names.size()];
    if (place == nullptr) {
      names.push_back({namer.name(fmt::format("hex {} {}", objective.hex.x, objective.hex.y), "hex")});
      continue;
    }
    std::string title = place->text;
    if (uses[place] > 1 || away > at_it) title += fmt::format(" ({})", bearing(*place, objective.hex));
    if (!titles.insert(title).second) title = fmt::format("{} {}", place->text, to_string(objective.hex));
    names.push_back({namer.name(place->text, "objective"), title});
  }
  return names;
}

}  // namespace adjutant::tiller_files
