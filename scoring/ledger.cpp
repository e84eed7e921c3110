#include "scoring/ledger.hpp"

namespace adjutant {

const std::string& Account::name(const Game& game) const {
  static const std::string nobody;
  if (book == Book::score || book == Book::engagement) return game.players[{owner}].name;
  if (book == Book::bonus) return game.armies[{owner}].name;
  return game.sides.size() == 0 ? nobody : game.sides[side(game)].name;
}

SideId Account::side(const Game& game) const {
  if (book == Book::score || book == Book::engagement) return game.players[{owner}].side;
  if (book == Book::bonus) return game.armies[{owner}].side;
  if (book == Book::unassigned) return {owner};
  return {game.sides.size() == 2 && game.sides[{1}].first ? 1U : 0U};
}

}  // namespace adjutant
