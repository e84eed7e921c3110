#include <fcntl.h>
#include <fmt/format.h>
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

  void expect_left(const std::string& command, const std::string& file, const std::string& words) const {
    const std::string before = box.read(file);
    const Ran ran = box.run(command);
    EXPECT_EQ(ran.status, 2) << command;
    EXPECT_THAT(ran.output, HasSubstr(words)) << command;
    EXPECT_EQ(box.read(file), before) << command;
  }

  Sandbox box;
};

TEST_F(Output, NeverReplacesSomebodysOwnFile) {
  const std::string report = box.run("adjutant ligny.turns").output;
  const std::map<std::string, std::string> files{
      {"letter.txt", "Dear Bay,\n\nThank you for the game.\n"},
      {"index.html", "<!DOCTYPE html>\n<html lang=\"en\">\n<body>\n<h1>Our club</h1>\n</body>\n</html>\n"},
      {"addresses.csv", "\xEF\xBB\xBFplayer,email\r\nAsh,ash@example.org\r\n"},
      {"ladder.csv", "\xEF\xBB\xBFrank,player,games,won,drawn,lost,engagement,bonus,total,phone\r\n"},
      {"summary.csv", "\xEF\xBB\xBFsummary\r\nWe had a good year\r\n"},
      {"settings.json", "{\n  \"schema\": 1,\n  \"diagnostics\": []\n}\n"},
      {"pasted.txt", "Dear Bay,\n\n" + report},
      {"answered.txt", report + "\nYours,\nAsh\n"},
      {"diary.md", "# Ligny, after turn 3\n\n**What a day**\n\nThe Guard went in.\n"},
      {"mailed.txt", read_file(project_path("tests/fixtures/files/mailed-log.txt"))},
      {"game.turns.bak", "anything"},
      {"comments.turns", "# to do\n"},
      {"week.txt", "Ligny, after turn 3\n  fire a at b loss 5\n"},
      {"titled.txt", "# Ligny, after turn 3\nset men-per-gun 20\n"},
      {"log.rtf", "{\\rtf1 rules nhwc}"},
      {"wide.txt", utf16(u"\uFEFFHello\r\nrules nhwc")},
      {"report-and-more.txt", report + "turn 27\n"}};
  for (const auto& [name, bytes] : files) {
    box.write(name, bytes);
    expect_left("adjutant antietam.turns -o " + name, name, "is not a report as adjutant wrote it");
  }
}

const std::vector<std::string> formats{"text", "json", "csv", "markdown", "bbcode", "html"};

TEST_F(Output, ReplacesItsOwnEarlierReports) {
  box.write("war.turns", "rules cwol\nset cwol.start 7\nplayer Ames of union\nunit US1IN men 900 co Ames\nturn 1\n");
  box.write("bad.turns", "nonsense\n");
  const std::string code =
      box.run("adjutant seal war.turns --format csv 2>&1 | tail -1 | cut -d, -f3 | tr -d '\\r\\n'").output;
  for (const std::string& command : std::vector<std::string>{"score war.turns",
                                                             "score war.turns --brief",
                                                             "score ligny.turns --brief --set men-per-gun=9",
                                                             "score war.turns --public",
                                                             "score war.turns --side union",
                                                             "score war.turns --player Ames",
                                                             "audit dispute/french.turns",
                                                             "explain war.turns",
                                                             "explain war.turns --side union",
                                                             "status waterloo.turns",
                                                             "status war.turns",
                                                             "find war.turns US1IN",
                                                             "rules",
                                                             "diff dispute/*",
                                                             "diff dispute/* --side french",
                                                             "standings ligny.turns antietam.turns",
                                                             "standings ligny.turns --games",
                                                             "add war.turns 'turn 2' --dry-run",
                                                             "seal war.turns",
                                                             "verify war.turns " + code}) {
    for (const std::string& format : formats) {
      const Ran ran =
          box.run(fmt::format("rm -f report; adjutant {} --format {} -o report 2>/dev/null; test -s report && "
                              "adjutant init cwol -o - | adjutant - -o report && head -c 14 report",
                              command, format));
      EXPECT_THAT(ran.output, testing::StartsWith("A new ")) << command << ' ' << format;
    }
  }
  EXPECT_EQ(box.run("adjutant bad.turns -o a.json; adjutant ligny.turns -o a.json").status, 0);
  EXPECT_EQ(box.run("touch empty; adjutant ligny.turns -o empty && head -c 5 empty").output, "Ligny");
}

