// Windows' own matching is not used, because it also tries each file's short name: *.csv would find a.csv-old.

#include "cli/platform/wildcards.hpp"

#include "cli/platform/disk.hpp"
#include "parser/text/unicode.hpp"

namespace adjutant::cli {
namespace {

namespace fs = std::filesystem;

std::u32string folded_letters(const fs::path& name) { return unicode::code_points(unicode::folded(name.string())); }

bool fits_wildcard(std::u32string_view name, std::u32string_view pattern) {
  // fits[n]: whether the pattern so far stands for the name's first n letters.
  std::vector<bool> fits(name.size() + 1);
  fits[0] = true;
  for (const char32_t mark : pattern) {
    std::vector<bool> next(fits.size());
    next[0] = mark == '*' && fits[0];
    for (std::size_t n = 1; n < fits.size(); ++n)
      next[n] = mark == '*' ? fits[n] || next[n - 1] : fits[n - 1] && (mark == '?' || mark == name[n - 1]);
    fits = std::move(next);
  }
  return fits.back();
}

std::vector<fs::path> entries_fitting(const fs::path& folder, const fs::path& part) {
  std::error_code ignored;
  const std::u32string pattern = folded_letters(part);
  if (pattern.find_first_of(U"*?") == std::u32string::npos) return {folder / part};
  if (!fs::is_directory(folder.empty() ? "." : folder, ignored)) return {};
  std::vector<fs::path> paths = list_folder(folder);
  std::erase_if(paths, [&](const fs::path& path) { return !fits_wildcard(folded_letters(path.filename()), pattern); });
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
