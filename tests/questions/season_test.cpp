// A club's season from its sheets.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/asked.hpp"
#include "tests/support/shell.hpp"

namespace adjutant::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Season : public testing::Test {
 protected:
  static std::vector<InputFile> given(const Files& files) {
    return mapped(files, [](const auto& file) { return memory_file(file.first, file.second); });
  }
  static Answer table(const Files& files, const Request& request = {.table = {.rule_sets = {"acwgc"}}}) {
    MemoryFiles none;
    return standings(none, given(files), request);
  }
  static Answer of_rows(const std::string& rows) { return table({{"results.csv", headings + rows}}); }
  static std::string said_of(const std::string& rows) { return render(of_rows(rows).diagnostics); }
  static nlohmann::json points_in(const Answer& answer, std::size_t club = 0) {
    nlohmann::json points;
    const auto data = data_of(answer);
    for (const auto& row : data.at("clubs").at(club)["players"]) points[row["name"].get<std::string>()] = row["points"];
    return points;
  }
  static Files sample() {
    Files files;
    for (const fs::path& path : project_files("samples/season", ".csv"))
      files[path.filename().string()] = read_file(path);
    return files;
  }

  static inline const std::string headings = "Date,Scenario,Union,Confederate,Turns,Result\n";
};

TEST_F(Season, TwelveRowsGiveTheFormulasPointsAndPromotions) {
  const Answer answer = table(sample());
  ASSERT_EQ(render(answer.diagnostics), "");
  // A major victory in 60 turns, a draw in 28, and major defeats in 32 and 44.
  EXPECT_NEAR(points_in(answer)["Ravenscroft"].get<double>(), (15 + 1.8 + 1) + 7 + (8 - 0.96) + (11 - 1.32), 1e-9);
  const auto club = data_of(answer)["clubs"][0];
  const auto& first = club["promotions"][0];
  EXPECT_EQ(first, (nlohmann::json{{"date", "2026-01-31"},
                                   {"name", "Ravenscroft"},
                                   {"grade", "colonel"},
                                   {"game", "Shiloh"},
                                   {"total", 140 + 17.8},
                                   {"needs_approval", false}}));
  const auto& senior = club["members"][0];
  EXPECT_EQ(senior["grade"], "colonel");
  EXPECT_EQ(senior["within_reach"], "brigadier general");
  EXPECT_NEAR(senior["to_next"].get<double>(), 450 - 262 - points_in(answer)["Ashgrove"].get<double>(), 1e-9);
  EXPECT_EQ(club["members"][1]["duties"], 10);
  EXPECT_EQ(club["sides"][1]["won"], 2 + 3 + 2);
}

TEST_F(Season, ARankComesExactlyAtItsPointsWhichAreSettings) {
  const Files files{{"r.csv", headings + "2026-01-01,A,Ash,Birch,4,Draw\n"},
                    {"m.csv", "Member,Side,Opening points\nAsh,USA,29\nBirch,CSA,28.99\n"}};
  EXPECT_THAT(text_of(table(files)), AllOf(HasSubstr("Ash Union 29.00 1.00 30.00 Lieutenant 15.00 more for captain"),
                                           HasSubstr("Birch Confederate 28.99 1.00 29.99 0.01 more for lieutenant")));
  EXPECT_EQ(data_of(table(files, {.what_ifs = {{"acwgc.rank.lieutenant", "31"}},
                                  .table = {.rule_sets = {"acwgc"}}}))["clubs"][0]["promotions"]
                .size(),
            0U);
}

TEST_F(Season, AResultReadsAsPeopleWriteIt) {
  const auto union_gets = [](const std::string& result) {
    return points_in(of_rows("2026-01-01,A,Ash,Birch,100," + result))["Ash"];
  };
  for (const char* result :
       {"Union major victory", "USA MAJOR", "major victory for the Union", "Major Victory (Union)",
        "Confederate major defeat", "Ash major win", "Union major victory (conceded)", "Union major victory by forfeit",
        "Major Union victory over the Confederates", "Federal major victory by concession"})
    EXPECT_EQ(union_gets(result), 25 + 3 + 1) << result;
  for (const char* result :
       {"Confederate minor", "Union minor defeat", "Reb minor", "Rebs won - minor", "C.S.A. minor victory"})
    EXPECT_EQ(union_gets(result), 25 - 1) << result;
  EXPECT_EQ(union_gets("drawn"), 25);
  for (const char* result :
       {"Major victory", "Union victory", "French minor", "Union major minor", "Union not major",
        "Union conceded a major victory", "Union major victory over Union", "Major victory over Union",
        "Major defeat by Union", "Union defeat in detail", "Union Confederate minor", ""})
    EXPECT_THAT(said_of(fmt::format("2026-01-01,A,Ash,Birch,100,{}\n", result)),
                AllOf(HasSubstr("row 2, column F (Result)"), HasSubstr("[bad-cell]")))
        << result;
}

