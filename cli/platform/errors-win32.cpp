// Windows' errors in words.

#include <fmt/format.h>

#include <array>

#include "cli/platform/win32.hpp"

namespace adjutant::platform {
namespace {

/// Windows' own words are in the language of the system, and speak of processes and handles.
class PlainErrors : public std::error_category {
 public:
  [[nodiscard]] const char* name() const noexcept override { return "windows"; }

  [[nodiscard]] std::string message(int error) const override {
    switch (error) {
      case ERROR_SHARING_VIOLATION:
      case ERROR_LOCK_VIOLATION:
      case ERROR_USER_MAPPED_FILE: return "another program has it open; close it there, and try again";
      case ERROR_FILE_NOT_FOUND:
      case ERROR_PATH_NOT_FOUND: return "there is no such file or folder";
      case ERROR_INVALID_NAME: return "no file has that name, and none can have it";
      case ERROR_FILENAME_EXCED_RANGE: return "its name, with its folders, is too long for Windows";
      case ERROR_ACCESS_DENIED: return "permission is denied";
      case ERROR_FILE_READ_ONLY: return "it is marked read-only";
      case error_is_folder: return "it is a folder";
      case ERROR_FILE_EXISTS:
      case ERROR_ALREADY_EXISTS: return "it already exists";
      case ERROR_DISK_FULL:
      case ERROR_HANDLE_DISK_FULL: return "the disk is full";
      default: return windows_words(static_cast<DWORD>(error));
    }
  }

  [[nodiscard]] std::error_condition default_error_condition(int error) const noexcept override {
    switch (error) {
      case ERROR_BROKEN_PIPE:
      case ERROR_PIPE_NOT_CONNECTED:
      case ERROR_NO_DATA: return std::errc::broken_pipe;
      default: return std::system_category().default_error_condition(error);
    }
  }

 private:
  static std::string windows_words(DWORD error) {
    std::array<wchar_t, 512> words{};
    const DWORD size =
        ::FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK,
                         nullptr, error, 0, words.data(), words.size(), nullptr);
    std::string text = narrow(words.data(), size);
    text.erase(text.find_last_not_of(" .") + 1);
    return text.empty() ? fmt::format("Windows gave error {}", error) : text;
  }
};

}  // namespace

void fail(DWORD error) {
  static const PlainErrors category;
  throw std::system_error(static_cast<int>(error), category);
}

}  // namespace adjutant::platform
