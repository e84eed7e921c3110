#include "scoring/standings/club_games.hpp"

#include <fmt/format.h>

#include <set>

#include "parser/text/unicode.hpp"

namespace adjutant {
namespace {

std::string player_key(std::string_view name) {
  std::string key = unicode::folded(name);
  std::erase(key, ' ');
  return key;
}

/// Follows A to B and B to C.
std::string counted_as(std::string name, const std::map<std::string, std::string>& names) {
  for (std::size_t steps = 0; steps <= names.size(); ++steps) {
    const auto next = names.find(player_key(name));
    if (next == names.end()) return name;
    name = next->second;
    if (player_key(name) == next->first) return name;
  }
  throw Failure(code::usage, {}, fmt::format("the names for {} go round in a circle", name),
                "count each of them as the one that the table should show", {.part = NextStep::Part::same});
}

void name_players(ClubGame& game, const std::map<std::string, std::string>& names) {
  std::map<std::string, std::vector<Appearance*>> by_key;
  for (Appearance& part : game.appearances) by_key[player_key(counted_as(part.player, names))].push_back(&part);
  for (const auto& [key, parts] : by_key) {
    for (const Appearance* part : parts) {
      if (player_key(part->player) == player_key(parts[0]->player)) continue;
      throw Failure(code::usage, {part->declared},
                    fmt::format("{} and {} both play in this game", parts[0]->player, part->player),
                    "they cannot be one player; check the names", {.part = NextStep::Part::same});
    }
    for (Appearance* part : parts) {
      // Two whom one game tells apart by their spaces alone are two people.
      part->key = parts.size() == 1 ? key : unicode::folded(part->player);
      if (parts.size() == 1) part->player = joined(split(printable(counted_as(part->player, names)), ' '), " ");
    }
  }
}

/// A name's letters and digits, without accents: as they stand, and with its words in alphabetical order.
struct Spelling {
  std::u32string letters;
  std::string sorted;
  const Appearance* part;
  const ClubGame* game;

  Spelling(const Appearance& of, const ClubGame& in) : part(&of), game(&in) {
    std::vector<std::string> words = plain_words(of.player);
    if (words.empty()) words = {of.key};
    letters = unicode::code_points(joined(words, ""));
    std::ranges::sort(words);
    sorted = joined(words, " ");
  }
};

void warn_of_pair(const Spelling& own, const Spelling& other, Diagnostics& diagnostics) {
  const Appearance& part = *own.part;
  const Appearance& similar = *other.part;
  const bool same_letters = own.letters == other.letters || own.sorted == other.sorted;
  diagnostics.add(
      {code::similar_names,
       {part.declared},
       fmt::format("{} and {} ({}) differ {}, and are counted as two players", part.player, similar.player,
                   other.game == own.game ? similar.declared.cite(part.declared) : "in " + other.game->called(),
                   same_letters ? "only in accents, punctuation or the order of words" : "by one letter"),
       "if they are one person, spell the name the same way in both",
       {similar.declared},
       1,
       {NextStep::Kind::same_player, {part.player, similar.player}}});
}

std::map<std::string, std::string> by_first_name(const std::vector<SamePlayer>& same) {
  std::map<std::string, std::string> names;
  for (const SamePlayer& pair : same) {
    if (player_key(names.emplace(player_key(pair.name), pair.counted_as).first->second) != player_key(pair.counted_as))
      throw Failure(code::usage, {}, pair.name + " is counted as two different players",
                    "put the name that is to go first", {.part = NextStep::Part::same});
  }
  return names;
}

}  // namespace

std::string key_of_name(const std::string& name, const std::vector<SamePlayer>& same) {
  return player_key(counted_as(name, by_first_name(same)));
}

void join_names(std::vector<ClubGame>& games, const std::vector<SamePlayer>& same, Diagnostics& diagnostics) {
  const std::map<std::string, std::string> names = by_first_name(same);
  std::set<std::string> seen;
  for (ClubGame& game : games) {
    for (const Appearance& part : game.appearances) seen.insert(player_key(part.player));
    name_players(game, names);
  }
  for (const SamePlayer& pair : same) {
    if (!seen.contains(player_key(pair.name)))
      diagnostics.add({.code = code::no_effect,
                       .message = "none of the games has a player named " + pair.name,
                       .remedy = "check the name"});
  }
}

void warn_of_similar_names(const std::vector<ClubGame>& games, Diagnostics& diagnostics) {
  std::map<std::string, Spelling> by_key;
  std::map<std::string, const Spelling*> by_words;
  // Two names within one edit become equal when at most one letter is dropped from each, so only those are compared.
  std::map<std::u32string, std::vector<const Spelling*>> by_remnant;
  for (const ClubGame& game : games) {
    for (const Appearance& part : game.appearances) {
      const auto [entry, is_new] = by_key.try_emplace(part.key, part, game);
      if (!is_new) continue;
      const Spelling& own = entry->second;
      const Spelling* similar = by_words.emplace(own.sorted, &own).first->second;
      for (std::size_t dropped = 0; dropped <= std::min<std::size_t>(own.letters.size(), 64); ++dropped) {
        std::vector<const Spelling*>& others = by_remnant[std::u32string(own.letters).erase(dropped, 1)];
        for (const Spelling* other : others) {
          if (similar == &own && edit_distance(own.letters, other->letters, 1) <= 1) similar = other;
        }
        others.push_back(&own);
      }
      if (similar != &own) warn_of_pair(own, *similar, diagnostics);
    }
  }
}

}  // namespace adjutant
