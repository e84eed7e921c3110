#include <fmt/format.h>

#include "scoring/blanks/scribe.hpp"
#include "scoring/editor/snapshot.hpp"
#include "scoring/forms/form_book.hpp"

namespace adjutant::editor {
namespace {

std::vector<const char*> lists_with(const Piece& piece) {
  if (piece.exit) {
    const bool can_return = piece.exit->how == Departure::captured && !piece.is_leader();
    return can_return ? std::vector{"all-pieces", "captured"} : std::vector{"all-pieces"};
  }
  if (piece.is_leader()) return {"all-pieces", "leaders", "pieces", "promotable"};
  std::vector lists{"all-pieces", "units", "pieces", "firers"};
  if (piece.parent) lists.push_back("parts");
  if (piece.kind.troops == Troops::corps_hq) lists.push_back("corps");
  if (piece.kind.troops == Troops::army_hq) lists.push_back("army-headquarters");
  return lists;
}

std::vector<const char*> lists_with(const Player& player, const Game& game) {
  if (player.retired) return {"retired"};
  std::vector lists{"players", "commanders", "promotable"};
  if (player.offices == 0) return lists;
  lists.push_back("officials");
  const auto is_his_seat = [&](const auto& held) {
    return held.second == player.id && held.first.office == Office::congressman;
  };
  if (std::ranges::any_of(game.sides[player.side].government.holders, is_his_seat)) lists.push_back("congress");
  return lists;
}

void add_names(Lists& lists, const Umpire& umpire) {
  const Game& game = umpire.game;
  for (const Nameable& nameable : nameables(game)) {
    Choice choice = choice_of(nameable, game);
    const NameKind kind = nameable.kind;
    const auto* piece = kind <= NameKind::leader ? static_cast<const Piece*>(nameable.thing) : nullptr;
    if (kind == NameKind::unit && measure_of(piece->kind) == Measure::men) choice.men = piece->strength.value_or(0);
    for (const char* name : piece != nullptr           ? lists_with(*piece)
                            : kind == NameKind::player ? lists_with(*static_cast<const Player*>(nameable.thing), game)
                            : kind == NameKind::army   ? std::vector{"armies", "firers"}
                            : kind == NameKind::side   ? std::vector{"sides", "winners"}
                                                       : std::vector{"sites"})
      lists[name].push_back(choice);
    if (kind == NameKind::city) lists["places"].push_back(choice);
    const auto add_as = [&](const char* list, std::string_view keyword) {
      Choice& added = lists[list].emplace_back(choice);
      added.value = added.words = fmt::format("{} {}", keyword, choice.words);
    };
    if (kind != NameKind::army || game.sides[*nameable.side].has_armies) add_as("names", word(kind));
    for (const Book book : {Book::score, Book::bonus, Book::engagement}) {
      const NameKind owner = book == Book::bonus ? NameKind::army : NameKind::player;
      if (kind != owner || umpire.rules(game.clubs.keeper_of(book).name) == nullptr) continue;
      add_as("figures", word(book));
      if (book != Book::engagement && nameable.in_play) add_as("accounts", word(book));
    }
  }
  for (const char* list : {"figures", "accounts"}) {
    if (umpire.rules(game.clubs.keeper_of(Book::total).name) != nullptr)
      lists[list].push_back(keyword_choice("total", "The Victory Dialog's total"));
  }
  for (const char* list : {"winners", "commanders", "corps", "army-headquarters"})
    lists[list].push_back({"(nobody)", "none", "Nobody"});
}

void add_politics(Lists& lists, const Game& game) {
  for (const PoliticalParty party : every<PoliticalParty>)
    lists["parties"].emplace_back(keyword_choice(word(party))).side = side_of(party);
  lists["parties"].push_back(keyword_choice("none", "No party"));
  for (const Side& side : game.sides) {
    for (const Policy policy : policies_of(side.id)) {
      Choice& choice =
          lists["policies"].emplace_back(keyword_choice(word(policy), policy == Policy::usct ? "USCT" : ""));
      choice.side = side.id;
      if (side.government.in_force[policy]) choice.label += fmt::format(" (in force for {})", side.name);
    }
    for (const StateName& state : state_names()) {
      if (bloc_of({{state.letters[0], state.letters[1]}}, side.id) != nullptr)
        lists["states"].emplace_back(keyword_choice(state.letters, std::string(state.name))).side = side.id;
    }
    for (const Seat& seat : seats_of(side.id)) {
      const auto holder = side.government.holder(seat);
      const std::string state = seat.office == Office::cabinet ? "any number"
                                : holder                       ? "held by " + game.players[*holder].name
                                                               : "vacant";
      const Choice choice{seat.id(side.id), seat.words(side.id), seat.title(side.id), side.name + " · " + state,
                          side.id};
      lists["seats"].push_back(choice);
      if (holder || seat.office == Office::cabinet) lists["held"].push_back(choice);
    }
  }
}

void add_settings(Lists& lists, const Umpire& umpire) {
  for (const SettingValue& value : umpire.settings.all()) {
    const Setting& setting = value.setting();
    const RuleBook* club = umpire.game.clubs.find(setting.rule_set());
    if (club != nullptr && umpire.rules(club->name) == nullptr) continue;
    if (umpire.game.turn > 0 && (club == nullptr || !club->has(Feature::changing_settings))) continue;
    const std::string key(setting.key);
    lists["settings"].push_back(
        {key, key, capitalised(std::string(setting.help)), fmt::format("{} · now {}", key, value.text())});
    for (const std::string_view choice : setting.choices) {
      if (!choice.empty()) lists["choices"].push_back(keyword_choice(choice));
    }
  }
  for (const std::string& name : names_of(umpire.game.clubs.all()))
    lists["rule-sets"].push_back(keyword_choice(name, name));
}

std::vector<Choice> unit_kinds() {
  std::vector<Choice> list;
  for (const char* kind : {"infantry battalion", "infantry regiment", "infantry brigade", "cavalry squadron",
                           "cavalry regiment", "cavalry brigade", "battery"}) {
    list.push_back(keyword_choice(kind));
    list.push_back(keyword_choice("guard " + std::string(kind)));
  }
  for (const char* kind : {"militia battalion", "militia regiment", "militia brigade", "converged grenadier battalion",
                           "opolochenie", "skirmishers", "wagon"})
    list.push_back(keyword_choice(kind));
  list.insert(list.end(),
              {keyword_choice("corps-hq", "Corps headquarters"), keyword_choice("army-hq", "Army headquarters")});
  for (const ShipClass ship : every<ShipClass>)
    list.push_back(keyword_choice(to_string({Troops::ship, {}, ship}), capitalised(std::string(spelt_out(ship)))));
  return list;
}

}  // namespace

Lists turn_lists(const Umpire& umpire) {
  const Game& game = umpire.game;
  Lists lists{{"ways", ways_of_capture()},
              {"captives", captive_kinds()},
              {"kinds", unit_kinds()},
              {"readers", {keyword_choice("public", "Everybody")}}};
  add_names(lists, umpire);
  if (umpire.has(Feature::politics)) add_politics(lists, game);
  add_settings(lists, umpire);
  lists["unit-fates"] = {keyword_choice(word(Status::disordered)), keyword_choice(word(Status::routed)),
                         keyword_choice(word(Fate::destroyed)), keyword_choice(word(Fate::captured))};
  if (std::ranges::any_of(game.pieces, &Piece::is_ship))
    lists["unit-fates"].push_back(keyword_choice(word(Fate::sunk)));
  for (const Fate fate : {Fate::wounded, Fate::killed, Fate::captured})
    lists["leader-fates"].push_back(keyword_choice(word(fate)));
  for (const Side& side : game.sides)
    lists["readers"].push_back(keyword_choice("for " + typed_name(side.name), side.name));
  if (game.sides.size() == 2)
    lists["endings"] = endings({game.sides[{0}].name, game.sides[{1}].name}, umpire.has(Feature::fronts));
  return lists;
}

}  // namespace adjutant::editor
