// Logs as Notepad, Word and mail programs leave them.

#include <gmock/gmock.h>

#include "parser/text/unicode.hpp"
#include "tests/support/played.hpp"
#include "tests/support/saved_as.hpp"

namespace adjutant::test {
namespace {

using testing::HasSubstr;

const std::string clean_log = R"(game "Test"
rules nhwc
side french men 40,000
  unit "Vieille Légion" infantry battalion men 1,200
side prussian men 40,000
  leader Blücher major-general
  unit d'Or-1 cavalry regiment men 400
turn 1
  adjust bonus french -2.5 "late"
  melee "Vieille Légion" loss 30 vs d'Or-1 loss 50, Blücher all surrounded winner french # both taken
)";

// On line 11, with the unknown name in column 28.
const std::string mistake = "  fire \"Vieille Légion\" at Zürich\n";

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, from.size(), to);
  return text;
}

/// For text whose letters are all Latin-1, where a letter's number is the same in each encoding.
std::string in_windows_1252(const std::string& text) { return replaced(replaced(text, "é", "\xE9"), "ü", "\xFC"); }

std::string in_utf16(const std::string& text, bool big_endian = false) {
  std::u16string units = u"\uFEFF";
  for (const char letter : in_windows_1252(text)) units += static_cast<unsigned char>(letter);
  return utf16(units, big_endian);
}

struct Variant {
  std::string name;
  std::function<std::string(const std::string&)> save;
};

Variant swapping(const std::string& name, const std::string& from, const std::string& to) {
  return {name, [=](const std::string& log) { return replaced(log, from, to); }};
}

std::string with_quotes(const std::string& log, const std::string& open, const std::string& close) {
  std::string text;
  bool inside = false;
  for (const char c : log) {
    inside = inside != (c == '"');
    text += c != '"' ? std::string(1, c) : inside ? open : close;
  }
  return text;
}

std::vector<Variant> variants() {
  return {
      {"byte-order mark", [](const std::string& log) { return "\uFEFF" + log; }},
      swapping("byte-order mark in the middle", "turn 1", "\uFEFFturn 1"),
      {"UTF-16 LE", [](const std::string& log) { return in_utf16(replaced(log, "\n", "\r\n")); }},
      {"UTF-16 BE", [](const std::string& log) { return in_utf16(log, true) + utf16(u"# 🐎", true); }},
      {"Windows-1252", [](const std::string& log) { return in_windows_1252(with_quotes(log, "\x93", "\x94")); }},
      swapping("Windows-1252 joined to UTF-8", "leader Blücher",
               "leader Bl\xFC"
               "cher"),
      swapping("CRLF", "\n", "\r\n"),
      swapping("CR", "\n", "\r"),
      {"mixed line ends",
       [](const std::string& log) { return replaced(replaced(log, "0\n", "0\r\n"), "\"\n", "\"\r"); }},
      {"no final newline", [](const std::string& log) { return log.substr(0, log.size() - 1); }},
      {"Ctrl-Z", [](const std::string& log) { return log + "\x1A"; }},
      {"tabs", [](const std::string& log) { return replaced(replaced(log, " at ", "\tat\t"), "  ", "\t\t"); }},
      swapping("no-break spaces", " l", "\u00A0l"),
      swapping("thin spaces", " at ", "\u2009at\u202F"),
      swapping("zero-width spaces", "ss ", "s\u200Bs\u2060 "),
      {"curly quotes", [](const std::string& log) { return with_quotes(log, "“", "”"); }},
      {"German quotes", [](const std::string& log) { return with_quotes(log, "„", "“"); }},
      {"guillemets", [](const std::string& log) { return with_quotes(log, "«", "»"); }},
      swapping("curly apostrophe", "vs d'", "vs d’"),
      swapping("en dashes", "-", "–"),
      swapping("minus signs", "-", "−"),
      swapping("no-break hyphens", "-", "‑"),
      swapping("decomposed accents", "ü", "u\u0308"),
  };
}

TEST(OrdinaryFiles, ScoreAsTheCleanFileDoes) {
  const Played clean(clean_log);
  ASSERT_EQ(clean.bonus("french"), "2.5");  // 3 for the regiment and 2 for the general, less 2.5
  for (const Variant& variant : variants()) {
    const Played game(variant.save(clean_log));
    EXPECT_EQ(game.state(), clean.state()) << variant.name;
    EXPECT_EQ(game.diagnostics().list().size(), variant.name.starts_with("Windows") ? 1U : 0U)
        << variant.name << game.messages();
  }
}

TEST(OrdinaryFiles, HaveTheirMistakesInTheRightLineAndColumn) {
  for (const Variant& variant : variants()) {
    const Played game(variant.save(clean_log + mistake));
    ASSERT_EQ(game.faults(), "unknown-name@11") << variant.name;
    const Location& where = game.diagnostics().list().back().where;
    EXPECT_EQ(where.column, 28U) << variant.name;
    EXPECT_EQ(unicode::code_points(where.typed).at(27), U'Z') << variant.name;
  }
}

