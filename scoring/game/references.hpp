#pragma once

#include <tsl/robin_map.h>

#include <string>
#include <vector>

#include "parser/language/events.hpp"
#include "scoring/game/game.hpp"

/// How names and lists stand in a statement's meaning, so that the names can be found there and exchanged.
namespace adjutant {

/// No statement can hold these bytes.
namespace mark {
inline constexpr char name = '\x02';
inline constexpr char name_end = '\x03';
inline constexpr char list = '\x04';
inline constexpr char list_end = '\x05';
inline constexpr char item = '\x1D';   ///< Ends each item of a list.
inline constexpr char field = '\x1F';  ///< Ends each value.
}  // namespace mark

/// The set of names that one belongs to. A square is a place that nothing declares.
enum class Realm : char { force = 'f', player = 'p', site = 's', square = 'q' };

// The game must have just accepted the statement.
Realm realm_of_any_name(const Event& event, const Game& game);
bool names_piece(const Event& event, const Game& game, const Piece& piece);

/// A name's key between its marks.
std::string reference(Realm realm, std::string_view key);
/// By the name that it was declared with, which no `rename` or use of its title changes.
std::string reference(Realm realm, const Named& thing);
std::string reference(Realm realm, const Name& name, const Game& game);
std::string place_reference(const Name& name, const Game& game);
inline Realm realm_of(std::string_view reference) { return static_cast<Realm>(reference[1]); }
inline std::string_view key_of(std::string_view reference) { return reference.substr(2, reference.size() - 3); }

/// Takes everything up to the end of the next reference off the front, and returns that reference; empty at the end.
std::string_view next_reference(std::string_view& meaning);
/// The same text for any order of the items.
std::string in_any_order(std::vector<std::string> items);

/// Turns a meaning into the one that its statement would have with other names.
class Translation {
 public:
  /// Both references must outlive it.
  void add(std::string_view from, std::string_view to) { names_[from] = to; }
  [[nodiscard]] bool changes(std::string_view meaning) const;
  [[nodiscard]] std::string of(std::string_view meaning) const { return take_item(meaning); }

 private:
  std::string take_item(std::string_view& rest) const;

  tsl::robin_map<std::string_view, std::string_view> names_;
};

/// Equal for two statements that mean the same, whatever their spelling, titles and order of parts. Empty for one
/// that means nothing, such as `format 1`. The game must have just accepted the statement.
std::string meaning(const Event& event, const Game& game);
/// The same for one that it has just refused, where that can be told.
std::optional<std::string> meaning_if_refused(const Event& event, const Game& game);

}  // namespace adjutant
