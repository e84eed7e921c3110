// A broken seal shows wherever the figures do, and a whole one is never called broken.

#include <gmock/gmock.h>

#include "tests/support/shell.hpp"

namespace adjutant::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class SealedLogs : public testing::Test, public Sandbox {
 protected:
  SealedLogs() { run("cp -r \"$ROOT\"/tests/fixtures/seals/* ."); }
  Ran verified(const std::string& log) const {
    return run("adjutant verify " + log + " 63ed-e294-c9f0-32c5-cbcb-761f-ffed-2dba");
  }
};

TEST_F(SealedLogs, EveryCommandReportsABrokenSealWhateverTheTurn) {
  for (const std::string turn : {"", " --turn 0", " --turn 1", " --turn 2"}) {
    for (const std::string command :
         {"score tampered.turns", "score tampered.turns --brief", "score tampered.turns --public",
          "score tampered.turns --player Ash", "audit tampered.turns", "explain tampered.turns",
          "status tampered.turns", "find tampered.turns US1IN", "rules tampered.turns", "publish tampered.turns -o out",
          "diff tampered.turns sealed.turns", "diff sealed.turns tampered.turns", "diff tampered.turns tampered.turns",
          "diff tampered.turns sealed.turns --side union"}) {
      const Ran ran = run("adjutant " + command + turn + " 2>/dev/null");
      EXPECT_EQ(ran.status, 1) << command << turn;
      EXPECT_THAT(ran.output, HasSubstr("SEAL BROKEN")) << command << turn;
      EXPECT_THAT(ran.output, Not(HasSubstr("Sealed to"))) << command << turn;
    }
    EXPECT_EQ(run("adjutant score sealed.turns" + turn).status, 0);
  }
  EXPECT_FALSE(fs::exists(path("out")));
  EXPECT_THAT(run("adjutant add tampered.turns 'turn 3'").output, HasSubstr("SEAL BROKEN"));
  EXPECT_THAT(run("adjutant fix tampered.turns").output, HasSubstr("[seal-broken]"));
  EXPECT_THAT(run("echo oops >> tampered.turns; adjutant find tampered.turns US1IN").output, HasSubstr("SEAL BROKEN"));
}

TEST_F(SealedLogs, VerifyNamesWhatMailHasDoneAndAccusesNobody) {
  run("sed 's/^/> /' sealed.turns > quoted.turns");
  const Ran wrapped = verified("wrapped.turns");
  EXPECT_EQ(wrapped.status, 2);
  EXPECT_THAT(wrapped.output,
              HasSubstr("wrapped this file's long lines; with that undone, it is the log that was sealed"));
  EXPECT_THAT(wrapped.output, Not(HasSubstr("NOT")));
  EXPECT_THAT(verified("quoted.turns").output, Not(HasSubstr("NOT")));
  run("adjutant fix wrapped.turns > whole.turns");
  EXPECT_EQ(verified("whole.turns").status, 0);
  EXPECT_EQ(verified("tampered.turns").status, 1);
}

TEST_F(SealedLogs, AGameIsDatedForTheSeasonWithItsSealWhole) {
  write("club/g.turns", "rules acwgc\nside u\nplayer Ash\nside r\nplayer Bay\nturn 10\nend major-victory by u\n");
  ASSERT_EQ(run("adjutant seal club/g.turns").status, 0);
  EXPECT_THAT(run("adjutant standings club --from 2026").output, HasSubstr("[no-date]"));
  EXPECT_EQ(run("adjutant add club/g.turns 'date 2026-02-30'").status, 2);
  EXPECT_THAT(run("adjutant add club/g.turns 'date 2026-03-14'").output, HasSubstr("Sealed to the ending"));
  EXPECT_THAT(run("adjutant standings club --from 2026-03 --until 2026-03").output, HasSubstr("1 ended game"));
  EXPECT_THAT(run("adjutant add club/g.turns 'date 2025-03-14'").output, HasSubstr("[value-replaced]"));
}

TEST_F(SealedLogs, ASealOfALogTakenLiterallyStillHoldsAndSaysWhatItMisses) {
  for (const std::string name : {"hash-in-name", "twice"}) {
    const std::string log = "literal/" + name + ".turns";
    const std::string text = read(log);
    const std::string code = text.substr(text.find("\nseal ") + 6, 39);
    const Ran scored = run("adjutant score " + log);
    EXPECT_EQ(scored.status, 0) << name;
    EXPECT_THAT(scored.output, testing::AllOf(HasSubstr("Sealed to turn 1: " + code), HasSubstr("[seal-partial]")));
    EXPECT_THAT(run("adjutant seal " + log).output, HasSubstr("Added a seal"));
    EXPECT_THAT(run("adjutant score " + log).output, Not(HasSubstr("warning")));
    EXPECT_EQ(run("adjutant verify " + log + " " + code).status, 0);
  }
  // The new seal covers what follows the `#`.
  EXPECT_EQ(
      run("sed -i 's/loss 300/loss 900/' literal/hash-in-name.turns; adjutant score literal/hash-in-name.turns").status,
      1);
}

TEST_F(SealedLogs, NothingCanBeSlippedInBehindAHashOnceTheLogIsSealed) {
  write("g.turns",
        "rules cwol\nunit US1IN men 3000\nunit CS1IN men 3000\nunit \"CS1IN#2\" infantry brigade of confederate men "
        "3000\n"
        "turn 1\nfire US1IN at CS1IN\n");
  ASSERT_EQ(run("adjutant seal g.turns").status, 0);
  const std::string text = read("g.turns");
  const std::string code = text.substr(text.find("\nseal ") + 6, 39);
  ASSERT_EQ(run("sed -i 's/at CS1IN$/at CS1IN#2 loss 900/' g.turns").status, 0);
  EXPECT_THAT(run("adjutant verify g.turns " + code).output, HasSubstr("NOT the log"));
  EXPECT_THAT(run("adjutant score g.turns").output, HasSubstr("[seal-broken]"));
}

}  // namespace
}  // namespace adjutant::test
