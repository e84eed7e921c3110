// Small logs that could ask for huge answers. How quickly they are answered is the benchmark's to measure.

#include <gmock/gmock.h>

#include "scoring/view/account_rows.hpp"
#include "tests/support/asked.hpp"

namespace adjutant::test {
namespace {

using testing::HasSubstr;

std::string turns(int first, int last) {
  std::string lines;
  for (int turn = first; turn <= last; ++turn) lines += "turn " + std::to_string(turn) + "\n";
  return lines;
}

const std::string politician = "rules cwol\nplayer A of union party republican\n";

TEST(SkippedTurns, ArePaidInFullWithFewPostings) {
  const Played game(politician + "turn 1\nturn 100000");
  EXPECT_EQ(game.gain("A"), "-200000");  // Four policies that he wants are not in force, at 0.5 each.
  EXPECT_LT(game.postings().size(), 300U);
  EXPECT_THAT(text_of(explained(politician + "turn 1\nturn 100000", "A")),
              HasSubstr("1-100000 3 cwol.policy 100000 turns at -2"));
}

TEST(SkippedTurns, CanStillBeMeasuredFrom) {
  const std::string log = politician + "turn 1\nturn 1000";
  EXPECT_EQ(data_of(asked(score, log, {.since = 600}))["since"]["changes"][0]["change"], -800);
  EXPECT_THAT(text_of(asked(score, log)), HasSubstr("A 3,000.00 -2.00"));
}

TEST(SkippedTurns, StillCountTowardsAManeuverVictory) {
  const std::string held = R"(rules nhwc
    set nhwc.hold-turns 700
    side a men 40,000
      unit foot infantry brigade men 9,000 at (5,4)
      unit horse cavalry brigade men 900 at (5,4)
      unit guns battery guns 6 at (5,4)
    side b men 40,000
    loc road of b at (5,5)
    )";
  EXPECT_EQ(Played(held + "turn 1\nturn 5000").figure("decided in turn"), "700");
}

TEST(SkippedTurns, CloseOneByOneForAListenerThatDoesNotSayOtherwise) {
  struct Counter : Listener {
    void on_turn_closed() override { ++closed; }
    int closed = 0;
  } counter;
  Replay replay;
  replay.umpire().watch(counter);
  MemoryFiles none;
  replay.run(memory_file("log", "rules cwol\nturn 1\nturn 1000"), none);
  EXPECT_EQ(counter.closed, 1000);
}

TEST(Pages, KeepOnlyTheLatestPostingsOfALongGame) {
  std::string log = "rules nhwc\nside a\nside b\n";
  for (int i = 1; i <= 8100; ++i) log += "adjust bonus a 1 \"" + std::to_string(i) + "\"\n";
  const Answer answer = asked(score, log, {.in_detail = true});
  const Table& rows = std::get<Folded>(answer.report.blocks.back()).tables.at(0);
  ASSERT_EQ(rows.rows.size(), 8001U);
  EXPECT_EQ(rows.rows.front().back().text, "100.00");
  EXPECT_EQ(rows.rows.back().back().text, "8,100.00");
  EXPECT_THAT(text_of(answer), HasSubstr("only its latest 8000 postings"));
}

/// Each battle pays its winner 100 / 5 x 5% = 1 as President.
std::string long_war(int battles) {
  std::string log =
      "rules cwol\nplayer P of union rank general\nappoint P president\nunit US1IN men 1,000\nunit CS1IN men 900,000\n";
  for (int i = 1; i <= battles; ++i) log += turns(i, i) + "battle US1IN vs CS1IN loss 100 winner union\n";
  return log;
}

TEST(Pages, HoldNoMorePostingsThanTheyShow) {
  Replay replay;
  const LatestPostings postings(replay.umpire());
  const std::string log = long_war(5000);
  MemoryFiles none;
  replay.run(memory_file("log", log), none);
  ASSERT_FALSE(replay.diagnostics().has_errors());
  EXPECT_GT(postings.size(), 5000U);
  EXPECT_LE(postings.size(), 8000U);
}

TEST(Explanations, HoldNoRowsAndAreRenderedInPieces) {
  const Answer answer = explained(long_war(600), "P");
  EXPECT_TRUE(std::get<Table>(answer.report.blocks.at(1)).rows.empty());
  EXPECT_TRUE(answer.sheet.lists.at(0)->rows.empty());
  EXPECT_EQ(data_of(answer)["postings"].back()["balance"], 5600);
  EXPECT_THAT(text_of(answer), HasSubstr("+1.00 5,600.00"));
  std::vector<std::size_t> pieces;
  render(answer, {Format::json}, [&](std::string_view piece) { pieces.push_back(piece.size()); });
  EXPECT_GT(pieces.size(), 2U);
  EXPECT_THAT(pieces, testing::Each(testing::Lt(70'000U)));
}

TEST(Pages, DrawFirstTheGroupsThatAnEnemyHasReached) {
  std::string log = "rules nhwc\nside a\nunit u wagon at (290,2)\nside b\nloc road of b at (0,1)";
  for (int i = 1; i < 30; ++i) log += " and (" + std::to_string(i * 10) + ",1)";
  std::vector<int> drawn;
  for (const Block& block : asked(score, log + "\n" + turns(1, 2), {.in_detail = true}).report.blocks) {
    if (const auto* diagram = std::get_if<HexDiagram>(&block)) drawn.push_back(diagram->centre.x);
  }
  EXPECT_EQ(drawn.size(), 24U);
  EXPECT_EQ(drawn.at(0), 290);
}

}  // namespace
}  // namespace adjutant::test
