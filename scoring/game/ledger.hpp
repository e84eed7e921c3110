#pragma once

#include <functional>
#include <string>
#include <vector>

#include "scoring/game/game.hpp"

namespace adjutant {

/// Whose points they are. The book's kind says whether the owner is a player, an army or a side.
struct Account {
  Book book{};
  std::uint32_t owner = 0;

  static Account score(PlayerId player) { return {Book::score, player.index}; }
  static Account engagement(PlayerId player) { return {Book::engagement, player.index}; }
  static Account bonus(ArmyId army) { return {Book::bonus, army.index}; }
  static Account unassigned(SideId side) { return {Book::unassigned, side.index}; }
  /// The Victory Dialog's, which belongs to the first side.
  static Account total() { return {Book::total}; }

  /// Every account of a book, in the order of the reports.
  static std::vector<Account> all(const Game& game, Book book);

  /// Those of a book that a player has, or shares in.
  static std::vector<Account> of(const Game& game, Book book, const Player& player);

  [[nodiscard]] const AccountKind& kind(const Game& game) const { return game.clubs.kind_of(book); }
  [[nodiscard]] const std::string& name(const Game& game) const;
  [[nodiscard]] SideId side(const Game& game) const;
  friend auto operator<=>(const Account&, const Account&) = default;
};

struct Posting {
  Account account;
  Points points;
  std::string_view rule;
  const Piece* piece = nullptr;  ///< The unit or leader that caused it.
  TurnNumber turns = 0;          ///< For points that come with the close of each turn, how many turns it pays for.
  std::string_view role;         ///< What the owner draws it as, if it is one share of a larger sum: "CO".
};

/// Holds a posting's operands, and puts them into words if a report asks.
using Reason = std::function<std::string()>;

/// The points in each account at one moment.
class Balances {
 public:
  /// Whether it, or a later one in its book, has been posted to.
  [[nodiscard]] bool has(Account account) const {
    return ordinal(account.book) < books_.size() && account.owner < books_[ordinal(account.book)].size();
  }
  Points operator[](Account account) const {
    return has(account) ? books_[ordinal(account.book)][account.owner] : Points();
  }
  void add(Account account, const Points& points) {
    if (!has(account)) open(account);
    books_[ordinal(account.book)][account.owner] += points;
  }

 private:
  void open(Account account);

  std::vector<std::vector<Points>> books_;
};

/// Every point goes through here. It keeps only balances; a report that wants the postings watches them pass.
class Ledger {
 public:
  using Watcher = std::function<void(const Posting&, const Reason&)>;

  template <class Words>
  void post(const Posting& posting, const Words& reason) {
    balances_.add(posting.account, posting.points);
    if (watcher_) watcher_(posting, std::cref(reason));
  }

  [[nodiscard]] Points balance(Account account) const { return balances_[account]; }
  [[nodiscard]] const Balances& balances() const { return balances_; }

  void watch(Watcher watcher) { watcher_ = std::move(watcher); }

 private:
  Balances balances_;
  Watcher watcher_;
};

}  // namespace adjutant
