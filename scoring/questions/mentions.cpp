#include "scoring/questions/mentions.hpp"

#include "scoring/lookup.hpp"

namespace adjutant {
namespace {

class PieceSearch {
 public:
  PieceSearch(const Game& game, const Piece& piece) : game_(game), piece_(piece) {}

  bool operator()(const event::Unit& e) const { return in(e.name) || in(e.posts); }
  bool operator()(const event::Leader& e) const { return in(e.name); }
  bool operator()(const event::Fire& e) const { return in(e.firers) || in(e.targets); }
  bool operator()(const event::Melee& e) const { return in(e.attackers) || in(e.defenders); }
  bool operator()(const event::Battle& e) const { return in(e.attackers) || in(e.defenders); }
  bool operator()(const event::Casualties& e) const { return in(e.parties) || in(e.by); }
  bool operator()(const event::Capture& e) const { return in(e.name) || in(e.by); }
  bool operator()(const event::Captives& e) const { return in(e.by); }
  bool operator()(const event::Recapture& e) const { return in(e.unit); }
  bool operator()(const event::Take& e) const { return in(e.with) || in(e.against); }
  bool operator()(const event::Move& e) const { return in(e.names); }
  bool operator()(const event::Withdraw& e) const { return in(e.names); }
  bool operator()(const event::Reinforce& e) const { return in(e.unit); }
  bool operator()(const event::Detach& e) const { return in(e.name) || in(e.from); }
  bool operator()(const event::Mark& e) const { return in(e.units); }
  bool operator()(const event::Assign& e) const { return in(e.units) || in(e.posts); }
  bool operator()(const event::Promote& e) const { return promoted_leader(game_, e.name) == &piece_; }
  bool operator()(const event::Merge& e) const { return in(e.unit) || in(e.into); }
  bool operator()(const event::Rename& e) const { return game_.last_renamed == NameKind::unit && in(e.to.name); }
  bool operator()(const event::ExpectStrength& e) const { return in(e.unit); }
  bool operator()(const event::ExpectCaptured& e) const { return in(e.name); }
  bool operator()(const auto& /*names_none*/) const { return false; }

 private:
  [[nodiscard]] bool in(const Name& name) const {
    const Game::Force* force = name.is_none() ? nullptr : game_.force_names.meant_by(name);
    return force != nullptr && std::holds_alternative<Piece*>(*force) && std::get<Piece*>(*force) == &piece_;
  }
  [[nodiscard]] bool in(const std::optional<Name>& name) const { return name && in(*name); }
  [[nodiscard]] bool in(const event::Posts& posts) const { return in(posts[Post::cq]) || in(posts[Post::aq]); }
  [[nodiscard]] bool in(const event::Names& names) const {
    return std::ranges::any_of(names, [this](const Name& name) { return in(name); });
  }
  [[nodiscard]] bool in(const event::Parties& parties) const {
    return std::ranges::any_of(parties.list, [this](const event::Party& party) { return in(party.name); });
  }

  const Game& game_;
  const Piece& piece_;
};

}  // namespace

bool names_piece(const Event& event, const Game& game, const Piece& piece) {
  return std::visit(PieceSearch(game, piece), event);
}

}  // namespace adjutant
