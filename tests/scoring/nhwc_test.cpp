#include <gmock/gmock.h>

#include "tests/support/played.hpp"

namespace adjutant::test {
namespace {

using testing::HasSubstr;

const std::string attacker = "rules nhwc\nside a men 50,000\nunit x cavalry regiment men 400\nside b men 50,000\n";

TEST(NhwcPoints, EachRowOfTheTable) {
  const Files units{{"infantry battalion", "1"},
                    {"guard infantry battalion", "2"},
                    {"infantry regiment", "3"},
                    {"guard infantry regiment", "4"},
                    {"cavalry regiment", "3"},
                    {"guard cavalry regiment", "6"},
                    {"battery", "2"},
                    {"guard battery", "4"},
                    {"converged grenadier battalion", "0.5"},
                    {"militia battalion", "0"},
                    {"militia regiment", "0"},
                    {"opolochenie", "0"},
                    {"infantry brigade", "0"},
                    {"guard cavalry squadron", "0"},
                    {"skirmishers", "0"},
                    {"wagon", "0"},
                    {"army-hq", "0"},
                    {"ship FR", "0"}};
  for (const auto& [kind, points] : units)
    EXPECT_EQ(Played(attacker + "unit y " + kind + "\nturn 1\nmelee x vs y destroyed").bonus("a"), points) << kind;
  const Files leaders{{"lieutenant", "1"},        {"colonel", "1"}, {"admiral", "1"},
                      {"brigadier-general", "2"}, {"marshal", "2"}, {"colonel commands army", "100"}};
  for (const auto& [rank, points] : leaders)
    EXPECT_EQ(Played(attacker + "leader y " + rank + "\nturn 1\ncapture y by x").bonus("a"), points) << rank;
}

TEST(NhwcPoints, AreSettings) {
  EXPECT_EQ(Played(attacker + "set nhwc.points.militia 1/4\nunit y militia brigade\nturn 1\nmelee x vs y destroyed")
                .bonus("a"),
            "0.25");
  EXPECT_EQ(Played(attacker + "leader y colonel\nturn 1\npromote y general\ncapture y by x").bonus("a"), "2");
}

const std::string target = attacker + "unit y infantry regiment men 100\nleader l general\nturn 1\n";

TEST(NhwcCaptures, OnlyThreeWaysScore) {
  const Files bonus{{"melee x vs y surrounded winner x", "3"},
                    {"melee x vs y surrounded winner y", "0"},
                    {"melee x vs y surrounded winner none", "0"},
                    {"melee x vs y loss 100 winner y", "3"},
                    {"melee y destroyed vs x", "3"},
                    {"melee x vs y loss 99 winner x", "0"},
                    {"fire x at y loss 100 isolated", "3"},
                    {"mark y isolated\nfire a at y destroyed", "3"},
                    {"fire x at y loss 100", "0"},
                    {"fire x at y loss 1 isolated\nfire x at y destroyed", "0"},
                    {"mark y isolated\nclear y isolated\nfire x at y destroyed", "0"},
                    {"battle x vs y destroyed isolated winner x", "0"},
                    {"casualties y captured", "0"},
                    {"melee x vs y, l all surrounded winner x", "5"},
                    {"melee x vs l surrounded wounded winner x", "0"},
                    {"fire x at l captured", "2"},
                    {"detach p from y 10\nmelee x vs p destroyed", "0"},
                    {"detach p from y 10\nmelee x vs y destroyed", "3"}};
  for (const auto& [lines, points] : bonus) EXPECT_EQ(Played(target + lines).bonus("a"), points) << lines;
  EXPECT_THAT(Played(target + "melee x vs y destroyed surrounded winner x").postings().back().reason,
              HasSubstr("surrounded"));
}

TEST(NhwcCaptures, EachRowOfTheCaptureStatement) {
  struct Case {
    std::string lines, bonus, codes;
  };
  for (const Case& c :
       std::vector<Case>{{"capture y by x isolated", "3", ""},
                         {"capture l by a", "2", ""},
                         {"capture y by x", "0", "capture-without-way@8"},
                         {"melee x destroyed vs y destroyed\ncapture y by x", "3", ""},
                         {"fire x at y destroyed\ncapture y by x melee", "0", "capture-refused@9"},
                         {"withdraw y\ncapture y by x melee", "0", "capture-refused@9"},
                         {"capture y by x\ncapture y by x melee", "0", "capture-without-way@8 capture-refused@9"}}) {
    const Played game(target + c.lines);
    EXPECT_EQ(game.bonus("a"), c.bonus) << c.lines;
    EXPECT_EQ(game.codes(), c.codes) << c.lines;
  }
}

TEST(NhwcCaptures, RecaptureTakesThePointsBackWhileTheFrontIsOpen) {
  const std::string taken = target + "capture y by x melee\n";
  EXPECT_EQ(Played(taken + "recapture y").bonus("a"), "0");
  EXPECT_EQ(Played(taken + "recapture y\ncapture y by x melee").bonus("a"), "3");
  EXPECT_EQ(Played(taken + "totals b infantry 10,000\ndeclare major-victory by a\nrecapture y").bonus("a"), "3");
}

const std::string commanders = R"(rules nhwc
side a
  leader A1 general commands army
  leader A2 general commands army
  unit x battery guns 1
side allies
  army b
    leader B1 general commands army
  army c
    unit y battery guns 1
turn 1
)";

TEST(NhwcCommander, HisCaptureDecidesEveryOpenFrontOfHisArmy) {
  const Played game(commanders + "melee y vs x, A1, A2 all surrounded winner y\ncapture B1 by a");
  EXPECT_EQ(game.bonus("c"), "104");  // the battery, the commander, and the second general by his rank
  EXPECT_EQ(game.figure("result", "a v b"), "major victory for b");
  EXPECT_EQ(game.figure("result", "a v c"), "major victory for c");
  EXPECT_EQ(game.bonus("a"), "0");
  EXPECT_EQ(game.codes(), "second-commander@12 front-decided@13");
}

TEST(NhwcCommander, TheNextInLineSucceedsHim) {
  EXPECT_EQ(Played(commanders + "capture A2 by y").figure("result", "a v c"), "open");
  EXPECT_EQ(Played(commanders + "casualties A1 wounded\ncapture A2 by y").bonus("c"), "100");
  EXPECT_EQ(Played(commanders + "casualties A1 wounded, A2 captured by y").bonus("c"), "2");
}

TEST(NhwcCommander, TwoTakenTogetherDrawTheirFront) {
  const Played game(commanders + "melee A1 captured vs B1 captured");
  EXPECT_EQ(game.figure("result", "a v b"), "draw");
  EXPECT_EQ(game.figure("result", "a v c"), "major victory for c");
  EXPECT_EQ(game.bonus("a"), "100");
  EXPECT_EQ(game.bonus("b"), "100");
}

/// Both have 50,000 men unless the set-up says otherwise, and so are worn at 10,000.
Played fought(int a_lost, int b_lost, const std::string& last_line,
              const std::string& set_up = "side a men 50,000\nside b men 50,000") {
  return Played("rules nhwc\n" + set_up + "\nturn 1\ntotals a infantry " + std::to_string(a_lost) +
                "\ntotals b infantry " + std::to_string(b_lost) + "\n" + last_line);
}

bool upheld(const Played& game) {
  EXPECT_FALSE(game.diagnostics().has_errors()) << game.messages();
  return game.faults().empty();
}

TEST(NhwcResults, TheLoserMustBeWornToExactlyAFifth) {
  EXPECT_TRUE(upheld(fought(0, 10'000, "declare defeat-in-detail by a")));
  const Played short_by_one = fought(0, 9'999, "declare defeat-in-detail by a");
  EXPECT_FALSE(upheld(short_by_one));
  EXPECT_THAT(short_by_one.messages(), HasSubstr("9,999 of 50,000 lost is 19.998%; 1 more man is needed"));
  EXPECT_EQ(short_by_one.figure("result"), "open");
  EXPECT_FALSE(upheld(fought(0, 500, "declare major-victory by a", "side a\nside b")));
}

TEST(NhwcResults, EachRatioHoldsExactlyAndNotOneManShort) {
  for (const auto& [result, needed] :
       std::map<std::string, int>{{"defeat-in-detail", 20'000}, {"major-victory", 16'000}, {"minor-victory", 12'000}}) {
    EXPECT_TRUE(upheld(fought(8'000, needed, "declare " + result + " by a"))) << result;
    EXPECT_FALSE(upheld(fought(8'000, needed - 1, "declare " + result + " by a"))) << result;
  }
}

TEST(NhwcResults, ADrawNeedsBothWornAndNoVictory) {
  EXPECT_EQ(fought(10'000, 14'999, "declare draw").figure("result"), "draw");
  EXPECT_FALSE(upheld(fought(10'000, 15'000, "declare draw")));
  EXPECT_FALSE(upheld(fought(9'999, 10'000, "declare draw")));
  EXPECT_TRUE(upheld(fought(10'000, 15'000, "declare draw", "side a men 30,000\nside b men 50,000")));
}

TEST(NhwcResults, FullScaleNeedsMoreThanThirtyThousandOnBothSidesAndAFullMap) {
  EXPECT_EQ(fought(0, 0, "", "side a men 30,001\nside b men 30,001").figure("scale"), "full");
  EXPECT_EQ(fought(0, 0, "", "side a men 30,000\nside b men 90,000").figure("scale"), "small");
  EXPECT_EQ(fought(0, 0, "", "game \"G\" map small\nside a men 90,000\nside b men 90,000").figure("scale"), "small");
}

TEST(NhwcResults, AreFinal) {
  EXPECT_TRUE(
      upheld(fought(0, 10'000, "declare major-victory by a\ntotals a infantry 9,000\ndeclare major-victory by a")));
  const Played game = fought(0, 10'000, "declare minor-victory by a\ndeclare major-victory by a\nend draw");
  EXPECT_EQ(game.faults(), "declaration-refused@8");
  EXPECT_EQ(game.figure("result"), "minor victory for a");
}

TEST(NhwcResults, TheEndTakesTheStatedResultOrElseTheHighest) {
  EXPECT_EQ(fought(4'000, 10'000, "end").figure("result"), "defeat in detail won by a");
  EXPECT_EQ(fought(10'000, 4'001, "end").figure("result"), "major victory for b");
  EXPECT_EQ(fought(10, 9'999, "end").figure("result"), "draw");
  EXPECT_EQ(fought(0, 10'000, "end minor-victory by b").figure("result"), "minor victory for b");
}

TEST(NhwcResults, TheOtherReadingsAreSettings) {
  const std::string sides = "\nside a men 40,000\nside b men 80,000";
  EXPECT_TRUE(fought(1'000, 16'000, "declare major-victory by a", sides).said(code::worn_reading));
  EXPECT_FALSE(fought(8'000, 16'000, "declare major-victory by a", sides).said(code::worn_reading));
  EXPECT_FALSE(upheld(fought(7'999, 16'000, "declare major-victory by a", "set nhwc.worn victor" + sides)));
  EXPECT_TRUE(upheld(fought(8'000, 16'000, "declare major-victory by a", "set nhwc.worn victor" + sides)));
  // 10% of one army against 20% of the other.
  EXPECT_TRUE(upheld(fought(4'000, 16'000, "declare major-victory by a", "set nhwc.ratio-of share" + sides)));
  EXPECT_FALSE(upheld(fought(4'001, 16'000, "declare major-victory by a", "set nhwc.ratio-of share" + sides)));
}

TEST(NhwcResults, WearCountsAllFrontsButTheRatioOnlyOne) {
  const Played game(
      "rules nhwc\nside a men 50,000\nside z\narmy b men 20,000\narmy c men 20,000\nturn 1\n"
      "totals a infantry 200 by b\ntotals a infantry 9,800 by c\ntotals b infantry 100\ntotals c infantry 9,000\nend");
  EXPECT_EQ(game.figure("result", "a v b"), "major victory for b");
  EXPECT_EQ(game.figure("result", "a v c"), "draw");
}

TEST(NhwcResults, WarnOfWeakFigures) {
  EXPECT_TRUE(fought(100, 100, "turn 2\ntotals b infantry 10,000\nend").said(code::stale_totals));
  std::string units;
  for (int i = 0; i < 9; ++i) units += "\nunit u" + std::to_string(i) + " infantry battalion men 100";
  EXPECT_TRUE(fought(0, 500, "end", "side a men 900\nside b" + units).said(code::thin_strength));
  EXPECT_FALSE(fought(0, 500, "end", "side a men 900\nside b" + units + "\nunit tenth battery guns 1")
                   .said(code::thin_strength));
}

TEST(NhwcSmallBattle, AMinorVictoryGoesByTheMainPositionsAtTheLastClose) {
  const auto result = [](int a_lost, const std::string& lines) {
    return fought(a_lost, 1'000, lines,
                  "game \"G\" turns 2\nside a men 20,000\nside b men 20,000\nobjective home held a main\nobjective "
                  "hill held b main\nobjective farm held b main")
        .figure("result");
  };
  const std::string both = "take hill by a\ntake farm by a\n";
  EXPECT_EQ(result(1'499, "turn 2\ndeclare minor-victory by a\n" + both), "minor victory for a");
  EXPECT_EQ(result(1'499, both + "turn 2\nend"), "minor victory for a");
  EXPECT_EQ(result(1'500, both + "turn 2\nend"), "draw");
  EXPECT_EQ(result(0, both + "declare minor-victory by a"), "open");
  EXPECT_EQ(result(0, "take hill by a\nturn 2\nend"), "draw");
  EXPECT_EQ(result(0, both + "take home by b\nturn 2\nend"), "draw");
}

}  // namespace
}  // namespace adjutant::test
