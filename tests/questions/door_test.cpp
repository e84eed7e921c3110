#include <gmock/gmock.h>

#include "tests/support/asked.hpp"

namespace adjutant::test {
namespace {

const std::string one_player = "rules cwol\nplayer Ames of union\nturn 1\n";

Code first_code(const Diagnostics& diagnostics) { return diagnostics.list().at(0).code; }

TEST(Door, ErrorsComeBackAsValues) {
  EXPECT_EQ(first_code(asked(score, "%PDF-").diagnostics), code::not_a_log);
  EXPECT_EQ(first_code(asked(status, one_player, {.audience = {Audience::Kind::side, "nobody"}}).diagnostics),
            code::usage);
  EXPECT_EQ(first_code(explained(one_player, "Nobody").diagnostics), code::unknown_name);
  EXPECT_EQ(first_code(rules({.what_ifs = {{"cwol.start", "much"}}}).diagnostics), code::bad_setting);
  EXPECT_EQ(first_code(init({"chess"}, {}).diagnostics), code::unknown_rules);
  EXPECT_EQ(first_code(import_scenario({{memory_file("scn", "7\n")}}, {}).diagnostics), code::scenario_unsupported);
  MemoryFiles none;
  const InputFile broken{"log", "log", []() -> std::unique_ptr<ByteSource> { throw std::runtime_error("unplugged"); }};
  EXPECT_THAT(render(audit(none, broken, {}).diagnostics), testing::HasSubstr("unplugged"));
}

TEST(Door, AnAnswerWithAnErrorHasNoContent) {
  const Answer answer = asked(score, one_player + "fier");
  EXPECT_EQ(render(answer, Format::html), "");
  EXPECT_EQ(data_of(answer).size(), 2U);  // The schema and the diagnostics.
}

TEST(Door, AddGivesTheBytesToAppendOnlyIfTheyAreToBeAdded) {
  EXPECT_EQ(added("rules cwol\r\nturn 1", "turn 2").bytes, "\r\nturn 2\r\n");
  EXPECT_EQ(added(one_player, "turn 2", Adding::dry_run).bytes, std::nullopt);
  EXPECT_EQ(added(one_player, "turn 1", Adding::despite_findings).bytes, std::nullopt);
  EXPECT_EQ(added(one_player, "expect score Ames 1").bytes, std::nullopt);
  EXPECT_EQ(added(one_player, "expect score Ames 1", Adding::despite_findings).bytes, "expect score Ames 1\n");
}

TEST(Door, ANextStepIsDataThatTheFrontEndWords) {
  const std::string log = one_player + "expect score Ames 1";
  const NextStep step = asked(score, log).diagnostics.list().at(0).next_step;
  EXPECT_EQ(step.kind, NextStep::Kind::explain_figure);
  EXPECT_EQ(std::tuple(step.log, step.names.at(0), step.turn), std::tuple("log", "Ames", 1));
  const Request request{.wording = [](const Message& plain, const NextStep& next) {
    return Message{plain.text, "click " + next.names.at(0)};
  }};
  const Answer answer = asked(audit, log, request);
  EXPECT_EQ(answer.diagnostics.list().at(0).remedy, "click Ames");
  EXPECT_THAT(text_of(answer), testing::HasSubstr("Click Ames"));
}

}  // namespace
}  // namespace adjutant::test
