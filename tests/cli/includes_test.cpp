// A log in several files: each is read once, none is passed over in silence, and new lines join the open turn.

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/shell.hpp"

namespace adjutant::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class SeveralFiles : public testing::Test, public Sandbox {
 protected:
  void write_main(const std::string& rest) const {
    write("w.turns",
          "rules cwol\nplayer Ash of union party none rank colonel\nplayer Bay of confederate party none rank colonel\n"
          "unit US1IN men 3000 co Ash\nunit CS1IN men 3000 co Bay\n" +
              rest);
  }
  /// It brings Ash 80% of 300 / 5 - 150 / 15, which is 40.
  static std::string battle() { return "battle US1IN loss 150 vs CS1IN loss 300 winner union\n"; }
  nlohmann::json scored() const { return nlohmann::json::parse(run("adjutant score w.turns --format json").output); }
  double ash() const { return scored()["cwol"]["scores"]["Ash"]; }
  std::string doubts() const {
    const nlohmann::json answer = scored();
    std::string codes;
    for (const auto& doubt : answer["doubts"]) codes += (codes.empty() ? "" : " ") + doubt["code"].get<std::string>();
    return codes;
  }
};

TEST_F(SeveralFiles, AFileThatIsReachedTwiceIsReadOnce) {
  write("t/b.turns", battle());
  for (const char* includes :
       {"include \"t/*.turns\"\ninclude \"t/b.turns\"\n", "include \"t/b.turns\"\ninclude \"t/../t/B.turns\"\n",
        "include \"t/b.turns\"\nturn 2\ninclude \"t/*.turns\"\n", "include \"t/*\"\ninclude \"t/b*\"\n"}) {
    write_main(std::string("turn 1\n") + includes);
    EXPECT_EQ(ash(), 5040) << includes;
    EXPECT_EQ(doubts(), "") << includes;
  }
  write("t/b.turns", "turn 1\n" + battle());
  write_main("include \"t/*\"\ninclude \"t/b*\"\n");
  EXPECT_EQ(ash(), 5040);
}

TEST_F(SeveralFiles, AFileThatMayBeMeantForEachTurnCountsEachTime) {
  write("attrition.turns", "include \"sick.turns\"\ninclude \"sick.turns\"\n");
  write("sick.turns", "casualties US1IN loss 150\n");
  write_main("turn 1\ninclude \"attrition.turns\"\nturn 2\ninclude \"attrition.turns\"\n");
  EXPECT_EQ(ash(), 5000 - 2 * 8);
  EXPECT_EQ(doubts(), "included-twice");
  write_main("turn 1\ninclude \"sick.turns\"\ninclude \"sick.turns\"  # checked\n");
  EXPECT_EQ(ash(), 5000 - 2 * 8);
}

TEST_F(SeveralFiles, AChainThatIncludesEachFileTwiceReadsEachOnce) {
  for (int i = 0; i < 26; ++i) {
    const std::string next = "include \"" + std::to_string(i + 1) + ".inc\"\n";
    write(std::to_string(i) + ".inc", next + next);
  }
  write("26.inc", battle());
  write_main("turn 1\ninclude \"0.inc\"\n");
  EXPECT_EQ(ash(), 5040);
}

TEST_F(SeveralFiles, ATurnFileThatIsSkippedIsNamedAndStopsSealAndPublish) {
  write("t/turn1.turns", "turn 1\n" + battle());
  write("t/turn3.turns", "turn 3\n");
  for (const std::string mark : {"", "  # checked"}) {
    write_main("include \"t/turn*.turns\"" + mark + "\n");
    const std::string log = read("w.turns");
    for (const std::string name : {"week2.turns", "trun2.turns", "turn2.turn", "turn2", "turn2.turns.txt", "turn2.txt",
                                   "turn2.log", "week2.txt"}) {
      write("t/" + name, "turn 2\nbattle US1IN loss 900 vs CS1IN loss 30 winner confederate\n");
      EXPECT_EQ(doubts(), mark.empty() ? "file-skipped" : "") << name;
      for (const char* command : {"seal w.turns", "publish w.turns -o out", "publish w.turns --turn 1 -o out"}) {
        const Ran ran = run(std::string("adjutant ") + command);
        EXPECT_EQ(ran.status, 1) << name << command;
        EXPECT_THAT(ran.output, HasSubstr("t/" + name + " is not read"));
      }
      EXPECT_EQ(read("w.turns"), log);
      EXPECT_FALSE(fs::exists(path("out")));
      fs::remove(path("t/" + name));
    }
  }
  EXPECT_EQ(run("adjutant seal w.turns && adjutant publish w.turns -o out").status, 0);
}

