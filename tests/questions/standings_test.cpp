#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/asked.hpp"
#include "tests/support/shell.hpp"

namespace adjutant::test {
namespace {

using testing::HasSubstr;

/// The first of the two plays the French, and wins unless it is a draw.
std::string club_game(const std::string& header, const std::string& rules, const std::string& french,
                      const std::string& allied, int turns, const std::string& result, const std::string& play = "") {
  return fmt::format("game {}\nrules {}\nside french\nplayer {}\nside allied\nplayer {}\nturn {}\n{}end {}{}\n", header,
                     rules, french, allied, turns, play, result, result == "draw" ? "" : " by french");
}

const std::vector<std::string> club_year{
    club_game("\"Ligny\" date 2026-01-10", "nhwc", "Ash", "Birch", 10, "major-victory",
              "capture 9 infantry battalions by allied melee\n"),
    club_game("\"Wavre\" date 2026-06-30", "nhwc", "Ash", "Cedar", 10, "minor-victory"),
    club_game("\"Jena\" date 2026-07-01", "nhwc", "Birch", "Ash", 10, "defeat-in-detail"),
    club_game("\"Eylau\" date 2027-01-01", "nhwc", "Dunlin", "Cedar", 10, "minor-victory"),
    club_game("\"Shiloh\" date 2026-02-01", "acwgc", "Cedar", "Ash", 4, "minor-victory"),
    club_game("\"Antietam\"", "acwgc", "Birch", "Dunlin", 100, "draw")};

std::string order_in(const Answer& answer, std::size_t club) {
  std::string order;
  const auto data = data_of(answer);
  for (const auto& row : data.at("clubs").at(club)["players"])
    order += row["rank"].dump() + row["name"].get<std::string>() + ' ';
  return order;
}

std::int64_t count_of(Code code, const Answer& answer) {
  return std::ranges::count(answer.diagnostics.list(), code, &Diagnostic::code);
}

TEST(Standings, EachClubHasItsOwnTableAndOrder) {
  const Answer answer = club_table_of(club_year);
  EXPECT_EQ(order_in(answer, 0), "1Ash 2Dunlin 3Birch 4Cedar ");
  // 100 / 4 each for the draw; 4 / 4 + 0.04 + 1 for the win.
  EXPECT_EQ(order_in(answer, 1), "1Birch 1Dunlin 3Cedar 4Ash ");
  const auto data = data_of(answer);
  EXPECT_EQ(data["clubs"][1]["players"][2]["points"], 2.04);
  const auto& ash = data["clubs"][0]["players"][0];
  EXPECT_EQ(ash["games"], 3);
  EXPECT_EQ(ash["victories"], (nlohmann::json{{"major-victory", 1}, {"minor-victory", 1}}));
  EXPECT_EQ(ash["defeats"], (nlohmann::json{{"defeat-in-detail", 1}}));
  EXPECT_EQ(data["players"][0]["name"], "Birch");  // By the sum of all points, as programs have always had it.
}

TEST(Standings, AnotherOrderCanBeChosen) {
  EXPECT_EQ(order_in(club_table_of(club_year, {.table = {Ranking::rate}}), 0), "1Dunlin 2Ash 3Birch 4Cedar ");
  EXPECT_EQ(order_in(club_table_of(club_year, {.table = {Ranking::points}}), 0), "1Birch 2Ash 3Dunlin 4Cedar ");
  EXPECT_EQ(order_in(club_table_of(club_year, {.table = {Ranking::games}}), 0), "1Ash 2Birch 3Cedar 4Dunlin ");
  EXPECT_EQ(order_in(club_table_of(club_year, {.table = {Ranking::wins}}), 1), "1Cedar 2Birch 2Dunlin 4Ash ");
}

TEST(Standings, ASeasonHasBothItsEndsAndNoUndatedGame) {
  const auto season = [](const char* from, const char* until) {
    return club_table_of(club_year, {.table = {.from = from, .until = until}});
  };
  EXPECT_THAT(text_of(season("2026", "2026")), HasSubstr("over 4 ended games"));
  EXPECT_THAT(text_of(season("2026-01-10", "2026-06")), HasSubstr("over 3 ended games"));
  EXPECT_THAT(text_of(season("2026-06-30", "2026-06-30")), HasSubstr("over 1 ended game"));
  EXPECT_EQ(count_of(code::no_date, season("2026", "2027")), 1);
  EXPECT_EQ(count_of(code::bad_date, season("2026-02-30", "2027")), 1);
  EXPECT_EQ(count_of(code::usage, season("2027", "2026-12")), 1);
  EXPECT_EQ(Played("game \"x\" date 2026-02-29\nrules cwol\n").codes(), "bad-date@1");
  EXPECT_EQ(Played("game \"x\" date 2028-02-29\nrules cwol\n").codes(), "");
}

TEST(Standings, TwoNamesCanBeOnePlayer) {
  const auto joining = [](std::vector<SamePlayer> same) {
    return club_table_of({club_year[0], club_year[3]}, {.table = {.same = std::move(same)}});
  };
  EXPECT_EQ(order_in(joining({{"dunlin", "A. Ash"}, {"A. Ash", "Ash"}}), 0), "1Ash 2Birch 3Cedar ");
  EXPECT_EQ(count_of(code::no_effect, joining({{"Nobody", "Ash"}})), 1);
  EXPECT_EQ(count_of(code::usage, joining({{"Birch", "Ash"}})), 1);
  EXPECT_EQ(count_of(code::usage, joining({{"Ash", "Cedar"}, {"Cedar", "Ash"}})), 1);
  EXPECT_EQ(count_of(code::usage, joining({{"Ash", "Cedar"}, {"Ash", "Dunlin"}})), 1);
}

TEST(Standings, TheClubsOwnRuleHoldsInEveryGameThatHasItsRuleSet) {
  const Answer answer = club_table_of(club_year, {.what_ifs = {{"acwgc.winner", "30"}}});
  EXPECT_EQ(order_in(answer, 1), "1Cedar 2Birch 2Dunlin 4Ash ");
  EXPECT_THAT(text_of(answer), HasSubstr("the club's own rules: acwgc.winner = 30"));
}

TEST(Standings, WarnsOfBothPlayersRecordsOfOneGameButNotOfARematch) {
  const auto warnings = [](const std::string& header, const std::string& french, const std::string& allied) {
    return count_of(code::same_game,
                    club_table_of({club_year[0], club_game(header, "nhwc", french, allied, 10, "minor-victory")}));
  };
  EXPECT_EQ(warnings("\"Battle of Ligny (my notes)\"", "ash", "Birch"), 1);
  EXPECT_EQ(warnings("\"\"", "Ash", "Birch"), 1);
  EXPECT_EQ(warnings("\"Ligny\"", "Birch", "Ash"), 0);
  EXPECT_EQ(warnings("\"Ligny\" date 2026-09-01", "Ash", "Birch"), 0);
  EXPECT_EQ(warnings("\"Ligny\"", "Ash", "Cedar"), 0);
  EXPECT_EQ(warnings("\"Wavre\"", "Ash", "Birch"), 0);
  EXPECT_EQ(count_of(code::same_game, club_table_of({read_file(project_path("samples/dispute/french.turns")),
                                                     read_file(project_path("samples/dispute/allied.turns"))})),
            1);
}

TEST(Standings, APostShowsTitlesAndNoPaths) {
  std::vector<std::string> logs = club_year;
  logs.push_back(club_game("\"Ligny\"", "nhwc\nset nhwc.points.militia 7", "Ash", "Birch", 10, "draw"));
  logs.emplace_back("game \"Wagram\"\nrules nhwc\nside a\nplayer Asha\nside b\n");
  for (const Format format : {Format::text, Format::markdown, Format::bbcode, Format::html}) {
    const std::string post = render(club_table_of(logs, {.in_detail = true}), format);
    EXPECT_THAT(post, testing::AllOf(HasSubstr("Wagram"), HasSubstr("House rules"),
                                     testing::Not(testing::ContainsRegex("log[0-9]"))));
  }
}

}  // namespace
}  // namespace adjutant::test
