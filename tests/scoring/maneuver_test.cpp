#include "scoring/clubs/nhwc/maneuver.hpp"

#include <gmock/gmock.h>

#include "tests/support/played.hpp"

namespace adjutant::test {
namespace {

using testing::HasSubstr;

// Exactly 8,000 men around (10,4), whose group is (10,3) (11,4) (11,5) (10,5) (9,5) (9,4).
const std::string corps_astride = R"(game "G" turns 9
rules nhwc
side a men 50,000
  unit foot infantry brigade men 7,400 at (10,5)
  unit horse cavalry regiment men 500 at (11,5)
  unit cannon battery guns 4 at (9,5)
side b men 50,000
  unit picket infantry battalion men 100
  unit cart wagon
  leader Aide captain
loc road of b at (10,4)
)";

bool wins_after(const std::string& lines, const std::string& set_up = "") {
  const Played game(corps_astride + set_up + "\nturn 1\n" + lines + "\nturn 2");
  EXPECT_EQ(game.faults(), "");
  return game.figure("result") == "maneuver victory for a";
}

TEST(Maneuver, NeighboursRunClockwiseFromNorth) {
  using Ring = std::array<Hex, 6>;
  EXPECT_EQ(neighbours({4, 7}, true), (Ring{{{4, 6}, {5, 7}, {5, 8}, {4, 8}, {3, 8}, {3, 7}}}));
  EXPECT_EQ(neighbours({5, 7}, true), (Ring{{{5, 6}, {6, 6}, {6, 7}, {5, 8}, {4, 7}, {4, 6}}}));
  EXPECT_EQ(neighbours({4, 7}, false), (Ring{{{4, 6}, {5, 6}, {5, 7}, {4, 8}, {3, 7}, {3, 6}}}));
}

TEST(Maneuver, NeedsTheMenAndAllThreeArmsInTheGroup) {
  EXPECT_TRUE(wins_after(""));
  EXPECT_FALSE(wins_after("casualties foot loss 1"));
  EXPECT_FALSE(wins_after("reinforce foot 900\nmove cannon to (10,4)"));
  EXPECT_FALSE(wins_after("reinforce foot 900\nmark horse routed"));
  EXPECT_FALSE(wins_after("", "set nhwc.low-columns odd"));
  EXPECT_FALSE(wins_after("", "set nhwc.full-scale-men 50,000"));
}

TEST(Maneuver, IsDeniedByAnEnemyInTheGroupOrHisZone) {
  EXPECT_FALSE(wins_after("move Aide to (10,3)"));
  EXPECT_FALSE(wins_after("move picket to (10,2)"));
  EXPECT_TRUE(wins_after("move Aide, cart to (10,2)"));
  EXPECT_TRUE(wins_after("move picket to (10,2)\nmark picket routed"));
  EXPECT_TRUE(wins_after("move picket to (10,2)\nmark picket limbered"));
  EXPECT_TRUE(wins_after("move picket to (10,3)\nwithdraw picket"));
}

TEST(Maneuver, AZoneIsTheTwoHexesBesideTheCornerFaced) {
  // From (10,2), only the hex to the south is in the group.
  for (const Facing facing : every<Facing>) {
    const bool covers_south = facing == Facing::down_right || facing == Facing::down_left;
    EXPECT_EQ(wins_after("move picket to (10,2) facing " + std::string(word(facing))), !covers_south) << word(facing);
  }
  EXPECT_FALSE(wins_after("move picket to (10,2) facing left", "set nhwc.zoc all"));
}

TEST(Maneuver, TakesTwoClosesRunningOrTheLast) {
  EXPECT_EQ(Played(corps_astride + "turn 1").figure("result"), "open");
  EXPECT_EQ(Played(corps_astride + "turn 1\nturn 5").figure("decided in turn"), "2");
  EXPECT_EQ(Played(corps_astride + "turn 1\nturn 2\nmark foot routed\nturn 3\nclear foot routed\nturn 5")
                .figure("decided in turn"),
            "4");
  EXPECT_EQ(Played(corps_astride + "turn 9").figure("result"), "maneuver victory for a");
}

TEST(Maneuver, ALocNeedsEachGroupButAnyLocWillDo) {
  EXPECT_TRUE(wins_after("", "loc far of b at (40,40)"));
  std::string two_groups = corps_astride;
  two_groups.insert(two_groups.size() - 1, " and (40,40)");
  EXPECT_EQ(Played(two_groups + "turn 9").figure("result"), "open");
}

TEST(Maneuver, NeitherWinsWhenBothQualify) {
  EXPECT_FALSE(wins_after("",
                          "loc home of a at (30,4)\nunit f infantry brigade men 8,000 at (30,5)\nunit h cavalry "
                          "regiment at (30,5)\nunit c battery at (30,5)"));
}

TEST(Maneuver, ARefusalSaysWhatWasLacking) {
  const Played game(corps_astride + "turn 1\ndeclare maneuver-victory by a\nwithdraw horse\nmove picket to (10,2)");
  EXPECT_THAT(game.messages(), HasSubstr("it has 7,500 of the 8,000 men needed, 500 short; it has no cavalry; the zone "
                                         "of control of picket at (10,2) covers (10,3)"));
  EXPECT_EQ(game.assumed(), "men-per-gun nhwc.corps-men nhwc.low-columns nhwc.zoc");
}

}  // namespace
}  // namespace adjutant::test
