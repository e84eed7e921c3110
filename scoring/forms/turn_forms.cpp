#include "scoring/editor/snapshot.hpp"
#include "scoring/forms/forms.hpp"
#include "scoring/view/inquiry.hpp"

namespace adjutant::editor {
namespace {

Blank one_of(std::string list, std::string label, std::string against = {}, std::string with = {}) {
  return {"name", std::move(label), Blank::Kind::pick, "{}",
          true,   std::move(list),  std::move(with),   std::move(against)};
}

Blank side_menu(std::string label, std::string against = {}) {
  return {"side", std::move(label), Blank::Kind::menu, "{}", true, "sides", "", std::move(against)};
}

/// Its key is its keyword.
Blank figure(const std::string& key, std::string label, Blank::Kind kind = Blank::Kind::count) {
  return {key, std::move(label), kind, key + " {}"};
}

Blank tick(const std::string& keyword, std::string label) {
  return {keyword, std::move(label), Blank::Kind::tick, keyword};
}

Blank only(Blank::For whom, Blank blank) {
  blank.only_for = whom;
  return blank;
}

/// Units and leaders of one side, and what befell each.
Group parties(const std::string& key, const std::string& role, std::string lead, std::string against,
              const std::vector<Blank>& ticks) {
  const auto outcome = [](const std::string& list) {
    return Blank{list, "Outcome", Blank::Kind::menu, "{}", false, list};
  };
  Group group{key,
              "",
              std::move(lead),
              {one_of("pieces", role, std::move(against), key), only(Blank::For::unit, figure("loss", "Loss")),
               only(Blank::For::unit, outcome("unit-fates")), only(Blank::For::leader, outcome("leader-fates"))},
              "Another " + unicode::folded(role)};
  group.blanks.insert(group.blanks.end(), ticks.begin(), ticks.end());
  return group;
}

Form fire_form() {
  return {"fire",
          "Fire",
          {{"firers", "", "fire", {one_of("firers", "Firer", "", "firers")}, "Another firer"},
           parties("targets", "Target", "at", "firers", {only(Blank::For::unit, tick("isolated", "Isolated"))})}};
}

Form clash_form(const std::string& keyword, const std::vector<Blank>& ticks, std::vector<Blank> outcome) {
  return {keyword,
          capitalised(keyword),
          {parties("attackers", "Attacker", keyword, "", ticks),
           parties("defenders", "Defender", "vs", "attackers", ticks),
           {"outcome", "", "", std::move(outcome)}}};
}

Blank winner_menu(bool required) { return {"winner", "Winner", Blank::Kind::menu, "winner {}", required, "winners"}; }

Form melee_form() { return clash_form("melee", {tick("surrounded", "Surrounded")}, {winner_menu(false)}); }

Form battle_form() {
  return clash_form(
      "battle", {},
      {winner_menu(true), {"at", "Place", Blank::Kind::name, "at {}"}, {"title", "Title", Blank::Kind::text}});
}

Blank way_menu() { return only(Blank::For::unit, {"way", "How", Blank::Kind::menu, "{}", true, "ways"}); }

Form capture_form() {
  return {"capture",
          "Capture",
          {{"captive", "", "capture", {one_of("pieces", "Captive"), way_menu()}},
           {"captor", "", "by", {one_of("firers", "Taken by", "captive")}}}};
}

Form captives_form(const Game& game) {
  Form form{"captives",
            "Captures",
            {{"captives",
              "",
              "capture",
              {{"count", "How many", Blank::Kind::count, "{}", true},
               {"kind", "Of what", Blank::Kind::menu, "{}", true, "captives"},
               way_menu()}},
             {"captor", "", "by", {one_of("armies", "Taken by")}}}};
  if (game.armies.size() > 2)
    form.groups.push_back({"loser", "", "from", {one_of("armies", "From", "captor")}, "", true});
  return form;
}

Form leader_form() {
  return {"leader",
          "Leader casualty",
          {{"leader",
            "",
            "casualties",
            {one_of("leaders", "Leader"), {"fate", "Fate", Blank::Kind::menu, "{}", true, "leader-fates"}}},
           {"enemy", "", "by", {one_of("firers", "By", "leader")}, "", true}}};
}

Form take_form(bool has_cities) {
  Form form{"take",
            has_cities ? "City" : "Objective",
            {{"site", "", "take", {one_of("sites", has_cities ? "City" : "Objective")}},
             {"taker", "", "by", {side_menu("Taken by", "site")}}}};
  if (!has_cities) return form;
  form.groups.push_back({"with",
                         "",
                         "with",
                         {one_of("units", "With", "", "taker")},
                         "Another with it",
                         true,
                         "Leave these empty to go by the units that the log has in its square."});
  form.groups.push_back({"against", "", "against", {one_of("units", "Against", "taker")}, "Another against", true});
  return form;
}

Group motion() {
  return {"motion",
          "",
          "vote",
          {side_menu("Side"),
           tick("repeal", "To repeal it"),
           {"policy", "Policy", Blank::Kind::menu, "{}", true, "policies", "motion"}}};
}

Form vote_form() {
  Form form{"vote",
            "Vote",
            {motion(), {"count", "", "", {figure("yes", "Yes"), figure("no", "No"), tick("vetoed", "Vetoed")}}}};
  form.groups[1].blanks[0].required = form.groups[1].blanks[1].required = true;
  return form;
}

Form roll_call_form() {
  Form form{"roll-call", "Roll-call", {motion()}};
  for (const std::string how : {"yes", "no", "abstain"})
    form.groups.push_back({how, "", how, {one_of("congress", capitalised(how), "", "motion")}, "Another " + how, true});
  form.groups.push_back({"veto", "", "", {tick("vetoed", "Vetoed")}, "", true});
  return form;
}

Form totals_form(const Game& game) {
  Form form{"totals",
            "Totals",
            {{"army",
              "",
              "totals",
              {one_of("armies", "Army")},
              "",
              false,
              "All that it has lost so far, as the game shows it."}}};
  for (const Arm arm : every<Arm>) {
    const std::string key(word(arm));
    form.groups[0].blanks.push_back(figure(key, capitalised(key)));
  }
  if (game.armies.size() > 2)
    form.groups.push_back({"enemy", "", "by", {one_of("armies", "Lost to", "army")}, "", true});
  return form;
}

Form dialog_form() {
  constexpr auto amount = Blank::Kind::amount;
  return {"dialog",
          "Victory Dialog",
          {{"figures",
            "",
            "dialog",
            {figure("objectives", "Objectives", amount), figure("losses", "Own losses", amount),
             figure("enemy-losses", "Enemy losses", amount), figure("total", "Total", amount)},
            "",
            false,
            "The game's own points, as the first side sees them."}}};
}

Form declare_form(const Game& game) {
  Form form{"declare",
            "Declare",
            {{"result", "", "declare", {{"result", "Result", Blank::Kind::menu, "{}", true, "results"}}},
             {"victor", "", "by", {one_of("armies", "By")}}}};
  if (game.armies.size() > 2)
    form.groups.push_back({"loser", "", "against", {one_of("armies", "Against", "victor")}, "", true});
  return form;
}

Form turn_form(const Game& game) {
  return {"turn",
          game.turn == 0 ? "First turn" : "Next turn",
          {{"turn",
            "",
            "turn",
            {{.key = "number",
              .label = "Turn",
              .kind = Blank::Kind::count,
              .required = true,
              .initial = std::to_string(game.turn + 1)},
             {"label", "Time or date", Blank::Kind::text}}}},
          ""};
}

Form player_form(bool campaign) {
  Form form{"player",
            "Player",
            {{"player", "", "player", {{"name", "Name", Blank::Kind::name, "{}", true}}},
             {"side", "", "of", {side_menu("Side")}}}};
  if (!campaign) return form;
  form.groups[1].blanks.push_back({"party", "Party", Blank::Kind::menu, "party {}", true, "parties", "side"});
  form.groups[1].blanks.push_back({"rank", "Rank", Blank::Kind::menu, "rank {}", false, "ranks"});
  return form;
}

Form note_form() {
  return {"note",
          "Note",
          {{"note",
            "",
            "note",
            {{"text", "Note", Blank::Kind::text, "{}", true},
             {.key = "readers",
              .label = "Published to",
              .kind = Blank::Kind::menu,
              .list = "readers",
              .hint = "Nobody"}}}}};
}

Form date_form() {
  return {"date",
          "Date",
          {{"date",
            "",
            "date",
            {{.key = "day", .label = "Finished on", .kind = Blank::Kind::name, .required = true, .hint = "2026-03-14"}},
            "",
            false,
            "It places the game in a season of the club's table, and breaks no seal."}},
          ""};
}

Form end_form() {
  return {"end",
          "End the game",
          {{"end",
            "",
            "end",
            {{.key = "result",
              .label = "Result",
              .kind = Blank::Kind::menu,
              .list = "endings",
              .hint = "As the figures give it"},
             {"why", "The umpire's reason", Blank::Kind::text},
             tick("midturn", "This turn was not finished")}}},
          ""};
}

std::vector<Form> forms_for(const Umpire& umpire, const Lists& lists) {
  const Game& game = umpire.game;
  if (game.ending) {
    Form only_notes = note_form();
    only_notes.groups[0].help =
        "The game is over, so only a note or its date can follow. To play on, delete the log's `end` line.";
    return {only_notes, date_form()};
  }
  if (game.turn == 0) return {turn_form(game), player_form(umpire.has(Feature::politics))};
  const auto has = [&](const std::string& list) { return !lists.at(list).empty(); };
  const auto judges = [&](std::string_view statement) {
    return umpire.rules(game.clubs.judge_of(statement).name) != nullptr;
  };
  const bool campaign = umpire.has(Feature::politics);
  std::vector<Form> forms;
  if (has("units") && !campaign) forms = {fire_form(), melee_form()};
  if (has("units") && campaign) forms.push_back(battle_form());
  if (has("pieces")) forms.push_back(capture_form());
  if (!has("units") && judges("capture N")) forms.push_back(captives_form(game));
  if (has("leaders")) forms.push_back(leader_form());
  if (has("sites"))
    forms.push_back(take_form(std::ranges::count(nameables(game), NameKind::city, &Nameable::kind) > 0));
  if (campaign) forms.push_back(vote_form());
  if (has("congress")) forms.push_back(roll_call_form());
  if (!campaign) forms.push_back(totals_form(game));
  if (game.turn != game.last_turn) forms.push_back(turn_form(game));
  if (judges("dialog")) forms.push_back(dialog_form());
  if (judges("declare")) forms.push_back(declare_form(game));
  forms.insert(forms.end(), {player_form(campaign), note_form(), date_form(), end_form()});
  return forms;
}

}  // namespace

Forms turn_forms(FileReader& files, const InputFile& log, const InputFile& part, const Request& request) {
  Forms found;
  Diagnostics unheard;
  guarded(request, unheard, [&] {
    const Snapshot end(files, log, part, UINT32_MAX, request.clubs);
    if (end.game().sides.size() < 2) return;
    found.lists = turn_lists(end.umpire());
    found.forms = forms_for(end.umpire(), found.lists);
  });
  return found;
}

}  // namespace adjutant::editor
