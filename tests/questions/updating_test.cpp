#include <gmock/gmock.h>

#include "tests/support/asked.hpp"
#include "tests/support/sheets.hpp"

namespace adjutant::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;

const std::string running_war = R"(rules cwol
player Ames of union party republican rank colonel
player Bell of union party republican rank colonel email bell@example.com
player Cole of confederate party nationalist rank general
appoint Ames president
appoint Bell governor IL
city Cairo level 2 held union
city Dover level 1 held confederate
unit US1IN men 4,000 at Cairo co Ames
unit US2IN men 3,000 at Cairo co Bell
unit CS1IN men 4,000 at Dover co Cole
leader Stone colonel of union
turn 1
  battle US1IN loss 100 vs CS1IN loss 200 winner union "Mill Ford"
turn 2
)";

Draft update_of(const std::string& log, const std::vector<std::string>& texts) {
  std::vector<InputFile> sheets;
  sheets.reserve(texts.size());
  for (const std::string& text : texts)
    sheets.push_back(memory_file("sheet" + std::to_string(sheets.size() + 1), text));
  MemoryFiles none;
  return update_from_sheets(none, memory_file("log", log), sheets, {});
}

/// The lines, or else what is wrong. They must hold, and leave the same sheets nothing more to say.
std::string lines_for(const std::vector<std::string>& sheets, const std::string& log = running_war) {
  const Draft draft = update_of(log, sheets);
  if (draft.diagnostics.has_errors()) return render(draft.diagnostics);
  if (draft.log.empty()) return "";
  const Addition addition = added(log, draft.log);
  EXPECT_TRUE(addition.bytes) << render(addition.answer.diagnostics);
  const Draft again = update_of(log + draft.log, sheets);
  EXPECT_EQ(again.log + render(again.diagnostics), "");
  return draft.log;
}

std::string with_seal(const std::string& log) {
  MemoryFiles none;
  return log + seal(none, memory_file("log", log), {.random_bytes = {1}}, {}).bytes.value_or("no seal");
}

TEST(Updating, ASheetThatSaysNothingNewAddsNothing) {
  const Draft draft = update_of(
      running_war, {"Player,Rank,Office,Phone\nAmes,Colonel,President,1\nbell,,Governor of Illinois,2\nCole,,,3\n",
                    "Unit,Men,Place,Commander\nUS1IN,3900,cairo,Ames\nCS1IN,,,\n", "City,Held by\nCairo,North\n",
                    "Turn,Battle,Unit,Loss,Winner\n1,Mill Ford,CS1IN,200,Union\n,,US1IN,100,\n"});
  EXPECT_EQ(draft.log + render(draft.diagnostics), "");
  EXPECT_EQ(draft.headline, "nothing new");
  EXPECT_THAT(draft.questions, testing::IsEmpty());
}

TEST(Updating, EachDifferenceIsAnOrdinaryLine) {
  EXPECT_EQ(lines_for({"Unit,Square\nUS1IN,F7\nUS2IN,Cairo\nStone,Dover\n"}),
            "  move US1IN to F7\n  move Stone to Dover\n");
  EXPECT_EQ(lines_for({"Unit,Commander,Deputy\nUS1IN,Bell,Ames\nUS2IN,vacant,none\n"}),
            "  assign US1IN co Bell\n  assign US1IN deputy Ames\n  assign US2IN co none\n");
  EXPECT_EQ(lines_for({"Player,Rank,Party,Email\nAmes,General,none,a@example.com\nBell,,War Democrat,\n"}),
            "  party Ames none\n  promote Ames general\n  email Ames \"a@example.com\"\n  party Bell war-democrat\n");
  EXPECT_EQ(lines_for({"Player,Side,Party\nBell,South,Nationalist\n"}),
            "  transfer Bell to confederate party nationalist\n");
  EXPECT_EQ(lines_for({"Leader,Rank\nStone,General\n"}), "  promote Stone general\n");
  EXPECT_EQ(lines_for({"City,Held by\nDover,Union\n", "Unit,Place\nUS2IN,Dover\n"}),
            "  move US2IN to Dover\n  take Dover by union\n");
}

