#include "scoring/rewording/rewriter.hpp"

#include "parser/grammar/grammar.hpp"
#include "parser/language/fields.hpp"

namespace adjutant::mending {
namespace {

/// Where the name of the one participant that `who` stands for ends.
std::optional<std::size_t> place_of(const Name& who, Span statement, const Game& game) {
  Event event;
  const grammar::Opener* opener = grammar::find_opener(statement);
  if (opener == nullptr || !grammar::parse(statement, *opener, event)) return std::nullopt;
  const Game::Force* meant = game.force_names.meant_by(who);
  if (meant == nullptr || (opener->keyword.text != "melee" && opener->keyword.text != "battle")) return std::nullopt;
  std::vector<Span> names;
  const auto consider = [&](const event::Party& party) {
    const auto* piece = std::get_if<Piece*>(game.force_names.meant_by(party.name));
    const auto* side = std::get_if<Side*>(meant);
    if (piece == nullptr) return;
    if (side != nullptr ? (*piece)->side == (*side)->id && !(*piece)->is_leader() : *meant == Game::Force(*piece))
      names.push_back(party.name.at);
  };
  std::visit([&](const auto& e) { event::each_value<event::Party>(e, consider); }, event);
  if (names.size() != 1) return std::nullopt;
  return static_cast<std::size_t>(names.front().data() - statement.data()) + names.front().size();
}

}  // namespace

std::optional<std::string> with_costs_in_place(std::string statement, const Scene& scene) {
  std::vector<std::string> costs;
  for (std::size_t start = 0; (start = statement.find(cost_start)) != std::string::npos;) {
    const std::size_t end = statement.find(cost_end, start);
    costs.emplace_back(trimmed(Span(statement).substr(start + 1, end - start - 1)));
    statement.erase(start - 1, end - start + 2);
  }
  for (Span cost : costs) {
    const Name who{take(cost, token_at(cost).size())};
    const auto place = who.at.empty() ? std::nullopt : place_of(who, statement, scene.umpire->game);
    if (!place) return std::nullopt;
    if (!cost.empty()) statement.insert(*place, " " + std::string(cost));
  }
  return statement;
}

}  // namespace adjutant::mending
