#include "scoring/editor/editor.hpp"

#include <gmock/gmock.h>

#include "parser/grammar/grammar.hpp"
#include "scoring/editor/typed.hpp"
#include "tests/support/asked.hpp"

namespace adjutant::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// A letter under each coloured character: Statement, keyword, Name, # for a number, text and comment.
std::string painted(const std::string& lines) {
  std::vector<std::string> canvas;
  for (const Span line : editor::lines_of(lines)) canvas.emplace_back(unicode::length(line), ' ');
  for (const editor::Token& token : editor::colours(lines))
    canvas.at(token.line - 1).replace(token.column - 1, token.width, token.width, "SkN#tc"[ordinal(token.colour)]);
  return joined(canvas, "\n");
}

TEST(Colours, EachWordHasItsPart) {
  EXPECT_EQ(painted("  fire 6/6art at 2/69 loss 25 routed # twice"),  //
            "  SSSS NNNNNN kk NNNN kkkk ## kkkkkk ccccccc");
  EXPECT_EQ(painted("unit loss \"Le #1\" battery guns 6"),  //
            "SSSS NNNN ttttttt kkkkkkk kkkk #");
  EXPECT_EQ(painted("promote Ames major general"), "SSSSSSS NNNN kkkkk kkkkkkk");
}

TEST(Colours, ColumnsCountLettersNotBytes) {
  EXPECT_EQ(painted("fire «Légère 𝔄» at\u00A0Кутузов killed # é"),  //
            "SSSS NNNNNNNNNN kk NNNNNNN kkkkkk ccc");
}

TEST(Colours, AStatementGoesOnOverLines) {
  EXPECT_EQ(painted("melee a,\n# x\n b vs c\nwinner none"), "SSSSS N \nccc\n N kk N\nkkkkkk kkkk");
}

TEST(Colours, StopWhereTheGrammarDoes) {
  EXPECT_EQ(painted("fire a ta b loss 5\nfier a"), "SSSS N            \n      ");
  EXPECT_EQ(painted("%PDF-1.4"), "        ");
}

TEST(Colours, EveryPlaceForANameIsKnownAsOne) {
  for (const grammar::Opener& opener : grammar::openers()) {
    const std::string example = std::string(opener.example) + ' ';
    for (std::size_t end = example.find(' '); end != std::string::npos; end = example.find(' ', end + 1)) {
      const std::string start = example.substr(0, end + 1);
      const auto trail = editor::expected_after(start);
      if (!trail) continue;
      const bool takes_name = editor::expected_after(start + "Zed ") || grammar::parses(start + "Zed");
      EXPECT_EQ(grammar::wanted_names(*trail).has_value(), takes_name) << start;
    }
  }
}

const std::string two_armies = R"(rules nhwc
side french
  unit 1/9 "1/9e Légère" infantry battalion men 600 in "Brigade Ombre"
  unit "Le Brutal" battery guns 8
  leader Ney marshal
side allied
  unit 1/88th "Connaught Rangers" infantry battalion men 500 at (3,4)
  unit 2/88th infantry battalion men 400
  player Ames
turn 1
)";

/// The cursor is at the `|`.
template <class Ask>
auto at_cursor(Ask ask, std::string log) {
  const std::string before = log.substr(0, log.find('|'));
  log.erase(before.size(), 1);
  const std::vector<Span> lines = editor::lines_of(before);
  MemoryFiles none;
  const InputFile file = memory_file("log", log);
  return ask(
      none, file,
      {file, static_cast<std::uint32_t>(lines.size()), static_cast<std::uint32_t>(unicode::length(lines.back()) + 1)},
      Request());
}

std::vector<std::string> completed(const std::string& log) {
  std::vector<std::string> texts;
  for (const editor::Completion& each : at_cursor(editor::complete, log).list) texts.push_back(each.text);
  return texts;
}

TEST(Completion, OffersTheWordsThatCanComeNext) {
  EXPECT_THAT(completed(two_armies + "  REI|"), ElementsAre("reinforce", "reinstate"));
  EXPECT_THAT(completed(two_armies + "fire 1/9 at 1/88th d|"), ElementsAre("destroyed", "disordered"));
  EXPECT_THAT(completed(two_armies + "melee 1/9 loss 5,\n  Ney k|"), ElementsAre("killed"));
  EXPECT_THAT(completed("rules n|"), ElementsAre("nhwc"));
  EXPECT_THAT(completed("rules nhwc\nset men|"), ElementsAre("men-per-gun"));
  EXPECT_THAT(completed(two_armies + "fire 1/9 # a|"), IsEmpty());
  EXPECT_THAT(completed(two_armies + "fire 1/9 ta 1|"), IsEmpty());
}

