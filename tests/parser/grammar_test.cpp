#include <gmock/gmock.h>

#include "parser/grammar/grammar.hpp"
#include "tests/support/played.hpp"

namespace adjutant::test {
namespace {

using testing::HasSubstr;

// Four lines, so that what follows is on line 5.
const std::string two_units = "rules nhwc\nside a\nside b\nunit u infantry brigade of a men 900,000\n";

std::string amount_read(const std::string& amount) {
  const Played game(two_units + "adjust bonus a " + amount + " \"why\"");
  return game.diagnostics().has_errors() ? game.faults() : game.bonus("a");
}

std::string count_read(const std::string& count) {
  const Played game(two_units + "army c of b men " + count);
  return game.diagnostics().has_errors() ? game.faults() : game.figure("strength", "c");
}

TEST(Numbers, Counts) {
  EXPECT_EQ(count_read("1200"), "1200");
  EXPECT_EQ(count_read("1,200"), "1200");
  EXPECT_EQ(count_read("1,000,000,000"), "1000000000");
  EXPECT_EQ(count_read("1,000,000,001"), "limit@5");
  EXPECT_EQ(count_read(std::string(30, '9')), "limit@5");
}

TEST(Numbers, ACountIsNeverSilentlyAnotherNumber) {
  for (const char* typed : {"1.200", "1 200", "1\u00A0200", "1\u202F200", "1'200", "1’200", "1,20", "1,2000", "0,750",
                            "12.5", "-5", "1e3", "2/3"}) {
    EXPECT_EQ(count_read(typed), "bad-number@5") << typed;
  }
}

TEST(Numbers, ACommaBeforeANameIsNotThousands) {
  const Played game(two_units + "unit 100/2 infantry battalion of a men 90\nturn 1\ncasualties u loss 50,100/2 loss 7");
  EXPECT_EQ(game.figure("men lost", "a"), "57");
}

TEST(Numbers, Amounts) {
  const Files expected{{"7.5", "7.5"},          {".5", "0.5"},  {"7,5", "7.5"}, {"0,750", "0.75"},
                       {"5,012.25", "5012.25"}, {"2/3", "2/3"}, {"+10", "10"},  {"-2/3", "-2/3"},
                       {"1,200", "1200"},       {"−3", "-3"},   {"–3", "-3"},   {"12,25", "12.25"}};
  for (const auto& [typed, value] : expected) EXPECT_EQ(amount_read(typed), value) << typed;
  for (const char* typed : {"1/0", "1 200", "1'200", "5.012,25", "1.200.000", "1234,567", "1e3", "1..2"})
    EXPECT_EQ(amount_read(typed), "bad-number@5") << typed;
  EXPECT_EQ(amount_read("nan"), "syntax@5");
  EXPECT_EQ(amount_read("0." + std::string(30, '0') + "1"), "limit@5");
}

TEST(Numbers, AnAmountThatLooksLikeDottedThousandsIsADecimalWithAWarning) {
  const Played game(two_units + "adjust bonus a 1.200 \"why\"");
  EXPECT_EQ(game.bonus("a"), "1.2");
  EXPECT_EQ(game.codes(), "ambiguous-number@5");
  EXPECT_EQ(Played("rules nhwc\nset nhwc.corps-men 8.000\nside a\nside b").codes(), "bad-setting@2");
  EXPECT_EQ(Played("rules tiller\nside a first\nside b\nthresholds 0 500 1 000").codes(), "bad-number@4");
}

TEST(Numbers, ExpectTakesNoFraction) { EXPECT_EQ(Played(two_units + "expect bonus a 2/3").codes(), "bad-number@5"); }

TEST(Names, MatchHoweverTheyAreSpelt) {
  const Files same{{"Légère", "LÉGÈRE"},
                   {"Lützow", "Lu\u0308tzow"},
                   {"d'Erlon", "D’Erlon"},
                   {"Straße", "STRASSE"},
                   {"Кутузов", "кУТУЗОВ"},
                   {"\"Old Guard\"", "“old guard”"},
                   {"„Alte Garde“", "« alte garde »"},
                   {"2.4.3", "\"2.4.3\""},
                   {"第一", "第一"},
                   {R"("the ""Greys""")", R"(“The "Greys"”)"},
                   {"\"a#b\\\"", "\"A#B\\\" # comment"},
                   {"\"69\"", "\"69\""}};
  for (const auto& [declared, used] : same) {
    EXPECT_EQ(Played(two_units + "unit " + declared + " battery\nwithdraw " + used).codes(), "") << declared;
  }
}

TEST(Names, KeywordsAreNamesButNoneIsNot) {
  const Played game(two_units + "unit at battery of b\nunit loss battery of a guns 9\nturn 1\nfire at at loss loss 2");
  EXPECT_EQ(game.figure("guns lost", "a"), "2");
  EXPECT_EQ(Played(two_units + "unit none battery").codes(), "syntax@5");
  EXPECT_EQ(Played(two_units + "unit 69 battery").codes(), "syntax@5");
}

TEST(Names, TheThreeSetsAreApart) {
  EXPECT_EQ(Played(two_units + "player u\nobjective u").codes(), "");
  EXPECT_EQ(Played(two_units + "leader U major").codes(), "repeated-name@5");
  EXPECT_EQ(Played(two_units + "objective x\ncity X level 1").codes(), "repeated-name@6");
}

TEST(Statements, GoOnToTheNextLine) {
  const std::string set_up = two_units + "unit v battery of b guns 9\nunit w battery of b guns 9\nturn 1\n";
  for (const char* melee :
       {"melee u vs v loss 1,\nw loss 2 winner u", "melee u vs\nv loss 1, w loss 2", "melee u\nVS v loss 1, w loss 2",
        "melee u vs v loss 1, # why\n\n# more\n w loss 2\n\nwinner u"}) {
    EXPECT_EQ(Played(set_up + melee).figure("guns lost", "b"), "3") << melee;
  }
}

TEST(Statements, OptionalPartsComeInAnyOrderButOnce) {
  EXPECT_EQ(Played(two_units + "unit v battery facing left at (1, 234) guns 2 of a").state(),
            Played(two_units + "unit v battery of a guns 2 at (1,234) facing left").state());
  EXPECT_EQ(Played(two_units + "unit v battery guns 2 of a guns 3").codes(), "repeated-part@5");
}

TEST(Statements, OtherSpellingsAreReadAsMeant) {
  const Files same{{"leader x major general", "leader x major-general"},
                   {"leader x marshall", "leader x marshal"},
                   {"leader x field marshal", "leader x marshal"},
                   {"leader x Emperor", "leader x marshal"},
                   {"leader x brigadier", "leader x brigadier-general"},
                   {"unit x landwehr regiment", "unit x militia regiment"},
                   {"unit x guard heavy cavalry regiment", "unit x guard cavalry regiment"},
                   {"unit x line infantry battalion", "unit x infantry battalion"},
                   {"unit x light horse battery", "unit x foot battery"},
                   {"unit x corps hq", "unit x corps-hq"},
                   {"turn 1\ntotals a artillery 2", "turn 1\ntotals a guns 2"},
                   {"mark u out of command", "mark u out-of-command"},
                   {"move u to (1,1) facing up right", "move u to (1,1) facing up-right"},
                   {"turn 1\ndeclare manoeuvre victory by a", "turn 1\ndeclare manuever-victory by a"},
                   {"unit x battery of b\nturn 1\nmelee u surrounded vs x winner draw",
                    "unit x battery of b\nturn 1\nmelee u surrounded vs x winner none"}};
  for (const auto& [one, other] : same) {
    const Played game(two_units + one);
    EXPECT_FALSE(game.diagnostics().has_errors()) << game.messages();
    EXPECT_EQ(game.state(), Played(two_units + other).state()) << one;
  }
  EXPECT_EQ(Played("rules cwol\nvote confederate slave labour passed").figure("policies", "confederate"),
            "slave-labor");
}

TEST(Mistakes, TheMessageHasThePlaceTheLineACaretAndTheRemedy) {
  EXPECT_EQ(Played(two_units + "  unit Légère infantry batalion men 5  # note").messages(),
            "log:5:24: error: expected `battalion`, `regiment` or `brigade`, but found `batalion` [syntax]\n"
            "    5 |   unit Légère infantry batalion men 5  # note\n"
            "      |                        ^~~~~~~~\n"
            "      = did you mean `battalion`?\n");
}

TEST(Mistakes, OneMistakeGivesOneMessage) {
  const std::string uses = "turn 1\nfire v at u loss 5\nmove v to (1,1)\nexpect strength v 3\n";
  EXPECT_EQ(Played(two_units + "unit v batery of b\n" + uses).codes(), "syntax@5");
  EXPECT_EQ(Played(two_units + "unti v battery of b\n" + uses).codes(), "unknown-statement@5");
  EXPECT_EQ(Played(two_units + "unit v battery of c\n" + uses).codes(), "unknown-name@5");
  EXPECT_EQ(Played(two_units + uses).codes(), "unknown-name@6");
  EXPECT_EQ(Played(two_units + "include \"gone\"\n" + uses).codes(), "include-missing@5");
  EXPECT_EQ(Played(two_units + "turn one\ncasualties u loss 1\ncasualties u loss 1\nturn 2").codes(), "syntax@5");
  EXPECT_EQ(Played(two_units + "turn 1\nturn 20\nturn 3\nturn 4\nturn 5").codes(), "turn-order@7");
  EXPECT_EQ(Played(two_units + "withdraw u,\nturn 1\nend").codes(), "syntax@5");
  EXPECT_EQ(Played("rules nhwc\nside a men 2.400\nunit u battery\nside b\nturn 1\ncasualties u loss 1").codes(),
            "bad-number@2");
  EXPECT_EQ(Played("rules nhwc\nsied a\nside b").codes(), "unknown-statement@2");
  EXPECT_EQ(Played("rules nwhc\nside a\nside b\nturn 1\ndeclare draw").codes(), "unknown-rules@1");
  EXPECT_EQ(Played("rules tiller\nside a first\nside b\nthresholds 1 2 3").codes(), "syntax@4");
}

TEST(Mistakes, AFailedStatementDoesNotSpoilTheSoundOnesAfterIt) {
  const std::string play = two_units + "unit v battery of b guns 5\nobjective hill held a\nturn 1\n";
  const Files expected{{"capture v by u melee\nrecaptur v\nfire v at u", "unknown-statement@9"},
                       {"reinforce v 1.000\nfire u at v loss 900", "bad-number@8"},
                       {"take hill by bb\ntake hill by a", "unknown-name@8"},
                       {"unit u battery of b\nmelee u vs u", "repeated-name@8"},
                       {"unit \"Old Guard battery of b\nwithdraw \"Old Guard\"", "unclosed-quote@8"},
                       {"rules cwol\nvote a draft passed", "repeated-statement@8"},
                       {"unit w battery of b guns 2.000\ntotals b guns 900", "bad-number@8"},
                       {"take hill by a\ntake hill by a", "already-held@8 already-held@9"},
                       {"reinforce v 1.000\ncasualties u loss 900,001", "bad-number@8 loss-too-large@9"}};
  for (const auto& [lines, codes] : expected) EXPECT_EQ(Played(play + lines).codes(), codes) << lines;
}

TEST(Mistakes, OneRunReportsThemAll) {
  EXPECT_EQ(Played(two_units + "fier\nturn 1\ncasualties x, y\ncasualties u loss 1.000").codes(),
            "unknown-statement@5 unknown-name@7 unknown-name@7 bad-number@8");
}

TEST(Mistakes, SuggestWhatWasMeant) {
  EXPECT_THAT(Played(two_units + "casulties u").messages(), HasSubstr("did you mean `casualties`?"));
  EXPECT_THAT(Played(two_units + "leader x major genral").messages(), HasSubstr("did you mean `general`?"));
  EXPECT_THAT(Played(two_units + "unit \"Old Guard\" battery\nwithdraw \"Old Gaurd\"").messages(),
              HasSubstr("did you mean `\"Old Guard\"`?"));
  EXPECT_THAT(Played(two_units + "set nhwc.worn-precent 5").messages(), HasSubstr("did you mean `nhwc.worn-percent`?"));
}

TEST(Includes, AreReadInPlaceAndShowTheirChain) {
  const Played game(two_units + "include \"one\"\nreinforce u 1",
                    {{"one", "reinforce u 10\ninclude \"two\""}, {"two", "\nreinforce x 100"}});
  EXPECT_THAT(game.messages(), testing::StartsWith("two:2:11: error"));
  EXPECT_THAT(game.messages(), testing::EndsWith("      = included from one:2\n      = included from log:5\n"));
  EXPECT_EQ(Played(two_units + "include \"one\"\ninclude \"one\"", {{"one", "reinforce u 10"}}).figure("strength", "a"),
            "900010");
}

TEST(Includes, NestThirtyTwoDeep) {
  Files files;
  for (int i = 1; i <= 32; ++i) files[std::to_string(i)] = "include \"" + std::to_string(i + 1) + "\"";
  files["33"] = "";
  EXPECT_EQ(Played(two_units + "include \"2\"", files).codes(), "");
  EXPECT_EQ(Played(two_units + "include \"1\"", files).codes(), "limit@1");
}

TEST(Grammar, AListThatEndsInItsCommaIsRefused) {
  for (const char* text : {"melee a,", "fire a at b loss 5,", "casualties a and", "battle a vs b, winner a"})
    EXPECT_FALSE(grammar::parses(text)) << text;
}

}  // namespace
}  // namespace adjutant::test
