#include "cli/platform/disk.hpp"

#include <fmt/format.h>

#include <utility>

#include "cli/platform/platform.hpp"
#include "parser/text/files.hpp"
#include "parser/text/limits.hpp"
#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant::cli {
namespace {

namespace fs = std::filesystem;
using platform::real_path;

/// Joins with `/` unless the folder is written with the system's other mark, so that a report names an include in the
/// same way on every system.
fs::path within(fs::path folder, const fs::path& name) {
  if (folder.has_filename() && folder.native().find(fs::path::preferred_separator) == std::string::npos)
    folder += u8"/";
  return folder / name;
}

/// A log that is a link has its includes beside the real file.
fs::path folder_of(const SourceFile& file) {
  return (file.name != "<stdin>" && platform::is_link(path_of(file.name)) ? real_path(path_of(file.name))
                                                                          : path_of(file.name))
      .parent_path();
}

/// A root with no drive, such as `/`, is that of the folder's own drive.
fs::path rooted(const fs::path& folder, const fs::path& root) {
  return platform::network_root(root.string()).empty() ? folder / root : root;
}

bool is_inside(const fs::path& path, const fs::path& folder) {
  const fs::path relative = path.lexically_relative(folder);
  return !relative.empty() && *relative.begin() != u8"..";
}

/// Without links, which may lead out of the log's folder.
std::vector<InputFile> plain_files(const std::vector<fs::path>& paths, const fs::path& real_folder) {
  std::vector<InputFile> files;
  for (const fs::path& path : paths) {
    std::error_code error;
    if (!fs::is_regular_file(fs::symlink_status(path, error)) || path == u8"-") continue;
    files.push_back({path.string(), (real_folder / path.filename()).string(),
                     [name = path.string()] { return platform::open_source(name); }});
  }
  return files;
}

/// `expand` gives what one part of the pattern names in a folder.
std::vector<fs::path> descend(const fs::path& base, const fs::path& pattern, std::size_t most, const auto& expand) {
  std::vector<fs::path> paths{base};
  for (const fs::path& part : pattern) {
    for (const fs::path& folder : std::exchange(paths, {})) {
      std::ranges::move(expand(folder, part), std::back_inserter(paths));
      if (paths.size() > most)
        throw Failure(code::limit, {}, "this matches more files than the limit of 10,000", "narrow the wildcard");
    }
  }
  return paths;
}

}  // namespace

// Windows' own matching is not used, because it also tries each file's short name: *.csv would find a.csv-old.
std::vector<std::string> paths_matching(const std::string& pattern) {
  std::error_code ignored;
  const auto [root, parts] = split_root(pattern);
  std::vector<fs::path> paths = descend(root, parts, SIZE_MAX, [&](const fs::path& folder, const fs::path& part) {
    if (part.string().find_first_of("*?") == std::string::npos) return std::vector{folder / part};
    auto all =
        fs::is_directory(folder.empty() ? u8"." : folder, ignored) ? list_folder(folder) : std::vector<fs::path>();
    std::erase_if(all,
                  [&](const fs::path& path) { return !fits_wildcard(path.filename().string(), part.string(), U"?"); });
    return all;
  });
  std::erase_if(paths, [&](const fs::path& path) { return !fs::exists(path, ignored); });
  // Otherwise a file's name could pass for an option.
  return mapped(paths,
                [](const fs::path& path) { return (path.string().starts_with('-') ? "./" : "") + path.string(); });
}

InputFile disk_file(const std::string& path) {
  if (path == "-") return remembered({"<stdin>", "<stdin>", [] { return platform::open_source("-"); }, path});
  InputFile file{path, real_path(path_of(path)).string(), [path] { return platform::open_source(path); }};
  std::error_code ignored;
  return fs::is_fifo(path_of(path), ignored) ? remembered(std::move(file)) : file;
}

std::vector<fs::path> list_folder(const fs::path& folder) {
  std::vector<std::string> names;
  std::error_code error;
  const fs::directory_iterator entries(folder.empty() ? u8"." : folder, error);
  if (error)
    throw Failure(code::file_unreadable, whole_file(folder.string()), "cannot read this: " + error.message(),
                  "check its name and permissions");
  for (const fs::directory_entry& entry : entries) {
    std::string name = entry.path().filename().string();
    if (!name.starts_with('.')) names.push_back(std::move(name));
  }
  std::ranges::sort(names, natural_less);
  return mapped(names, [&](const std::string& name) { return within(folder, path_of(name)); });
}

std::pair<fs::path, fs::path> split_root(const std::string& path) {
  const std::string share = platform::network_root(path);
  if (share.empty()) return {path_of(path).root_path(), path_of(path).relative_path()};
  return {path_of(share), path_of(path.substr(std::min(share.size(), path.size()))).relative_path()};
}

bool has_extension(const fs::path& path, std::string_view extension) {
  return unicode::folded(path.extension().string()) == extension;
}

