#pragma once

#include "scoring/game/game.hpp"

namespace adjutant::cwol {

enum class RankTest { applied, waived };

/// Why a share did not go to the first in line.
struct Detour {
  enum class Cause : std::uint8_t {
    no_commander,
    no_deputy,
    no_admiral,
    no_corps,
    no_army,
    unsupplied,
    out_of_command,
    vacant,
    junior,
    no_state,
    gone
  };
  Cause cause{};
  const Piece* headquarters = nullptr;
};

struct Recipient {
  const Player* player = nullptr;  ///< Null if the points go unassigned.
  std::optional<Seat> seat;        ///< The office that draws the share, if one does.
  bool falls_to_secretary = false;
  std::array<Detour, 3> detours{};  ///< The longest way round is from the army, by the corps, past the commander.
  std::size_t detour_count = 0;

  /// "Halleck is only a major-general, so it goes to Grant"; empty if the share went where it should.
  [[nodiscard]] std::string explain(const Game& game, SideId side) const;
};

/// Finds who draws each of a unit's shares, as things stood before the statement.
class ChainOfCommand {
 public:
  ChainOfCommand(const Game& game, const Piece& unit, RankTest test) : game_(game), unit_(unit), test_(test) {}

  [[nodiscard]] Recipient recipient(Role role) const;

 private:
  [[nodiscard]] Recipient commander_share() const;
  [[nodiscard]] Recipient corps_share() const;
  [[nodiscard]] Recipient army_share() const;
  [[nodiscard]] Recipient corps_commander_or_own(const Piece* corps) const;
  [[nodiscard]] Recipient secretary(Office office) const;
  [[nodiscard]] const Piece* standing(std::optional<PieceId> headquarters) const;
  /// Why there is no headquarters in that post.
  [[nodiscard]] Detour lacking(std::optional<PieceId> headquarters, Detour::Cause if_none) const;
  [[nodiscard]] bool passes(PlayerId commander, Rank least) const;

  const Game& game_;
  const Piece& unit_;
  RankTest test_;
};

/// The holder of a national office, or of a local one for that state.
Recipient official(const Game& game, SideId side, Office office, std::optional<State> state = {});

}  // namespace adjutant::cwol
