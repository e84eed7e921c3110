#include <gmock/gmock.h>

#include "parser/language/lexicon.hpp"
#include "parser/text/words.hpp"
#include "scoring/rewording/rewriter.hpp"
#include "scoring/rewording/slots.hpp"
#include "tests/support/asked.hpp"
#include "tests/support/shell.hpp"

namespace adjutant::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string typing_file(const std::string& name) {
  for (const fs::path& file : project_files("tests/fixtures/typing", "")) {
    if (file.filename() == name) return read_file(file);
  }
  throw std::logic_error("no " + name);
}

Mended fixed(const std::string& log) {
  MemoryFiles none;
  return fix(none, memory_file("log", log), memory_file("log", log), {});
}

std::vector<std::string> offered(const std::string& log) {
  const Answer answer = asked(score, log);
  std::vector<std::string> statements;
  for (const Fix& each : answer.diagnostics.list().at(0).fixes) statements.push_back(each.statement);
  return statements;
}

/// As a mail program does it: at blanks, with no indentation for the rest.
std::string wrapped_at(std::size_t margin, const std::string& text) {
  std::string out;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line); out += line + '\n') {
    while (line.size() > margin) {
      const std::size_t cut = line.rfind(' ', margin);
      out += line.substr(0, cut) + '\n';
      line = trimmed(line.substr(cut));
    }
  }
  return out;
}

TEST(Typing, EachAttemptIsAcceptedFixedOfferedOrRefusedAsItsRowSays) {
  for (const std::string& row : split(typing_file("attempts.tsv"), '\n')) {
    SCOPED_TRACE(row);
    const std::vector<std::string> cells = split(row, '\t');
    const std::string before = typing_file(cells[0] + ".turns");
    const std::string log = before + cells[2] + '\n';
    const Mended mended = fixed(log);
    EXPECT_EQ(Played(log).diagnostics().has_errors(), cells[1] != "accepted");
    EXPECT_EQ(mended.text.substr(before.size()), cells[cells[1] == "fixed" ? 3 : 2] + '\n');
    EXPECT_EQ(mended.left.has_errors(), cells[1] == "refused" || cells[1] == "offered");
    if (cells[1] == "offered") {
      EXPECT_THAT(offered(log), testing::UnorderedElementsAreArray(cells.begin() + 3, cells.end()));
    }
    if (cells[1] == "accepted") {
      EXPECT_EQ(data_of(compared(log, before + cells[3]))["same"], true);
    }
  }
}

TEST(Typing, AMisspeltRuleSetIsMendedWithTheLinesThatNeedIt) {
  EXPECT_EQ(fixed("rules nhcw acwgv\nside a\nside b\nturn 1\ndeclar draw\n").text,
            "rules nhwc acwgc\nside a\nside b\nturn 1\ndeclare draw\n");
  EXPECT_TRUE(fixed("rules chess\nside a\nside b\n").changes.empty());
}

TEST(Typing, EachPhraseThatARewriteUsesExists) {
  const Played game("rules cwol");
  const Directory names(game.umpire().game);
  for (const mending::Rewrite& rewrite : mending::rewrites()) {
    int slots = 0;
    for (const std::string& item : split(rewrite.typed, ' ')) {
      if (!item.starts_with('<')) continue;
      ++slots;
      const std::string phrase = item.substr(1, item.find('>') - 1);
      const bool is_row = std::ranges::count(mending::rewrites(), phrase, &mending::Rewrite::phrase) > 0;
      EXPECT_NE(is_row, mending::fill_slot(phrase, "", {names}).has_value()) << phrase;
    }
    EXPECT_EQ(rewrite.written.find("$" + std::to_string(slots + 1)), std::string::npos) << rewrite.typed;
  }
}

