#include "scoring/forms/forms.hpp"

#include <gmock/gmock.h>

#include "parser/grammar/grammar.hpp"
#include "tests/support/asked.hpp"

namespace adjutant::test {
namespace {

using editor::Entry;

const std::string battle_log = R"(rules nhwc tiller
thresholds -2 -1 1 2
loss-points infantry 1
side french first
  unit 1/9 "1/9e Légère" infantry battalion men 600 in "Brigade Ombre"
  unit "Le Brutal" infantry battalion men 300
  leader Ney marshal
side allied
  unit 88th infantry battalion men 500
  unit gone infantry battalion men 500
objective Hill points 5 held allied
turn 3
withdraw gone
)";

const std::string campaign_log = R"(rules cwol
player Ames of union party republican
player Bell of union party republican
appoint Ames congressman IL
unit US1IN men 900
unit CS1IN men 900
city Cairo level 2 held confederate
turn 1
)";

editor::Forms forms_of(const std::string& log) {
  MemoryFiles none;
  return editor::turn_forms(none, memory_file("log", log), memory_file("log", log), {});
}

editor::Written filled(const std::string& log, const std::string& key, const Entry& entry) {
  const editor::Forms all = forms_of(log);
  const auto form = std::ranges::find(all.forms, key, &editor::Form::key);
  if (form == all.forms.end()) throw std::runtime_error("no form " + key);
  return editor::write_statement(*form, all.lists, entry);
}

void expect_written(const std::string& log, const std::string& key, const Entry& entry, const std::string& statement) {
  EXPECT_EQ(trimmed(filled(log, key, entry).text), statement);
  EXPECT_FALSE(added(log, statement).answer.diagnostics.has_errors()) << statement;
}

Entry::mapped_type named(const std::string& name) { return {{{"name", name}}}; }

TEST(Forms, EachWritesAStatementThatHolds) {
  expect_written(
      battle_log, "fire",
      {{"firers", named("Le Brutal")}, {"targets", {{{"name", "88th"}, {"loss", " 25"}, {"isolated", "on"}}, {}}}},
      "fire \"Le Brutal\" at 88th loss 25 isolated");
  expect_written(
      battle_log, "melee",
      {{"attackers", {{{"name", "1/9"}, {"loss", "5"}}, {{"name", "Ney"}, {"loss", "9"}, {"leader-fates", "wounded"}}}},
       {"defenders", {{{"name", "88th"}, {"surrounded", "on"}}}},
       {"outcome", {{{"winner", "french"}}}}},
      "melee 1/9 loss 5, Ney wounded vs 88th surrounded winner french");
  expect_written(battle_log, "capture",
                 {{"captive", {{{"name", "88th"}, {"way", "melee"}}}}, {"captor", named("french")}},
                 "capture 88th melee by french");
  expect_written(battle_log, "leader", {{"leader", {{{"name", "Ney"}, {"fate", "killed"}}}}}, "casualties Ney killed");
  expect_written(battle_log, "take", {{"site", named("Hill")}, {"taker", {{{"side", "french"}}}}},
                 "take Hill by french");
  expect_written(battle_log, "totals", {{"army", {{{"name", "allied"}, {"infantry", "200"}}}}},
                 "totals allied infantry 200");
  expect_written(battle_log, "dialog", {{"figures", {{{"total", "−7.5"}}}}}, "dialog total -7.5");
  expect_written(battle_log, "declare", {{"result", {{{"result", "draw"}}}}, {"victor", named("french")}},
                 "declare draw by french");
  expect_written(battle_log, "turn", {}, "turn 4");
  expect_written(battle_log, "end", {{"end", {{{"result", "minor-victory 1"}}}}}, "end minor-victory by allied");
  expect_written("rules nhwc\nside a\nside b\nturn 1\n", "captives",
                 {{"captives", {{{"count", "2"}, {"kind", "generals"}}}}, {"captor", named("a")}},
                 "capture 2 generals by a");
  expect_written(campaign_log, "battle",
                 {{"attackers", named("US1IN")},
                  {"defenders", named("CS1IN")},
                  {"outcome", {{{"winner", "(nobody)"}, {"at", "Mill Run"}}}}},
                 "battle US1IN vs CS1IN winner none at \"Mill Run\"");
  expect_written(campaign_log, "take",
                 {{"site", named("Cairo")}, {"taker", {{{"side", "union"}}}}, {"with", named("US1IN")}},
                 "take Cairo by union with US1IN");
  expect_written(campaign_log, "player",
                 {{"player", named("Cy Cole")}, {"side", {{{"side", "union"}, {"party", "republican"}}}}},
                 "player \"Cy Cole\" of union party republican");
  expect_written(battle_log + "end\n", "date", {{"date", {{{"day", "2026-03-14"}}}}}, "date 2026-03-14");
  expect_written(campaign_log, "note", {{"note", {{{"text", "Rain"}, {"readers", "for union"}}}}},
                 "note \"Rain\" for union");
  const Entry::mapped_type draft{{{"side", "union"}, {"policy", "draft"}}};
  expect_written(campaign_log, "vote", {{"motion", draft}, {"count", {{{"yes", "4"}, {"no", "3"}}}}},
                 "vote union draft yes 4 no 3");
  expect_written(campaign_log, "roll-call", {{"motion", draft}, {"yes", named("Ames")}}, "vote union draft yes Ames");
}