TEST(OrdinaryFiles, TheCaretAllowsForWideInvisibleAndTabCharacters) {
  EXPECT_THAT(Played("rules nhwc\nside 第一\u200B\tfrist").messages(), HasSubstr("log:2:10: error"));
  EXPECT_THAT(Played("rules nhwc\nside 第一\u200B\tfrist").messages(), HasSubstr("\n      |          \t^~~~~\n"));
}

TEST(OrdinaryFiles, ALongFileIsNotCutAtTheEdgeOfABuffer) {
  std::string log = clean_log;
  for (int i = 0; i < 20'000; ++i) log += "reinforce \"Vieille Légion\" 1\n";
  log = replaced(log + mistake, "\n", "\r\n");
  for (const std::string& bytes : {log, in_utf16(log)}) {
    const Played game(bytes);
    EXPECT_EQ(game.codes(), "unknown-name@20011");
    EXPECT_THAT(game.state(), HasSubstr("|21170|"));  // 1,200 - 30 + 20,000
  }
}

TEST(OrdinaryFiles, AnEmailQuotationGetsOneMessage) {
  EXPECT_EQ(Played("> " + replaced(clean_log, "\n", "\n> ")).codes(), "email-quote@1");
  EXPECT_EQ(Played(replaced(clean_log, "  unit d", " >> unit d")).codes(), "email-quote@7");
}

TEST(OrdinaryFiles, AWrappedLineGetsOneMessageWhereverItBreaks) {
  for (std::size_t at = 0; (at = clean_log.find(' ', at)) != std::string::npos; ++at) {
    std::string log = clean_log;
    log[at] = '\n';
    const Played game(log);
    if (game.diagnostics().has_errors()) {
      EXPECT_EQ(game.diagnostics().list().size(), 1U) << game.messages();
      EXPECT_THAT(game.messages(), HasSubstr("end of the line above"));
    } else {
      EXPECT_EQ(game.state(), Played(clean_log).state());
    }
  }
}

TEST(OrdinaryFiles, AnotherKindOfFileIsNamed) {
  const Files kinds{{"%PDF-1.7\n1 0 obj", "PDF"},
                    {"{\\rtf1\\ansi rules nhwc\\par}", "RTF"},
                    {"PK\3\4\x14", "Word"},
                    {"\xD0\xCF\x11\xE0\xA1", "Word"},
                    {"11\r\nA battle\r\n1806 7 4 10 0 0 0 1 9\r\n", "game's own"},
                    {in_utf16(clean_log).substr(2), "UTF-16"}};
  for (const auto& [bytes, name] : kinds) {
    const Played game(bytes);
    EXPECT_EQ(game.codes(), "not-a-log@1") << name;
    EXPECT_THAT(game.messages(), HasSubstr(name));
  }
}

TEST(OrdinaryFiles, Utf16JoinedToAnotherEncodingGetsOneMessage) {
  const std::string more = "\nturn 2\nnote \"The next week\"\n";
  const std::string padding(5000, '\n');
  for (const std::string& bytes : {clean_log + in_utf16(more), clean_log + padding + in_utf16(more)}) {
    const Played game(bytes);
    EXPECT_EQ(game.diagnostics().list().size(), 1U) << game.messages();
    EXPECT_THAT(game.messages(), HasSubstr("UTF-16"));
  }
}

TEST(OrdinaryFiles, Utf16MayHoldAnyScript) {
  EXPECT_EQ(Played(utf16(u"\uFEFFrules nhwc\n# 敵にとっては\nside french\nside allied")).codes(), "");
}

TEST(OrdinaryFiles, EachLineThatIsUtf8StaysSo) {
  const Played game("rules cwol\nside union\nplayer Andr\xE9\nplayer Кутузов\nplayer Ștefan");
  EXPECT_EQ(game.codes(), "windows-1252@3");
  for (const char* name : {"André", "Кутузов", "Ștefan"}) EXPECT_EQ(game.score(name), "5000");
}

TEST(OrdinaryFiles, WhatAnEncodingDoesNotDefineIsHarmlessInACommentAndAnErrorInAName) {
  EXPECT_EQ(Played("rules cwol # \x81\x8D\nnote \"\x9D\"").faults(), "");
  EXPECT_EQ(Played("rules cwol\nplayer A\x81 of union").faults(), "bad-character@2");
  EXPECT_EQ(Played(utf16(u"\uFEFFrules cwol # \xD800\nplayer A\xDC00 of union")).codes(), "bad-character@2");
}

TEST(OrdinaryFiles, AWordLineBreakCannotHideAStatementInAComment) {
  EXPECT_EQ(Played(clean_log + "# next\vturn 2").codes(), "bad-character@11");
}

}  // namespace
}  // namespace adjutant::test
