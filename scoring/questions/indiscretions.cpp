#include "scoring/questions/indiscretions.hpp"

#include <fmt/format.h>

#include "scoring/lookup.hpp"

namespace adjutant {
namespace {

/// Without the punctuation around them, or an `'s`.
std::vector<std::string> bare_words(const std::string& text) {
  constexpr std::string_view marks = ".,;:!?()[]'\"";
  std::vector<std::string> words = split(unicode::folded(text), ' ');
  for (std::string& word : words) {
    word.erase(0, word.find_first_not_of(marks));
    word.erase(word.find_last_not_of(marks) + 1);
    if (word.ends_with("'s")) word.resize(word.size() - 2);
  }
  return words;
}

}  // namespace

void Indiscretions::check(const std::optional<Name>& text, Hearers readers) {
  constexpr std::size_t longest_title = 6;
  const Game& game = umpire_.game;
  const std::vector<std::string> words = text ? bare_words(text->text()) : std::vector<std::string>();
  for (std::size_t first = 0; first < words.size(); ++first) {
    std::string phrase;
    for (std::size_t last = first; last < std::min(words.size(), first + longest_title); ++last) {
      phrase += (last > first ? " " : "") + words[last];
      const std::string typed = in_quotes(phrase);
      const auto* piece = std::get_if<Piece*>(game.force_names.meant_by({typed}));
      if (piece == nullptr || (*piece)->side == readers.side || game.player_names.find({typed}) != nullptr) continue;
      found.push_back({game.turn,
                       {code::secret_named, umpire_.statement().locate(text->at),
                        fmt::format("this names {} of {}, and {} will read it", (*piece)->name,
                                    game.sides[(*piece)->side].name, game.sides[enemy_of((*piece)->side)].name),
                        "word it without the name; or if that is no secret, end the line with `# checked`"}});
      return;
    }
  }
}

void Indiscretions::on_statement(const Event& event) {
  const Game& game = umpire_.game;
  if (const auto* battle = std::get_if<event::Battle>(&event)) check(battle->title, Hearers::all());
  if (const auto* turn = std::get_if<event::Turn>(&event)) check(turn->label, Hearers::all());
  if (const auto* seal = std::get_if<event::Seal>(&event); seal != nullptr && seal->old_code)
    check(seal->why, Hearers::all());
  if (const auto* note = std::get_if<event::Note>(&event); note != nullptr && (note->is_public || note->side))
    check(note->text, game.timeline.back().hearers);
  if (const auto* adjust = std::get_if<event::Adjust>(&event); adjust != nullptr && adjust->owner) {
    check(adjust->why, Hearers::of(adjust->book == Book::bonus ? side_of(*game.force_names.meant_by(*adjust->owner))
                                                               : (*game.player_names.meant_by(*adjust->owner))->side));
  }
}

}  // namespace adjutant
