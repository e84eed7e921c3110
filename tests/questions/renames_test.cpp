#include <gmock/gmock.h>

#include <regex>

#include "tests/support/asked.hpp"

namespace adjutant::test {
namespace {

using Spellings = std::vector<std::pair<std::string, std::string>>;

std::string respelt(std::string log, const Spellings& spellings) {
  for (const auto& [from, to] : spellings) log = std::regex_replace(log, std::regex("\\b" + from + "\\b"), to);
  return log;
}

/// "old>new" for each rename, with a question mark on a guess; then the lines that differ.
std::string renames_between(const std::string& a, const std::string& b) {
  const nlohmann::json data = data_of(compared(a, b));
  std::vector<std::string> words;
  for (const auto& row : data.at("renames"))
    words.push_back(row["a"].get<std::string>() + ">" + row["b"].get<std::string>() + (row["sure"] == true ? "" : "?"));
  for (const auto& row : data.at("statements")) words.push_back(row["log"].get<std::string>() + row["line"].dump());
  return joined(words, " ");
}

const std::string skirmish = R"(rules nhwc acwgc
side french men 40000
  player Ney
  leader Ney general
  unit one infantry battalion men 500
  unit two infantry battalion men 500
side allied
  army anglo men 40000
  unit red infantry battalion men 500
  unit blue infantry battalion men 500
objective Farm held allied
turn 1
fire one, two at red loss 20, blue loss 30
melee two loss 5 vs blue loss 50 surrounded winner two
move one to Ridge
move two, Ney to Ridge
take Farm by french
end major-victory by french
)";

TEST(Renames, OfEverySortLeaveTheRecordsTheSame) {
  const std::string other = respelt(skirmish, {{"french", "France"},
                                               {"allied", "Allies"},
                                               {"anglo", "British"},
                                               {"Ney", "Michel"},
                                               {"one", "z"},
                                               {"two", "y"},
                                               {"red", "a"},
                                               {"blue", "b"},
                                               {"Farm", "Ferme"},
                                               {"Ridge", "Crest"}});
  EXPECT_EQ(renames_between(skirmish, other),
            "french>France Ney>Michel? Ney>Michel one>z two>y allied>Allies anglo>British red>a blue>b Farm>Ferme "
            "Ridge>Crest?");
  const Answer answer = compared(skirmish, other);
  EXPECT_FALSE(answer.disputed);
  for (const Format format : {Format::text, Format::csv, Format::markdown, Format::bbcode, Format::html})
    EXPECT_THAT(render(answer, format), testing::HasSubstr("Ferme"));
}

TEST(Renames, LeaveOnlyTheRealChangeAndWhatItMoves) {
  const std::string other =
      respelt(skirmish, {{"anglo", "British"}, {"one", "z"}, {"red", "a"}, {"loss 20", "loss 25"}});
  EXPECT_EQ(renames_between(skirmish, other), "one>z anglo>British red>a A13 B13");
  const nlohmann::json changes = data_of(compared(skirmish, other))["changes"];
  ASSERT_EQ(changes.size(), 2U);  // Infantry lost, and men lost.
  EXPECT_EQ(changes[0]["name"], "anglo");
  EXPECT_EQ(changes[0]["change"], 5);
}

TEST(Renames, KeepAPlayerApartFromALeaderOfHisName) {
  EXPECT_EQ(renames_between(skirmish, respelt(skirmish, {{"leader Ney", "leader M"}, {"two, Ney", "two, M"}})),
            "Ney>M");
}

TEST(Renames, GoByUseAndNotByTheOrderOfDeclarations) {
  std::string other = respelt(skirmish, {{"unit one", "unit y"}, {"unit two", "unit z"}, {"one", "z"}, {"two", "y"}});
  EXPECT_THAT(renames_between(skirmish, other), testing::StartsWith("one>z two>y"));
}

TEST(Renames, ShowAChangedDeclaration) {
  EXPECT_EQ(
      renames_between(skirmish, respelt(skirmish, {{"two infantry battalion men 500", "two infantry battalion men 600"},
                                                   {"two", "y"}})),
      "two>y? A6 B6");
}

TEST(Renames, AreNotMadeOfDifferentThings) {
  const std::string sides = "rules nhwc\nside a\nside b\n";
  const auto between = [&](const std::string& a, const std::string& b) {
    return renames_between(sides + a, sides + b);
  };
  const std::string taken = "\nturn 1\ncapture u by a melee";
  EXPECT_EQ(between("unit u battery guns 6" + taken, respelt("unit u guard battery guns 6" + taken, {{"u", "v"}})),
            "A4 B4 A6 B6");
  EXPECT_EQ(between("unit u battery of a", "unit v battery of b"), "A4 B4");
  EXPECT_EQ(between("unit u \"Mercer\" battery", "unit v \"Bull\" battery"), "A4 B4");
  EXPECT_EQ(between("unit u battery guns 6" + taken, "unit v battery guns 6\nturn 1\nwithdraw v"), "A4 B4 A6 B6");
  EXPECT_EQ(between("unit u battery\nmove u to Mill", "unit u battery\nmove u to Farm"), "A5 B5");
  const std::string twice = "unit u battery\nmove u to E8-Q6\nturn 1\nmove u to E8-Q6";
  EXPECT_EQ(between(twice, respelt(twice, {{"Q6", "Q7"}})), "A5 B5 A7 B7");
  EXPECT_EQ(between("unit u battery\nnote \"u\"", "unit v battery\nnote \"v\""), "u>v? A5 B5");
}

TEST(Renames, AreFoundWhereTheSidesMirrorEachOther) {
  const std::string mirrored =
      "rules nhwc\nside p\nunit u battery guns 6\nside q\nunit v battery guns 6\nturn 1\n"
      "fire u at v loss 1\nfire v at u loss 1\n";
  const std::string other =
      respelt(mirrored, {{"u loss 1", "u loss 2"}, {"p", "r"}, {"q", "s"}, {"u", "x"}, {"v", "y"}});
  EXPECT_EQ(renames_between(mirrored, other), "p>r? u>x q>s? v>y A8 B8");
}

TEST(Renames, PairAHostOfLookAlikesInOrder) {
  constexpr int units = 2000;
  const auto log = [](const std::string& prefix) {
    std::string text = "rules nhwc\nside a\nside b\n";
    for (int i = 0; i < units; ++i) text += "unit " + prefix + std::to_string(i) + " battery guns 6\n";
    return text;
  };
  const nlohmann::json data = data_of(compared(log("u"), log("v")));
  EXPECT_EQ(data["same"], true);
  ASSERT_EQ(std::ssize(data["renames"]), units);
  EXPECT_EQ(data["renames"][77]["b"], "v77");
  EXPECT_EQ(data["renames"][77]["sure"], false);
}

}  // namespace
}  // namespace adjutant::test
