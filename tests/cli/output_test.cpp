#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <thread>

#include "cli/program.hpp"
#include "tests/support/saved_as.hpp"
#include "tests/support/shell.hpp"

namespace adjutant::test {
namespace {

using testing::HasSubstr;

class Output : public testing::Test {
 protected:
  Output() { box.run("cp -r \"$ROOT\"/samples/* ."); }

  Sandbox box;
};

TEST_F(Output, NeverReplacesWhatMayBeALog) {
  const std::map<std::string, std::string> files{
      {"mailed.txt", read_file(project_path("tests/fixtures/files/mailed-log.txt"))},
      {"game.turns.bak", "anything"},
      {"comments.turns", "# to do\n"},
      {"comments.txt", "# to do\n"},
      {"mistyped.txt", "rulse nhwc\nside a\n"},
      {"quoted.txt", "Bob wrote:\n> fire a at b los 5\n"},
      {"week.txt", "Ligny, after turn 3\n  fire a at b loss 5\n"},
      {"titled.txt", "# Ligny, after turn 3\nset men-per-gun 20\n"},
      {"log.rtf", "{\\rtf1 rules nhwc}"},
      {"wide.txt", utf16(u"\uFEFFHello\r\nrules nhwc")},
      {"report-and-more.txt", box.run("adjutant ligny.turns").output + "turn 27\n"}};
  for (const auto& [name, bytes] : files) {
    box.write(name, bytes);
    EXPECT_THAT(box.run("adjutant antietam.turns -o " + name).output, HasSubstr("a turn log, so it is left as it is"))
        << name;
    EXPECT_EQ(box.read(name), bytes);
  }
}

TEST_F(Output, ReplacesItsOwnEarlierReports) {
  for (const std::string command :
       {"score western-war.turns", "score antietam.turns --turn 5", "audit dispute/french.turns", "explain ligny.turns",
        "status waterloo.turns", "rules", "diff dispute/*", "standings *.turns", "standings *.turns --games"}) {
    const Ran ran =
        box.run("for format in text json csv markdown bbcode html; do adjutant " + command +
                " --format $format > report 2>/dev/null; adjutant antietam.turns -o report; head -c 9 report; done");
    EXPECT_EQ(ran.output, "Antietam,Antietam,Antietam,Antietam,Antietam,Antietam,") << command;
  }
}

TEST_F(Output, AnErrorThatGoesIntoAFileIsAlsoSaid) {
  box.write("bad.turns", "rules nhwc\nside a\nside b\nnonsense\n");
  EXPECT_THAT(box.run("adjutant bad.turns -o bad.json").output, HasSubstr("bad.turns:4:1: error:"));
  EXPECT_THAT(box.read("bad.json"), HasSubstr("unknown-statement"));
  EXPECT_EQ(box.run("adjutant bad.turns --format json 2>&1 >/dev/null | wc -c").output, "0\n");
}

TEST_F(Output, AnOpenStreamIsAppendedTo) {
  for (const std::string stream : {"/dev/stdout >>", "/dev/stderr 2>>", "/dev/fd/7 7>>", "link >>"}) {
    EXPECT_EQ(box.run("ln -sf /dev/stdout link; echo old > all; adjutant antietam.turns -o " + stream +
                      " all; head -c 12 all")
                  .output,
              "old\nAntietam")
        << stream;
  }
}

TEST_F(Output, AFullPipeThatDoesNotBlockIsWaitedFor) {
  std::array<int, 2> ends{};
  ASSERT_EQ(pipe2(ends.data(), O_NONBLOCK), 0);
  const int capacity = fcntl(ends[1], F_SETPIPE_SZ, 4096);
  const pid_t child = fork();
  if (child == 0) {
    dup2(ends[1], STDOUT_FILENO);
    _exit(cli::run({"explain", box.path("western-war.turns")}, ""));
  }
  close(ends[1]);
  for (int waiting = 0; ioctl(ends[0], FIONREAD, &waiting) == 0 && waiting < capacity;) std::this_thread::yield();
  fcntl(ends[0], F_SETFL, 0);
  std::string text;
  std::array<char, 512> chunk{};
  for (ssize_t size = 0; (size = read(ends[0], chunk.data(), chunk.size())) > 0;) text.append(chunk.data(), size);
  close(ends[0]);
  int status = 0;
  waitpid(child, &status, 0);
  EXPECT_EQ(status, 0);
  EXPECT_EQ(text, box.run("adjutant explain western-war.turns").output);
}

}  // namespace
}  // namespace adjutant::test
