// The words of every statement's form, a slot for each field of its event.

#include "scoring/forms/form_book.hpp"

namespace adjutant::editor {
namespace {

const Slot unasked;

Slot new_name(const std::string& label = "Name") { return Slot("name", label).as(Blank::Kind::name); }
Slot title_slot() { return {"title", "Title"}; }
Slot side_slot(const std::string& key, const std::string& label, const std::string& word = {}) {
  return Slot(key, label, word).menu("sides");
}
Slot party_slot(const std::string& word, const std::string& of) {
  return Slot("party", "Party", word).menu("parties").with(of);
}
Slot several(const std::string& list, const std::string& label) {
  return Slot("units.name", label).pick(list).with("units");
}

std::vector<Slot> with_posts(std::vector<Slot> slots, const std::string& of, bool are_asked, bool is_one_needed) {
  const auto post = [&](const std::string& word, const std::string& label, const std::string& list) {
    Slot slot = Slot("posts." + word, label, word).pick(list).with(of);
    slots.push_back((is_one_needed ? slot.alternative() : slot).when(are_asked));
  };
  post("co", "Commander", "commanders");
  post("deputy", "Deputy", "commanders");
  post("admiral", "Admiral", "commanders");
  post("cq", "Corps headquarters", "corps");
  post("aq", "Army headquarters", "army-headquarters");
  return slots;
}

}  // namespace

void FormBook::add_fighting() {
  family_ = "Fighting";
  const bool in_brigades = umpire_.has(Feature::brigades);
  const bool in_detail = has("units") && !in_brigades;
  const bool are_many = game_.armies.size() > 2;
  const bool has_cities = std::ranges::count(game_.sites, SiteKind::city, &Site::kind) > 0;
  const Blank isolated{.key = "isolated",
                       .label = "Isolated",
                       .kind = Blank::Kind::tick,
                       .pattern = "isolated",
                       .only_for = Blank::For::unit};
  const Blank surrounded{"surrounded", "Surrounded", Blank::Kind::tick, "surrounded"};
  Slot attackers("attackers.name", "Attacker");
  Slot defenders = Slot("defenders.name", "Defender", "vs").against("attackers");
  Slot winner = Slot("outcome.winner", "Winner", "winner").menu("winners").answers(code::bad_winner);
  const auto way = [&](const std::string& key) {
    return Slot(key, "How").menu("ways").for_units().needed().when(umpire_.has(Feature::fronts));
  };
  // clang-format off
  add<event::Fire>("fire", "Fire", {in_detail},
      {Slot("firers.name", "Firer").pick("firers").with("firers"), Slot("targets.name", "Target", "at").against("firers").ticks({isolated})});
  add<event::Melee>("melee", "Melee", {in_detail},
      {attackers.ticks({surrounded}, true), defenders.ticks({surrounded}, true), winner, unasked});
  add<event::Battle>("battle", "Battle", {in_brigades},
      {attackers.ticks({}, true), defenders.ticks({}, true), winner.needed(), unasked, {"at", "Place", "at"}, title_slot()});
  add<event::Capture>("capture", "Capture", {has("pieces") && !in_brigades},
      {Slot("captive.name", "Captive").pick("pieces"), Slot("captor.name", "Taken by", "by").pick("firers").against("captive"), way("captive.way")});
  add<event::Captives>("captives", "Captures", {!has("units"), "capture", "capture N"},
      {{"count", "How many"}, {"kind", "Of what"}, Slot("captor.name", "Taken by", "by").pick("armies"),
       Slot("loser.name", "From", "from").pick("armies").against("captor").when(are_many), way("captives.way")});
  add<event::Casualties>("leader", "Leader casualty", {has("leaders") && !in_brigades, "casualties"},
      {Slot("leader.name", "Leader").pick("leaders"), Slot("enemy.name", "By", "by").pick("firers").against("leader")});
  add<event::Casualties>("casualties", "Other losses", {},
      {{"units.name", "Unit or leader"}, Slot("enemy.name", "By", "by").pick("firers").against("units")});
  add<event::Missing>("missing", "Gone, fate unknown", {},
      {Slot("lost.name", "Unit or leader").pick("pieces").help("It scores nothing until you say how it was lost."),
       Slot("enemy.name", "Lost to", "by").pick("armies").against("lost").when(are_many)});
  add<event::Recover>("recover", "Men return", {}, {Slot("name", "Unit").help("Men who were counted as lost come back to it."), {"strength", "How many"}});
  add<event::Recapture>("recapture", "Recapture", {},
      {Slot("name", "Unit").pick("captured"), Slot("strength", "Returns with").hint("All"), unasked});
  add<event::Take>("take", has_cities || in_brigades ? "City" : "Objective", {has("sites")},
      {{"site.name", has_cities ? "City" : "Objective"}, side_slot("taker.side", "Taken by", "by").against("site"),
       Slot("with.name", "With", "with").with("taker").optional()
           .help("Leave these empty to go by the units that the log has in its square.").when(has_cities),
       Slot("against.name", "Against", "against").against("taker").optional().when(has_cities),
       Slot("empty.nobody", "Nobody defended it", "against none").when(has_cities)});
  add<event::Totals>("totals", "Totals", {!in_brigades},
      {Slot("army.name", "Army").pick("armies").help("All that it has lost so far, as the game shows it."),
       Slot("infantry|cavalry|guns|supply", "Infantry|Cavalry|Guns|Supply", "infantry|cavalry|guns|supply").alternative(),
       Slot("enemy.name", "Lost to", "by").pick("armies").against("army").when(are_many),
       Slot("unsplit", "To all its enemies together", "unsplit").when(are_many), unasked, unasked});
  add<event::Dialog>("dialog", "Victory Dialog", {game_.turn > 0},
      {Slot("figures.objectives", "Objectives", "objectives").alternative().help("The game's own points, as the first side sees them."),
       Slot("losses", "Own losses", "losses").alternative(), Slot("enemy-losses", "Enemy losses", "enemy-losses").alternative(),
       Slot("total", "Total", "total").alternative(), unasked});
  // clang-format on
}

void FormBook::add_orders(const std::string& next_label) {
  family_ = "Orders";
  const bool is_last = game_.turn == game_.last_turn;
  // clang-format off
  add<event::Move>("move", "Move", {umpire_.has(Feature::brigades) && game_.turn > 0},
      {several("pieces", "Unit or leader"), {"place.to", "To", "to"}, Slot("facing", "Facing", "facing").when(!umpire_.has(Feature::brigades))});
  add<event::Turn>("turn", game_.turn == 0 ? "First turn" : "Next turn",
      {.is_common = true, .needs = is_last ? "This was the scenario's last turn: close it with End the game." : ""},
      {Slot("number", "Turn").initial(std::to_string(game_.turn + 1)), Slot("label", "Time or date").initial(next_label)});
  add<event::Assign>("assign", "Assign a command", {}, with_posts({several("units", "Unit")}, "units", true, true));
  add<event::Reinforce>("reinforce", "Reinforce", {}, {{"name", "Unit"}, {"strength", "With how many"}, unasked});
  add<event::Withdraw>("withdraw", "Withdraw", {}, {several("pieces", "Unit or leader")});
  add<event::Detach>("detach", "Detach a part", {},
      {new_name("The part's name"), {"from", "From", "from"}, {"strength", "Its strength"}, unasked});
  add<event::Rejoin>("rejoin", "Rejoin a part", {}, {Slot("name", "Part").pick("parts")});
  add<event::Merge>("merge", "Merge", {}, {{"name", "Unit"}, Slot("into.name", "Into", "into").with("merge")});
  add<event::Mark>("mark", "Mark a unit", {}, {several("units", "Unit"), {"status.status", "As"}, unasked});
  add<event::Mark>("clear", "Clear a mark", {}, {several("units", "Unit"), {"status.status", "No longer"}, unasked});
  // clang-format on
}

void FormBook::add_people() {
  family_ = "People";
  const bool has_politics = umpire_.has(Feature::politics);
  const bool has_umpire = umpire_.has(Feature::umpire);
  const Slot player("name", "Player");
  // clang-format off
  add<event::Player>("player", "Player", {game_.turn == 0},
      {new_name().help(game_.turn > 0 ? "A newcomer joins in this turn." : ""), Slot("title", "Full name").when(has_umpire), side_slot("side.side", "Side", "of").needed(),
       party_slot("party", "side").needed().when(has_politics), Slot("rank", "Rank", "rank").when(has_umpire),
       Slot("state", "State", "state").with("side").when(has_politics),
       Slot("background", "Background", "background").optional().hint("Military").when(has_politics),
       Slot("score", "Opening score", "score").hint("As usual").when(umpire_.has(Feature::pay_by_unit)), unasked, {"email", "Email", "email"}});
  add<event::Promote>("promote", "Promote", {has_umpire && game_.turn > 0}, {Slot("name", "Player or leader").pick("promotable").help("A promotion, or any other change of rank."), {"rank", "Rank"}});
  add<event::Retire>("retire", "Retire", {}, {Slot(player).help("For a resignation. He keeps his score, and his commands and offices fall vacant.")});
  add<event::Replace>("replace", "Replace", {},
      {Slot(player).help("He retires, and the other takes over his commands and offices."), Slot("heir.name", "Successor", "with").with("replace")});
  add<event::Reinstate>("reinstate", "Reinstate", {}, {Slot(player).pick("retired")});
  add<event::Email>("email", "Email address", {}, {player, {"address", "Address"}});
  add<event::Transfer>("transfer", "Change sides", {.judged_as = "transfer"},
      {player, side_slot("side.side", "To", "to").against("transfer"), party_slot("party", "side").needed(), unasked});
  add<event::Rename>("rename", "Rename", {},
      {unasked, Slot("old", "What").pick("names"), Slot("name", "New name", "to").as(Blank::Kind::name), {"title", "New title"}});
  // clang-format on
}

void FormBook::add_politics() {
  family_ = "Politics";
  const Slot side = side_slot("motion.side", "Side");
  const Slot repeal("repeal", "To repeal it", "repeal");
  const Slot policy = Slot("policy", "Policy").menu("policies").with("motion");
  const auto lobby = [](const std::string& how) {
    return Slot(how + ".name", capitalised(how), how).pick("congress").with("motion").alternative();
  };
  // clang-format off
  add<event::Appoint>("appoint", "Appoint", {.is_common = true, .judged_as = "appoint"},
      {Slot("name", "Player").with("office").help("After an election, or by decree. Whoever held the office loses it."), Slot("office.seat", "Office").pick("seats").with("appoint").as(Blank::Kind::pick), unasked});
  add<event::Dismiss>("dismiss", "Dismiss", {.judged_as = "dismiss"},
      {Slot("name", "Player").pick("officials"), Slot("office.seat", "Only from").pick("held").with("dismiss").as(Blank::Kind::pick), unasked});
  add<event::JoinParty>("party", "Change party", {.judged_as = "party"}, {{"name", "Player"}, party_slot("", "party"), unasked});
  add<event::Vote>("vote", "Vote", {game_.turn > 0, "vote", "vote"},
      {side, repeal, policy, unasked, {"count.yes", "Yes", "yes"}, {"no", "No", "no"}, unasked, unasked, unasked, {"vetoed", "Vetoed", "vetoed"}});
  add<event::Vote>("roll-call", "Roll-call", {game_.turn > 0, "vote", "vote"},
      {side, repeal, policy, unasked, unasked, unasked, lobby("yes"), lobby("no"), lobby("abstain"), {"veto.vetoed", "Vetoed", "vetoed"}});
  add<event::Vote>("policy", "Vote without a count", {false, "vote", "vote"},
      {side, unasked, policy, Slot("outcome", "It was").needed(), unasked, unasked, unasked, unasked, unasked, unasked});
  // clang-format on
}

void FormBook::add_rulings() {
  family_ = "Rulings";
  // clang-format off
  add<event::Note>("note", "Note", {game_.ending || (game_.turn > 0 && !umpire_.has(Feature::umpire))},
      {{"text", "Note"}, unasked, Slot("readers", "Published to").menu("readers").hint("Nobody")});
  add<event::Adjust>("adjust", "Adjust points", {},
      {unasked, Slot("account", "Whose points").pick("accounts").needed(), Slot("amount", "By").hint("-25"),
       Slot("source", "Counted as").hint("As it stands").when(umpire_.has(Feature::politics)), {"why", "Reason"}});
  add<event::Declare>("declare", "Declare", {},
      {{"result.result", "Result"}, Slot("victor.name", "By", "by").pick("armies").needed(),
       Slot("loser.name", "Against", "against").pick("armies").against("victor").when(game_.armies.size() > 2)});
  add<event::ExpectFigure>("expect", "Check points", {}, {unasked, Slot("account", "Whose points").pick("figures").needed(), {"amount", "Should be"}});
  add<event::ExpectStrength>("expect-strength", "Check a strength", {.keyword = "expect strength"}, {{"name", "Unit"}, {"strength", "Should be"}});
  add<event::ExpectCaptured>("expect-captured", "Check a capture", {.keyword = "expect captured"}, {Slot("name", "Unit or leader").pick("all-pieces")});
  add<event::ExpectLevel>("expect-level", "Check the level", {.keyword = "expect level"}, {{"level", "Should be"}});
  add<event::Set>("set", "Change a setting", {},
      {Slot("key", "Setting").pick("settings").as(Blank::Kind::pick), Slot("value.number", "To this number").alternative(),
       Slot("choice", "Or this").menu("choices").alternative(), Slot("shares.role", "Or a share for").alternative(),
       Slot("percent", "Percent").optional(), unasked});
  add<event::Date>("date", "Date", {game_.ending.has_value()},
      {Slot("day", "Finished on").as(Blank::Kind::date).help("It places the game in a season of the club's table, and breaks no seal.")});
  add<event::End>("end", "End the game", {game_.turn == game_.last_turn},
      {Slot("result", "Result").menu("endings").hint("As the figures give it"), unasked,
       {"midturn", "This turn was not finished", "midturn"}, {"why", "The umpire's reason"}});
  // clang-format on
}

void FormBook::add_set_up() {
  family_ = "Set-up";
  const bool has_politics = umpire_.has(Feature::politics);
  const Slot army = Slot("army.name", "Army", "of").menu("armies").needed();
  const Slot at("at", "Place", "at");
  const Slot formation("formation", "Formation", "in");
  const Slot men("men", "Men at the start", "men");
  // clang-format off
  std::vector<Slot> unit = with_posts(
      {new_name(), title_slot(), Slot("kind", "Kind").needed(!umpire_.has(Feature::brigades)).hint(umpire_.has(Feature::brigades) ? "As its name says" : ""),
       unasked, army, unasked, {"men|guns|supply", "Men|Or guns|Or supply", "men|guns|supply"}, at,
       Slot("facing", "Facing", "facing").when(!umpire_.has(Feature::brigades)), Slot("state", "State", "state").with("army").when(has_politics)},
      "army", umpire_.has(Feature::pay_by_unit), false);
  unit.insert(unit.end(), {formation, unasked});
  add<event::Unit>("unit", "Unit", {game_.turn == 0}, unit);
  add<event::Leader>("new-leader", "Leader", {.keyword = "leader"},
      {new_name(), title_slot(), {"rank", "Rank"}, unasked, army, Slot("commands", "Commands", "commands").optional().hint("Brigade"),
       {"command", "Command", "command"}, {"leadership", "Leadership", "leadership"}, at, formation, unasked});
  add<event::Grouping>("formation", "Formation", {},
      {Slot("name", "Name").help("The after-action report sums the losses of the units that are in it."), {"level", "It is a"}, army, {"within", "Part of", "in"}});
  add<event::City>("city", "New city", {},
      {new_name(), title_slot(), {"level", "Level", "level"}, at, Slot("state", "State", "state").when(has_politics), side_slot("held", "Held by", "held").hint("Nobody")});
  add<event::Objective>("objective", "New objective", {},
      {new_name(), title_slot(), {"points", "Points", "points"}, at, side_slot("held", "Held by", "held").hint("Nobody"), {"main", "A main starting position", "main"}});
  add<event::Loc>("loc", "Line of communications", {.judged_as = "loc"},
      {new_name(), title_slot(), army, Slot("centres.hex", "Centre", "at").hint("12,34").between(" and ")});
  add<event::Thresholds>("thresholds", "Levels of victory", {}, {{"a|b|c|d", "Major defeat|Minor defeat|Minor victory|Major victory"}});
  add<event::LossPoints>("loss-points", "Loss values", {},
      {side_slot("side", "Losses of", "of").hint("Either side"), {"arm", "In"}, {"points", "Points"}, Slot("per", "For each", "per").hint("1"),
       {"unconfirmed", "Not checked against the game", "unconfirmed"}});
  add<event::Game>("game", "Name the game",
      {.is_common = game_.turn == 0, .before_play = true, .needs = game_.title ? "The game has its name already." : ""},
      {title_slot(), Slot("id", "The club's number for it", "id").as(Blank::Kind::name), {"turns", "Turns", "turns"},
       Slot("map", "Map", "map").optional().hint("Full"), {"maneuver", "A maneuver", "maneuver"}, unasked});
  add<event::Scenario>("scenario", "Name the scenario", {.needs = game_.scenario ? "The log names its scenario already." : ""},
      {title_slot(), unasked, unasked, Slot("terrain", "Its map", "terrain").hint("Ligny.map")});
  add<event::Rules>("rules", "Rules",
      {.is_common = true, .before_play = true, .needs = umpire_.open_books().empty() ? "" : "The log has its rules already."},
      {Slot("rules.name", "Rule set").menu("rule-sets")});
  add<event::Side>("side", "Side", {.is_common = game_.sides.size() < 2, .before_play = true},
      {new_name(), title_slot(), {"first", "It moves first", "first"}, men, unasked});
  add<event::Army>("army", "Army", {.before_play = true}, {new_name(), title_slot(), side_slot("side", "Side", "of").needed(), men});
  // clang-format on
}

}  // namespace adjutant::editor
