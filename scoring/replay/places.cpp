// Any name is a square, so a slip in one is no error, but it would leave a unit where no rule finds it.

#include <fmt/format.h>

#include "scoring/replay/handlers.hpp"

namespace adjutant::replay {
namespace {

/// Equal for E8-Q6, E8Q6 and E08-Q06, but not for A1-11 and A11-1.
std::string bare_spelling(const std::string& place) {
  std::string key;
  for (const std::string& word : plain_words(place))
    key += (!key.empty() && unicode::is_digit(key.back()) && unicode::is_digit(word.front()) ? "-" : "") + word;
  for (std::size_t i = 0; i + 1 < key.size(); ++i) {
    const bool is_leading_zero =
        key[i] == '0' && unicode::is_digit(key[i + 1]) && (i == 0 || !unicode::is_digit(key[i - 1]));
    if (is_leading_zero) key.erase(i--, 1);
  }
  return or_else(key, place);
}

/// The place that was spelt nearly so before, if there was one.
std::optional<std::string> note_spelling(Context& c, const std::string& spelling, const std::string& place) {
  const auto [known, is_new] = c.place_spellings.emplace(bare_spelling(spelling), place);
  return is_new ? std::nullopt : std::optional(known->second);
}

std::optional<std::string> city_spelt_like(const Game& game, const Name& name) {
  constexpr std::size_t most_cities = 2000;
  if (name.at.size() < 5 || std::ranges::any_of(name.at, unicode::is_digit) || game.sites.size() > most_cities)
    return std::nullopt;
  const std::vector<std::string> words = plain_words(name.text());
  // Alder, for Fort Alder.
  const auto is_part_of = [&](const std::string& title) {
    const std::vector<std::string> whole = plain_words(title);
    return !words.empty() && std::search(whole.begin(), whole.end(), words.begin(), words.end()) != whole.end();
  };
  Speller speller(name.text());
  for (const Site& site : game.sites) {
    if (site.kind != SiteKind::city) continue;
    if (is_part_of(site.name) || is_part_of(site.title)) return site.name;
    speller.consider(site.name);
    if (!site.title.empty()) speller.consider(site.title);
  }
  return speller.best();
}

void warn_of_new_square(Context& c, const Name& name) {
  const std::string text = name.text();
  std::optional<std::string> meant = note_spelling(c, text, text);
  if (!meant) meant = city_spelt_like(c.game, name);
  const Span statement = c.statement().text();
  if (!meant || c.diagnostics.has_errors()) return;
  const std::string line = std::string(statement).replace(static_cast<std::size_t>(name.at.data() - statement.data()),
                                                          name.at.size(), typed_name(*meant));
  c.say(code::doubtful_place, name.at,
        fmt::format("{} is taken for a square of its own, and not for {}", quote(text), quote(*meant)),
        fmt::format("if they are one place, write `{}`", printable(line)));
}

}  // namespace

Spot spot_of(Context& c, const Place& place) {
  if (const auto spot = known_spot(c.game, place)) return *spot;
  const Name& name = std::get<Name>(place);
  if (const Site* site = site_at(c.game, name)) return c.game.board.square({in_quotes(site->name)});
  warn_of_new_square(c, name);
  return c.game.board.square(name);
}

void put_on_map(Context& c, const Site& site) {
  Game& game = c.game;
  for (const std::string* spelling : {&site.name, &site.title}) {
    if (trimmed(*spelling).empty()) continue;
    const std::optional<std::string> alike = note_spelling(c, *spelling, site.name);
    const SquareId* found = alike ? game.board.find_square({in_quotes(*alike)}) : nullptr;
    const SquareId* own = game.board.find_square({in_quotes(*spelling)});
    if (site.kind != SiteKind::city || (own == nullptr && found == nullptr)) continue;
    const Spot square = own != nullptr ? *own : *found;
    const auto lies_there = [&](const Site& other) { return other.spot == square; };
    if (square == site.spot || (spelling == &site.title && std::ranges::any_of(game.sites, lies_there))) continue;
    if (own != nullptr) {
      for (const PieceId piece : game.board.occupants(square)) game.place(game.pieces[piece], site.spot);
      game.board.forget_square({in_quotes(*spelling)});
    } else if (!game.board.occupants(square).empty()) {
      c.say(code::doubtful_place, {},
            fmt::format("{} is taken for a square of its own, so the units there are not in {}", quote(*alike),
                        site.name),
            fmt::format("if they are one place, write {} in the lines above", quote(typed_name(site.name))));
    }
  }
}

}  // namespace adjutant::replay
