#include "scoring/view/situation.hpp"

#include <fmt/format.h>

#include "scoring/game/directory.hpp"
#include "scoring/umpire/tables.hpp"

namespace adjutant {
namespace {

class Finder {
 public:
  Finder(const Game& game, std::optional<SideId> side, const std::string& typed)
      : game_(game), side_(side), words_(plain_words(typed)) {}

  /// Those that have every word. Misspellings count only if there is nothing better.
  Table matches() {
    for (const Piece* piece : game_.pieces_by_army()) consider(*piece);
    for (const Player& player : game_.players) {
      if (shows(player.side))
        add(player, "", {game_.sides[player.side].name, "player", Cell(), Cell(), player.retired ? "retired" : Cell()});
    }
    for (const Site& site : game_.sites) consider(site);
    Table table{{{"Name", "name", "name"},
                 {"Title", "title", "title"},
                 {"Formation", "formation", "formation"},
                 {"Army", "army", "army"},
                 {"Kind", "kind", "kind"},
                 {"Strength", "strength", "strength"},
                 {"Place", "place", "place"},
                 {"State", "state", "state"}}};
    table.rows = std::move(is_guess() ? guesses_ : rows_);
    return table;
  }

  [[nodiscard]] bool is_guess() const { return !has_sure_match_; }

 private:
  [[nodiscard]] bool shows(SideId side) const { return !side_ || side_ == side; }
  static Cell unless_empty(const std::string& text) { return text.empty() ? Cell() : Cell(text); }

  void consider(const Piece& piece) {
    if (!shows(piece.side) || (piece.exit && piece.exit->how == Departure::rejoined)) return;
    const bool in_play = piece.in_play();
    add(piece, piece.formation,
        {game_.armies[piece.army].name, piece.what(), in_play ? Cell(piece.strength) : Cell(),
         in_play && piece.spot ? Cell(game_.board.describe(*piece.spot)) : Cell(),
         in_play ? Cell() : Cell(piece.fate_as_logged())});
  }

  void consider(const Site& site) {
    if (site.kind == SiteKind::loc) return;
    const bool placed = site.spot && (!site.holder || shows(*site.holder));
    add(site, "",
        {holder_of(game_, site), site.kind == SiteKind::city ? "city" : "objective", Cell(),
         placed ? Cell(game_.board.describe(*site.spot)) : Cell(), Cell()});
  }

  void add(const Named& thing, const std::string& formation, Row details) {
    std::string text = fmt::format("{} {} {}", thing.name, thing.title, formation);
    for (const std::string& old : thing.former_names) text += ' ' + old;
    const std::vector<std::string> own = plain_words(text);
    bool is_sure = true;
    for (const std::string& word : words_) {
      const auto is_part = [&](const std::string& each) {
        return word_likeness(word, each) == Likeness::some_of_its_words ||
               (!unicode::is_digit(word.back()) && each.find(word) != std::string::npos) ||
               (!unicode::is_digit(word.front()) && each.starts_with(word));
      };
      if (std::ranges::any_of(own, is_part)) continue;
      is_sure = false;
      if (std::ranges::none_of(own, [&](const std::string& each) { return word_likeness(word, each).has_value(); }))
        return;
    }
    // A reader is shown the name as it must be typed.
    details.insert(details.begin(),
                   {Cell(typed_name(thing.name), thing.name), unless_empty(thing.title), unless_empty(formation)});
    (is_sure ? rows_ : guesses_).push_back(std::move(details));
    has_sure_match_ = has_sure_match_ || is_sure;
  }

  const Game& game_;
  std::optional<SideId> side_;
  std::vector<std::string> words_;
  std::vector<Row> rows_;
  std::vector<Row> guesses_;
  bool has_sure_match_ = false;
};

}  // namespace

NameKnowledge search_names(const Game& game, std::optional<SideId> side, const std::string& words) {
  Finder finder(game, side, words);
  return {finder.matches(), finder.is_guess()};
}

}  // namespace adjutant
