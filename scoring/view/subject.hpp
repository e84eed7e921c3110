#pragma once

#include "scoring/view/journal.hpp"

namespace adjutant {

/// Follows one name through the replay. A player and a leader may share it, and then it means both.
class Subject : public StatementListener {
 public:
  struct Episode {
    TurnNumber turn;
    Origin origin;
    std::string statement;
    std::size_t keyword_size;
    std::optional<Strength> strength;
    std::string_view fate;
    SideId side;
    std::string occasion;
  };

  /// What a name turned out to mean. It holds in another replay of the same log.
  struct Identity {
    std::optional<PlayerId> player;
    std::optional<PieceId> piece;
    std::optional<ArmyId> army;
    std::optional<SideId> side;
  };

  Subject(Umpire& umpire, const std::string& typed, std::optional<Identity> known = {});

  /// Nothing if it was followed from its declaration on. If it is a title, or names were changed, it may not have been.
  [[nodiscard]] std::optional<Identity> found_late(std::optional<SideId> side) const;

  [[nodiscard]] Name name() const { return {typed_}; }
  [[nodiscard]] const Piece* piece() const { return piece_; }
  [[nodiscard]] const Player* player() const { return player_; }
  [[nodiscard]] const std::vector<Episode>& history() const { return history_; }
  [[nodiscard]] bool owns(Account account) const;
  /// The points that its own losses and gains made, and those that its side won in a statement that names it.
  [[nodiscard]] bool caused(const Entry& entry) const;

  /// Whether it may turn out to own or to have caused the posting.
  bool wants(const Posting& posting);
  /// Forgets a namesake on the other side. Throws Failure if the game, or that side of it, has no such name.
  void settle(std::optional<SideId> side);

  void on_statement(const Event& event) override;
  void on_rejoin(const Piece& part, const Piece& unit) override { rejoined_ = piece_ == &part || piece_ == &unit; }

 private:
  [[nodiscard]] bool exists() const;
  /// Whether the name is the word for a whole game's account, such as `total`.
  [[nodiscard]] bool is_word_for(Book book) const;
  [[nodiscard]] bool could_win(const Posting& posting) const;
  void look();
  void look_for(const Identity& identity);

  Umpire& umpire_;
  std::string typed_;
  std::string key_;
  std::optional<Identity> known_;
  std::size_t declared_ = 0;
  const Player* player_ = nullptr;
  const Piece* piece_ = nullptr;
  std::optional<Game::Force> force_;
  bool rejoined_ = false;
  std::map<std::uint64_t, SideId> took_part_;  ///< The statements that name it, and in which its side won points.
  std::map<SideId, Piece*> latest_;            ///< A name that has been freed may pass to the other side.
  std::optional<SideId> only_side_;
  std::vector<Episode> history_;
};

}  // namespace adjutant
