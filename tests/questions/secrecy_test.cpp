#include <gmock/gmock.h>

#include "tests/support/asked.hpp"
#include "tests/support/shell.hpp"

namespace adjutant::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string secret_case(const std::string& name) {
  return read_file(project_path("tests/fixtures/secrets/" + name + ".turns"));
}

std::string in_every_format(const Answer& answer) {
  std::string all;
  for (const Format format : every_format) all += render(answer, format);
  return all;
}

void expect_none_of(const std::string& text, const std::vector<std::string>& secrets) {
  EXPECT_NE(text, "");
  for (const std::string& secret : secrets) EXPECT_THAT(text, Not(HasSubstr(secret)));
}

const Request for_everyone{.in_detail = true, .audience = {Audience::Kind::everyone}};
Request for_player(const std::string& name) { return {.audience = {Audience::Kind::player, name}}; }

TEST(Secrecy, EachAudienceHasOnlyItsOwnPartOfTheLog) {
  const std::string log = secret_case("leak") + "note \"Rain\" public\nnote for confederate \"Powder is short\"\n";
  const std::string everyone = in_every_format(asked(score, log, for_everyone));
  expect_none_of(everyone, {"CS1IN", "CS2IN", "US1IN", "raiders", "Cairo", "Ambush", "Powder", "unsupplied"});
  EXPECT_THAT(everyone, HasSubstr("Rain"));
  for (const Request& north : {Request{.audience = {Audience::Kind::side, "union"}}, for_player("Ames")}) {
    const std::string copy = in_every_format(asked(score, log, north));
    expect_none_of(copy, {"CS1IN", "CS2IN", "raiders", "Cairo", "Powder", "unsupplied"});
    EXPECT_THAT(copy, testing::AllOf(HasSubstr("US1IN"), HasSubstr("Ambush")));
  }
  const std::string south = in_every_format(asked(score, log, {.audience = {Audience::Kind::side, "confederate"}}));
  expect_none_of(south, {"US1IN", "Cairo"});
  EXPECT_THAT(south, testing::AllOf(HasSubstr("Secret raiders"), HasSubstr("Powder"), HasSubstr("Rain")));
  EXPECT_THAT(text_of(asked(score, log, for_player("Bell"))),
              testing::AllOf(HasSubstr("secret raid plan"), Not(HasSubstr("next week"))));
}

TEST(Secrecy, ACampaignsFullReportsAreHeadedAsTheUmpires) {
  const std::string log = secret_case("leak-json");
  for (const Answer& answer :
       {asked(score, log), asked(status, log), asked(audit, log), explained(log, "Ames"), compared(log, log)}) {
    EXPECT_THAT(text_of(answer), HasSubstr("UMPIRE'S COPY"));
    EXPECT_EQ(data_of(answer)["audience"], "umpire");
  }
  EXPECT_THAT(text_of(explained(log, "Ames")), HasSubstr("his own statement"));
  EXPECT_THAT(text_of(asked(score, secret_case("side-leak"))), Not(HasSubstr("UMPIRE'S COPY")));
  const Answer statement = asked(score, log, for_player("Ames"));
  expect_none_of(in_every_format(statement), {"CS1IN", "UMPIRE"});
  EXPECT_TRUE(statement.withheld);
}

TEST(Secrecy, ANameThatPassesBetweenTheSidesTellsNeitherOfTheOther) {
  const std::string log = secret_case("side-leak");
  const auto french = data_of(explained(log, "Skirmishers", {.audience = {Audience::Kind::side, "french"}}))["history"];
  ASSERT_EQ(french.size(), 1U);
  EXPECT_EQ(french[0]["strength"], 100);
  EXPECT_EQ(french[0].at("line"), nullptr);
  const std::string before = log.substr(0, log.find("detach Skirmishers from F1"));
  EXPECT_EQ(in_every_format(
                explained(log + "rename F1 to F2\n", "Skirmishers", {.audience = {Audience::Kind::side, "allied"}})),
            in_every_format(explained(before, "Skirmishers", {.audience = {Audience::Kind::side, "allied"}})));
}

