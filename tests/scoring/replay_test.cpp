#include <gmock/gmock.h>

#include "tests/support/played.hpp"

namespace adjutant::test {
namespace {

using testing::HasSubstr;

// Ten lines, with one French army against two.
const std::string coalition = R"(rules nhwc
side french men 50,000
  unit line infantry battalion men 600
  unit guns battery guns 8
side allied
  army anglo men 30,000
    unit kilts infantry battalion men 500
  army prussian men 30,000
    unit uhlans cavalry regiment men 400
turn 1
)";

TEST(Losses, StrengthIsStatedOrSummedFromLandUnits) {
  const Played game(R"(rules nhwc
    side a
      unit foot infantry battalion men 500
      unit hq corps-hq men 20
      unit guns battery guns 4
      unit cart wagon supply 300
      unit boat ship GB men 80
    side b men 9,000
      unit horse cavalry regiment men 400
    turn 1
      reinforce foot 50
      reinforce horse 50
      detach part from foot 100
      casualties cart loss 30, boat loss 10, guns loss 1, hq loss 5)");
  EXPECT_EQ(game.figure("strength", "a"), "670");  // 500 + 20 + 4 x 25 + 50
  EXPECT_EQ(game.figure("strength", "b"), "9000");
  EXPECT_EQ(game.figure("men lost", "a"), "30");  // 25 + 5
  EXPECT_EQ(game.figure("supply lost", "a"), "30");
}

TEST(Losses, AssumedValuesAreListedOnlyWhenUsedAndNotSet) {
  EXPECT_EQ(Played(coalition + "casualties line loss 5").assumed(), "");
  EXPECT_EQ(Played(coalition + "casualties guns loss 1").assumed(), "men-per-gun");
  const Played set("set men-per-gun 10\n" + coalition + "casualties guns loss 3");
  EXPECT_EQ(set.assumed(), "");
  EXPECT_EQ(set.figure("men lost", "french"), "30");
}

TEST(Losses, AreChargedToTheFirstNameOnTheOtherList) {
  const Played game(coalition + "melee line destroyed vs uhlans, kilts");
  EXPECT_EQ(game.bonus("prussian"), "1");
  EXPECT_EQ(game.bonus("anglo"), "0");
  EXPECT_EQ(Played(coalition + "leader Ney marshal of french\ncasualties Ney captured").codes(), "army-needed@12");
}

TEST(Totals, ReplaceTheRemainderAndLaterLossesAdd) {
  const Played game(coalition +
                    "fire line at kilts loss 100\ntotals anglo infantry 900\nturn 2\ntotals anglo infantry 1,000\nturn "
                    "3\nfire line at kilts loss 7");
  EXPECT_EQ(game.figure("men lost", "anglo"), "1007");
  EXPECT_EQ(game.codes(), "");
}

TEST(Totals, AreByEnemyArmy) {
  EXPECT_EQ(Played(coalition + "totals french infantry 5").codes(), "army-needed@11");
  EXPECT_EQ(Played(coalition +
                   "casualties line loss 1\ntotals french infantry 50 by anglo\ntotals french infantry 20 by prussian")
                .figure("men lost", "french"),
            "71");
}

TEST(Totals, AFigureBelowTheItemisedIsIgnoredAlone) {
  const std::string fire = coalition + "fire line at kilts loss 100\n";
  const Played game(fire + "totals anglo infantry 99 cavalry 30");
  EXPECT_EQ(game.codes(), "totals-too-low@12");
  EXPECT_EQ(game.figure("men lost", "anglo"), "130");
  EXPECT_EQ(Played(fire + "totals anglo infantry 100").codes(), "");
}

TEST(Totals, CannotPassTheStrengthUnderNhwc) {
  EXPECT_EQ(Played(coalition + "totals anglo infantry 30,000").codes(), "");
  EXPECT_EQ(Played(coalition + "totals anglo infantry 30,001").codes(), "totals-too-large@11");
}

TEST(Parts, RejoiningReturnsTheMenAndFreesTheName) {
  EXPECT_EQ(Played(coalition + "detach sk from line 100\nfire kilts at sk loss 30\nrejoin sk\ndetach sk from line "
                               "10\nexpect strength line 560")
                .codes(),
            "");
  EXPECT_EQ(Played(coalition + "detach sk from line 599").codes(), "");
  EXPECT_EQ(Played(coalition + "detach sk from line 600").codes(), "bad-strength@11");
}

TEST(Recapture, ReturnsWhatWasTakenButNotTheFallen) {
  const std::string taken = coalition + "melee line loss 100 surrounded vs kilts winner kilts\n";
  EXPECT_EQ(Played(taken + "recapture line").figure("men lost", "french"), "100");
  EXPECT_EQ(Played(taken + "recapture line 200").figure("men lost", "french"), "400");
  EXPECT_EQ(Played(taken + "recapture line 501").codes(), "bad-strength@12");
  EXPECT_EQ(Played(coalition + "fire kilts at line loss 600\nrecapture line").codes(), "not-captured@12");
}

TEST(Statements, AreRefusedWhenTheLogCannotBeTrusted) {
  const Files errors{{"fire line at guns", "friends-fighting@11"},
                     {"melee line, kilts vs uhlans", "wrong-side@11"},
                     {"fire allied at line", "army-needed@11"},
                     {"fire line at kilts, kilts", "listed-twice@11"},
                     {"fire line at kilts loss 501", "loss-too-large@11"},
                     {"fire line at kilts surrounded", "bad-outcome@11"},
                     {"fire line at kilts killed", "bad-outcome@11"},
                     {"melee line surrounded vs kilts", "bad-winner@11"},
                     {"melee line vs kilts winner prussian", "bad-winner@11"},
                     {"withdraw line\nmove line to (1,1)", "out-of-play@12"},
                     {"unit late battery", "army-needed@11"},
                     {"side third", "too-late@11"},
                     {"set men-per-gun 1", "too-late@11"},
                     {"turn 1", "turn-order@11"},
                     {"turn 100001", "limit@11"},
                     {"objective hill held french\ntake hill by french", "already-held@12"},
                     {"vote french draft passed", "rules-off@11"},
                     {"expect total 0", "rules-off@11"},
                     {"end\nwithdraw line", "game-over@12"},
                     {"format 2", "unknown-format@11"}};
  for (const auto& [lines, code] : errors) EXPECT_EQ(Played(coalition + lines).codes(), code) << lines;
}

TEST(Statements, WarnWhenTheyMayNotSayWhatWasMeant) {
  const Files warnings{{"melee line surrounded, guns vs kilts winner kilts", "partly-surrounded@11"},
                       {"unit x battery of french\nmelee x destroyed vs kilts", "no-men-counted@12"},
                       {"fire kilts at line captured", "no-bonus@11"},
                       {"capture line by kilts", "capture-without-way@11"},
                       {"totals anglo infantry 9\nfire line at kilts loss 1", "itemised-after-totals@12"},
                       {"totals anglo infantry 9\nturn 2\ntotals anglo infantry 8", "totals-fell@13"}};
  for (const auto& [lines, code] : warnings) EXPECT_EQ(Played(coalition + lines).codes(), code) << lines;
}

TEST(Expect, IsCheckedWhenItsTurnCloses) {
  EXPECT_EQ(Played(coalition + "expect captured line\nmelee line destroyed vs kilts").codes(), "");
  EXPECT_EQ(Played(coalition + "expect captured line\nturn 2\nmelee line destroyed vs kilts").codes(),
            "expect-failed@11");
  EXPECT_EQ(Played("rules cwol\nplayer p of union party republican\nexpect score p 5000\nturn 1").codes(), "");
}

TEST(Expect, RoundsToTheDecimalsWritten) {
  const auto holds = [](const std::string& actual, const std::string& expected) {
    return Played(coalition + "adjust bonus anglo " + actual + " \"\"\nexpect bonus anglo " + expected)
        .faults()
        .empty();
  };
  EXPECT_TRUE(holds("2/3", "0.67"));
  EXPECT_FALSE(holds("2/3", "0.670"));
  EXPECT_TRUE(holds("2.5", "3"));
  EXPECT_FALSE(holds("2.5", "2"));
  EXPECT_TRUE(holds("-2.5", "-3"));
  EXPECT_THAT(Played(coalition + "expect bonus anglo 1.5").messages(),
              HasSubstr("expected 1.5, actual 0, difference -1.5"));
}

TEST(Sums, TooLargeToHoldAreAnError) {
  const Played game(
      "rules cwol\nset cwol.city-level 999999999999999999\nset cwol.background.military.military "
      "999999999999999999\nplayer p of union\n"
      "unit US1IN co p\ncity c level 1,000,000,000\nturn 1\ntake c by union with US1IN");
  EXPECT_EQ(game.faults(), "overflow@8");
}

}  // namespace
}  // namespace adjutant::test
