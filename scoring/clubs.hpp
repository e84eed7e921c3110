#pragma once

#include <span>
#include <string>
#include <vector>

#include "parser/vocabulary.hpp"

namespace adjutant {

struct RuleBook;

/// A kind of points that a club keeps, with an account for each owner.
struct AccountKind {
  /// `game` is a single account, which stands in the first side's name and which both sides see.
  enum class Owner : std::uint8_t { player, army, side, game };

  std::string_view word;   ///< "bonus".
  std::string_view title;  ///< "Bonus points".
  Owner owner;
  bool in_club_table = false;
};

/// The clubs whose rules a log can name: the built-in ones, and any that a caller adds.
class Clubs {
 public:
  Clubs();
  /// The rule book must outlive this and its copies.
  void add(const RuleBook& book);

  /// They hear each fact in this order.
  [[nodiscard]] const std::vector<const RuleBook*>& all() const { return all_; }
  /// Null if there is none of that name.
  [[nodiscard]] const RuleBook* find(std::string_view name) const;
  /// The one that a mistyped name probably meant, and the advice to give.
  [[nodiscard]] std::pair<const RuleBook*, std::string> guess(std::string_view name) const;
  /// The one that a statement such as "declare" needs.
  [[nodiscard]] const RuleBook& judge_of(std::string_view statement) const;

  /// The ledger's books, one for each kind of account. Those that the language has a word for come first.
  [[nodiscard]] std::vector<Book> books() const;
  [[nodiscard]] Book book_of(const AccountKind& kind) const;
  [[nodiscard]] const AccountKind& kind_of(Book book) const { return *kept_.at(ordinal(book)).kind; }
  [[nodiscard]] const RuleBook& keeper_of(Book book) const { return *kept_.at(ordinal(book)).keeper; }

 private:
  struct Kept {
    const AccountKind* kind = nullptr;
    const RuleBook* keeper = nullptr;
  };

  std::vector<const RuleBook*> all_;
  std::vector<Kept> kept_;
};

}  // namespace adjutant
