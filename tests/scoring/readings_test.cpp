// Where a line has one sure reading, it is taken. Where it has two, there is a doubt.

#include <gmock/gmock.h>

#include "tests/support/played.hpp"

namespace adjutant::test {
namespace {

using testing::HasSubstr;

std::string two_colonels(const std::string& rest) {
  return "rules cwol\nplayer Ash of union party none rank colonel\nplayer Bay of confederate party none rank colonel\n"
         "unit US1IN men 3000 co Ash\nunit CS1IN men 3000 co Bay\n" +
         rest;
}

/// A city of level 4 is worth 200, of which each of two units has half, and its commander 80%.
Played take_port(const std::string& place, const std::string& above = "") {
  return Played("rules cwol\nplayer Ash of union party none\nplayer Cob of union party none\n" + above +
                "city Port \"Fort Alder\" level 4 held confederate at E8-Q6\nunit US1IN men 3000 co Ash at Port\n" +
                (above.empty() ? "unit US2IN men 3000 co Cob\nturn 1\nmove US2IN to " + place : "turn 1") +
                "\ntake Port by union\n");
}

TEST(Places, ACitysTitleStandsForItsSquare) {
  for (const Played& game : {take_port("\"Fort Alder\""), take_port("“fort  àlder”"),
                             take_port("", "unit US2IN men 3000 co Cob at \"Fort Alder\"\n")}) {
    EXPECT_EQ(game.codes(), "");
    EXPECT_EQ(game.gain("Ash"), "80");
    EXPECT_EQ(game.gain("Cob"), "80");
  }
}

TEST(Places, ASquareSpeltAnotherWayIsADoubtWithTheLineToWrite) {
  const Played slip = take_port("E8Q6");
  EXPECT_EQ(slip.codes(), "doubtful-place@8");
  EXPECT_THAT(slip.messages(), HasSubstr("write `move US2IN to E8-Q6`"));
  EXPECT_EQ(slip.gain("Ash"), "160");
  EXPECT_THAT(take_port("Fort-Alder").messages(), HasSubstr("write `move US2IN to Port`"));
  EXPECT_THAT(take_port("\"Fort Adler\"").messages(), HasSubstr("write `move US2IN to \"Fort Alder\"`"));
  EXPECT_EQ(take_port("", "unit US2IN men 3000 co Cob at \"e8 q6\"\n").codes(), "doubtful-place@5");
  EXPECT_EQ(take_port("", "unit US2IN men 3000 co Cob at FortAlder\n").codes(), "doubtful-place@5");
  EXPECT_THAT(take_port("Alder").messages(), HasSubstr("write `move US2IN to Port`"));
  EXPECT_THAT(take_port("E08-Q06").messages(), HasSubstr("write `move US2IN to E8-Q6`"));
  EXPECT_EQ(take_port("E80-Q6").codes(), "");
  EXPECT_EQ(take_port("E8-Q7").codes(), "");
  EXPECT_EQ(Played(two_colonels("move US1IN to A1-11\nmove CS1IN to A11-1\n")).codes(), "");
}

std::string road_cut_by(const std::string& moves, const std::string& centres = "(10,10)") {
  return "game \"X\" turns 10\nrules nhwc\nside french men 68,000\nloc Road of french at " + centres +
         "\nobjective Mill \"The Mill\" at (10,9)\nside allied\n"
         "army british men 40,000\nunit bi infantry brigade men 5000\nunit bc cavalry regiment men 500\n"
         "unit bg battery guns 6\nunit b2 infantry brigade men 8000\n"
         "army prussian men 40,000\nunit pi infantry brigade men 5000\nunit pc cavalry regiment men 500\n"
         "unit pg battery guns 6\nunit p2 infantry brigade men 8000\nturn 1\n" +
         moves + "\nturn 2\nturn 3\n";
}

TEST(Places, AnObjectiveOrAHexInQuotesIsThatHex) {
  for (const std::string place : {"Mill", "\"The Mill\"", "\"(10, 9)\""}) {
    const Played game(road_cut_by("move b2, bc, bg to " + place));
    EXPECT_EQ(game.codes(), "") << place;
    EXPECT_EQ(game.figure("result", "french v british"), "maneuver victory for british") << place;
  }
}

TEST(AlliedManeuver, ASidesUnitsCountTogetherAndEachArmyAmongThemWins) {
  const Played game(road_cut_by("move bi, bc, bg, pi, pc, pg to (10,9)") + "declare maneuver-victory by british\n");
  EXPECT_EQ(game.codes(), "");
  for (const std::string army : {"british", "prussian"}) {
    EXPECT_EQ(game.figure("result", "french v " + army), "maneuver victory for " + army);
    EXPECT_EQ(game.figure("decided in turn", "french v " + army), "2");
  }
  const Played apart(road_cut_by("move b2, bc, bg to (10,9)\nmove p2, pc, pg to (20,9)", "(10,10) and (20,10)"));
  EXPECT_EQ(apart.figure("result", "french v prussian"), "maneuver victory for prussian");
}

TEST(AlliedManeuver, AnArmyWithNoUnroutedUnitThereDoesNotWin) {
  const Played game(road_cut_by("move b2, bc, bg, pi to (10,9)\nmark pi routed") +
                    "declare maneuver-victory by prussian\n");
  EXPECT_EQ(game.figure("result", "french v british"), "maneuver victory for british");
  EXPECT_EQ(game.figure("result", "french v prussian"), "open");
  EXPECT_THAT(game.messages(), HasSubstr("its allies hold Road, but prussian has no unrouted unit there"));
}

TEST(HashInName, ADeclaredNameIsReadWhole) {
  const auto gain = [](const std::string& lines) {
    const Played game(
        two_colonels("unit \"US1IN#2\" infantry brigade of union men 1000 co Ash\n"
                     "unit \"Camp #1\" infantry brigade of confederate men 1000\nassign Camp #1 co Bay\n"
                     "turn 1\n" +
                     lines + "\n"));
    return game.gain("Ash") + game.codes();
  };
  // 300 men are 20 points, of which the commander bears 80%.
  EXPECT_EQ(gain("casualties US1IN#2 loss 300"), "-16");
  EXPECT_EQ(gain("casualties us1in#2 loss 300  # by the ford"), "-16");
  EXPECT_EQ(gain("casualties US1IN loss 150,\n  US1IN#2 loss 150"), "-16");
  EXPECT_EQ(gain("battle Camp #1 vs US1IN#2 loss 300 winner none"), "-16");
  EXPECT_EQ(gain("rename \"US1IN#2\" to \"Foot#3\"\ncasualties Foot#3 loss 300"), "-16");
  // These opened with a comment there, and must go on opening.
  EXPECT_EQ(gain("casualties US1IN#2 of them ran"), "0hash-in-name@10");
  EXPECT_EQ(gain("casualties US1IN#3 loss 300"), "0hash-in-name@10");
}

TEST(LossAndFate, TheWholeUnitIsLostWithADoubtThatGivesBothReadings) {
  const auto fought = [](const std::string& outcome) {
    return Played(two_colonels("turn 1\nbattle US1IN loss 150 vs CS1IN " + outcome + "\n"));
  };
  const Played game = fought("loss 300 captured winner union");
  EXPECT_EQ(game.gain("Ash"), "472");  // 80% of 3,000 / 5 - 150 / 15.
  EXPECT_EQ(game.codes(), "loss-and-fate@7");
  EXPECT_THAT(game.messages(), HasSubstr("all its 3,000 men, and not 300 men"));
  EXPECT_EQ(fought("loss 300 destroyed winner union").codes(), "loss-and-fate@7");
  for (const char* plain :
       {"captured winner union", "loss 3000 captured winner union", "loss 300 captured winner union # checked"})
    EXPECT_EQ(fought(plain).codes(), "") << plain;
}

}  // namespace
}  // namespace adjutant::test
