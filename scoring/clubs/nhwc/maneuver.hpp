#pragma once

#include "parser/language/hexes.hpp"
#include "scoring/umpire/umpire.hpp"

namespace adjutant::nhwc {

/// An enemy unit or leader that denies a hex, by standing in it or by its zone of control.
struct Denial {
  const Piece* piece;
  Hex hex;
  bool by_zone;
};

/// How an army and its allies stand on the six hexes around a centre.
struct Group {
  Hex centre;
  std::array<Hex, 6> hexes;
  std::vector<const Piece*> occupants;  ///< The side's units, routed or not.
  Men men;
  Men men_needed;
  std::vector<Arm> missing_arms;
  std::vector<Denial> denials;
  bool has_own_unit = false;  ///< One of the army itself counts towards it.

  [[nodiscard]] bool held() const { return men >= men_needed && missing_arms.empty() && denials.empty(); }
  /// Everything that keeps the side from holding it.
  [[nodiscard]] std::string shortfall() const;
};

/// Looks both ways that the columns could lie, so that no assumed value is relied on while its side is far away.
bool is_near(const Game& game, const Army& army, Hex centre);
Group survey(const Umpire& umpire, const Army& army, Hex centre);
/// Whether its side holds every group, and it has a unit in one of them.
bool holds(const Umpire& umpire, const Army& army, const Site& loc);

}  // namespace adjutant::nhwc
