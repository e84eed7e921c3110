#include <gmock/gmock.h>

#include <regex>

#include "parser/text/encoding.hpp"
#include "tests/support/asked.hpp"

namespace adjutant::test {
namespace {

using testing::HasSubstr;

Addition sealing_of(const std::string& log, const std::optional<std::string>& correction = {}, std::uint8_t salt = 7) {
  MemoryFiles none;
  return seal(none, memory_file("log", log), {{salt}, correction}, {});
}

/// A log, and the codes that were published for it.
struct Books {
  std::string log;
  std::vector<std::string> codes;

  Books& close(const std::string& more, const std::optional<std::string>& correction = {}) {
    const Addition addition = sealing_of(log += more, correction);
    log += addition.bytes.value();
    codes.push_back(data_of(addition.answer)["seal"]);
    return *this;
  }
};

const std::string war_set_up = R"(rules cwol
set cwol.land-shares co 100
player Ames of union party none
player Bell of confederate party none
city "New Orleans" "Crescent City" level 2
unit US1IN men 3,000 co Ames
unit US2IN men 900 co Ames
unit CS1IN men 2,400 co Bell
)";

Books three_weeks() {
  return Books{war_set_up}
      .close("turn 1\nbattle US1IN loss 150, US2IN vs CS1IN loss 300 winner union \"Café\"\n")
      .close("turn 2\nmove US1IN to \"New Orleans\"\nturn 3\ncasualties CS1IN loss 45\n")
      .close("turn 5\nmove CS1IN to (3,4)\n");
}

std::string edited(const std::string& log, const std::string& pattern, const std::string& text) {
  std::string result = std::regex_replace(log, std::regex(pattern), text);
  EXPECT_NE(result, log) << pattern;
  return result;
}

/// The turn that the code vouches for, or "no".
std::string vouched(const std::string& log, const std::string& code, const Files& parts = {}) {
  MemoryFiles files(parts);
  const Answer answer = verify(files, memory_file("log", log), code, {});
  EXPECT_EQ(data_of(answer)["verified"], !answer.disputed);
  return answer.disputed ? "no" : data_of(answer)["turn"].dump();
}

std::string seal_findings(const std::string& log, const Request& request = {}) {
  std::string messages;
  const Answer answer = asked(score, log, request);
  for (const Diagnostic& each : answer.diagnostics.list()) {
    if (each.code.severity != Severity::warning) messages += each.message;
  }
  return messages;
}

TEST(Seal, IsWhatTheManualWorksOutBySha256sum) {
  MemoryFiles none;
  const std::string log =
      "rules cwol\nplayer Ames of union party none\nturn 1\nadjust score Ames +1,200 \"Taking Millford\"\n";
  const Sealing sealing{{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}};
  EXPECT_EQ(seal(none, memory_file("log", log), sealing, {}).bytes,
            "seal e1ad-16c4-fe10-27c4-5e20-6ec7-5792-dcf0 turn 1 serial 1 "
            "salt 0001-0203-0405-0607-0809-0a0b-0c0d-0e0f checks 0/8b991b2f, 1/44a3c3e5, scored\n");
}

TEST(Seal, EachCodeVouchesForItsOwnTurnAndLaterTurnsBreakNone) {
  const Books books = three_weeks();
  const std::string longer = books.log + "turn 6\ncasualties US1IN loss 1\nemail Ames a@example.org\n";
  EXPECT_EQ(vouched(longer, books.codes[0]) + vouched(longer, books.codes[1]) + vouched(longer, books.codes[2]), "135");
  EXPECT_EQ(seal_findings(longer), "");
  EXPECT_EQ(vouched(longer + "nonsense\n", books.codes[2]), "5");
  EXPECT_EQ(vouched(longer, edited(books.codes[2], "-", " ")), "5");
}

TEST(Seal, TheLayoutOfALogDoesNotMatter) {
  const Books books = three_weeks();
  std::string upper = edited(books.log, "é", "É");
  std::ranges::transform(upper, upper.begin(),
                         [](char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 32) : c; });
  for (const std::string& log : {upper, edited(books.log, "\n", "  # remark\r\n\r\n\t"), edited(books.log, " ", "  "),
                                 edited(books.log, "150, ", "150 ,\n"), edited(books.log, "\\(3,4\\)", "( 3, 4 )"),
                                 edited(books.log, "\"Café\"", "“Cafe\u0301”"), edited(books.log, "é", "\xE9"),
                                 encode("\uFEFF" + books.log, Encoding::utf16_le).value()}) {
    EXPECT_EQ(vouched(log, books.codes[2]), "5") << log;
    EXPECT_EQ(seal_findings(log), "") << log;
  }
  const std::size_t cut = books.log.find("turn 2\n");
  EXPECT_EQ(vouched("include \"a\"\ninclude \"b\"", books.codes[2],
                    {{"a", books.log.substr(0, cut)}, {"b", books.log.substr(cut)}}),
            "5");
}