TEST(Forms, OfferWhatIsInPlayByTheGamesOwnNames) {
  const editor::Lists lists = forms_of(battle_log).lists;
  std::vector<std::string> labels;
  for (const editor::Choice& choice : lists.at("pieces")) labels.push_back(choice.label);
  EXPECT_THAT(labels, testing::ElementsAre("1/9e Légère", "Le Brutal", "Ney", "88th"));
  EXPECT_EQ(lists.at("pieces")[0].detail, "600 men · Brigade Ombre · infantry battalion of french");
  EXPECT_EQ(lists.at("pieces")[3].side, SideId{1});
  EXPECT_EQ(forms_of(campaign_log).lists.at("congress").size(), 1U);
}

std::string needs_of(const std::string& log, const std::string& key) {
  const editor::Forms all = forms_of(log);
  return std::ranges::find(all.forms, key, &editor::Form::key)->needs;
}

TEST(Forms, OneThatCannotBeUsedSaysWhatItNeeds) {
  using testing::HasSubstr;
  ASSERT_FALSE(forms_of("").forms.empty());
  EXPECT_THAT(needs_of("", "unit"), HasSubstr("needs the game's rules"));
  EXPECT_THAT(needs_of("rules cwol\nturn 1\n", "roll-call"), HasSubstr("needs a Congress"));
  EXPECT_THAT(needs_of("rules cwol\n", "battle"), HasSubstr("needs a turn"));
  EXPECT_THAT(needs_of(battle_log, "appoint"), HasSubstr("needs the cwol rules"));
  EXPECT_THAT(needs_of(battle_log + "end\n", "fire"), HasSubstr("The game is over"));
  EXPECT_EQ(needs_of(campaign_log, "roll-call") + needs_of(battle_log + "end\n", "note"), "");
}

TEST(Forms, EveryStatementButThreeHasOne) {
  std::set<std::string> without;
  for (const grammar::Opener& opener : grammar::openers()) without.emplace(opener.keyword.text);
  for (const editor::Form& form : forms_of(campaign_log).forms) without.erase(split(form.lead, ' ').at(0));
  EXPECT_THAT(without, testing::ElementsAre("format", "include", "seal"));
}

