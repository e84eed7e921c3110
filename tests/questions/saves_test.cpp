// Turns from the game's saves.

#include "tests/support/saves.hpp"

#include <gmock/gmock.h>

#include <boost/algorithm/string/replace.hpp>

namespace adjutant::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Saves : public testing::Test {
 protected:
  static Draft imported(Files saves, const std::vector<std::string>& rules = {"nhwc"}) {
    saves.insert({{"Skirmish.scn", Skirmish().at(1)}, {"Skirmish.oob", std::string(Skirmish::oob)}});
    return import_scenario(import_of(saves, rules), {});
  }
  static Draft followed(const std::string& log, const Files& saves) {
    MemoryFiles none;
    return update_from_saves(none, memory_file("log", log), import_of(saves), {});
  }
  static std::string turns_in(const Draft& draft) {
    return draft.log.substr(std::min(draft.log.find("\nturn "), draft.log.size()));
  }
  static std::string error_of(const Draft& draft) {
    EXPECT_EQ(draft.log, "");
    EXPECT_EQ(draft.diagnostics.list().size(), 1U) << render(draft.diagnostics);
    return render(draft.diagnostics);
  }

  Saves() {
    first.pieces["1.2.2"] = {570, 4, 4};
    first.pieces["2.2"] = {660, 5, 4};
    first.losses = "30 40 0 0 0 0 0 0";
    second = first;
    second.pieces.erase("1.2.2");
    second.pieces.erase("1.2.1");
    second.pieces["3.1"] = {400, 12, 0};
    second.others = "";
    second.owner = 0;
    second.losses = "600 40 0 0 0 0 0 0";
  }

  Skirmish first;   ///< The close of turn 1.
  Skirmish second;  ///< The close of turn 2.
  const std::string set_up = imported({{"start.btl", Skirmish().at(1)}}).log;
};

TEST_F(Saves, EachTurnHasItsTimeMovesLossesArrivalsAndObjectives) {
  const Draft draft = imported({{"b.btl", first.at(2)}, {"a.btl", second.at(3)}});
  EXPECT_EQ(turns_in(draft), R"(
turn 1 "09:00"
  move 1/201st to (5,4) facing right
  casualties 1/200e loss 30
  casualties 1/201st loss 40
  totals french infantry 30 cavalry 0 guns 0 supply 0 saved
  totals allied infantry 40 cavalry 0 guns 0 supply 0 saved
turn 2 "09:15"
  move Paisanos to (12,0) facing right  # arriving
  missing Follet
  missing 1/200e
  take hex-4-4 by allied
  totals french infantry 600 cavalry 0 guns 0 supply 0 saved
  totals allied infantry 40 cavalry 0 guns 0 supply 0 saved
)");
  EXPECT_EQ(render(draft.diagnostics), "");
  EXPECT_EQ(Played(draft.log).codes(), "");
  EXPECT_THAT(draft.notes, testing::Contains(HasSubstr("only on imitations")));
}

TEST_F(Saves, MailSavesCopiesAndTheOtherOrderOfTheLossLineGiveTheSameLog) {
  const std::string plain = imported({{"a.btl", first.at(2)}, {"b.btl", second.at(3)}}).log;
  Skirmish half = first;
  half.pieces["1.2.2"][0] = 560;
  half.losses = "40 40 0 0 0 0 0 0";
  first.losses = "40 30 0 0 0 0 0 0";
  second.losses = "40 600 0 0 0 0 0 0";
  second.title += ',';
  const auto mailed = [](const std::string& save) {
    return boost::replace_all_copy("PEM Header\n7\n" + save + "PEM Middle\n\x01\x02", "\n", "\r\n");
  };
  EXPECT_EQ(imported({{"a.bte", mailed(first.at(2))},
                      {"a2.btl", first.at(2)},
                      {"h.bte", mailed(half.at(2, 1))},
                      {"b.bte", mailed(second.at(3))}})
                .log,
            plain);
}

TEST_F(Saves, TheLastAloneIsBookedInItsTurnAndSaysSo) {
  const Draft draft = imported({{"last.btl", second.at(6)}});
  EXPECT_THAT(turns_in(draft), testing::StartsWith("\nturn 5 \"10:00\"  # no save tells turns 1 to 5 apart\n"));
  EXPECT_EQ(Played(draft.log).figure("men lost", "french"), "600");
}

TEST_F(Saves, OnlyAnEndedGameIsClosed) {
  EXPECT_THAT(imported({{"a.btl", second.at(13)}}).log, testing::EndsWith("saved\nend\n"));
  EXPECT_TRUE(imported({{"a.btl", second.at(12)}}).shows_both_armies);
}

