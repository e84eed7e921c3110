#include <fmt/format.h>

#include "scoring/replay/handlers.hpp"

namespace adjutant::replay {
namespace {

void check_side(Context& c, const Name& name, const Named& who, SideId own, SideId wanted) {
  if (own == wanted) return;
  c.say(code::wrong_side, name.at,
        fmt::format("{} belongs to {}, not to {}", who.name, c.game.sides[own].name, c.game.sides[wanted].name),
        "name one of the same side");
}

void change_player(Context& c, std::optional<PlayerId>& post, const std::optional<Name>& name, SideId side) {
  if (!name) return;
  post.reset();
  const Player* player = name->is_none() ? nullptr : find_active_player(c, *name);
  if (player == nullptr) return;
  check_side(c, *name, *player, player->side, side);
  post = player->id;
}

void change_headquarters(Context& c, std::optional<PieceId>& post, const std::optional<Name>& name, SideId side,
                         Troops troops) {
  if (!name) return;
  post.reset();
  const Piece* unit = name->is_none() ? nullptr : in_play(c, find_unit(c, *name), *name);
  if (unit == nullptr) return;
  if (unit->kind.troops != troops) {
    return c.say(code::wrong_kind, name->at,
                 fmt::format("{} is of the kind `{}`, not `{}`", unit->name, to_string(unit->kind), word(troops)),
                 "`cq` names a corps headquarters, and `aq` an army headquarters");
  }
  check_side(c, *name, *unit, unit->side, side);
  post = unit->id;
}

std::string new_rank(const Named& who, std::optional<Rank> old, Rank rank) {
  return fmt::format("{} is {} {}", who.name, old < rank ? "promoted to" : "made", word(rank));
}

void retire(Context& c, Player& player, Player* successor) {
  hand_over_duties(c, player, successor);
  player.retired = c.origin();
  c.record_appointment(successor != nullptr ? fmt::format("{} retires, and {} takes over", player.name, successor->name)
                                            : player.name + " retires");
}

}  // namespace

void hand_over_duties(Context& c, Player& player, Player* successor) {
  for (Piece& unit : c.game.pieces) {
    for (std::optional<PlayerId>* post : {&unit.posts.co, &unit.posts.deputy, &unit.posts.admiral}) {
      if (*post == player.id) *post = successor != nullptr ? std::optional(successor->id) : std::nullopt;
    }
  }
  hand_over_offices(c.game, player, successor);
}

Posts changed_posts(Context& c, Posts posts, const event::Posts& changes, SideId side) {
  change_player(c, posts.co, changes.co, side);
  change_player(c, posts.deputy, changes.deputy, side);
  change_player(c, posts.admiral, changes.admiral, side);
  change_headquarters(c, posts.cq, changes.cq, side, Troops::corps_hq);
  change_headquarters(c, posts.aq, changes.aq, side, Troops::army_hq);
  return posts;
}

void apply(Context& c, const event::Assign& e) {
  const auto& units = find_all(c, e.units, find_unit);
  std::vector<Posts> changed;
  for (std::size_t i = 0; i < units.size() && !c.refused(); ++i) {
    changed.push_back(changed_posts(c, units[i]->posts, e.posts, units[i]->side));
  }
  if (c.refused()) return;
  if (!e.posts.co && !e.posts.deputy && !e.posts.admiral && !e.posts.cq && !e.posts.aq) {
    c.say(code::no_effect, {}, "this names no post, so it changes nothing",
          "add a post and its holder, such as `co Ames`");
  }
  for (std::size_t i = 0; i < units.size(); ++i) units[i]->posts = changed[i];
}

void apply(Context& c, const event::Promote& e) {
  if (Piece* leader = promoted_leader(c.game, e.name)) {
    if (in_play(c, leader, e.name) == nullptr) return;
    c.record_appointment(new_rank(*leader, leader->officer->rank, e.rank), Hearers::of(leader->side));
    leader->officer->rank = e.rank;
  } else if (Player* player = find_player(c, e.name)) {
    c.record_appointment(new_rank(*player, player->rank, e.rank));
    player->rank = e.rank;
  }
}

void apply(Context& c, const event::Retire& e) {
  if (Player* player = find_active_player(c, e.player)) retire(c, *player, nullptr);
}

void apply(Context& c, const event::Reinstate& e) {
  Player* player = find_player(c, e.player);
  if (player == nullptr) return;
  if (!player->retired)
    c.say(code::no_effect, e.player.at, fmt::format("{} has not retired, so this changes nothing", player->name),
          "check the name");
  if (player->retired) c.record_appointment(player->name + " returns to play");
  player->retired.reset();
}

void apply(Context& c, const event::Replace& e) {
  Player* player = find_active_player(c, e.player);
  Player* successor = find_active_player(c, e.successor);
  if (c.refused()) return;
  check_side(c, e.successor, *successor, successor->side, player->side);
  if (player == successor) {
    c.say(code::listed_twice, e.successor.at, fmt::format("{} is named as his own successor", player->name),
          "name the player who takes over");
  }
  if (!c.refused()) retire(c, *player, successor);
}

}  // namespace adjutant::replay
