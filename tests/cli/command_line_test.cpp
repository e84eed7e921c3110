#include "cli/platform/platform.hpp"

#include <gmock/gmock.h>

namespace adjutant::test {
namespace {

using platform::split_command_line;
using testing::ElementsAre;

TEST(WindowsCommandLine, ADoubledQuoteIsOneAndTheQuotingGoesOn) {
  EXPECT_THAT(split_command_line(R"(adjutant add a.turns "turn 5" "note ""The Guard goes in""")"),
              ElementsAre("add", "a.turns", "turn 5", R"(note "The Guard goes in")"));
  EXPECT_THAT(split_command_line(R"(adjutant """Jo Marsh"" and ""Al Bay""" "" x)"),
              ElementsAre(R"("Jo Marsh" and "Al Bay")", "", "x"));
}

TEST(WindowsCommandLine, ABackslashCountsOnlyBeforeAQuote) {
  EXPECT_THAT(split_command_line(R"(adjutant "note \"A b\"" \\club\games\ "C:\My games\\" a\\\"b)"),
              ElementsAre(R"(note "A b")", R"(\\club\games\)", R"(C:\My games\)", R"(a\"b)"));
}

TEST(WindowsCommandLine, TheProgramsNameIsLeftOut) {
  EXPECT_THAT(split_command_line("\"C:\\My games\\\"adjutant.exe \t a  \"b c"), ElementsAre("a", "b c"));
  EXPECT_THAT(split_command_line("adjutant "), ElementsAre());
  EXPECT_THAT(split_command_line(""), ElementsAre());
}

}  // namespace
}  // namespace adjutant::test