TEST(Completion, FindsANameByItsNameOrTitle) {
  EXPECT_THAT(completed(two_armies + "fire 1/9 at 88|"), ElementsAre("1/88th", "2/88th"));
  EXPECT_THAT(completed(two_armies + "fire 1/9 at rang|"), ElementsAre("1/88th"));
  EXPECT_THAT(completed(two_armies + "fire \"9e leg|"), ElementsAre("1/9"));
  EXPECT_THAT(completed(two_armies + "fire bru| at 1/88th"), ElementsAre("\"Le Brutal\""));
  EXPECT_EQ(at_cursor(editor::complete, two_armies + "fire leg|").list.at(0).detail,
            "1/9e Légère · 600 men · Brigade Ombre");
}

TEST(Completion, OffersOnlyWhatFitsAndIsDeclaredAbove) {
  EXPECT_THAT(completed(two_armies + "retire |"), ElementsAre("Ames"));
  EXPECT_THAT(completed(two_armies + "totals |"), ElementsAre("french", "allied"));
  EXPECT_THAT(completed(two_armies + "mark 3|\nunit 3/88th battery of allied\n"), IsEmpty());
  EXPECT_THAT(completed(two_armies + "withdraw 1/88th\nmark 88|"), ElementsAre("2/88th", "1/88th"));
}

TEST(Completion, ReplacesFromTheStartOfTheWordInLetters) {
  EXPECT_EQ(at_cursor(editor::complete, two_armies + "fire «1/9e Légère» at ra|").column, 23U);
  EXPECT_EQ(at_cursor(editor::complete, two_armies + "fire «1/9e Légère» at |").column, 23U);
}

TEST(Hover, TellsHowAUnitStandsAfterThatLine) {
  const auto first =
      at_cursor(editor::hover, two_armies + "fire «1/9e Légère» at 1/8|8th loss 20 routed\nfire 1/9 at 1/88th loss 30");
  ASSERT_TRUE(first);
  EXPECT_EQ(first->heading, "1/88th (Connaught Rangers)");
  EXPECT_THAT(first->facts, ElementsAre("480 men", "infantry battalion of allied", "at (3,4)", "routed"));
  EXPECT_EQ(std::tuple(first->token.line, first->token.column, first->token.width), std::tuple(11U, 23U, 6U));
  const auto taken = at_cursor(editor::hover, two_armies + "oops\ncapture |\"Connaught Rangers\" by 1/9 melee");
  EXPECT_EQ(taken.value().facts.at(0), "captured by 1/9 in turn 1 (line 12)");
  EXPECT_FALSE(at_cursor(editor::hover, two_armies + "fire 1/9 at 1/88th lo|ss 20"));
  EXPECT_FALSE(at_cursor(editor::hover, two_armies + "fire No|body at 1/88th"));
}

TEST(Guesses, AreListedUntilConfirmed) {
  const std::string line = "  unit \"A #2\" battery  # arrives at noon; guess: guard; guess: regiment, not squadron";
  const auto list = editor::guesses("note \"guess: no\"\n" + line + "\n# left out: the exit hex; enter its points");
  ASSERT_EQ(list.size(), 3U);
  EXPECT_EQ(std::tuple(list[0].line, list[0].subject, list[0].remark), std::tuple(2U, "A #2", "guard"));
  EXPECT_EQ(std::tuple(list[2].remark, list[2].is_left_out), std::tuple("the exit hex; enter its points", true));
  EXPECT_EQ(editor::confirmed(line, "guard"),
            "  unit \"A #2\" battery  # arrives at noon; guess: regiment, not squadron");
  EXPECT_EQ(editor::confirmed("turn 1  # guess: the turn", "the turn"), "turn 1");
  EXPECT_EQ(editor::confirmed("# left out: a ship", "a ship"), "# known to be missing: a ship");
  EXPECT_EQ(editor::confirmed("turn 1 #mine;own", "guard"), "turn 1 #mine;own");
}

