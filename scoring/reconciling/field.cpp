// Where each unit stands, who holds each city, and how strong each unit is, once the battles are fought.

#include <fmt/format.h>

#include "parser/language/remarks.hpp"
#include "scoring/game/names.hpp"
#include "scoring/reconciling/reconciler.hpp"

namespace adjutant::reconciling {
namespace {

const Piece* piece_in_play(const Game& game, const Name& name) {
  Piece* const* piece = std::get_if<Piece*>(game.force_names.meant_by(name));
  return piece != nullptr && (*piece)->in_play() ? *piece : nullptr;
}

}  // namespace

void Reconciler::move(const Saying& saying, const Name& name, const std::optional<Place>& to,
                      std::optional<Facing> facing) {
  const Piece* piece = piece_in_play(game_, name);
  if (piece == nullptr || !to) return;
  const Name* square = std::get_if<Name>(&*to);
  const std::string typed = square != nullptr ? std::string(square->at) : to_string(std::get<Hex>(*to));
  const Span at = square != nullptr ? square->at : name.at;
  const auto spot = known_spot(game_, *to);
  const std::string place = spot ? game_.board.describe(*spot) : square->text();
  if (!is_unopposed(saying, at, "the place of " + piece->name, place)) return;
  if (spot && spot == piece->spot && (!facing || facing == piece->facing)) return;
  const std::string turned = facing ? fmt::format(" facing {}", word(*facing)) : "";
  write(saying, at, fmt::format("move {} to {}{}", typed_name(piece->name), typed, turned),
        {"Moves", fmt::format("{}{} to {}{}", piece->name,
                              piece->spot ? " from " + game_.board.describe(*piece->spot) : "", place, turned)});
}

void Reconciler::hand_over(const Saying& saying, const event::City& e) {
  Site* const* found = game_.site_names.meant_by(e.name);
  if (found == nullptr || !e.held) return;
  const Site& city = **found;
  if (e.held->is_none()) {
    if (city.holder) note("left with its holder, since a city is lost only to the enemy", city.name);
    return;
  }
  const Side& taker = game_.sides[side_of(*game_.force_names.meant_by(*e.held))];
  if (!is_unopposed(saying, e.held->at, "the holder of " + city.name, taker.name) || city.holder == taker.id) return;
  // Those who fought for it have been driven out by now, and would bear none of its loss.
  std::set<PieceId> defenders;
  for (const auto& [id, field] : battlefields_) {
    const Piece& unit = game_.pieces[id];
    const bool may_be_named = unit.in_play() || unit.exit->action != Action::order;
    if (field.turn == game_.turn && turn_ <= game_.turn && field.spot == city.spot && unit.side == city.holder &&
        may_be_named)
      defenders.insert(id);
  }
  std::string against;
  if (!defenders.empty() && city.spot) {
    for (const PieceId id : game_.board.occupants(*city.spot)) {
      if (game_.pieces[id].side == city.holder && game_.pieces[id].is_land_unit()) defenders.insert(id);
    }
    against =
        " against " + joined(mapped(defenders, [&](PieceId id) { return typed_name(game_.pieces[id].name); }), ", ");
  }
  write(saying, e.held->at, fmt::format("take {} by {}{}", typed_name(city.name), typed_name(taker.name), against),
        {"Cities", fmt::format("{} is taken by {}{}", city.name, taker.name, against)},
        against.empty() ? "" : std::string(remark::guess) + "that those who fought there defended it");
}

void Reconciler::ask_of_strength(const Saying& saying, const event::Unit& e) {
  const Piece* unit = piece_in_play(game_, e.name);
  if (unit == nullptr || unit->is_leader() || !e.strength || e.measure.value != measure_of(unit->kind)) return;
  const Strength stated = e.strength->value;
  const bool is_first = !said_.contains("the strength of " + unit->name);
  if (!is_unopposed(saying, e.strength->at, "the strength of " + unit->name, grouped(stated)) || !is_first ||
      declared_.contains(&saying) || stated == unit->strength)
    return;
  if (!unit->strength) return note("left as the log has it, with no strength", unit->name);
  if (stated > unit->strength && past_strengths_.contains({unit->id, stated}))
    return note("left as the log has it, since the strength given is the one before a loss", unit->name);
  const Measure measure = measure_of(unit->kind);
  const bool is_lower = stated < unit->strength;
  const Strength difference = std::abs(stated - *unit->strength);
  draft_.questions.push_back(
      {fmt::format("{} has {} in {}, and {} in the log{}. {} {}?", unit->name, measured(stated, measure),
                   saying.stated->source, grouped(*unit->strength), is_lower ? ", and no battle accounts for it" : "",
                   is_lower ? "Did it lose" : "Was it reinforced with", measured(difference, measure)),
       fmt::format("{} {} {}{}", is_lower ? "casualties" : "reinforce", typed_name(unit->name), is_lower ? "loss " : "",
                   grouped(difference))});
}

}  // namespace adjutant::reconciling
