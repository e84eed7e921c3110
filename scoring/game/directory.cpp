#include "scoring/game/directory.hpp"

namespace adjutant {
namespace {

using Words = std::vector<std::string>;

std::optional<Likeness> likeness(const Words& typed, const Words& words) {
  if (typed == words) return Likeness::all_its_words;
  Likeness worst = Likeness::some_of_its_words;
  auto next = words.begin();
  for (const std::string& word : typed) {
    std::optional<Likeness> found;
    while (!found && next != words.end()) found = word_likeness(word, *next++);
    if (!found) return std::nullopt;
    worst = std::max(worst, *found);
  }
  return worst;
}

std::string_view without_ordinal(std::string_view word) {
  constexpr auto endings =
      std::to_array<std::string_view>({"st", "nd", "rd", "th", "d", "e", "er", "re", "ere", "eme", "me"});
  const std::size_t digits = word.find_first_not_of("0123456789");
  return digits > 0 && digits < word.size() && std::ranges::count(endings, word.substr(digits)) > 0
             ? word.substr(0, digits)
             : word;
}

}  // namespace

std::optional<Likeness> word_likeness(const std::string& typed, const std::string& word) {
  if (without_ordinal(typed) == without_ordinal(word) || typed + 's' == word) return Likeness::some_of_its_words;
  const auto has_digit = [](const std::string& text) { return std::ranges::any_of(text, unicode::is_digit); };
  if (has_digit(typed) || has_digit(word)) return std::nullopt;
  const std::size_t shorter = std::min(typed.size(), word.size());
  const bool cut_short = shorter >= 3 && (word.starts_with(typed) || typed.starts_with(word));
  const std::size_t slips = shorter >= 8 ? 2 : std::max(typed.size(), word.size()) >= 5 ? 1 : 0;
  const bool mistyped = typed[0] == word[0] && std::max(typed.size(), word.size()) - shorter <= slips &&
                        edit_distance(unicode::code_points(typed), unicode::code_points(word), slips) <= slips;
  return cut_short || mistyped ? std::optional(Likeness::misspelt) : std::nullopt;
}

Directory::Directory(const Game& game) : edition_(edition_of(game)) {
  for (const Side& side : game.sides) add(side, NameKind::side, side.id);
  for (const Army& army : game.armies) {
    if (game.sides[army.side].has_armies) add(army, NameKind::army, army.side);
  }
  for (const Player& player : game.players) add(player, NameKind::player, player.side);
  for (const Site& site : game.sites)
    add(site, site.kind == SiteKind::city ? NameKind::city : NameKind::objective, std::nullopt);
  for (const Piece& piece : game.pieces) {
    if (!piece.exit || piece.exit->how != Departure::rejoined)
      add(piece, piece.is_leader() ? NameKind::leader : NameKind::unit, piece.side);
  }
}

std::size_t Directory::edition_of(const Game& game) {
  return game.sides.size() + game.force_names.size() + 2 * game.pieces.size() + game.players.size() +
         game.sites.size() + game.renames;
}

void Directory::add(const Named& thing, NameKind kind, std::optional<SideId> side) {
  // Far more than any game has, and few enough to search for each mistake.
  constexpr std::size_t most = 20'000;
  if (listings_.size() >= most) return;
  by_key_.emplace(unicode::folded(thing.name), listings_.size());
  listings_.push_back({thing.name, kind, side, plain_words(thing.name), plain_words(thing.title)});
}

const std::vector<std::size_t>& Directory::with_word(const std::string& word) const {
  const auto [found, is_new] = by_word_.try_emplace(word);
  const auto is_like = [&](const std::string& own) { return word_likeness(word, own).has_value(); };
  for (std::size_t i = 0; is_new && i < listings_.size(); ++i) {
    if (std::ranges::any_of(listings_[i].name_words, is_like) || std::ranges::any_of(listings_[i].title_words, is_like))
      found->second.push_back(i);
  }
  return found->second;
}

Directory::Matches Directory::like(std::string_view typed) const {
  Matches best;
  const auto [first, last] = by_key_.equal_range(unicode::folded(typed));
  for (auto found = first; found != last; ++found) best.listings.push_back(&listings_[found->second]);
  const Words words = first == last ? plain_words(typed) : Words();
  if (words.empty()) return best;
  best.likeness = Likeness::misspelt;
  for (const std::size_t index : with_word(words.front())) {
    const Listing& listing = listings_[index];
    for (const Words* own : {&listing.name_words, &listing.title_words}) {
      const auto found = likeness(words, *own);
      if (!found || found > best.likeness) continue;
      if (found < best.likeness) best = {*found};
      if (best.listings.empty() || best.listings.back() != &listing) best.listings.push_back(&listing);
    }
  }
  if (best.likeness != Likeness::misspelt || best.listings.empty()) return best;
  // Too short a word is no slip for another, but it is still a rival: `Asha` is as near to `Ashe` as to `Ash`.
  const std::u32string letters = unicode::code_points(unicode::folded(typed));
  for (const Listing& listing : listings_) {
    if (std::ranges::none_of(listing.name, unicode::is_digit) && std::ranges::count(best.listings, &listing) == 0 &&
        edit_distance(letters, unicode::code_points(unicode::folded(listing.name)), 1) == 1)
      best.listings.push_back(&listing);
  }
  return best;
}

}  // namespace adjutant