/// Every blank that is needed, or else every blank, with the first thing that will do.
Entry any_entry(const editor::Form& form, const editor::Lists& lists, bool is_full) {
  using enum editor::Blank::Kind;
  Entry entry;
  bool has_alternative = false;
  for (const editor::Group& group : form.groups) {
    for (const editor::Blank& blank : group.blanks) {
      const bool is_wanted =
          blank.is_alternative ? !std::exchange(has_alternative, true) : blank.required && !group.optional;
      const bool is_listed = blank.kind == pick || blank.kind == menu;
      const bool may_clash = blank.kind == tick || blank.is_alternative || form.key == "set" || !group.splits.empty() ||
                             blank.key == "guns" || blank.key == "supply";
      if (!is_wanted && (!is_full || may_clash || (is_listed && !lists.contains(blank.list)))) continue;
      entry[group.key].resize(1);
      entry[group.key][0][blank.key] = is_listed                                     ? lists.at(blank.list).at(0).value
                                       : blank.kind == count || blank.kind == amount ? "2"
                                       : blank.kind == date                          ? "2026-03-14"
                                       : blank.kind == hex                           ? "3,4"
                                                                                     : "Some words";
    }
  }
  return entry;
}

TEST(Forms, EachWritesItsOwnStatementWhetherItIsFilledInOrNot) {
  const std::string parts = "detach half from 1/9 100\ncapture 88th by french\n";
  std::set<std::string> untried;
  for (const editor::Form& form : forms_of(campaign_log).forms) untried.insert(form.key);
  for (const std::string& log : {battle_log + parts, campaign_log + "retire Bell\n",
                                 std::string("rules nhwc tiller\nside a\nside b\n"), std::string()}) {
    const editor::Forms all = forms_of(log);
    for (const editor::Form& form : all.forms) {
      if (!form.needs.empty()) continue;
      untried.erase(form.key);
      for (const bool is_full : {false, true}) {
        const editor::Written written = editor::write_statement(form, all.lists, any_entry(form, all.lists, is_full));
        EXPECT_TRUE(grammar::parses(trimmed(written.text)))
            << form.key << ": " << written.text << joined(mapped(written.lacks, &editor::Lack::message), ";");
      }
    }
  }
  EXPECT_THAT(untried, testing::IsEmpty());
}

TEST(Forms, TheUmpiresOwnWriteStatementsThatHold) {
  expect_written(campaign_log, "move", {{"units", named("US1IN")}, {"place", {{{"to", "Cairo"}}}}},
                 "move US1IN to Cairo");
  expect_written(campaign_log, "assign", {{"units", named("US1IN")}, {"posts", {{{"co", "Bell"}}}}},
                 "assign US1IN co Bell");
  expect_written(campaign_log, "appoint", {{"appoint", named("Bell")}, {"office", {{{"seat", "0 governor OH"}}}}},
                 "appoint Bell governor OH");
  expect_written(campaign_log, "promote", {{"promote", {{{"name", "Bell"}, {"rank", "general"}}}}},
                 "promote Bell general");
  expect_written(campaign_log, "retire", {{"retire", named("Bell")}}, "retire Bell");
  expect_written(campaign_log, "player",
                 {{"player", named("Cy")},
                  {"side",
                   {{{"side", "union"},
                     {"party", "republican"},
                     {"state", "OH"},
                     {"background", "political"},
                     {"email", "cy@example.com"}}}}},
                 "player Cy of union party republican state OH background political email \"cy@example.com\"");
}

TEST(Forms, AStacksLossIsSplitByStrength) {
  // 100 x 600 / 900 is 66.7, and 100 x 300 / 900 is 33.3.
  Entry entry{{"attackers", {{{"name", "1/9"}}, {{"name", "Ney"}}, {{"name", "Le Brutal"}}}},
              {"attackers-stack", {{{"loss", "100"}}}},
              {"defenders", named("88th")}};
  EXPECT_EQ(filled(battle_log, "melee", entry).remark,
            "100 men split by strength: 1/9e Légère loses 67, Le Brutal loses 33.");
  expect_written(battle_log, "melee", entry, "melee 1/9 loss 67, Ney, \"Le Brutal\" loss 33 vs 88th");
  entry["attackers"][0]["loss"] = "10";
  expect_written(battle_log, "melee", entry, "melee 1/9 loss 10, Ney, \"Le Brutal\" loss 90 vs 88th");
  entry["attackers-stack"][0]["loss"] = "311";
  EXPECT_EQ(filled(battle_log, "melee", entry).lacks.at(0).message, "is more men than these units have");
}

