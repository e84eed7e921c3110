#include "scoring/writing/save_key.hpp"

#include "parser/language/hexes.hpp"

namespace adjutant {
namespace {

using tiller_files::Listed;

/// As it was declared, whatever it has been renamed since.
Listed as_declared(const Piece& piece, std::size_t camp) {
  Listed listed{"", piece.name, piece.title, piece.formation, camp, piece.is_leader()};
  for (const std::string& name : piece.former_names) listed.name = name;
  for (const std::string& title : piece.former_titles) listed.title = title;
  return listed;
}

/// Pairs off those that alone share their name and title; then of the rest, their title and formation; and so on.
std::map<std::string, PieceId> matched(const Game& game, const std::vector<Listed>& all, std::size_t crossed) {
  const std::vector<std::vector<std::string Listed::*>> tests{
      {&Listed::name, &Listed::title}, {&Listed::title, &Listed::formation}, {&Listed::title}, {&Listed::name}};
  std::map<std::string, PieceId> found;
  std::set<PieceId> taken;
  for (const auto& fields : tests) {
    const auto key = [&](const Listed& each) {
      return std::tuple(each.camp, each.is_leader, mapped(fields, [&](auto field) { return title_key(each.*field); }));
    };
    std::map<decltype(key({})), std::pair<std::vector<const Listed*>, std::vector<PieceId>>> alike;
    for (const Listed& each : all) {
      if (!found.contains(each.path)) alike[key(each)].first.push_back(&each);
    }
    for (const Piece& piece : game.pieces) {
      if (!taken.contains(piece.id) && !piece.parent)
        alike[key(as_declared(piece, piece.side.index ^ crossed))].second.push_back(piece.id);
    }
    for (const auto& [shared, both] : alike) {
      if (both.first.size() != 1 || both.second.size() != 1) continue;
      found[both.first[0]->path] = both.second[0];
      taken.insert(both.second[0]);
    }
  }
  return found;
}

}  // namespace

SaveKey::SaveKey(const Game& game) : game_(game), nations_{game.sides[{0}].nations, game.sides[{1}].nations} {
  for (const Piece& piece : game.pieces) {
    if (piece.path.empty() || pieces_.emplace(piece.path, piece.id).second) continue;
    throw Failure(code::repeated_name, {piece.declared},
                  piece.name + " has the same `oob` as " + game.pieces[pieces_[piece.path]].name +
                      ", so a save cannot tell them apart",
                  "remove it from the one that is not the scenario's");
  }
}

SaveKey::SaveKey(const Game& game, const tiller_files::SetUp& set_up)
    : game_(game), pieces_(matched(game, set_up.listed, 0)), nations_(set_up.nations) {
  if (auto crossed = matched(game, set_up.listed, 1); crossed.size() > pieces_.size()) {
    pieces_ = std::move(crossed);
    std::swap(nations_[0], nations_[1]);
  }
}

std::size_t SaveKey::strangers_in(const tiller_files::Save& save) const {
  return static_cast<std::size_t>(
      std::ranges::count_if(save.bodies, [&](const auto& each) { return !pieces_.contains(each.first); }));
}

SideId SaveKey::holder_of(const tiller_files::Objective& objective, const reconciling::Standing& standing) const {
  for (const SideId side : {SideId{0}, SideId{1}}) {
    if (std::ranges::count(nations_.at(side.index), objective.owner) > 0) return side;
  }
  // A nation that held nothing at the start has just taken it, and so is likely to stand there.
  std::pair nearest(INT64_MAX, SideId{0});
  for (const auto& [id, body] : standing.pieces) {
    if (body && body->hex)
      nearest = std::min(nearest, {steps_between(*body->hex, objective.hex), game_.pieces[id].side});
  }
  return nations_[0].empty() != nations_[1].empty() ? SideId{nations_[0].empty() ? 0U : 1U} : nearest.second;
}

reconciling::Standing SaveKey::standing_in(const tiller_files::Save& save,
                                           const std::map<std::string, std::int64_t>& last_seen) const {
  reconciling::Standing standing{.name = base_name(save.file_name),
                                 .loss_line_at = save.loss_line,
                                 .when = {static_cast<TurnNumber>(save.shown_turn), !save.is_midturn},
                                 .loss_line = save.losses};
  for (const auto& [path, id] : pieces_) {
    const Piece& piece = game_.pieces[id];
    const auto body = save.bodies.find(path);
    const auto last = last_seen.find(path);
    const bool is_there = body != save.bodies.end() && (piece.is_leader() || body->second.strength > 0);
    // A leader who is seen again was no casualty.
    const bool is_only_away = piece.is_leader() && last != last_seen.end() && last->second > save.turn;
    if (is_there || !is_only_away) standing.pieces[id] = is_there ? std::optional(body->second) : std::nullopt;
  }
  std::map<std::pair<std::int32_t, std::int32_t>, const tiller_files::Objective*> by_hex;
  for (const tiller_files::Objective& each : save.objectives) {
    if (each.points != -1 && each.owner >= 0) by_hex[{each.hex.x, each.hex.y}] = &each;
  }
  for (const Site& site : game_.sites) {
    const Hex* hex = site.spot && site.kind == SiteKind::objective ? std::get_if<Hex>(&*site.spot) : nullptr;
    const auto found = hex != nullptr ? by_hex.find({hex->x, hex->y}) : by_hex.end();
    if (found != by_hex.end()) standing.holders[site.id] = holder_of(*found->second, standing);
  }
  return standing;
}

}  // namespace adjutant
