#include "scoring/books/quantities.hpp"

#include <gtest/gtest.h>

namespace adjutant::test {
namespace {

TEST(Fraction, IsExact) {
  EXPECT_EQ((Fraction(1, 10) + Fraction(2, 10)).exact(), "0.3");
  EXPECT_EQ((Fraction(7, 15) * Fraction(2, 3)).exact(), "14/45");
  EXPECT_EQ((Fraction(1) / Fraction(-3)).exact(), "-1/3");
  EXPECT_LT(Fraction(333'333'333'333, 1'000'000'000'000), Fraction(1, 3));
}

TEST(Fraction, RoundsHalfAwayFromZero) {
  EXPECT_EQ(Fraction(5, 1000).fixed(2), "0.01");
  EXPECT_EQ(Fraction(-5, 1000).fixed(2), "-0.01");
  EXPECT_EQ(Fraction(-4, 1000).fixed(2), "0.00");
  EXPECT_EQ(Fraction(2, 3).decimal(), "0.666667");
  EXPECT_EQ(Fraction(100).decimal(), "100");
}

TEST(Fraction, StaysExactPastAMachineWordAndThrowsPastTwo) {
  const Fraction large = Fraction(1'000'000'000'000'000'000) * 1'000'000'000'000'000'000;
  EXPECT_EQ((large + 1 - large).exact(), "1");
  EXPECT_GT(large + 1, large);
  EXPECT_THROW(large * 1000, Overflow);
  EXPECT_THROW(Men(INT64_MAX) + Men(1), Overflow);
}

TEST(EqualShares, AddUpAndAreWithinAMillionth) {
  for (const Points& whole : {Points(Fraction(100)), Points(Fraction(-7, 15)), Points(Fraction(1, 1'000'003))}) {
    for (std::int64_t ways = 1; ways <= 60; ++ways) {
      Points sum;
      for (std::int64_t which = 0; which < ways; ++which) {
        const Points share = equal_share(whole, ways, which);
        const Fraction error = (share - whole / ways).value() * 1'000'000;
        EXPECT_TRUE(error < 1 && error > -1) << ways;
        sum += share;
      }
      EXPECT_TRUE(sum == whole) << ways;
    }
  }
}

}  // namespace
}  // namespace adjutant::test
