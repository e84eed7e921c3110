#include "cli/sections/figures.hpp"

#include "cli/sections/common.hpp"
#include "scoring/nhwc/nhwc.hpp"
#include "scoring/tiller/tiller.hpp"

namespace adjutant::cli {
namespace {

Figure points(std::string what, std::string whose, const Points& value) {
  return {std::move(what), std::move(whose), value, true};
}

void add_nhwc(std::vector<Figure>& list, const Umpire& umpire, const nhwc::Rules& rules) {
  for (const nhwc::Front& front : rules.fronts().all()) {
    list.push_back({"result", front.name(), front.decision ? describe(umpire.game, front.decision->victory) : "open"});
    list.push_back({"decided in turn", front.name(), front.decision ? Cell(front.decision->turn) : Cell()});
  }
  for (const Army* army : umpire.game.armies_by_side())
    list.push_back(points("bonus", army->name, umpire.ledger.balance(Account::bonus(army->id))));
  list.push_back({"scale", "", rules.fronts().full_scale() ? "full" : "small"});
}

void add_tiller(std::vector<Figure>& list, const Game& game, const tiller::Rules& rules) {
  const std::string& first = rules.first_side().name;
  list.push_back({"level", first, word(rules.level())});
  list.push_back(points("total", first, rules.total()));
  list.push_back(points("objective points", first, rules.objectives().points));
  for (const Side& side : game.sides)
    list.push_back(points("point losses", side.name, rules.point_losses(side).points));
}

void add_cwol(std::vector<Figure>& list, const Umpire& umpire) {
  const Game& game = umpire.game;
  for (const Player& player : game.players)
    list.push_back(points("score", player.name, umpire.ledger.balance(Account::score(player.id))));
  for (const Side& side : game.sides)
    list.push_back(points("unassigned", side.name, umpire.ledger.balance(Account::unassigned(side.id))));
  for (const Side& side : game.sides)
    list.push_back({"policies", side.name, or_else(joined(policies_in_force(side), ", "), "none")});
}

}  // namespace

std::vector<Figure> figures_of(const Umpire& umpire) {
  const Game& game = umpire.game;
  std::vector<Figure> list;
  if (game.ending && game.ending->outcome) list.push_back({"game result", "", game.describe(*game.ending->outcome)});
  if (const auto* rules = umpire.rules<nhwc::Rules>()) add_nhwc(list, umpire, *rules);
  if (const auto* rules = umpire.rules<tiller::Rules>()) add_tiller(list, game, *rules);
  if (umpire.rules("acwgc") != nullptr && game.ending) {
    for (const Player& player : game.players)
      list.push_back(points("engagement", player.name, umpire.ledger.balance(Account::engagement(player.id))));
  }
  if (umpire.rules("cwol") != nullptr) add_cwol(list, umpire);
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
    if (!movement.before.number || !movement.after.number) continue;
    const Fraction change = *movement.after.number - *movement.before.number;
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
    return m.before.number == m.after.number && unicode::folded(m.before.text) == unicode::folded(m.after.text);
  });
  return list;
}

Table movement_table(const std::vector<Movement>& moved, std::string before, std::string after) {
  Table table{{"Figure", "Of", std::move(before), std::move(after), "Change"}};
  for (const Movement& m : moved) table.rows.push_back({m.what, m.whose, m.before, m.after, m.change});
  return table;
}

void write_movements(Json& json, const std::vector<Movement>& moved) {
  json.objects("changes", moved, [&](const Movement& movement) {
    json.field("figure", movement.what);
    json.field("name", movement.whose);
    write_cell(json.key("before"), movement.before);
    write_cell(json.key("after"), movement.after);
    write_cell(json.key("change"), movement.change);
  });
}

}  // namespace adjutant::cli
