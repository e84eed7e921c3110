// A word of the lexicon means the same wherever it is typed.

#include "parser/language/lexicon.hpp"

#include <gmock/gmock.h>

#include "tests/support/asked.hpp"

namespace adjutant::test {
namespace {

using testing::HasSubstr;

Mended fixed_alone(const std::string& log) {
  MemoryFiles none;
  return fix(none, memory_file("log", log), memory_file("log", log), {});
}

TEST(Lexicon, ASidesOtherNamesAreMendedInALogAndReadInASheet) {
  for (const auto& [word, side] : std::map<std::string, std::string>{
           {"Yankees", "union"}, {"United States", "union"}, {"Rebs", "confederate"}, {"Confed", "confederate"}}) {
    EXPECT_THAT(fixed_alone("rules cwol\ncity Port level 1\nturn 1\n" + word + " take Port\n").text,
                HasSubstr("take Port by " + side));
    const std::string sheet = "Player,Side\nAmes," + word + "\n";
    EXPECT_THAT(import_sheets({{memory_file("players.csv", sheet)}}, {}).log, HasSubstr("player Ames of " + side));
  }
}

TEST(Email, AnOldTurnThatAReplyQuotesIsNotCountedAgain) {
  const std::string log =
      "rules cwol\nunit US1IN men 900\nunit CS1IN men 900\nturn 1\nfire US1IN at CS1IN loss 5\nturn 2\n";
  const Mended old = fixed_alone(log + "> fire US1IN at CS1IN loss 5\n");
  EXPECT_THAT(old.text, HasSubstr("> fire"));
  EXPECT_TRUE(old.left.has_errors());
  EXPECT_EQ(fixed_alone(log + "> fire US1IN at CS1IN loss 6\n").text, log + "fire US1IN at CS1IN loss 6\n");
}

}  // namespace
}  // namespace adjutant::test
