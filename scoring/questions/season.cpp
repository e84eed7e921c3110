#include "scoring/questions/season.hpp"

#include <fmt/format.h>

#include "parser/text/unicode.hpp"

namespace adjutant {
namespace {

void check_season_edge(const std::optional<std::string>& edge, NextStep::Part part) {
  if (!edge || is_date(*edge) || is_date(*edge + "-01") || is_date(*edge + "-01-01")) return;
  throw Failure(code::bad_date, {}, quote(*edge) + " is not a date", "write 2026-03-14, 2026-03 or 2026",
                {.part = part});
}

/// Follows A to B and B to C.
std::string counted_as(std::string name, const std::map<std::string, std::string>& names) {
  for (std::size_t steps = 0; steps <= names.size(); ++steps) {
    const auto next = names.find(unicode::folded(name));
    if (next == names.end()) return name;
    name = next->second;
    if (unicode::folded(name) == next->first) return name;
  }
  throw Failure(code::usage, {}, fmt::format("the names for {} go round in a circle", name),
                "count each of them as the one that the table should show", {.part = NextStep::Part::same});
}

/// What a game is recognised by.
struct Features {
  const ClubGame* game;
  std::set<std::string> words;
  std::set<std::string> numbers;
  std::map<std::string, std::string> forces;  ///< By player.

  explicit Features(const ClubGame& of) : game(&of) {
    for (const std::string& word : plain_words(of.title)) {
      if (std::ranges::any_of(word, unicode::is_digit)) numbers.insert(word);
      if (word != "the" && word != "of" && word != "battle" && word != "game") words.insert(word);
    }
    for (const Appearance& part : of.appearances) forces[unicode::folded(part.player)] = unicode::folded(part.force);
  }
};

bool have_changed_sides(const Features& one, const Features& other) {
  return std::ranges::any_of(one.forces, [&](const auto& own) {
    const auto had_it = [&](const auto& theirs) { return theirs.second == own.second; };
    return other.forces.at(own.first) != own.second && std::ranges::any_of(other.forces, had_it);
  });
}

/// For two games with the same players.
bool look_like_one_game(const Features& one, const Features& other) {
  const ClubGame& a = *one.game;
  const ClubGame& b = *other.game;
  if ((a.id && b.id) || (a.date && b.date && a.date != b.date) || have_changed_sides(one, other)) return false;
  if (!one.numbers.empty() && !other.numbers.empty() && one.numbers != other.numbers) return false;
  if (one.words.empty() || other.words.empty()) return a.turn == b.turn;
  if (std::ranges::includes(one.words, other.words) || std::ranges::includes(other.words, one.words)) return true;
  const auto is_shared = [&](const std::string& word) { return other.words.contains(word); };
  return a.turn == b.turn && ((a.date && b.date) || std::ranges::any_of(one.words, is_shared));
}

}  // namespace

void check_season(const TableChoices& choices) {
  check_season_edge(choices.from, NextStep::Part::from);
  check_season_edge(choices.until, NextStep::Part::until);
  if (choices.from && choices.until && choices.from->substr(0, choices.until->size()) > *choices.until)
    throw Failure(code::usage, {}, "the season ends before it starts", "swap the two dates");
}

bool is_in_season(const ClubGame& game, const TableChoices& choices, Diagnostics& diagnostics) {
  if (!choices.from && !choices.until) return true;
  if (!game.date) {
    diagnostics.add({code::no_date, whole_file(game.file), "this game has no date, so it is in no season",
                     "add one to its `game` line, as in `date 2026-03-14`"});
    return false;
  }
  return game.date >= choices.from && (!choices.until || game.date->substr(0, choices.until->size()) <= *choices.until);
}

std::string season_text(const TableChoices& choices) {
  const std::string text =
      (choices.from ? " from " + *choices.from : "") + (choices.until ? " until " + *choices.until : "");
  return text.empty() ? text : ',' + text;
}

void join_names(std::vector<ClubGame>& games, const std::vector<SamePlayer>& same, Diagnostics& diagnostics) {
  if (same.empty()) return;
  std::map<std::string, std::string> names;
  for (const SamePlayer& pair : same) {
    if (unicode::folded(names.emplace(unicode::folded(pair.name), pair.counted_as).first->second) !=
        unicode::folded(pair.counted_as))
      throw Failure(code::usage, {}, pair.name + " is counted as two different players",
                    "put the name that is to go first", {.part = NextStep::Part::same});
  }
  std::set<std::string> seen;
  for (ClubGame& game : games) {
    std::map<std::string, std::string> in_game;
    for (Appearance& part : game.appearances) {
      seen.insert(unicode::folded(part.player));
      const std::string own = std::exchange(part.player, counted_as(part.player, names));
      const auto [first, is_new] = in_game.emplace(unicode::folded(part.player), own);
      if (!is_new)
        throw Failure(code::usage, {part.declared}, fmt::format("{} and {} both play in this game", first->second, own),
                      "they cannot be one player; check the names", {.part = NextStep::Part::same});
    }
  }
  for (const SamePlayer& pair : same) {
    if (!seen.contains(unicode::folded(pair.name)))
      diagnostics.add({.code = code::no_effect,
                       .message = "none of the games has a player named " + pair.name,
                       .remedy = "check the name"});
  }
}

void warn_of_double_records(const std::vector<ClubGame>& games, Diagnostics& diagnostics) {
  // Two people's latest games are enough, however many they have played.
  constexpr std::size_t most_compared = 200;
  std::set<std::string> warned;
  for (const Diagnostic& earlier : diagnostics.list()) {
    if (earlier.code == code::similar_games) warned.insert(earlier.where.origin.file_name());
  }
  std::map<std::vector<std::string>, std::deque<Features>> by_players;
  for (const ClubGame& game : games) {
    if (game.appearances.size() < 2) continue;
    Features own(game);
    std::vector<std::string> players;
    players.reserve(own.forces.size());
    for (const auto& force : own.forces) players.push_back(force.first);
    std::deque<Features>& others = by_players[players];
    const auto twin =
        std::ranges::find_if(others, [&](const Features& other) { return look_like_one_game(own, other); });
    if (twin != others.end() && !warned.contains(game.file)) {
      diagnostics.add(
          {code::same_game,
           whole_file(game.file),
           fmt::format("this and {} look like both players' records of one game, and are taken for two",
                       twin->game->called()),
           "if they are one game, keep only one; if two, give each its own `id` or `date` on its `game` line",
           {whole_file(twin->game->file).origin},
           1});
    }
    others.push_front(std::move(own));
    if (others.size() > most_compared) others.pop_back();
  }
}

}  // namespace adjutant
