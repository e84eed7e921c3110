// What each folder may include. docs/architecture.md gives each one's job.

#include <gmock/gmock.h>

#include <regex>

#include "parser/text/words.hpp"
#include "tests/support/shell.hpp"

namespace adjutant::test {
namespace {

struct Layer {
  std::string folder;
  std::string may_include;  ///< Folders above it. With each come those that it may include.
};

// clang-format off
const std::vector<Layer> layers{
    {"parser/text", ""},
    {"parser/language", "parser/text"},
    {"parser/grammar", "parser/language"},
    {"parser/log", "parser/grammar"},
    {"parser/sheets", "parser/grammar"},
    {"parser/sheet_lines", "parser/sheets"},
    {"parser/seasons", "parser/sheets"},
    {"parser/gamefiles", "parser/language"},
    {"scoring/books", "parser/grammar"},
    {"scoring/report", "scoring/books"},
    {"scoring", "scoring/report parser/gamefiles"},
    {"scoring/game", "scoring/books"},
    {"scoring/blanks", "scoring/books parser/log"},
    {"scoring/umpire", "scoring/game scoring/report scoring/blanks"},
    {"scoring/clubs/nhwc", "scoring/umpire"},
    {"scoring/clubs/tiller", "scoring/umpire"},
    {"scoring/clubs/acwgc", "scoring/umpire"},
    {"scoring/clubs/cwol", "scoring/umpire"},
    {"scoring/clubs", "scoring/clubs/nhwc scoring/clubs/tiller scoring/clubs/acwgc scoring/clubs/cwol"},
    {"scoring/politics", "scoring/umpire"},
    {"scoring/seals", "scoring/umpire"},
    {"scoring/secrets", "scoring/umpire"},
    {"scoring/replay", "scoring/politics scoring/seals scoring/secrets"},
    {"scoring/rewording", "scoring/umpire"},
    {"scoring/mending", "scoring/rewording scoring/replay"},
    {"scoring/view", "scoring scoring/mending"},
    {"scoring/questions", "scoring/view"},
    {"scoring/publish", "scoring/questions"},
    {"scoring/map", "scoring/view"},
    {"scoring/story", "scoring/map"},
    {"scoring/audits", "scoring/view"},
    {"scoring/compare", "scoring/questions"},
    {"scoring/standings", "scoring/view parser/seasons"},
    {"scoring/reconciling", "scoring scoring/replay"},
    {"scoring/writing", "scoring/view scoring/reconciling parser/sheet_lines"},
    {"scoring/editor", "scoring/compare"},
    {"scoring/forms", "scoring/editor"},
    {"cli/platform", "parser/text"},
    {"cli/terminal", "cli/platform scoring"},
    {"cli", "cli/terminal"},
    {"cli/web/binding", "cli/platform scoring/forms"}};
// clang-format on

/// Each source file, with the project's files and the system's headers that it includes.
const std::map<fs::path, std::vector<fs::path>>& includes_by_file() {
  static const auto all = [] {
    std::map<fs::path, std::vector<fs::path>> found;
    const Ran ran = Sandbox().run(
        "cd \"$ROOT\" && grep -r --include='*.[ch]pp' --exclude-dir=node_modules '^#include' parser scoring cli");
    for (const std::string& line : split(ran.output, '\n')) {
      const std::size_t name = line.find_first_of("\"<") + 1;
      found[line.substr(0, line.find(':'))].emplace_back(line.substr(name, line.find_first_of("\">", name) - name));
    }
    return found;
  }();
  return all;
}

bool is_ours(const fs::path& file) {
  return *file.begin() == "parser" || *file.begin() == "scoring" || *file.begin() == "cli";
}

TEST(Layers, EachFolderIncludesOnlyWhatItsRowAllows) {
  std::map<fs::path, std::set<fs::path>> allowed;
  for (const Layer& layer : layers) {
    std::set<fs::path> own{layer.folder};
    // Each must have its row above this one, and so there can be no circle.
    for (const std::string& above : split(layer.may_include, ' '))
      own.insert(allowed.at(above).begin(), allowed.at(above).end());
    allowed[layer.folder] = own;
  }
  ASSERT_GT(includes_by_file().size(), layers.size());
  for (const auto& [file, included] : includes_by_file()) {
    ASSERT_TRUE(allowed.contains(file.parent_path())) << file;
    for (const fs::path& other : included) {
      const bool opens_files =
          std::regex_match(other.string(), std::regex("filesystem|fstream|iostream|cstdio|unistd.h"));
      EXPECT_TRUE(is_ours(other) ? allowed[file.parent_path()].contains(other.parent_path())
                                 : !opens_files || *file.begin() == "cli")
          << file << " includes " << other;
    }
  }
}

bool reaches_the_game(const fs::path& file) {
  const auto found = includes_by_file().find(file);
  return file.parent_path() == "scoring/game" ||
         (found != includes_by_file().end() && std::ranges::any_of(found->second, reaches_the_game));
}

TEST(Layers, WhateverWritesForOthersHasNoWayToTheGame) {
  EXPECT_TRUE(reaches_the_game("scoring/view/view.cpp"));
  for (const auto& each : includes_by_file()) {
    const fs::path& file = each.first;
    const bool writes_for_others = file.parent_path() == "scoring/questions" || file.parent_path() == "scoring/map" ||
                                   file.parent_path() == "scoring/story" || file.parent_path() == "scoring/publish" ||
                                   file == "scoring/compare/differences.cpp";
    EXPECT_FALSE(writes_for_others && reaches_the_game(file)) << file;
  }
}

TEST(Layers, TheCoreNamesNoCommandAndOnlyAClubsFolderNamesTheClub) {
  const auto lines_with = [](const std::string& pattern, const std::string& where) {
    return Sandbox().run("cd \"$ROOT\" && grep -rnE '" + pattern + "' " + where).output;
  };
  EXPECT_EQ(lines_with(R"(`adjutant |["` ]--(set|side|turn|since|oob|first|force|output|format|include-dir)\b)",
                       "parser scoring"),
            "");
  EXPECT_EQ(lines_with(R"("(nhwc|tiller|acwgc|cwol)[."])", "--exclude-dir=clubs scoring"), "");
}

}  // namespace
}  // namespace adjutant::test
