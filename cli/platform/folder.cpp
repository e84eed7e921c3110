#include "cli/platform/folder.hpp"

#include <fmt/format.h>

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

[[noreturn]] void refuse_folder(const std::string& path, const std::string& why) {
  throw Failure(code::write_failed, {}, fmt::format("{} {}, so it is left as it is", path, why),
                "name a new folder, such as one for each week");
}

/// All that an earlier call left there, with each folder after its files. Throws Failure if there is anything else.
std::vector<fs::path> earlier_contents(const fs::path& folder, const std::string& path) {
  if (!fs::is_directory(folder)) refuse_folder(path, "is not a folder");
  if (fs::equivalent(folder, ".")) refuse_folder(path, "is the current folder");
  std::set<std::string> lines;
  std::set<std::string> names;
  if (fs::is_regular_file(folder / packing_list)) {
    for (const std::string& line : split(read_all(disk_file((folder / packing_list).string())), '\n')) {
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
    if (!entry.is_directory() && name != packing_list &&
        !lines.contains(packing_line(name, read_all(disk_file(entry.path().string())))))
      refuse_folder(path, fmt::format("holds {}, which has been changed since it was published", name));
    contents.push_back(inside);
  }
  return {contents.rbegin(), contents.rend()};
}

/// A new hidden folder beside the one that is wanted, and so on the same disk. The new files wait in it.
class Workshop {
 public:
  explicit Workshop(const fs::path& beside) {
    for (int number = 1; path_.empty() || fs::exists(fs::symlink_status(path_)) || !fs::create_directory(path_);
         ++number)
      path_ = beside.parent_path() / fmt::format(".adjutant-publishing-{}", number);
  }
  ~Workshop() {
    std::error_code ignored;
    fs::remove_all(fresh(), ignored);
    fs::remove(path_, ignored);  // It stays if it still holds anything of the old folder.
  }
  Workshop(const Workshop&) = delete;
  Workshop& operator=(const Workshop&) = delete;

  [[nodiscard]] fs::path fresh() const { return path_ / "new"; }
  [[nodiscard]] fs::path old() const { return path_ / "old"; }

 private:
  fs::path path_;
};

void fill_folder(const fs::path& folder, const std::vector<FolderFile>& files) {
  std::string list;
  for (const FolderFile& file : files) {
    fs::create_directories((folder / file.name).parent_path());
    platform::write_whole(folder / file.name, file.bytes, false);
    list += packing_line(file.name, file.bytes) + '\n';
  }
  platform::write_whole(folder / packing_list, list, false);
}

void replace_folder(const fs::path& folder, const std::string& path, const std::vector<FolderFile>& files) {
  const bool existed = fs::exists(folder);
  if (existed) earlier_contents(folder, path);
  const Workshop workshop(folder);
  fs::create_directory(workshop.fresh());
  if (existed) fs::permissions(workshop.fresh(), fs::status(folder).permissions());
  fill_folder(workshop.fresh(), files);
  if (!existed) return platform::rename_folder(workshop.fresh(), folder);
  // Somebody may have saved a file there meanwhile.
  const std::vector<fs::path> earlier = earlier_contents(folder, path);
  platform::rename_folder(folder, workshop.old());
  try {
    platform::rename_folder(workshop.fresh(), folder);
  } catch (const std::system_error&) {
    platform::rename_folder(workshop.old(), folder);
    throw;
  }
  std::error_code ignored;
  for (const fs::path& each : earlier) fs::remove(workshop.old() / each, ignored);
  fs::remove(workshop.old(), ignored);
}

}  // namespace

void write_folder(const std::string& path, const std::vector<FolderFile>& files) {
  try {
    const fs::path folder = platform::real_path(path);
    replace_folder(folder.has_filename() ? folder : folder.parent_path(), path, files);
  } catch (const std::system_error& error) {
    throw Failure(code::write_failed, {}, fmt::format("cannot write {}: {}", path, error.code().message()),
                  "check that the folder above it exists, that you may write there, and that the disk has room");
  }
}

}  // namespace adjutant::cli
