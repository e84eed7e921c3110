#pragma once

#include <filesystem>
#include <set>

#include "parser/files.hpp"

namespace adjutant::cli {

/// `-` is standard input.
InputFile disk_file(const std::string& path);
/// Throws Failure.
std::string read_all(const std::string& path);
/// A folder's entries in natural order, without the hidden ones.
std::vector<std::filesystem::path> list_folder(const std::filesystem::path& folder);
bool has_extension(const std::filesystem::path& path, std::string_view extension);

/// Finds one log's includes, and keeps them inside its folder.
class Includes : public FileReader {
 public:
  Includes(const std::string& log, const std::vector<std::string>& other_folders);

  std::vector<InputFile> find(const SourceFile& from, const std::string& pattern) override;
  /// The identity of every file that it has found.
  [[nodiscard]] const std::set<std::string>& found() const { return found_; }

 private:
  void refuse_outside(const std::filesystem::path& path, const std::string& pattern) const;

  std::vector<std::filesystem::path> allowed_;
  std::set<std::string> found_;
};

}  // namespace adjutant::cli
