// Losses of which nobody knows which enemy inflicted them.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/played.hpp"

namespace adjutant::test {
namespace {

std::string two_fronts(const std::string& lines, const std::string& settings = "") {
  return "rules nhwc\n" + settings +
         "side f men 40,000\nside a\narmy n men 20,000\narmy s men 20,000\nturn 1\n"
         "totals n infantry 4,000\ntotals s infantry 6,000\n" +
         lines;
}

TEST(Unsplit, AGameEndsOnlyIfEverySplitGivesItsResults) {
  const auto results = [](const Played& game) {
    return game.figure("result", "f v n") + game.figure("result", "f v s");
  };
  int ended = 0;
  int refused = 0;
  for (const char* settings : {"", "set nhwc.worn victor\n", "set nhwc.worn-by front\n", "set nhwc.ratio-of share\n",
                               "set nhwc.worn victor\nset nhwc.worn-by front\n"}) {
    for (const int whole : {1600, 1601, 3200, 3201, 8000, 15000}) {
      const Played unsplit(two_fronts(fmt::format("totals f infantry {} unsplit\nend\n", whole), settings));
      if (unsplit.said(code::split_needed)) {
        ++refused;
        continue;
      }
      ++ended;
      for (const int part : {0, whole / 3, whole / 2, whole}) {
        const Played split(two_fronts(
            fmt::format("totals f infantry {} by n\ntotals f infantry {} by s\nend\n", part, whole - part), settings));
        EXPECT_EQ(results(unsplit), results(split)) << settings << part << " of " << whole;
      }
    }
  }
  EXPECT_GT(ended, 5);
  EXPECT_GT(refused, 5);
  // 4,000 is 2.5 times 1,600, and no more.
  EXPECT_EQ(Played(two_fronts("totals f infantry 1,600 unsplit\nend\n")).faults(), "");
  EXPECT_EQ(Played(two_fronts("totals f infantry 1,601 unsplit\nend\n")).faults(), "split-needed@10");
}

TEST(Unsplit, ALaterSplitIsNotCountedTwice) {
  const std::string whole = "totals f infantry 3,000 unsplit\ntotals f infantry 1,000 by n\n";
  EXPECT_EQ(Played(two_fronts(whole)).figure("men lost", "f"), "3000");
  const Played game(two_fronts(whole + "totals f infantry 2,100 by s\nend\n"));
  EXPECT_EQ(game.figure("men lost", "f"), "3100");
  EXPECT_EQ(game.figure("result", "f v n"), "defeat in detail won by f");
  EXPECT_EQ(Played(two_fronts(whole + "totals f infantry 900 unsplit\n")).faults(), "totals-too-low@11");
}

TEST(Unsplit, OnlyWhatHoldsAnyhowCanBeDeclared) {
  const std::string whole = "totals f infantry 2,000 unsplit\n";
  EXPECT_EQ(Played(two_fronts(whole + "declare major-victory by f against n\n")).faults(), "");
  EXPECT_EQ(Played(two_fronts(whole + "declare defeat-in-detail by f against n\n")).faults(), "declaration-refused@10");
  EXPECT_EQ(Played(two_fronts("totals f infantry 8,000 unsplit\ndeclare draw by f against s\n")).faults(),
            "declaration-refused@10");
}

}  // namespace
}  // namespace adjutant::test
