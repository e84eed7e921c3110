#include <fmt/format.h>
#include <gmock/gmock.h>

#include "parser/language/values.hpp"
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

/// How many games Ash has in the table, or the error.
std::string games_of_ash(const std::vector<std::string>& logs, const Request& request = {}) {
  const auto data = data_of(club_table_of(logs, request));
  if (!data.contains("players")) return data["diagnostics"].back()["message"];
  for (const auto& player : data["players"]) {
    if (player["name"] == "Ash") return player["games"].dump();
  }
  return "none";
}

std::string ford(const std::string& header, int turns = 10, const std::string& result = "minor-victory",
                 const std::string& play = "") {
  return club_game(header, "nhwc", "Ash", "Bay", turns, result, play);
}

TEST(Standings, TwoRecordsThatAgreeAreOneGame) {
  const std::string mine = "note \"mine\"\n";
  for (const std::string header : {"\"Ford\"", "\"Battle of the FORD (my notes)\"", "\"Ford 1815\"", "\"\"",
                                   "\"Ford\" id f1", "\"Ford\" date 2026-01-10"}) {
    const std::vector logs{ford("\"Ford\""), ford(header, 10, "minor-victory", mine)};
    EXPECT_EQ(games_of_ash(logs), "1") << header;
    EXPECT_EQ(games_of_ash({logs[1], logs[0]}), "1") << header;
    EXPECT_THAT(text_of(club_table_of(logs)), HasSubstr("which is counted once")) << header;
  }
  EXPECT_EQ(games_of_ash({ford("\"Ford\""), ford("\"Ford\"")}), "1");
  EXPECT_EQ(games_of_ash({ford("\"Ford\" id f1"), ford("\"Ford\" id F1", 10, "minor-victory", mine)}), "1");
  const std::string misspelt = club_game("\"Ford\"", "nhwc", "Ash", "Bey", 10, "minor-victory");
  EXPECT_EQ(games_of_ash({ford("\"Ford\""), misspelt}, {.table = {.same = {{"Bey", "Bay"}}}}), "1");
}

TEST(Standings, TwoRecordsThatDisagreeAreAnErrorThatNamesBoth) {
  const auto against = [](const std::string& other) { return games_of_ash({ford("\"Ford\""), other}); };
  const std::string both = "log1 and log2 look like two records of one game, but disagree: ";
  EXPECT_EQ(against(ford("\"Ford\"", 10, "draw")), both + "for Ash it is won in the first, and drawn in the second");
  EXPECT_THAT(against(ford("\"Ford\"", 10, "major-victory")), HasSubstr(both + "they give Ash different levels"));
  EXPECT_EQ(against(ford("\"Ford\"", 12)), both + "the first ends in turn 10, and the second in turn 12");
  EXPECT_EQ(against(ford("\"Ford\"", 10, "minor-victory", "adjust bonus french 2 \"x\"\n")),
            both + "Ash has 0.00 points in the first, and 2.00 in the second");
  EXPECT_EQ(games_of_ash({ford("\"Ford\" id f1"), ford("\"Mill\" id f1")}), "log1 and log2 both have the id f1");
}

TEST(Standings, ARematchIsAnotherGame) {
  for (const auto& [first, second] :
       std::vector<std::pair<std::string, std::string>>{{"\"Ford\" id f1", "\"Ford\" id f2"},
                                                        {"\"Ford\" date 2026-01-10", "\"Ford\" date 2026-09-01"},
                                                        {"\"Ford\"", "\"Ford 2\""},
                                                        {"\"Ford\"", "\"Ford II\""},
                                                        {"\"Ford\"", "\"Ford, the rematch\""},
                                                        {"\"Upper Ford\"", "\"Lower Ford\""},
                                                        {"\"Ford\"", "\"Mill\""}})
    EXPECT_EQ(games_of_ash({ford(first), ford(second)}), "2") << second;
  EXPECT_EQ(games_of_ash({ford("\"Ford\""), club_game("\"Ford\"", "nhwc", "Bay", "Ash", 10, "minor-victory")}), "2");
  // Bay's record has no id, but only one of the two can be its twin.
  EXPECT_EQ(games_of_ash({ford("\"Ford\"", 12), ford("\"Ford\" id f1"), ford("\"Ford\" id f2", 12)}), "2");
}

TEST(Standings, ARecordThatIsStillRunningIsOnlyWarnedOf) {
  const std::string ended = ford("\"Ford\"");
  const std::vector logs{ended.substr(0, ended.find("end ")), ended};
  EXPECT_EQ(games_of_ash(logs), "1");
  EXPECT_EQ(count_of(code::same_game, club_table_of(logs)), 1);
}

Answer table_of_names(const std::string& one, const std::string& other, std::vector<SamePlayer> same = {}) {
  return club_table_of({club_game("\"Ford\"", "acwgc", in_quotes(one), "Bram", 10, "draw"),
                        club_game("\"Mill\"", "acwgc", in_quotes(other), "Bram", 12, "draw")},
                       {.table = {.same = std::move(same)}});
}

