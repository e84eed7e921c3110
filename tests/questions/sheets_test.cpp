#include <gmock/gmock.h>

#include "parser/text/encoding.hpp"
#include "tests/support/asked.hpp"
#include "tests/support/sheets.hpp"
#include "tests/support/shell.hpp"

namespace adjutant::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string errors_in_scoring(const std::string& log) {
  const Diagnostics diagnostics = asked(score, log).diagnostics;
  return diagnostics.has_errors() ? render(diagnostics) : "";
}

TEST(Sheets, EveryWayOfSavingGivesTheSameLog) {
  const std::string plain = "Unit,Men,Commander\nUS1IN,3000,Zoé Ash\n";
  const std::string wanted = "unit US1IN infantry brigade of union men 3,000 co \"Zoé Ash\"\n";
  for (const std::string& saved : std::vector<std::string>{
           plain,
           "\xEF\xBB\xBF" + plain,
           *encode(plain, Encoding::windows_1252),
           "\xFF\xFE" + *encode("Unit\tMen\tCommander\r\nUS1IN\t3 000\tZoé Ash\r\n", Encoding::utf16_le),
           "\xFE\xFF" + *encode(plain, Encoding::utf16_be),
           "Units, turn 1;;\n\n;;\nUnit;Men;Commander\n;;\nUS1IN;3.000;Zoé Ash\n;;",
           "Units\rUnit,Men,Commander\rUS1IN,\"3,000\",Zoé Ash\r",
           "sep=;\nUnit;Men;Commander\nUS1IN;3'000;Zoé Ash\n",
           "sep=|\nUnit|Men|Commander\nUS1IN|3000,00|Zoé Ash\n",
           ",C.O.,STRENGTH (men),Unit ID\n,\"Zoé\r\nAsh\", 3000.0 ,\"=\"\"US1IN\"\"\"\n",
           plain + "Unit,Men,Commander\nTotal,3000,\n",
           plain + "Total Union,3000,\nI Corps sub-total:,3000,\nGrand total,3000,\n",
       })
    EXPECT_EQ(statements_in(bare_lines(saved)), wanted) << saved;
}

TEST(Sheets, APlayerMayHaveTotalInHisName) {
  EXPECT_EQ(statements_in(bare_lines("Player,Side\nTotal War,US\nTotal,\n")), "player \"Total War\" of union\n");
}

TEST(Sheets, TheSamplesScoreInWhateverOrderTheyAreGiven) {
  std::vector<std::string> texts;
  for (const fs::path& file : project_files("samples/sheets", ".csv")) texts.push_back(read_file(file));
  ASSERT_EQ(texts.size(), 5U);
  const std::string log = sheet_result(texts);
  // 3,800 - 1,200 and 4,200 - 420.
  const Answer answer = asked(score, log + "expect strength CS1IN 2600\nexpect strength US1IN 3780\n");
  EXPECT_FALSE(answer.diagnostics.has_errors() || answer.disputed) << render(answer.diagnostics);
  for (int flip = 0; flip < 2; ++flip) {
    for (std::size_t i = 0; i < texts.size(); ++i) {
      std::rotate(texts.begin(), texts.begin() + 1, texts.end());
      EXPECT_EQ(sheet_result(texts), log);
    }
    std::ranges::reverse(texts);
  }
}

