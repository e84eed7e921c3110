// A secret name in the umpire's own words never leaves, unless he releases it.

#include <gmock/gmock.h>

#include "tests/support/asked.hpp"

namespace adjutant::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string hidden_war(const std::string& lines) {
  return "rules cwol\nplayer Ash of union party none rank colonel\nplayer Bay of confederate party none rank colonel\n"
         "city Port \"Fort Alder\" level 1\ncity \"Fort Hill\" level 1\nleader Hill general of confederate\n"
         "unit US1IN men 3000 co Ash in \"I Corps\"\nunit CS3IN men 5 in \"I Corps\"\n"
         "unit CS1IN \"Iron Foxes\" men 3000 co Bay in \"Hidden Corps\"\n"
         "unit CS2IN men 3000 co Bay in \"Owl Brigade, Left Wing\"\n"
         "unit 1/69 infantry battalion of confederate\nunit CS8IN \"Grey Owls\" men 5\n"
         "rename CS8IN to CS9IN \"Owls Reborn\"\nturn 1\n" +
         lines + "\n";
}

Addition sealing(const std::string& log, Sealing how = {}) {
  MemoryFiles none;
  how.random_bytes = {1};
  return seal(none, memory_file("log", log), how, {});
}

/// All that the Union or the public can be given, in every format.
std::string all_for_the_union(const std::string& log) {
  MemoryFiles none;
  const Request side{.since = 0, .audience = {Audience::Kind::side, "union"}};
  std::string all;
  for (const Answer& answer :
       {asked(score, log, side), asked(score, log, {.since = 0, .audience = {Audience::Kind::everyone}}),
        asked(score, log, {.since = 0, .audience = {Audience::Kind::player, "Ash"}}), asked(brief, log),
        asked(score, log, {.since = 0, .to_post = true}), asked(status, log, side), explained(log, {}, side),
        explained(log, "US1IN", side), find(none, memory_file("log", log), {"port"}, side),
        compared(hidden_war(""), log, side)}) {
    EXPECT_FALSE(answer.diagnostics.has_errors()) << render(answer.diagnostics);
    for (const Format format : every_format) all += render(answer, format);
  }
  for (const auto& [name, bytes] : published(log)) {
    if (name.find("confederate") == std::string::npos && name.find("bay") == std::string::npos) all += bytes;
  }
  return all;
}

TEST(Indiscretion, IsRefusedByAddSealAndPublishAndIsInNoCopy) {
  const std::string fight = "battle US1IN loss 5 vs CS1IN loss 5 winner none ";
  for (const std::string& line : std::vector<std::string>{"note \"CS2IN is at Zedville\" public",
                                                          "note \"CS1IN/CS2IN Zedville\" public",
                                                          "note \"Zedville,CS2IN\" for union",
                                                          "note \"Zedville—CS2IN\" public",
                                                          "note \"Zedville *cs2in*\" public",
                                                          "note \"Zedville “CS2IN’s”\" public",
                                                          "note \"the Iron-Foxes hold Zedville\" public",
                                                          "note \"Hidden Corps, Zedville\" public",
                                                          "note \"CS8IN Zedville\" public",
                                                          "note \"Grey Owls Zedville\" public",
                                                          "note \"Zedville 1/69.\" public",
                                                          "note \"Hill at Zedville\" public",
                                                          fight + "at \"CS2IN Zedville\"",
                                                          fight + "\"CS2IN at Zedville\"",
                                                          "turn 2 \"CS2IN at Zedville\"",
                                                          "adjust score Ash 5 \"saw CS2IN at Zedville\"",
                                                          "city Bluff \"CS2IN Zedville\" level 1",
                                                          "player Cob \"Zedville CS2IN\" of confederate party none",
                                                          "rename Port to Quay \"CS2IN Zedville\"",
                                                          "move US1IN to \"CS2IN Zedville\"",
                                                          "city \"CS2IN Zedville\" level 1",
                                                          "rename Port to \"CS2IN Zedville\"",
                                                          "city Bluff level 1 at \"CS2IN Zedville\"",
                                                          "unit US2IN \"Zedville, facing CS2IN\" men 5",
                                                          "note \"Left Wing, Zedville\" public"}) {
    SCOPED_TRACE(line);
    for (const Adding adding : {Adding::if_upheld, Adding::despite_findings}) {
      const Addition addition = added(hidden_war(""), line, adding);
      EXPECT_FALSE(addition.bytes);
      EXPECT_TRUE(addition.answer.disputed);
    }
    const std::string log = hidden_war(line);
    EXPECT_EQ(Played(log).codes(), "secret-named@15");
    EXPECT_FALSE(sealing(log).bytes);
    EXPECT_TRUE(published(log).empty());
    EXPECT_THAT(all_for_the_union(log), Not(HasSubstr("Zedville")));

    const std::string withheld = hidden_war(line + "  # withheld");
    EXPECT_TRUE(sealing(withheld).bytes);
    EXPECT_FALSE(published(withheld).empty());
    EXPECT_THAT(all_for_the_union(withheld), Not(HasSubstr("Zedville")));

    EXPECT_TRUE(added(hidden_war(""), line + "  # released").bytes);
    EXPECT_THAT(all_for_the_union(hidden_war(line + "  # released: he was seen")), HasSubstr("Zedville"));
  }
}

