#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <csignal>

#include "cli/platform/locked_log.hpp"
#include "tests/support/saved_as.hpp"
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
  for (const bool big_endian : {false, true}) {
    EXPECT_EQ(after_adding(utf16(u"\uFEFFrules cwol\r\n", big_endian), "note \"é🐎\""),
              utf16(u"\uFEFFrules cwol\r\nnote \"é🐎\"\r\n", big_endian));
  }
  const std::string western = "rules cwol # caf\xE9\n";
  EXPECT_EQ(after_adding(western, "note \"É’\""), western + "note \"É’\"\n");  // C9 92 would be read as ɒ.
  EXPECT_EQ(after_adding(western + "# Ж\n", "note \"Ж\""), western + "# Ж\nnote \"Ж\"\n");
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
      cli::LockedLog(box.path("log"), true).append(note);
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
  const cli::LockedLog log(box.path("log"), true);
  std::string edited = kept_log;
  edited[edited.size() - 2] = '7';
  box.write("log", edited);
  try {
    log.append("turn 2\n");
    ADD_FAILURE() << "the change was overwritten";
  } catch (const Failure& failure) {
    EXPECT_EQ(failure.diagnostic.code, code::log_changed);
  }
  EXPECT_EQ(box.read("log"), edited);
}

TEST_F(Add, AnEditorsSaveAtTheLastMomentIsKept) {
  // It saves by rename just after each look at the log, up to that many times.
  for (const int saves : {1, 2}) {
    box.write("log", kept_log);
    int saved = 0;
    const auto is_unchanged = [&](const fs::path& file) {
      const bool unchanged = read_file(file) == kept_log;
      if (saved == saves) return unchanged;
      box.write("new", "save " + std::to_string(++saved));
      fs::rename(box.path("new"), box.path("log"));
      return unchanged;
    };
    EXPECT_FALSE(platform::replace_whole(box.path("log"), "ours", is_unchanged));
    EXPECT_EQ(box.run("cat log; ls -A").output, "save " + std::to_string(saves) + "log\n");
  }
}

TEST_F(Add, CtrlCLeavesTheOldLogAndNoDraft) {
  box.write("log", kept_log);
  const pid_t child = fork();
  if (child == 0) {
    std::signal(SIGINT, SIG_DFL);
    try {
      static_cast<void>(platform::replace_whole(box.path("log"), "ours",
                                                [](const fs::path& /*file*/) { return std::raise(SIGINT) == 0; }));
    } catch (const std::system_error&) {
      _exit(1);
    }
    _exit(0);
  }
  int status = 0;
  waitpid(child, &status, 0);
  EXPECT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == SIGINT);
  EXPECT_EQ(box.run("cat log; ls -A").output, kept_log + "log\n");
}

TEST_F(Add, KeepsTheAccessListAndOtherAttributes) {
  box.write("log", kept_log);
  if (box.run("chmod 600 log; setfacl -m u:1234:rw log").status != 0 ||
      setxattr(box.path("log").c_str(), "user.club", "x", 1, 0) != 0)
    GTEST_SKIP() << "this disk keeps no access lists or attributes";
  const std::string before = box.run("getfacl log").output;
  EXPECT_EQ(box.run("adjutant add log 'turn 2' >/dev/null; getfacl log").output, before);
  EXPECT_EQ(getxattr(box.path("log").c_str(), "user.club", nullptr, 0), 1);
  EXPECT_EQ(
      box.run("setfacl -b log; setfacl -d -m u:1234:rw .; adjutant add log 'turn 3' >/dev/null; getfacl -s log").output,
      "");
}

TEST_F(Add, SaysWhenItIsWaitingForALock) {
  box.write("log", kept_log);
  const Ran ran = box.run(
      "exec 9<log; flock 9; adjutant add log 'turn 2' 2>&1 >/dev/null 9<&- | { head -1; flock -u 9; }; tail -1 log");
  EXPECT_EQ(ran.output, "adjutant: waiting for another program to finish with log\nturn 2\n");
}

}  // namespace
}  // namespace adjutant::test
