#pragma once

#include "scoring/umpire/chronicle.hpp"
#include "scoring/view/journal.hpp"
#include "scoring/view/knowledge.hpp"

namespace adjutant {

/// Watches a replay, and then copies out what each audience may know of its week.
class Censor : public StatementListener {
 public:
  struct Wanted {
    bool postings = false;  ///< Which `for_player` needs.
    bool trends = false;
  };

  /// Without `since`, the week is the last turn.
  Censor(Umpire& umpire, std::optional<TurnNumber> since, Wanted wanted);

  /// Call it first, once the replay is over and has found no error.
  PublicKnowledge for_public(Frame frame);
  [[nodiscard]] SideKnowledge for_side(SideId side) const;
  [[nodiscard]] PlayerKnowledge for_player(const Player& player) const;
  /// Whether that turn is one of those being reported.
  [[nodiscard]] bool in_week(TurnNumber turn) const { return turn > since_ || since_ == 0; }

  void on_combat(const Combat& combat) override;

 private:
  /// Whether the running turn may turn out to be in the week. It forgets any that no longer can.
  bool is_worth_keeping();
  void close_week();
  [[nodiscard]] Points at_start(Account account) const;
  [[nodiscard]] Figure figure_of(Account account) const;
  [[nodiscard]] std::vector<News> news_for(std::optional<SideId> side) const;
  [[nodiscard]] Placing placing_of(const Player& player, Book book) const;
  void add_placings(PublicKnowledge& known, Book book) const;
  [[nodiscard]] AccountKnowledge account_for(Account account, SideId side) const;

  Umpire& umpire_;
  const Game& game_;
  Chronicle chronicle_;
  std::optional<Journal> journal_;
  TurnNumber kept_turn_ = 0;
  std::array<std::vector<Fight>, 2> fights_;
  std::map<std::pair<std::uint64_t, const Piece*>, std::string> losses_;  ///< By statement.
  // Once the week is closed.
  TurnNumber since_ = 0;
  std::array<Entries, 2> entries_;
  std::array<EntriesByAccount, 2> accounts_;
};

}  // namespace adjutant
