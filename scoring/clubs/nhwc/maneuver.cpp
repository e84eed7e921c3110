#include "scoring/clubs/nhwc/maneuver.hpp"

#include <fmt/format.h>

namespace adjutant::nhwc {
namespace {

bool has_zone(const Piece& piece) {
  return !piece.is_leader() && piece.kind.troops != Troops::wagon && !piece.marks[Status::routed] &&
         !piece.marks[Status::limbered];
}

/// Whether a unit's zone covers its neighbour in that direction.
bool covers(const Settings& settings, const Piece& piece, std::size_t direction) {
  if (settings["nhwc.zoc"].is("all") || !piece.facing) return true;
  return direction == ordinal(*piece.facing) || direction == (ordinal(*piece.facing) + 1) % 6;
}

void add_zones(const Umpire& umpire, const Army& army, Hex hex, bool even_columns_low, Group& group) {
  const auto around = neighbours(hex, even_columns_low);
  for (std::size_t direction = 0; direction < around.size(); ++direction) {
    for (const PieceId id : umpire.game.board.occupants(around.at(direction))) {
      const Piece& piece = umpire.game.pieces[id];
      if (piece.side != army.side && has_zone(piece) && covers(umpire.settings, piece, (direction + 3) % 6)) {
        group.denials.push_back({&piece, hex, true});
      }
    }
  }
}

}  // namespace

bool is_near(const Game& game, const Army& army, Hex centre) {
  for (const bool even_columns_low : {true, false}) {
    for (const Hex hex : neighbours(centre, even_columns_low)) {
      if (std::ranges::any_of(game.board.occupants(hex), [&](PieceId id) { return game.pieces[id].side == army.side; }))
        return true;
    }
  }
  return false;
}

Group survey(const Umpire& umpire, const Army& army, Hex centre) {
  const Game& game = umpire.game;
  const bool even_columns_low = umpire.settings["nhwc.low-columns"].is("even");
  Group group{.centre = centre,
              .hexes = neighbours(centre, even_columns_low),
              .men_needed = Men(umpire.settings["nhwc.corps-men"].whole()),
              .missing_arms = {Arm::infantry, Arm::cavalry, Arm::guns}};
  for (const Hex hex : group.hexes) {
    for (const PieceId id : game.board.occupants(hex)) {
      const Piece& piece = game.pieces[id];
      if (piece.side != army.side) group.denials.push_back({&piece, hex, false});
      if (piece.side != army.side || !piece.arm) continue;
      group.occupants.push_back(&piece);
      if (piece.marks[Status::routed]) continue;
      group.men += game.in_men(*piece.arm, piece.strength.value_or(0));
      group.has_own_unit = group.has_own_unit || piece.army == army.id;
      std::erase(group.missing_arms, *piece.arm);
    }
    add_zones(umpire, army, hex, even_columns_low, group);
  }
  return group;
}

bool holds(const Umpire& umpire, const Army& army, const Site& loc) {
  bool takes_part = false;
  for (const Hex centre : loc.centres) {
    if (!is_near(umpire.game, army, centre)) return false;
    const Group group = survey(umpire, army, centre);
    if (!group.held()) return false;
    takes_part = takes_part || group.has_own_unit;
  }
  return takes_part;
}

std::string Group::shortfall() const {
  constexpr std::size_t denials_named = 6;
  std::vector<std::string> faults;
  if (men < men_needed)
    faults.push_back(fmt::format("it has {} of the {} men needed, {} short", men.text(), men_needed.text(),
                                 (men_needed - men).text()));
  for (const Arm arm : missing_arms) faults.push_back(fmt::format("it has no {}", word(arm)));
  for (const Denial& denial : std::span(denials).first(std::min(denials.size(), denials_named))) {
    faults.push_back(denial.by_zone ? fmt::format("the zone of control of {} at {} covers {}", denial.piece->name,
                                                  to_string(std::get<Hex>(*denial.piece->spot)), to_string(denial.hex))
                                    : fmt::format("{} stands in {}", denial.piece->name, to_string(denial.hex)));
  }
  if (denials.size() > denials_named)
    faults.push_back(fmt::format("{} more like that", denials.size() - denials_named));
  return joined(faults, "; ");
}

}  // namespace adjutant::nhwc