TEST_F(Saves, IntoALogOneByOneIsAllAtOnceAndTwiceAddsNothing) {
  Skirmish half = first;
  half.pieces["1.2.2"][0] = 540;
  half.pieces["2.2"] = {660, 6, 4};
  half.losses = "60 40 0 0 0 0 0 0";
  std::string log = set_up;
  for (const std::string& save : {first.at(1, 1), first.at(2), half.at(2, 1), second.at(3)}) {
    const Draft draft = followed(log, {{"save.btl", save}});
    EXPECT_EQ(render(draft.diagnostics), "");
    log += draft.log;
    EXPECT_EQ(Played(log).codes(), "") << log;
    const Draft again = followed(log, {{"save.btl", save}});
    EXPECT_EQ(again.log + render(again.diagnostics), "");
  }
  const Files all{{"a.btl", first.at(2)}, {"h.btl", half.at(2, 1)}, {"b.btl", second.at(3)}};
  EXPECT_EQ(Played(log).state(), Played(imported(all).log).state());
  EXPECT_EQ(followed(log, all).log + render(followed(log, all).diagnostics), "");
}

TEST_F(Saves, TypedFightsPartsAndNewNamesAreKept) {
  const std::string log =
      set_up +
      "turn 1\nrename 1/200e to Old \"The Old\"\ndetach sk from 1/201st 100\nfire Old at 1/201st loss 25, sk loss 5\n";
  const Draft draft = followed(log, {{"a.btl", first.at(2)}});
  EXPECT_THAT(draft.log, AllOf(HasSubstr("casualties Old loss 30\n"), HasSubstr("casualties 1/201st loss 10"),
                               Not(HasSubstr("turn"))));
  EXPECT_EQ(Played(log + draft.log).figure("men lost", "allied"), "40");
  EXPECT_EQ(Played(log + draft.log).codes(), "");
}

TEST_F(Saves, ALogWithoutPathsIsMatchedThroughItsScenario) {
  const std::string log =
      "rules nhwc\nside gb\nunit x \"1/201st\" infantry battalion men 700\nside fr\nunit 1/200e infantry battalion men "
      "600\nturn 1\nrename x to y \"Fens\"\n";
  EXPECT_THAT(error_of(followed(log, {{"a.btl", first.at(2)}})),
              HasSubstr("its scenario, `The Skirmish`, was not found"));
  const Draft draft = followed(
      log, {{"a.btl", first.at(2)}, {"Skirmish.scn", Skirmish().at(1)}, {"Skirmish.oob", std::string(Skirmish::oob)}});
  EXPECT_THAT(draft.log, AllOf(HasSubstr("casualties y loss 40\n"), HasSubstr("casualties 1/200e loss 30\n"),
                               HasSubstr("totals gb infantry 40 ")));
  EXPECT_THAT(draft.notes, testing::Contains("left out: 7 units and leaders that the log does not have"));
}

TEST_F(Saves, EachClaimThatTheSaveDeniesIsAFindingAtItsLine) {
  const std::string claims =
      "turn 1\nfire 1/201st at 1/200e loss 100\ncapture Hussars by french melee\ncasualties Oakapple killed\nmove "
      "Voltigeurs to (9,9)\n"
      "take hex-4-4 by allied\ntotals allied infantry 900\n";
  const auto start = std::ranges::count(set_up, '\n');
  for (const char* later : {"", "turn 2\n", "end\n"}) {
    const Draft draft = followed(set_up + claims + later, {{"a.btl", first.at(2)}});
    std::set<std::int64_t> lines;
    for (const Diagnostic& each : draft.diagnostics.list()) {
      if (each.code == code::save_differs) lines.insert(each.where.origin.line - start);
    }
    EXPECT_THAT(lines, testing::ElementsAre(2, 3, 4, 5, 6, 7)) << later;
    EXPECT_THAT(
        render(draft.diagnostics),
        HasSubstr("leaves 1/200e with 500 men at the close of turn 1, but a.btl has 570: it claims 70 too many"));
    EXPECT_EQ(draft.log.empty(), *later != 0);
  }
}

TEST_F(Saves, TheLossLineDecidesAndTheDifferenceIsTold) {
  for (const int counted : {530, 10}) {
    first.losses = fmt::format("{} 40 0 0 0 0 0 0", counted);
    const Draft draft = imported({{"a.btl", first.at(2)}});
    EXPECT_THAT(render(draft.diagnostics),
                HasSubstr(fmt::format("french infantry {} against 30 [losses-unexplained]", counted)));
    EXPECT_EQ(Played(draft.log).figure("men lost", "french"), std::to_string(counted));
    EXPECT_THAT(asked(score, draft.log).report.doubts,
                testing::ElementsAre(HasSubstr(fmt::format("infantry {} against 30", counted))));
  }
  EXPECT_EQ(Played(imported({{"a.btl", first.at(2)}, {"b.btl", second.at(3)}}).log).codes(), "");
}

