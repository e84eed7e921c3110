// Writing a file whole or not at all. The calls that only Linux has each have a fallback.

#include <sys/file.h>
#include <sys/stat.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

#include <csignal>
#include <cstdio>
#include <deque>

#include "cli/platform/platform.hpp"
#include "cli/platform/posix.hpp"

namespace adjutant::platform {

namespace fs = std::filesystem;

namespace {

/// Puts off Ctrl-C and its like, so that they never find a draft on the disk.
class HeldSignals {
 public:
  HeldSignals() {
    sigset_t held{};
    sigemptyset(&held);
    for (const int signal : signals) sigaddset(&held, signal);
    ::pthread_sigmask(SIG_BLOCK, &held, &before_);
  }
  ~HeldSignals() { ::pthread_sigmask(SIG_SETMASK, &before_, nullptr); }
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;

  /// So that a run that is about to be stopped changes nothing.
  void give_up_if_any_came() const {
    sigset_t pending{};
    ::sigpending(&pending);
    for (const int signal : signals) {
      struct sigaction action {};
      ::sigaction(signal, nullptr, &action);
      if (sigismember(&pending, signal) == 1 && sigismember(&before_, signal) == 0 && action.sa_handler != SIG_IGN)
        fail(EINTR);
    }
  }

 private:
  static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};
  sigset_t before_{};
};

/// Access lists are among them. Dropping one would hand its mask's rights to the file's group.
void copy_attributes([[maybe_unused]] const fs::path& from, [[maybe_unused]] int to) {
#ifdef __linux__
  constexpr std::size_t most = 65536;
  constexpr const char* access_list = "system.posix_acl_access";
  ::fremovexattr(to, access_list);  // The folder's default, which the old file may not have.
  std::string names(most, '\0');
  std::string value(most, '\0');
  const ssize_t listed = ::listxattr(from.c_str(), names.data(), most);
  if (listed < 0 && errno != ENOTSUP) fail();
  for (const char* name = names.data(); name < names.data() + std::max<ssize_t>(listed, 0);
       name += std::string_view(name).size() + 1) {
    const ssize_t size = ::getxattr(from.c_str(), name, value.data(), most);
    const bool copied = size >= 0 && ::fsetxattr(to, name, value.data(), static_cast<std::size_t>(size), 0) == 0;
    // The system gives each new file its own security label, and may not let us choose.
    if (!copied && !std::string_view(name).starts_with("security.")) fail();
  }
#endif
}

/// The new bytes, safe on the disk beside the file that they are for. Whatever is left under its name is removed.
class Draft {
 public:
  Draft(const fs::path& target, const Content& content, const HeldSignals& held)
      : target_(target),
        path_(target.parent_path() / (".adjutant-" + std::to_string(::getpid()) + ".tmp")),
        replaces_(::stat(target.c_str(), &old_) == 0),
        file_(create()) {
    try {
      fill(content, held);
    } catch (...) {
      ::unlink(path_.c_str());
      throw;
    }
  }
  ~Draft() {
    ::unlink(path_.c_str());
    // The new file is in place by now, so a folder that cannot be synced is no failure.
    const Descriptor folder(::open(target_.parent_path().c_str(), O_RDONLY | O_CLOEXEC));
    ::fsync(folder.get());
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  [[nodiscard]] const fs::path& path() const { return path_; }
  void rename() const {
    checked([&] { return ::rename(path_.c_str(), target_.c_str()); });
  }

  /// Trades places with the target. False, with `errno` set, if it cannot.
  [[nodiscard]] bool exchange() const {
#ifdef RENAME_EXCHANGE
    return ::renameat2(AT_FDCWD, path_.c_str(), AT_FDCWD, target_.c_str(), RENAME_EXCHANGE) == 0;
#else
    errno = ENOSYS;
    return false;
#endif
  }

  /// After an exchange. An editor may have saved yet again meanwhile, and then that later save is the one to keep.
  void undo_exchange() const {
    struct stat placed {};
    ::fstat(file_.get(), &placed);
    std::deque<Descriptor> held;  // While a file is open, its number cannot pass to a newer one.
    for (struct stat aside{}, back{}; ::lstat(path_.c_str(), &aside) == 0; placed = aside) {
      held.emplace_back(::open(path_.c_str(), O_RDONLY | O_CLOEXEC));
      if (!exchange()) return rename();
      if (::lstat(path_.c_str(), &back) != 0 || back.st_ino == placed.st_ino) return;
    }
  }

 private:
  int create() {
    if (replaces_ && ((old_.st_mode & 0222) == 0 || ::access(target_.c_str(), W_OK) != 0)) fail(EACCES);
    const mode_t mode = replaces_ ? 0600 : 0666;
    ::unlink(path_.c_str());
#ifdef O_TMPFILE
    // It has no name until it is whole, so that not even a kill leaves it behind.
    const int nameless = ::access("/proc/self/fd", F_OK) == 0
                             ? ::open(target_.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode)
                             : -1;
    if (nameless >= 0) return nameless;
#endif
    return Descriptor(path_, O_WRONLY | O_CREAT | O_EXCL, mode).release();
  }

  void fill(const Content& content, const HeldSignals& held) const {
    const int file = file_.get();
    content([&](std::string_view piece) {
      held.give_up_if_any_came();
      write_all(file, piece);
    });
    checked([&] { return ::fsync(file); });
    // Until this run is over, no other may build on a file that could yet be taken back.
    ::flock(file, LOCK_EX);
    if (::access(path_.c_str(), F_OK) != 0) {
      const std::string self = "/proc/self/fd/" + std::to_string(file);
      checked([&] { return ::linkat(AT_FDCWD, self.c_str(), AT_FDCWD, path_.c_str(), AT_SYMLINK_FOLLOW); });
    }
    if (replaces_) {
      // Only root may give a file away, but any member may keep its group.
      [[maybe_unused]] const bool kept =
          ::fchown(file, old_.st_uid, old_.st_gid) == 0 || ::fchown(file, static_cast<uid_t>(-1), old_.st_gid) == 0;
      copy_attributes(target_, file);
      checked([&] { return ::fchmod(file, old_.st_mode & 07777); });
    }
  }

  fs::path target_;
  fs::path path_;
  struct stat old_ {};
  bool replaces_;
  Descriptor file_;
};

fs::path real_target(const fs::path& path) {
  fs::path target = fs::absolute(behind_links(path));
  if (fs::is_symlink(target)) fail(ELOOP);
  return target;
}

}  // namespace

void write_whole(const fs::path& path, const Content& content, bool may_replace) {
  const auto pour_into = [&](int file) { content([&](std::string_view piece) { write_all(file, piece); }); };
  if (const auto stream = open_stream(path)) return pour_into(*stream);
  if (struct stat old{}; ::stat(path.c_str(), &old) == 0 && !S_ISREG(old.st_mode))
    return pour_into(Descriptor(path, O_WRONLY).get());
  const fs::path target = real_target(path);
  const HeldSignals held;
  const Draft draft(target, content, held);
  held.give_up_if_any_came();
  // A hard link is the portable way to fail if the name is taken. Some disks, such as FAT, have none.
  if (!may_replace && ::link(draft.path().c_str(), target.c_str()) == 0) return;
  if (!may_replace && fs::exists(target)) fail(EEXIST);
  draft.rename();
}

bool replace_whole(const fs::path& path, std::string_view bytes,
                   const std::function<bool(const fs::path&)>& is_unchanged) {
  const fs::path target = real_target(path);
  const HeldSignals held;
  const Draft draft(target, content_of(bytes), held);
  if (!is_unchanged(target)) return false;
  held.give_up_if_any_came();
  if (!draft.exchange()) {
    if (errno == ENOENT) return false;  // An editor has moved it aside, to save a new one.
    draft.rename();
    return true;
  }
  // A save may have come between the look and the exchange, but then it is the file that we now hold.
  if (is_unchanged(draft.path())) return true;
  draft.undo_exchange();
  return false;
}

bool make_folder(const fs::path& path, const fs::path& like) {
  if (::mkdir(path.c_str(), 0777) != 0) {
    if (errno == EEXIST) return false;
    fail();
  }
  if (!like.empty()) fs::permissions(path, fs::status(like).permissions());
  return true;
}

void discard(const fs::path& path) noexcept {
  std::error_code ignored;
  fs::remove(path, ignored);
}

void rename_folder(const fs::path& from, const fs::path& to) { fs::rename(from, to); }

}  // namespace adjutant::platform
