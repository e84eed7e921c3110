#pragma once

#include <span>

#include "scoring/game/references.hpp"

/// What one log does with each of its names, in a form that does not depend on the name.
namespace adjutant {

/// What a declaration brings in.
struct Declared {
  std::string reference;
  std::string name;
  std::string title;
  std::string_view what;  ///< "unit", "side".
  std::string kind;       ///< Of a unit.
  std::string owner;      ///< A reference to its army or side, if it has one.
};

/// The game must have just accepted the statement.
std::optional<Declared> declared_by(const Event& event, const Game& game);

/// One log. Statements are known by their index.
struct Usage {
  std::span<const std::pair<Declared, std::size_t>> declarations;
  std::vector<std::string_view> meanings;
  std::vector<TurnNumber> turns;
};

using Print = std::uint64_t;
Print mixed(Print one, Print other);
Print print_of(std::string_view text);

/// A name that the other log lacks. Its prints are blind to every such name that has no partner yet.
struct Stranger {
  std::string_view reference;
  const Declared* declared = nullptr;  ///< Null for a square.
  std::size_t statement = 0;           ///< Its declaration, or else its first use.
  std::optional<Print> partnered;      ///< Then the print that it shares with its partner.

  bool is_open = false;  ///< It has no partner, and is not waiting for its owner to get one.
  Print sort = 0;        ///< What it is, and whose.
  Print declaration = 0;
  std::vector<Print> uses;   ///< In ascending order.
  std::vector<Print> roles;  ///< The same without their figures: only the turn, the statement and who else is in it.
};

/// Those of one log, in the order in which it brings them in.
class Strangers {
 public:
  using References = tsl::robin_map<std::string_view, std::size_t>;
  /// Every name in a log, with the first statement that has it.
  static References references_in(const Usage& usage);

  Strangers(const Usage& usage, const References& own, const References& others);
  /// Takes the prints of those without a partner afresh.
  void survey();

  std::vector<Stranger> all;

 private:
  struct Sighting {
    Stranger* stranger;
    Print where;
    Print item = 0;
  };

  [[nodiscard]] Stranger* find(std::string_view reference);
  static Print print_of_name(std::string_view reference, const Stranger* stranger);
  Print take_item(std::string_view& rest, Print where);
  /// False if it has no name left to match.
  bool survey(std::size_t statement);

  const Usage& usage_;
  References index_;
  std::vector<std::size_t> pending_;  ///< The statements that may still have one.
  // Of the statement in hand.
  std::vector<Sighting> sightings_;
  Print company_ = 0;
};

}  // namespace adjutant