TEST_F(Saves, MenWhoReturnAreNoReinforcement) {
  Skirmish later = first;
  later.pieces["1.2.2"][0] = 590;
  later.losses = "10 40 0 0 0 0 0 0";
  const Draft draft = imported({{"a.btl", first.at(2)}, {"b.btl", later.at(3)}}, {"nhwc", "tiller"});
  EXPECT_THAT(draft.log, HasSubstr("  recover 1/200e 20\n"));
  const Played played(draft.log);
  EXPECT_EQ(played.codes(), "");
  EXPECT_EQ(played.figure("strength", "french"), "1250");
  EXPECT_EQ(played.total(), "52.4");  // 50, and (40 - 10) x 2 / 25.
}

TEST_F(Saves, AnUnknownRecordIsSkippedAndCounted) {
  const std::string plain = imported({{"a.btl", first.at(2)}}).log;
  first.others += "9 1 2 3\n    4 5\n23 x\n";
  const Draft draft = imported({{"a.btl", first.at(2)}});
  EXPECT_EQ(draft.log, plain);
  EXPECT_THAT(draft.notes, testing::Contains("skipped: 2 records of an unknown kind"));
}

TEST_F(Saves, WhatIsGoneIsAskedLargestFirstAndScoresOnlyOnceAnswered) {
  second.pieces.erase("1.2.3");
  second.pieces.erase("3.1");
  second.losses = "1100 440 0 0 0 0 0 0";
  const Draft draft = imported({{"a.btl", first.at(2)}, {"b.btl", second.at(3)}});
  // Militia are worth nothing, and the Voltigeurs may be a regiment.
  EXPECT_THAT(mapped(draft.open.list, &OpenQuestion::name), testing::ElementsAre("Voltigeurs", "Follet", "1/200e"));
  EXPECT_EQ(draft.open.list[0].words(),
            "Voltigeurs, infantry battalion of french: gone in turn 2, last seen at (4,5), 2 hexes from 1/201st. How "
            "was it lost? Up to 3 points are at stake.");
  EXPECT_EQ(draft.open.list[2].enemies, "beside 1/201st");
  const std::string stake =
      "3 open questions, with up to 5 bonus points for allied at stake; the result does not turn on them";
  EXPECT_THAT(asked(score, draft.log).report.verdict, testing::Contains(stake));
  EXPECT_THAT(text_of(asked(brief, draft.log)), AllOf(HasSubstr(stake), Not(HasSubstr("Voltigeurs"))));
  EXPECT_EQ(Played(draft.log).bonus("allied"), "0");

  const std::string answer = draft.open.list[0].answers[0].statement;
  for (const std::string& log :
       {boost::replace_first_copy(draft.log, "missing Voltigeurs", answer), draft.log + answer}) {
    EXPECT_EQ(Played(log).codes(), "");
    EXPECT_EQ(Played(log).bonus("allied"), "1");
    EXPECT_EQ(Played(log).figure("men lost", "french"), "1100");
    const auto next = data_of(asked(score, log))["questions"][0];
    EXPECT_EQ(next["question"], "Infantry battalion or infantry regiment?");
    EXPECT_EQ(next["points"], 2);
    const std::string regiment = next["answers"][1];
    EXPECT_THAT(regiment, testing::StartsWith("unit Voltigeurs \"Voltigeurs\" infantry regiment men 500 at (4,5)"));
    EXPECT_EQ(
        Played(boost::replace_first_copy(log, "infantry battalion unconfirmed men 500", "infantry regiment men 500"))
            .bonus("allied"),
        "3");
  }
}

TEST_F(Saves, TheResultHangsOnACommanderOrOnLeaderPoints) {
  first.pieces.erase("1.1");
  const Draft draft = imported({{"a.btl", first.at(2)}});
  EXPECT_EQ(draft.open.verdict,
            "1 open question, with up to 100 bonus points for allied at stake; the result may turn on it");
  EXPECT_EQ(Played(draft.log + "capture Brume by allied\n").figure("result", "french v allied"),
            "major victory for allied");
  EXPECT_EQ(Played(draft.log + "casualties Brume wounded\n").bonus("allied"), "0");
  // Captured, he is worth (5 + 4) x 4 x 2, which takes a total of 50.8 below 0.
  const std::string dialog = imported({{"a.btl", first.at(2)}}, {"tiller"}).log;
  EXPECT_EQ(data_of(asked(score, dialog))["questions"].size(), 0U);
  EXPECT_THAT(
      asked(score, dialog, {.what_ifs = {{"tiller.leader-points", "on"}}}).report.verdict,
      testing::Contains(
          "1 open question, with up to 72 Victory Dialog points for allied at stake; the result may turn on it"));
}

