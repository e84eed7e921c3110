// What `fix` only offers, and what its search costs. Single lines are in tests/fixtures/typing/attempts.tsv.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "scoring/mending/mender.hpp"
#include "tests/support/asked.hpp"
#include "tests/support/shell.hpp"

namespace adjutant::test {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string two_brigades =
    "rules cwol\nplayer Ash of union party none rank colonel\nplayer Bay of confederate party none rank colonel\n"
    "unit US1IN men 3000 co Ash\nunit CS1IN men 3000 co Bay\ncity Cairo level 1 held confederate\nturn 1\n";

std::string ford() { return read_file(project_path("tests/fixtures/typing/battle.turns")); }

/// What `fix` makes of the lines that follow a sound start.
std::string mended_after(const std::string& start, const std::string& lines) {
  MemoryFiles none;
  const std::string text = start + lines;
  const InputFile log = memory_file("log", text);
  return fix(none, log, log, {}).text.substr(start.size());
}

std::string messages_for(const std::string& log) { return render(asked(score, log).diagnostics); }

TEST(Caveats, ANameThatIsALetterOffIsOnlyOfferedWithAllThatAreAsNear) {
  const std::string lines = "player Ashe of union party none\nadjust score Asha 50 \"x\"\n";
  EXPECT_EQ(mended_after(two_brigades, lines), lines);
  EXPECT_THAT(messages_for(two_brigades + lines),
              testing::AllOf(HasSubstr("adjust score Ash 50"), HasSubstr("adjust score Ashe 50")));
}

TEST(Caveats, AFormerNameIsStillThatUnit) {
  EXPECT_EQ(mended_after(two_brigades + "rename US1IN to US9IN\n", "casualties US1IN loss 5\n"),
            "casualties US9IN loss 5\n");
}

TEST(Caveats, AreShownWithTheOfferAndAreDataInJson) {
  const std::string log = two_brigades + "US1IN surrenders with 300 men\n";
  const std::string caveat = "that takes the whole of US1IN, which has 3,000 men, and the line says 300";
  EXPECT_THAT(messages_for(log), HasSubstr("= perhaps: capture US1IN by confederate\n      =     but " + caveat));
  EXPECT_EQ(data_of(asked(score, log))["diagnostics"][0]["fixes"][0]["caveat"], caveat);
}

TEST(Caveats, TheClosingHintPromisesOnlyWhatFixWrites) {
  const Sandbox box;
  box.write("doubtful.turns", two_brigades + "; casualties CS1IN loss 900\n");
  EXPECT_THAT(box.run("adjutant score doubtful.turns").output, Not(HasSubstr("adjutant fix")));
  EXPECT_EQ(box.run("adjutant fix doubtful.turns").status, 1);
  box.write("both.turns", two_brigades + "; casualties CS1IN loss 900\nUS1IN loses 5\n");
  EXPECT_THAT(box.run("adjutant score both.turns").output, HasSubstr("where one line is offered with no `but`, "));
  box.write("main.turns", "include \"both.turns\"\n");
  EXPECT_THAT(box.run("adjutant score main.turns").output, HasSubstr("or of an included file that you name after it"));
  EXPECT_THAT(box.run("adjutant fix main.turns both.turns").output, HasSubstr("now: casualties US1IN loss 5"));
  box.write("wrapped.turns", two_brigades + "# " + std::string(68, 'x') + "\nUS1IN loses 5\n");
  EXPECT_THAT(box.run("adjutant score wrapped.turns").output,
              testing::AllOf(HasSubstr("but this line may be the end of the comment"), Not(HasSubstr("adjutant fix"))));
}

TEST(Caveats, LaterLinesAreJudgedWithoutAFixThatIsOnlyOffered) {
  for (const std::string& doubtful :
       {std::string("-- casualties US1IN loss 2900\n"), "# " + std::string(68, 'x') + "\nUS1IN loses 2900\n"})
    EXPECT_EQ(mended_after(two_brigades, doubtful + "US1IN loses 500\n"), doubtful + "casualties US1IN loss 500\n");
  const std::string lines = "; casualties 1/27e-Ligne destroyed\nfire Ligne at 68th\n";
  EXPECT_EQ(mended_after(ford(), lines), lines);
}

TEST(Caveats, NothingIsInferredFromWhatALineThatIsStillWrongSpeaksOf) {
  for (const char* lines : {"the Yanks stormed into Cairo\nCairo falls\n", "turn the second\nend of turn\n"})
    EXPECT_EQ(mended_after(two_brigades, lines), lines);
  const std::string declared = "unit 2/88th of allied\n88th loses 5\n";
  EXPECT_EQ(mended_after(ford(), declared + "Durham loses 5\n"), declared + "casualties 68th loss 5\n");
}

TEST(Caveats, ALineThatTellsOfALossIsNeverMadePartOfAComment) {
  const std::string remark = "# " + std::string(68, 'x');
  const std::string wrapped = remark + "\nand so on\n";
  const std::string whole = remark + " and so on\n";
  const std::string event = remark + "\nUS1IN mislaid 300 men\n";
  EXPECT_EQ(mended_after(two_brigades, wrapped + wrapped + wrapped + event), whole + whole + whole + event);
}

TEST(FixCost, ASoundLogIsReadOnce) {
  int readings = 0;
  MemoryFiles files(Files{{"week", "casualties US1IN loss 5\n"}});
  WatchedFiles watched(files, [&](const InputFile& /*file*/) { ++readings; });
  const std::string text = two_brigades + "include \"week\"\n";
  const InputFile log = memory_file("log", text);
  EXPECT_TRUE(fix(watched, log, log, {}).changes.empty());
  EXPECT_EQ(readings, 1);
}

mending::Mendings searched(const std::string& log, const mending::Conditions& conditions) {
  MemoryFiles none;
  return mending::find_fixes(none, {memory_file("log", log)}, Settings(Request().clubs), conditions);
}

auto sure_ones(const mending::Mendings& found) {
  return std::ranges::count_if(found.list, mending::is_sure, &mending::Mending::fixes);
}

TEST(FixCost, SixThousandLooseLinesAreAllMendedWithoutStartingOver) {
  std::string log = "rules nhwc\n";
  for (const std::string side : {"french", "allied"}) {
    log += "side " + side + '\n';
    for (int i = 0; i < 10; ++i) log += fmt::format("unit {}{} infantry battalion men 90,000\n", side[0], i);
  }
  for (int shot = 0; shot < 6000; ++shot) {
    if (shot % 150 == 0) log += fmt::format("turn {}\n", shot / 150 + 1);
    log += fmt::format("f{} fires at a{}, {} men\n", shot % 7, shot % 10, shot % 30 + 1);
  }
  const mending::Mendings found = searched(log, {});
  EXPECT_EQ(sure_ones(found), 6000);
  EXPECT_EQ(found.list.back().fixes.at(0).statement, "fire f0 at a9 loss 30");
  EXPECT_EQ(found.replayed, 0U);
}

TEST(FixCost, PlainLinesAreStillMendedOnceDoubtfulOnesHaveUsedUpTheReplays) {
  std::string log = ford();
  for (int i = 0; i < 100; ++i) log += "fire Ligne at 68th\n; casualties 68th loss 1\n1/9e loses 1\nrules nhwc\n";
  const mending::Mendings found = searched(log, {.most_replayed = 500});
  EXPECT_EQ(sure_ones(found), 100);
  EXPECT_LT(found.replayed, 1000U);
}

}  // namespace
}  // namespace adjutant::test
