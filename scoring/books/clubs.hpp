#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "parser/language/vocabulary.hpp"

namespace adjutant {

class Reporter;
class RuleSet;
class Umpire;
struct Setting;

/// A kind of points that a club keeps, with an account for each owner.
struct AccountKind {
  /// `game` is a single account, which stands in the first side's name and which both sides see.
  enum class Owner : std::uint8_t { player, army, side, game };

  std::string_view word;   ///< "bonus".
  std::string_view title;  ///< "Bonus points".
  Owner owner;
  bool in_club_table = false;
};

/// What a club's games have that not every game has.
enum class Feature : std::uint8_t {
  politics,           ///< States, parties and offices.
  umpire,             ///< He alone sees both armies, even at the end, and sends each player a statement.
  pay_by_unit,        ///< Each unit's own players are paid for what it does, and ranked by that.
  changing_settings,  ///< A `set` may stand in a turn.
  brigades,           ///< They fight whole battles, where other games have battalions in fire and melee.
  fronts,             ///< Each pair of armies has a result, which may be a defeat in detail.
};

/// All that the rest of the program knows of a club.
struct RuleBook {
  std::string_view name;
  std::span<const Setting> settings;
  std::unique_ptr<RuleSet> (*open)(Umpire& umpire);
  std::array<std::string_view, 2> sides{};  ///< The sides that it declares, if it does.
  std::span<const AccountKind> accounts;
  std::span<const std::string_view> statements;  ///< Those that a log can use only under these rules.
  const Reporter& (*reporter)() = nullptr;
  std::span<const Feature> features;

  [[nodiscard]] bool has(Feature feature) const { return std::ranges::count(features, feature) > 0; }
};

std::vector<std::string> names_of(const std::vector<const RuleBook*>& books);
inline bool any_has(const std::vector<const RuleBook*>& books, Feature feature) {
  return std::ranges::any_of(books, [&](const RuleBook* book) { return book->has(feature); });
}

/// The built-in ones, which `clubs/rule_books.cpp` lists.
std::span<const RuleBook* const> rule_books();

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
