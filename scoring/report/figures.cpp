#include "scoring/report/figures.hpp"

#include <map>

#include "parser/text/unicode.hpp"

namespace adjutant {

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