TEST_F(Output, ReplacesAReportWithoutAChecksumByItsLayout) {
  for (const std::string command :
       {"score western-war.turns", "score antietam.turns --turn 5", "score ligny.turns", "audit dispute/french.turns",
        "explain ligny.turns", "status waterloo.turns", "rules", "diff dispute/*", "standings ligny.turns --games"}) {
    for (const std::string& format : formats) {
      const Ran ran = box.run(fmt::format(
          "adjutant {} --format {} > report 2>/dev/null; adjutant antietam.turns -o report; head -c 9 report", command,
          format));
      EXPECT_EQ(ran.output, "Antietam,") << command << ' ' << format;
    }
  }
}

TEST_F(Output, LeavesAReportThatSomebodyHasWorkedOn) {
  for (const std::string& format : formats) {
    for (const std::string way : {"-o", ">"}) {
      box.run(
          fmt::format("rm -f a; adjutant ligny.turns --format {} {} a; echo 'See you on Sunday' >> a", format, way));
      expect_left("adjutant ligny.turns -o a", "a", "is not a report");
    }
    if (format == "json" || format == "csv") continue;
    box.run(fmt::format("rm a; adjutant ligny.turns --format {} -o a; sed -i s/prussian/Prussia/ a", format));
    expect_left("adjutant ligny.turns -o a", "a", "is not a report");
  }
  box.run("adjutant standings ligny.turns --format html | sed 's|<body>|&<a href=\"/\">Home</a>|' > index.html");
  expect_left("adjutant standings ligny.turns -o index.html", "index.html", "is not a report");
}

TEST_F(Output, ALogThatWasWrittenIsReplacedOnlyByItself) {
  EXPECT_EQ(box.run("adjutant fix ligny.turns -o a.turns && adjutant fix ligny.turns -o a.turns").status, 0);
  expect_left("adjutant fix antietam.turns -o a.turns", "a.turns", "add --force");
}

TEST_F(Output, ForceReplacesAnyFileButAnInput) {
  for (const std::string command :
       {"score ligny.turns", "fix ligny.turns", "init nhwc", "import sheets/players.csv", "seal antietam.turns"}) {
    box.write("letter", "Dear Bay\n");
    EXPECT_EQ(box.run("adjutant " + command + " -o letter --force").status, 0) << command;
    EXPECT_THAT(box.read("letter"), testing::Not(HasSubstr("Dear Bay"))) << command;
  }
  box.write("war.turns", "rules cwol\nturn 1\nturn 2\ninclude \"late.inc\"\n");
  box.write("late.inc", "turn 3\n");
  box.run("ln -s ligny.turns soft; ln ligny.turns hard");
  for (const auto& [command, input] :
       std::vector<std::pair<std::string, std::string>>{{"ligny.turns", "./ligny.turns"},
                                                        {"ligny.turns", "soft"},
                                                        {"ligny.turns", "hard"},
                                                        {"- < ligny.turns", "ligny.turns"},
                                                        {"fix ligny.turns", "ligny.turns"},
                                                        {"seal ligny.turns", "ligny.turns"},
                                                        {"war.turns", "late.inc"},
                                                        {"war.turns --turn 1", "late.inc"},
                                                        {"standings dispute", "dispute/french.turns"},
                                                        {"import sheets/players.csv", "sheets/players.csv"}})
    expect_left(fmt::format("adjutant {} --force -o {}", command, input), input, "is one of the files being read");
}

TEST_F(Output, ForceIsNotTakenForMoreThanItSays) {
  box.write("letter", "Dear Bay\n");
  box.write("war.turns", "rules cwol\nturn 1\n");
  expect_left("adjutant add war.turns 'turn 2' --force -o letter", "letter", "nothing was added");
  expect_left("adjutant gone.turns --format json --force -o letter", "letter", "is not a report");
  expect_left("adjutant seal war.turns --force", "war.turns", "--force is for --output");
}

TEST_F(Output, ForceReplacesAChangedPublicationButNoOtherFile) {
  box.write("war.turns", "rules cwol\nturn 1\n");
  box.run("adjutant publish war.turns -o week; cp war.turns week/public.html");
  expect_left("adjutant publish week/public.html -o week --force", "week/public.html", "has been changed");
  EXPECT_EQ(box.run("adjutant publish war.turns -o week --force").status, 0);
  EXPECT_THAT(box.read("week/public.html"), testing::StartsWith("<!DOCTYPE"));
  box.write("week/notes.txt", "mine");
  expect_left("adjutant publish war.turns -o week --force", "week/notes.txt", "was not published there");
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
