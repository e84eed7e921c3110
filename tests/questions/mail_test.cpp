// Logs that a mail program has changed without spoiling them outright.

#include <gmock/gmock.h>

#include "tests/support/asked.hpp"

namespace adjutant::test {
namespace {

using testing::HasSubstr;

const std::string hedge =
    "rules nhwc\nside french men 21,000\n  unit 8cuir cavalry regiment men 420\n"
    "side allied men 24,000\n  unit 2/69 infantry battalion men 550\nturn 1\n";
const std::string volley = "  fire 2/69 at 8cuir loss 20  # they will hold that hedge to the bitter";

Mended unmailed(const std::string& log) {
  MemoryFiles none;
  return fix(none, memory_file("log", log), memory_file("log", log), {});
}

std::string codes_in(const std::string& log) {
  const Answer answer = asked(score, log);
  std::vector<std::string> codes;
  for (const Diagnostic& each : answer.diagnostics.list())
    codes.push_back(std::string(each.code.id) + '@' + std::to_string(each.where.origin.line));
  return joined(codes, " ");
}

std::string with_line_ends(const std::string& log, const std::string& end) {
  std::string text;
  for (const char c : log) text += c == '\n' ? end : std::string(1, c);
  return text;
}

TEST(WrappedComment, ThatEndsAGameIsADoubtUnderTheVerdict) {
  const std::string log = hedge + volley + " \nend\n";
  const Answer answer = asked(score, log);
  EXPECT_FALSE(answer.diagnostics.has_errors());
  EXPECT_THAT(answer.report.doubts, testing::Contains(HasSubstr("Line 8: this line counts in the game, but may be the "
                                                                "end of the comment above, wrapped by a mail")));
  EXPECT_EQ(unmailed(log).text, log);
}

TEST(WrappedComment, IsSeenHoweverItWasBrokenAndWhateverItsEndSays) {
  const std::string remark = "# " + std::string(64, 'x');
  for (const std::string& lines :
       {volley + " \r\nturn 2\r\n", volley + " =\nturn 2\n", volley + "= \nturn 2\n", remark + " the\nturn 2\n",
        remark + " \nwithdraw 8cuir\n", "melee 2/69 vs 8cuir # " + std::string(46, 'x') + " \nwinner french\n"})
    EXPECT_EQ(codes_in(hedge + lines), "wrapped-comment@8") << lines;
}

TEST(WrappedComment, IsNotSuspectedInAnOrdinaryLog) {
  for (const std::string& lines :
       {volley + "\nturn 2\n", volley + " \n  turn 2\n", volley + " \n\nturn 2\n", volley + " \nturn 2 # checked\n",
        std::string("turn 2  # quiet \nturn 3\n"), "# " + std::string(70, '=') + "\nturn 2\n",
        "# " + std::string(90, 'x') + " \nturn 2\n", "note \"#" + std::string(62, 'x') + "\" \nturn 2\n"})
    EXPECT_EQ(codes_in(hedge + lines), "") << lines;
}

TEST(WrappedComment, TakesInAStatementOnlyWhereOtherLinesProveTheWrapping) {
  const std::string doubtful = volley + " \nturn 2\n" + volley + " \nturn 3\n" + volley + " \nturn 4\n";
  EXPECT_EQ(unmailed(hedge + doubtful + "  8cuir loses 5\n").text, hedge + doubtful + "  casualties 8cuir loss 5\n");
  const std::string cut = volley + " \nlast man\n";
  const std::string whole = volley + " last man\n";
  EXPECT_EQ(unmailed(hedge + cut + cut + cut + volley + " \nend\n").text,
            hedge + whole + whole + whole + volley + " end\n");
}

TEST(QuotedPrintable, LineEndsWrittenAsCodesAreNamedAndDecoded) {
  const std::string log = hedge + "  fire 2/69 at 8cuir loss 20  # hot\n";
  EXPECT_EQ(codes_in(with_line_ends(log, "=0A=\n")), "quoted-printable@1");
  EXPECT_EQ(unmailed(with_line_ends(log, "=0A=\n")).text, log);
  EXPECT_EQ(unmailed(with_line_ends(log, "=0D=0A=\r\n")).text, with_line_ends(log, "\r\n"));
  const Mended mended = unmailed(with_line_ends(hedge, "=0A") + "=\n8cuir loses 5=0A");
  EXPECT_EQ(mended.text, hedge + "casualties 8cuir loss 5\n");
  EXPECT_EQ(mended.changes.back().first_line, 2U);
}

TEST(QuotedPrintable, BlanksAddedInTransitAreDropped) {
  const std::string shot = "  fire 2/69 at 8cuir loss 20  # the volley at the hedge that broke the seco";
  const std::string log = hedge + shot + "= \nnd charge of the day\n  fire 8cuir at 2/69 loss 30\t \n";
  EXPECT_EQ(codes_in(log), "quoted-printable@7");
  EXPECT_EQ(unmailed(log).text, hedge + shot + "nd charge of the day\n  fire 8cuir at 2/69 loss 30\n");
  EXPECT_EQ(unmailed(hedge + "turn 2=20 \n").text, hedge + "turn 2 \n");
}

TEST(QuotedPrintable, InASoundLogIsAWarningAndIsDecoded) {
  for (const std::string title : {"L=C3=A9g=C3=A8re", "L=c3=a9g=c3=a8re", "L=E9g=E8re"}) {
    const std::string log = "game \"" + title + "\"\n" + hedge;
    EXPECT_EQ(codes_in(log), "mail-codes@1");
    EXPECT_EQ(Played(log).umpire().game.title, title);
    EXPECT_EQ(unmailed(log).text, "game \"Légère\"\n" + hedge);
  }
  const std::string hidden = hedge + "# then=0Afire 2/69 at 8cuir loss 20\n";
  EXPECT_EQ(codes_in(hidden), "mail-codes@7");
  EXPECT_EQ(unmailed(hidden).text, hedge + "# then\nfire 2/69 at 8cuir loss 20\n");
}

TEST(QuotedPrintable, APastedPartIsDecodedAndWhatWasTypedIsLeft) {
  const std::string typed = hedge + "# =====\nnote \"odds=50\"  # fatigue=20\n# total=\nturn 2\n";
  EXPECT_EQ(codes_in(typed + "note \"caf=C3=A9\"\n"), "mail-codes@11");
  EXPECT_EQ(unmailed(typed + "note \"caf=C3=A9\"\n").text, typed + "note \"café\"\n");
}

TEST(QuotedPrintable, APlayersOwnEqualsSignsAreNoCodes) {
  for (const char* line :
       {"note \"result=dead\"", "note \"goal=E8-Q6\"", "turn 2 # view=3D", "turn 2 # goal=E8", "note \"loss=80\""}) {
    EXPECT_EQ(codes_in(hedge + line), "") << line;
    EXPECT_EQ(unmailed(hedge + line).text, hedge + line);
  }
  const std::string sum = hedge + volley + " =\nturn 2\n";
  EXPECT_EQ(unmailed(sum).text, sum);
}

}  // namespace
}  // namespace adjutant::test