TEST_F(Season, PlayersArePartedByCommasAmpersandsAndTheWordAnd) {
  EXPECT_EQ(points_in(of_rows("2026-01-01,A,\"Ann Sand, Birch&Cole, and Anders\",Eve AND Fay,8,Draw\n")),
            (nlohmann::json{{"Ann Sand", 2}, {"Birch", 2}, {"Cole", 2}, {"Anders", 2}, {"Eve", 2}, {"Fay", 2}}));
  EXPECT_EQ(points_in(of_rows("2026-01-01,A,\"Smith, Jr. (Army, II Corps)\",Eve/Fay,8 of 12,Draw\n")),
            (nlohmann::json{{"Smith, Jr. (Army, II Corps)", 2}, {"Eve", 2}, {"Fay", 2}}));
  const Answer teams = table(
      {{"r.csv", "Date played,Union,Union 2,CSA player,Turns,Result,Umpire\n2026-01-01,Ash,Cy,Bo,8 turns,Draw,Di\n"}});
  EXPECT_EQ(points_in(teams), (nlohmann::json{{"Ash", 2}, {"Cy", 2}, {"Bo", 2}}));
  EXPECT_THAT(teams.notes, testing::ElementsAre(HasSubstr("not read: `Umpire`")));
  EXPECT_THAT(said_of("2026-01-01,A,Ash,Bo,40/30,Draw\n"), HasSubstr("not a number of turns"));
  EXPECT_THAT(said_of("2026-01-01,A,Ash, Cole,Birch,8,Draw\n"), HasSubstr("more cells than the headings"));
  EXPECT_THAT(said_of("2026-01-01,A,Ash,ash,8,Draw\n"), HasSubstr("twice in this game"));
  EXPECT_THAT(said_of("2026-01-01,A,Ash,,8,Draw\n"), HasSubstr("column D (Confederate)"));
}

TEST_F(Season, ADateWithTwoReadingsIsSettledByTheOthersOrRefused) {
  const auto first_of = [](const std::string& one, const std::string& other) {
    const Files files{
        {"r.csv", fmt::format("{}{},A,Ash,Birch,8,Draw\n{},B,Cole,Birch,8,Draw\n", headings, one, other)}};
    return data_of(
        table(files, {.table = {.rule_sets = {"acwgc"}, .player = "ash"}}))["records"][0]["games"][0]["date"];
  };
  EXPECT_EQ(first_of("3/4/2026", "3/14/2026"), "2026-03-04");
  EXPECT_EQ(first_of("3/4/26", "14/3/26"), "2026-04-03");
  for (const char* day :
       {"3.4.2026", "3rd April 2026", "\"Apr 3, 2026\"", "03-Apr-26", "2026/4/3", "2026-04-03 00:00:00"})
    EXPECT_EQ(first_of(day, "2026-01-01"), "2026-04-03") << day;
  EXPECT_THAT(said_of("3/4/2026,A,Ash,Birch,8,Draw\n"), HasSubstr("may be 2026-04-03 or 2026-03-04"));
  EXPECT_THAT(said_of("2026-02-30,A,Ash,Birch,8,Draw\n"), HasSubstr("is not a date"));
}

TEST_F(Season, ARowAndALogOfOneGameCountOnce) {
  const auto beside = [](const std::string& result) {
    return table({{"r.csv", headings + "2026-01-01,Shiloh,Ash,Birch,8," + result},
                  {"a.turns",
                   "game \"Shiloh\"\nrules acwgc\nside union\nplayer Ash\nside confederate\nplayer Birch\nturn 9\nend "
                   "draw midturn\n"}});
  };
  EXPECT_EQ(points_in(beside("Draw"))["Ash"], 2);
  EXPECT_THAT(render(beside("Union minor").diagnostics), HasSubstr("[duplicate-game]"));
  const std::string row = "2026-01-01,Shiloh,Ash,Birch,8,Draw\n";
  EXPECT_THAT(said_of(row + row), HasSubstr("this row is the same as line 2"));
  EXPECT_EQ(
      said_of(
          row +
          "2026-01-01,Shiloh,Birch,Ash,8,Draw\n2026-02-01,Shiloh,Ash,Birch,8,Draw\n2026-03-01,Shiloh,Ash,Birch,,\n"),
      "");
}