TEST(Seal, AChangeIsOneFindingThatNamesTheFirstTurnAffected) {
  const Books books = three_weeks();
  const std::vector<std::array<std::string, 3>> changes{{"co 100", "co 90 cq 10", "the set-up"},
                                                        {"men 900", "men 901", "the set-up"},
                                                        {"loss (150|45)", "loss 1", "turn 1"},
                                                        {"turn 2\n", "note \"late\"\nturn 2\n", "turn 1"},
                                                        {"to \"New Orleans", "to \"New  Orleans", "turn 2"},
                                                        {"turn 2\n.*\n", "", "turn 2"},
                                                        {"loss 45", "loss 54", "turn 3"},
                                                        {"turn 5\n.*\n", "", "turn 5"}};
  for (const auto& [pattern, text, stage] : changes) {
    const std::string log = edited(books.log, pattern, text);
    EXPECT_EQ(seal_findings(log), stage + " has been changed since it was sealed") << pattern;
    EXPECT_EQ(vouched(log, books.codes[2]), "no") << pattern;
  }
  EXPECT_EQ(vouched(edited(books.log, "loss 45", "loss 54"), books.codes[0]), "1");
  EXPECT_THAT(seal_findings(edited(books.log, "turn 5\n", "turn 4\nturn 5\n")),
              HasSubstr("in turn 4 or at the latest in turn 5"));
}

TEST(Seal, ALineAfterItInTheSameTurnBreaksItButAnEndingOrAnAddressDoesNot) {
  Books books = three_weeks();
  EXPECT_EQ(vouched(books.log + "casualties US1IN loss 1\n", books.codes[2]), "no");
  EXPECT_EQ(added(books.log, "casualties US1IN loss 1").bytes, std::nullopt);
  EXPECT_EQ(seal_findings(books.log + "email Ames new@example.org\nend draw\n"), "");
  books.close("end draw\n");
  EXPECT_EQ(seal_findings(edited(books.log, "end draw", "end major-victory by union")),
            "the ending in turn 5 has been changed since it was sealed");
  EXPECT_EQ(vouched(edited(books.log, "end draw\n", ""), books.codes[3]), "no");
}

TEST(Seal, RewritingTheSealLinesDoesNotFoolVerify) {
  const Books honest = three_weeks();
  const std::string bare = edited(edited(honest.log, "loss 150", "loss 15"), "seal .*\n", "");
  const Books resealed = Books{bare}.close("");
  EXPECT_EQ(seal_findings(resealed.log), "");
  for (const std::string& log : {bare, resealed.log, edited(resealed.log, resealed.codes[0], honest.codes[2])})
    EXPECT_EQ(vouched(log, honest.codes[2]), "no");
  // The statements are as they were, but the code is made to speak for another turn or another record.
  for (const std::string& log :
       {edited(honest.log, "turn 3 serial", "turn 4 serial"), edited(honest.log, "salt 07", "salt 08"),
        edited(honest.log, "seal .* serial 1 .*\n", "")}) {
    EXPECT_EQ(vouched(log, honest.codes[1]), "no");
    EXPECT_THAT(seal_findings(log), HasSubstr("`seal` line has been changed"));
  }
}