TEST(Typing, AUnitNamedAfterAnyNewWordIsStillThatUnit) {
  std::set<std::string> words{"and",  "to",   "of",     "at",    "in",       "into",  "as",     "for",   "from",
                              "with", "by",   "the",    "act",   "wins",     "no",    "effect", "yes",   "abstain",
                              "men",  "guns", "rename", "merge", "transfer", "total", "Ohio",   "15h20", "no-effect"};
  for (const Synonyms& row : lexicon) {
    for (const std::string& word : split(row.trust == Trust::sure ? row.words : "", '|')) words.insert(word);
  }
  words.erase("vs");  // A line that ends in it has always gone on.
  const std::string pattern =
      "rules cwol\nside union\nplayer @\nunit @ infantry brigade men 900 co @\nunit b infantry brigade men 900\n"
      "side confederate\nunit x infantry brigade men 900\nturn 1\nfire @ at x loss 1\nfire b, @ at x loss 2\n"
      "fire x at @ loss 3, b\nfire x at b loss 4,\n@ loss 5\nmelee b, @ vs x loss 6 winner @\nbattle x loss 30 vs @ "
      "winner @\n"
      "casualties x loss 7 by @\nmove b, @ to Somewhere\nmark @ routed\nreinforce @ 8\npromote @ major\n"
      "appoint @ governor OH\nparty @ republican\ndetach p from @ 9\nexpect strength @ 891\n";
  for (const std::string& word : words) {
    std::string log;
    for (const char c : pattern) log += c == '@' ? word : std::string(1, c);
    const Played game(log);
    ASSERT_EQ(game.faults(), "") << game.messages();
    EXPECT_EQ(game.figure("men lost", "union"), "12") << word;
    EXPECT_EQ(game.figure("men lost", "confederate"), "46") << word;
  }
}

TEST(Titles, ANameComesFirstAndATitleMayBeDeclaredAsAName) {
  const Played game(typing_file("battle.turns") +
                    "unit \"68th (Durham)\" wagon of french supply 9\ncasualties \"68th (Durham)\" loss 2");
  EXPECT_EQ(game.faults(), "");
  EXPECT_EQ(game.figure("supply lost", "french"), "2");
}

TEST(Titles, NamesakesAreOfferedWithTheirFormations) {
  const std::string log = typing_file("battle.turns") + "fire \"rifle company\" at 1/27e-Ligne";
  EXPECT_THAT(Played(log).messages(), HasSubstr("`Rifles` (in First Brigade) or `Rifles-2` (in Second Brigade)"));
  EXPECT_THAT(offered(log), ElementsAre("fire Rifles at 1/27e-Ligne", "fire Rifles-2 at 1/27e-Ligne"));
}

TEST(Titles, PartOfANameBeatsANameOneLetterOffEvenWhenItIsOutOfPlay) {
  const std::string before = typing_file("battle.turns");
  EXPECT_THAT(Played(before + "withdraw 88th").messages(), HasSubstr("did you mean `1/88th`?"));
  EXPECT_THAT(offered(before + "withdraw 1/88th\nwithdraw 88th"), ElementsAre());
}

TEST(Titles, ExplainTakesOne) {
  EXPECT_EQ(
      data_of(explained(typing_file("battle.turns") + "casualties 68th loss 4", "68th (Durham)"))["history"].size(), 2);
}

TEST(Find, GivesFormationStrengthAndPlaceEvenInALogWithErrors) {
  MemoryFiles none;
  const std::string log = typing_file("battle.turns") + "casualties Rifles-2 loss 5\nnonsense";
  const auto found = data_of(find(none, memory_file("log", log), {"rifle", "second"}, {}));
  ASSERT_EQ(found["matches"].size(), 1);
  EXPECT_EQ(found["matches"][0]["formation"], "Second Brigade");
  EXPECT_EQ(found["matches"][0]["strength"], 50);
  EXPECT_EQ(found["matches"][0]["place"], "(4,5)");
  EXPECT_EQ(found["errors_in_log"], 1);
  EXPECT_EQ(
      data_of(find(none, memory_file("log", log), {"rifle"}, {.audience = {Audience::Kind::side, "french"}}))["matches"]
          .size(),
      0);
}

TEST(Fix, JudgesEachLineInTheGameThatTheFixesAboveItLeave) {
  const std::string before = typing_file("battle.turns");
  const Mended mended = fixed(before + "1/27e destroyed\nfire Ligne at 68th\n");
  EXPECT_EQ(mended.text, before + "casualties 1/27e-Ligne destroyed\nfire 2/27e-Ligne at 68th\n");
}

TEST(Fix, TryingACandidateLeavesNoTrace) {
  const std::string before = typing_file("battle.turns");
  EXPECT_THAT(fixed(before + "Ligne loses 600\n2/27e loses 600\n").text,
              HasSubstr("\ncasualties 2/27e-Ligne loss 600\n"));
}

