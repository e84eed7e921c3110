#pragma once

#include "scoring/reconciling/standing.hpp"
#include "scoring/umpire/tracks.hpp"

namespace adjutant::reconciling {

/// What a log says happened, to be held against the game's own record. Each difference is told once.
class Claims : public StatementListener {
 public:
  explicit Claims(Umpire& umpire) : umpire_(umpire), game_(umpire.game), tracks_(umpire) { umpire.watch(*this); }

  /// A unit with its parts, as the log and the save have it.
  struct Tally {
    std::vector<const Piece*> parts;
    Strength logged = 0;
    Strength saved = 0;
    bool is_in_log = false;
    bool is_in_save = false;
    const Tracks::Cause* hurt = nullptr;  ///< The latest line that cost it anything.
  };
  /// By the whole unit, in the save's turn.
  [[nodiscard]] std::map<PieceId, Tally> tallies(const Standing& save) const;
  /// Whether a loss of its was typed, and did not come from a save. If not, a save may simply have it stronger.
  [[nodiscard]] bool has_typed_loss(const Tally& tally) const;
  [[nodiscard]] bool was_hurt_in_turn(const Piece& piece) const {
    return tracks_.of(piece.id).back().hurt.turn == game_.turn;
  }

  /// With `is_final`, nothing can be added to the save's turn, so the log's figures for it are its last word.
  void check_units(const Standing& save, bool is_final, Diagnostics& differences);
  void check_places(const Standing& save, Diagnostics& differences);
  /// `counted` is the save's loss line, by side.
  void check_totals(const Standing& save, const std::array<ByArm, 2>& counted, Diagnostics& differences);

  void on_combat(const Combat& combat) override;
  void on_statement(const Event& event) override;

 private:
  struct Total {
    SideId side;
    Arm arm{};
    Strength figure = 0;
    Tracks::Cause cause;
  };

  /// Whether it stands in the save's turn, and did not come from a save of that turn's middle.
  [[nodiscard]] bool speaks_of(const Tracks::Cause& cause, const Standing& save) const;
  void deny(const Origin& line, const std::string& what, std::string message, Diagnostics& differences);

  const Umpire& umpire_;
  const Game& game_;
  Tracks tracks_;
  std::set<PieceId> fought_;
  std::set<PieceId> hurt_since_save_;
  std::map<TurnNumber, std::uint64_t> midturn_saves_;  ///< The statement that ends each.
  std::multimap<TurnNumber, Total> totals_;
  std::set<std::string> told_;
};

}  // namespace adjutant::reconciling
