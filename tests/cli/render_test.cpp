#include "cli/report/render.hpp"

#include <gmock/gmock.h>

#include <random>

#include "cli/sections/alignment.hpp"
#include "cli/sections/common.hpp"
#include "tests/support/shell.hpp"

namespace adjutant::test {
namespace {

using namespace cli;
using testing::HasSubstr;
using testing::Not;

/// A report with that text in every place that can hold a user's words.
Report report_with(const std::string& text) {
  Cell quoting(text);
  quoting.quotation = text;
  const Table table{{text}, {{quoting}}};
  return {text,
          text,
          {text},
          {Heading{text}, Paragraph{text}, Bullets{{text}}, Verbatim{{"set " + text}}, table, Folded{text, table},
           LineChart{text, text, {{text, {{1, 1}}}, {text, {{1, 2}}, true}}, {{1, text}}, {0}, {text, text}},
           HexDiagram{text, {}, true, {{}}, text, text, {text}}}};
}

std::size_t occurrences(const std::string& text, const std::string& part) {
  std::size_t count = 0;
  for (std::size_t at = 0; (at = text.find(part, at)) != std::string::npos; ++at) ++count;
  return count;
}

TEST(Escaping, MarkupStaysTextInHtmlAndSvg) {
  const std::string page = to_html(report_with(R"("><script>&)"));
  EXPECT_THAT(page, Not(HasSubstr("<script")));
  EXPECT_EQ(occurrences(page, "script"), occurrences(page, "&quot;&gt;&lt;script&gt;&amp;"));
  EXPECT_THAT(page, HasSubstr("aria-label=\"&quot;&gt;"));
}

TEST(Escaping, ABarDoesNotEndAMarkdownCell) {
  EXPECT_EQ(to_markdown({"T", "", {}, {Table{{"Name"}, {{R"(a|b\|*c* <i> [x](y))"}}}, Paragraph{"1. e4"}}}),
            "# T\n\n| Name |\n| --- |\n| a\\|b\\\\\\|\\*c\\* &lt;i&gt; \\[x\\](y) |\n\n1\\. e4\n");
}

TEST(Escaping, TextCannotCloseOrOpenABbcodeTag) {
  const std::string post = to_bbcode(report_with("[/code][/CODE][url=x]"));
  EXPECT_EQ(occurrences(post, "[/code]"), occurrences(post, "[code]"));
  EXPECT_THAT(post, Not(HasSubstr("[/CODE]")));
  EXPECT_THAT(post, Not(HasSubstr("[url")));
}

TEST(Escaping, ACsvTextCellIsNeverAFormulaAndANumberStaysANumber) {
  const Table table{{"a", "b"},
                    {{"=1+1", "+x"}, {"-x", "@x"}, {"Blücher, \"Vorwärts\"", Points(Fraction(-12345, 10))}}};
  EXPECT_EQ(to_csv(table),
            "\xEF\xBB\xBF"
            "a,b\r\n'=1+1,'+x\r\n'-x,'@x\r\n\"Blücher, \"\"Vorwärts\"\"\",-1234.5\r\n");
}

TEST(Escaping, ControlCharactersNeverReachATerminal) {
  const Sandbox box;
  box.write("log",
            "game \"\x1B[2J\a\xC2\x9B\"\nrules cwol\nplayer \"\x1B]0;x\" of union\nturn 1\nexpect score \"\x1B]0;x\" 1 "
            "# \x1B[H\n");
  for (const std::string format : {"text", "json", "csv", "markdown", "bbcode", "html"}) {
    const Ran ran = box.run("adjutant score log --format " + format);
    EXPECT_EQ(ran.status, 1);
    EXPECT_EQ(ran.output.find_first_of("\x1B\a"), std::string::npos) << format;
    EXPECT_THAT(ran.output, Not(HasSubstr("\xC2\x9B"))) << format;
  }
}

TEST(Tables, AlignByDisplayWidth) {
  EXPECT_EQ(to_text(Table{{"Name", "Points"}, {{"第一軍", Points(1)}, {"Le\u0301ge\u0300re", Points(Fraction(2, 3))}}}),
            "  Name    Points\n  ------  ------\n  第一軍    1.00\n  Le\u0301ge\u0300re    0.67\n");
}

TEST(Tables, EqualDisplayedScoresShareARank) {
  Ranker ranker;
  std::vector<int> ranks;
  for (const int thousandths : {9000, 5004, 5001, 4990})
    ranks.push_back(ranker.next(Points(Fraction(thousandths, 1000))));
  EXPECT_THAT(ranks, testing::ElementsAre(1, 2, 2, 4));
}

TEST(Reports, EveryCommandHasEveryFormat) {
  const Sandbox box;
  box.run("cp -r \"$ROOT/samples\" .");
  const std::map<std::string, std::string> openings{
      {"json", "{\n"}, {"csv", "\xEF\xBB\xBF"}, {"markdown", "# "}, {"bbcode", "[size"}, {"html", "<!DOCTYPE html>"}};
  for (const std::string command :
       {"score samples/ligny.turns", "audit samples/ligny.turns", "explain samples/ligny.turns",
        "status samples/waterloo.turns", "rules", "diff samples/ligny.turns samples/ligny.turns",
        "standings samples/*.turns", "add samples/western-war.turns 'turn 21' --dry-run"}) {
    for (const auto& [format, opening] : openings) {
      const Ran ran = box.run(std::string("adjutant ").append(command).append(" 2>/dev/null --format ").append(format));
      EXPECT_EQ(ran.status, 0) << command;
      EXPECT_THAT(ran.output, testing::StartsWith(opening)) << command;
    }
  }
}

TEST(Alignment, FindsTheFewestDifferences) {
  std::mt19937 random(1);
  for (int round = 0; round < 300; ++round) {
    std::vector<std::uint64_t> a(random() % 9);
    std::vector<std::uint64_t> b(random() % 9);
    for (auto* sequence : {&a, &b}) std::ranges::generate(*sequence, [&] { return random() % 3; });
    // The longest common subsequence, by the textbook table.
    std::vector common(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i < a.size(); ++i) {
      for (std::size_t j = 0; j < b.size(); ++j)
        common[i + 1][j + 1] = a[i] == b[j] ? common[i][j] + 1 : std::max(common[i][j + 1], common[i + 1][j]);
    }
    std::vector<std::uint64_t> patched;
    std::size_t copied = 0;
    std::size_t removed = 0;
    for (const Hunk& hunk : align(a, b)) {
      for (; copied < hunk.a_from; ++copied) patched.push_back(a[copied]);
      for (std::size_t j = hunk.b_from; j < hunk.b_to; ++j) patched.push_back(b[j]);
      removed += hunk.a_to - hunk.a_from;
      copied = hunk.a_to;
    }
    for (; copied < a.size(); ++copied) patched.push_back(a[copied]);
    EXPECT_EQ(patched, b);
    EXPECT_EQ(removed, a.size() - common.back().back());
  }
}

}  // namespace
}  // namespace adjutant::test