TEST(Fix, KeepsIndentationCommentsAndLineEnds) {
  const std::string before = typing_file("battle.turns");
  const Mended mended = fixed(before + "  melee 88th vs  # one\r\n# two\r\n 1/27e # three\r\n");
  EXPECT_EQ(mended.text, before + "  melee 1/88th vs 1/27e-Ligne  # one  # three\r\n# two\r\n");
  ASSERT_EQ(mended.changes.size(), 1);
  EXPECT_EQ(mended.changes[0].last_line - mended.changes[0].first_line, 2);
}

TEST(Fix, MendsAnIncludedFileOrLinesToFollow) {
  const std::string before = typing_file("battle.turns");
  MemoryFiles files(Files{{"week", "Lenoir killed\n"}});
  const std::string including = before + "include \"week\"\nend";
  const InputFile week = files.find({}, "week").front();
  EXPECT_EQ(fix(files, memory_file("log", including), week, {}).text, "casualties Lenoir killed\n");
  EXPECT_EQ(fix(files, memory_file("log", before), week, {}).text, "casualties Lenoir killed\n");
  EXPECT_EQ(fix(files, memory_file("log", including), memory_file("log", including), {}).text, including);
}

TEST(Fix, IsDataInJson) {
  const auto fixes =
      data_of(asked(score, typing_file("battle.turns") + " Lenoir killed # alas"))["diagnostics"][0]["fixes"];
  EXPECT_EQ(
      fixes,
      nlohmann::json::parse(
          R"([{"lines": [19], "statement": "casualties Lenoir killed", "text": " casualties Lenoir killed  # alas"}])"));
}

TEST(Email, AMailedSampleGetsOneErrorAndIsFixedToTheSameGame) {
  for (const char* name : {"ligny.turns", "waterloo.turns", "antietam.turns", "western-war.turns"}) {
    const auto samples = project_files("samples", ".turns");
    const std::string log = read_file(*std::ranges::find(samples, fs::path(name), &fs::path::filename));
    EXPECT_EQ(fixed(log).text, log);
    for (const std::size_t margin : {66U, 72U, 76U}) {
      std::string quoted = "> ";
      for (const char c : wrapped_at(margin, log)) quoted.append(1, c).append(c == '\n' ? "> " : "");
      for (const std::string& mailed : {wrapped_at(margin, log), quoted}) {
        EXPECT_LE(asked(score, mailed).diagnostics.count(Severity::error), 1) << name << margin;
        EXPECT_EQ(data_of(compared(log, fixed(mailed).text))["same"], true) << name << margin;
      }
    }
  }
}

TEST(Email, QuotedPrintableIsDecodedFromEitherEncodingButARulerIsNot) {
  const std::string start = "rules nhwc\nside a\nside b\n";
  const std::string full = "note" + std::string(62, ' ');
  EXPECT_EQ(fixed(start + full + "\"L=C3=A9g=\n=C3=A8re =3D\"\n").text, start + full + "\"Légère =\"\n");
  EXPECT_EQ(fixed(start + "note \"L=E9ger\"\n").text, start + "note \"Léger\"\n");
  EXPECT_EQ(fixed(start + ">=20\n").text, start + "\n");
  const std::string ruler = start + "# " + std::string(72, '=') + "\nturn 1 # A=EE\n";
  EXPECT_EQ(fixed(ruler).text, ruler);
  const std::string sums = start + "turn 1 # fatigue=20\n# total=\nturn 2\n";
  EXPECT_EQ(fixed(sums).text, sums);
}

TEST(Email, WhatMayBeAnEventOrTheEndOfACommentIsLeftToThePlayer) {
  const std::string before = typing_file("battle.turns") + "# " + std::string(68, 'x') + '\n';
  for (const char* line : {"had Lenoir killed\n", "2/88th fires at 1/27e, 32 men\n"}) {
    EXPECT_EQ(fixed(before + line).text, before + line);
    EXPECT_TRUE(fixed(before + line).left.has_errors());
  }
  EXPECT_EQ(fixed(before + "  Lenoir killed\n").text, before + "  casualties Lenoir killed\n");
}

}  // namespace
}  // namespace adjutant::test