TEST_F(Season, AMemberIsKnownByHisNameOrWarnedOf) {
  Files files{{"r.csv", headings + "2026-01-01,A,Ash,Birch,4,Draw\n"},
              {"m.csv", "Member,Side,Opening points\nASH,Union,5\nBurch,Confederate,7\n"}};
  EXPECT_THAT(render(table(files).diagnostics),
              AllOf(HasSubstr("Birch is not among the members"), HasSubstr("did you mean `Burch`?")));
  const Answer joined = table(files, {.table = {.same = {{"Birch", "Burch"}}, .rule_sets = {"acwgc"}}});
  EXPECT_EQ(data_of(joined)["clubs"][0]["members"][0]["total"], 8);
  files["m.csv"] = "Member,Side,Opening points\nAsh,Union,\nBirch,Confederate,n/a\n";
  EXPECT_THAT(text_of(table(files)), HasSubstr("No opening points are given"));
  files["m.csv"] += "Ash,Union,6\n";
  EXPECT_THAT(render(table(files).diagnostics), HasSubstr("[repeated-name]"));
}

TEST_F(Season, AServiceRecordHasEachGameTheRunningTotalAndEachOpponent) {
  const std::string record = text_of(table(sample(), {.table = {.rule_sets = {"acwgc"}, .player = "Quillfeather"}}));
  EXPECT_THAT(record, AllOf(HasSubstr("Service record of Quillfeather"), HasSubstr("13.20 13.20"),
                            HasSubstr("9.60 22.80"), HasSubstr("Thistlewood 2 1 0 1")));
  EXPECT_THAT(render(table(sample(), {.table = {.rule_sets = {"acwgc"}, .player = "Quilfeather"}}).diagnostics),
              HasSubstr("did you mean `Quillfeather`?"));
}

TEST_F(Season, ThePageLinksEachNameToItsRecordAndNamesStayText) {
  const Answer answer = table({{"r.csv", headings + "2026-01-01,<i>A,<b>Ash,=Birch,4,Draw\n"}},
                              {.table = {.rule_sets = {"acwgc"}, .with_records = true}});
  const std::string page = render(answer, Format::html);
  EXPECT_THAT(page, AllOf(HasSubstr(R"(<a href="#part-1">&lt;b&gt;Ash</a>)"), HasSubstr(R"(<div id="part-1">)"),
                          HasSubstr("Totals by side"), Not(HasSubstr("<i>"))));
  EXPECT_TRUE(is_own_report(page));
  EXPECT_THAT(render(answer, Format::csv), HasSubstr(",'=Birch,"));
  EXPECT_TRUE(is_own_report(render(answer, Format::csv)));
}

TEST_F(Season, ASavedSeasonGivesTheSameTablesAsItsLogs) {
  Files logs;
  for (const char* name : {"ligny", "waterloo", "antietam", "western-war"})
    logs[fmt::format("{}.turns", name)] = read_file(project_path(fmt::format("samples/{}.turns", name)));
  MemoryFiles none;
  const Answer sheet = results_sheet(none, given(logs), {});
  EXPECT_THAT(render(sheet.diagnostics), HasSubstr("The Western War is left out"));
  EXPECT_EQ(sheet.diagnostics.list().size(), 1U);
  const Answer again = table({{"season.csv", render(sheet, Format::csv)}}, {});
  EXPECT_EQ(data_of(again)["clubs"], data_of(table(logs, {}))["clubs"]) << render(again.diagnostics);
}

TEST_F(Season, TheNhwcNeedsEachSidesBonus) {
  const Request nhwc{.table = {.rule_sets = {"nhwc"}}};
  const Answer answer = table({{"r.csv",
                                "Date;Scenario;French;Saxon;Turns;Result;French bonus;Saxon "
                                "bonus\n1.2.2026;A;Ash;Birch;20;Saxon victory in detail;2,5;\n"}},
                              nhwc);
  EXPECT_THAT(text_of(answer), AllOf(HasSubstr("1 Birch 1 1 0 0 0.00 1 in detail"), HasSubstr("2 Ash 1 0 0 1 2.50")));
  EXPECT_THAT(render(table(sample(), nhwc).diagnostics), HasSubstr("no bonus for Union"));
}

}  // namespace
}  // namespace adjutant::test
