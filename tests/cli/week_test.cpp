// What `publish`, `seal` and `add --to` do to the disk.

#include <gmock/gmock.h>

#include "tests/support/shell.hpp"

namespace adjutant::test {
namespace {

using testing::HasSubstr;

class Week : public testing::Test, public Sandbox {
 protected:
  Week() { write("war.turns", "rules cwol\nplayer Ames of union party none\nunit US1IN men 900 co Ames\nturn 1\n"); }

  /// Every name and byte below the sandbox.
  std::string everything() const { return run("find . | sort; find . -type f | sort | xargs cksum").output; }

  void expect_refused(const std::string& command, const std::string& why, int status = 2) const {
    const std::string before = everything();
    const Ran ran = run(command);
    EXPECT_EQ(ran.status, status) << command;
    EXPECT_THAT(ran.output, HasSubstr(why)) << command;
    EXPECT_EQ(everything(), before) << command;
  }
};

TEST_F(Week, APublicationReplacesAnEarlierOneWhole) {
  ASSERT_EQ(
      run("mkdir -m 700 out && adjutant publish war.turns -o out/ && adjutant publish war.turns -o out --format text")
          .status,
      0);
  EXPECT_EQ(run("stat -c %a out; find . -type f | LC_ALL=C sort").output,
            "700\n./out/.adjutant-published\n./out/leaderboard.csv\n./out/mail-merge.csv\n./out/players/ames.txt\n./"
            "out/public.txt\n"
            "./out/sides/confederate.txt\n./out/sides/union.txt\n./war.turns\n");
  EXPECT_EQ(run("ls -A").output, "out\nwar.turns\n");
}

TEST_F(Week, NobodysFilesAreDestroyed) {
  run("for f in added changed linked; do adjutant publish war.turns -o $f; done; mkdir logs; cp war.turns logs;"
      "echo mine > added/players/notes.txt; echo mine >> changed/public.html; ln -sf ../war.turns linked/public.html");
  expect_refused("adjutant publish war.turns -o added", "holds players/notes.txt, which was not published there");
  expect_refused("adjutant publish war.turns -o changed", "holds public.html, which has been changed");
  expect_refused("adjutant publish war.turns -o linked", "holds public.html");
  expect_refused("adjutant publish war.turns -o logs", "holds war.turns");
  expect_refused("adjutant publish war.turns -o war.turns", "is not a folder");
  expect_refused("adjutant publish war.turns -o .", "is the current folder");
  expect_refused("adjutant publish war.turns -o no/such/place", "cannot write");
  expect_refused("adjutant publish war.turns", "needs a folder");
}

TEST_F(Week, AFailureLeavesTheFolderAsItWas) {
  run("adjutant publish war.turns -o out --format text; (cat war.turns; echo nonsense) > bad.turns");
  for (const std::string folder : {"out", "new.json"}) {
    expect_refused("ulimit -f 2; adjutant publish war.turns -o " + folder, "nothing was published");
    expect_refused("adjutant publish bad.turns -o " + folder, "nothing was published");
  }
}

TEST_F(Week, AnErrorNeverReachesASidesFile) {
  write("brief.json", "{\n  \"schema\": 1\n}\n");
  const std::string log = "\"$ROOT/tests/fixtures/secrets/side-error.turns\"";
  expect_refused("adjutant status " + log + " --side union -o brief.json", "4,321");
  expect_refused("adjutant score " + log + " --public -o new.json", "4,321");
  EXPECT_THAT(run("adjutant score " + log + " --side union --format json 2>/dev/null").output,
              testing::AllOf(HasSubstr("withheld"), testing::Not(HasSubstr("4,321"))));
}

TEST_F(Week, AnEarlierCopyForOthersIsReplaced) {
  for (const std::string audience : {"--public", "--side union", "--player Ames"}) {
    for (const std::string file : {"a.txt", "a.md", "a.csv", "a.bbcode"}) {
      const Ran ran = run("adjutant score war.turns " + audience + " -o " + file);
      EXPECT_EQ(ran.status, 0) << ran.output;
    }
  }
}

TEST_F(Week, EachTurnCanHaveAFileOfItsOwn) {
  write("main.turns", "include \"war.turns\"\ninclude \"turns/turn*.turns\"\n");
  expect_refused("adjutant add main.turns --to turns/turn2.turns --dry-run 'turn 2'", "Dry run", 0);
  ASSERT_EQ(run("adjutant add main.turns --to turns/turn2.turns 'turn 2' && adjutant seal main.turns &&"
                "adjutant add main.turns --to ./turns/turn10.turns 'turn 10' 'casualties US1IN loss 800' &&"
                "adjutant seal main.turns --to turns/turn10.turns && adjutant score main.turns")
                .status,
            0);
  EXPECT_EQ(read("turns/turn2.turns"), "turn 2\n");
  EXPECT_THAT(read("turns/turn10.turns"), testing::StartsWith("turn 10\ncasualties US1IN loss 800\nseal "));
  expect_refused("adjutant add main.turns --to turns/turn3.turns 'turn 3' 'casualties US1IN loss 200'",
                 "[loss-too-large]");
  expect_refused("adjutant add main.turns --to turns/turn2.turns 'note \"late\"'", "turn 2 has been changed", 1);
  expect_refused("adjutant add main.turns --to turns/week11.turns 'turn 11'", "is no part of main.turns");
  expect_refused("adjutant seal main.turns --to other.turns", "is no part of main.turns");
  EXPECT_THAT(run("adjutant add main.turns 'turn 11'").output, HasSubstr("to turns/turn10.turns"));
}

TEST_F(Week, AWildcardWithoutTurnsMayBeFollowed) {
  write("main.turns", "include \"w*.turns\"\n");
  write("war.turns", "rules cwol\n");
  EXPECT_THAT(run("adjutant add main.turns 'turn 1'").output, testing::Not(HasSubstr("wildcard")));
}

TEST_F(Week, TwoSealsOfOneLogDiffer) {
  run("cp war.turns copy.turns; adjutant seal war.turns; adjutant seal copy.turns");
  EXPECT_NE(read("war.turns"), read("copy.turns"));
  EXPECT_EQ(run("adjutant diff war.turns copy.turns").status, 0);
}

TEST_F(Week, ASheetsAddressesAreImportedAndARemarkIsLeftOut) {
  write("players.csv", "Player,Side,E-mail\nAmes,Union,ames@example.org\nBell,South,ask Ames\n");
  EXPECT_THAT(run("adjutant import players.csv").output,
              testing::AllOf(HasSubstr("player Ames of union email \"ames@example.org\"\n"),
                             HasSubstr("not one address, on 1 line")));
}

}  // namespace
}  // namespace adjutant::test