TEST(Guesses, OfferTheOtherKindsAndRanks) {
  const auto list = editor::guesses(
      "  unit H \"battery\" guard battery guns 4  # guess: guard\nleader Ney general  # guess: his rank\n"
      "game \"G\"  # guess: a full map");
  EXPECT_EQ(list.at(0).taken_as, "guard battery");
  ASSERT_EQ(list[0].alternatives.size(), 1U);
  EXPECT_EQ(list[0].alternatives[0].line, "  unit H \"battery\" battery guns 4");
  EXPECT_EQ(list.at(1).alternatives.back().line, "leader Ney marshal");
  EXPECT_EQ(list.at(2).alternatives.at(0).line, "game \"G\" map small");
  const auto foot = editor::guesses("unit F infantry battalion  # guess: size\nunit C cavalry regiment  # guess: size");
  for (const editor::Guess& guess : foot) {
    EXPECT_GE(guess.alternatives.size(), 5U);
    for (const editor::Alternative& other : guess.alternatives) EXPECT_TRUE(grammar::parses(other.line)) << other.line;
  }
}

TEST(Guesses, OfferOnlyWhatTheRemarkDoubts) {
  const auto list = editor::guesses(
      "leader Ney general commands army  # guess: the army's commander\n"
      "unit A battery  # guess: its chance of arriving is 50%");
  ASSERT_EQ(list.at(0).alternatives.size(), 1U);
  EXPECT_EQ(list[0].alternatives[0].line, "leader Ney general commands wing");
  EXPECT_THAT(list.at(1).alternatives, IsEmpty());
}

TEST(Guesses, ConfirmingTheLossValuesConfirmsTheRatesUnderThem) {
  const auto list = editor::guesses(
      "# guess: the loss values' meaning, and their unit\nloss-points of a guns 8 unconfirmed  # ours\n\n"
      "# loss-points of b infantry 3 per 25 unconfirmed\nloss-points of b guns 6\nturn 1\n"
      "loss-points cavalry 2 unconfirmed");
  std::vector<std::string> edits;
  for (const editor::Edit& edit : list.at(0).also) edits.push_back(std::to_string(edit.line) + ':' + edit.text);
  EXPECT_THAT(edits,
              testing::ElementsAre("2:loss-points of a guns 8  # ours", "4:# loss-points of b infantry 3 per 25"));
}

TEST(Setting, ReplacesTheSetUpsLineOrFollowsTheRules) {
  const auto edit = [](const std::string& log) {
    const editor::Edit made = editor::with_setting(log, {"men-per-gun", "30"});
    return std::tuple(made.line, made.replaced, made.text);
  };
  EXPECT_EQ(edit("# x\nrules nhwc\nside a\n"), std::tuple(3U, 0U, "set men-per-gun 30"));
  EXPECT_EQ(edit("rules nhwc\n SET Men-per-gun 5 # ours\n"), std::tuple(2U, 1U, " set men-per-gun 30  # ours"));
  EXPECT_EQ(edit("include \"set-up\"\nturn 1\nset men-per-gun 5\n"), std::tuple(1U, 0U, "set men-per-gun 30"));
}

TEST(Saving, LinesThatWereNotEditedKeepTheirBytes) {
  const std::string mixed = "\xEF\xBB\xBFone\r\ncaf\xE9\nth\xC3\xA9\rfour\r\n";
  EXPECT_EQ(editor::open_text(memory_file("log", mixed), {}).text, "one\ncafé\nthé\nfour\n");
  EXPECT_EQ(editor::saved_bytes(mixed, "one\ncafé\nthé\nfour\n"), mixed);
  EXPECT_EQ(editor::saved_bytes(mixed, "new\none\ncafé\nthé\n"), "\xEF\xBB\xBFnew\r\none\r\ncaf\xE9\nth\xC3\xA9\r");
  EXPECT_EQ(editor::saved_bytes("a\r\nb", "a\nb\nc"), "a\r\nb\r\nc");
  EXPECT_EQ(editor::saved_bytes("", "a\n"), "a\n");
}

TEST(Saving, NewLinesFollowTheFilesEncodingIfItCanHoldThem) {
  EXPECT_EQ(editor::saved_bytes("caf\xE9\n", "café\nthé\nЯ\n"), "caf\xE9\nth\xE9\n\xD0\xAF\n");
  using namespace std::string_literals;
  // U+0A41 U+4100 has a line end's bytes astride its letters, and U+D800 is no letter at all.
  const std::string wide = "\xFF\xFE\x41\x0A\x00\x41\x00\xD8\n\0"s;
  const std::string text = editor::open_text(memory_file("log", wide), {}).text;
  EXPECT_EQ(editor::saved_bytes(wide, text + "é\n"), wide + "\xE9\0\n\0"s);
}

TEST(Saving, AFileThatIsNoLogIsNotOpened) {
  for (const char* bytes : {"%PDF-1.4", "8\nVitoria\n"})
    EXPECT_EQ(editor::open_text(memory_file("log", bytes), {}).diagnostics.list().at(0).code, code::not_a_log);
}

}  // namespace
}  // namespace adjutant::test
