#include "scoring/report/figures.hpp"

#include "scoring/report/sections.hpp"
#include "scoring/reporter.hpp"

namespace adjutant {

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

std::vector<Movement> compare(const std::vector<Figure>& before, const std::vector<Figure>& after) {
  const auto key = [](const Figure& figure) { return figure.what + ':' + unicode::folded(figure.whose); };
  std::map<std::string, const Figure*> unmatched;
  for (const Figure& figure : before) unmatched[key(figure)] = &figure;
  std::vector<Movement> list;
  for (const Figure& figure : after) {
    const auto old = unmatched.extract(key(figure));
    Movement& movement =
        list.emplace_back(Movement{figure.what, figure.whose, old ? old.mapped()->value : Cell(), figure.value});
    if (movement.before.number() == nullptr || movement.after.number() == nullptr) continue;
    const Fraction change = *movement.after.number() - *movement.before.number();
    movement.change = Cell::change(figure.is_points ? Cell(Points(change)) : Cell(change.ceiling()));
  }
  for (const Figure& figure : before) {
    if (unmatched.contains(key(figure))) list.push_back({figure.what, figure.whose, figure.value});
  }
  return list;
}

std::vector<Movement> movements(const std::vector<Figure>& before, const std::vector<Figure>& after) {
  std::vector<Movement> list = compare(before, after);
  std::erase_if(list, [](const Movement& m) {
    const Fraction* change = m.change.number();
    return change != nullptr ? change->is_zero() : unicode::folded(m.before.text) == unicode::folded(m.after.text);
  });
  return list;
}

Table movement_table(const std::vector<Movement>& moved, std::string before, std::string after) {
  Table table{{{"Figure", "figure", "figure"},
               {"Of", "name", "name"},
               {std::move(before), "before", "before"},
               {std::move(after), "after", "after"},
               {"Change", "change", "change"}}};
  for (const Movement& m : moved) table.rows.push_back({m.what, m.whose, m.before, m.after, m.change});
  return table;
}

}  // namespace adjutant
