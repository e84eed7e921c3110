#include "scoring/report/render.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <random>
#include <regex>

#include "scoring/compare/alignment.hpp"
#include "scoring/report/sections.hpp"
#include "tests/support/shell.hpp"

namespace adjutant::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// A report with that text in every place that can hold a user's words.
Report report_with(const std::string& text) {
  Cell quoting(text);
  quoting.quotation = text;
  const Table table{{text}, {{quoting}}};
  return {
      text,
      text,
      {text},
      {Heading{text}, Paragraph{text}, Bullets{{text}}, Verbatim{{"set " + text}}, table, Folded{text, {table}, text},
       LineChart{text, text, {{text, {{1, 1}}}, {text, {{1, 2}}, true}}, {{1, text}}, {0}, {text, text}},
       HexDiagram{text, {}, true, {{}}, text, text, {text}}}};
}

std::size_t occurrences(const std::string& text, const std::string& part) {
  std::size_t count = 0;
  for (std::size_t at = 0; (at = text.find(part, at)) != std::string::npos; ++at) ++count;
  return count;
}

TEST(Escaping, MarkupStaysTextInHtmlAndSvg) {
  const std::string page = render({report_with(R"("><script>&)")}, Format::html);
  EXPECT_THAT(page, Not(HasSubstr("<script")));
  EXPECT_EQ(occurrences(page, "script"), occurrences(page, "&quot;&gt;&lt;script&gt;&amp;"));
  EXPECT_THAT(page, HasSubstr("aria-label=\"&quot;&gt;"));
}

TEST(Escaping, ABarDoesNotEndAMarkdownCell) {
  EXPECT_EQ(
      render({{"T", "", {}, {Table{{"Name"}, {{R"(a|b\|*c* <i> [x](y))"}}}, Paragraph{"1. e4"}}}}, Format::markdown),
      "# T\n\n| Name |\n| --- |\n| a\\|b\\\\\\|\\*c\\* &lt;i&gt; \\[x\\](y) |\n\n1\\. e4\n");
}

TEST(Escaping, TextCannotCloseOrOpenABbcodeTag) {
  const std::string post = render({report_with("[/code][/CODE][url=x]")}, Format::bbcode);
  EXPECT_EQ(occurrences(post, "[/code]"), occurrences(post, "[code]"));
  EXPECT_THAT(post, Not(HasSubstr("[/CODE]")));
  EXPECT_THAT(post, Not(HasSubstr("[url")));
}

TEST(Escaping, ACsvTextCellIsNeverAFormulaAndANumberStaysANumber) {
  const Table table{{Column::csv("a"), Column::csv("b")},
                    {{"=1+1", "+x"}, {"-x", "@x"}, {"Blücher, \"Vorwärts\"", Points(Fraction(-12345, 10))}}};
  EXPECT_EQ(render({.sheet = {{"a", "b"}, {std::make_shared<const Table>(table)}}}, Format::csv),
            "\xEF\xBB\xBF"
            "a,b\r\n'=1+1,'+x\r\n'-x,'@x\r\n\"Blücher, \"\"Vorwärts\"\"\",-1234.5\r\n");
}

TEST(Escaping, NoCellIsAFormulaHoweverItsRowIsSplit) {
  const Sandbox box;
  box.write("log", R"(game "A;@x"
    rules acwgc
    side u
    player "Jo;=1+1;x"
    player "Al; +1,=2"
    player "Bo;""-1+1"""
    side r
    player Bram
    turn 10
    end major-victory by u)");
  const std::regex formula(R"([;,\n][ "]*([=+@]|-[0-9.]*[^0-9.,\r]))");
  for (const std::string command :
       {"standings log --format csv", "standings log --games --format csv", "score log --format csv",
        "score log --brief --format csv", "explain log --format csv", "status log --format csv",
        "publish log -o week >/dev/null 2>&1; cat week/leaderboard.csv", "--version; cat week/mail-merge.csv"}) {
    const std::string sheet = box.run("adjutant " + command + " 2>/dev/null").output;
    EXPECT_THAT(sheet, HasSubstr("Jo;'=1+1;x")) << command;
    EXPECT_FALSE(std::regex_search(sheet, formula)) << sheet;
  }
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

TEST(Reports, EveryCommandGivesItsContentInEveryFormat) {
  struct Case {
    std::string command;
    std::string in_json;   ///< A pointer to a value,
    std::string value;     ///< and the value.
    std::string csv_row;   ///< The start of the row that has it.
    std::string read_row;  ///< The cells that a reader finds it in, with `|` between.
  };
  // A battery is worth 2, and 6 guns count for 150 men. A major victory after 30 turns pays 9.4.
  const std::vector<Case> cases{
      {"score log", "/nhwc/bonus/north", "2", "bonus,north,2,", "cannon|battery|north|melee|stated|2.00"},
      {"audit log", "/claims/0/verdict", "\"upheld\"", "capture,30,log,9,capture cannon by north melee,upheld",
       "30|9|upheld|capture cannon"},
      {"explain log Ames", "/postings/2/balance", "9.4", "30,log,10,engagement,Ames,1,9.4,", "+1.00|9.40"},
      {"status log", "/armies/1/men_lost", "150", "armies,south,south,9000,150,1650,", "south|south|9,000|150|1,650"},
      {"rules log", "/settings/0/standing", "\"set\"", "men-per-gun,25,set,25,", "men-per-gun|25|set by the log"},
      {"diff log other", "/changes/0/change", "-2", "bonus,north,,,,2,0,-2", "bonus|north|2.00|0.00|-2.00"},
      {"standings log", "/players/0/engagement", "9.4", "1,Ames,1,1,0,0,9.4,0,9.4,acwgc", "Ames|1|1|0|0|9.40"},
      {"add open 'adjust bonus south 3 \"x\"' --dry-run", "/changes/0/after", "3", "bonus,south,0,3,3",
       "bonus|south|0.00|3.00|+3.00"}};
  const Sandbox box;
  box.write(
      "log",
      "rules nhwc acwgc\nset men-per-gun 25\nside north men 9,000\nplayer Ames\nside south men 9,000\nplayer Bell\n"
      "unit cannon battery guns 6\nturn 30\ncapture cannon by north melee\nend major-victory by north\n");
  box.run("sed 's/ melee$//' log > other; head -9 log > open");
  const std::map<std::string, std::string> gaps{
      {"text", "  +"}, {"bbcode", "  +"}, {"markdown", R"( \| )"}, {"html", "(</a>)?</td><td[^>]*>"}};
  for (const Case& each : cases) {
    const auto in = [&](const std::string& format) {
      const Ran ran = box.run("adjutant " + each.command + " 2>/dev/null --format " + format);
      EXPECT_EQ(ran.status, each.command.starts_with("diff") ? 1 : 0) << each.command;
      return ran.output;
    };
    EXPECT_EQ(nlohmann::json::parse(in("json")).at(nlohmann::json::json_pointer(each.in_json)).dump(), each.value);
    EXPECT_THAT(in("csv"), HasSubstr("\r\n" + each.csv_row));
    for (const auto& [format, gap] : gaps)
      EXPECT_THAT(std::regex_replace(in(format), std::regex(gap), "|"), HasSubstr(each.read_row)) << format;
    EXPECT_THAT(in("html"), testing::EndsWith("</html>\n"));
  }
}

TEST(Alignment, FindsTheFewestDifferences) {
  std::mt19937 random(1);
  for (int round = 0; round < 300; ++round) {
    const std::array<std::string_view, 3> words{"x", "y", "z"};
    std::vector<std::string_view> a(random() % 9);
    std::vector<std::string_view> b(random() % 9);
    for (auto* sequence : {&a, &b}) std::ranges::generate(*sequence, [&] { return words[random() % 3]; });
    // The longest common subsequence, by the textbook table.
    std::vector common(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i < a.size(); ++i) {
      for (std::size_t j = 0; j < b.size(); ++j)
        common[i + 1][j + 1] = a[i] == b[j] ? common[i][j] + 1 : std::max(common[i][j + 1], common[i + 1][j]);
    }
    for (const Unmatched& item : align(a, b)) (item.in_a ? a : b)[item.index] = "";
    std::erase(a, "");
    std::erase(b, "");
    EXPECT_EQ(a, b);
    EXPECT_EQ(a.size(), common.back().back());
  }
}

}  // namespace
}  // namespace adjutant::test
