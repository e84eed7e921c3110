#pragma once

#include <functional>
#include <string>
#include <vector>

#include "scoring/state/game.hpp"

namespace adjutant {

/// Whose points they are. The book says whether the owner is a player, an army or a side.
struct Account {
  Book book{};
  std::uint32_t owner = 0;

  static Account score(PlayerId player) { return {Book::score, player.index}; }
  static Account engagement(PlayerId player) { return {Book::engagement, player.index}; }
  static Account bonus(ArmyId army) { return {Book::bonus, army.index}; }
  static Account unassigned(SideId side) { return {Book::unassigned, side.index}; }
  /// The Victory Dialog's, which belongs to the first side.
  static Account total() { return {Book::total}; }

  [[nodiscard]] const std::string& name(const Game& game) const;
  [[nodiscard]] SideId side(const Game& game) const;
  friend auto operator<=>(const Account&, const Account&) = default;
};

struct Posting {
  Account account;
  Points points;
  std::string_view rule;
  const Piece* piece = nullptr;  ///< The unit or leader that caused it.
};

/// Holds a posting's operands, and puts them into words if a report asks.
using Reason = std::function<std::string()>;

/// Every point goes through here. It keeps only balances; a report that wants the postings watches them pass.
class Ledger {
 public:
  using Watcher = std::function<void(const Posting&, const Reason&)>;

  template <class Words>
  void post(const Posting& posting, const Words& reason) {
    std::vector<Points>& book = books_[posting.account.book];
    if (book.size() <= posting.account.owner) book.resize(posting.account.owner + 1);
    book[posting.account.owner] += posting.points;
    if (watcher_) watcher_(posting, std::cref(reason));
  }

  [[nodiscard]] Points balance(Account account) const {
    const std::vector<Points>& book = books_[account.book];
    return account.owner < book.size() ? book[account.owner] : Points();
  }

  void watch(Watcher watcher) { watcher_ = std::move(watcher); }

 private:
  EnumMap<Book, std::vector<Points>> books_;
  Watcher watcher_;
};

}  // namespace adjutant