TEST(Forms, TheNextTurnCarriesOnTheClockOrTheCalendar) {
  for (const auto& [turns, next] :
       std::map<std::string, std::string>{{"turn 4 \"10:30\"\nturn 5 \"10:45\"\n", "turn 6 \"11:00\""},
                                          {"turn 4 \"1862-02-17\"\nturn 5 \"1862-02-24\"\n", "turn 6 \"1862-03-03\""},
                                          {"turn 4 \"Week 4\"\n", "turn 5 \"Week 5\""},
                                          {"turn 4 \"11:30 am\"\nturn 5 \"11:45 am\"\n", "turn 6"},
                                          {"turn 4 \"Dawn\"\n", "turn 5"}})
    expect_written(battle_log + turns, "turn", {}, next);
}

TEST(Outline, ListsWhatNeedsTheUmpire) {
  MemoryFiles none;
  const std::string log =
      campaign_log + "email Ames a@example.com\nassign US1IN co Ames\ntake Cairo by union against none\n";
  const auto tasks = mapped(editor::outline(none, memory_file("log", log), {}).tasks,
                            [](const editor::Task& task) { return task.heading + ": " + task.label; });
  using testing::Contains;
  EXPECT_THAT(tasks, testing::IsSupersetOf({"Vacant commands of confederate: CS1IN",
                                            "Vacant offices of union: President", "Players with no address: Bell"}));
  EXPECT_THAT(tasks, Contains(testing::StartsWith("Points that went to nobody in this turn: ")));
  EXPECT_THAT(tasks, testing::Not(Contains(testing::AnyOf(testing::EndsWith(": Ames"), testing::EndsWith(": US1IN"),
                                                          testing::EndsWith("Lower Northwest")))));
}

TEST(Forms, WhatIsTypedNeverBecomesSyntax) {
  for (const char* loss : {"5 destroyed", "5 # x", "5\nend", "1.200", "-5"}) {
    const editor::Written written =
        filled(battle_log, "fire", {{"firers", named("1/9")}, {"targets", {{{"name", "88th"}, {"loss", loss}}}}});
    EXPECT_EQ(std::pair(written.text, written.lacks.at(0).blank), std::pair(std::string(), std::string("loss")))
        << loss;
  }
  EXPECT_EQ(filled(battle_log, "fire", {{"firers", named("gone")}}).lacks.size(), 2U);
  const std::string note = filled(battle_log, "note", {{"note", {{{"text", "a \"b\"\nend # c"}}}}}).text;
  EXPECT_EQ(data_of(added(battle_log, note).answer)["statements"], 1);
}

TEST(Outline, AGameHasSecretsWhileItRunsAndACampaignAlways) {
  const auto has_secrets = [](const std::string& log) {
    MemoryFiles none;
    return editor::outline(none, memory_file("log", log), {}).reports.at("audit").posting ==
           editor::Readership::Posting::never;
  };
  EXPECT_TRUE(has_secrets(battle_log));
  EXPECT_FALSE(has_secrets(battle_log + "end\n"));
  EXPECT_TRUE(has_secrets(campaign_log + "end\n"));
}

TEST(Outline, HasTheNamesAndTheSettingsThatARequestCanUse) {
  MemoryFiles none;
  const editor::Outline outline = editor::outline(none, memory_file("log", "set men-per-gun 30\n" + campaign_log), {});
  EXPECT_EQ(std::pair(outline.turn, outline.has_umpire), std::pair(1, true));
  EXPECT_EQ(outline.lists.at("subjects").size(), 2U + 2U + 2U);  // Units, armies and players.
  EXPECT_EQ(outline.settings.at(0).value + ' ' + outline.settings.at(0).standing, "30 set by the log");
  for (const editor::Dial& dial : outline.settings) EXPECT_FALSE(dial.key.starts_with("nhwc."));
}

}  // namespace
}  // namespace adjutant::test