TEST(Indiscretion, WhatItsReadersKnowIsNone) {
  for (const char* line :
       {"note \"CS2IN is at Zedville\"", "note \"CS2IN is at Zedville\" for confederate", "note \"I Corps\" for union",
        "note \"Fort Hill has fallen\" public", "note \"CS2INX, XCS2IN, 11/69, and 1, 69 men\" public",
        "move CS1IN to \"CS2IN camp\"", "move US1IN to \"Cemetery Hill\"", "city \"Hill Top\" level 1",
        "move US1IN to Hill\nnote \"Floods at Hill\" public", "adjust score Bay 5 \"for CS2IN\"",
        "note \"CS2IN fought well\" public\nend"})
    EXPECT_EQ(Played(hidden_war(line)).codes(), "") << line;
}

TEST(Indiscretion, ASquareGivesItsNameAwayWhenTheEnemyComesToIt) {
  const std::string log = hidden_war("move CS1IN to \"CS2IN Zedville\"\nmove US1IN to \"CS2IN Zedville\"");
  EXPECT_EQ(Played(log).codes(), "secret-named@16");
  EXPECT_THAT(all_for_the_union(log), Not(HasSubstr("Zedville")));
}

TEST(Indiscretion, AUnitThatIsDeclaredLaterIsASecretAlready) {
  const std::string log = hidden_war("note \"CS7CV comes to Zedville\" public\nturn 2\nunit CS7CV men 900");
  EXPECT_FALSE(sealing(log).bytes);
  EXPECT_TRUE(published(log, Format::text, {.turn = 1}).empty());
  EXPECT_THAT(text_of(asked(score, log, {.turn = 1, .audience = {Audience::Kind::side, "union"}})),
              Not(HasSubstr("Zedville")));
  // It is no part of the second week's mail.
  EXPECT_FALSE(published(log).empty());
}

TEST(Indiscretion, CheckedReleasesOnlyALineThatHasNoOtherWarning) {
  EXPECT_FALSE(published(hidden_war("note \"CS2IN\" public  # checked")).empty());
  EXPECT_TRUE(
      published(hidden_war("battle US1IN vs CS1IN loss 5 captured winner union \"CS2IN fled\"  # checked")).empty());
}

TEST(Indiscretion, AWeekThatIsSealedGoesOutWithItsSealWhole) {
  const std::string released = "note \"CS2IN is at Zedville\" public  # released";
  const std::string seal_line = sealing(hidden_war(released)).bytes.value();
  EXPECT_TRUE(published(hidden_war("note \"CS2IN is at Zedville\" public") + seal_line).empty());
  const std::string page =
      published(hidden_war("note \"CS2IN is at Zedville\" public  # withheld") + seal_line)["public.txt"];
  EXPECT_THAT(page, HasSubstr("Sealed to turn 1"));
  EXPECT_THAT(page, HasSubstr("(withheld)"));
  EXPECT_THAT(page, Not(HasSubstr("Zedville")));
}

