#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <filesystem>
#include <optional>
#include <string_view>
#include <utility>

/// What the two POSIX files share.
namespace adjutant::platform {

[[noreturn]] inline void fail(int error = errno) { throw std::system_error(error, std::generic_category()); }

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
  Descriptor(const std::filesystem::path& path, int flags, mode_t mode = 0)
      : number_(checked([&] { return ::open(path.c_str(), flags | O_CLOEXEC, mode); })) {}
  /// Takes over one that is open.
  explicit Descriptor(int number) : number_(number) {}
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

void write_all(int descriptor, std::string_view bytes);
/// Follows links, but not the last one to an open stream.
std::filesystem::path behind_links(std::filesystem::path path);
/// The descriptor that a path such as /dev/stdout stands for.
std::optional<int> open_stream(const std::filesystem::path& path);

}  // namespace adjutant::platform
