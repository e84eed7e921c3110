#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdlib>

#include "tests/property/generator.hpp"
#include "tests/support/played.hpp"

namespace adjutant::test {
namespace {

void for_all_games(const std::function<void(Recipe)>& property) {
  setenv("RC_PARAMS", "seed=1815 max_success=40", 0);
  EXPECT_TRUE(rc::check([&] {
    const Recipe recipe{*rc::gen::resize(100, rc::gen::arbitrary<unsigned>()),
                        *rc::gen::resize(100, rc::gen::inRange(0, 120))};
    RC_LOG() << generate(recipe).text();
    RC_ASSERT(Played(generate(recipe).text()).faults() == "");
    property(recipe);
  }));
}

std::size_t some_line(const GeneratedGame& game, std::size_t from) {
  return *rc::gen::resize(100, rc::gen::inRange(from, game.lines.size() + 1));
}

TEST(Property, EveryPotEqualsItsSharesPlusWhatIsUnassigned) {
  for_all_games([](Recipe recipe) {
    recipe.backgrounds = false;
    const GeneratedGame game = generate(recipe);
    const Played played(game.text());
    std::array<Fraction, 2> paid_out;
    for (const adjutant::Entry& entry : played.postings()) {
      const Posting& posting = entry.posting;
      if (!posting.rule.starts_with("cwol.") || posting.rule == "cwol.start" || posting.rule == "cwol.policy") continue;
      Fraction& sum = paid_out[posting.account.side(played.umpire().game).index];
      sum = sum + posting.points.value();
    }
    for (const int side : {0, 1}) RC_ASSERT(paid_out[side].exact() == game.military_pots[side].exact());
  });
}

TEST(Property, PostingsAddUpToTheScores) {
  for_all_games([](Recipe recipe) {
    const Played played(generate(recipe).text());
    std::map<Account, Points> sums;
    for (const adjutant::Entry& entry : played.postings()) sums[entry.posting.account] += entry.posting.points;
    for (const auto& [account, sum] : sums) {
      RC_ASSERT(sum.value().exact() ==
                played.figure(std::string(word(account.book)), account.name(played.umpire().game)));
    }
  });
}

TEST(Property, StoppingAtATurnEqualsTheLogCutThere) {
  for_all_games([](Recipe recipe) {
    const GeneratedGame game = generate(recipe);
    const TurnNumber turn = *rc::gen::resize(100, rc::gen::inRange(1, Played(game.text()).umpire().game.turn + 1));
    std::string cut;
    int reached = 0;
    for (const std::string& line : game.lines) {
      if (line.starts_with("turn ") && std::stoi(line.substr(5)) > turn) break;
      if (line.starts_with("turn ")) reached = std::stoi(line.substr(5));
      cut += line + "\n";
    }
    if (reached < turn) cut += "turn " + std::to_string(turn);
    RC_ASSERT(Played(game.text(), {}, turn).state() == Played(cut).state());
  });
}

TEST(Property, RespellingChangesNothing) {
  for_all_games([](Recipe recipe) {
    const GeneratedGame game = generate(recipe);
    std::string respelt;
    for (const std::string& line : game.lines) {
      for (std::string word : split(line, ' ')) {
        if (word == "vs" || word == "winner") respelt += " # goes on\r\n";
        if (word == "major-general" || word == "out-of-command" || word == "war-democrat") word = spaced(word);
        if (word.size() == 4 && std::ranges::all_of(word, unicode::is_digit)) word.insert(1, ",");
        if (word.starts_with("u0/") && !word.ends_with(',')) word = "“" + word + "”";
        for (char& c : word) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
        respelt += "\t" + word + (word.ends_with(',') ? "\n" : "\u00A0");
      }
      respelt += "\r\n\n";
    }
    RC_ASSERT(unicode::folded(Played(respelt).state()) == unicode::folded(Played(game.text()).state()));
  });
}

TEST(Property, SplittingIntoFilesChangesNothing) {
  for_all_games([](Recipe recipe) {
    const GeneratedGame game = generate(recipe);
    const std::size_t first = some_line(game, 0);
    const std::size_t second = some_line(game, first);
    std::array<std::string, 3> parts;
    for (std::size_t i = 0; i < game.lines.size(); ++i)
      parts[i < first ? 0 : i < second ? 1 : 2] += game.lines[i] + "\n";
    const Played split("include \"one\"\n" + parts[2], {{"one", parts[0] + "include \"two\""}, {"two", parts[1]}});
    RC_ASSERT(split.state() == Played(game.text()).state());
  });
}

TEST(Property, SwappingTheSidesMirrorsTheResult) {
  for_all_games([](Recipe recipe) {
    const Played one(generate(recipe).text());
    recipe.swapped = true;
    const Played other(generate(recipe).text());
    const Files mirror{{"union", "confederate"}, {"confederate", "union"}};
    for (const auto& [side, image] : mirror) {
      for (const char* what : {"bonus", "unassigned", "men lost", "point losses"})
        RC_ASSERT(one.figure(what, side) == other.figure(what, image));
      RC_ASSERT(one.figure("result").ends_with(side) == other.figure("result").ends_with(image));
    }
    RC_ASSERT(one.figure("result").substr(0, 4) == other.figure("result").substr(0, 4));
    RC_ASSERT(one.figure("total", "union") == other.figure("total", "confederate"));
    for (const Player& player : one.umpire().game.players) {
      RC_ASSERT(one.score(player.name) == other.score(player.name));
      RC_ASSERT(one.engagement(player.name) == other.engagement(player.name));
    }
  });
}

TEST(Property, AStatementWithAnErrorLeavesTheStateAsItWas) {
  // Each starts soundly, so that a handler that acted before it had checked everything would be caught.
  const std::vector<std::string> spoilt{"battle cq0 destroyed vs aq1 loss 5, aq0 winner union",
                                        "casualties cq0 loss 9 routed, ghost",
                                        "move cq0, aq0, cq0 to (1,1)",
                                        "withdraw cq1, ghost",
                                        "mark cq0, union isolated",
                                        "assign cq0, cq1 co p00",
                                        "replace p00 with p10",
                                        "totals union cavalry 1 infantry 999,999",
                                        "unit extra battery of union guns 5 co p10",
                                        "detach cq0 from aq0 1",
                                        "appoint p00 governor carolinas",
                                        "set cwol.land-shares co 99",
                                        "turn 0",
                                        "adjust bonus ghost 5 \"x\"",
                                        "take town by union with cq0, cq1",
                                        "melee cq0 destroyed vs cq1 surrounded",
                                        "player p99 of union party nationalist"};
  for_all_games([&](Recipe recipe) {
    GeneratedGame game = generate(recipe);
    const std::string before = Played(game.text()).state();
    game.lines.insert(game.lines.begin() + static_cast<std::ptrdiff_t>(some_line(game, game.first_turn_line + 1)),
                      *rc::gen::elementOf(spoilt));
    const Played played(game.text());
    RC_ASSERT(played.diagnostics().count(Severity::error) == 1U);
    RC_ASSERT(played.state() == before);
  });
}

}  // namespace
}  // namespace adjutant::test