TEST(Indiscretion, ACorrectionsReasonIsRefusedUnlessItIsReleased) {
  const std::string log =
      hidden_war("casualties CS2IN loss 6") + sealing(hidden_war("casualties CS2IN loss 5")).bytes.value();
  const std::string why = "CS2IN lost more at Zedville";
  EXPECT_FALSE(sealing(log, {.correction = why}).bytes);
  const std::string line = sealing(log, {.correction = why, .releases_reason = true}).bytes.value();
  EXPECT_THAT(published(log + line)["public.txt"], HasSubstr("Zedville"));
  const std::string unreleased = log + line.substr(0, line.find('#')) + '\n';
  EXPECT_TRUE(published(unreleased).empty());
  EXPECT_THAT(all_for_the_union(unreleased), Not(HasSubstr("Zedville")));
}

TEST(Indiscretion, OneAddressOnBothSidesStopsThePublication) {
  EXPECT_TRUE(published(hidden_war("email Ash one@example.org\nemail Bay ONE@example.org")).empty());
  EXPECT_FALSE(published(hidden_war("email Ash one@example.org\nemail Bay two@example.org")).empty());
}

std::string battle_with_notes() {
  return "rules nhwc\nside french men 40,000\nside allied men 25,000\n  unit Foxes infantry battalion men 500\nturn 1\n"
         "  casualties Foxes loss 250\n  note \"Reserve comes by the north road\" for allied\n  note \"Mine alone\"\n"
         "  note \"Drizzle\" public\n";
}

TEST(Posting, ARunningGameGivesAwayNoStrengthAndNoGameAPrivateNote) {
  const std::string running = battle_with_notes();
  const std::string ended = running + "end\n";
  for (const Format format : every_format) {
    for (const std::string& text :
         {render(asked(brief, running), format), render(asked(score, running, {.to_post = true}), format)})
      EXPECT_THAT(text, Not(testing::ContainsRegex("250|25,000|1\\.0%|Foxes|Reserve|Mine")));
    for (const Answer& answer : {asked(brief, ended), asked(score, ended, {.to_post = true}),
                                 compared("rules nhwc\nside french\nside allied\n", ended, {.to_post = true})})
      EXPECT_THAT(render(answer, format), Not(testing::ContainsRegex("Reserve|Mine")));
  }
  EXPECT_THAT(text_of(asked(brief, ended)), HasSubstr("allied 250 (1.0%)"));
  EXPECT_THAT(text_of(asked(score, ended, {.to_post = true})), HasSubstr("Drizzle"));
  EXPECT_THAT(text_of(asked(score, running, {.to_post = true})), HasSubstr("Drizzle"));
}

TEST(SidesStatus, DoesNotChangeWithTheEnemysLocOrMain) {
  const auto seen = [](const std::string& main, const std::string& loc) {
    const std::string log =
        "rules nhwc\nside french men 40,000\nunit f infantry brigade men 9000 at (10,9)\n"
        "side allied men 40,000\nobjective Mill held allied" +
        main + "\n" + loc + "turn 1\n";
    std::string all;
    for (const Format format : every_format)
      all += render(asked(status, log, {.audience = {Audience::Kind::side, "french"}}), format);
    return all;
  };
  EXPECT_EQ(seen(" main", ""), seen("", ""));
  EXPECT_EQ(seen("", "loc Road of allied at (10,10)\n"), seen("", ""));
}

TEST(Publishing, ABriefingAsCsvHasTheSidesOwnAffairs) {
  Files files = published(hidden_war("casualties US1IN loss 17\nnote \"Powder is short\" for union"), Format::csv);
  EXPECT_THAT(files["sides/union.csv"],
              testing::AllOf(HasSubstr("Powder is short"), HasSubstr("US1IN"), HasSubstr("2983")));
  EXPECT_THAT(files["sides/confederate.csv"], Not(testing::ContainsRegex("Powder|US1IN")));
}

}  // namespace
}  // namespace adjutant::test
