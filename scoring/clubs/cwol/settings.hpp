#pragma once

#include "scoring/books/settings.hpp"

namespace adjutant::cwol {

inline constexpr auto settings = [] {
  using enum Domain;
  using enum Standing;
  constexpr std::string_view naval = "co 60 admiral 20 governor 5 congressman 5 secnav 5 president 5";
  return std::to_array<Setting>({
      {"cwol.start", amount, "5000", published, "a player's opening score"},
      {"cwol.men-per-point.win", divisor, "5", published, "enemy men lost that earn a battle's winners a point"},
      {"cwol.men-per-point.loss", divisor, "15", published, "men lost that cost a land unit a point"},
      {"cwol.men-per-point.crew", divisor, "15", published,
       "crew lost for a point (published for a naval battery, a ruling for other ships)"},
      {"cwol.city-level", rate, "50", published, "points for each level of a city"},
      {"cwol.ship.ic", rate, "100", published, "value of an ironclad (IC)"},
      {"cwol.ship.ri", rate, "100", published, "value of a river ironclad (RI)"},
      {"cwol.ship.fr", rate, "100", published, "value of a frigate (FR)"},
      {"cwol.ship.sl", rate, "50", published, "value of a sloop (SL)"},
      {"cwol.ship.gb", rate, "25", published, "value of a gunboat (GB)"},
      {"cwol.ship.rg", rate, "25", published, "value of a river gunboat (RG)"},
      {"cwol.ship.tr", rate, "0", ruling, "value of a transport (TR)"},
      {"cwol.ship.rt", rate, "0", ruling, "value of a river transport (RT)"},
      {"cwol.land-shares", shares, "co 50 cq 20 aq 10 governor 5 congressman 5 secwar 5 president 5", assumed,
       "how a land unit's points are split"},
      {"cwol.naval-win-shares", shares, naval, assumed, "how a ship's gains are split"},
      {"cwol.naval-loss-shares", shares, naval, assumed, "how a ship's losses are split"},
      {"cwol.policy.points", rate, "0.5", published, "gained or lost each turn on each policy"},
      {"cwol.policy.official-gain", rate, "0.75", published, "gained instead by the holder of an office"},
      {"cwol.policy.official-loss", rate, "0.75", ruling, "lost instead by the holder of an office"},
      {"cwol.veto-override", proportion, "2/3", assumed, "part of the votes cast that overrides a veto"},
      {"cwol.background.political.political", rate, "2", published, "a politician's multiplier for political points"},
      {"cwol.background.political.military", rate, "2/3", published, "a politician's multiplier for military points"},
      {"cwol.background.military.political", rate, "1", published, "a soldier's multiplier for political points"},
      {"cwol.background.military.military", rate, "1", published, "a soldier's multiplier for military points"},
      {"cwol.officials-points",
       choice,
       "military",
       published,
       "what officials' own shares count as",
       {"military", "political"}},
      {"cwol.empty-city",
       choice,
       "nobody",
       published,
       "who bears the loss of an undefended city",
       {"nobody", "officials"}},
  });
}();

}  // namespace adjutant::cwol
