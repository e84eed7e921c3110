// Windows' own matching is not used, because it also tries each file's short name: *.csv would find a.csv-old.

#include "cli/platform/wildcards.hpp"

#include "cli/platform/disk.hpp"
#include "parser/text/wildcard.hpp"

namespace adjutant::cli {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> entries_fitting(const fs::path& folder, const fs::path& part) {
  std::error_code ignored;
  const std::string pattern = part.string();
  if (pattern.find_first_of("*?") == std::string::npos) return {folder / part};
  if (!fs::is_directory(folder.empty() ? u8"." : folder, ignored)) return {};
  std::vector<fs::path> paths = list_folder(folder);
  std::erase_if(paths, [&](const fs::path& path) { return !fits_wildcard(path.filename().string(), pattern, U"?"); });
  return paths;
}

}  // namespace

std::vector<std::string> paths_matching(const std::string& pattern) {
  const auto [root, parts] = split_root(pattern);
  std::vector<fs::path> paths{root};
  for (const fs::path& part : parts) {
    std::vector<fs::path> deeper;
    for (const fs::path& folder : paths) std::ranges::move(entries_fitting(folder, part), std::back_inserter(deeper));
    paths = std::move(deeper);
  }
  std::vector<std::string> names;
  for (const fs::path& path : paths) {
    std::error_code ignored;
    // Otherwise a file's name could pass for an option.
    if (fs::exists(path, ignored)) names.push_back((path.string().starts_with('-') ? "./" : "") + path.string());
  }
  return names;
}

}  // namespace adjutant::cli
