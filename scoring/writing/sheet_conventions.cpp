#include "scoring/writing/sheet_conventions.hpp"

namespace adjutant {

sheets::Conventions conventions_of(const std::vector<const RuleBook*>& books, const std::vector<RuleSet*>& rule_sets) {
  sheets::Conventions conventions{.rules = names_of(books), .in_brigades = any_has(books, Feature::brigades)};
  for (const RuleBook* book : books) {
    if (book->sides[0].empty() || !conventions.sides.empty()) continue;
    conventions.sides = {std::string(book->sides[0]), std::string(book->sides[1])};
    for (const PoliticalParty party : every<PoliticalParty>) {
      if (book->has(Feature::politics)) conventions.side_of_party[party] = book->sides.at(side_of(party).index);
    }
  }
  conventions.unit_code =
      [rule_sets, sides = conventions.sides](const std::string& name) -> std::optional<sheets::Conventions::UnitCode> {
    for (const RuleSet* rules : rule_sets) {
      if (const auto code = rules->read_unit_code({in_quotes(name)}))
        return {{sides.at(code->side.index), code->kind, code->kind_is_known}};
    }
    return std::nullopt;
  };
  return conventions;
}

sheets::Conventions conventions_of(const Umpire& umpire) {
  using sheets::Conventions;
  const Game& game = umpire.game;
  Conventions conventions = conventions_of(umpire.open_books(), umpire.rule_sets());
  conventions.sides = mapped(game.sides, &Side::name);
  for (auto& [party, side] : conventions.side_of_party) side = game.sides[side_of(party)].name;
  const auto piece_named = [&game](const std::string& name) {
    Piece* const* piece = std::get_if<Piece*>(game.force_names.meant_by({in_quotes(name)}));
    return piece != nullptr ? *piece : nullptr;
  };
  conventions.unit_code = [&game, piece_named, by_code = conventions.unit_code](
                              const std::string& name) -> std::optional<Conventions::UnitCode> {
    const Piece* piece = piece_named(name);
    if (piece == nullptr) return by_code(name);
    return {{game.sides[piece->side].name, piece->is_leader() ? Kind{Troops::infantry, Size::brigade} : piece->kind}};
  };
  conventions.known = [&game, piece_named](sheets::Subject subject,
                                           const std::string& name) -> std::optional<Conventions::Known> {
    if (subject == sheets::Subject::players) {
      if (Player* const* player = game.player_names.meant_by({in_quotes(name)}))
        return {{game.sides[(*player)->side].name}};
    } else if (subject == sheets::Subject::cities) {
      if (Site* const* city = game.site_names.meant_by({in_quotes(name)})) return {{.level = (*city)->level}};
    } else if (const Piece* piece = piece_named(name)) {
      return {{.side = game.sides[piece->side].name, .rank = piece->officer.value_or(Officer{}).rank}};
    }
    return std::nullopt;
  };
  return conventions;
}

}  // namespace adjutant
