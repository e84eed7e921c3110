#include <gmock/gmock.h>

#include "tests/support/played.hpp"

namespace adjutant::test {
namespace {

const std::string club_sides = "rules acwgc\nside a\nplayer A\nside b\nplayer B\n";

std::string paid(const std::string& log) {
  const Played game(log);
  return game.engagement("A") + " and " + game.engagement("B");
}

TEST(Acwgc, EachResultAfterThirtyTurns) {
  EXPECT_EQ(paid(club_sides + "turn 30\nend major-victory by a"), "9.4 and 6.6");  // 7.5 + 0.9 + 1, and 7.5 - 0.9
  EXPECT_EQ(paid(club_sides + "turn 30\nend minor-victory by b"), "7.2 and 8.8");
  EXPECT_EQ(paid(club_sides + "turn 30\nend draw"), "7.5 and 7.5");
}

TEST(Acwgc, PaysNothingBeforeTheEnd) { EXPECT_EQ(paid(club_sides + "turn 30"), "0 and 0"); }

TEST(Acwgc, AMidturnEndCountsOneTurnLess) {
  EXPECT_EQ(paid(club_sides + "turn 31\nend midturn major-victory by a"), "9.4 and 6.6");
}

TEST(Acwgc, AManeuverPaysHalf) {
  EXPECT_EQ(paid("game \"G\" maneuver\n" + club_sides + "turn 30\nend major-victory by a"), "4.7 and 3.3");
}

TEST(Acwgc, ARetiredPlayerIsPaidInFull) { EXPECT_EQ(paid(club_sides + "turn 4\nretire A\nend draw"), "1 and 1"); }

TEST(Acwgc, EachFigureIsASetting) {
  // 20 / 5 + 20 x 10 / 100 + 3
  EXPECT_EQ(
      paid(club_sides +
           "set acwgc.turns-per-point 5\nset acwgc.major 10\nset acwgc.winner 3\nturn 20\nend major-victory by a"),
      "9 and 2");
  EXPECT_EQ(Played(club_sides + "set acwgc.turns-per-point 0").codes(), "bad-setting@6");
}

TEST(Acwgc, NeedsAResult) { EXPECT_EQ(Played(club_sides + "turn 4\nend").codes(), "result-missing@7"); }

TEST(Acwgc, TheDialogDecidesAGameThatWentTheDistance) {
  const std::string sides =
      "rules tiller acwgc\nthresholds 1 2 3 4\nside a first\nplayer A\nside b\nplayer B\nturn 20\n";
  const std::string twenty = "game \"G\" turns 20\n" + sides;
  EXPECT_EQ(paid(twenty + "end"), "4.4 and 6.6");
  EXPECT_EQ(paid(twenty + "end draw"), "4.4 and 6.6");
  EXPECT_EQ(Played(twenty + "end draw").codes(), "end-refused@9");
  EXPECT_EQ(paid(twenty + "end draw \"b left the map\""), "5 and 5");
  EXPECT_EQ(paid(twenty + "end draw midturn"), "4.75 and 4.75");
  EXPECT_EQ(paid(sides + "end draw"), "5 and 5");
  EXPECT_EQ(Played(sides + "end draw").codes(), "end-differs@8");
}

}  // namespace
}  // namespace adjutant::test
