#include "scoring/standings/club_games.hpp"

#include <fmt/format.h>

#include <deque>
#include <set>

#include "parser/text/unicode.hpp"

namespace adjutant {
namespace {

std::string_view tell_apart(const ClubGame& record) {
  return record.is_row() ? "give each its own Date, or its own Id"
                         : "give each its own `id` on its `game` line, or its own `date` line";
}

/// What a game is recognised by.
struct Features {
  ClubGame* game;
  std::string id;
  std::set<std::string> words;    ///< Of its title.
  std::set<std::string> numbers;  ///< Among those.
  std::set<std::string> sequel;   ///< Those that tell one meeting of two players from the next.
  std::map<std::string, const Appearance*> parts;

  explicit Features(ClubGame& of) : game(&of), id(unicode::folded(of.id.value_or(""))) {
    static const std::vector<std::string> fillers = split("the of battle game", ' ');
    static const std::vector<std::string> sequels =
        split("rematch replay return revenge again redux first second third ii iii iv", ' ');
    for (const std::string& word : plain_words(of.title)) {
      const bool is_number = std::ranges::any_of(word, unicode::is_digit);
      if (is_number) numbers.insert(word);
      // A year belongs to the battle, and not to the meeting.
      if (std::ranges::count(sequels, word) > 0 || (is_number && (word.size() != 4 || word >= "2000")))
        sequel.insert(word);
      if (std::ranges::count(fillers, word) == 0) words.insert(word);
    }
    for (const Appearance& part : of.appearances) parts[part.key] = &part;
  }