Includes::Includes(const std::vector<std::string>& other_folders) {
  for (const std::string& folder : other_folders) {
    std::error_code error;
    if (!fs::is_directory(path_of(folder), error))
      throw Failure(code::usage, {}, fmt::format("--include-dir: {} is not a folder", folder), "check its name");
    allowed_.push_back(real_path(path_of(folder)));
    if (!platform::network_root(folder).empty())
      allowed_.push_back(path_of(folder));  // A server may have several names.
  }
}

bool Includes::is_allowed(const fs::path& path, const SourceFile& from) const {
  const SourceFile* log = &from;
  while (log->included_at.file) log = log->included_at.file.get();
  std::vector<fs::path> allowed = allowed_;
  allowed.insert(allowed.end(), {real_path(path_of(log->name).parent_path()), real_path(folder_of(*log))});
  // Even to look at a server that a stranger's log names would hand it the player's login.
  const std::string server = unicode::folded(platform::network_root(path.string()));
  const auto is_on_server = [&](const fs::path& folder) {
    return unicode::folded(platform::network_root(folder.string())) == server;
  };
  if (!server.empty() && !is_on_server(path_of(log->name)) && std::ranges::none_of(allowed, is_on_server)) return false;
  const fs::path resolved = real_path(path);
  return std::ranges::any_of(allowed, [&](const fs::path& folder) { return is_inside(resolved, folder); });
}

void Includes::refuse_outside(const fs::path& path, const SourceFile& from, const std::string& pattern) const {
  if (is_allowed(path, from)) return;
  throw Failure(code::include_outside, {}, fmt::format("{} leads outside the log's folder", quote(pattern)),
                "move the file in beside the log or, if you trust this log, allow that folder with --include-dir");
}

Includes::Listing& Includes::listing_of(const fs::path& folder) {
  if (const auto known = listings_.find(folder.string()); known != listings_.end()) return known->second;
  Listing listing{list_folder(folder)};
  for (std::size_t i = 0; i < listing.paths.size(); ++i)
    listing.places.emplace(unicode::folded(listing.paths[i].filename().string()), i);
  return listings_.emplace(folder.string(), std::move(listing)).first->second;
}

// Logs are written on systems that ignore letter case and accents' encoding in file names, so those are ignored here
// too, unless the exact name exists.
std::vector<fs::path> Includes::expand(const fs::path& folder, const fs::path& part) {
  std::error_code error;
  const std::string pattern = unicode::folded(part.string());
  const bool is_wild = pattern.find('*') != std::string::npos;
  if (!is_wild && fs::exists(fs::symlink_status(folder / part, error))) return {within(folder, part)};
  if (!fs::is_directory(folder.empty() ? u8"." : folder, error)) return {};
  const Listing& listing = listing_of(folder);
  if (!is_wild) {
    if (listing.places.count(pattern) != 1) return {};
    return {listing.paths[listing.places.find(pattern)->second]};
  }
  std::vector<fs::path> paths;
  for (const fs::path& path : listing.paths) {
    if (fits_wildcard(path.filename().string(), pattern)) paths.push_back(path);
  }
  return paths;
}

std::vector<fs::path> Includes::matching(const SourceFile& from, const std::string& pattern) {
  std::string portable = pattern;
  std::ranges::replace(portable, '\\', '/');
  const auto [root, wanted] = split_root(portable);
  const fs::path base = root.empty() ? folder_of(from) : rooted(folder_of(from), root);
  // Checked before looking, so that a log from a stranger cannot learn which files exist.
  refuse_outside(base / wanted, from, pattern);

  return descend(base, wanted, limits::inclusions,
                 [this](const auto& folder, const auto& part) { return expand(folder, part); });
}

std::vector<InputFile> Includes::look_in(const SourceFile& from, const std::string& folders) {
  std::vector<InputFile> files;
  try {
    for (const fs::path& folder : matching(from, folders + '.')) {
      std::error_code error;
      if (!fs::is_directory(folder, error) || !is_allowed(folder, from)) continue;
      Listing& listing = listing_of(folder.parent_path());
      if (!listing.files) listing.files = plain_files(listing.paths, real_path(folder));
      files.insert(files.end(), listing.files->begin(), listing.files->end());
    }
  } catch (const Failure&) {
    return {};  // If that matters, the `include` has said so.
  }
  return files;
}

std::vector<InputFile> Includes::find(const SourceFile& from, const std::string& pattern) {
  std::vector<InputFile> files;
  for (const fs::path& path : matching(from, pattern)) {
    refuse_outside(path, from, pattern);
    std::error_code error;
    if (!fs::is_regular_file(path, error)) continue;
    files.push_back(disk_file(path == u8"-" ? "./-" : path.string()));
    found_.insert(files.back().identity);
  }
  if (!files.empty()) return files;
  throw Failure(code::include_missing, {},
                fmt::format("{} {}", pattern.find('*') == std::string::npos ? "there is no file" : "no file matches",
                            quote(pattern)),
                fmt::format("check the name; it is looked for from the folder of {}", from.name));
}

}  // namespace adjutant::cli
