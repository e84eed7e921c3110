#include <gmock/gmock.h>

#include "tests/support/played.hpp"

namespace adjutant::test {
namespace {

using testing::HasSubstr;

const std::string chain = R"(rules cwol
side union
  player Co
  player Corps rank major-general
  player Army rank lieutenant-general
  player War
  player Navy
  player Gov
  player Rep
  player Pres
  player Adm
appoint War secwar
appoint Navy secnav
appoint Gov governor IL
appoint Rep congressman OH
appoint Pres president
unit US1AQ co Army
unit US1CQ co Corps aq US1AQ
unit US1IN men 9,000 state IL co Co cq US1CQ
unit US1RI men 300 state IL co Co admiral Adm
player Foe of confederate
unit CS1IN men 9,000 co Foe
city Town level 2 state IL held union
turn 1
)";

/// Each Union player whose score moved, then what went unassigned.
std::string shares(const std::string& lines) {
  const Played game(chain + lines);
  std::vector<std::string> moved;
  for (const Player& player : game.umpire().game.players) {
    if (player.side == the_union && game.gain(player.name) != "0")
      moved.push_back(player.name + " " + game.gain(player.name));
  }
  if (game.unassigned("union") != "0") moved.push_back("nobody " + game.unassigned("union"));
  return joined(moved, ", ");
}

const std::string win_100 = "\nbattle US1IN vs CS1IN loss 500 winner union";
const std::string lose_100 = "\ncasualties US1IN loss 1,500";
const std::string command_only = "set cwol.land-shares co 70 cq 20 aq 10\n";
const std::string captain_only =
    "set cwol.land-shares co 100\nset cwol.naval-win-shares co 100\nset cwol.naval-loss-shares co 100\n";

TEST(CwolShares, TheAssumedLists) {
  EXPECT_EQ(shares(win_100), "Co 50, Corps 20, Army 10, War 5, Gov 5, Rep 5, Pres 5");
  EXPECT_EQ(shares("casualties US1RI sunk"), "Co -60, Navy -5, Gov -5, Rep -5, Pres -5, Adm -20");
  EXPECT_EQ(shares("unit CS1FR\nbattle US1RI vs CS1FR sunk winner union"),
            "Co 60, Navy 5, Gov 5, Rep 5, Pres 5, Adm 20");
  EXPECT_EQ(Played(chain + win_100).assumed(), "cwol.land-shares");
  EXPECT_EQ(Played(chain + command_only + win_100).assumed(), "");
  EXPECT_EQ(Played(chain + "set cwol.land-shares co 60 cq 30").codes(), "bad-setting@25");
}

TEST(CwolShares, EachFallbackInTheChainOfCommand) {
  const Files expected{{"", "Co 70, Corps 20, Army 10"},
                       {"assign US1IN co none", "Corps 20, Army 10, War 70"},
                       {"assign US1IN cq none", "Co 100"},
                       {"assign US1IN cq none aq US1AQ", "Co 90, Army 10"},
                       {"mark US1IN unsupplied", "Co 90, Army 10"},
                       {"assign US1CQ co none", "Co 70, Army 10, War 20"},
                       {"assign US1CQ co none\nmark US1IN unsupplied", "Co 90, Army 10"},
                       {"promote Corps brigadier-general", "Co 90, Army 10"},
                       {"promote Army major-general", "Co 70, Corps 30"},
                       {"promote Army major-general\npromote Corps colonel", "Co 100"},
                       {"assign US1AQ co none", "Co 70, Corps 20, War 10"},
                       {"mark US1IN out-of-command", "Co 70, Corps 30"},
                       {"mark US1IN out-of-command\nmark US1IN unsupplied", "Co 90, Corps 10"},
                       {"mark US1IN out-of-command\nassign US1CQ co none", "Co 80, War 20"},
                       {"withdraw US1AQ", "Co 70, Corps 30"},
                       {"withdraw US1CQ", "Co 100"},
                       {"retire Co\nretire War", "Corps 20, Army 10, nobody 70"},
                       {"replace Corps with Army", "Co 70, Army 30"}};
  for (const auto& [change, result] : expected) EXPECT_EQ(shares(command_only + change + win_100), result) << change;
}

TEST(CwolShares, RankTestsAreWaivedForMenLostButNotForACity) {
  const std::string juniors = command_only + "promote Corps major\npromote Army major";
  EXPECT_EQ(shares(juniors + lose_100), "Co -70, Corps -20, Army -10");
  EXPECT_EQ(shares(juniors + "\ntake Town by confederate against US1IN"), "Co -100");
}

TEST(CwolShares, AHeadquartersLostInTheBattleStillDraws) {
  EXPECT_EQ(shares(command_only + "casualties US1CQ destroyed, US1IN loss 1,500"), "Co -70, Corps -20, Army -10");
}

TEST(CwolShares, DeputiesAdmiralsAndOffices) {
  EXPECT_EQ(shares("set cwol.land-shares deputy 60 vice-president 40" + win_100), "Co 60, nobody 40");
  EXPECT_EQ(
      shares("set cwol.land-shares deputy 60 vice-president 40\nassign US1IN deputy Adm\nappoint Gov vice-president" +
             win_100),
      "Gov 40, Adm 60");
  EXPECT_EQ(shares("set cwol.naval-loss-shares admiral 100\nassign US1RI admiral none co none\ncasualties US1RI sunk"),
            "Navy -100");
  EXPECT_EQ(shares("set cwol.land-shares governor 100\nappoint Adm governor lower-northwest" + win_100), "Adm 100");
  EXPECT_EQ(shares("set cwol.land-shares governor 100\ndismiss Gov" + win_100), "nobody 100");
}

TEST(CwolMilitary, LandRatesKeepTheirFractions) {
  EXPECT_EQ(shares(captain_only + "fire CS1IN at US1IN loss 7"), "Co -7/15");
  EXPECT_EQ(shares(captain_only + "battle US1IN loss 30 vs CS1IN loss 600 winner US1IN"), "Co 118");
  EXPECT_EQ(shares(captain_only + "battle US1IN vs CS1IN loss 600 winner none"), "");
  EXPECT_EQ(shares(captain_only + "melee US1IN vs CS1IN loss 600 winner US1IN"), "");
  EXPECT_EQ(
      shares(captain_only + "unit US2IN men 15 co Adm\nbattle US1IN, US2IN destroyed vs CS1IN captured winner union"),
      "Co 900, Adm 899");
  EXPECT_EQ(shares(captain_only + "capture US1IN by confederate\nrecapture US1IN"), "Co -600");
}

TEST(CwolMilitary, EachShipsValue) {
  const std::map<std::string, int> values{{"IC", 100}, {"RI", 100}, {"FR", 100}, {"SL", 50},
                                          {"GB", 25},  {"RG", 25},  {"TR", 0},   {"RT", 0}};
  for (const auto& [ship, value] : values) {
    const Played game(chain + captain_only + "unit CS2" + ship + " men 90 co Foe\nbattle US1RI vs CS2" + ship +
                      " loss 45 sunk winner union");
    EXPECT_EQ(game.gain("Co"), std::to_string(value)) << ship;
    EXPECT_EQ(game.gain("Foe"), std::to_string(-value)) << ship;
  }
}

TEST(CwolMilitary, CrewsAndNavalBatteries) {
  const Played game(chain + captain_only +
                    "unit CS1NB men 300 co Foe\nunit CS1GB men 90 co Foe\nbattle US1RI loss 15 vs CS1NB sunk, CS1GB "
                    "loss 30 winner union");
  EXPECT_EQ(game.gain("Co"), "19");    // 300 / 15 - 1
  EXPECT_EQ(game.gain("Foe"), "-22");  // (300 + 30) / 15
}

TEST(CwolMilitary, APartOfAShipIsOnlyCrew) {
  EXPECT_EQ(shares(captain_only + "detach boat from US1RI 30\ncasualties boat sunk"), "Co -2");
}

TEST(CwolMilitary, AMixedBattlePaysEachKindOrTheOnlyKindThere) {
  const std::string set_up = "set cwol.land-shares co 100\nset cwol.naval-win-shares admiral 100\nunit CS1GB\nbattle ";
  const std::string enemy = " vs CS1IN loss 50, CS1GB sunk winner union";
  EXPECT_EQ(shares(set_up + "US1IN, US1RI" + enemy), "Co 10, Adm 25");
  EXPECT_EQ(shares(set_up + "US1IN" + enemy), "Co 35");
  EXPECT_EQ(shares(set_up + "US1RI" + enemy), "Adm 35");
}

TEST(CwolCities, AreSharedByTheLandUnitsInTheSquare) {
  const std::string city = captain_only + "city Fort level 3 at E8-Q6 held confederate\n";
  EXPECT_EQ(shares(city + "move US1IN, US1RI to Fort\nmove US1CQ to e8-q6\ntake Fort by union"), "Co 75, Corps 75");
  EXPECT_EQ(shares(city + "move US1CQ to Fort\ntake Fort by union with US1IN"), "Co 150");
  EXPECT_EQ(shares(city + "take Fort by union"), "nobody 150");
  EXPECT_TRUE(Played(chain + city + "take Fort by union").said(code::city_unoccupied));
}

TEST(CwolCities, CostNothingWhenEmptyUnlessTheRepairIsOn) {
  const std::string falls = "take Town by confederate with CS1IN";
  EXPECT_EQ(shares(falls), "");
  EXPECT_EQ(shares("set cwol.empty-city officials\n" + falls), "Gov -50, Rep -50");
  EXPECT_EQ(shares(captain_only + "move US1IN to Town\n" + falls), "Co -100");
  EXPECT_EQ(shares(captain_only + "move US1IN to Town\n" + falls + " against none"), "");
  EXPECT_TRUE(Played(chain + "move US1IN to Town\nmove US1IN to rear\n" + falls).said(code::defender_left));
  EXPECT_FALSE(Played(chain + "move US1IN to Town\nmove US1IN to rear\nturn 2\n" + falls).said(code::defender_left));
}

TEST(CwolPolitics, EachPartyWantsItsOwnWay) {
  const std::string parties =
      "rules cwol\nplayer R of union party republican\nplayer W of union party war-democrat\n"
      "player N of confederate party nationalist\nplayer S of confederate party states-righter\nturn 1\n";
  const auto gains = [&](const std::string& lines) {
    const Played game(parties + lines);
    return joined({game.gain("R"), game.gain("W"), game.gain("N"), game.gain("S")}, " ");
  };
  EXPECT_EQ(gains(""), "-2 2 -2 2");
  for (const std::string policy : {"draft", "emancipation", "usct", "contraband"})
    EXPECT_EQ(gains("vote union " + policy + " passed"), "-1 1 -2 2");
  for (const std::string policy : {"draft", "embargo", "cargo", "slave-labor"})
    EXPECT_EQ(gains("vote confederate " + policy + " passed"), "-2 2 -1 1");
  EXPECT_EQ(gains("turn 4"), "-8 8 -8 8");
  EXPECT_EQ(gains("appoint R cabinet\nappoint W cabinet\nappoint N president\nappoint S governor VA"), "-3 3 -3 3");
  EXPECT_EQ(gains("set cwol.policy.official-loss 1\nappoint R secwar\nvote union usct passed"), "-2.25 1 -2 2");
  EXPECT_EQ(gains("appoint R president\nappoint W president"), "-2 3 -2 2");
  EXPECT_EQ(gains("turn 2\nretire W\nturn 5\nreinstate W\nparty N states-righter"), "-10 4 -6 10");
  EXPECT_EQ(
      Played(parties +
             "vote union cargo passed\nparty R nationalist\nappoint R governor VA\nappoint N congressman garden-empire")
          .codes(),
      "wrong-side@7 wrong-side@8 wrong-side@9 wrong-side@10");
}

TEST(CwolPolitics, AVoteNeedsAMajorityAndTwoThirdsAgainstAVeto) {
  const Files expected{{"draft yes 3 no 2", "draft"},
                       {"draft yes 2 no 2", "none"},
                       {"draft yes 4 no 2 vetoed", "draft"},
                       {"draft yes 199 no 100 vetoed", "none"},
                       {"draft failed", "none"},
                       {"draft passed\nvote union draft failed", "draft"},
                       {"draft passed\nvote union draft repealed", "none"},
                       {"draft passed\nvote union repeal draft yes 3 no 2", "none"},
                       {"draft passed\nvote union repeal draft yes 3 no 2 vetoed", "draft"}};
  for (const auto& [votes, in_force] : expected)
    EXPECT_EQ(Played("rules cwol\nvote union " + votes).figure("policies", "union"), in_force) << votes;
  EXPECT_EQ(Played("rules cwol\nvote union draft repealed").codes(), "vote-changes-nothing@2");
}

TEST(CwolPolitics, EachStateHasItsBloc) {
  const std::vector<std::pair<SideId, std::string>> table{{the_union, "Upper New England:VT NH ME"},
                                                          {the_union, "Lower New England:MA RI CT"},
                                                          {the_union, "Garden Empire:NY NJ"},
                                                          {the_union, "Mid-Atlantic:PA MD DE"},
                                                          {the_union, "Border States:KY MO KS"},
                                                          {the_union, "Lower Northwest:OH IN IL"},
                                                          {the_union, "Upper Northwest:MI WI IA MN"},
                                                          {the_union, "NE:NE"},
                                                          {the_union, "DK:DK"},
                                                          {the_confederacy, "Upper East:VA MD"},
                                                          {the_confederacy, "Carolinas:NC SC"},
                                                          {the_confederacy, "Upper West:KY TN"},
                                                          {the_confederacy, "Deep South:GA AL MS FL"},
                                                          {the_confederacy, "Trans-Mississippi:MO AR LA TX"}};
  for (const auto& [side, row] : table) {
    const std::string of = side == the_union ? " of union" : " of confederate";
    for (std::size_t at = row.find(':') + 1; at < row.size(); at += 3) {
      const Played game("rules cwol\nset cwol.land-shares congressman 100\nplayer p" + of +
                        "\nappoint p congressman \"" + row.substr(0, row.find(':')) +
                        "\"\nunit u infantry brigade state " + row.substr(at, 2) + of +
                        "\nturn 1\ncasualties u loss 15");
      EXPECT_EQ(game.gain("p"), "-1") << row;
    }
  }
}

TEST(CwolBackground, APoliticianGetsDoublePoliticalAndTwoThirdsMilitaryPoints) {
  const std::string politician = "player P of union background political\n";
  EXPECT_EQ(shares(politician + captain_only + "assign US1IN co P" + lose_100), "P -200/3");
  EXPECT_EQ(shares(politician + "party P war-democrat"), "P 4");
  EXPECT_EQ(shares(politician + "adjust score P 9 \"\""), "P 9");
  EXPECT_EQ(shares(politician + "adjust score P 9 political \"\""), "P 18");
  EXPECT_EQ(shares(politician + "adjust score P 9 military \"\""), "P 6");
  // As SecWar: his own 70 doubled, and the vacant command's 30 at two thirds.
  EXPECT_EQ(shares(politician +
                   "set cwol.officials-points political\nset cwol.land-shares co 30 secwar 70\nappoint P "
                   "secwar\nassign US1IN co none" +
                   win_100),
            "P 160");
}

TEST(Cwol, OpeningScoresAndSettingsHoldFromTheirLine) {
  const Played game(
      "rules cwol\nplayer a of union\nplayer b of union score 12.5\nturn 1\nset cwol.start 100\nplayer c of union");
  EXPECT_EQ(joined({game.score("a"), game.score("b"), game.score("c")}, " "), "5000 12.5 100");
  EXPECT_EQ(shares(captain_only + lose_100 + "\nset cwol.men-per-point.loss 10" + lose_100), "Co -250");
}

TEST(Cwol, AUnitsNameSuppliesItsSideAndKind) {
  const Played game("rules cwol\nside union\nunit CS3CV men 10\nunit cs4zz men 5\nunit US1IN battery guns 1");
  EXPECT_EQ(game.codes(), "unknown-unit-code@4");
  EXPECT_THAT(game.state(), HasSubstr("CS3CV||confederate|cavalry brigade"));
  EXPECT_THAT(game.state(), HasSubstr("cs4zz||confederate|infantry brigade"));
  EXPECT_THAT(game.state(), HasSubstr("US1IN||union|battery"));
}

TEST(Cwol, WarnsOncePerUnitOfAShareThatFallsToASecretaryAndOfALateCapture) {
  EXPECT_EQ(Played(chain + "assign US1IN co none" + lose_100 + "\nturn 2" + lose_100).codes(), "share-to-secretary@26");
  EXPECT_EQ(Played(chain + win_100 + "\ncapture CS1IN by union").codes(), "capture-after-battle@27");
}

}  // namespace
}  // namespace adjutant::test
