#include <gmock/gmock.h>

#include "tests/support/asked.hpp"

namespace adjutant::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::array all_formats{Format::text,     Format::json,   Format::csv,
                                 Format::markdown, Format::bbcode, Format::html};

// Ten lines. The capture comes after the totals, on line 10.
const std::string double_count =
    "rules nhwc\nside a men 40,000\nplayer A\nunit u infantry battalion men 600\nside b men 40,000\nplayer B\n"
    "turn 1\ntotals a infantry 7,500\ntotals b infantry 3,000\ncapture u by b melee";

TEST(Caveats, ADoubtStandsUnderTheVerdictInEveryFormat) {
  const std::string log = double_count + "\nend";
  for (const Answer& answer : {asked(score, log), asked(audit, log), club_table_of({log})}) {
    EXPECT_THAT(answer.report.doubts.at(0), HasSubstr("ine 10: this loss comes after"));
    for (const Format format : all_formats) {
      const std::string text = render(answer, format);
      ASSERT_NE(text.find("this loss comes after"), std::string::npos);
      if (format == Format::json || format == Format::csv) continue;
      EXPECT_LT(text.find(answer.report.verdict.back()), text.find("this loss comes after"));
      EXPECT_LT(text.find("this loss comes after"), text.find(std::get<Heading>(answer.report.blocks.at(0)).text));
    }
  }
}

TEST(Caveats, ManyDoubtsOfOneKindDoNotBuryAnother) {
  std::string log = double_count + "\n";
  for (int i = 0; i < 8; ++i) log.insert(log.find("turn 1"), "assign u\n");
  const Answer answer = asked(score, log);
  ASSERT_EQ(answer.report.doubts.size(), 7U);
  EXPECT_THAT(answer.report.doubts[5], HasSubstr("this loss comes after"));
  EXPECT_THAT(text_of(answer), HasSubstr("More warnings - Line 12"));
}

TEST(Caveats, OnlyAnAuditListsACheckedWarning) {
  const std::string log = double_count + " # checked";
  for (const Format format : all_formats) {
    EXPECT_THAT(render(asked(score, log), format), Not(HasSubstr("this loss comes after")));
    EXPECT_THAT(render(asked(audit, log), format), HasSubstr("this loss comes after"));
  }
  EXPECT_EQ(data_of(asked(audit, log))["diagnostics"][0]["checked"], true);
}

TEST(Caveats, WhoMustBeWornIsASentenceButForAnAuditAndScripts) {
  const std::string log = double_count + " # checked\nend";
  const Answer answer = asked(score, log);
  EXPECT_THAT(text_of(answer), HasSubstr("It is the loser who must be worn; the club's sentence, word for word, asks "
                                         "that of the victor, which would give a draw."));
  EXPECT_THAT(answer.report.doubts, testing::IsEmpty());
  EXPECT_EQ(render(answer.diagnostics), "");
  EXPECT_EQ(data_of(answer)["diagnostics"][0]["code"], "worn-reading");
  EXPECT_THAT(render(asked(audit, log).diagnostics), HasSubstr("[worn-reading]"));
}

const std::string plain_game = "rules acwgc\nside a\nplayer Ames\nside b\nturn 4\n";

TEST(HouseRules, AreInEveryReportWithBothValues) {
  const std::string log = "set acwgc.winner 7\nset acwgc.minor 1\nset men-per-gun 20\n" + plain_game;
  MemoryFiles none;
  for (const Answer& answer :
       {asked(score, log), asked(audit, log), asked(status, log, {.audience = {Audience::Kind::side, "a"}}),
        explained(log, "Ames"), rules(none, memory_file("log", log), {}), compared(log, plain_game),
        compared(plain_game, log), added(log, "turn 5").answer, club_table_of({log + "end draw"})}) {
    EXPECT_THAT(text_of(answer), HasSubstr("acwgc.winner 7 1 (published)"));
    const auto listed = data_of(answer)["house_rules"];
    ASSERT_EQ(listed.size(), 1U);
    EXPECT_EQ(std::tuple(listed[0]["key"], listed[0]["value"], listed[0]["default"], listed[0]["line"]),
              std::tuple("acwgc.winner", "7", "1", answer.for_others ? nlohmann::json() : nlohmann::json(1)));
  }
  EXPECT_THAT(render(asked(score, log), Format::csv),
              HasSubstr("house rule,acwgc.winner,,7 in place of 1 (published)"));
}

