#pragma once

#include "scoring/game/game.hpp"

namespace adjutant {

/// How like a name some words are, from the most.
enum class Likeness : std::uint8_t { the_name, all_its_words, some_of_its_words, misspelt };

/// The game's names, to be found by what a player would call them. It is a copy, and outlives the game.
class Directory {
 public:
  struct Listing {
    std::string name;
    NameKind kind{};
    std::optional<SideId> side;
    std::vector<std::string> name_words;
    std::vector<std::string> title_words;
  };
  struct Matches {
    Likeness likeness{};
    std::vector<const Listing*> listings;
  };

  explicit Directory(const Game& game);

  /// The likest, of whatever kind. None for a name with other digits, such as 69th for 68th: that is another unit.
  [[nodiscard]] Matches like(std::string_view typed) const;
  /// Whether the game has had no name added or changed since.
  [[nodiscard]] bool is_current(const Game& game) const { return edition_ == edition_of(game); }

 private:
  static std::size_t edition_of(const Game& game);
  void add(const Named& thing, NameKind kind, std::optional<SideId> side);
  /// The listings that have a word like that one.
  const std::vector<std::size_t>& with_word(const std::string& word) const;

  std::size_t edition_;
  std::vector<Listing> listings_;
  std::multimap<std::string, std::size_t> by_key_;
  mutable std::map<std::string, std::vector<std::size_t>> by_word_;  ///< Filled as words are asked for.
};

/// How like a word of a name one typed word is. Both are as `plain_words` gives them.
std::optional<Likeness> word_likeness(const std::string& typed, const std::string& word);

}  // namespace adjutant
