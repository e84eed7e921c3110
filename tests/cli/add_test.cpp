#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "cli/io/appendix.hpp"
#include "parser/text/encoding.hpp"
#include "tests/support/shell.hpp"

namespace adjutant::test {
namespace {

using testing::HasSubstr;

const std::string kept_log = "rules nhwc\nside a\nunit Légion infantry battalion men 1,000\nside b\nturn 1\n";

class Add : public testing::Test {
 protected:
  /// The log's bytes after one statement is added.
  std::string after_adding(const std::string& bytes, const std::string& statement = "note \"é\"") {
    box.write("log", bytes);
    const Ran ran = box.run("adjutant add log '" + statement + "'");
    EXPECT_EQ(ran.status, 0) << ran.output;
    return box.read("log");
  }

  Sandbox box;
};

TEST_F(Add, KeepsTheOldBytesAndTheirLineEnds) {
  EXPECT_EQ(after_adding(kept_log), kept_log + "note \"é\"\n");
  EXPECT_EQ(after_adding("rules cwol\r\nturn 1\r\n", "turn 2\nturn 3"), "rules cwol\r\nturn 1\r\nturn 2\r\nturn 3\r\n");
  EXPECT_EQ(after_adding("rules cwol\rturn 1\r", "turn 2"), "rules cwol\rturn 1\rturn 2\r");
  EXPECT_EQ(after_adding("rules cwol\r\nturn 1 # no newline", "turn 2"),
            "rules cwol\r\nturn 1 # no newline\r\nturn 2\r\n");
  EXPECT_EQ(after_adding("\uFEFFrules cwol\n\x1A", "turn 2"), "\uFEFFrules cwol\n\x1A\nturn 2\n");
}

TEST_F(Add, KeepsTheEncoding) {
  for (const Encoding encoding : {Encoding::utf16_le, Encoding::utf16_be}) {
    EXPECT_EQ(after_adding(*encode("\uFEFF" + kept_log, encoding), "note \"é🐎\""),
              *encode("\uFEFF" + kept_log + "note \"é🐎\"\n", encoding));
  }
  const std::string western = *encode(kept_log, Encoding::windows_1252);
  EXPECT_EQ(after_adding(western, "note \"é€\""), western + "note \"\xE9\x80\"\n");
  box.write("log", western);
  EXPECT_THAT(box.run("adjutant add log 'note \"Łódź\"'").output, HasSubstr("cannot hold `Ł`"));
  EXPECT_EQ(box.read("log"), western);
}

TEST_F(Add, KeepsPermissionsAndFollowsALink) {
  box.write("real/log", kept_log);
  EXPECT_EQ(box.run("chmod 640 real/log; ln -s real/log link; adjutant add link 'turn 2' >/dev/null; readlink link; "
                    "stat -c %a real/log; ls -A real")
                .output,
            "real/log\n640\nlog\n");
  EXPECT_EQ(box.read("real/log"), kept_log + "turn 2\n");
  EXPECT_EQ(box.run("chmod 444 real/log; adjutant add link 'turn 3'").status, 2);
  EXPECT_EQ(box.read("real/log"), kept_log + "turn 2\n");
}

TEST_F(Add, AFileSizeLimitLeavesTheOldLog) {
  box.write("log", kept_log);
  const Ran ran = box.run("ulimit -f 1; adjutant add log 'note \"" + std::string(3000, 'x') + "\"'");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.output, HasSubstr("File too large"));
  EXPECT_EQ(box.read("log"), kept_log);
  EXPECT_EQ(box.run("ls -A").output, "log\n");
}

TEST_F(Add, AKillInMidWriteLeavesTheOldLogAndNothingInTheWay) {
  const std::string note = "note \"" + std::string(3000, 'x') + "\"";
  for (const rlim_t written : {rlim_t{0}, rlim_t{10}, rlim_t{kept_log.size()}, rlim_t{2000}}) {
    box.write("log", kept_log);
    const pid_t child = fork();
    if (child == 0) {
      // The size limit's signal arrives after exactly that many bytes, and is turned into a real kill.
      const rlimit limit{written, written};
      setrlimit(RLIMIT_FSIZE, &limit);
      std::signal(SIGXFSZ, [](int /*signal*/) { std::raise(SIGKILL); });
      cli::Appendix(box.path("log"), note, true).commit();
      _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    ASSERT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    EXPECT_EQ(box.read("log"), kept_log);
    EXPECT_EQ(box.run("adjutant add log 'turn 2' >/dev/null; ls -A").output, "log\n");
    EXPECT_EQ(box.read("log"), kept_log + "turn 2\n");
  }
}

TEST_F(Add, TwentyAtOnceAllLandEachCheckedAgainstTheOnesBefore) {
  const auto race = [&](const std::string& loss) {
    box.write("log", kept_log);
    return box
        .run("for i in {1..20}; do (adjutant add log \"casualties Légion loss " + loss +
             " # $i\" >/dev/null 2>&1; echo $?) & done | grep -c 0; grep '^casualties' log | sort -u | wc -l")
        .output;
  };
  EXPECT_EQ(race("50"), "20\n20\n");
  EXPECT_EQ(race("300"), "3\n3\n");  // A fourth would pass the unit's 1,000 men.
}

TEST_F(Add, AnEditorsChangeIsNoticedAndKept) {
  box.write("log", kept_log);
  const cli::Appendix appendix(box.path("log"), "turn 2", true);
  std::string edited = kept_log;
  edited[edited.size() - 2] = '7';
  box.write("log", edited);
  try {
    appendix.commit();
    ADD_FAILURE() << "the change was overwritten";
  } catch (const Failure& failure) {
    EXPECT_EQ(failure.diagnostic.code, code::log_changed);
  }
  EXPECT_EQ(box.read("log"), edited);
}

}  // namespace
}  // namespace adjutant::test