TEST(Updating, AnOfficeColumnSaysAllThatEachPlayerHolds) {
  EXPECT_EQ(
      lines_for(
          {"Player,Office\nAmes,\nBell,President; Congressman for Ohio\nCole,Secretary of War and GA Governor\n"}),
      "  appoint Bell president\n  appoint Bell congressman \"Lower Northwest\"\n  appoint Cole secwar\n"
      "  appoint Cole governor GA\n  dismiss Bell governor IL\n");
  EXPECT_EQ(lines_for({"Player,Office\nAmes,SecNav\n"}, running_war + "appoint Bell secnav\n"),
            "  dismiss Bell secnav\n  appoint Ames secnav\n  dismiss Ames president\n");
  EXPECT_THAT(
      lines_for({"Player,Office\nAmes,President\nBell,President\n"}),
      HasSubstr("row 3, column B (Office): this gives the President (union) as Bell, but row 2 of sheet1 gives Ames"));
  EXPECT_THAT(lines_for({"Player,Office\nAmes,Governor of Georgia\n"}),
              HasSubstr("column B (Office): GA is not a state of union"));
  EXPECT_THAT(lines_for({"Player,Office\nAmes,King\n"}), HasSubstr("`King` is not an office"));
}

TEST(Updating, NewcomersAreDeclaredBeforeTheyAreNeeded) {
  EXPECT_EQ(lines_for({"Unit,Place\nUS3IN,F7\n", "Unit,Men,Commander\nUS3IN,900,Dee\n",
                       "Player,Party,Office\nDee,Republican,SecWar\n"}),
            "  player Dee of union party republican\n  appoint Dee secwar\n"
            "  unit US3IN infantry brigade of union men 900 co Dee\n  move US3IN to F7\n");
}

TEST(Updating, ASlipInANameMakesNoNewcomerUnseen) {
  EXPECT_THAT(lines_for({"Unit,Place\nUS1NI,F7\n"}),
              AllOf(HasSubstr("row 2, column A (Unit): the log has no unit `US1NI`"), HasSubstr("`US1IN`?")));
  EXPECT_THAT(lines_for({"Player,Rank\nAmse,General\n"}), HasSubstr("did you mean `Ames`?"));
  EXPECT_THAT(lines_for({"City,Held by\nDovre,Union\n"}), HasSubstr("did you mean `Dover`?"));
  EXPECT_THAT(lines_for({"Unit,Commander\nUS1IN,Cole\n"}),
              HasSubstr("row 2, column B (Commander): Cole belongs to confederate"));
  EXPECT_THAT(update_of(running_war, {"Player,Side\nAmse,Union\n"}).notes, Contains(HasSubstr("Amse (Ames)")));
  EXPECT_THAT(lines_for({"Unit,Place\nUS1IN,F7\n", "Unit,Place\nUS1IN,F8\n"}),
              HasSubstr("as F8, but row 2 of sheet1 gives F7"));
}

TEST(Updating, ATitleOrAnOldNameIsNoNewcomer) {
  const std::string log =
      running_war +
      "rename Cole to Coleman\nrename CS1IN to Tigers\nrename union to north\n"
      "unit US4IN \"Zouaves\" men 900\nunit US5IN \"Iron Men\" men 1\nunit US6IN \"Iron Men\" men 1\n"
      "detach part from US2IN 100\nrejoin part\n";
  EXPECT_EQ(lines_for({"Player,Side,Rank,Office\nCole,South,Colonel,SecWar\n"}, log),
            "  promote Coleman colonel\n  appoint Coleman secwar\n");
  EXPECT_EQ(
      lines_for(
          {"Unit,Side,Men,Place,Commander\nCS1IN,South,3800,F7,Cole\nZouaves,Union,900,F8,\npart,Union,100,F9,\n"},
          log),
      "  move Tigers to F7\n  move US4IN to F8\n");
  EXPECT_EQ(lines_for({"Battle,Unit,Role,Loss,Winner\n1,Zouaves,attacker,5,Union\n,CS1IN,defender,9,\n",
                       "Unit,Men\nUS9IN,100\n"},
                      log),
            "  unit US9IN infantry brigade of north men 100\n  battle US4IN loss 5 vs Tigers loss 9 winner north\n");
  EXPECT_THAT(lines_for({"Unit,Side,Men\nIron Men,Union,1\n"}, log),
              HasSubstr("`Iron Men` is the title of more than one"));
}

const std::string second_battle =
    "Turn,Battle,Place,Unit,Role,Loss,Winner\n2,Dover Heights,Dover,US2IN,attacker,50,Union\n,,,CS1IN,defender,300,\n";
const std::string second_line = "  battle US2IN loss 50 vs CS1IN loss 300 winner union at Dover \"Dover Heights\"\n";

TEST(Updating, BattlesJoinTheOpenTurnOrOpenTheirOwn) {
  EXPECT_EQ(lines_for({second_battle}), second_line);
  EXPECT_EQ(lines_for({second_battle}, running_war.substr(0, running_war.rfind("turn 2"))), "turn 2\n" + second_line);
  EXPECT_THAT(lines_for({second_battle}, running_war + "turn 3\n"),
              HasSubstr("turn 2 is closed, and the log does not have this battle"));
}

