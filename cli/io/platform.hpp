#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string_view>

#include "parser/files.hpp"

/// Every call that is particular to POSIX. Failures are thrown as std::system_error, but for a source's.
namespace adjutant::platform {

enum class Stream { out = 1, err = 2 };

/// So that a closed pipe or a file-size limit is a failed write, and not the end of the program.
void ignore_write_signals();
bool is_terminal(Stream stream);
void write(Stream stream, std::string_view bytes);

/// `-` is standard input. Throws Failure.
std::unique_ptr<ByteSource> open_source(const std::string& path);

/// Holds off every other adjutant that wants to change the file, until it is destroyed.
class FileLock {
 public:
  explicit FileLock(const std::filesystem::path& path);
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

 private:
  int descriptor_ = -1;
};

struct WriteOptions {
  bool may_replace = true;
  bool locked = false;  ///< The caller holds the file's lock, so a draft that a killed run left can be reused.
  std::function<void()> last_check;  ///< Runs when all is on the disk, and may throw to keep the old file.
};

/// The file holds its old bytes or the new ones, whatever happens. It keeps its permissions, and a link is followed.
void write_whole(const std::filesystem::path& path, std::string_view bytes, const WriteOptions& options = {});

}  // namespace adjutant::platform
