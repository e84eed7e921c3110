// `diff` of a record that cannot be scored.

#include <gmock/gmock.h>

#include "tests/support/asked.hpp"
#include "tests/support/shell.hpp"

namespace adjutant::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string two_shots(const std::string& first, const std::string& second = "fire b at a loss 60") {
  return "rules nhwc\nside french\nunit a infantry battalion men 100\nside allied\nunit b battery guns 6\nturn 1\n" +
         first + "\nturn 2\n" + second + "\nmove a to (1,1)\n";
}

std::vector<std::string> differing(const std::string& a, const std::string& b) {
  const nlohmann::json data = data_of(compared(a, b));
  std::vector<std::string> list;
  for (const auto& each : data.at("statements"))
    list.push_back(each["log"].get<std::string>() + ": " + each["statement"].get<std::string>());
  return list;
}

TEST(BadRecord, TheChangedLineIsShownAndNotTheOneThatItSpoils) {
  const std::string sound = two_shots("fire b at a loss 35");
  const std::string spoilt = two_shots("fire b at a loss 53", "FIRE B AT A 60 men");
  EXPECT_THAT(differing(sound, spoilt), ElementsAre("A: fire b at a loss 35", "B: fire b at a loss 53"));
  EXPECT_THAT(differing(spoilt, sound), ElementsAre("A: fire b at a loss 53", "B: fire b at a loss 35"));
  const Answer answer = compared(sound, spoilt);
  EXPECT_THAT(text_of(answer), HasSubstr("They part in turn 1: 2 statements differ Record B cannot be scored"));
  EXPECT_THAT(text_of(answer), HasSubstr("b line 9: a cannot lose 60"));
  EXPECT_EQ(data_of(answer)["same"], false);
  EXPECT_TRUE(data_of(answer)["changes"].empty());
}

TEST(BadRecord, ALineThatCannotBeReadIsComparedAsItIsTyped) {
  const std::string sound = two_shots("fire b at a loss 35");
  EXPECT_THAT(differing(sound, two_shots("fier b at a loss 35")),
              ElementsAre("A: fire b at a loss 35", "B: fier b at a loss 35"));
  EXPECT_THAT(differing(sound, two_shots("fire b at z loss 35")),
              ElementsAre("A: fire b at a loss 35", "B: fire b at z loss 35"));
  EXPECT_THAT(differing(two_shots("oops"), two_shots("OOPS")), ElementsAre());
  EXPECT_EQ(data_of(compared(two_shots("oops"), two_shots("OOPS")))["same"], false);
  // Every later line that names the unit fails too, but is no difference.
  std::string undeclared = sound;
  undeclared.replace(undeclared.find("battalion"), 9, "batalion");
  EXPECT_THAT(differing(sound, undeclared),
              ElementsAre("A: unit a infantry battalion men 100", "B: unit a infantry batalion men 100"));
  EXPECT_THAT(differing(sound, sound.substr(sound.find('\n') + 1)), ElementsAre("A: rules nhwc"));
}

TEST(BadRecord, TheTerminalPrintsTheStatementsAndTheErrorAndASideNeither) {
  const Sandbox box;
  box.write("a.turns", two_shots("fire b at a loss 35"));
  box.write("b.turns", two_shots("fire b at a loss 53"));
  const Ran ran = box.run("adjutant diff a.turns b.turns");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.output, testing::AllOf(HasSubstr("fire b at a loss 53"), HasSubstr("[loss-too-large]")));
  EXPECT_EQ(box.run("adjutant diff a.turns b.turns --side allied 2>/dev/null").output, "");
  EXPECT_EQ(box.run("adjutant diff a.turns missing.turns 2>/dev/null").output, "");
}

}  // namespace
}  // namespace adjutant::test
