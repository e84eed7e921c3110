#include "scoring/umpire/tables.hpp"

#include "scoring/umpire/reporter.hpp"

namespace adjutant {

Cell name_cell(const Named& thing, Cell shown) {
  shown.subject = typed_name(thing.name);
  return shown;
}

Datum::Fields balances_of(const Umpire& umpire, Book book) {
  Datum::Fields balances;
  for (const Account account : Account::all(umpire.game, book))
    balances.push_back({account.name(umpire.game), umpire.ledger.balance(account)});
  return balances;
}

std::optional<std::string> holder_of(const Game& game, const Site& site) {
  return site.holder ? std::optional(game.sides[*site.holder].name) : std::nullopt;
}

void add_balances(std::vector<Figure>& figures, const Umpire& umpire, Book book) {
  const Game& game = umpire.game;
  for (const Account account : Account::all(game, book))
    figures.push_back(
        Figure::points(std::string(account.kind(game).word), account.name(game), umpire.ledger.balance(account)));
}

std::vector<Figure> figures_of(const Umpire& umpire) {
  const Game& game = umpire.game;
  std::vector<Figure> list;
  if (game.ending && game.ending->outcome) list.push_back({"game result", "", game.describe(*game.ending->outcome)});
  for (const Reporter* club : reporters(umpire.open_books())) club->add_figures(list, umpire);
  for (const Site& site : game.sites) {
    if (site.kind != SiteKind::loc) list.push_back({"holder", site.name, holder_of(game, site).value_or("nobody")});
  }
  for (const Army* army : game.armies_by_side()) {
    list.push_back({"strength", army->name, game.strength(*army)});
    for (const Arm arm : every<Arm>) list.push_back({std::string(word(arm)) + " lost", army->name, army->lost[arm]});
    list.push_back({"men lost", army->name, game.men_lost(*army)});
  }
  return list;
}

}  // namespace adjutant
