// The standard streams. A console takes and gives UTF-16, whatever its code page; anything else gets the bytes as they
// are.

#include <array>

#include "cli/platform/platform.hpp"
#include "cli/platform/win32.hpp"

namespace adjutant::platform {
namespace {

HANDLE handle_of(Stream stream) { return ::GetStdHandle(stream == Stream::out ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE); }

/// Has a console obey the codes for colour, until the program ends. Those before Windows 10 cannot.
class ColourMode {
 public:
  explicit ColourMode(Stream stream) : console_(handle_of(stream)) {
    is_on_ = ::GetConsoleMode(console_, &before_) != FALSE && ::SetConsoleMode(console_, before_ | wanted) != FALSE;
  }
  ~ColourMode() {
    if (is_on_) ::SetConsoleMode(console_, before_);
  }
  ColourMode(const ColourMode&) = delete;
  ColourMode& operator=(const ColourMode&) = delete;

  [[nodiscard]] bool is_on() const { return is_on_; }

 private:
  static constexpr DWORD wanted = ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;
  HANDLE console_;
  DWORD before_ = 0;
  bool is_on_ = false;
};

void write_console(HANDLE console, std::wstring_view text) {
  while (!text.empty()) {
    // An old console refuses much at once.
    DWORD size = static_cast<DWORD>(std::min<std::size_t>(text.size(), 8192));
    if (size < text.size() && IS_HIGH_SURROGATE(text[size - 1])) --size;
    checked(::WriteConsoleW(console, text.data(), size, &size, nullptr));
    text.remove_prefix(size);
  }
}

}  // namespace

bool is_console(HANDLE handle) {
  DWORD mode = 0;
  return ::GetConsoleMode(handle, &mode) != FALSE;
}

void write_all(HANDLE file, std::string_view bytes) {
  if (is_console(file)) return write_console(file, widen(bytes.data(), bytes.size()));
  while (!bytes.empty()) {
    DWORD size = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1 << 20));
    checked(::WriteFile(file, bytes.data(), size, &size, nullptr));
    if (size == 0) ::Sleep(1);  // Whoever opened a pipe may have made it non-blocking.
    bytes.remove_prefix(size);
  }
}

std::string read_console_line(HANDLE console) {
  constexpr wchar_t ctrl_z = 0x1A;
  std::wstring line;
  std::array<wchar_t, 4096> chunk{};
  for (DWORD size = 0; !line.ends_with(L'\n'); line.append(chunk.data(), size)) {
    checked(::ReadConsoleW(console, chunk.data(), chunk.size(), &size, nullptr));
    // Ctrl-C, which must not pass for the end of the statements while the program is being stopped.
    if (size == 0) fail(ERROR_OPERATION_ABORTED);
  }
  return line.starts_with(ctrl_z) ? "" : narrow(line);
}

// Windows has no such signals.
void ignore_write_signals() {}

bool is_terminal(Stream stream) {
  static const ColourMode out(Stream::out);
  static const ColourMode err(Stream::err);
  return (stream == Stream::out ? out : err).is_on();
}

void write(Stream stream, std::string_view bytes) {
  is_terminal(stream);  // Colour may have been asked for outright.
  write_all(handle_of(stream), bytes);
}

bool has_own_window() {
  std::array<DWORD, 2> sharers{};
  return ::GetConsoleProcessList(sharers.data(), sharers.size()) == 1 && is_console(::GetStdHandle(STD_INPUT_HANDLE)) &&
         is_console(handle_of(Stream::out));
}

}  // namespace adjutant::platform
