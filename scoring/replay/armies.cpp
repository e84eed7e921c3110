#include <fmt/format.h>

#include "parser/text/limits.hpp"
#include "scoring/replay/handlers.hpp"

namespace adjutant::replay {
namespace {

Army& add_army(Game& game, Side& side) {
  Army& army = game.armies.add();
  army.side = side.id;
  side.armies.push_back(army.id);
  return army;
}

/// The side that `rules` declared under that name, if no `side` line has restated it yet.
Side* unwritten_side(const Game& game, const Name& name) {
  const Game::Force* force = game.force_names.find(name);
  Side* const* side = force == nullptr ? nullptr : std::get_if<Side*>(force);
  return side != nullptr && !(*side)->written ? *side : nullptr;
}

void check_new_side(Context& c, const Name& name) {
  check_new_force(c, name);
  if (c.refused() || c.game.sides.size() < 2) return;
  c.say(code::side_count, name.at,
        fmt::format("there are already two sides, {} and {}", c.game.sides[{0}].name, c.game.sides[{1}].name),
        "a game has exactly two; declare an ally with `army NAME of SIDE`");
}

void need_of(Context& c, const Name& name, std::string_view why) {
  if (c.recovery.may_have_failed("include") || c.setup.latest_spoiled) return c.refuse_quietly();
  c.say(code::army_needed, name.at, fmt::format("it is not said whose {} is", name.text()),
        fmt::format("add `of` and its army or side; {}", why));
}

}  // namespace

Side& add_side(Context& c, const event::Declaration& e) {
  Side& side = c.game.sides.add();
  name_as_declared(c, side, e);
  c.game.force_names.add(e.name, &side);
  name_as_declared(c, add_army(c.game, side), e);
  return side;
}

void apply(Context& c, const event::Side& e) {
  if (!before_play(c, "a `side` line")) return;
  Side* side = unwritten_side(c.game, e.name);
  if (side == nullptr) check_new_side(c, e.name);
  if (c.refused()) return;
  const auto earlier_first =
      std::find_if(c.game.sides.begin(), c.game.sides.end(), [](const Side& s) { return s.first; });
  if (e.first && earlier_first != c.game.sides.end()) {
    return c.say(code::bad_declaration, {}, fmt::format("{} is already the first side", earlier_first->name),
                 "keep `first` on only one of the two");
  }
  if (side != nullptr && side->has_armies && e.men) {
    return c.say(code::bad_declaration, e.men->at,
                 fmt::format("{} has `army` lines, so its men are theirs", side->name),
                 "give `men` on each `army` line instead");
  }
  if (side == nullptr) side = &add_side(c, {e.name, e.title});
  Army& own_army = c.game.armies[side->armies.front()];
  if (e.title) side->title = e.title->text();
  if (!side->has_armies) own_army.title = side->title;
  if (e.men) own_army.stated_men = Men(e.men->value);
  side->declared = c.origin();
  side->first = e.first;
  side->nations = mapped(e.nations, &Count::value);
  side->written = true;
  c.setup.latest_side = side->id;
  c.setup.latest_army.reset();
  c.setup.latest_spoiled = false;
  c.announce(&Listener::on_side, *side);
}

void apply(Context& c, const event::Army& e) {
  if (!before_play(c, "an `army` line")) return;
  check_new_force(c, e.name);
  Side* side = e.of ? find_side(c, *e.of) : c.setup.latest_side ? &c.game.sides[*c.setup.latest_side] : nullptr;
  if (side == nullptr && !e.of) need_of(c, e.name, "no `side` line comes before it");
  if (side == nullptr || c.refused()) return;
  Army& own_army = c.game.armies[side->armies.front()];
  if (!side->has_armies && (own_army.stated_men || own_army.in_use)) {
    // The likely repair, so that the side's other armies and units can still be checked.
    own_army.stated_men.reset();
    own_army.in_use = false;
    return c.say(
        code::bad_declaration, e.name.at, fmt::format("{} already has men or units as a single army", side->name),
        fmt::format("a side with `army` lines keeps all its men and units in them; move those of {} ({}) into an army",
                    side->name, c.cite(side->declared)));
  }
  if (side->armies.size() >= limits::armies_a_side) {
    throw Failure(code::limit, c.statement().locate(), "this side has more armies than the limit of 100",
                  "use `army` only for separately commanded allies");
  }
  Army& army = std::exchange(side->has_armies, true) ? add_army(c.game, *side) : own_army;
  name_as_declared(c, army, {e.name, e.title});
  if (e.men) army.stated_men = Men(e.men->value);
  c.game.force_names.add(e.name, &army);
  c.setup.latest_side = side->id;
  c.setup.latest_army = army.id;
  c.setup.latest_spoiled = false;
}

Army* owning_army(Context& c, const std::optional<Name>& of, const Name& name, std::optional<SideId> side) {
  if (of) return find_army(c, *of);
  const Setup& setup = c.setup;
  const bool follows_latest = !setup.playing && setup.latest_side && (!side || side == setup.latest_side);
  if (follows_latest && setup.latest_army) return &c.game.armies[*setup.latest_army];
  if (follows_latest) side = setup.latest_side;
  if (side && c.game.sides[*side].armies.size() == 1) return &c.game.armies[c.game.sides[*side].armies.front()];
  need_of(c, name,
          side            ? "its side has several armies"
          : setup.playing ? "after the first turn that is always needed"
                          : "no `side` line comes before it");
  return nullptr;
}

}  // namespace adjutant::replay
