#pragma once

#include "scoring/umpire/umpire.hpp"

namespace adjutant {

/// Watches a replay, and keeps how each piece and site stood as each turn closed.
class Tracks : public StatementListener {
 public:
  /// The statement that last changed something.
  struct Cause {
    Origin origin;
    TurnNumber turn = 0;
    std::uint64_t statement = 0;
  };
  /// A piece, from one turn on.
  struct Step {
    TurnNumber turn = 0;
    bool in_play = true;
    std::optional<Strength> strength;
    Strength lost = 0;
    std::optional<Spot> spot;
    std::optional<Facing> facing;
    Cause hurt;
    Cause moved;
  };
  struct Tenure {
    TurnNumber turn = 0;
    std::optional<SideId> holder;
    Cause taken;
  };

  explicit Tracks(Umpire& umpire) : umpire_(umpire) { umpire.watch(*this); }

  /// Null before it is declared.
  [[nodiscard]] const Step* at(PieceId piece, TurnNumber turn) const;
  [[nodiscard]] const Tenure* at(SiteId site, TurnNumber turn) const;
  /// One for each turn in which it changed.
  [[nodiscard]] const std::vector<Step>& of(PieceId piece) const { return pieces_.at(piece); }
  [[nodiscard]] const std::vector<Tenure>& of(SiteId site) const { return sites_.at(site); }

  void on_statement(const Event& event) override;
  void on_rejoin(const Piece& part, const Piece& unit) override;
  void on_site(const Site& site) override { note(site); }
  void on_take(const Taken& taken) override { note(taken.site); }

 private:
  [[nodiscard]] Cause cause() const { return {umpire_.origin(), umpire_.game.turn, umpire_.game.statement}; }
  void note(const Piece& piece);
  void note(const Site& site);

  const Umpire& umpire_;
  std::map<PieceId, std::vector<Step>> pieces_;
  std::map<SiteId, std::vector<Tenure>> sites_;
};

}  // namespace adjutant
