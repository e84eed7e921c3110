#include "scoring/writing/sheet_conventions.hpp"

namespace adjutant {
namespace {

using sheets::Conventions;

/// Finds what a cell means by its name or its title, and also by a name that it has lost since the sheet was made.
template <class Thing, class Entry>
auto finder_among(const Roster<Thing>& things, const NameTable<Entry>& names) {
  std::map<std::string, const Thing*> renamed;
  for (const Thing& thing : things) {
    for (const std::string& name : thing.former_names) renamed[unicode::folded(name)] = &thing;
  }
  return [&names, renamed](const std::string& name) -> const Thing* {
    const Entry* entry = names.meant_by({in_quotes(name)});
    if (entry == nullptr) return renamed.contains(unicode::folded(name)) ? renamed.at(unicode::folded(name)) : nullptr;
    if constexpr (std::is_pointer_v<Entry>) {
      return *entry;
    } else {
      return std::holds_alternative<Thing*>(*entry) ? std::get<Thing*>(*entry) : nullptr;
    }
  };
}

Conventions conventions_with(const std::vector<std::string>& sides, const std::vector<const RuleBook*>& books,
                             const std::vector<RuleSet*>& rule_sets) {
  Conventions conventions{.rules = names_of(books), .sides = sides, .in_brigades = any_has(books, Feature::brigades)};
  for (const PoliticalParty party : every<PoliticalParty>) {
    if (any_has(books, Feature::politics)) conventions.side_of_party[party] = sides.at(side_of(party).index);
  }
  conventions.unit_code = [rule_sets, sides](const std::string& name) -> std::optional<Conventions::UnitCode> {
    for (const RuleSet* rules : rule_sets) {
      if (const auto code = rules->read_unit_code({in_quotes(name)}))
        return {{sides.at(code->side.index), code->kind, code->kind_is_known}};
    }
    return std::nullopt;
  };
  return conventions;
}

}  // namespace

Conventions conventions_of(const std::vector<const RuleBook*>& books, const std::vector<RuleSet*>& rule_sets) {
  std::vector<std::string> sides;
  for (const RuleBook* book : books) {
    if (sides.empty() && !book->sides[0].empty()) sides.assign(book->sides.begin(), book->sides.end());
  }
  return conventions_with(sides, books, rule_sets);
}

Conventions conventions_of(const Umpire& umpire) {
  const Game& game = umpire.game;
  Conventions conventions = conventions_with(mapped(game.sides, &Side::name), umpire.open_books(), umpire.rule_sets());
  const auto piece_named = finder_among(game.pieces, game.force_names);
  conventions.unit_code = [&game, piece_named, by_code = conventions.unit_code](
                              const std::string& name) -> std::optional<Conventions::UnitCode> {
    const Piece* piece = piece_named(name);
    if (piece == nullptr) return by_code(name);
    return {{game.sides[piece->side].name, piece->is_leader() ? Kind{Troops::infantry, Size::brigade} : piece->kind}};
  };
  conventions.known = [&game, piece_named, player_named = finder_among(game.players, game.player_names),
                       site_named = finder_among(game.sites, game.site_names)](
                          sheets::Subject subject, const std::string& name) -> std::optional<Conventions::Known> {
    if (subject == sheets::Subject::players) {
      if (const Player* player = player_named(name)) return {{player->name, game.sides[player->side].name}};
    } else if (subject == sheets::Subject::cities) {
      if (const Site* city = site_named(name)) return {{.name = city->name, .level = city->level}};
    } else if (const Piece* piece = piece_named(name)) {
      return {
          {.name = piece->name, .side = game.sides[piece->side].name, .rank = piece->officer.value_or(Officer{}).rank}};
    }
    return std::nullopt;
  };
  return conventions;
}

}  // namespace adjutant