TEST(Secrecy, NoErrorIsWrittenIntoAnothersDocument) {
  const std::string log = secret_case("side-error");
  const Request north{.audience = {Audience::Kind::side, "union"}};
  for (const Answer& answer : {asked(status, log, north), asked(score, log, for_everyone), explained(log, {}, north),
                               compared(log, log, north)}) {
    expect_none_of(in_every_format(answer), {"4,321", "CS1IN"});
    EXPECT_EQ(data_of(answer)["diagnostics"][0]["code"], "withheld");
    EXPECT_THAT(render(answer.diagnostics), HasSubstr("4,321"));
  }
  EXPECT_TRUE(published(log).empty());
}

TEST(Secrecy, AQuestionRefusesAnAudienceThatItCannotServe) {
  const std::string log = secret_case("leak");
  for (const Answer& answer : {asked(audit, log, {.audience = {Audience::Kind::side, "union"}}),
                               asked(status, log, for_everyone), explained(log, "Ames", for_player("Ames"))})
    EXPECT_EQ(answer.diagnostics.list().at(0).code, code::usage);
}

TEST(Secrecy, ATurncoatBringsHisScoreAndNothingElse) {
  const std::string log = secret_case("leak") + "transfer Bell to union party none\nadjust score Bell 1 \"welcome\"\n";
  const Answer explanation = explained(log, "Bell", {.audience = {Audience::Kind::side, "union"}});
  for (const Answer& answer : {explanation, explained(log, {}, {.audience = {Audience::Kind::side, "union"}}),
                               asked(score, log, for_player("Bell"))})
    expect_none_of(in_every_format(answer), {"CS1IN", "CS2IN", "Cairo", "600 men", "an enemy unit"});
  const auto postings = data_of(explanation)["postings"];
  ASSERT_EQ(postings.size(), 2U);
  // He drew the CO's, CQ's and AQ's 80% of 900 men lost at 15 a point, and a ruling of 10.
  EXPECT_EQ(postings[0]["points"], 5000 - 48 + 10);
  EXPECT_EQ(postings[1]["balance"], 4963);
}

TEST(Secrecy, ARulingOnTheSharedTotalIsSeenWithoutItsReason) {
  const std::string log =
      "rules tiller\nside a first\nside b\nplayer P\nthresholds 1 2 3 4\nturn 1\nadjust total 5 \"hidden reserve\"\n";
  for (const Answer& answer :
       {explained(log, {}, {.audience = {Audience::Kind::side, "b"}}), asked(score, log, for_player("P"))}) {
    expect_none_of(in_every_format(answer), {"hidden reserve"});
    EXPECT_THAT(text_of(answer), HasSubstr("+5.00"));
  }
}

TEST(Secrecy, ASidesDiffHasOnlyWhatItCanKnow) {
  const std::string log = secret_case("leak");
  EXPECT_FALSE(
      compared(log, log + "move CS2IN to Cairo\nnote \"x\"\n", {.audience = {Audience::Kind::side, "union"}}).disputed);
  const Answer south =
      compared(log, log + "move CS2IN to Cairo\n", {.audience = {Audience::Kind::side, "confederate"}});
  EXPECT_TRUE(south.disputed);
  EXPECT_THAT(text_of(south), HasSubstr("place CS2IN Cairo"));
  const Answer north = compared(log, log + "turn 2\nbattle US1IN loss 15 vs CS2IN loss 77 winner none at Millford\n",
                                {.audience = {Audience::Kind::side, "union"}});
  EXPECT_EQ(data_of(north)["first_turn"], 2);
  EXPECT_THAT(text_of(north), HasSubstr("battle at Millford, drawn: US1IN loses 15 men"));
  expect_none_of(in_every_format(north), {"CS2IN", "77 men"});
}

}  // namespace
}  // namespace adjutant::test
