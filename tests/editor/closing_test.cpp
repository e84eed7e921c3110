// The form for a finished game, and a club's rulings.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "scoring/blanks/closing_sheet.hpp"
#include "scoring/editor/editor.hpp"
#include "scoring/forms/forms.hpp"
#include "tests/support/asked.hpp"

namespace adjutant::test {
namespace {

using editor::Entry;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

Entry finished_battle() {
  return {{"game", {{{"title", "The Ridge"}, {"played", "30"}}}},
          {"one", {{{"men", "68,000"}, {"infantry", "15,000"}, {"guns", "18"}, {"players", "Ann Alder & Bo"}}}},
          {"other", {{{"name", "Anglo Dutch"}, {"men", "72,000"}, {"infantry", "7,000"}}}},
          {"captures", {{{"count", "3"}, {"kind", "batteries"}, {"by", "other"}, {"way", "melee"}}}}};
}

nlohmann::json closed(const Entry& entry) {
  const Answer answer = asked(score, editor::close_game(entry, {}, {}).log.text);
  EXPECT_EQ(render(answer.diagnostics), "");
  return data_of(answer);
}

TEST(Closing, WritesAnOrdinaryLog) {
  EXPECT_EQ(editor::close_game(finished_battle(), {}, {}).log.text, R"(format 1
game "The Ridge"
rules nhwc

side french men 68,000
  player "Ann Alder"
  player Bo

side "Anglo Dutch" men 72,000

turn 30
  totals french infantry 15,000 guns 18
  totals "Anglo Dutch" infantry 7,000
  capture 3 batteries by "Anglo Dutch" melee
end
)");
}

TEST(Closing, ACapturedCommanderComesAfterTheOtherCaptures) {
  Entry entry = finished_battle();
  entry["one"][0].insert({"commander", "on"});
  EXPECT_EQ(closed(entry)["nhwc"]["bonus"]["Anglo Dutch"], 3 * 2 + 100);
}

TEST(Closing, ImpossibleFiguresAreLaidAtTheirBlanks) {
  Entry entry = finished_battle();
  entry["game"][0]["turns"] = "29";
  entry["one"][0]["men"] = "0";
  entry["one"][0]["commander"] = entry["other"][0]["commander"] = "on";
  std::vector<std::string> blanks;
  for (const editor::Lack& lack : editor::close_game(entry, {}, {}).log.lacks) blanks.push_back(lack.blank);
  EXPECT_THAT(blanks, testing::ElementsAre("played", "men", "commander"));
}

void tick_warnings(Entry& entry) {
  const editor::Group ticks = editor::close_game(entry, {}, {}).form.forms.front().groups.back();
  entry[ticks.key] = {{}};
  for (const editor::Blank& tick : ticks.blanks) entry[ticks.key][0][tick.key] = "on";
}

/// "group.row.blank message" for each.
std::string lacks_of(const Entry& entry) {
  const editor::Closing closing = editor::close_game(entry, {}, {});
  std::string all;
  for (const editor::Lack& lack : closing.log.lacks) {
    const std::vector<editor::Group>& groups = closing.form.forms[0].groups;
    const auto group = std::ranges::find(groups, lack.group, &editor::Group::key);
    EXPECT_TRUE(group != groups.end() && std::ranges::count(group->blanks, lack.blank, &editor::Blank::key) == 1)
        << lack.blank;
    all += fmt::format("{}.{}.{} {}\n", lack.group, lack.row, lack.blank, lack.message);
  }
  EXPECT_THAT(all, Not(testing::ContainsRegex("`|[Ll]ine [0-9]")));
  EXPECT_EQ(closing.log.text.empty(), !all.empty());
  return all;
}

TEST(Closing, EachMessageNamesItsBlankAndNothingIsPostedUntilItIsSettled) {
  const auto with = [](const char* group, const char* blank, const char* value) {
    Entry entry = finished_battle();
    editor::fill_in(entry, group, blank, value);
    return lacks_of(entry);
  };
  EXPECT_EQ(with("one", "guns", ""), "one.0.guns is needed for french, and must include the captured batteries\n");
  EXPECT_THAT(with("one", "infantry", "90000"),
              StartsWith("one.0.infantry needs a look: these totals have french lose"));
  EXPECT_THAT(with("other", "players", "Bo"), HasSubstr(".players has a name that is used twice"));
  for (const char* day : {"14 March", "0026-03-14"})
    EXPECT_THAT(with("game", "date", day), StartsWith("game.0.date must be a day"));
  EXPECT_THAT(with("result", "result", "major-victory 0"),
              StartsWith("result.0.why is needed: this gives a major victory"));
}

TEST(Closing, ATickCoversOnlyItsOwnWarning) {
  Entry entry = finished_battle();
  entry["result"] = {{{"result", "major-victory 0"}}};  // The French lost over twice as many.
  EXPECT_THAT(editor::close_game(entry, {}, {}).preview, HasSubstr("end major-victory by french"));
  tick_warnings(entry);
  EXPECT_EQ(closed(entry)["nhwc"]["fronts"][0]["winner"], "french");
  entry["result"] = {{{"result", "minor-victory 0"}}};
  EXPECT_THAT(lacks_of(entry), StartsWith("result.0.why"));
}

Entry waterloo(const char* french_loss, const char* prussian_loss) {
  return {{"game", {{{"played", "44"}}}},
          {"one", {{{"men", "72,000"}, {"infantry", french_loss}, {"players", "Ash"}}}},
          {"other", {{{"allies", "on"}}}},
          {"other-armies",
           {{{"name", "Anglo-Allied"}, {"players", "Birch"}, {"men", "68,000"}, {"infantry", "17,000"}},
            {},
            {{"name", "Prussian army"}, {"players", "Cedar"}, {"men", "50,000"}, {"infantry", prussian_loss}}}}};
}

std::string fronts_of(const Entry& entry) {
  std::string all;
  const auto data = closed(entry);
  for (const auto& front : data["nhwc"]["fronts"])
    all += front["result"].get<std::string>() + ' ' + front["winner"].dump() + ' ';
  return all;
}

TEST(Closing, AlliesHaveAFrontEachAndTheSplitIsAskedOnlyWhereItMatters) {
  // Even if all 4,000 fell to one of them, 17,000 and 10,000 are 2.5 times as many.
  Entry entry = waterloo("4,000", "10,000");
  EXPECT_EQ(fronts_of(entry), R"(defeat-in-detail "french" defeat-in-detail "french" )");
  const auto groups = [&] {
    return mapped(editor::close_game(entry, {}, {}).form.forms[0].groups, &editor::Group::key);
  };
  EXPECT_THAT(groups(), Not(testing::Contains("one to other 0")));

  entry = waterloo("6,000", "10,000");
  EXPECT_THAT(lacks_of(entry),
              AllOf(StartsWith("one to other 0.0.infantry is needed: the result of french v Prussian army"),
                    HasSubstr("however they are split, french v Anglo-Allied is a defeat in detail won by french")));

  // 17,000 to 6,500 on one front, and 18,500 to 7,000 on the other.
  entry = waterloo("25,000", "7,000");
  entry["one to other 0"] = {{{"infantry", "6,500"}}};
  EXPECT_EQ(fronts_of(entry), R"(defeat-in-detail "french" defeat-in-detail "Prussian army" )");
  entry["one to other 0"] = {{{"infantry", "11,000"}}};
  entry["other-armies"][2]["infantry"] = "4,000";  // The French are worn only by both enemies together.
  EXPECT_THAT(lacks_of(entry), AllOf(StartsWith("checked.0."), HasSubstr("and the rest elsewhere")));
  entry["one to other 0"] = {{{"infantry", "25,001"}}};
  EXPECT_EQ(lacks_of(entry), "one to other 0.0.infantry is more than it lost in all\n");
}

TEST(Closing, AnAllysCapturesAndCommanderCountOnItsOwnFront) {
  Entry entry = waterloo("4,000", "10,000");
  entry["captures"] = {{{"count", "2"}, {"kind", "infantry battalions"}, {"by", "one"}, {"way", "melee"}}};
  EXPECT_EQ(lacks_of(entry), "captures.0.of must be one of the armies of allied\n");
  entry["captures"][0]["of"] = "other 2";
  entry["one"][0]["commander-by"] = "other 2";
  EXPECT_EQ(closed(entry)["nhwc"]["bonus"],
            (nlohmann::json{{"french", 2}, {"Anglo-Allied", 0}, {"Prussian army", 100}}));
}

TEST(Closing, AConcessionNeedsOnlyTheTurnsAndTheResult) {
  Entry entry{{"game", {{{"club", "tiller acwgc"}, {"played", "30"}, {"turns", "30"}}}},
              {"result", {{{"result", "major-victory 1"}}}}};
  EXPECT_THAT(text_of(asked(score, editor::close_game(entry, {}, {}).log.text)),
              HasSubstr("6.60 to each union player, 9.40 to each confederate player"));
  EXPECT_EQ(editor::close_game(entry, {}, {}).not_for_season.size(), 3U);  // The date, and each side's players.

  entry["dialog"] = {{{"first", "one"}, {"total", "5"}}};
  entry["thresholds"] = {{{"a", "-600"}, {"b", "-100"}, {"c", "500"}, {"d", "1,100"}}};
  EXPECT_THAT(lacks_of(entry), StartsWith("result.0.why is needed: the game went the distance"));
  entry["result"][0]["why"] = "Conceded";
  entry["other"] = {{{"players", "Bell"}}};
  EXPECT_EQ(closed(entry)["acwgc"]["points"]["Bell"], 9.4);

  entry = {{"game", {{{"played", "12"}}}}, {"result", {{{"result", "maneuver-victory 1"}}}}};
  EXPECT_EQ(fronts_of(entry), R"(maneuver-victory "allied" )");
  entry["result"][0]["why"] = "By both";
  EXPECT_THAT(text_of(asked(score, editor::close_game(entry, {}, {}).log.text)),
              Not(testing::ContainsRegex("0 men|draw|umpire")));
  entry["other"] = {{{"commander", "on"}}};
  EXPECT_THAT(lacks_of(entry), StartsWith("other.0.commander needs a look"));

  entry = {{"game", {{{"club", "tiller"}, {"played", "12"}}}}, {"result", {{{"result", "minor-victory 1"}}}}};
  const std::string log = editor::close_game(entry, {}, {}).log.text;
  for (const auto question : {score, brief, audit, after_action_report})
    EXPECT_THAT(text_of(asked(question, log)), AllOf(HasSubstr("minor victory"), Not(HasSubstr("Victory Dialog"))));
  EXPECT_THAT(text_of(asked(score, log, {.audience = {Audience::Kind::everyone}})), Not(HasSubstr("total")));
}

TEST(Closing, AChangeOfClubDropsNoAlly) {
  Entry entry = waterloo("4,000", "10,000");
  entry["game"][0]["club"] = "tiller acwgc";
  entry["result"] = {{{"result", "major-victory 0"}}};
  EXPECT_EQ(closed(entry)["acwgc"]["points"].size(), 3U);
}

TEST(Rulings, OnceSettledTheOtherReadingIsOnlyInTheAudit) {
  const auto log_under = [](const std::vector<WhatIf>& rulings) {
    return editor::close_game(finished_battle(), rulings, {}).log.text;
  };
  EXPECT_THAT(text_of(asked(score, log_under({}))), HasSubstr("word for word"));
  for (const char* reading : {"loser", "victor"}) {
    const std::string log = log_under({{"nhwc.worn", reading}, {"cwol.start", "10"}, {"men-per-gun", "20"}});
    EXPECT_THAT(log, AllOf(HasSubstr("set men-per-gun 20"), Not(HasSubstr("cwol"))));
    EXPECT_THAT(text_of(asked(score, log)), Not(testing::ContainsRegex("word for word|would give|Assumed")));
    EXPECT_THAT(text_of(asked(audit, log)), HasSubstr("which army must be worn"));
  }
}

TEST(Rulings, TheirFileReadsBackAndALogsOwnValueStands) {
  const editor::Rulings read =
      editor::read_rulings(memory_file("log", "rules nhwc\nSET nhwc.worn victor\nside a\n"), {});
  EXPECT_THAT(read.file, HasSubstr("\nset nhwc.worn victor"));
  EXPECT_EQ(editor::read_rulings(memory_file("file", read.file), {}).file, read.file);
  EXPECT_THAT(render(editor::read_rulings(memory_file("file", "\nset nhwc.worn both"), {}).diagnostics),
              HasSubstr("file:2"));
  const std::string log = "rules nhwc\nset nhwc.worn loser\n";
  EXPECT_EQ(editor::with_rulings(log, {{"nhwc.worn", "victor"}}), log);
}

TEST(Closing, ASmallBattleGoesByItsMainPositions) {
  const Entry entry{{"game", {{{"played", "8"}, {"turns", "8"}}}},
                    {"one", {{{"men", "5000"}, {"infantry", "300"}}}},
                    {"other", {{{"men", "5000"}, {"infantry", "300"}}}},
                    {"result", {{{"positions", "one"}}}}};
  EXPECT_EQ(closed(entry)["nhwc"]["fronts"][0]["winner"], "allied");
  Entry unsaid = entry;
  unsaid.erase("result");
  EXPECT_THAT(lacks_of(unsaid), StartsWith("result.0.positions is needed"));
}

TEST(Closing, TheDialogPaysEngagementPoints) {
  Entry entry{{"game", {{{"club", "tiller acwgc"}, {"played", "30"}, {"turns", "30"}}}},
              {"one", {{{"players", "Ames"}}}},
              {"other", {{{"players", "Bell"}}}},
              {"dialog", {{{"first", "other"}, {"objectives", "700"}}}},
              {"thresholds", {{{"a", "-600"}, {"b", "-100"}, {"c", "500"}, {"d", "1,100"}}}}};
  EXPECT_EQ(editor::close_game(entry, {}, {}).log.lacks.size(), 2U);
  entry["dialog"][0].insert({{"losses", "100"}, {"enemy-losses", "600"}});
  EXPECT_EQ(closed(entry)["acwgc"]["points"], (nlohmann::json{{"Ames", 6.6}, {"Bell", 9.4}}));
}

TEST(Closing, EveryKindOfCaptiveCanBeCounted) {
  const editor::Closing closing = editor::close_game({}, {}, {});
  for (const editor::Choice& kind : closing.form.lists.at("captives")) {
    Entry entry = finished_battle();
    entry["captures"][0]["kind"] = kind.value;
    entry["one"][0].insert({"cavalry", "900"});
    EXPECT_EQ(closed(entry)["nhwc"]["captures"].size(), 1U) << kind.value;
  }
}

}  // namespace
}  // namespace adjutant::test
