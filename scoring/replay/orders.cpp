#include <fmt/format.h>

#include "scoring/replay/handlers.hpp"

namespace adjutant::replay {
namespace {

void note_departure(Context& c, const Piece& piece) {
  if (c.has_cities && piece.spot && piece.is_land_unit()) c.moved_out.emplace_back(piece.id, *piece.spot);
}

Piece* find_unit_in_play(Context& c, const Name& name) { return in_play(c, find_unit(c, name), name); }

}  // namespace

std::nullptr_t refuse_repeated(Umpire& umpire, const Piece& piece, const Name& name) {
  umpire.say(code::listed_twice, name.at, fmt::format("{} is listed twice in this statement", piece.name),
             "name it once, or check whether another unit was meant");
  return nullptr;
}

void check_measure(Context& c, const Piece& unit, const event::SaidMeasure& said) {
  const Measure own = measure_of(unit.kind);
  if (!said || said->value == own) return;
  c.say(code::bad_strength, said->at,
        fmt::format("{} is counted in {}, not {}", unit.name, word(own), word(said->value)),
        fmt::format("give the number of {}, or check whether another unit was meant", word(own)));
}

const std::vector<Piece*>& find_all(Context& c, const event::Forces& names, Piece* (*find)(Umpire&, const Name&)) {
  c.pieces.clear();
  for (const Name& name : names) {
    if (Piece* piece = listed_once(c, in_play(c, find(c, name), name), name)) c.pieces.push_back(piece);
  }
  return c.pieces;
}

void apply(Context& c, const event::Move& e) {
  const auto& pieces = find_all(c, e.names, find_piece);
  if (c.refused()) return;
  const Spot to = spot_of(c, e.to);
  for (Piece* piece : pieces) {
    note_departure(c, *piece);
    c.battlefields.erase(piece->id);
    c.game.place(*piece, to);
    piece->facing = e.facing;
  }
}

void apply(Context& c, const event::Withdraw& e) {
  const auto& pieces = find_all(c, e.names, find_piece);
  if (c.refused()) return;
  for (Piece* piece : pieces) {
    note_departure(c, *piece);
    c.game.remove(*piece, {.how = Departure::withdrawn, .origin = c.origin()});
  }
}

void apply(Context& c, const event::Reinforce& e) {
  Piece* unit = find_unit_in_play(c, e.unit);
  if (unit != nullptr) check_measure(c, *unit, e.measure);
  if (unit == nullptr || c.refused()) return;
  if (!unit->strength) {
    return c.say(code::bad_strength, e.unit.at, fmt::format("{} has no stated strength to add to", unit->name),
                 fmt::format("add `{}` and a number to its `unit` line ({})", word(measure_of(unit->kind)),
                             c.cite(unit->declared)));
  }
  *unit->strength += e.strength.value;
  if (unit->arm) c.game.armies[unit->army].fielded[*unit->arm] += e.strength.value;
}

void apply(Context& c, const event::Detach& e) {
  check_new_force(c, e.name);
  Piece* parent = find_unit_in_play(c, e.from);
  if (parent != nullptr) check_measure(c, *parent, e.measure);
  if (parent == nullptr || c.refused()) return;
  const Strength strength = e.strength.value;
  if (strength == 0 || (parent->strength && strength >= *parent->strength)) {
    const std::string has =
        parent->strength ? ", which has " + measured(*parent->strength, measure_of(parent->kind)) : "";
    return c.say(code::bad_strength, e.strength.at,
                 fmt::format("{} cannot be detached from {}{}", grouped(strength), parent->name, has),
                 "a part has at least 1, and leaves at least 1 behind");
  }
  if (parent->strength) *parent->strength -= strength;
  Piece& part = c.game.pieces.add();
  name_as_declared(c, part, {e.name});
  part.declared_turn = c.game.turn;
  part.army = parent->army;
  part.side = parent->side;
  part.kind = parent->kind;
  part.arm = parent->arm;
  part.strength = strength;
  part.state = parent->state;
  part.posts = parent->posts;
  part.parent = parent->id;
  part.formation = parent->formation;
  c.game.place(part, parent->spot);
  c.game.force_names.add(e.name, &part);
}

void apply(Context& c, const event::Rejoin& e) {
  Piece* part = find_unit_in_play(c, e.name);
  if (part == nullptr) return;
  if (!part->parent) {
    return c.say(code::wrong_kind, e.name.at, fmt::format("{} is not a detached part", part->name),
                 "name the part that `detach` split off");
  }
  Piece* parent = &c.game.pieces[*part->parent];
  while (parent->exit && parent->exit->how == Departure::rejoined) parent = &c.game.pieces[*parent->parent];
  if (in_play(c, parent, e.name) == nullptr) return;
  if (parent->strength) *parent->strength += *part->strength;
  part->strength = 0;
  c.game.remove(*part, {.how = Departure::rejoined, .origin = c.origin()});
  c.game.force_names.remove({in_quotes(part->name)});
  c.game.force_names.remove_title(part->title, part);
  c.announce(&Listener::on_rejoin, *part, *parent);
}

void apply(Context& c, const event::Mark& e) {
  const auto& units = find_all(c, e.units, find_unit);
  if (c.refused()) return;
  for (Piece* unit : units) unit->marks[e.status] = e.on;
}

void apply(Context& c, const event::Note& e) {
  const Side* side = e.side ? find_side(c, *e.side) : nullptr;
  if (c.refused()) return;
  c.record(Topic::note, e.text.text(), side != nullptr ? Hearers::of(side->id) : Hearers{e.is_public});
}

}  // namespace adjutant::replay
