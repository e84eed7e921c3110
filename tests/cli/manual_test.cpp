// The lists in the manual, the man page and the completion script against the program.

#include <gmock/gmock.h>

#include <regex>

#include "cli/terminal/commands.hpp"
#include "parser/grammar/grammar.hpp"
#include "scoring/books/settings.hpp"
#include "tests/support/shell.hpp"

namespace adjutant::test {
namespace {

using testing::HasSubstr;

TEST(Manual, TheSettingsPageIsWhatRulesPrints) {
  EXPECT_EQ(read_file(project_path("docs/settings.md")), Sandbox().run("adjutant rules --format markdown").output);
}

TEST(Manual, ListsEachCodeAndEachHasAReproducer) {
  const std::string page = read_file(project_path("docs/messages.md"));
  std::string reproducers;
  for (const fs::path& file : project_files("tests/transcripts", ".md")) reproducers += read_file(file);
  for (const Code& each : code::all) {
    EXPECT_NE(page.find("- `" + std::string(each.id) + "`: "), std::string::npos) << each.id;
    EXPECT_NE(reproducers.find(" [" + std::string(each.id) + "]\n"), std::string::npos) << each.id;
  }
}

TEST(Manual, ListsEachPostingRule) {
  const std::string page = read_file(project_path("docs/rules.md"));
  const std::regex quoted(R"re("((nhwc|tiller|acwgc|cwol)\.[a-z-]+)")re");
  Settings settings;
  int rules = 0;
  for (const fs::path& file : project_files("scoring", ".cpp")) {
    const std::string source = read_file(file);
    for (std::sregex_iterator found(source.begin(), source.end(), quoted), end; found != end; ++found) {
      const std::string name = (*found)[1];
      if (settings.find({name}) != nullptr) continue;
      EXPECT_NE(page.find("`" + name + "`"), std::string::npos) << name;
      ++rules;
    }
  }
  EXPECT_GT(rules, 0);
}

TEST(Manual, DescribesEachStatementAndEachExampleParses) {
  const std::string page = read_file(project_path("docs/language.md"));
  for (const grammar::Opener& opener : grammar::openers()) {
    EXPECT_NE(page.find("`" + std::string(opener.keyword.text) + " "), std::string::npos) << opener.keyword.text;
    Event event;
    EXPECT_TRUE(grammar::parse(opener.example, opener, event)) << opener.example;
  }
}

TEST(Manual, EachCommandAndOptionIsInTheManPageTheManualAndTheCompletion) {
  const Sandbox sandbox;
  const std::string man_page =
      std::regex_replace(read_file(project_path("docs/adjutant.1")), std::regex(R"(\\-)"), "-");
  const std::string page = read_file(project_path("docs/commands.md"));
  for (const cli::Command* each : cli::commands) {
    const cli::Command& command = *each;
    const std::string name(command.name);
    const std::string offered = sandbox
                                    .run("source \"$ROOT/cli/adjutant.bash\"; COMP_WORDS=(adjutant " + name +
                                         " --); COMP_CWORD=2; _adjutant; echo \"${COMPREPLY[@]}\"")
                                    .output;
    EXPECT_THAT(man_page, HasSubstr("\\fB" + name + "\\fR"));
    EXPECT_THAT(page, HasSubstr("`" + name + " "));
    EXPECT_THAT(cli::help(command), HasSubstr("Example:\n  adjutant " + name));
    for (const std::string& flag : split(command.flags, ' ')) {
      for (const std::string& text : {man_page, page, offered})
        EXPECT_NE(text.find("--" + flag), std::string::npos) << name << " --" << flag;
    }
  }
}

TEST(Manual, TheCompletionGoesOnAfterACommaInAListOfRules) {
  EXPECT_EQ(Sandbox()
                .run("source \"$ROOT/cli/adjutant.bash\"; COMP_WORDS=(adjutant import --rules nhwc,t); COMP_CWORD=3; "
                     "_adjutant; echo \"${COMPREPLY[@]}\"")
                .output,
            "nhwc,tiller\n");
}

}  // namespace
}  // namespace adjutant::test
