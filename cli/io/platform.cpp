#include "cli/io/platform.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <optional>
#include <utility>

namespace adjutant::platform {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(int error = errno) { throw std::system_error(error, std::generic_category()); }

template <class Call>
auto checked(const Call& call) {
  while (true) {
    const auto result = call();
    if (result >= 0) return result;
    if (errno != EINTR) fail();
  }
}

class Descriptor {
 public:
  Descriptor(const fs::path& path, int flags, mode_t mode = 0)
      : number_(checked([&] { return ::open(path.c_str(), flags | O_CLOEXEC, mode); })) {}
  Descriptor() : number_(checked([] { return ::dup(STDIN_FILENO); })) {}
  ~Descriptor() {
    if (number_ >= 0) ::close(number_);
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  [[nodiscard]] int get() const { return number_; }
  int release() { return std::exchange(number_, -1); }

 private:
  int number_;
};

void write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty())
    bytes.remove_prefix(
        static_cast<std::size_t>(checked([&] { return ::write(descriptor, bytes.data(), bytes.size()); })));
}

class FileSource : public ByteSource {
 public:
  explicit FileSource(std::string path) : path_(std::move(path)) {
    reading([&] { path_ == "-" ? file_.emplace() : file_.emplace(path_, O_RDONLY); });
  }

  std::size_t read(std::span<char> into) override {
    std::size_t size = 0;
    reading([&] {
      size = static_cast<std::size_t>(checked([&] { return ::read(file_->get(), into.data(), into.size()); }));
    });
    return size;
  }

 private:
  void reading(const std::function<void()>& act) const {
    try {
      act();
    } catch (const std::system_error& error) {
      throw Failure(code::file_unreadable, whole_file(path_), "cannot read " + path_ + ": " + error.code().message(),
                    "check its name and folder, and that it is a file that you may read");
    }
  }

  std::string path_;
  std::optional<Descriptor> file_;
};

fs::path behind_links(fs::path path) {
  for (int hops = 0; fs::is_symlink(path); ++hops) {
    if (hops > 40) fail(ELOOP);
    path = path.parent_path() / fs::read_symlink(path);
  }
  return path;
}

void write_draft(const fs::path& draft, std::string_view bytes, const struct stat* old) {
  ::unlink(draft.c_str());
  Descriptor file(draft, O_WRONLY | O_CREAT | O_EXCL, old != nullptr ? 0600 : 0666);
  write_all(file.get(), bytes);
  if (old != nullptr) {
    // Only root may give a file away, but any member may keep its group.
    [[maybe_unused]] const bool kept = ::fchown(file.get(), old->st_uid, old->st_gid) == 0 ||
                                       ::fchown(file.get(), static_cast<uid_t>(-1), old->st_gid) == 0;
    checked([&] { return ::fchmod(file.get(), old->st_mode & 07777); });
  }
  checked([&] { return ::fsync(file.get()); });
  if (::close(file.release()) != 0) fail();
}

void publish(const fs::path& draft, const fs::path& target, bool may_replace) {
  // A hard link is the portable way to fail if the name is taken. Some disks, such as FAT, have none.
  if (!may_replace && ::link(draft.c_str(), target.c_str()) == 0) return;
  if (!may_replace && fs::exists(target)) fail(EEXIST);
  checked([&] { return ::rename(draft.c_str(), target.c_str()); });
}

}  // namespace

void ignore_write_signals() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

bool is_terminal(Stream stream) { return ::isatty(static_cast<int>(stream)) == 1; }

void write(Stream stream, std::string_view bytes) { write_all(static_cast<int>(stream), bytes); }

std::unique_ptr<ByteSource> open_source(const std::string& path) { return std::make_unique<FileSource>(path); }

FileLock::FileLock(const fs::path& path) {
  while (descriptor_ < 0) {
    Descriptor file(path, O_RDWR);
    checked([&] { return ::flock(file.get(), LOCK_EX); });
    // The holder before us may have replaced the file, leaving us with a lock on the old one.
    struct stat held {};
    struct stat current {};
    checked([&] { return ::fstat(file.get(), &held); });
    checked([&] { return ::stat(path.c_str(), &current); });
    if (held.st_dev == current.st_dev && held.st_ino == current.st_ino) descriptor_ = file.release();
  }
}

FileLock::~FileLock() { ::close(descriptor_); }

void write_whole(const fs::path& path, std::string_view bytes, const WriteOptions& options) {
  struct stat old {};
  const bool exists = ::stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) return write_all(Descriptor(path, O_WRONLY).get(), bytes);
  if (exists && ((old.st_mode & 0222) == 0 || ::access(path.c_str(), W_OK) != 0)) fail(EACCES);

  const fs::path target = fs::absolute(behind_links(path));
  const std::string owner =
      options.locked ? std::to_string(std::hash<std::string>()(target.filename())) : std::to_string(::getpid());
  const fs::path draft = target.parent_path() / (".adjutant-" + owner + ".tmp");
  try {
    write_draft(draft, bytes, exists ? &old : nullptr);
    if (options.last_check) options.last_check();
    publish(draft, target, options.may_replace);
  } catch (...) {
    ::unlink(draft.c_str());
    throw;
  }
  if (!options.may_replace) ::unlink(draft.c_str());
  // The new file is in place by now, so a folder that cannot be synced is no failure.
  if (const int folder = ::open(target.parent_path().c_str(), O_RDONLY | O_CLOEXEC); folder >= 0) {
    ::fsync(folder);
    ::close(folder);
  }
}

}  // namespace adjutant::platform
