// Each warning's relatives, and the sound lines that look like it. tests/transcripts/doubts.md has their wording.

#include <gmock/gmock.h>

#include "tests/support/asked.hpp"
#include "tests/support/shell.hpp"

namespace adjutant::test {
namespace {

using testing::HasSubstr;

std::string slip(const std::string& name) {
  return read_file(project_path("tests/fixtures/verdicts/" + name + ".turns"));
}

/// The codes alone, without those that only an audit shows.
std::string doubts(const std::string& log) {
  const Played game(log);
  std::vector<std::string> list;
  for (const Diagnostic& each : game.diagnostics().list()) {
    if (!each.for_audit) list.emplace_back(each.code.id);
  }
  return joined(list, " ");
}

void expect_doubts(const std::string& start, const std::vector<std::pair<std::string, std::string>>& cases) {
  for (const auto& [lines, codes] : cases) EXPECT_EQ(doubts(start + lines), codes) << lines;
}

TEST(Doubts, ADialogThatHidesLaterEvents) {
  expect_doubts(
      "rules tiller\nthresholds -9 -5 5 9\nside a first\nunit u battery guns 9\nside b\nobjective hill points 3 held "
      "b\n"
      "turn 1\ndialog objectives 0 losses 1 enemy-losses 2\n",
      {{"totals a guns 1\nend", ""},
       {"take hill by a", "stale-dialog"},
       {"turn 2\ncasualties u loss 1", "stale-dialog"},
       {"turn 2\ncasualties u loss 1\ndialog losses 4", ""},
       {"turn 2\ntake hill by a\ndialog losses 4", "stale-dialog"},
       {"turn 9", ""},
       {"turn 9\nend", "stale-dialog"}});
}

TEST(Doubts, AStatedResultThatTheFiguresBelie) {
  // 9,000 of 40,000 wears b, and 9,000 to 4,000 is a major victory.
  expect_doubts(
      "rules nhwc\nside a men 40,000\nside b men 40,000\nturn 1\ntotals a infantry 4,000\ntotals b infantry 9,000\n",
      {{"end major-victory by a", ""},
       {"end minor-victory by a", "result-unearned"},
       {"end draw", "result-unearned"},
       {"declare minor-victory by a", "result-unearned"},
       {"end minor-victory by b \"a cheated\"", ""}});
  expect_doubts("rules nhwc\nside a\nside b\nturn 1\ntotals a infantry 4,000\ntotals b infantry 9,000\n",
                {{"end major-victory by a", ""}, {"end major-victory by b", "result-unearned"}});
  expect_doubts(
      "game \"G\" turns 9\nrules tiller\nthresholds -9 -5 5 9\nside a first\nside b\nturn 1\ndialog objectives 7\n",
      {{"end major-victory by a", ""},
       {"end minor-victory by b", "end-differs"},
       {"end draw", "end-differs"},
       {"end draw \"agreed\"", ""}});
}

TEST(Doubts, ADrawForWantOfAFigure) {
  const std::string losses = "turn 1\ntotals a infantry 6,000\ntotals b infantry 9,600\n";
  EXPECT_EQ(doubts("rules nhwc\nside a men 40,000\nside b\n" + losses), "no-strength");
  // A ratio of 1.6 wins only at full scale, which a has no strength to reach.
  EXPECT_EQ(doubts("rules nhwc\nside a\nside b men 40,000\n" + losses + "end"), "no-strength");
  EXPECT_EQ(doubts("rules nhwc\nside a men 20,000\nside b men 40,000\n" + losses + "end"), "");
  const std::string ford = "rules nhwc\nside a men 900\nside b men 900\nobjective ford held b";
  EXPECT_EQ(doubts(ford + " main\nturn 1\ntake ford by a\nend"), "no-main");
  EXPECT_EQ(doubts(ford + "\nturn 1\nend"), "");
  EXPECT_EQ(doubts("game \"G\" turns 9\n" + ford + "\nturn 1\ntake ford by a\nend"), "");
}

TEST(Doubts, WhatTheCloseOfAnUnfinishedTurnBrings) {
  expect_doubts("game \"G\" turns 2\nrules nhwc\nside a men 900\nside b men 900\nobjective ford held b main\nturn 2\n",
                {{"take ford by a\nend midturn", "unfinished-turn"},
                 {"take ford by a\ndeclare minor-victory by a\nend midturn", "unfinished-turn"},
                 {"take ford by a\nend midturn # checked", ""},
                 {"take ford by a\nend", ""},
                 {"take ford by a\nend minor-victory by a midturn", ""},
                 {"end midturn", ""}});
  expect_doubts(
      "rules nhwc\nside a men 40,000\nunit i infantry brigade men 8,000\nunit c cavalry brigade men 900\n"
      "unit g battery guns 6\nside b men 40,000\nloc road of b at (5,5)\nturn 1\nmove i, c, g to (5,4)\n",
      {{"end midturn", ""}, {"turn 2\nend midturn", "unfinished-turn"}, {"turn 3\nend midturn", ""}});
  expect_doubts("rules cwol\nplayer A of union party republican\nturn 1\n",
                {{"end midturn", "unfinished-turn"}, {"end", ""}, {"retire A\nend midturn", ""}});
}

TEST(Doubts, TheDialogRestsOnBothSidesTotalsToo) {
  expect_doubts("rules tiller\nthresholds -9 -5 5 9\nloss-points infantry 1\nside a first men 100\nside b\nturn 1\n",
                {{"totals a infantry 20", ""},
                 {"totals a infantry 20\nend", "one-sided-totals"},
                 {"totals a infantry 20\ntotals b infantry 0\nend", ""},
                 {"totals a infantry 101", "loss-above-strength"}});
}

TEST(Doubts, WearCanCountOneFrontAlone) {
  const std::string log = slip("two-front-skirmish");
  EXPECT_EQ(Played(log).figure("result", "french v prussian"), "defeat in detail won by prussian");
  EXPECT_EQ(Played("set nhwc.worn-by front\n" + log).figure("result", "french v prussian"), "draw");
  EXPECT_EQ(doubts("set nhwc.worn-by anyone\n" + log), "");
  // 14,400 wear the French, who have lost 14,000 on their worse front.
  EXPECT_EQ(data_of(asked(status, "set nhwc.worn-by front\n" + log))["armies"][0]["men_until_worn"], 400);
}

TEST(Doubts, ALeaderWhoAlsoCommandsAnArmy) {
  expect_doubts("rules nhwc\nside a\nside b\nleader W general commands army\nleader H general commands army\nturn 1\n",
                {{"capture W by a", ""}, {"capture H by a", "second-commander"}, {"casualties W wounded", ""}});
}

TEST(Doubts, AHashThatMayBePartOfAName) {
  expect_doubts("rules nhwc\nside a\nside b\n", {{"player Smith #2", "hash-in-name"},
                                                 {"player Smith# a note", ""},
                                                 {"player Smith #a note", ""},
                                                 {"player Smith # 2", ""},
                                                 {"player \"Smith#2\"", ""},
                                                 {"note \"x\"#y", ""}});
}

const std::string small_war = R"(rules cwol
player A of union
player B of confederate
unit US1IN men 9,000 co A
unit US2IN men 9,000 co A
unit CS1IN men 9,000 co B
city Town level 1 held confederate
turn 1
)";

TEST(Doubts, AnEventPastedTwice) {
  const std::string battle = "battle US1IN loss 5, US2IN vs CS1IN loss 9 winner union";
  expect_doubts(small_war, {{battle + "\nbattle US2IN, US1IN loss 5 vs CS1IN loss 9 winner US1IN", "repeated-event"},
                            {battle + "\nturn 2\n" + battle, "repeated-event"},
                            {battle + " \"X\"\nturn 9\n" + battle + " \"x\"", "repeated-event"},
                            {battle + " \"X\"\n" + battle + " \"Y\"", ""},
                            {battle + "\nturn 9\n" + battle, ""},
                            {"casualties US1IN loss 5\ncasualties US1IN loss 5", "repeated-event"},
                            {"casualties US1IN loss 5\nturn 2\ncasualties US1IN loss 5", ""},
                            {"adjust score A 5 \"x\"\nadjust score A 5 \"x\"", "repeated-event"}});
}

TEST(Doubts, WhoFoughtForACity) {
  expect_doubts(
      small_war + "move US1IN to Town\n",
      {{"battle US1IN vs CS1IN winner union at Town\ntake Town by union against none", ""},
       {"battle US1IN, US2IN vs CS1IN winner union at Town\ntake Town by union against CS1IN", "fought-for-city"},
       {"battle US1IN vs CS1IN winner union at Town\nmove CS1IN to Rear\ntake Town by union", ""},
       {"move CS1IN to Town\nbattle US1IN vs CS1IN winner union at Creek\ntake Town by union", ""},
       {"battle US1IN vs CS1IN winner union at Far\nturn 2\ntake Town by union", "stale-position"},
       {"totals union infantry 5", "no-effect"}});
}

TEST(Doubts, AnAppointmentThatUnseats) {
  expect_doubts(small_war + "player C of union\nappoint A congressman OH\n",
                {{"appoint C congressman OH", "unseated"},
                 {"turn 2\nappoint C congressman OH", ""},
                 {"turn 2\nappoint C congressman IL", "unseated"},
                 {"dismiss A\nappoint C congressman IL", ""}});
}

TEST(Checked, SilencesTheWarningsOfItsStatementAlone) {
  expect_doubts(small_war, {{"assign US1IN # checked", ""},
                            {"assign US1IN # odd, but # Checked: the umpire said so", ""},
                            {"assign US1IN, # checked\nUS2IN", ""},
                            {"assign US1IN,\nUS2IN # checked", ""},
                            {"assign US1IN # checked by the cavalry", "no-effect"},
                            {"assign US1IN # unchecked", "no-effect"},
                            {"# checked\nassign US1IN", "no-effect"},
                            {"expect score A 1 # checked", "expect-failed"},
                            {"withdraw nobody # checked", "unknown-name"}});
}

TEST(WrongResults, ThoseWhoFellDoNotReturnWithAUnitOfNoStatedStrength) {
  EXPECT_EQ(Played(slip("recapture-unstated")).figure("men lost", "allied"), "50");
}

TEST(WrongResults, TheOrderOfAListChangesNoScore) {
  EXPECT_EQ(Played(slip("order-a")).state(), Played(slip("order-b")).state());
}

TEST(WrongResults, AHexIsNotTheNameThatLooksLikeIt) {
  const Answer answer = compared(slip("hex-a"), slip("hex-b"));
  EXPECT_TRUE(answer.disputed);
  EXPECT_EQ(data_of(answer)["statements"].size(), 2U);
}

TEST(WrongResults, ExplainShowsWhatAUnitWon) {
  EXPECT_THAT(text_of(explained(slip("caused"), "a")), HasSubstr("b: allied loses 32 infantry x 1 +32.00"));
  EXPECT_THAT(text_of(explained(slip("caused"), "a", {.audience = {Audience::Kind::side, "french"}})),
              HasSubstr("an enemy unit: allied"));
  const std::string melee =
      "rules nhwc\nside a\nunit u wagon\nunit v wagon\nunit idle wagon\nside b\nunit x battery guns 1\nturn 1\nmelee "
      "u, v vs x destroyed";
  EXPECT_EQ(data_of(explained(melee, "v"))["postings"][0]["points"], 2);
  EXPECT_EQ(data_of(explained(melee, "idle"))["postings"].size(), 0U);
}

TEST(WrongResults, ACapturedShipWasNotSunk) {
  for (const char* name : {"CS5GB", "US5IC"})
    EXPECT_THAT(text_of(explained(slip("captured-ship"), name)), testing::Not(HasSubstr("sunk")));
}

TEST(WrongResults, AnEnemyNamesakeDoesNotHideAPlayer) {
  EXPECT_EQ(explained(slip("namesake"), "Grant", {.audience = {Audience::Kind::side, "union"}}).report.verdict,
            std::vector<std::string>{"Score of Grant: 5,000.00"});
  EXPECT_THAT(explained(slip("namesake"), "Grant", {.audience = {Audience::Kind::side, "confederate"}}).report.verdict,
              testing::ElementsAre(HasSubstr("general of confederate")));
}

}  // namespace
}  // namespace adjutant::test
