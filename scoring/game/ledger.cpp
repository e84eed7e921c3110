#include "scoring/game/ledger.hpp"

namespace adjutant {

std::vector<Account> Account::all(const Game& game, Book book) {
  std::vector<Account> accounts;
  switch (game.clubs.kind_of(book).owner) {
    case AccountKind::Owner::player:
      for (const Player& player : game.players) accounts.push_back({book, player.id.index});
      break;
    case AccountKind::Owner::army:
      for (const Army* army : game.armies_by_side()) accounts.push_back({book, army->id.index});
      break;
    case AccountKind::Owner::side:
      for (const Side& side : game.sides) accounts.push_back({book, side.id.index});
      break;
    case AccountKind::Owner::game: accounts.push_back({book});
  }
  return accounts;
}

std::vector<Account> Account::of(const Game& game, Book book, const Player& player) {
  const AccountKind::Owner owner = game.clubs.kind_of(book).owner;
  if (owner == AccountKind::Owner::player) return {{book, player.id.index}};
  std::vector<Account> accounts = all(game, book);
  std::erase_if(accounts, [&](Account account) {
    return owner == AccountKind::Owner::army ? !player.plays(game.armies[{account.owner}])
                                             : account.side(game) != player.side;
  });
  return accounts;
}

const std::string& Account::name(const Game& game) const {
  static const std::string nobody;
  if (kind(game).owner == AccountKind::Owner::player) return game.players[{owner}].name;
  if (kind(game).owner == AccountKind::Owner::army) return game.armies[{owner}].name;
  return game.sides.size() == 0 ? nobody : game.sides[side(game)].name;
}

SideId Account::side(const Game& game) const {
  if (kind(game).owner == AccountKind::Owner::player) return game.players[{owner}].side;
  if (kind(game).owner == AccountKind::Owner::army) return game.armies[{owner}].side;
  if (kind(game).owner == AccountKind::Owner::side) return {owner};
  return {game.sides.size() == 2 && game.sides[{1}].first ? 1U : 0U};
}

void Balances::open(Account account) {
  if (books_.size() <= ordinal(account.book)) books_.resize(ordinal(account.book) + 1);
  books_[ordinal(account.book)].resize(account.owner + 1);
}

}  // namespace adjutant
