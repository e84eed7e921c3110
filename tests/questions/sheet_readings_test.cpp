// A sheet is read rightly, or refused at the cell that has two readings.

#include <gmock/gmock.h>

#include "scoring/editor/editor.hpp"
#include "tests/support/asked.hpp"
#include "tests/support/sheets.hpp"
#include "tests/support/shell.hpp"

namespace adjutant::test {
namespace {

using testing::HasSubstr;

using SheetCases = std::vector<std::pair<std::string, std::string>>;

std::string kept_sheet(const std::string& name) {
  return read_file(fs::path(ADJUTANT_ROOT) / "tests/fixtures/sheets" / (name + ".csv"));
}

void expect_sheets_give(const SheetCases& cases) {
  for (const auto& [sheet, lines] : cases) {
    const Draft draft = from_sheets({sheet}, {.bare = true});
    EXPECT_FALSE(draft.diagnostics.has_errors()) << sheet << render(draft.diagnostics);
    EXPECT_THAT(draft.log, HasSubstr(lines)) << sheet;
  }
}

void expect_sheets_refused(const SheetCases& cases) {
  for (const auto& [sheet, message] : cases) {
    const Draft draft = from_sheets({sheet}, {.bare = true});
    EXPECT_EQ(draft.log, "") << sheet;
    EXPECT_THAT(render(draft.diagnostics), HasSubstr(message)) << sheet;
  }
}

/// One battle, with those headings and cells between Unit and Winner.
std::string ford(const std::string& headings, const std::string& north, const std::string& south) {
  return "Turn,Battle,Unit," + headings + ",Winner\n1,Ford,US1IN," + north + ",Union\n,,CS1IN," + south + ",\n";
}

TEST(SheetReadings, ALetterForTheWinnerIsReadAsItsColumnIsWritten) {
  const std::string roles = "Battle,Unit,Role,Winner\nFord,US1IN,A,D\n,CS1IN,D,\n";
  const std::string sides = "Battle,Unit,Side,Winner\nFord,US1IN,North,N\n,CS1IN,South,\n";
  expect_sheets_give({
      {kept_sheet("winner-d"), "battle US1IN loss 100 vs CS1IN loss 300 winner confederate \"Ford\"\n"},
      {roles + "Mill,US1IN,A,W\n,CS1IN,D,L\n", "winner none \"Ford\""},
      {roles + "Mill,US1IN,A,Union\n,CS1IN,D,\n", "winner none \"Ford\""},
      {sides + "Mill,US1IN,North,S\n,CS1IN,South,\n", "winner union \"Ford\""},
      {"Battle,Unit,Won?\nFord,US1IN,N\n,CS1IN,Y\n", "winner confederate"},
      {"Battle,Unit,Result,Winner\nFord,US1IN,Victory,CSA\n,CS1IN,,\n", "winner confederate"},
  });
  expect_sheets_refused({
      {kept_sheet("winner-n"),
       "row 4, column F (Winner): `N` may mean a draw, that US1IN did not win or that union won"},
      {roles, "row 2, column D (Winner): `D` may mean a draw or that the defender won"},
      {roles + "Mill,US1IN,A,A\n,CS1IN,D,\nHill,US1IN,A,Union\n,CS1IN,D,\n", "`D` may mean a draw or"},
      {roles + "Mill,US1IN,A,Defender\n,CS1IN,D,\n", "`D` may mean a draw or"},
      {"Battle,Unit,Won?\nFord,US1IN,no\n,CS1IN,\n", "`no` may mean that the other side won, or a draw"},
      {"Battle,Unit,Role,Winner\nFord,US1IN,none,A\n,CS1IN,D,\n", "`none` is not a role"},
      {"Battle,Unit,Winner\nFord,US1IN,Attacker\n,CS1IN,\n", "the attacker won, but not which side that was"},
      {"Battle,Unit,Role,Winner\nFord,B,att,A\n,A,def,\n", "`A` may mean that the attacker won or that A won"},
  });
  EXPECT_THAT(sheet_result({"Battle,Unit,Side,Role,Winner\nFord,9e,French,att,A\n,1/69,Allied,def,\n"},
                           {.rule_sets = std::vector<std::string>{"nhwc"}}),
              HasSubstr("`A` may mean that the attacker won or that Allied won"));
}

TEST(SheetReadings, AFigureInAnotherMeasureIsNeverTheFigure) {
  expect_sheets_give({
      {kept_sheet("percent-column"), "battle US1IN loss 400 vs CS1IN loss 1,200 winner"},
      {kept_sheet("percent-column"), "# left out: the column `Losses (%)`\n"},
      {ford("Loss %,Killed,Wounded", "10,1,2", "30,3,4"), "US1IN loss 3 vs CS1IN loss 7"},
      {"Unit,Men (1 July 1863)\nUS1IN,3000\n", "men 3,000"},
      {"Player,Side,Score +/-,Score\nAsh,US,20,5020\n", "score 5,020"},
  });
  expect_sheets_refused({
      {ford("Losses (%)", "10", "30"), "row 1, column D: `Losses (%)` may head the figures themselves, or a percent"},
      {ford("% Losses", "10", "30"), "`% Losses` may head"},
      {ford("Losses [inflicted]", "10", "30"), "`Losses [inflicted]` may head"},
      {ford("Killed (%),Wounded", "10,5", "30,5"), "`Killed (%)` may head"},
      {ford("Loss", "10%", "30%"), "row 2, column D (Loss): `10%` is not a whole number"},
      {"Unit,Men (000s)\nUS1IN,3\n", "`Men (000s)` may head"},
      {"Unit,Side,Kind,Strength\nB,US,Battery,120\n", "120 may be the battery's guns, or its men"},
  });
}

TEST(SheetReadings, TwoColumnsOfOneFigureMustAgree) {
  expect_sheets_give({
      {ford("Loss,Casualties", "1200,\"1,200\"", "5,"), "US1IN loss 1,200 vs CS1IN loss 5"},
      {"Unit,Men,Crew\nUS1IN,3000,\nUS1GB,-,120\n", "men 3,000\nunit US1GB ship GB of union men 120\n"},
      {"Unit,Size,Strength\nUS1IN,Brigade,3000\n", "men 3,000"},
      {"City,Value,Level\nCairo,50,2\n", "city Cairo level 2"},
  });
  expect_sheets_refused({
      {"Unit,Men (start),Men (now)\nUS1IN,3000,2500\n", "this says 2500, but `Men (start)` says 3000"},
      {"Unit,Men,Strength\nUS1IN,3000,2500\n", "this says 2,500, but `Men` says 3,000"},
      {ford("Loss,Total losses", ",400", "5,5"), "row 2, column E (Total losses): this says 400, but `Loss` is empty"},
      {"Unit,Men,,Unit,Men\nUS1IN,3000,,CS1IN,2000\n", "row 1, column D: this is a second column of names"},
  });
}

TEST(SheetReadings, EveryPartOfALossCounts) {
  expect_sheets_give({
      // 100 + 200 + 30 + 500, and 300 + 1 + 1 + 1.
      {kept_sheet("captured-column"), "battle US1IN loss 830 vs CS1IN loss 303 winner"},
      {ford("Killed,Wounded,Missing/Captured,Total", "1,2,4,7", "8,,,"), "US1IN loss 7 vs CS1IN loss 8"},
      {ford("Start,Killed,POW,Men left", "100,1,2,97", "100,4,,96"), "US1IN loss 3 vs CS1IN loss 4"},
      {ford("Total loss,Captured", "300,100", "5,"), "US1IN loss 300 vs"},
      {ford("Loss,Captured?,Routed", "5,no,x", ",yes,"), "US1IN loss 5 routed vs CS1IN captured"},
  });
  expect_sheets_refused({
      {ford("Killed,Wounded,Deserted", "1,2,4", "1,2,"), "column F (Deserted): `4` may be part of the loss"},
      {ford("Verluste", "100", "300"), "row 2, column D (Verluste): `100` may be the loss"},
      {ford("Start,End", "3000,2900", "3000,2700"), "column E (End): `2900` may be the loss"},
      {ford("Loss,Captured", "300,100", "5,"), "may be 300 with the captured among them, or 400 with them added"},
      {ford("Total,Killed", "3000,5", "2000,6"), "`3000` may be the whole loss, or a total of something else"},
      {ford("Killed,Wounded,Missing,Loss", "1,2,4,70", ",,,"), "this is more than the 7 killed"},
  });
}

TEST(SheetReadings, ABatterysMenAreNotItsGuns) {
  const std::string log = "rules cwol\nunit US1IN men 3000\nunit B battery of confederate guns 6\nturn 1\n";
  const std::string rows = "\nFord,US1IN,US,,,US\n,B,CS,2,routed,\n";
  const std::string in_men = bare_lines("Battle,Unit,Side,Killed,Fate,Winner" + rows);
  EXPECT_THAT(in_men, HasSubstr("B routed loss 2 men winner"));
  EXPECT_THAT(render(added(log, in_men).answer.diagnostics), HasSubstr("B is counted in guns, not men"));
  const std::string in_guns = bare_lines("Battle,Unit,Side,Guns lost,Fate,Winner" + rows);
  EXPECT_THAT(added(log, in_guns).bytes.value_or(""), HasSubstr("B routed loss 2 guns winner"));
  EXPECT_THAT(sheet_result({"Unit,Side,Men,Guns\nUS1IN,US,3000,\nB,CS,,6\n",
                            "Battle,Unit,Men lost,Guns lost,Winner\nFord,US1IN,9,,US\n,B,20,2,\n"}),
              HasSubstr("US1IN loss 9 vs B loss 2 winner union \"Ford\"  # left out: the 20 in row 3, column C"));
}

TEST(SheetReadings, AStrayCommaIsRefused) {
  expect_sheets_refused({
      {kept_sheet("shifted-row"), "row 3, column F (Wounded): this may be 1,200, or 1 with 200 in the next cell"},
      {"Unit,Men,Notes\nUS1IN,3,200\n", "this may be 3,200"},
      {"Unit,Men,Morale\nUS1IN,3,000\n", "this may be 3,000"},
      {"Unit,Men,Square\nUS1IN,3,200\n", "this may be 3,200"},
      {"Unit,Men,Morale\nUS1IN,3,200\nUS2IN,900\n", "this may be 3,200"},
      {"Unit,Men,Guns\nUS1IN,,300,\nUS2IN,900,\n", "row 2, column C (Guns): this row has more cells"},
      {"Unit,,Men\nUS1IN,3000\n", "the headings, which may have slipped along at their empty column B"},
      {ford("Loss,Notes", ",300", "5,"), "row 2, column E (Notes): `300` may belong under `Loss`"},
  });
  expect_sheets_give({
      {"Unit,Men\nUS1IN,3000,\nUS2IN,900,\n", "men 900"},
      {"Unit,Men,Notes\nUS1IN,3000\n", "men 3,000"},
      {ford("Killed,Wounded", "1,200", "40,300"), "US1IN loss 201 vs CS1IN loss 340"},
      {"Unit,Men,Square\nUS1IN,\"3\",200\n", "men 3 at \"200\""},
  });
}

TEST(SheetReadings, AStrayQuoteMarkHidesNothing) {
  expect_sheets_refused({
      {kept_sheet("stray-quote"), "row 3, column F (Notes): this is one cell of several lines, or its quote marks"},
      {kept_sheet("stray-quote"), "CS2IN,900"},
      {"Unit, Men, Notes\nUS1IN, 5, \"held\nUS2IN, 900, a 6\"\n", "are strays and hide a row"},
      {"Unit,Men,Notes\nTotal,5,\"so far\nUS2IN,900,a 6\"\n", "are strays and hide a row"},
      {"Unit,Notes,Men,Gun\nUS1IN,\"held,300,6\"\n", "are strays and join several"},
      {"Battle,Unit,Winner,Killed,Wounded\nFord,US1IN,US,\"40,300\"\n,CS1IN,,1,2\n", "are strays and join several"},
      {"Unit,\"Men\nUS2IN\",848\nUS1IN,4\n", "are strays and hide a row"},
      {"Player,Side\nAsh\",US\n", "this cell ends with a quote mark that nothing opens"},
  });
  expect_sheets_give({
      {ford("Notes,Loss", "\"held the bank,\nthen fell back, 1,200 yards\",100", ",300"), "US1IN loss 100 vs"},
      {"Unit,Men,Notes\nUS1IN,\"3,000\"\n", "men 3,000"},
      {"Unit,\"Men\n(at start)\"\nUS1IN,3000\n", "men 3,000"},
      {"Unit,Side,Guns\nRifles 3\",US,6\n", "unit \"Rifles 3\"\"\" battery"},
  });
}

TEST(SheetReadings, EveryTableOfASheetIsRead) {
  const std::string first = "Battle,Unit,Winner\nFord,US1IN,US\n,CS1IN,\n";
  expect_sheets_give({
      {kept_sheet("two-tables"), "turn 1\n  battle US1IN loss 100 vs CS1IN loss 300 winner union \"Ford\""},
      // 10 + 50 and 30 + 90.
      {kept_sheet("two-tables"), "turn 2\n  battle US1IN loss 60 vs CS1IN loss 120 winner union \"Mill\""},
      {"Unit,Men,Guns\nUS1IN,5,\nUnit,Guns,Men\nUS2IN,,7\n", "unit US2IN infantry brigade of union men 7\n"},
      {"Player,Side\nAsh,US\n\nCity,Level\nCairo,2\n", "player Ash of union\n\ncity Cairo level 2\n"},
      {"Battle,Unit,Winner\nFord,US1IN,US\nBATTLE,UNIT,WINNER\n,CS1IN,\n", "battle US1IN vs CS1IN winner"},
      {"Player,Side,Rank\nAsh,US,Major\nGeneral,US,General\n", "player General of union rank general\n"},
  });
  expect_sheets_refused({
      {"US1IN,3000,IL\nUnit,Men,State\nUS2IN,5,IL\n", "row 1, column A: this looks like a row of units, but"},
      {"Turn 1\n" + first + "\nTurn 2\n" + first, "row 6, column A (Battle): a title cannot give the turn"},
  });
}

TEST(SheetReadings, BattlesOfOneTitleAreNotMerged) {
  const std::string first = "Turn,Battle,Unit,Winner\n1,Ford,US1IN,US\n";
  expect_sheets_give({
      {kept_sheet("same-title"), "battle US1IN loss 100 vs CS1IN loss 300 winner union \"Skirmish\""},
      {kept_sheet("same-title"), "battle US2IN loss 100 vs CS2IN loss 30 winner union \"Skirmish\""},
      {first + ",,US2IN,\n1,Ford,CS1IN,US\n,,CS2IN,\n", "battle US1IN, US2IN vs CS1IN, CS2IN winner"},
      {first + "1,Ford,CS1IN,US\n1,Ford,US2IN,US\n1,Ford,CS2IN,US\n", "battle US1IN, US2IN vs CS1IN, CS2IN winner"},
  });
  expect_sheets_refused({
      {first + "1,Ford,CS1IN,US\n\n1,Ford,US2IN,US\n1,Ford,CS2IN,US\n",
       "row 5, column B (Battle): this may be more of the battle `Ford` in row 2, or a second battle"},
      {"Turn,Date,Battle,Unit,Winner\n1,3 May,Ford,US1IN,US\n1,3 May,Ford,CS1IN,US\n1,5 May,Ford,US2IN,US\n"
       "1,5 May,Ford,CS2IN,US\n",
       "row 4, column C (Battle): this may be more of the battle `Ford` in row 2, or a second battle"},
      {first + ",,CS1IN,\n,,US2IN,US\n,,CS2IN,\n", "row 4, column C (Unit): this may be more of the battle"},
      {first + ",,CS1IN,\n1,Ford,US1IN,US\n,,CS1IN,\n", "this may be a copy of the battle in row 2 of sheet1"},
  });
}

TEST(SheetReadings, AFileThatIsGivenTwiceIsReadOnce) {
  const std::string sheet = ford("Loss", "100", "300");
  const InputFile file = memory_file("battles.csv", sheet);
  EXPECT_EQ(import_sheets({.sheets = {file, file}}, {}).headline, "1 battle");
}

TEST(SheetReadings, ARowThatIsNotReadIsNamedInTheLog) {
  EXPECT_THAT(statements_in(bare_lines(kept_sheet("total-row"))), testing::Not(HasSubstr("Total")));
  expect_sheets_give({
      {kept_sheet("total-row"), "# left out: row 4 of sheet1, as a total: `Union | Total | 5000`\n"},
      {ford("Side,Loss", "US,1", "CS,2") + ",,Union total,US,1,\n", "# left out: row 4 of sheet1, as a total"},
      {"CO,Unit,Men\nTotal War,US1IN,5\n", "men 5 co \"Total War\"\n"},
  });
  const std::string log = bare_lines(
      "Army list\nUnit,Men,Notes\n---,---\nUS1IN,5,held\n,,the bank\nSum,5,\nSouth\nUnit,Men,Notes\nCS1IN,6,\n\n"
      "As of turn 3\nThanks\n");
  EXPECT_EQ(log, R"(# left out: the column `Notes`
# left out: row 1 of sheet1, as a title: `Army list`
# left out: row 3 of sheet1, as a note: `--- | ---`
# left out: row 5 of sheet1, as a note: `the bank`
# left out: row 6 of sheet1, as a total: `Sum | 5`
# left out: row 7 of sheet1, as a title: `South`
# left out: row 11 of sheet1, as a note: `As of turn 3`
# left out: row 12 of sheet1, as a note: `Thanks`
unit US1IN infantry brigade of union men 5
unit CS1IN infantry brigade of confederate men 6
)");
  EXPECT_EQ(editor::guesses(log).size(), 8U);
  EXPECT_EQ(bare_lines("Unit,Men\nTotal,0\n"), "# left out: row 2 of sheet1, as a total: `Total | 0`\n");
}

TEST(SheetReadings, ATotalThatDoesNotSaySoIsRefused) {
  const std::string brigades = "US,1st Bde,3000\nUS,2nd Bde,2000\n";
  expect_sheets_refused({
      {"Side,Unit,Men\nUS,1st Division,5000\n" + brigades, "`1st Division` may be a unit, or the total of rows 3 to 4"},
      {"Side,Unit,Men\n" + brigades + "US,Union,5000\n", "`Union` may be a unit, or the total of rows 2 to 3"},
      {"Side,Unit,Men\n" + brigades + "\nUS,5000\n", "`5000` may belong under `Men`"},
      {"Battle,Unit,Side,Killed,Wounded,Winner\nFord,A,US,1,2,US\n,B,US,4,,\n,All,US,5,2,\n,C,CS,,,\n",
       "`All` may be a unit, or the total"},
  });
  expect_sheets_give({{"Side,Unit,Men\n" + brigades + "US,3rd Bde,5000\n", "men 5,000"}});
}

TEST(SheetReadings, AUnitWithoutMenIsAGuessToConfirm) {
  std::vector<std::string> subjects;
  for (const editor::Guess& guess : editor::guesses(bare_lines(kept_sheet("men-empty")))) {
    EXPECT_EQ(guess.remark, "it has no strength, so its losses have no bound");
    subjects.push_back(guess.subject);
  }
  EXPECT_THAT(subjects, testing::ElementsAre("US2IN", "CS1IN", "CS2IN"));
  EXPECT_EQ(bare_lines("Unit,Men\nUS1CQ,\n"), "unit US1CQ corps-hq of union\n");
}

TEST(SheetReadings, OneNumberStyleHoldsForASheet) {
  const Answer answer = asked(score, sheet_result({kept_sheet("score-european")}) +
                                         "expect score Ash 5012.0000\nexpect score Dew 998.1250\n"
                                         "expect score Bay 4980.0000\n");
  EXPECT_FALSE(answer.diagnostics.has_errors() || answer.disputed) << render(answer.diagnostics);
  EXPECT_THAT(render(answer.diagnostics), testing::Not(HasSubstr("ambiguous-number")));
  expect_sheets_give({
      {kept_sheet("grouped-decimal"), "Ash of union score 5,200.5\nplayer Bram of confederate score 4,950.25\n"},
      {"Player,Side,Score\nAsh,US,\"5,012\"\nBo,US,−20\nCy,US,2/3\n",
       "score 5,012\nplayer Bo of union score -20\nplayer Cy of union score 2/3\n"},
      {"Player;Side;Score\nAsh;US;5,012\nBo;US;4'998.5\n", "score 5,012\nplayer Bo of union score 4,998.5\n"},
      {"Player\tSide\tScore\nAsh\tUS\t5.012\nBo\tUS\t7,5\n", "score 5,012\nplayer Bo of union score 7.5\n"},
      {"Unit;Men\nUS1IN;30,00\nUS2IN;1.300,00\n", "men 30\nunit US2IN infantry brigade of union men 1,300\n"},
  });
  expect_sheets_refused({
      {"Player\tSide\tScore\nAsh\tUS\t5,012\n", "row 2, column C (Score): `5,012` may be 5012, or 5 and a fraction"},
      {"Player;Side;Score\nAsh;US;5,012\n", "`5,012` may be 5012, or"},
      {"Player,Side,Score\nAsh,US,5.012\nBo,US,4998.5\n", "`5.012` may be 5012, or"},
      {"Player;Side;Score\nAsh;US;7,5\nBo;US;2.5\n", "`2.5` is written like 1,234.5, but `7,5` in row 2"},
      {"Unit,Men\nUS1IN,1200.000\nUS2IN,250.000\n", "`250.000` is written like 1.234,5"},
      {"Unit,Men\nUS1IN,\"3,00\"\n", "`3,00` is not a whole number"},
  });
}

TEST(SheetReadings, ASheetThatIsNotUtf8GetsALogsWarning) {
  EXPECT_THAT(render(from_sheets({kept_sheet("macroman")}).diagnostics),
              HasSubstr("sheet1:2:4: warning: this file is not UTF-8, so it is read as Windows-1252"));
}

TEST(SheetReadings, TheGuardAgainstFormulasIsNotPartOfAName) {
  expect_sheets_give({
      {kept_sheet("apostrophe"), "player \"@cy\" of union score 4,998\n"},
      {"Player,Side\n\"Ash;'=1+1\",US\n", "player \"Ash;=1+1\" of union\n"},
      {"Player,Side\n't Hooft,US\n", "player \"'t Hooft\" of union\n"},
  });
}

}  // namespace
}  // namespace adjutant::test