TEST(Seal, TheCodeDependsOnASaltThatNoDocumentShows) {
  EXPECT_NE(data_of(sealing_of(war_set_up, {}, 1).answer)["seal"],
            data_of(sealing_of(war_set_up, {}, 2).answer)["seal"]);
  EXPECT_TRUE(sealing_of(war_set_up, {}, 0).answer.diagnostics.has_errors());
  const Books books = three_weeks();
  const std::string check = books.log.substr(books.log.size() - 9, 8);
  for (const Format format : every_format) {
    const Files files = published(books.log, format);
    EXPECT_EQ(files.size(), 7U);
    for (const auto& [name, bytes] : files) {
      EXPECT_THAT(bytes, HasSubstr(books.codes[2])) << name;
      EXPECT_THAT(bytes, testing::Not(testing::AnyOf(HasSubstr("0700-0000"), HasSubstr(check)))) << name;
    }
    for (const auto question : {score, audit, status})
      EXPECT_THAT(render(asked(question, books.log + "turn 6\n"), format), HasSubstr(books.codes[2]));
  }
}

TEST(Seal, ACorrectionStaysOnRecordAndIsAnnounced) {
  Books books = three_weeks();
  EXPECT_EQ(sealing_of(books.log).bytes, std::nullopt);
  EXPECT_TRUE(sealing_of(books.log, "nothing").answer.diagnostics.has_errors());
  books.log = edited(books.log, "loss 45", "loss 54");
  EXPECT_TRUE(published(books.log).empty());
  EXPECT_TRUE(sealing_of(books.log).answer.disputed);
  EXPECT_EQ(sealing_of(books.log).bytes, std::nullopt);
  EXPECT_TRUE(sealing_of(books.log, "two\nlines").answer.diagnostics.has_errors());

  books.close("", "Digits \"swapped\"").close("turn 6\n");
  EXPECT_EQ(seal_findings(books.log), "");
  EXPECT_EQ(seal_findings(books.log, {.turn = 3}), "");
  EXPECT_EQ(
      vouched(books.log, books.codes[0]) + vouched(books.log, books.codes[2]) + vouched(books.log, books.codes[3]),
      "1no5");
  for (const auto& [name, bytes] : published(books.log, Format::html))
    EXPECT_THAT(bytes, testing::AllOf(HasSubstr("Turn 3 was changed"), HasSubstr("swapped"), HasSubstr(books.codes[2])))
        << name;
  books.close("turn 7\n");
  EXPECT_THAT(published(books.log).at("public.txt"), HasSubstr("Digits \"swapped\""));

  EXPECT_EQ(seal_findings(edited(books.log, "loss 150", "loss 1")), "turn 1 has been changed since it was sealed");
  EXPECT_EQ(vouched(edited(books.log, "Digits", "Nothing"), books.codes[5]), "no");
}

TEST(Seal, AnEarlierTurnShowsTheSealOfItsTimeUnlessOneIsBroken) {
  const Books books = three_weeks();
  EXPECT_EQ(data_of(asked(score, books.log, {.turn = 2}))["seal"], books.codes[0]);
  const std::string log = edited(books.log, "loss 45", "loss 54");
  EXPECT_EQ(seal_findings(log, {.turn = 2}), "turn 3 has been changed since it was sealed");
  EXPECT_EQ(data_of(asked(score, log, {.turn = 2}))["seal_intact"], false);
}

TEST(Seal, ThousandsOfTurnsFitInOneStatement) {
  std::string turns;
  for (int turn = 1; turn <= 6000; ++turn) turns += "turn " + std::to_string(turn) + "\n";
  const Books books = Books{"rules nhwc\nside a\nside b\n"}.close(turns);
  // 6,001 periods are thinned to every seventh, counted back from the last.
  EXPECT_THAT(seal_findings(edited(books.log, "turn 5998\n", "turn 5998 \"x\"\n")),
              HasSubstr("in turn 5994 or at the latest in turn 6000"));
}

TEST(Seal, ALogWithoutOneIsReadOnce) {
  int readings = 0;
  MemoryFiles none;
  const InputFile log{"log", "log", [&] {
                        ++readings;
                        return std::make_unique<MemorySource>(war_set_up);
                      }};
  EXPECT_EQ(data_of(score(none, log, {}))["seal"], nullptr);
  EXPECT_EQ(readings, 1);
}

}  // namespace
}  // namespace adjutant::test
