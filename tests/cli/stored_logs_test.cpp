// The samples, the worked examples, and the frozen logs of each format.

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "parser/grammar/grammar.hpp"
#include "parser/text/words.hpp"
#include "tests/support/shell.hpp"

namespace adjutant::test {
namespace {

using nlohmann::json;

json ask(const std::string& command, const fs::path& log, const std::string& options = "") {
  const Ran ran = Sandbox().run("cd '" + log.parent_path().string() + "' && adjutant " + command + " " +
                                log.filename().string() + " --format json " + options);
  json answer = json::parse(ran.output);
  answer["exit"] = ran.status;
  return answer;
}

/// A later release may add keys, but must keep every one that was promised.
void expect_kept(const json& promised, const json& actual, const std::string& where) {
  if (promised.is_object() && !promised.empty()) {
    for (const auto& [key, value] : promised.items()) {
      ASSERT_TRUE(actual.contains(key)) << where << " lacks " << key;
      expect_kept(value, actual[key], std::string(where).append(".").append(key));
    }
  } else if (promised.is_array()) {
    ASSERT_EQ(promised.size(), actual.size()) << where;
    for (std::size_t i = 0; i < promised.size(); ++i) expect_kept(promised[i], actual[i], where + "[]");
  } else {
    EXPECT_EQ(promised, actual) << where;
  }
}

/// A later release may also warn of more, but never find or refuse more.
json without_new_warnings(const json& promised, json actual) {
  json kept = json::array();
  for (const json& each : actual["diagnostics"]) {
    const auto same = [&](const json& old) { return old["code"] == each["code"] && old["line"] == each["line"]; };
    if (each["severity"] != "warning" ||
        std::any_of(promised["diagnostics"].begin(), promised["diagnostics"].end(), same))
      kept.push_back(each);
  }
  actual["diagnostics"] = kept;
  return actual;
}

TEST(WorkedExamples, ScoreAsTheirAnswersSay) {
  for (const fs::path& log : project_files("tests/examples", ".turns")) {
    json answer = ask("score", log);
    answer["finding_lines"] = json::array();
    for (const json& diagnostic : answer["diagnostics"]) {
      if (diagnostic["severity"] == "finding") answer["finding_lines"].push_back(diagnostic["line"]);
    }
    expect_kept(json::parse(read_file(fs::path(log).replace_extension(".json"))), answer, log.filename());
    EXPECT_EQ(answer["exit"], answer["finding_lines"].empty() ? 0 : 1);
  }
}

TEST(Compatibility, FrozenLogsKeepTheirAnswersAndExitStatuses) {
  // NAME.COMMAND.json is what that command must go on saying of NAME.turns.
  for (const fs::path& frozen : project_files("tests/compatibility", ".json")) {
    const std::string command = frozen.stem().extension().string().substr(1);
    const json promised = json::parse(read_file(frozen));
    const json actual = ask(command, frozen.parent_path() / frozen.stem().replace_extension(".turns"));
    expect_kept(promised, without_new_warnings(promised, actual), frozen.filename());
  }
}

TEST(Compatibility, TheFrozenLogsUseEveryStatement) {
  std::set<const grammar::Opener*> used;
  for (const fs::path& file : project_files("tests/compatibility", "")) {
    for (const std::string& line : split(read_file(file), '\n')) used.insert(grammar::find_opener(line));
  }
  for (const grammar::Opener& opener : grammar::openers()) EXPECT_TRUE(used.contains(&opener)) << opener.keyword.text;
}

TEST(Samples, HaveNoErrorsAndOnlyTheDisputedOneHasFindings) {
  for (const fs::path& log : project_files("samples", ".turns")) {
    EXPECT_EQ(ask("score", log)["exit"], log.filename() == "french.turns" ? 1 : 0) << log;
    EXPECT_THAT(read_file(log), testing::HasSubstr("invented")) << log;
  }
}

TEST(Samples, GetNoWarnings) {
  const Sandbox box;
  for (const fs::path& log : project_files("samples", ".turns"))
    EXPECT_THAT(box.run("adjutant score '" + log.string() + "'").output, testing::Not(testing::HasSubstr("warning")))
        << log;
  EXPECT_EQ(box.run("adjutant standings \"$ROOT\"/samples/*.turns 2>&1 >/dev/null").output, "");
  EXPECT_EQ(box.run("for rules in nhwc tiller acwgc cwol nhwc,tiller,acwgc,cwol; do adjutant init $rules | adjutant - "
                    ">/dev/null; done")
                .output,
            "");
}

TEST(Samples, EachAccountsPostingsAddUpToItsScore) {
  const std::map<std::string, std::string> books{{"score", "/cwol/scores"},
                                                 {"unassigned", "/cwol/unassigned"},
                                                 {"bonus", "/nhwc/bonus"},
                                                 {"engagement", "/acwgc/points"}};
  for (const fs::path& log : project_files("samples", ".turns")) {
    const json score = ask("score", log);
    const json explained = ask("explain", log);
    ASSERT_FALSE(explained["postings"].empty());
    std::map<std::pair<std::string, std::string>, double> sums;
    for (const json& posting : explained["postings"])
      sums[{posting["book"].get<std::string>(), posting["account"].get<std::string>()}] +=
          posting["points"].get<double>();
    const auto check = [&](const std::string& book, const std::string& account, const json& figure) {
      EXPECT_NEAR((sums[{book, account}]), figure.get<double>(), 1e-4) << log << " " << account;
      sums.erase({book, account});
    };
    for (const auto& [book, pointer] : books) {
      const json accounts = score.value(json::json_pointer(pointer), json::object());
      for (const auto& [account, figure] : accounts.items()) check(book, account, figure);
    }
    if (score.contains("tiller")) check("total", score["tiller"]["first"], score["tiller"]["total"]);
    EXPECT_TRUE(sums.empty()) << log;
  }
}

TEST(Samples, EveryReportFitsAHundredColumns) {
  const Sandbox sandbox;
  for (const fs::path& log : project_files("samples", ".turns")) {
    for (const std::string command : {"score", "audit", "explain", "status", "rules"}) {
      std::istringstream report(sandbox.run("adjutant " + command + " '" + log.string() + "' 2>/dev/null").output);
      int lines = 0;
      for (std::string line; std::getline(report, line); ++lines) EXPECT_LE(unicode::width(line), 100U) << line;
      EXPECT_GT(lines, 1);
    }
  }
}

}  // namespace
}  // namespace adjutant::test
