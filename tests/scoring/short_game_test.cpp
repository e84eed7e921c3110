// A finished game, told without its units.

#include <gmock/gmock.h>

#include "tests/support/asked.hpp"

namespace adjutant::test {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string two_hosts = "side french first men 68000\nplayer F\nside allied men 72000\nplayer A\n";
/// Its next line is line 9. The French are worn, and have lost 15,000 + 40 x 25 to 6,000, which is over 2.5 to 1.
const std::string totalled = two_hosts + "turn 30\ntotals french infantry 15000 guns 40\ntotals allied infantry 6000\n";
const std::string lost_battle = "rules nhwc\n" + totalled;

TEST(Captives, EachScoresByTheTable) {
  for (const auto& [captives, points] : std::map<std::string, std::string>{{"3 infantry battalions", "3"},
                                                                           {"1 infantry battalion", "1"},
                                                                           {"2 Guard Infantry Regiments", "8"},
                                                                           {"2 horse batteries", "4"},
                                                                           {"3 converged grenadier battalions", "1.5"},
                                                                           {"2 skirmishers", "0"},
                                                                           {"2 major generals", "4"},
                                                                           {"3 colonels", "3"}}) {
    const Played game(lost_battle + "capture " + captives + " by allied surrounded");
    EXPECT_EQ(game.codes(), "") << captives;
    EXPECT_EQ(game.bonus("allied"), points) << captives;
    EXPECT_EQ(game.figure("men lost", "french"), Played(lost_battle).figure("men lost", "french"));
  }
}

TEST(Captives, NeedAWayAndAnOpenFront) {
  const Played wayless(lost_battle + "capture 3 batteries by allied");
  EXPECT_EQ(wayless.codes(), "capture-without-way@9");
  EXPECT_EQ(wayless.bonus("allied"), "0");
  EXPECT_EQ(Played(lost_battle + "capture 1 general by allied").bonus("allied"), "2");
  const Played late(lost_battle + "declare defeat-in-detail by allied\ncapture 3 batteries by allied melee");
  EXPECT_TRUE(late.said(code::front_decided));
  EXPECT_EQ(late.bonus("allied"), "0");
}

TEST(Captives, AreNeverTheArmyCommander) {
  const Played game("rules nhwc\nside a\nleader N marshal commands army\nside b\nturn 1\ncapture 1 marshal by b");
  EXPECT_EQ(game.bonus("b"), "2");
}

TEST(Captives, SayWhoseTheyAreIfThereAreSeveralEnemies) {
  const std::string allies = "rules nhwc\nside f\nside c\narmy anglo\narmy prussian\nturn 1\ncapture 2 generals by f";
  EXPECT_EQ(Played(allies).codes(), "army-needed@7");
  EXPECT_EQ(Played(allies + " from prussian").bonus("f"), "4");
  EXPECT_EQ(Played(allies + " of f").codes(), "friends-fighting@7");
}

TEST(Captives, WarnOfWhatMayBeASlip) {
  const std::string line = "capture 2 batteries by allied melee\n";
  EXPECT_EQ(Played(lost_battle + line + line).codes(), "repeated-event@10");
  EXPECT_EQ(Played(lost_battle + "turn 31\n" + line).codes(), "no-men-counted@10");
  EXPECT_EQ(Played(lost_battle + "capture 2 cavalry regiments by allied melee").codes(), "no-men-counted@9");
  EXPECT_EQ(Played(lost_battle + "capture 550 infantry battalions by allied melee").codes(), "ambiguous-number@9");
  EXPECT_EQ(Played(lost_battle + "capture 0 batteries by allied melee").codes(), "no-effect@9");
  const Played named("rules nhwc\n" + two_hosts +
                     "unit b battery of french guns 6\nturn 1\ncapture b by allied melee\n" + line +
                     "totals french guns 18");
  EXPECT_TRUE(named.said(code::repeated_event));
  EXPECT_EQ(named.bonus("allied"), "6");
}

TEST(Captives, AreRefusedWhereTheyCannotScore) {
  EXPECT_EQ(Played("rules acwgc\n" + totalled + "capture 2 batteries by allied melee").codes(), "rules-off@9");
  EXPECT_EQ(Played("rules nhwc\n" + two_hosts + "capture 2 batteries by allied melee").codes(), "no-turn@6");
  EXPECT_EQ(Played(lost_battle + "capture 2 battalions by allied melee").codes(), "syntax@9");
}

TEST(Captives, LeaveNamesAsTheyWere) {
  const Played game(
      "rules nhwc\nside a\nunit \"3\" battery guns 6\nunit batteries battery guns 6\nside total\nturn 1\n"
      "capture \"3\" by total melee\ncapture batteries by total melee");
  EXPECT_EQ(game.bonus("total"), "4");
}

TEST(Captives, AreInEveryReport) {
  const std::string log = lost_battle + "capture 3 batteries by allied melee";
  EXPECT_THAT(text_of(asked(score, log)), HasSubstr("3 batteries (undeclared) battery allied melee stated 6.00"));
  EXPECT_EQ(data_of(asked(score, log))["nhwc"]["captures"][0]["undeclared"], 3);
  EXPECT_THAT(text_of(asked(audit, log)), HasSubstr("3 claims: 3 upheld"));
  EXPECT_THAT(text_of(explained(log, "allied")), HasSubstr("nhwc.points.battery = 2, x 3"));
  EXPECT_THAT(text_of(asked(status, log)), HasSubstr("3 batteries (undeclared) french battery captured 30"));
  EXPECT_THAT(text_of(asked(status, log, {.audience = {Audience::Kind::side, "allied"}})), Not(HasSubstr("batteries")));
}

/// Its next line is line 10.
const std::string unrated = "rules tiller acwgc\nthresholds -500 0 500 1000\n" + totalled;

TEST(DialogTotal, DecidesTheGameWithoutRates) {
  const Played game(unrated + "dialog total 1,250\nend");
  EXPECT_EQ(game.codes(), "");
  EXPECT_EQ(game.total(), "1250");
  EXPECT_EQ(game.engagement("F"), "9.4");
  EXPECT_EQ(Played(unrated + "dialog total -20\nend").engagement("A"), "8.8");
}

TEST(DialogTotal, HoldsUntilAnotherOrAllThreeFigures) {
  const std::string stated = unrated + "dialog total 100\n";
  EXPECT_EQ(Played(stated + "dialog total 70").total(), "70");
  EXPECT_EQ(Played(stated + "dialog objectives 50 losses 20 enemy-losses 5").total(), "35");
  EXPECT_EQ(Played(stated + "adjust total 5 \"why\"").total(), "105");
  const Played part(stated + "dialog objectives 50");
  EXPECT_EQ(part.codes(), "no-effect@11");
  EXPECT_EQ(part.total(), "100");
  const Played later(stated + "turn 31\ntotals allied infantry 9000");
  EXPECT_EQ(later.codes(), "stale-dialog@10");
  EXPECT_EQ(later.total(), "100");
}

TEST(DialogTotal, SaysWhatItOverrides) {
  EXPECT_EQ(Played(unrated + "dialog objectives 50 losses 20 enemy-losses 5 total 35").codes(), "");
  const Played wrong_sum(unrated + "dialog objectives 50 losses 20 enemy-losses 5 total 53");
  EXPECT_EQ(wrong_sum.codes(), "value-replaced@10");
  EXPECT_EQ(wrong_sum.total(), "53");
  EXPECT_EQ(Played(unrated + "adjust total 5 \"why\"\ndialog total 100").codes(), "value-replaced@11");
}

TEST(DefeatInDetail, EndsAGameAndIsPaidAsAMajorVictory) {
  const Played game("rules nhwc acwgc\n" + totalled + "end defeat-in-detail by allied");
  EXPECT_EQ(game.codes(), "");
  EXPECT_EQ(game.figure("result", "french v allied"), "defeat in detail won by allied");
  EXPECT_EQ(game.engagement("A"), "9.4");
  EXPECT_EQ(game.engagement("F"), "6.6");
  EXPECT_EQ(Played(lost_battle + "end defeat-in-detail by french").codes(), "result-unearned@9");
  EXPECT_TRUE(
      Played(lost_battle + "declare major-victory by allied\nend defeat-in-detail by allied").said(code::end_differs));
}

TEST(DefeatInDetail, AgreesWithTheDialogsMajorVictory) {
  const std::string full = "game \"G\" turns 30\n" + unrated;
  EXPECT_EQ(Played(full + "dialog total 1250\nend defeat-in-detail by french").codes(), "");
  EXPECT_EQ(Played(full + "dialog total 750\nend defeat-in-detail by french").codes(), "end-refused@12");
}

TEST(LoneFront, GivesItsResultToTheEngagementPoints) {
  for (const char* rules : {"rules nhwc acwgc\n", "rules acwgc nhwc\n"}) {
    EXPECT_EQ(Played(rules + totalled + "end").engagement("A"), "9.4");
    EXPECT_EQ(Played(rules + totalled + "declare minor-victory by allied\nend").engagement("A"), "8.8");
    EXPECT_EQ(Played(rules + two_hosts + "turn 30\nend").engagement("A"), "7.5");
  }
  EXPECT_THAT(text_of(asked(score, "rules nhwc acwgc\n" + totalled + "end")), HasSubstr("adjutant's ruling"));
}

TEST(LoneFront, ServesOnlyWhereThereIsNoOtherResult) {
  EXPECT_EQ(Played("rules nhwc acwgc\n" + totalled + "end draw").engagement("A"), "7.5");
  EXPECT_EQ(Played("rules nhwc tiller acwgc\nthresholds 1 2 3 4\n" + totalled + "dialog total 9\nend").engagement("A"),
            "6.6");
  EXPECT_FALSE(Played(lost_battle + "end").umpire().game.ending->outcome);
  EXPECT_EQ(Played("rules nhwc acwgc\nside f\nside c\narmy x\narmy y\nturn 1\nend").codes(), "result-missing@7");
}

TEST(StatedObjectives, AreHeldAgainstTheLoggedHolders) {
  const std::string set_up =
      "rules tiller\nthresholds -9 -5 5 9\nside a first\nside b\nobjective x points 700 held b\nturn 1\n";
  EXPECT_EQ(Played(set_up + "take x by a\ndialog objectives 70").codes(), "value-replaced@8");
  EXPECT_EQ(Played(set_up + "take x by a\ndialog objectives 700").codes(), "");
  EXPECT_EQ(Played(set_up + "dialog objectives 70").codes(), "");
}

}  // namespace
}  // namespace adjutant::test
