#include <gmock/gmock.h>

#include "tests/questions/laurel_club.hpp"
#include "tests/support/asked.hpp"

namespace adjutant::test {
namespace {

using testing::HasSubstr;

class FifthClub : public testing::Test {
 protected:
  FifthClub() { request.clubs.add(laurel_club::book); }

  Request request;
  // Ames takes two places and Bell one, at 3 laurels each.
  const std::string game =
      "rules laurel\nside a\nplayer Ames\nside b\nplayer Bell\nobjective hill\nobjective ford\n"
      "turn 1\ntake hill by a\ntake ford by b\ntake ford by a\nend\n";
};

TEST_F(FifthClub, IsUnknownUnlessItIsAdded) { EXPECT_EQ(Played(game).codes(), "unknown-rules@1"); }

TEST_F(FifthClub, ShowsInScore) {
  const Answer answer = asked(score, game, request);
  EXPECT_THAT(text_of(answer), HasSubstr("Ames 6.00 Bell 3.00"));
  EXPECT_THAT(text_of(answer), HasSubstr("set laurel.per-place 3"));
  EXPECT_EQ(data_of(answer)["laurel"]["players"][0]["laurels"], 6);
  EXPECT_THAT(render(answer, Format::csv), HasSubstr("\nlaurels,Bell,3,"));
}

TEST_F(FifthClub, ShowsInExplain) {
  const Answer answer = explained(game, "ames", request);
  EXPECT_THAT(text_of(answer), HasSubstr("Laurels of Ames: 6.00"));
  EXPECT_EQ(data_of(answer)["postings"][1],
            nlohmann::json::parse(R"({"turn": 1, "file": "log", "line": 11, "book": "laurels",
      "account": "Ames", "points": 3, "balance": 6, "rule": "laurel.place", "reason": "ford taken",
      "occasion": "ford"})"));
}

TEST_F(FifthClub, ShowsInDiff) {
  EXPECT_THAT(text_of(compared(game, "set laurel.per-place 5\n" + game, request)),
              HasSubstr("laurels Ames 6.00 10.00 +4.00"));
}

TEST_F(FifthClub, ShowsInStandingsAndSaysWhoWon) {
  const std::string other_club = "rules acwgc\nside a\nplayer Ames\nside b\nplayer Bell\nturn 4\nend draw";
  const Answer answer = club_table_of({game, other_club}, request);
  EXPECT_THAT(text_of(answer), HasSubstr("LAUREL, by wins, then fewest defeats, then laurels"));
  EXPECT_THAT(text_of(answer), HasSubstr("1 Ames 1 1 0 0 6.00 2 Bell 1 0 0 1 3.00"));
  EXPECT_THAT(render(answer, Format::csv), HasSubstr("1,Ames,1,1,0,0,0,6,0,6,laurel,"));
}

TEST_F(FifthClub, ShowsInThePublicPageAndInStatements) {
  const Files files = published(game, Format::text, {.since = 0, .clubs = request.clubs});
  EXPECT_THAT(files.at("leaderboard.csv"), HasSubstr(",1,Ames,6,6,"));
  EXPECT_THAT(files.at("players/ames.txt"), HasSubstr("Laurels of Ames: 6.00, up 6.00"));
}

TEST_F(FifthClub, ShowsInRulesAndTakesAWhatIf) {
  EXPECT_THAT(text_of(rules(request)), HasSubstr("laurel.per-place 3 assumed laurels for a place taken"));
  request.what_ifs = {{"laurel.per-place", "1/2"}};
  EXPECT_THAT(text_of(asked(score, game, request)), HasSubstr("Ames 1.00 Bell 0.50"));
}

TEST_F(FifthClub, HasAStarter) {
  EXPECT_THAT(text_of(asked(score, init({"laurel"}, request).log, request)), HasSubstr("Ames 4.00 Bell 0.00"));
}

}  // namespace
}  // namespace adjutant::test
