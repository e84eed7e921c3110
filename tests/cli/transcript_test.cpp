// Runs the commands in Markdown files against the real program. docs/development.md describes the format.

#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <regex>
#include <sstream>

#include "tests/support/shell.hpp"

namespace adjutant::test {
namespace {

using Lines = std::vector<std::string>;

Lines lines_of(const std::string& text) {
  Lines lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::string as_text(const Lines& lines) {
  std::string text;
  for (const std::string& line : lines) text += line + "\n";
  return text;
}

/// A line of three dots stands for any lines.
bool matches(const Lines& expected, const Lines& actual, std::size_t e = 0, std::size_t a = 0) {
  if (e == expected.size()) return a == actual.size();
  if (expected[e] == "...")
    return matches(expected, actual, e + 1, a) || (a < actual.size() && matches(expected, actual, e, a + 1));
  return a < actual.size() && expected[e] == actual[a] && matches(expected, actual, e + 1, a + 1);
}

/// Seals have random salts. Each code that the program makes up stands for the next new one on the page.
class SealCodes {
 public:
  std::string as_run(const std::string& command) {
    sealing_ = sealing_ || command.find("adjutant seal") != std::string::npos;
    return replaced(command, run_for_);
  }

  std::string as_written(const std::string& output, const std::string& expected) {
    const Lines on_page = codes_in(expected);
    for (const std::string& code : sealing_ ? codes_in(output) : Lines()) {
      if (written_for_.contains(code)) continue;
      const auto fresh =
          std::ranges::find_if(on_page, [&](const std::string& each) { return !run_for_.contains(each); });
      written_for_[code] = fresh != on_page.end() && std::ranges::count(on_page, code) == 0 ? *fresh : code;
      run_for_[written_for_[code]] = code;
    }
    return replaced(output, written_for_);
  }

 private:
  static Lines codes_in(const std::string& text) {
    static const std::regex code("([0-9a-f]{4}-){7}[0-9a-f]{4}");
    return {std::sregex_token_iterator(text.begin(), text.end(), code), std::sregex_token_iterator()};
  }

  static std::string replaced(std::string text, const std::map<std::string, std::string>& codes) {
    for (const auto& [from, to] : codes) text = std::regex_replace(text, std::regex(from), to);
    return text;
  }

  bool sealing_ = false;
  std::map<std::string, std::string> run_for_;
  std::map<std::string, std::string> written_for_;
};

class Transcript {
 public:
  explicit Transcript(fs::path path) : path_(std::move(path)), lines_(lines_of(read_file(path_))) {
    fs::copy(project_path("samples"), sandbox_.path("samples"), fs::copy_options::recursive);
  }

  /// Returns how many commands it ran.
  int run() {
    while (at_ < lines_.size()) {
      const std::string fence = take();
      if (fence.starts_with("```text ")) sandbox_.write(fence.substr(8), as_text(take_until("```")));
      while (fence == "```console" && lines_.at(at_).starts_with("$ ")) run_command();
    }
    if (rewriting_) std::ofstream(path_, std::ios::binary) << as_text(rewritten_);
    return commands_;
  }

 private:
  std::string take() { return rewritten_.emplace_back(lines_.at(at_++)); }

  Lines take_until(const std::string& stop) {
    Lines taken;
    while (!lines_.at(at_).starts_with(stop) && !lines_.at(at_).starts_with("```")) taken.push_back(take());
    return taken;
  }

  void run_command() {
    const std::size_t line = at_ + 1;
    std::string command = take().substr(2);
    while (command.ends_with('\\')) command += "\n" + take();
    const Lines expected = take_until("$ ");
    const Ran ran = sandbox_.run("set -o pipefail; " + codes_.as_run(command));
    Lines actual = lines_of(codes_.as_written(ran.output, as_text(expected)));
    if (ran.status != 0) actual.push_back("[exit " + std::to_string(ran.status) + "]");
    ++commands_;
    // The dots do not stand for an exit status.
    if (matches(expected, actual) && (ran.status == 0 || expected.back() == actual.back())) return;
    ADD_FAILURE_AT(path_.c_str(), static_cast<int>(line)) << command << "\nexpected:\n"
                                                          << as_text(expected) << "actual:\n"
                                                          << as_text(actual);
    rewritten_.resize(rewritten_.size() - expected.size());
    rewritten_.insert(rewritten_.end(), actual.begin(), actual.end());
  }

  fs::path path_;
  Lines lines_;
  Lines rewritten_;
  Sandbox sandbox_;
  SealCodes codes_;
  std::size_t at_ = 0;
  int commands_ = 0;
  bool rewriting_ = std::getenv("ADJUTANT_REWRITE") != nullptr;
};

class Transcripts : public testing::TestWithParam<fs::path> {};

TEST_P(Transcripts, RunAsWritten) { EXPECT_GT(Transcript(GetParam()).run(), 0); }

std::vector<fs::path> all_transcripts() {
  std::vector<fs::path> files = project_files("docs", ".md");
  std::erase_if(files,
                [](const fs::path& file) { return read_file(file).find("\n```console\n") == std::string::npos; });
  files.push_back(project_path("README.md"));
  for (const fs::path& file : project_files("tests/transcripts", ".md")) files.push_back(file);
  return files;
}

INSTANTIATE_TEST_SUITE_P(All, Transcripts, testing::ValuesIn(all_transcripts()), [](const auto& info) {
  std::string name = info.param.stem().string();
  std::ranges::replace(name, '-', '_');
  return info.param.parent_path().filename() == "docs" ? "docs_" + name : name;
});

}  // namespace
}  // namespace adjutant::test
