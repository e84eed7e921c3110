#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <boost/nowide/convert.hpp>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

/// What the Windows files share.
namespace adjutant::platform {

inline constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
/// ERROR_DIRECTORY_NOT_SUPPORTED, which the headers of MinGW 10 lack.
inline constexpr DWORD error_is_folder = 336;

/// Throws std::system_error, in a player's words.
[[noreturn]] void fail(DWORD error = ::GetLastError());

inline void checked(BOOL succeeded) {
  if (succeeded == FALSE) fail();
}

using boost::nowide::narrow;
using boost::nowide::widen;

/// The path as Windows takes it at any length. A lock or a draft may be past 259 characters though its file is not.
std::wstring long_name(const std::filesystem::path& path);

class Handle {
 public:
  /// It is false if the file could not be opened.
  Handle(const std::filesystem::path& path, DWORD access, DWORD sharing = share_all, DWORD creation = OPEN_EXISTING,
         DWORD flags = 0, SECURITY_ATTRIBUTES* security = nullptr)
      : handle_(::CreateFileW(long_name(path).c_str(), access, sharing, security, creation, flags, nullptr)) {}
  /// Takes over one that is open.
  explicit Handle(HANDLE handle) : handle_(handle) {}
  Handle(Handle&& other) noexcept : handle_(other.release()) {}
  ~Handle() { close(); }

  explicit operator bool() const { return handle_ != INVALID_HANDLE_VALUE; }
  [[nodiscard]] HANDLE get() const { return handle_; }
  HANDLE release() { return std::exchange(handle_, INVALID_HANDLE_VALUE); }
  void close() {
    if (*this) ::CloseHandle(release());
  }

 private:
  HANDLE handle_;
};

/// Virus scanners and backup programs hold a file for a moment, so a refusal is believed only after two seconds.
class Patience {
 public:
  /// False once it has run out.
  bool wait() {
    ::Sleep(20);
    return ++waits_ < 100;
  }

 private:
  int waits_ = 0;
};

/// Opens a file that exists, with patience. Throws.
Handle open_existing(const std::filesystem::path& path, DWORD access, DWORD sharing = share_all);
void write_all(HANDLE file, std::string_view bytes);
bool is_console(HANDLE handle);
/// A line that is typed at the console, in UTF-8. Empty at the end.
std::string read_console_line(HANDLE console);

}  // namespace adjutant::platform
