#include "scoring/game/names.hpp"

#include "parser/grammar/tokens.hpp"

namespace adjutant {

const Named& named(const Game::Force& force) {
  return *std::visit([](const auto* thing) -> const Named* { return thing; }, force);
}

SideId side_of(const Game::Force& force) {
  if (auto* const* side = std::get_if<Side*>(&force)) return (*side)->id;
  if (auto* const* army = std::get_if<Army*>(&force)) return (*army)->side;
  return std::get<Piece*>(force)->side;
}

std::string_view what_is(const Game::Force& force) {
  if (auto* const* piece = std::get_if<Piece*>(&force)) return (*piece)->is_leader() ? "a leader" : "a unit";
  return std::holds_alternative<Side*>(force) ? "a side" : "an army";
}

const Site* site_at(const Game& game, const Name& place) {
  Site* const* site = game.site_names.find(place);
  if (site != nullptr && (*site)->kind == SiteKind::city) return *site;
  if (game.board.find_square(place) != nullptr) return nullptr;
  // Any word is a place, so here a title needs no quotes.
  if (site == nullptr) site = game.site_names.meant_by({in_quotes(place.text())});
  return site != nullptr && (*site)->kind != SiteKind::loc ? *site : nullptr;
}

std::optional<Spot> known_spot(const Game& game, const Place& place) {
  if (const Hex* hex = std::get_if<Hex>(&place)) return *hex;
  const Name& name = std::get<Name>(place);
  const Site* site = site_at(game, name);
  if (site != nullptr && site->spot) return site->spot;
  if (const SquareId* square = game.board.find_square(name)) return *square;
  const std::string text = name.text();
  Span rest = text;
  Hex hex;
  grammar::Trail unheard;
  return grammar::scan_hex(rest, hex, unheard) && rest.empty() ? std::optional<Spot>(hex) : std::nullopt;
}

Piece* promoted_leader(const Game& game, const Name& name) {
  const bool is_a_name = game.force_names.find(name) != nullptr;
  if ((is_a_name ? game.player_names.find(name) : game.player_names.meant_by(name)) != nullptr) return nullptr;
  Piece* const* piece = std::get_if<Piece*>(game.force_names.meant_by(name));
  return piece != nullptr && (*piece)->is_leader() ? *piece : nullptr;
}

const Army* only_enemy(const Game& game, SideId side) {
  const std::vector<ArmyId>& enemies = game.sides[enemy_of(side)].armies;
  return enemies.size() == 1 ? &game.armies[enemies.front()] : nullptr;
}

}  // namespace adjutant
