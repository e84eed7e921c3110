#include "cli/platform/locked_log.hpp"

#include "cli/platform/disk.hpp"
#include "parser/text/words.hpp"

namespace adjutant::cli {

LockedLog::LockedLog(std::string path, bool locked) : path_(std::move(path)) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path_of(path_), ignored)) {
    throw Failure(code::file_unreadable, whole_file(path_), "there is no such log to add to",
                  "check its name; `adjutant init` starts a new one");
  }
  try {
    if (locked) {
      lock_.emplace(path_of(path_), [&] {
        platform::write(platform::Stream::err,
                        "adjutant: waiting for another program to finish with " + printable(path_) + "\n");
      });
    }
  } catch (const std::system_error& error) {
    throw Failure(code::write_failed, whole_file(path_), "cannot change this log: " + error.code().message(),
                  "check its permissions");
  }
  bytes_ = read_all(disk_file(path_));
}

void LockedLog::append(const std::string& more) const {
  const auto is_unchanged = [&](const std::filesystem::path& file) {
    try {
      return read_all({.name = path_, .open = [&] { return platform::open_source(file.string()); }}) == bytes_;
    } catch (const Failure&) {
      return false;
    }
  };
  try {
    if (platform::replace_whole(path_of(path_), bytes_ + more, is_unchanged)) return;
    throw Failure(code::log_changed, whole_file(path_),
                  "the log was changed by something else while the statements were being checked",
                  "that change is kept; run the command again");
  } catch (const std::system_error& error) {
    throw Failure(code::write_failed, whole_file(path_),
                  "cannot write the log, so it is left as it was: " + error.code().message(),
                  "check that you may write to it and to its folder, and that the disk has room");
  }
}

}  // namespace adjutant::cli
