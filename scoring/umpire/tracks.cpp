#include "scoring/umpire/tracks.hpp"

#include "parser/language/fields.hpp"

namespace adjutant {
namespace {

template <class Id, class Stage>
const Stage* stage_in_turn(const std::map<Id, std::vector<Stage>>& all, Id id, TurnNumber turn) {
  const auto found = all.find(id);
  if (found == all.end()) return nullptr;
  const auto next = std::ranges::upper_bound(found->second, turn, {}, &Stage::turn);
  return next == found->second.begin() ? nullptr : &*std::prev(next);
}

/// It starts as a copy of the last.
template <class Stage>
Stage& stage_for_turn(std::vector<Stage>& stages, TurnNumber turn) {
  if (stages.empty() || stages.back().turn != turn) stages.push_back(stages.empty() ? Stage() : stages.back());
  stages.back().turn = turn;
  return stages.back();
}

}  // namespace

const Tracks::Step* Tracks::at(PieceId piece, TurnNumber turn) const { return stage_in_turn(pieces_, piece, turn); }

const Tracks::Tenure* Tracks::at(SiteId site, TurnNumber turn) const { return stage_in_turn(sites_, site, turn); }

void Tracks::on_statement(const Event& event) {
  const auto look_at = [&](const ForceName& name) {
    if (Piece* const* piece = name.at.empty() ? nullptr : std::get_if<Piece*>(umpire_.game.force_names.meant_by(name)))
      note(**piece);
  };
  std::visit([&](const auto& e) { event::each_value<ForceName>(e, look_at); }, event);
}

void Tracks::on_rejoin(const Piece& part, const Piece& unit) {
  note(part);
  note(unit);
}

void Tracks::note(const Piece& piece) {
  std::vector<Step>& steps = pieces_[piece.id];
  const Step last = steps.empty() ? Step() : steps.back();
  const bool is_hurt = piece.lost > last.lost || (last.in_play && !piece.in_play());
  if (!steps.empty() && !is_hurt &&
      std::tuple(piece.in_play(), piece.strength, piece.spot, piece.facing) ==
          std::tuple(last.in_play, last.strength, last.spot, last.facing))
    return;
  stage_for_turn(steps, umpire_.game.turn) = {umpire_.game.turn,
                                              piece.in_play(),
                                              piece.strength,
                                              piece.lost,
                                              piece.spot,
                                              piece.facing,
                                              is_hurt ? cause() : last.hurt,
                                              piece.spot != last.spot ? cause() : last.moved};
}

void Tracks::note(const Site& site) {
  stage_for_turn(sites_[site.id], umpire_.game.turn) = {umpire_.game.turn, site.holder, cause()};
}

}  // namespace adjutant