TEST(HouseRules, IncludeOneThatWasLaterTakenBack) {
  const std::string log = "rules cwol\nplayer A of union\nset cwol.city-level 9\nturn 1\nset cwol.city-level 50";
  EXPECT_EQ(data_of(asked(score, log))["house_rules"][0]["value"], "9");
  EXPECT_EQ(data_of(asked(score, "set acwgc.winner 7\nset acwgc.winner 1\n" + plain_game))["house_rules"].size(), 0U);
}

TEST(HouseRules, AreComparedOnlyBetweenGamesUnderThatRuleSet) {
  const std::string changed = "set acwgc.winner 7\n" + plain_game;
  const auto warnings = [](const std::vector<std::string>& logs) { return render(club_table_of(logs).diagnostics); };
  EXPECT_THAT(warnings({changed + "end draw", plain_game + "end draw"}), HasSubstr("[house-rules-differ]"));
  EXPECT_EQ(warnings({changed + "end draw", changed + "turn 5\nend draw"}), "");
  EXPECT_EQ(warnings({changed + "end draw", plain_game}), "");
  EXPECT_EQ(warnings({changed + "end draw", "rules cwol\nplayer Ames of union\nturn 1\nend"}), "");
}

const std::string fleet_and_army = R"(rules cwol
player Ames of union
player Sail of union
player Bell of confederate
unit US1IN men 900 co Ames
unit US1GB men 90 co Sail
unit guns battery of confederate guns 6 co Bell
turn 1
casualties US1IN loss 15
casualties US1GB loss 15
casualties guns loss 1
)";

std::string assumed_in(const Answer& answer) {
  std::vector<std::string> keys;
  for (const char* key : {"men-per-gun", "cwol.land-shares", "cwol.naval-loss-shares", "cwol.veto-override"}) {
    if (text_of(answer).find(std::string("set ") + key) != std::string::npos) keys.emplace_back(key);
  }
  return joined(keys, " ");
}

TEST(AssumedValues, AreListedOnlyWhereTheyBear) {
  EXPECT_EQ(assumed_in(asked(score, fleet_and_army)), "men-per-gun cwol.land-shares cwol.naval-loss-shares");
  EXPECT_EQ(assumed_in(explained(fleet_and_army, "Sail")), "cwol.naval-loss-shares");
  EXPECT_EQ(assumed_in(explained(fleet_and_army, "Bell")), "men-per-gun cwol.land-shares");
  EXPECT_EQ(assumed_in(explained(fleet_and_army, {}, {.audience = {Audience::Kind::side, "union"}})),
            "cwol.land-shares cwol.naval-loss-shares");
  EXPECT_EQ(assumed_in(asked(status, fleet_and_army)), "men-per-gun");
  EXPECT_EQ(assumed_in(asked(status, fleet_and_army, {.audience = {Audience::Kind::side, "union"}})), "");
  EXPECT_EQ(assumed_in(asked(status, fleet_and_army + "vote union draft yes 3 no 1 vetoed",
                             {.audience = {Audience::Kind::side, "union"}})),
            "cwol.veto-override");
}

TEST(AssumedValues, AddListsOnlyThoseThatItsLinesBring) {
  EXPECT_EQ(assumed_in(added(fleet_and_army, "turn 2\nadjust score Ames 1 \"x\"").answer), "");
  EXPECT_EQ(assumed_in(added(fleet_and_army, "casualties US1GB loss 1").answer), "cwol.naval-loss-shares");
  const std::string battle = "rules nhwc\nside a\nside b\nunit u battery guns 6\nturn 1\ncasualties u loss 1\n";
  EXPECT_EQ(assumed_in(added(battle, "turn 2\nadjust bonus a 1 \"x\"").answer), "");
  EXPECT_EQ(assumed_in(added(battle, "casualties u loss 2").answer), "men-per-gun");
}

TEST(Names, AreNotPrintedTwice) {
  EXPECT_EQ((Named{"1/48th", "1/48th (Northants)"}.full_name()), "1/48th (Northants)");
  EXPECT_EQ((Named{"1/1er-Legere", "1/1er Légère"}.full_name()), "1/1er Légère");
  EXPECT_EQ((Named{"1/30", "1/30e Ligne"}.full_name()), "1/30 (1/30e Ligne)");
}

}  // namespace
}  // namespace adjutant::test
