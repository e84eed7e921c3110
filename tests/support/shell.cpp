#include "tests/support/shell.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <sstream>

namespace adjutant::test {

fs::path project_path(const std::string& relative) { return fs::path(ADJUTANT_ROOT) / relative; }

std::string read_file(const fs::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

std::vector<fs::path> project_files(const std::string& folder, const std::string& extension) {
  std::vector<fs::path> files;
  for (const auto& entry : fs::recursive_directory_iterator(project_path(folder))) {
    if (entry.is_regular_file() && (extension.empty() || entry.path().extension() == extension))
      files.push_back(entry.path());
  }
  if (files.empty()) throw std::runtime_error("no test files in " + folder);
  std::ranges::sort(files);
  return files;
}

Sandbox::Sandbox() {
  std::string pattern = (fs::temp_directory_path() / "adjutant-test-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  folder_ = fs::path(pattern) / "work";
  fs::create_directory(folder_);
}

Sandbox::~Sandbox() {
  std::error_code ignored;
  fs::remove_all(folder_.parent_path(), ignored);
}

void Sandbox::write(const std::string& name, const std::string& bytes) const {
  fs::create_directories(path(name).parent_path());
  std::ofstream(path(name), std::ios::binary) << bytes;
}

Ran Sandbox::run(const std::string& command) const {
  // If whatever started the tests ignores it, `yes | head` would complain.
  std::signal(SIGPIPE, SIG_DFL);
  setenv("ROOT", ADJUTANT_ROOT, 1);
  setenv("BIN", ADJUTANT_BIN, 1);
  setenv("FOLDER", folder_.c_str(), 1);
  setenv("COMMAND", command.c_str(), 1);
  FILE* pipe = popen(R"(cd "$FOLDER" && PATH="$BIN:$PATH" LC_ALL=C bash -c "$COMMAND" 2>&1 </dev/null)", "r");
  if (pipe == nullptr) throw std::runtime_error("cannot start a shell");
  Ran ran;
  for (int c = 0; (c = std::fgetc(pipe)) != EOF;) ran.output += static_cast<char>(c);
  const int status = pclose(pipe);
  ran.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return ran;
}

}  // namespace adjutant::test
