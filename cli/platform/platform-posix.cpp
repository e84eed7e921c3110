// Streams, the console and locks. Whole-file writes are in replace-posix.cpp.

#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <charconv>
#include <csignal>

#include "cli/platform/platform.hpp"
#include "cli/platform/posix.hpp"
#include "parser/text/unicode.hpp"

namespace adjutant::platform {

namespace fs = std::filesystem;

namespace {

/// Whoever opened a pipe may have made it non-blocking, and then "not now" is no failure.
template <class Call>
std::size_t when_ready(int descriptor, short event, const Call& call) {
  while (true) {
    const ssize_t size = call();
    if (size >= 0) return static_cast<std::size_t>(size);
    if (errno != EAGAIN && errno != EINTR) fail();
    pollfd wanted{descriptor, event, 0};
    checked([&] { return ::poll(&wanted, 1, -1); });
  }
}

class FileSource : public ByteSource {
 public:
  explicit FileSource(std::string path) : path_(std::move(path)) {
    reading(path_, [&] { path_ == "-" ? file_.emplace() : file_.emplace(path_, O_RDONLY); });
  }

  std::size_t read(std::span<char> into) override {
    std::size_t size = 0;
    reading(path_, [&] {
      size = when_ready(file_->get(), POLLIN, [&] { return ::read(file_->get(), into.data(), into.size()); });
    });
    return size;
  }

 private:
  std::string path_;
  std::optional<Descriptor> file_;
};

bool is_in_descriptor_folder(const fs::path& path) {
  std::error_code ignored;
  return fs::equivalent(fs::absolute(path, ignored).parent_path(), "/dev/fd", ignored);
}

}  // namespace

void write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty())
    bytes.remove_prefix(
        when_ready(descriptor, POLLOUT, [&] { return ::write(descriptor, bytes.data(), bytes.size()); }));
}

fs::path behind_links(fs::path path) {
  std::error_code ignored;
  for (int hops = 0; fs::is_symlink(path, ignored) && !is_in_descriptor_folder(path) && hops < 40; ++hops)
    path = path.parent_path() / fs::read_symlink(path, ignored);
  return path;
}

std::optional<int> open_stream(const fs::path& path) {
  const fs::path target = behind_links(path);
  const std::string name = target.filename();
  int number = 0;
  const bool numbered = std::from_chars(name.data(), name.data() + name.size(), number).ec == std::errc();
  return numbered && is_in_descriptor_folder(target) ? std::optional(number) : std::nullopt;
}

bool names_open_stream(const fs::path& path) { return open_stream(path).has_value(); }

fs::path real_path(const fs::path& path) {
  std::error_code error;
  const fs::path absolute = fs::absolute(path.empty() ? "." : path, error);
  const fs::path resolved = fs::weakly_canonical(absolute, error);
  return error ? absolute.lexically_normal() : resolved;
}

bool is_same_file(const std::string& one, const std::string& other) {
  const auto look_up = [](const std::string& path, struct stat& file) {
    return (path == "-" ? ::fstat(STDIN_FILENO, &file) : ::stat(path.c_str(), &file)) == 0;
  };
  struct stat a {};
  struct stat b {};
  return look_up(one, a) && look_up(other, b) && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

bool is_link(const fs::path& path) {
  std::error_code ignored;
  return fs::is_symlink(path, ignored);
}

std::string network_root(const std::string& /*path*/) { return {}; }

std::vector<std::string> arguments(int argc, char** argv) { return {argv + 1, argv + argc}; }

bool has_wildcard(std::string_view /*argument*/) { return false; }

bool has_own_window() { return false; }

void ignore_write_signals() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

bool is_terminal(Stream stream) { return ::isatty(static_cast<int>(stream)) == 1; }

void write(Stream stream, std::string_view bytes) { write_all(static_cast<int>(stream), bytes); }

std::string shell_word(const std::string& text) {
  const auto is_plain = [](char32_t point) {
    return unicode::is_letter_or_digit(point) || std::u32string_view(U"/-_.").find(point) != std::u32string_view::npos;
  };
  if (!text.empty() && std::ranges::all_of(unicode::code_points(text), is_plain)) return text;
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? std::string(R"('\'')") : std::string(1, c);
  return word + '\'';
}

char shell_quote() { return '\''; }

bool shell_joins_lines() { return true; }

std::unique_ptr<ByteSource> open_source(const std::string& path) { return std::make_unique<FileSource>(path); }

bool is_held(const fs::path& /*path*/) { return false; }

FileLock::FileLock(const fs::path& path, const std::function<void()>& on_waiting) {
  bool waited = false;
  while (descriptor_ < 0) {
    Descriptor file(path, O_RDWR);
    if (::flock(file.get(), LOCK_EX | LOCK_NB) != 0) {
      if (errno == EWOULDBLOCK && !std::exchange(waited, true)) on_waiting();
      checked([&] { return ::flock(file.get(), LOCK_EX); });
    }
    // The holder before us may have replaced the file, leaving us with a lock on the old one.
    struct stat held {};
    struct stat current {};
    checked([&] { return ::fstat(file.get(), &held); });
    checked([&] { return ::stat(path.c_str(), &current); });
    if (held.st_dev == current.st_dev && held.st_ino == current.st_ino) descriptor_ = file.release();
  }
}

FileLock::~FileLock() { ::close(descriptor_); }

}  // namespace adjutant::platform
