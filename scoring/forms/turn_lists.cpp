#include <fmt/format.h>

#include <set>

#include "scoring/blanks/scribe.hpp"
#include "scoring/editor/snapshot.hpp"
#include "scoring/forms/forms.hpp"
#include "scoring/view/inquiry.hpp"

namespace adjutant::editor {
namespace {

Choice choice_of(const Nameable& nameable, const Game& game) {
  const Named& thing = *nameable.thing;
  return {thing.name,
          typed_name(thing.name),
          or_else(thing.title, thing.name),
          joined(facts_about(nameable, game), " · "),
          nameable.side,
          nameable.kind == NameKind::leader};
}

Dial dial_of(const SettingValue& value) {
  const Setting& setting = value.setting();
  Dial dial{std::string(setting.key), value.text(),
            std::string(value.set_at() ? "set by the log" : word(setting.standing)), std::string(setting.help),
            setting.range()};
  if (setting.domain == Domain::choice) dial.choices = {setting.choices.begin(), setting.choices.end()};
  return dial;
}

std::set<const Named*> congressmen(const Game& game) {
  std::set<const Named*> members;
  for (const Side& side : game.sides) {
    for (const auto& [seat, holder] : side.government.holders) {
      if (seat.office == Office::congressman) members.insert(&game.players[holder]);
    }
  }
  return members;
}

std::vector<const char*> lists_with(const Nameable& nameable, const std::set<const Named*>& congress) {
  switch (nameable.kind) {
    case NameKind::unit: return {"units", "pieces", "firers"};
    case NameKind::leader: return {"leaders", "pieces"};
    case NameKind::army: return {"armies", "firers"};
    case NameKind::side: return {"sides", "winners"};
    case NameKind::city:
    case NameKind::objective: return {"sites"};
    case NameKind::player: break;
  }
  return congress.contains(nameable.thing) ? std::vector{"congress"} : std::vector<const char*>();
}

Readership readership_of(Question question, const Umpire& judge) {
  using enum Audience::Kind;
  Readership readership;
  for (const Audience::Kind kind : {umpire, everyone, side, player}) {
    // In a battle, a player's statement says no more than his side's copy.
    if (serves(question, kind) && (kind != player || judge.has(Feature::umpire))) readership.audiences.push_back(kind);
  }
  if (judge.has_secrets())
    readership.posting = serves(question, everyone) ? Readership::Posting::public_copy : Readership::Posting::never;
  return readership;
}

}  // namespace

Outline outline(FileReader& files, const InputFile& log, const Request& request) {
  Outline found{.lists = {{"subjects", {}}, {"sides", {}}, {"players", {}}}};
  Diagnostics unheard;
  guarded(request, unheard, [&] {
    const Snapshot end(files, log, log, UINT32_MAX, request.clubs);
    const Game& game = end.game();
    found.turn = game.turn;
    found.has_umpire = end.umpire().has(Feature::umpire);
    for (const auto& [name, question] : std::map<std::string, Question>{{"score", Question::score},
                                                                        {"audit", Question::other},
                                                                        {"status", Question::status},
                                                                        {"explain", Question::explain},
                                                                        {"diff", Question::diff}})
      found.reports[name] = readership_of(question, end.umpire());
    found.reports["rules"] = {{Audience::Kind::umpire}};
    for (const Nameable& nameable : nameables(game)) {
      const Choice choice = choice_of(nameable, game);
      if (nameable.kind == NameKind::side) found.lists["sides"].push_back(choice);
      if (nameable.kind == NameKind::player) found.lists["players"].push_back(choice);
      const bool is_site = nameable.kind == NameKind::city || nameable.kind == NameKind::objective;
      if (!is_site && (nameable.kind != NameKind::side || game.sides[*nameable.side].has_armies))
        found.lists["subjects"].push_back(choice);
    }
    for (const SettingValue& value : end.umpire().settings.all()) {
      const std::string_view club = value.setting().rule_set();
      if (club.empty() || end.umpire().rules(club) != nullptr) found.settings.push_back(dial_of(value));
    }
  });
  return found;
}

Lists turn_lists(const Umpire& umpire) {
  const Game& game = umpire.game;
  Lists lists;
  for (const char* name : {"units", "leaders", "pieces", "firers", "armies", "sites", "congress"}) lists[name];
  const std::set<const Named*> congress = congressmen(game);
  for (const Nameable& nameable : nameables(game)) {
    if (!nameable.in_play) continue;
    const Choice choice = choice_of(nameable, game);
    for (const char* name : lists_with(nameable, congress)) lists[name].push_back(choice);
  }
  lists["winners"].push_back({"(nobody)", "none", "Nobody"});
  lists["unit-fates"] = {keyword_choice(word(Status::disordered)), keyword_choice(word(Status::routed)),
                         keyword_choice(word(Fate::destroyed)), keyword_choice(word(Fate::captured))};
  for (const Fate fate : {Fate::wounded, Fate::killed, Fate::captured})
    lists["leader-fates"].push_back(keyword_choice(word(fate)));
  for (const Result result : every<Result>) lists["results"].push_back(keyword_choice(word(result)));
  for (const Rank rank : every<Rank>) lists["ranks"].push_back(keyword_choice(word(rank)));
  for (const PoliticalParty party : every<PoliticalParty>)
    lists["parties"].emplace_back(keyword_choice(word(party))).side = side_of(party);
  lists["readers"] = {keyword_choice("public", "Everybody")};
  for (const Side& side : game.sides) {
    lists["readers"].push_back(keyword_choice("for " + typed_name(side.name), side.name));
    for (const Policy policy : policies_of(side.id)) {
      Choice& choice = lists["policies"].emplace_back(keyword_choice(word(policy)));
      choice.side = side.id;
      if (side.government.in_force[policy]) choice.label += " (in force)";
    }
  }
  lists["ways"] = ways_of_capture();
  lists["captives"] = captive_kinds();
  lists["endings"] = endings({game.sides[{0}].name, game.sides[{1}].name}, umpire.has(Feature::fronts));
  return lists;
}

}  // namespace adjutant::editor