TEST_F(SeveralFiles, AForgottenIncludeOrPartOfATurnIsNamedToo) {
  write("turn1.turns", "turn 1\n");
  write("turn2.turns", "turn 2\n");
  write_main("include \"turn1.turns\"\n");
  EXPECT_EQ(doubts(), "file-skipped");
  fs::remove(path("turn2.turns"));
  write("orders/south.turn", battle());
  write("orders/north.turns", "move US1IN to Cairo\n");
  write_main("turn 1\ninclude \"orders/*.turns\"\n");
  EXPECT_EQ(doubts(), "file-skipped");
}

TEST_F(SeveralFiles, ATurnThatWasSavedBesideTheLogIsNamed) {
  write("t/turn1.turns", "turn 1\n");
  write("turn2.turns", "turn 2\n");
  write_main("include \"t/turn*.turns\"\n");
  EXPECT_EQ(doubts(), "file-skipped");
}

TEST_F(SeveralFiles, WhatElseLiesAmongTheTurnsIsNoDoubt) {
  write("turn1.turns", "turn 1\n" + battle());
  write("old-turn1.turns", "turn 1\n");
  write("battles.turns", battle());
  write("plans.doc", "turn 2\n");
  write("README", "Turn files go here.\n");
  write("roster-draft.turns", "unit US2IN men 5\n");
  write("east.turns", "rules cwol\ninclude \"east-*.turns\"\n");
  write("east-7.turns", "turn 7\n");
  write("map.turns", std::string("\x89PNG\0\0\0", 7));
  write_main("include \"turn*.turns\"\n");
  EXPECT_EQ(doubts(), "");
}

TEST_F(SeveralFiles, AddWritesIntoTheFileThatHoldsTheOpenTurn) {
  const auto receiver = [&](const std::string& main) {
    write_main(main);
    write("t/turn1.turns", "turn 1\n");
    write("t/turn2.turns", "turn 2\n");
    EXPECT_EQ(run("adjutant add w.turns 'vote union draft passed'").status, 0) << main;
    return run("grep -rl draft .").output;
  };
  write("late.turns", "note \"late\"\n");
  EXPECT_EQ(receiver("include \"t/turn*.turns\"\n"), "./t/turn2.turns\n");
  EXPECT_EQ(receiver("include \"t/turn*.turns\"\nemail Ash ash@example.org\nnote \"adrift\"\n"), "./t/turn2.turns\n");
  EXPECT_EQ(receiver("include \"t/turn1.turns\"\ninclude \"t/turn2.turns\"\n"), "./t/turn2.turns\n");
  EXPECT_EQ(receiver("include \"t/turn1.turns\"\ninclude \"t/turn2.turns\"\nnote \"goes on\"\n"), "./w.turns\n");
  EXPECT_EQ(receiver("include \"t/turn*.turns\"\nturn 3\ninclude \"late.turns\"\n"), "./w.turns\n");
  write("t/turn2b.turns", "note \"goes on\"\n");
  EXPECT_EQ(receiver("include \"t/turn*.turns\"\n"), "./t/turn2b.turns\n");
}

TEST_F(SeveralFiles, AStatementBelowAWildcardOfTurnsIsADoubt) {
  write("t/turn1.turns", "turn 1\n");
  write("t/turn2.turns", "turn 2\n");
  write_main("include \"t/turn*.turns\"\nvote union draft passed\n");
  EXPECT_EQ(doubts(), "after-wildcard");
  write_main("include \"t/turn*.turns\"\nemail Ash ash@example.org\nexpect score Ash 5000\nend\nnote \"over\"\n");
  EXPECT_EQ(doubts(), "");
  write_main("include \"t/turn*.turns\"\nturn 3\nvote union draft passed\n");
  EXPECT_EQ(doubts(), "");
}

}  // namespace
}  // namespace adjutant::test