  [[nodiscard]] std::vector<std::string> players() const {
    return mapped(parts, [](const auto& part) { return std::string(part.first); });
  }
};

bool have_changed_sides(const Features& one, const Features& other) {
  return std::ranges::any_of(one.parts, [&](const auto& own) {
    const std::string force = unicode::folded(own.second->force);
    const auto had_it = [&](const auto& theirs) { return unicode::folded(theirs.second->force) == force; };
    return !had_it(*other.parts.find(own.first)) && std::ranges::any_of(other.parts, had_it);
  });
}

enum class Resemblance : std::uint8_t { none, slight, one_game };

/// For two records with the same players.
Resemblance resemblance_of(const Features& one, const Features& other) {
  using enum Resemblance;
  const ClubGame& a = *one.game;
  const ClubGame& b = *other.game;
  if ((a.id && b.id && one.id != other.id) || (a.date && b.date && a.date != b.date)) return none;
  if (!one.numbers.empty() && !other.numbers.empty() && one.numbers != other.numbers) return none;
  const bool same_id = a.id && b.id;
  // Without two players, it takes more than a title.
  if (one.parts.size() < 2 && !same_id && (a.content != b.content || one.words != other.words)) return none;
  if (have_changed_sides(one, other)) return none;
  const bool same_turn = a.turn == b.turn;
  if (one.words.empty() || other.words.empty()) return same_turn || same_id ? one_game : none;
  if (one.words == other.words) return one_game;
  if (std::ranges::includes(one.words, other.words) || std::ranges::includes(other.words, one.words)) {
    if (one.sequel != other.sequel) return same_turn ? slight : none;
    return same_turn || same_id ? one_game : slight;
  }
  const auto is_shared = [&](const std::string& word) { return other.words.contains(word); };
  return same_turn && ((a.date && b.date) || std::ranges::any_of(one.words, is_shared)) ? slight : none;
}

/// The first thing that a table would show differently for two ended records with the same players, if any.
std::optional<std::string> disagreement(const Features& one, const Features& other) {
  for (const auto& [key, a] : one.parts) {
    const Appearance& b = *other.parts.at(key);
    if (a->finish != b.finish)
      return fmt::format("for {} it is {} in the first, and {} in the second", a->player, word(a->finish),
                         word(b.finish));
    if (a->showdowns != b.showdowns)
      return fmt::format("they give {} different levels of result, or are under different rules", a->player);
  }
  // A row has only the turns that were completed.
  const auto last = one.game->is_row() || other.game->is_row() ? &ClubGame::completed_turns : &ClubGame::turn;
  if (one.game->*last != other.game->*last)
    return fmt::format("the first ends in turn {}, and the second in turn {}", one.game->*last, other.game->*last);
  for (const auto& [key, a] : one.parts) {
    const auto [first, second] = std::ranges::mismatch(a->points, other.parts.at(key)->points);
    if (first != a->points.end())
      return fmt::format("{} has {} points in the first, and {} in the second", a->player, shown(*first),
                         shown(*second));
  }
  return std::nullopt;
}

bool is_row_again(const Features& one, const Features& other) {
  const ClubGame& a = *one.game;
  const ClubGame& b = *other.game;
  return a.date == b.date && a.turn == b.turn && one.id == other.id && one.words == other.words &&
         !have_changed_sides(one, other) && !disagreement(one, other);
}

/// The games so far, and what becomes of the next record.
class Register {
 public:
  explicit Register(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

  /// False if the game is there already.
  bool enter(ClubGame& record) {
    Features own(record);
    std::deque<Features>& others = by_players_[own.players()];
    const Features* twin = nullptr;
    const Features* lookalike = nullptr;
    for (const Features& other : others) {
      // Whoever keeps a sheet gives each game one row.
      if (record.is_row() && other.game->file == record.file) {
        if (is_row_again(other, own)) lookalike = &other;
        continue;
      }
      const Resemblance resemblance = resemblance_of(other, own);
      // One that is still running adds nothing to a table, whichever game it is.
      if (resemblance == Resemblance::one_game && record.ended && other.game->ended) {
        if (twin == nullptr || disagreement(*twin, own)) twin = &other;
      } else if (resemblance != Resemblance::none || are_but_titles_alike(*other.game, record)) {
        lookalike = &other;
      }
    }
    if (twin != nullptr) {
      join(*twin, own);
      return false;
    }
    const ClubGame* same_id = record.id ? by_id_.emplace(own.id, &record).first->second : &record;
    if (same_id != &record) {
      diagnostics_.add({code::duplicate_game,
                        {record.origin},
                        fmt::format("{} and {} both have the id {}", same_id->cited(), record.cited(), *record.id),
                        "a game counts only once; remove one of them, or give each its own `id`"});
    } else if (lookalike != nullptr) {
      warn_of_two(*lookalike->game, record);
    }
    others.push_back(std::move(own));
    return true;
  }

 private:
  static bool are_but_titles_alike(const ClubGame& a, const ClubGame& b) {
    return (!a.id || !b.id) && (!a.date || !b.date || a.date == b.date) && a.content == b.content &&
           unicode::folded(a.title) != unicode::folded(b.title);
  }

  void warn(const ClubGame& record, const ClubGame& other, std::string message, std::string remedy) {
    diagnostics_.add({code::same_game, {record.origin}, std::move(message), std::move(remedy), {other.origin}, 1});
  }

  void warn_of_two(const ClubGame& earlier, const ClubGame& record) {
    if (are_but_titles_alike(earlier, record)) {
      return diagnostics_.add(
          {code::similar_games,
           {record.origin},
           fmt::format("{} and {} have the same content but for the title, and are counted as two games",
                       earlier.called(), record.called()),
           "if they are one game, remove one of them; if two, give each its own `id` on its `game` line"});
    }
    warn(record, earlier,
         earlier.file == record.file
             ? fmt::format("this row is the same as line {}, and is counted too", earlier.origin.line)
             : fmt::format("this and {} look like both players' records of one game, and are taken for two",
                           earlier.called()),
         fmt::format("if they are one game, keep only one; if two, {}", tell_apart(record)));
  }

  void join(const Features& kept, const Features& twin) {
    ClubGame& game = *kept.game;
    const ClubGame& record = *twin.game;
    if (const auto how = disagreement(kept, twin)) {
      return diagnostics_.add(
          {code::duplicate_game,
           {record.origin},
           fmt::format("{} and {} look like two records of one game, but disagree: {}", game.cited(), record.cited(),
                       *how),
           fmt::format("if they are one game, settle it and keep the right one; if two, {}", tell_apart(record))});
    }
    warn(record, game, fmt::format("this and {} are two records of one game, which is counted once", game.called()),
         fmt::format("if they are one game, keep only one; if two, {}", tell_apart(record)));
    if (!game.date) game.date = record.date;
    game.seal_broken = game.seal_broken || record.seal_broken;
  }

  Diagnostics& diagnostics_;
  std::map<std::vector<std::string>, std::deque<Features>> by_players_;
  std::map<std::string, const ClubGame*> by_id_;
};

}  // namespace

std::vector<ClubGame> each_game_once(std::vector<ClubGame> records, Diagnostics& diagnostics) {
  Register games(diagnostics);
  std::vector<bool> is_kept(records.size());
  // Those that say which game they are come first, so that each of the rest can find its own among them.
  for (const int marks : {2, 1, 0}) {
    for (std::size_t i = 0; i < records.size(); ++i) {
      const ClubGame& record = records[i];
      if ((record.id ? 2 : record.date ? 1 : 0) == marks) is_kept[i] = games.enter(records[i]);
    }
  }
  std::vector<ClubGame> kept;
  for (std::size_t i = 0; i < records.size(); ++i) {
    if (is_kept[i]) kept.push_back(std::move(records[i]));
  }
  return kept;
}

}  // namespace adjutant