TEST(Updating, ThoseWhoFoughtForACityBearItsLoss) {
  EXPECT_THAT(
      lines_for({second_battle, "Unit,Place\nUS2IN,Dover\nCS1IN,G9\n", "City,Held by\nDover,Union\n"}),
      testing::StartsWith(second_line +
                          "  move US2IN to Dover\n  move CS1IN to G9\n  take Dover by union against CS1IN  # guess: "));
}

TEST(Updating, NothingGoesIntoASealedTurnUnasked) {
  const std::string sealed = with_seal(running_war);
  EXPECT_EQ(lines_for({"Unit,Place\nUS1IN,F7\n"}, sealed), "turn 3\n  move US1IN to F7\n");
  EXPECT_EQ(lines_for({"Player,Email\nAmes,a@example.com\n"}, sealed), "  email Ames \"a@example.com\"\n");
  EXPECT_EQ(update_of(sealed, {"Unit,Men\nUS2IN,2900\n"}).before_answers, "turn 3");
  const Draft late = update_of(sealed, {second_battle});
  EXPECT_THAT(late.notes, Contains(HasSubstr("turn 2 is sealed, so it takes a correction")));
  EXPECT_FALSE(added(sealed, late.log).bytes);
}

TEST(Updating, ABattleThatIsToldDifferentlyIsNeverCountedTwice) {
  const Draft draft =
      update_of(running_war, {"Turn,Battle,Unit,Loss,Winner\n1,Mill Ford,US1IN,110,Union\n,,CS1IN,200,\n"});
  ASSERT_EQ(draft.diagnostics.list().size(), 1U);
  const Diagnostic& error = draft.diagnostics.list().front();
  EXPECT_EQ(std::tuple(error.code, error.where.origin.line, draft.log), std::tuple(code::record_differs, 14U, ""));
  EXPECT_EQ(error.fixes.at(0).line, "  battle US1IN loss 110 vs CS1IN loss 200 winner union \"Mill Ford\"");
  EXPECT_THAT(lines_for({"Turn,Battle,Unit,Loss,Winner\n2,Mill Ford,US1IN,100,Union\n,,CS1IN,200,\n"}),
              HasSubstr("the log has this battle in turn 1, with the same figures"));
  EXPECT_EQ(lines_for({"Battle,Unit,Loss,Winner\nMill Ford,US1IN,100,Union\n,CS1IN,200,\n"}), "");
}

TEST(Updating, AStrengthWithNoBattleBehindItIsOnlyAskedAbout) {
  const Draft draft = update_of(running_war, {second_battle, "Unit,Men\nUS1IN,4200\nUS2IN,2950\nCS1IN,3400\n"});
  EXPECT_EQ(draft.log, second_line);
  EXPECT_THAT(mapped(draft.questions, &Draft::Query::line),
              testing::ElementsAre("reinforce US1IN 300", "casualties CS1IN loss 100"));
  EXPECT_THAT(draft.questions.at(1).text, HasSubstr("has 3,400 men in row 4 of sheet2, and 3,500 in the log"));
  const Draft stale = update_of(running_war, {"Unit,Men\nUS1IN,4000\n"});
  EXPECT_THAT(stale.questions, testing::IsEmpty());
  EXPECT_THAT(stale.notes, Contains(HasSubstr("the one before a loss: US1IN")));
}

TEST(Updating, WhatCannotBeTakenIsNamed) {
  const Draft draft =
      update_of(running_war + "retire Bell\nwithdraw US2IN\n",
                {"Player,Rank,Score\nBell,General,\nAmes,,7000\n", "Unit,Place\nUS2IN,F7\n", "City,Level\nCairo,3\n"});
  EXPECT_EQ(draft.log, "");
  EXPECT_THAT(joined(draft.notes, "\n"),
              AllOf(HasSubstr("as retired: Bell"), HasSubstr("as out of play: US2IN"), HasSubstr("the level of Cairo"),
                    HasSubstr("keeps the scores itself: that of Ames")));
  EXPECT_THAT(lines_for({"Unit,Place\nUS1IN,F7\n"}, running_war + "move nobody to F7\n"), HasSubstr("log:16:"));
  EXPECT_THAT(lines_for({"Unit,Place\nUS1IN,F7\n"}, running_war + "end\n"), HasSubstr("the game has already ended"));
}

TEST(Updating, ABattlesLogTakesPositionsToo) {
  const std::string log =
      "rules nhwc\nside french\nunit 1/9 \"1/9e Légère\" infantry battalion men 500\nside allied\nturn 4\n";
  EXPECT_EQ(lines_for({"Unit;Hex;Facing\n1/9e Légère;12,7;left\n"}, log), "  move 1/9 to (12,7) facing left\n");
}

}  // namespace
}  // namespace adjutant::test