TEST(Sheets, ACellStaysText) {
  const std::string log =
      sheet_result({"Player,Side,\"Note\nturn 9\"\n\"A\nturn 5\",US,x\nB # c,US\n\"C\"\" rank "
                    "general\",US\nvs,CS\nnone,CS\n12,CS\nD\xE2\x80\xA8"
                    "E,CS\n"});
  EXPECT_THAT(log, testing::EndsWith(R"(# left out: the column `Note turn 9`
player "A turn 5" of union
player "B # c" of union
player "C"" rank general" of union
player "vs" of confederate
player "none" of confederate
player "12" of confederate
player "D E" of confederate
)"));
  EXPECT_EQ(errors_in_scoring(log), "");
  EXPECT_THAT(bare_lines("Unit,Side,Type\nX,US,infantry brigade men 5\n"), HasSubstr("is not a kind of unit"));
}

TEST(Sheets, ABadCellGetsItsRowAndColumn) {
  for (const auto& [sheet, message] : std::vector<std::pair<std::string, std::string>>{
           {"sep=;\nTitle\n\nUnit;Note;Men\nUS1IN;\"a\nb\";3k\n",
            "sheet1:6:4: error: row 4, column C (Men): `3k` is not a whole"},
           {"Unit,Men\nUS1IN,3.5\n", "row 2, column B (Men): `3.5` is not"},
           {"Unit,Men\nUS1IN,-3\n", "row 2, column B (Men): `-3` is not"},
           {"Unit,Men\nUS1IN,99999999999999999999\n", "row 2, column B (Men)"},
           {"Unit,Men\nUS1IN,3,000\n", "row 2, column B (Men): this may be 3,000, or"},
           {"Unit,Men\nUS1IN,3,x\n", "row 2, column C: this row has more cells"},
           {"Unit,Men\nUS1IN,#REF!\n", "row 2, column B (Men): `#REF!` is the spreadsheet's"},
           {"Unit,Men\nUS1IN,\"3\nUS2IN,4\n", "row 2, column B (Men): this cell opens a quotation"},
           {"Men,Unit\n3,\n", "row 2, column B (Unit): this cell needs a name"},
           {"Unit,Side\nUS1IN,CSA\n", "row 2, column B (Side): US1IN is the name of a union unit"},
           {"Unit,State\nUS1IN,Ilinois\n", "did you mean `Illinois`?"},
           {"Unit,State\nUS1IN,Texas\n", "row 2, column B (State): TX is not a state of union"},
           {"Unit,Men\nUS1IN,1\n\nUS1IN,2\n", "first declared on row 2 of sheet1"},
           {"Player,Side,Party\nAsh,Union,Nationalist\n",
            "row 2, column C (Party): `nationalist` is not a party of union"},
           {"Player,Side,Rank\nAsh,Union,Colonal\n", "did you mean `colonel`?"},
           {"Player,Side\nAsh,French\n", "row 2, column B (Side): there is no side `French`"},
           {"City,State\nCairo,IL\n", "has no column `Level`"},
           {"US1IN,3000\n", "no row of headings"},
           {"", "no row of headings"},
           {"PK\3\4", "this workbook is damaged"},
           {"\xD0\xCF\x11\xE0", "save it as .xlsx"},
       })
    EXPECT_THAT(sheet_result({sheet}), HasSubstr(message));
}

TEST(Sheets, ANameThatBecameADateIsPointedOut) {
  const auto warning = [](const std::string& name) {
    return render(from_sheets({"Unit,Side\n" + name + ",US\n"}).diagnostics);
  };
  EXPECT_THAT(warning("Jan-69"), HasSubstr("if it was `1/69`,"));
  for (const char* date : {"30-Jan", "30. Jan", "1/30/2026", "30.01.2026", "2026-01-30", "1/30/2026 0:00"})
    EXPECT_THAT(warning(date), HasSubstr("`1/30`")) << date;
  EXPECT_THAT(warning("46052"), HasSubstr("[date-for-name]"));
  for (const char* name : {"1/30", "1/69th", "May", "1/2/95", "2nd Marines", "88"})
    EXPECT_EQ(warning(name), "") << name;
}

TEST(Sheets, AGuessIsMarkedAndACertaintyIsNot) {
  EXPECT_EQ(bare_lines("Unit,Side,Type,Men,Guns\nA,US,Cav,5,\nB,US,,,6\nC,US,Artillery,80,4\nUS1ZZ,,,1,\nUS2IN,,"
                       "Infantry,2,\nUS1GB,,Gunboat,3,\nD,CS,Regiment cavalry,4,\n"),
            R"(unit A cavalry brigade of union men 5  # guess: a brigade
unit B battery of union guns 6  # guess: its kind
unit C battery of union guns 4  # left out: the 80 in column D, since its strength is in guns
unit US1ZZ infantry brigade of union men 1  # guess: its kind
unit US2IN infantry brigade of union men 2
unit US1GB ship GB of union men 3
unit D cavalry regiment of confederate men 4
)");
  EXPECT_EQ(bare_lines("Name,Side,Rank\nAsh,US,Major\n"),
            "# guess: these are players\nplayer Ash of union rank major\n");
  EXPECT_EQ(bare_lines("Name,Party\nAsh,States' Righter\n"), "player Ash of confederate party states-righter\n");
  EXPECT_EQ(bare_lines("Unit,Name,Corps,Army,Men\nUS1IN,Iron,I Corps,US1AQ,5\n"),
            "unit US1IN \"Iron\" infantry brigade of union men 5 aq US1AQ in \"I Corps\"\n");
}

TEST(Sheets, ABatterysSmallStrengthIsItsGuns) {
  EXPECT_EQ(bare_lines("Unit,Side,Kind,Strength\nB,Union,Battery,6\n"), "unit B battery of union guns 6\n");
}

TEST(Sheets, AnAbbreviatedRankIsRead) {
  EXPECT_THAT(bare_lines("Player,Side,Rank\nAmes,Union,Brig. Gen.\n"), testing::HasSubstr("rank brigadier-general"));
}

TEST(Sheets, TheHeadingsSayWhatIsListed) {
  for (const auto& [sheet, headline] : std::vector<std::pair<std::string, std::string>>{
           {"Name,Side,Unit,Rank,Party,City\nAsh,US,US1IN,Major,Republican,Boston\n", "1 player"},
           {"Name,Side,City,State\nAsh,US,Boston,MA\n", "1 player"},
           {"Name,Level,Owner\nCairo,2,US\n", "1 city"},
           {"Name,Unit,Men\nIron,US1IN,5\n", "1 unit"},
           {"Player,Unit,Men,Losses\nAsh,US1IN,5,1\n", "1 unit"},
           {"Name,Side,Rank,Leadership\nAsh,US,Major,B\n", "1 leader"},
           {"Unit,Men,State,CO,Battle,Winner\nUS1IN,5,IL,Ash,X,US\nCS1IN,5,TN,Elm,X,US\n", "1 battle"},
       })
    EXPECT_EQ(from_sheets({sheet}).headline, headline) << sheet;
}

TEST(Sheets, ALossMayComeInParts) {
  const std::string headings = "Week,Battle,Unit,Role,Killed,Wounded,Missing,Losses,Won?\n";
  // 100 + 200 + 5.
  EXPECT_EQ(bare_lines(headings + "Week 3,1,US1IN,att,100,200,5,,yes\n,,CS1IN,def,1,,,9,\n"),
            "turn 3\n  battle US1IN loss 305 vs CS1IN loss 9 winner union\n");
  EXPECT_THAT(bare_lines(headings + "3,1,US1IN,att,100,200,5,300,yes\n"), HasSubstr("less than the 305"));
}

TEST(Sheets, ANameIsLeftToTheLogOnlyIfNoSheetListsItsKind) {
  const std::string units = "Unit,CO,Men\nUS1IN,Ashe,5\n";
  EXPECT_EQ(sheet_result({units}), "unit US1IN infantry brigade of union men 5 co Ashe\n");
  EXPECT_THAT(sheet_result({units, "Player,Side\nAsh,US\n"}), HasSubstr("sheet1:2:7: error: row 2, column B (CO)"));
  EXPECT_THAT(sheet_result({units, "Player,Side\nAsh,US\n"}, {.bare = true}), Not(HasSubstr("error")));
}

TEST(Sheets, OtherRulesTakeTheirSidesFromTheSheet) {
  const std::string log =
      sheet_result({"Unit,Army,Type,Men,Hex\n1/69,Allied,Infantry battalion,600,\"3,4\"\n9e,French,Infantry,500,\n"},
                   {.rule_sets = std::vector<std::string>{"nhwc"}, .first = "french"});
  EXPECT_THAT(
      log,
      HasSubstr(
          "rules nhwc\nside Allied\nside French first\n\nunit 1/69 infantry battalion of Allied men 600 at (3,4)\n"));
  EXPECT_EQ(errors_in_scoring(log), "");
}

TEST(Sheets, BattlesAreFitToAdd) {
  const std::string lines =
      sheet_result({"Week;Battle;Unit;Role;Lost;Result\n3;1;CS1IN;def;1.200;lost\n2;1;US1IN;att;0;draw\n3;1;US1IN;;90;"
                    "won\n2;1;CS1IN;def;5;\n"});
  EXPECT_EQ(lines,
            "turn 2\n  battle US1IN vs CS1IN loss 5 winner none\nturn 3\n  battle US1IN loss 90 vs CS1IN loss 1,200 "
            "winner union\n");
  EXPECT_EQ(added("rules cwol\nunit US1IN men 3000\nunit CS1IN men 3000\nturn 1\n", lines).bytes, lines);
  EXPECT_EQ(bare_lines("Place,Unit,Side,Winner\nX,A,Attacker,\n,B,Defender,Defender\n"),
            "  battle A vs B winner B at X\n");
  EXPECT_EQ(bare_lines("Battle,Unit,Fate,Result\nX,CS1IN,Surrendered,Union victory\nX,US1IN,,\n"),
            "  battle CS1IN captured vs US1IN winner union \"X\"  # guess: who attacked\n");
}

TEST(Sheets, ABattleThatMakesNoSenseIsRefused) {
  const std::string headings = "Battle,Unit,Role,Loss,Result\n";
  for (const auto& [rows, message] : std::vector<std::pair<std::string, std::string>>{
           {"X,US1IN,,1,won\nX,CS1IN,,1,won\n", "row 3, column E (Result): this does not agree with `won` in row 2"},
           {"X,US1IN,,1,\nX,CS1IN,,1,\n", "row 2, column E (Result): this cell needs the battle's winner"},
           {"X,US1IN,,1,won\nX,US2IN,,1,\n", "row 2, column A (Battle): this battle has units of only one side"},
           {"X,US1IN,att,1,won\nX,CS1IN,att,1,\n", "row 3, column B (Unit): the side and role"},
           {"X,US1IN,,1,won\nX,US1IN,,1,\n", "already in this battle, in row 2"},
           {"X,US1IN,,1,won\nX,Other,,1,\n", "which side Other fought on"},
       })
    EXPECT_THAT(sheet_result({headings + rows}), HasSubstr(message));
  EXPECT_THAT(sheet_result({headings + "X,US1IN,,1,won\nX,CS1IN,,11,\n", "Unit,Men\nUS1IN,10\nCS1IN,10\n"}),
              HasSubstr("row 3, column D (Loss)"));
}

}  // namespace
}  // namespace adjutant::test
