// tests/fixtures/workbooks/write.py has what is in each workbook.

#include <gmock/gmock.h>

#include "tests/support/sheets.hpp"
#include "tests/support/shell.hpp"

namespace adjutant::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string workbook(const std::string& name) { return read_file(project_path("tests/fixtures/workbooks/" + name)); }

std::string from_workbook(const std::string& bytes, const std::string& name = "war.xlsx") {
  return sheet_result({}, {.sheets = {memory_file(name, bytes)}});
}

TEST(Workbooks, EveryKnownTabIsReadWithItsFormulasMergedCellsAndDates) {
  for (const char* writer : {"xlsxwriter.xlsx", "libreoffice.xlsx"}) {
    const std::string log = from_workbook(workbook(writer));
    EXPECT_EQ(statements_in(log), R"(format 1
rules cwol

player "Ann Alder" of union party republican score 5.0120
player "Bén Birch" of union party war-democrat score 4,998.5
player "Dan Dunlin" of confederate party nationalist
appoint "Ann Alder" president
appoint "Bén Birch" governor IL

unit US1IN infantry brigade of union men 4,000 at Cairo co "Ann Alder"
unit US2IN infantry brigade of union men 2,500 at Cairo co "Bén Birch"
unit CS1IN infantry brigade of confederate men 3,000 at Dover co "Dan Dunlin"

turn 1
  battle US1IN loss 150, US2IN loss 40 vs CS1IN loss 300 winner union "1962-02-15"
)") << writer;
    EXPECT_THAT(log, AllOf(HasSubstr("# left out: the tab `Read me` of war.xlsx, which lacks the headings"),
                           HasSubstr("# left out: the tab `Old units` of war.xlsx, which is hidden"),
                           HasSubstr("# left out: the tab `Sheet6` of war.xlsx, which is empty")));
  }
}

TEST(Workbooks, ACellThatMayNotBeWhatItSeemsIsAnErrorAtIt) {
  EXPECT_THAT(from_workbook(workbook("uncalculated.xlsx")),
              AllOf(HasSubstr("war.xlsx [Units]:3:"),
                    HasSubstr("row 3, column B (Men): this formula has not been worked out")));
  EXPECT_THAT(from_workbook(workbook("merged-figure.xlsx")),
              HasSubstr("row 3, column B (Men): `4000` is merged over several rows"));
  EXPECT_THAT(from_workbook(workbook("odd-cells.xlsx")),
              AllOf(HasSubstr("row 2, column B (Men): `75%` is not a whole number"),
                    HasSubstr("row 3, column B (Men): `#DIV/0!` is the spreadsheet's own error mark")));
  const std::string dated = workbook("dated.xlsx");
  EXPECT_THAT(render(import_sheets({{memory_file("war.xlsx", dated)}}, {}).diagnostics),
              HasSubstr("`1969-01-01` looks like a name that the spreadsheet turned into a date"));
}

TEST(Workbooks, AFileThatCannotBeReadSaysWhichKindItIs) {
  EXPECT_THAT(from_workbook(workbook("password.xlsx")), HasSubstr("is protected by a password"));
  EXPECT_THAT(from_workbook(workbook("old.xls"), "renamed.csv"), HasSubstr("is an old .xls workbook"));
  EXPECT_THAT(from_workbook(workbook("open.ods")), HasSubstr("is an OpenDocument file"));
  EXPECT_THAT(from_workbook(workbook("swollen.xlsx")), HasSubstr("unpacks to more than the limit of 32 MiB"));
  EXPECT_THAT(from_workbook("PK\3\4" + std::string(std::size_t{17} << 20, 'x')),
              HasSubstr("larger than the limit of 16 MiB"));
  EXPECT_THAT(from_workbook(workbook("libreoffice.xlsx").substr(0, 4000)), HasSubstr("is damaged: it is cut short"));
  EXPECT_THAT(from_workbook("<html>Please sign in</html>"), HasSubstr("is damaged: it does not start as one does"));
}

TEST(Workbooks, AChangedByteGivesTheCleanResultOrAnError) {
  const std::string whole = workbook("libreoffice.xlsx");
  const std::string clean = from_workbook(whole);
  for (std::size_t at = 0; at < whole.size(); at += 53) {
    std::string bytes = whole;
    bytes[at] = static_cast<char>(bytes[at] ^ 0x21);
    EXPECT_THAT(from_workbook(bytes), testing::AnyOf(clean, HasSubstr(": error: "))) << at;
  }
}

}  // namespace
}  // namespace adjutant::test
