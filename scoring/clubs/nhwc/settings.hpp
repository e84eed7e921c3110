#pragma once

#include "scoring/books/settings.hpp"

namespace adjutant::nhwc {

inline constexpr auto settings = [] {
  using enum Domain;
  using enum Standing;
  return std::to_array<Setting>({
      {"nhwc.points.infantry-battalion", rate, "1", published, "for a captured infantry battalion"},
      {"nhwc.points.infantry-regiment", rate, "3", published, "for a captured infantry regiment"},
      {"nhwc.points.cavalry-regiment", rate, "3", published, "for a captured cavalry regiment"},
      {"nhwc.points.battery", rate, "2", published, "for a captured battery"},
      {"nhwc.points.guard-infantry-battalion", rate, "2", published, "for a captured guard infantry battalion"},
      {"nhwc.points.guard-infantry-regiment", rate, "4", published, "for a captured guard infantry regiment"},
      {"nhwc.points.guard-cavalry-regiment", rate, "6", published, "for a captured guard cavalry regiment"},
      {"nhwc.points.guard-battery", rate, "4", published, "for a captured guard battery"},
      {"nhwc.points.converged-grenadier-battalion", rate, "0.5", published, "for captured converged grenadiers"},
      {"nhwc.points.militia", rate, "0", published, "for captured militia"},
      {"nhwc.points.opolochenie", rate, "0", published, "for captured opolochenie"},
      {"nhwc.points.other", rate, "0", ruling, "for a captured unit of any other kind"},
      {"nhwc.points.general", rate, "2", published, "for a captured brigadier-general or higher"},
      {"nhwc.points.colonel", rate, "1", published, "for a captured colonel or lower"},
      {"nhwc.points.army-commander", rate, "100", published, "for a captured army commander"},
      {"nhwc.full-scale-men", whole, "30000", published, "men that both sides must exceed for full scale"},
      {"nhwc.worn-percent", percent, "20", published, "percent of its strength lost that wears an army"},
      {"nhwc.worn", choice, "loser", ruling, "which army must be worn for a victory", {"loser", "victor"}},
      {"nhwc.worn-by",
       choice,
       "anyone",
       ruling,
       "whose fighting wears an army: any enemy's, or that front's",
       {"anyone", "front"}},
      {"nhwc.ratio.defeat-in-detail", rate, "2.5", published, "loss ratio for a defeat in detail"},
      {"nhwc.ratio.major-victory", rate, "2", published, "loss ratio for a major victory"},
      {"nhwc.ratio.minor-victory", rate, "1.5", published, "loss ratio for a minor victory"},
      {"nhwc.ratio-of",
       choice,
       "men",
       ruling,
       "whether the ratio compares men or shares of strength",
       {"men", "share"}},
      {"nhwc.corps-men", whole, "8000", assumed, "men needed to hold a hex group"},
      {"nhwc.hold-turns", positive_whole, "2", published, "turns running that a loc must be held"},
      {"nhwc.low-columns", choice, "even", assumed, "which hex columns sit half a hex lower", {"even", "odd"}},
      {"nhwc.zoc", choice, "front", assumed, "whether a zone of control follows the facing", {"front", "all"}},
  });
}();

}  // namespace adjutant::nhwc
