#include <gmock/gmock.h>

#include "tests/support/asked.hpp"

namespace adjutant::test {
namespace {

using testing::HasSubstr;

// Twelve lines. Each unit's commander draws all of its points.
const std::string roster = R"(rules cwol
set cwol.land-shares co 100
city Ames level 1 held union at A1
player Ames of union
player Cole of union
player Dunn of union
player Bell of confederate
unit US1IN men 3000 co Ames
unit US2IN men 900 co Cole
unit US3CV men 500 co Cole
unit CS1IN men 3000 co Bell
turn 1
)";

TEST(Rename, KeepsScoreAndHistoryAndFreesTheOldName) {
  const std::string log = roster +
                          "casualties US1IN loss 150\nrename player Ames to Zed\nrename US1IN to US9IN\n"
                          "unit US1IN men 5\ncasualties US9IN loss 300\n";
  EXPECT_EQ(Played(log).gain("Zed"), "-30");  // 450 men at 15 a point
  EXPECT_EQ(data_of(explained(log, "Zed"))["postings"].size(), 3);
  EXPECT_EQ(data_of(explained(log, "US9IN"))["history"].size(), 4);
  EXPECT_EQ(data_of(explained(log, "US1IN"))["history"].size(), 1);
  EXPECT_THAT(Played(log + "retire Ames").messages(), HasSubstr("it was renamed, and is now `Zed`"));
}

TEST(Rename, RefusesATakenOrSharedName) {
  EXPECT_EQ(Played(roster + "rename Cole to Bell").faults(), "repeated-name@13");
  EXPECT_EQ(Played(roster + "rename Ames to Zed").faults(), "wrong-kind@13");
  EXPECT_EQ(Played(roster + "rename Cole to COLE").faults(), "");
}

TEST(Rename, ACityAnswersToBothNames) {
  const Played game(roster + "rename city Ames to Zed\nmove CS1IN to Ames\ntake Zed by confederate");
  EXPECT_FALSE(game.said(code::city_unoccupied)) << game.messages();
  EXPECT_EQ(game.faults(), "");
}

TEST(Rename, IsTheOnlyDifferenceFromARecordWithoutIt) {
  const auto answer = data_of(compared(roster + "assign US1IN co Cole\ncasualties US1IN loss 30",
                                       roster + "rename Cole to Zed\nassign US1IN co Zed\ncasualties US1IN loss 30"));
  EXPECT_EQ(answer["statements"].size(), 1);
  EXPECT_EQ(answer["changes"].size(), 0);
}

TEST(Merge, AddsTheMenAndCostsNobodyAnything) {
  const Played game(roster + "merge US2IN into US1IN\nexpect strength US1IN 3900\nexpect strength US2IN 0");
  EXPECT_EQ(game.faults(), "");
  EXPECT_EQ(game.gain("Cole"), "0");
  EXPECT_EQ(game.figure("men lost", "union"), "0");
  EXPECT_EQ(game.figure("strength", "union"), "4400");
}

TEST(Merge, AHeadquartersHandsOverItsUnits) {
  const Played game(roster +
                    "set cwol.land-shares cq 100\nunit US1CQ co Cole\nunit US2CQ co Dunn\nassign US1IN cq US1CQ\n"
                    "merge US1CQ into US2CQ\ncasualties US1IN loss 150");
  EXPECT_EQ(game.gain("Dunn"), "-10");
}

TEST(Merge, RefusesWhatCannotBeAdded) {
  EXPECT_EQ(Played(roster + "merge US1IN into CS1IN").faults(), "wrong-side@13");
  EXPECT_EQ(Played(roster + "merge US3CV into US1IN").faults(), "wrong-kind@13");
  EXPECT_EQ(Played(roster + "merge US1IN into US1IN").faults(), "listed-twice@13");
  EXPECT_EQ(Played(roster + "unit US4IN\nmerge US1IN into US4IN").faults(), "bad-strength@14");
  EXPECT_EQ(Played(roster + "merge US2IN into US1IN\nmove US2IN to X").faults(), "out-of-play@14");
}

TEST(Transfer, KeepsTheScoreAndLeavesThePosts) {
  const Played game(roster +
                    "appoint Ames secwar\ncasualties US1IN loss 150\ntransfer Ames to confederate\n"
                    "casualties US1IN loss 1500\nassign CS1IN co Ames\ncasualties CS1IN loss 30");
  EXPECT_EQ(game.gain("Ames"), "-12");
  EXPECT_EQ(game.unassigned("union"), "-100");
  EXPECT_EQ(Played(roster + "transfer Ames to union").faults(), "wrong-side@13");
  EXPECT_EQ(Played(roster + "transfer Ames to confederate party republican").faults(), "wrong-side@13");
}

TEST(Transfer, WarnsOfTheLostPartyUnlessNoneIsWanted) {
  const std::string log =
      "rules cwol\nplayer A of union party republican\nplayer B of union party republican\nturn 1\n";
  EXPECT_EQ(Played(log + "transfer A to confederate").codes(), "no-party@5");
  EXPECT_EQ(Played(log + "transfer A to confederate party none").codes(), "");
  const Played independent(log + "party A none");
  EXPECT_EQ(independent.codes(), "");
  EXPECT_EQ(independent.gain("A"), "0");
  EXPECT_NE(independent.gain("B"), "0");
}

const std::string seated = roster +
                           "appoint Ames congressman NY\nappoint Ames congressman OH\n"
                           "appoint Cole congressman PA\nappoint Dunn congressman MA\n";

TEST(RollCall, CountsEachMemberOnceAndNamesThemAll) {
  EXPECT_EQ(Played(seated + "vote union draft yes Ames no Cole").figure("policies", "union"), "none");
  EXPECT_EQ(Played(seated + "vote union draft yes Ames, Dunn no Cole vetoed").figure("policies", "union"), "draft");
  EXPECT_THAT(text_of(asked(score, seated + "vote union draft yes Ames abstain Cole")),
              HasSubstr("union passes draft, 1 to 0 (yes: Ames; abstained: Cole; absent: Dunn)"));
}

TEST(RollCall, RefusesStrangersAndSecondVotes) {
  EXPECT_EQ(Played(seated + "vote union draft yes Bell").faults(), "not-in-office@17");
  EXPECT_EQ(Played(seated + "dismiss Cole\nvote union draft no Cole").faults(), "not-in-office@18");
  EXPECT_EQ(Played(seated + "vote union draft yes Ames no Ames").faults(), "listed-twice@17");
  EXPECT_EQ(Played(seated + "vote union draft yes Ames no 2").faults(), "syntax@17");
}

}  // namespace
}  // namespace adjutant::test
