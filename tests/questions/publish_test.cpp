#include <gmock/gmock.h>

#include "tests/support/asked.hpp"

namespace adjutant::test {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string two_weeks = R"(game "The Ford"
rules cwol
set cwol.land-shares co 60 cq 30 president 10
player Cole of union party none
player Ames of union party republican rank colonel email ames@example.org
player Bell of confederate party none email "bell@example.org"
unit US1IN men 9,000 co Ames
unit US2IN men 9,000 co Ames
unit CS1IN men 9,000 co Bell
appoint Cole president
note "Welcome" public
turn 1
battle US1IN loss 150 vs CS1IN loss 500 winner union
vote union draft passed
turn 2
battle US1IN loss 900, US2IN loss 300 vs CS1IN winner confederate "Mill Ford"
casualties US1IN loss 150
casualties US2IN loss 75
battle US2IN vs CS1IN loss 50 winner union at E9-T2
promote Ames major-general
appoint Ames secwar
player Dale of confederate party none
)";

nlohmann::json statement_of(const std::string& name, const Request& request = {}, const std::string& log = two_weeks) {
  return nlohmann::json::parse(published(log, Format::json, request).at("players/" + name + ".json"));
}

TEST(Publish, AStatementHasARowForEachCauseWithItsSharesFoldedIn) {
  const auto statement = statement_of("ames");
  const auto& account = statement["accounts"][0];
  // Turn 1: 90% of 500 / 5 - 150 / 15, and 0.5 for the one policy in force, less 0.5 for each of three others.
  EXPECT_EQ(account["opening"], 5000 + 81 - 1);
  std::vector<std::pair<std::string, double>> causes;
  for (const auto& cause : account["causes"]) causes.emplace_back(cause["occasion"], cause["points"]);
  // He has 90% of each unit's points. In office, each policy counts for 0.75.
  EXPECT_THAT(causes, testing::ElementsAre(std::pair("Mill Ford", -72), std::pair("casualties", -13.5),
                                           std::pair("battle at E9-T2", 9), std::pair("policies", -1.5)));
  EXPECT_EQ(account["causes"][0]["how"], "losses; CO/CQ of US1IN (lost 900 men) and US2IN (lost 300 men)");
  EXPECT_EQ(account["closing"], 5080 - 78);
  EXPECT_EQ(statement["rank"], 1);
}

TEST(Publish, TheWeekIsTheLastTurnUnlessAnotherIsAskedFor) {
  EXPECT_EQ(statement_of("ames", {.since = 0})["accounts"][0]["opening"], 5000);
  EXPECT_EQ(statement_of("ames", {.turn = 1})["accounts"][0]["closing"], 5080);
  EXPECT_EQ(statement_of("bell", {}, two_weeks + "turn 3\n")["accounts"][0]["causes"].size(), 0U);
  const std::string page = published(two_weeks).at("public.txt");
  EXPECT_THAT(page, testing::AllOf(HasSubstr("Ames is promoted to major-general"),
                                   HasSubstr("Ames becomes SecWar for union"), HasSubstr("Dale joins confederate"),
                                   Not(HasSubstr("passes draft")), Not(HasSubstr("Welcome"))));
  EXPECT_THAT(published(two_weeks, Format::text, {.turn = 1}).at("public.txt"),
              testing::AllOf(HasSubstr("passes draft"), HasSubstr("Welcome")));
}

TEST(Publish, EachStatementAddsUpOverAnyRunOfSkippedTurns) {
  for (const TurnNumber since : {0, 1, 2, 150, 299, 300}) {
    const std::string log = two_weeks + "turn 300\n";
    const auto account = statement_of("ames", {.since = since}, log)["accounts"][0];
    double balance = account["opening"];
    for (const auto& cause : account["causes"]) balance += cause["points"].get<double>();
    EXPECT_EQ(balance, 5002 - 298 * 1.5) << since;
    const auto postings = data_of(explained(log, "Ames", {.since = since}))["postings"];
    EXPECT_EQ(postings.front()["rule"], "brought-forward");
    EXPECT_EQ(postings.front()["points"], account["opening"]) << since;
    EXPECT_EQ(postings.back()["balance"], balance);
  }
}

TEST(Publish, TheSheetsHaveOneRowAPlayer) {
  const Files files = published(two_weeks, Format::html);
  // Cole has 10% of 90 in turn 1, and of -80 - 15 + 10 in turn 2. Bell has 90% of -500 / 15, and of 240 - 50 / 15.
  EXPECT_EQ(files.at("leaderboard.csv"),
            "\xEF\xBB\xBF"
            "side,rank,player,score,change,grade,party,offices,state,title\r\n"
            "union,1,Ames,5002,-78,major-general,republican,SecWar,,\r\n"
            "union,2,Cole,5000.5,-8.5,,,President,,\r\n"
            "confederate,1,Bell,5183,213,,,,,\r\n"
            "confederate,2,Dale,5000,,,,,,\r\n");
  EXPECT_THAT(files.at("mail-merge.csv"),
              HasSubstr("\r\names@example.org,Ames,union,1,5002,-78,\"The Ford, after turn 2\","
                        "players/ames.html,sides/union.html,public.html\r\n"));
  EXPECT_THAT(published(two_weeks + "email Ames none\nretire Ames\n").at("mail-merge.csv"),
              testing::AllOf(HasSubstr("\n,Ames,"), HasSubstr("ames.txt,,public.txt")));
}

TEST(Publish, FileNamesAreSafeAndDistinctAndCellsStayText) {
  std::string log = "game \"=1+1\"\nrules cwol\n";
  for (const char* name :
       {"../../etc", "CON", "lpt1.", "Zoë", "Zoe", "Иван", "public", "=SUM(A1)", "player_6", "a:b*c?"})
    log += "player " + in_quotes(name) + " of union party none email +x@example.org\n";
  const Files files = published(log + "player " + std::string(300, 'x') + " of union\n");
  std::vector<std::string> names;
  for (const auto& file : files) {
    if (file.first.starts_with("players/")) names.push_back(file.first.substr(8));
  }
  EXPECT_THAT(names, testing::UnorderedElementsAre("etc.txt", "con_player_2.txt", "lpt1_player_3.txt", "zoe.txt",
                                                   "zoe_player_5.txt", "player_6.txt", "public.txt", "sum-a1.txt",
                                                   "player-6.txt", "a-b-c.txt", std::string(40, 'x') + ".txt"));
  EXPECT_THAT(files.at("mail-merge.csv"), HasSubstr("\n'+x@example.org,'=SUM(A1),union,1,5000,0,\"'=1+1, before"));
}

TEST(Publish, ThePublicSummarySaysThatValuesAreAssumed) {
  EXPECT_THAT(text_of(asked(brief, two_weeks)), HasSubstr("assumed values"));
}

TEST(Publish, ABattlesPlayersHaveTheAccountsThatTheyShareIn) {
  const std::string log =
      "rules nhwc acwgc\nside french\nplayer Q\nside allied\nplayer M\nunit gun infantry battalion men 600\n"
      "turn 8\ncapture gun by french melee\nend draw\n";
  const auto accounts = statement_of("q", {}, log)["accounts"];
  ASSERT_EQ(accounts.size(), 2U);
  EXPECT_EQ(accounts[0]["closing"], 1);
  EXPECT_EQ(accounts[1]["closing"], 8 / 4);
}

}  // namespace
}  // namespace adjutant::test
