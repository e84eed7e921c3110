#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "cli/platform/platform.hpp"

namespace adjutant::cli {

using platform::path_of;

/// `-` is standard input.
InputFile disk_file(const std::string& path);
/// A folder's entries in natural order, without the hidden ones. Throws Failure.
std::vector<std::filesystem::path> list_folder(const std::filesystem::path& folder);
/// Where a path starts from, such as `/` or `C:/`, if not from the current folder; and the rest of it.
std::pair<std::filesystem::path, std::filesystem::path> split_root(const std::string& path);
bool has_extension(const std::filesystem::path& path, std::string_view extension);

/// Finds includes, and keeps them inside the folder of the log that they belong to.
class Includes : public FileReader {
 public:
  /// Throws Failure.
  explicit Includes(const std::vector<std::string>& other_folders);

  std::vector<InputFile> find(const SourceFile& from, const std::string& pattern) override;
  std::vector<InputFile> look_in(const SourceFile& from, const std::string& folders) override;
  /// The identity of every file that it has found.
  [[nodiscard]] const std::set<std::string>& found() const { return found_; }

 private:
  struct Listing {
    std::vector<std::filesystem::path> paths;        ///< In natural order.
    std::multimap<std::string, std::size_t> places;  ///< By folded name.
    std::optional<std::vector<InputFile>> files;
  };

  /// Each folder is read once, however many includes name a file in it.
  Listing& listing_of(const std::filesystem::path& folder);
  /// What one part of a pattern names in a folder.
  std::vector<std::filesystem::path> expand(const std::filesystem::path& folder, const std::filesystem::path& part);
  std::vector<std::filesystem::path> matching(const SourceFile& from, const std::string& pattern);
  [[nodiscard]] bool is_allowed(const std::filesystem::path& path, const SourceFile& from) const;
  void refuse_outside(const std::filesystem::path& path, const SourceFile& from, const std::string& pattern) const;

  std::vector<std::filesystem::path> allowed_;
  std::set<std::string> found_;
  std::map<std::string, Listing> listings_;
};

/// The files and folders that a path with `*` or `?` in it stands for, in natural order. Letter case is ignored.
std::vector<std::string> paths_matching(const std::string& pattern);

}  // namespace adjutant::cli
