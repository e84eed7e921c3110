#include <gmock/gmock.h>

#include "tests/support/played.hpp"

namespace adjutant::test {
namespace {

// Four lines.
const std::string dialog_sides = "rules tiller\nthresholds -100 0 100 200\nside a first\nside b\n";

TEST(Tiller, EachLevelAndBothSidesOfEachThreshold) {
  const Files levels{
      {"-100.01", "major-defeat"}, {"-100", "minor-defeat"}, {"-0.01", "minor-defeat"},  {"0", "draw"}, {"100", "draw"},
      {"100.01", "minor-victory"}, {"200", "minor-victory"}, {"200.01", "major-victory"}};
  for (const auto& [total, level] : levels) {
    const Played game(dialog_sides + "turn 1\nadjust total " + total + " \"\"\nend");
    EXPECT_EQ(game.figure("level"), level) << total;
    EXPECT_EQ(game.said(code::on_threshold), total.find('.') == std::string::npos) << total;
  }
}

TEST(Tiller, CountsTheObjectivesThatTheFirstSideHolds) {
  const std::string sites =
      dialog_sides + "objective x points 10 held a\nobjective y points 25 held b\nobjective z points 7\nturn 1\n";
  EXPECT_EQ(Played(sites).total(), "10");
  EXPECT_EQ(Played(sites).codes(), "objective-unheld@7");
  EXPECT_EQ(Played(sites + "take y by a\ntake x by b\ntake z by b").total(), "25");
  EXPECT_EQ(
      Played("rules tiller cwol\nthresholds 1 2 3 4\nobjective x points 10 held confederate\nside confederate first")
          .total(),
      "10");
}

TEST(Tiller, LossesAreValuedByArmAndSideWithoutRounding) {
  const std::string rates =
      "loss-points infantry 1 per 3\nloss-points of b guns 30\nloss-points cavalry 40 per 100\nloss-points supply 1 "
      "per 10\n";
  const std::string play = "turn 1\ntotals a infantry 10 cavalry 5\ntotals b guns 2 supply 15\n";
  EXPECT_EQ(Played(dialog_sides + rates + play).total(), "337/6");  // 60 + 1.5 - 10/3 - 2
  EXPECT_EQ(Played(dialog_sides + play + rates).total(), "337/6");
  EXPECT_EQ(Played(dialog_sides + rates + "unit u battery guns 8\nturn 1\ncapture u by a\nrecapture u 6").total(),
            "60");
}

TEST(Tiller, NeedsAFirstSideThresholdsAndRates) {
  EXPECT_EQ(Played("rules tiller\nthresholds 1 2 3 4\nside a\nside b").faults(), "tiller-incomplete@1");
  EXPECT_EQ(Played("rules tiller\nside a first\nside b").faults(), "tiller-incomplete@1");
  EXPECT_EQ(Played(dialog_sides + "loss-points of a guns 1\nturn 1\ntotals b guns 2").faults(), "tiller-incomplete@7");
  EXPECT_EQ(Played("rules tiller\nthresholds 1 3 2 4\nside a first\nside b").faults(), "bad-declaration@2");
}

TEST(Tiller, LeaderCasualtiesByRatingLevelAndFate) {
  const auto worth = [](const std::string& leader, const std::string& fate, const std::string& on = "on") {
    return Played(dialog_sides + "set tiller.leader-points " + on + "\nleader l general " + leader +
                  "\nturn 1\ncasualties l " + fate)
        .total();
  };
  const Files levels{{"army", "28"}, {"wing", "21"}, {"corps", "21"}, {"division", "14"}, {"brigade", "7"}};
  for (const auto& [level, points] : levels)
    EXPECT_EQ(worth("command A leadership F commands " + level, "killed"), points);
  EXPECT_EQ(worth("command B leadership E", "wounded"), "3.5");
  EXPECT_EQ(worth("command C leadership D", "captured"), "14");
  EXPECT_EQ(worth("command A leadership A", "killed", "off"), "0");
  EXPECT_EQ(
      Played(dialog_sides + "set tiller.leader-points on\nleader l general command A\nturn 1\ncasualties l killed")
          .faults(),
      "ratings-missing@8");
}

TEST(Tiller, ADialogFigureStandsInPlaceFromThenOn) {
  const Played game(dialog_sides +
                    "loss-points of b infantry 1\nobjective x points 10 held b\nturn 1\ntotals a infantry 500\n"
                    "dialog objectives 300 losses 40\nturn 2\ntake x by a\ntotals a infantry 900\ntotals b infantry "
                    "7\nadjust total 1 \"exit\"");
  EXPECT_EQ(game.total(), "268");  // 300 - 40 + 7 + 1
}

TEST(Tiller, AnUnconfirmedRateIsAnAssumptionOnceUsed) {
  const std::string rate = dialog_sides + "loss-points infantry 2 per 25 unconfirmed\nturn 1\n";
  EXPECT_EQ(Played(rate).assumed(), "");
  EXPECT_EQ(Played(rate + "totals b infantry 5").assumed(), "loss-points of b infantry");
}

}  // namespace
}  // namespace adjutant::test
