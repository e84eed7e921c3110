#include "scoring/reconciling/claims.hpp"

#include <fmt/format.h>

#include "scoring/game/names.hpp"

namespace adjutant::reconciling {
namespace {

std::string moment_of(const Standing& save) {
  return fmt::format("{} turn {}", save.when.is_close ? "at the close of" : "in", save.when.turn);
}

}  // namespace

const Piece& whole_of(const Piece& piece, const Game& game) {
  const Piece* whole = &piece;
  // A unit may have been merged into its own part.
  for (std::size_t steps = 0; steps < game.pieces.size(); ++steps) {
    const auto next = whole->exit && whole->exit->how == Departure::merged ? whole->exit->by_piece : whole->parent;
    if (!next || next == piece.id) break;
    whole = &game.pieces[*next];
  }
  return *whole;
}

void Claims::on_combat(const Combat& combat) {
  for (const Casualty& casualty : combat.casualties) {
    if (casualty.lost > 0)
      (combat.action == Action::casualties ? hurt_since_save_ : fought_).insert(casualty.piece->id);
  }
}

void Claims::on_statement(const Event& event) {
  const auto* totals = std::get_if<event::Totals>(&event);
  if (totals == nullptr) return;
  if (totals->saved) hurt_since_save_.clear();
  if (totals->midturn) midturn_saves_[game_.turn] = game_.statement;
  // A save counts by the side.
  if (game_.armies.size() > 2) return;
  const SideId side = side_of(*game_.force_names.meant_by(totals->army));
  for (const Arm arm : every<Arm>) {
    if (!totals->lost[arm]) continue;
    const auto [first, last] = totals_.equal_range(game_.turn);
    const auto same =
        std::find_if(first, last, [&](const auto& each) { return each.second.side == side && each.second.arm == arm; });
    if (same != last) totals_.erase(same);
    totals_.emplace(game_.turn,
                    Total{side, arm, totals->lost[arm]->value, {umpire_.origin(), game_.turn, game_.statement}});
  }
}

std::map<PieceId, Claims::Tally> Claims::tallies(const Standing& save) const {
  std::map<PieceId, Tally> all;
  for (const Piece& piece : game_.pieces) {
    const Piece& whole = whole_of(piece, game_);
    const Tracks::Step* step = tracks_.at(piece.id, save.when.turn);
    const auto seen = save.pieces.find(piece.id);
    if (step == nullptr || (seen == save.pieces.end() && !save.pieces.contains(whole.id))) continue;
    Tally& tally = all[whole.id];
    tally.parts.insert(&piece == &whole ? tally.parts.begin() : tally.parts.end(), &piece);
    tally.is_in_log = tally.is_in_log || step->in_play;
    if (step->in_play) tally.logged += step->strength.value_or(0);
    if (step->hurt.statement > (tally.hurt != nullptr ? tally.hurt->statement : 0)) tally.hurt = &step->hurt;
    if (seen == save.pieces.end() || !seen->second) continue;
    tally.is_in_save = true;
    if (piece.strength) tally.saved += seen->second->strength;
  }
  return all;
}

bool Claims::has_typed_loss(const Tally& tally) const {
  return std::ranges::any_of(tally.parts, [&](const Piece* part) {
    return fought_.contains(part->id) || hurt_since_save_.contains(part->id) || told_.contains(part->name);
  });
}

bool Claims::speaks_of(const Tracks::Cause& cause, const Standing& save) const {
  const auto midturn = midturn_saves_.find(cause.turn);
  return cause.turn == save.when.turn &&
         (midturn == midturn_saves_.end() || cause.statement > midturn->second || !save.when.is_close);
}

void Claims::deny(const Origin& line, const std::string& what, std::string message, Diagnostics& differences) {
  if (!told_.insert(what).second) return;
  differences.add({code::save_differs,
                   {line},
                   std::move(message),
                   "the save is the game's own record; correct this line, or check that the save is of this game"});
}

void Claims::check_units(const Standing& save, bool is_final, Diagnostics& differences) {
  for (const auto& [id, tally] : tallies(save)) {
    const Piece& piece = game_.pieces[id];
    if (!tally.is_in_save || tally.hurt == nullptr) continue;
    const Measure measure = measure_of(piece.kind);
    const bool may_return = !is_final && piece.is_missing() && !piece.is_leader();
    if (!tally.is_in_log && !may_return) {
      deny(tally.hurt->origin, piece.name,
           fmt::format("the log has {} {}, but {} has {} in play {}{}", piece.name,
                       piece.exit ? piece.fate() : "out of play", save.name, piece.is_leader() ? "him" : "it",
                       moment_of(save), piece.strength ? ", with " + measured(tally.saved, measure) : ""),
           differences);
    } else if (tally.saved > tally.logged && (is_final || has_typed_loss(tally))) {
      deny(tally.hurt->origin, piece.name,
           fmt::format("the log leaves {} with {} {}, but {} has {}: it claims {} too many", piece.name,
                       measured(tally.logged, measure), moment_of(save), save.name, grouped(tally.saved),
                       grouped(tally.saved - tally.logged)),
           differences);
    }
  }
}

void Claims::check_places(const Standing& save, Diagnostics& differences) {
  for (const auto& [id, body] : save.pieces) {
    const Tracks::Step* step = tracks_.at(id, save.when.turn);
    if (!body || step == nullptr || !step->in_play || !speaks_of(step->moved, save)) continue;
    const Hex* hex = step->spot ? std::get_if<Hex>(&*step->spot) : nullptr;
    if (hex == nullptr || *hex == body->hex) continue;
    const std::string& name = game_.pieces[id].name;
    deny(step->moved.origin, fmt::format("the place of {} {}", name, moment_of(save)),
         fmt::format("the log has {} at {} {}, but {} has {}", name, to_string(*hex), moment_of(save), save.name,
                     body->hex ? to_string(*body->hex) : "it off the map"),
         differences);
  }
  for (const auto& [id, holder] : save.holders) {
    const Tracks::Tenure* tenure = tracks_.at(id, save.when.turn);
    if (tenure == nullptr || !tenure->holder || tenure->holder == holder || !speaks_of(tenure->taken, save)) continue;
    const std::string& name = game_.sites[id].name;
    deny(tenure->taken.origin, fmt::format("the holder of {} {}", name, moment_of(save)),
         fmt::format("the log has {} take {}, but in {} {} holds it {}", game_.sides[*tenure->holder].name, name,
                     save.name, game_.sides[holder].name, moment_of(save)),
         differences);
  }
}

void Claims::check_totals(const Standing& save, const std::array<ByArm, 2>& counted, Diagnostics& differences) {
  const auto [first, last] = totals_.equal_range(save.when.turn);
  for (auto each = first; each != last; ++each) {
    const Total& total = each->second;
    const Strength own = counted.at(total.side.index)[total.arm];
    if (total.figure == own || !speaks_of(total.cause, save)) continue;
    const std::string what =
        fmt::format("{} losses of {} {}", word(total.arm), game_.sides[total.side].name, moment_of(save));
    deny(total.cause.origin, what,
         fmt::format("the log gives the {} as {}, but {} counts {}", what, grouped(total.figure), save.name,
                     grouped(own)),
         differences);
  }
}

}  // namespace adjutant::reconciling
