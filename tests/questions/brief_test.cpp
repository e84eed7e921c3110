#include <gmock/gmock.h>

#include "tests/support/asked.hpp"

namespace adjutant::test {
namespace {

using testing::HasSubstr;

const std::string short_battle = R"(game "The Ridge"
rules nhwc
side a men 40,000
  player Ames
side b men 40,000
  player Bell
  unit "<u>" infantry battalion men 500
turn 3
capture "<u>" by a melee
totals a infantry 4,000
totals b infantry 8,000
)";

TEST(Brief, IsFiveLinesWhateverTheVerdictHas) {
  EXPECT_EQ(render(asked(brief, short_battle + "end"), Format::text), R"(The Ridge, ended in turn 3
  Major victory for a in turn 3. Bonus points: a 1.00, b 0.00
  Men lost: a 4,000 (10.0%), b 8,000 (20.0%)
  Played by Ames for a; Bell for b
  Scored by adjutant
)");
}

TEST(Brief, HidesNoCaveat) {
  const std::string log =
      "set nhwc.worn victor\n" + short_battle + "totals b guns 1\nadjust bonus a 1.200 \"why\"\nexpect bonus a 9\n";
  const Answer answer = asked(brief, log, {.what_ifs = {{"nhwc.ratio-of", "share"}}});
  const std::string text = render(answer, Format::text);
  EXPECT_EQ(std::ranges::count(text, '\n'), 5);
  for (const char* caveat : {"WHAT-IF", "1 refused claim", "1 warning", "house rules", "assumed values"})
    EXPECT_THAT(text, HasSubstr(caveat));
  EXPECT_TRUE(answer.disputed);
}

TEST(Brief, OfACampaignIsThePublicOne) {
  const std::string log = "rules cwol\nplayer Ames of union\nunit US1IN men 900\nturn 1\ncasualties US1IN loss 77\n";
  for (const Format format : {Format::text, Format::json})
    EXPECT_THAT(render(asked(brief, log), format), testing::Not(HasSubstr("77")));
}

TEST(Posts, AreTooLongPastSixtyThousandLetters) {
  std::string post;
  for (int i = 0; i < 60'000; ++i) post += "é";
  EXPECT_FALSE(too_long_to_post(unicode::length(post)));
  EXPECT_TRUE(too_long_to_post(unicode::length(post) + 1));
}

TEST(LiveHtml, SaysWhenItCutsATableShort) {
  std::string log = short_battle;
  for (int i = 0; i < 1502; ++i) log += "note \"rain\"\n";
  EXPECT_THAT(to_live_html(asked(score, log).report), HasSubstr("2 more rows are left out"));
}

TEST(LiveHtml, HasButtonsForLinesAndNamesThatADownloadLacks) {
  const Answer answer = asked(score, short_battle);
  EXPECT_THAT(to_live_html(answer.report), HasSubstr(R"(<button data-file="log" data-line="9">9</button>)"));
  EXPECT_THAT(to_live_html(answer.report),
              HasSubstr(R"(<button data-name="&quot;&lt;u&gt;&quot;">&lt;u&gt;</button>)"));
  EXPECT_THAT(render(answer, Format::html), testing::Not(HasSubstr("<button")));
}

}  // namespace
}  // namespace adjutant::test
