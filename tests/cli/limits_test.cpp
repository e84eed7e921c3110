// Runaway input gets a short error. How quickly, and in how much memory, is the benchmark's to measure.

#include <gmock/gmock.h>

#include <random>

#include "tests/support/shell.hpp"

namespace adjutant::test {
namespace {

class Limits : public testing::Test {
 protected:
  void expect_refusal(const std::string& command, const std::string& words, std::size_t most_bytes = 1000) const {
    const Ran ran = box.run(command);
    EXPECT_EQ(ran.status, 2) << command;
    EXPECT_THAT(ran.output, testing::HasSubstr(words)) << command;
    EXPECT_LT(ran.output.size(), most_bytes) << command;
  }

  Sandbox box;
};

TEST_F(Limits, ALineOrStatementThatNeverEnds) {
  expect_refusal("yes x | tr -d '\\n' | adjutant score -", "64 KiB");
  expect_refusal("(echo withdraw a,; yes a,) | adjutant score -", "64 KiB");
  expect_refusal("(echo 11; yes x | tr -d '\\n') | adjutant import -", "64 KiB");
  expect_refusal("(head -13 \"$ROOT/tests/fixtures/Scenarios/ford.scn\"; yes 4) | adjutant import -", "200,000");
  expect_refusal(
      "(echo 2; yes $'French A x\\nBegin') | adjutant import \"$ROOT/tests/fixtures/Scenarios/ford.scn\" --oob -",
      "<stdin>:4");
}

TEST_F(Limits, AStatementOfExactlyTheLimitIsRead) {
  box.write("log", "rules cwol\nnote \"" + std::string(65536 - 7, 'x') + "\"\r\n");
  EXPECT_EQ(box.run("adjutant score log").status, 0);
  box.write("log", "rules cwol\nnote \"" + std::string(65536 - 6, 'x') + "\"\r\n");
  expect_refusal("adjutant score log", "64 KiB");
}

TEST_F(Limits, Numbers) {
  expect_refusal("printf 'rules cwol\\nturn 2000000000' | adjutant score -", "limit");
  EXPECT_EQ(box.run("printf 'rules cwol\\nturn 1\\nturn 100000' | adjutant score -").status, 0);
}

TEST_F(Limits, ErrorsPastAHundredAreOnlyCounted) {
  expect_refusal("(echo rules cwol; yes 'fier a' | head -20000) | adjutant score -", "19,900 more errors", 20'000);
  expect_refusal("(echo rules cwol; seq -f 'withdraw u%.0f' 20000) | adjutant score -", "19,900 more errors", 25'000);
}

TEST_F(Limits, IncludesThatDoubleAtEachLevel) {
  for (int level = 0; level < 25; ++level) {
    const std::string next = "include \"" + std::to_string(level + 1) + "\"  # checked\n";
    box.write(std::to_string(level), next + next);
  }
  box.write("25", "");
  expect_refusal("adjutant score ./0", "10,000", 2000);
  box.write("25", std::string(1'000'000, '\n'));
  expect_refusal("adjutant score ./0", "8 MiB", 2000);
}

TEST_F(Limits, APileOfAccents) {
  std::string name = "a";
  for (int i = 0; i < 15'000; ++i) name += "\u0301\u0323";
  box.write("log", "rules cwol\nplayer " + name);
  expect_refusal("adjutant score log", "stray character");
}

TEST_F(Limits, RandomBytes) {
  std::mt19937 random(7);
  std::string bytes(100'000, ' ');
  for (char& c : bytes) c = static_cast<char>(random());
  box.write("noise", bytes);
  expect_refusal("adjutant score noise", "binary data");
  expect_refusal("adjutant import noise", "binary data");
  expect_refusal("adjutant import \"$ROOT/tests/fixtures/Scenarios/ford.scn\" --oob noise", "binary data");
}

TEST_F(Limits, AScenarioCutAnywhereBeforeItsClosingZeroLeavesNoLog) {
  const std::string scenario = read_file(project_path("tests/fixtures/Scenarios/ford.scn"));
  for (std::size_t size = 0; size < scenario.find("\r\n0\r\nAn invented"); size += 23) {
    box.write("cut.scn", scenario.substr(0, size));
    expect_refusal("adjutant import cut.scn --oob \"$ROOT\"/tests/fixtures/OOBs/* -o log", "cut.scn:");
    EXPECT_FALSE(fs::exists(box.path("log")));
  }
}

}  // namespace
}  // namespace adjutant::test