TEST_F(Saves, ALeaderWhoIsSeenAgainWasNoCasualty) {
  Skirmish away = first;
  away.pieces.erase("1.1");
  EXPECT_THAT(imported({{"a.btl", away.at(2)}, {"b.btl", first.at(3)}}).log, Not(HasSubstr("missing")));
}

TEST_F(Saves, AFreshSetUpOnAThresholdHasNoWarning) {
  const std::string log = boost::replace_first_copy(imported({{"start.btl", Skirmish().at(1)}}, {"nhwc", "tiller"}).log,
                                                    "-100 0 75", "-100 50 75");
  EXPECT_EQ(Played(log).codes(), "");
  EXPECT_TRUE(Played(log + "turn 1\nend\n").said(code::on_threshold));
}

TEST_F(Saves, BadInputGetsOneErrorAndNoLog) {
  const std::string save = first.at(2);
  for (const std::string& garble :
       {std::string("k#9x!Qz\n~~\n"), std::string("\x8f\0\x02\n", 4), save.substr(0, save.find("1 1.1 ")) + "z!x@\n"})
    EXPECT_THAT(error_of(imported({{"a.bte", "PEM Header\n0\n" + garble}})), HasSubstr("Settings > PBEM Encryption"));
  for (std::size_t size = 0; size + 2 < save.size(); size += 7)
    EXPECT_THAT(error_of(imported({{"a.btl", save.substr(0, size)}})), HasSubstr("[scenario-")) << size;
  EXPECT_THAT(error_of(imported({{"a.btl", "4" + save.substr(2)}})), HasSubstr("only the Napoleonic Battles games"));
  Skirmish other = second;
  other.title = "Another Field";
  EXPECT_THAT(error_of(imported({{"a.btl", save}, {"b.btl", other.at(3)}})),
              HasSubstr("another scenario, `Another Field`"));
  EXPECT_THAT(error_of(followed(set_up, {{"b.btl", other.at(3)}})), HasSubstr("another scenario, `Another Field`"));
  EXPECT_THAT(error_of(imported({{"a.btl", save}, {"b.btl", second.at(2)}})), HasSubstr("two playings"));
  EXPECT_THAT(error_of(imported({{"a.btl", second.at(3)}, {"b.btl", Skirmish().at(4)}})), HasSubstr("another playing"));
  EXPECT_THAT(error_of(followed(imported({{"a.btl", second.at(3)}}).log, {{"b.btl", Skirmish().at(4)}})),
              HasSubstr("another playing"));
}

TEST_F(Saves, EachTurnOfTheSampleHasItsSavesFigures) {
  const Files files = sample_battle();
  const std::string log = import_scenario(import_of(files), {}).log;
  for (TurnNumber turn = 1; turn <= 12; ++turn) {
    const std::vector<std::string> lines = split(files.at(fmt::format("turn{:02}.btl", turn + 1)), '\n');
    const auto armies = data_of(asked(score, log, {.turn = turn}))["armies"];
    std::string losses;
    for (const Arm arm : every<Arm>)
      losses += fmt::format("{} {} ", armies["french"]["lost"][word(arm)].get<int>(),
                            armies["allied"]["lost"][word(arm)].get<int>());
    EXPECT_EQ(losses, lines[11] + ' ');
    std::multiset<std::string> saved;
    std::multiset<std::string> logged;
    for (const std::string& line : lines) {
      const std::vector<std::string> words = split(line, ' ');
      if (words.size() == 10 && words[0] == "1") saved.insert(fmt::format("({},{})", words[8], words[9]));
    }
    const auto state = data_of(asked(status, log, {.turn = turn}));
    for (const auto& unit : state["units"]) {
      if (unit["place"].is_string()) logged.insert(unit["place"].get<std::string>());
    }
    EXPECT_EQ(logged, saved) << turn;
    EXPECT_EQ(Played(log, {}, turn).faults(), "");
    EXPECT_FALSE(Played(log, {}, turn).said(code::losses_unexplained));
  }
}

}  // namespace
}  // namespace adjutant::test
