#include "cli/platform/folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/crc.hpp>
#include <filesystem>
#include <set>

#include "cli/platform/disk.hpp"
#include "cli/platform/platform.hpp"
#include "parser/text/words.hpp"

namespace adjutant::cli {
namespace {

namespace fs = std::filesystem;

/// It lists what was written, so that a later call can tell that from anybody else's work.
constexpr const char* packing_list = ".adjutant-published";

std::string packing_line(const std::string& name, std::string_view bytes) {
  boost::crc_32_type sum;
  sum.process_bytes(bytes.data(), bytes.size());
  return fmt::format("{:08x} {} {}", sum.checksum(), bytes.size(), name);
}

[[noreturn]] void refuse_folder(const std::string& path, const std::string& why, std::string_view other_way = {}) {
  throw Failure(code::write_failed, {}, fmt::format("{} {}, so it is left as it is", path, why),
                fmt::format("name a new folder, such as one for each week{}", other_way));
}

/// All that an earlier call left there, with each folder after its files. Throws Failure if there is anything else.
std::vector<fs::path> earlier_contents(const fs::path& folder, const std::string& path,
                                       const Expendable& is_expendable) {
  if (!fs::is_directory(folder)) refuse_folder(path, "is not a folder");
  if (platform::is_same_file(folder.string(), ".")) refuse_folder(path, "is the current folder");
  std::set<std::string> lines;
  std::set<std::string> names;
  if (fs::is_regular_file(folder / path_of(packing_list))) {
    for (const std::string& line : split(read_all(disk_file((folder / path_of(packing_list)).string())), '\n')) {
      const std::string name = line.substr(line.rfind(' ') + 1);
      lines.insert(line);
      names.insert({name, name.substr(0, name.rfind('/'))});
    }
    names.insert(packing_list);
  }
  std::vector<fs::path> contents;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    const fs::path inside = entry.path().lexically_relative(folder);
    const std::string name = inside.generic_string();
    if (!names.contains(name) || platform::is_link(entry.path()) || entry.is_other())
      refuse_folder(path, fmt::format("holds {}, which was not published there", name));
    if (!entry.is_directory() && name != packing_list && !is_expendable(entry.path().string()) &&
        !lines.contains(packing_line(name, read_all(disk_file(entry.path().string())))))
      refuse_folder(path, fmt::format("holds {}, which has been changed since it was published", name),
                    "; or add --force to replace it");
    contents.push_back(inside);
  }
  return {contents.rbegin(), contents.rend()};
}

/// A new hidden folder beside the one that is wanted, and so on the same disk. The new files wait in it.
class Workshop {
 public:
  explicit Workshop(const fs::path& beside) {
    for (int number = 1; path_.empty() || !platform::make_folder(path_); ++number)
      path_ = beside.parent_path() / path_of(fmt::format(".adjutant-publishing-{}", number));
  }
  ~Workshop() {
    std::for_each(made_.rbegin(), made_.rend(), platform::discard);
    platform::discard(path_);  // It stays if it still holds anything of the old folder.
  }
  Workshop(const Workshop&) = delete;
  Workshop& operator=(const Workshop&) = delete;

  [[nodiscard]] fs::path fresh() const { return path_ / u8"new"; }
  [[nodiscard]] fs::path old() const { return path_ / u8"old"; }

  /// `like` is the folder that they will replace, if there is one.
  void fill(const std::vector<FolderFile>& files, const fs::path& like) {
    platform::make_folder(made_.emplace_back(fresh()), like);
    std::string list;
    for (const FolderFile& file : files) {
      const fs::path folder = (fresh() / path_of(file.name)).parent_path();
      if (platform::make_folder(folder)) made_.push_back(folder);
      platform::write_whole(made_.emplace_back(fresh() / path_of(file.name)), file.bytes, false);
      list += packing_line(file.name, file.bytes) + '\n';
    }
    platform::write_whole(made_.emplace_back(fresh() / path_of(packing_list)), list, false);
  }

 private:
  fs::path path_;
  std::vector<fs::path> made_;  ///< Each folder before its files.
};

void replace_folder(const fs::path& folder, const std::string& path, const std::vector<FolderFile>& files,
                    const Expendable& is_expendable) {
  const bool existed = fs::exists(folder);
  if (existed) earlier_contents(folder, path, is_expendable);
  Workshop workshop(folder);
  workshop.fill(files, existed ? folder : fs::path());
  if (!existed) return platform::rename_folder(workshop.fresh(), folder);
  // Somebody may have saved a file there meanwhile.
  const std::vector<fs::path> earlier = earlier_contents(folder, path, is_expendable);
  platform::rename_folder(folder, workshop.old());
  try {
    platform::rename_folder(workshop.fresh(), folder);
  } catch (const std::system_error&) {
    platform::rename_folder(workshop.old(), folder);
    throw;
  }
  for (const fs::path& each : earlier) platform::discard(workshop.old() / each);
  platform::discard(workshop.old());
}

}  // namespace

void write_folder(const std::string& path, const std::vector<FolderFile>& files, const Expendable& is_expendable) {
  try {
    const fs::path folder = platform::real_path(path_of(path));
    replace_folder(folder.has_filename() ? folder : folder.parent_path(), path, files, is_expendable);
  } catch (const std::system_error& error) {
    throw Failure(code::write_failed, {}, fmt::format("cannot write {}: {}", path, error.code().message()),
                  "check that the folder above it exists, that you may write there, and that the disk has room");
  }
}

}  // namespace adjutant::cli