TEST(Standings, SpacesInANameNeverMatter) {
  for (const Answer& answer : {table_of_names("Jo  Marsh ", "Jo Marsh"), table_of_names(" Jo Marsh", "JoMarsh"),
                               table_of_names("Jo Marsh", "Marsh,  Jo", {{"Marsh,Jo ", "Jo   Marsh"}})}) {
    EXPECT_EQ(order_in(answer, 0), "1Bram 1Jo Marsh ");
    EXPECT_EQ(render(answer.diagnostics), "");
  }
  const Answer opponents = club_table_of({club_game("\"Ford\"", "acwgc", "\"Al Ba\"", "Alba", 10, "minor-victory")});
  EXPECT_EQ(order_in(opponents, 0), "1Al Ba 2Alba ");
}

TEST(Standings, NamesThatMayBeOnePlayersAreWarnedOf) {
  for (const auto& [one, other] : std::vector<std::pair<std::string, std::string>>{{"Hélène", "Helene"},
                                                                                   {"Jo Marsh", "Marsh, Jo"},
                                                                                   {"Jo Marsh", "Jo-Marsh"},
                                                                                   {"Jo Marsh", "J. Marsh"},
                                                                                   {"Hélène", "Helen"}})
    EXPECT_EQ(count_of(code::similar_names, table_of_names(one, other)), 1) << other;
  EXPECT_EQ(count_of(code::similar_names, table_of_names("Jo Marsh", "Al Marsh")), 0);
}

TEST(Standings, ABrokenSealIsMarkedInEveryFormat) {
  const std::string played = ford("\"Ford\"", 10, "minor-victory", "adjust bonus french 2 \"x\"\n");
  MemoryFiles none;
  std::string log = played + seal(none, memory_file("log", played), {.random_bytes = {1, 2, 3}}, {}).bytes.value();
  const std::string other = club_game("\"Mill\"", "nhwc", "Cole", "Dunn", 4, "draw");
  for (const Format format : every_format)
    EXPECT_THAT(render(club_table_of({log, other}, {.in_detail = true}), format), testing::Not(HasSubstr("BROKEN")));
  log.replace(log.find("french 2"), 8, "french 9");
  for (const Format format : {Format::text, Format::csv, Format::markdown, Format::bbcode, Format::html}) {
    const std::vector<std::string> lines = split(render(club_table_of({log, other}), format), '\n');
    const auto marked = [&](const char* name) {
      return std::ranges::count_if(lines, [&](const std::string& line) {
        return line.find(name) != std::string::npos && line.find("BROKEN: Ford") != std::string::npos;
      });
    };
    EXPECT_THAT((std::array{marked("Ash"), marked("Bay"), marked("Cole")}), testing::ElementsAre(1, 1, 0));
  }
  const Answer answer = club_table_of({log, other}, {.in_detail = true});
  EXPECT_TRUE(answer.disputed);
  EXPECT_THAT(render(answer, Format::csv), HasSubstr("Ash,Ford,log1,french,won,0,9,BROKEN: Ford\r\n"));
  const auto data = data_of(answer);
  EXPECT_EQ(data["broken_seals"].at(0)["file"], "log1");
  EXPECT_EQ(data["clubs"][0]["players"][0]["broken_seals"], nlohmann::json::array({"Ford"}));
  EXPECT_EQ(data["players"][0]["broken_seals"], nlohmann::json::array({"Ford"}));
  EXPECT_EQ(data["players"][0]["played"][0]["seal_broken"], true);
}

const std::string capture_after_totals =
    "unit scouts infantry battalion men 600 of french\ntotals french infantry 100\ncapture scouts by allied melee\n";

TEST(Standings, APostTellsNothingOfWhatHappensInARunningGame) {
  const std::string ended = ford("\"Ford\"", 10, "minor-victory", capture_after_totals);
  const std::string warning = "this loss comes after";
  EXPECT_THAT(text_of(club_table_of({ended})), HasSubstr(warning));
  const Answer running = club_table_of({ended.substr(0, ended.find("end "))});
  EXPECT_THAT(text_of(running), testing::Not(HasSubstr(warning)));
  EXPECT_THAT(render(running.diagnostics), HasSubstr(warning));
}

TEST(Standings, APostDoesNotTellWhereAnIncludedFileIsKept) {
  const Sandbox box;
  box.write("private/parts/roster.inc",
            "side french\nplayer Ash\nunit a battery guns 1\nside allied men 100\nplayer Bay\n");
  box.write("private/ford.turns", "rules nhwc\ninclude \"parts/roster.inc\"\nturn 1\ncapture a by allied melee\nend\n");
  for (const std::string command : {"standings private", "standings $PWD/private", "score $PWD/private/ford.turns"}) {
    EXPECT_THAT(box.run("adjutant " + command + " --format markdown 2>/dev/null").output,
                testing::AllOf(HasSubstr("(parts/roster.inc line 1)"), testing::Not(HasSubstr("private"))));
  }
}

TEST(Standings, APostShowsTitlesAndNoPaths) {
  std::vector<std::string> logs = club_year;
  logs.push_back(club_game("\"Lodi\"", "nhwc\nset nhwc.points.militia 7", "Ash", "Birch", 10, "draw"));
  logs.emplace_back("game \"Wagram\"\nrules nhwc\nside a\nplayer Asha\nside b\n");
  for (const Format format : {Format::text, Format::markdown, Format::bbcode, Format::html}) {
    const std::string post = render(club_table_of(logs, {.in_detail = true}), format);
    EXPECT_THAT(post, testing::AllOf(HasSubstr("Wagram"), HasSubstr("House rules"),
                                     testing::Not(testing::ContainsRegex("log[0-9]"))));
  }
}

}  // namespace
}  // namespace adjutant::test
