#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace adjutant::test {

namespace fs = std::filesystem;

fs::path project_path(const std::string& relative);
std::string read_file(const fs::path& path);
/// The files in a project folder and below it with that extension, in order.
std::vector<fs::path> project_files(const std::string& folder, const std::string& extension);

struct Ran {
  int status = 0;
  std::string output;  ///< Standard output and standard error together.
};

/// An empty folder in which shell commands find the real program, and the project as $ROOT.
class Sandbox {
 public:
  Sandbox();
  ~Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;

  fs::path path(const std::string& name) const { return folder_ / name; }
  void write(const std::string& name, const std::string& bytes) const;
  std::string read(const std::string& name) const { return read_file(path(name)); }
  Ran run(const std::string& command) const;

 private:
  fs::path folder_;
};

}  // namespace adjutant::test
