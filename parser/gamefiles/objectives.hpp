#pragma once

#include "parser/gamefiles/set_up.hpp"

namespace adjutant::tiller_files {

/// Which camp each nation's number stands for. Each title numbers its nations in its own way, and only the Peninsular
/// War's numbers are known.
struct Owners {
  std::map<std::int64_t, std::size_t> camps;
  std::set<std::int64_t> guessed;
};
Owners owners_in(const Import& import);

struct ObjectiveName {
  std::string name;
  std::string title;  ///< Empty where the map has no label near it.
};
/// For each of the scenario's objectives.
std::vector<ObjectiveName> name_objectives(const std::vector<Objective>& objectives, const Terrain* terrain);

}  // namespace adjutant::tiller_files
