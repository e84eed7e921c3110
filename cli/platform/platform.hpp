#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>
#include "parser/text/diagnostics.hpp"

#include "parser/text/files.hpp"

/// Every call that is particular to a system. Failures are thrown as std::system_error, but for a source's.
namespace adjutant::platform {

/// The only way to make a path of a name: on Windows, GCC 12 takes a plain string one byte to a letter.
inline std::filesystem::path path_of(std::string_view name) { return std::u8string(name.begin(), name.end()); }

enum class Stream { out = 1, err = 2 };

/// What follows the program's name, in UTF-8.
std::vector<std::string> arguments(int argc, char** argv);
/// Whether the argument, if it is meant for files, has a wildcard that the system's shells leave to the program.
bool has_wildcard(std::string_view argument);
/// Whether the program was started from the desktop, in a window that closes when it ends.
bool has_own_window();

/// So that a closed pipe or a file-size limit is a failed write, and not the end of the program.
void ignore_write_signals();
bool is_terminal(Stream stream);
void write(Stream stream, std::string_view bytes);
/// One word of a command, written so that the system's shell takes it as it is.
std::string shell_word(const std::string& text);
/// The mark that the system's shell takes around a word with spaces.
char shell_quote();
/// Whether the system's shell joins a line that ends in a backslash to the next.
bool shell_joins_lines();

/// The one name that a file has, however it is reached: absolute, and with no links. It need not exist.
std::filesystem::path real_path(const std::filesystem::path& path);
/// Whether both names lead to one file that exists. `-` is standard input.
bool is_same_file(const std::string& one, const std::string& other);
bool is_link(const std::filesystem::path& path);
/// The `//server/share/` that a path starts with, on a system where that names another computer; otherwise nothing.
std::string network_root(const std::string& path);

/// `-` is standard input. Throws Failure.
std::unique_ptr<ByteSource> open_source(const std::string& path);
/// Whether the path, like /dev/stdout, stands for something that the program already has open.
bool names_open_stream(const std::filesystem::path& path);

/// Whether another program has the file open, and lets no other even read it.
bool is_held(const std::filesystem::path& path);

/// Holds off every other adjutant that wants to change the file, until it is destroyed.
class FileLock {
 public:
  /// `on_waiting` is called once, if another has it.
  FileLock(const std::filesystem::path& path, const std::function<void()>& on_waiting);
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

 private:
  int descriptor_ = -1;
};

/// Gives a file's bytes, piece by piece, to the function that it is called with.
using Content = std::function<void(const std::function<void(std::string_view)>&)>;
inline Content content_of(std::string_view bytes) {
  return [bytes](const auto& take) { take(bytes); };
}

/// The file holds its old bytes or the new ones, whatever happens. It keeps its permissions and attributes, and a link
/// is followed. A device or an open stream is simply written to.
void write_whole(const std::filesystem::path& path, const Content& content, bool may_replace);
inline void write_whole(const std::filesystem::path& path, std::string_view bytes, bool may_replace) {
  write_whole(path, content_of(bytes), may_replace);
}

/// The same, but only if `is_unchanged` holds for the file that is replaced; otherwise that file stays. It may be asked
/// more than once, and about the file under another name.
[[nodiscard]] bool replace_whole(const std::filesystem::path& path, std::string_view bytes,
                                 const std::function<bool(const std::filesystem::path&)>& is_unchanged);

/// False if the name is taken. It has the permissions of the folder `like`, if that is given.
bool make_folder(const std::filesystem::path& path, const std::filesystem::path& like = {});
/// Removes a file or an empty folder, if it can.
void discard(const std::filesystem::path& path) noexcept;
/// Gives a folder a name that is not in use, on the same disk.
void rename_folder(const std::filesystem::path& from, const std::filesystem::path& to);

/// Turns the system's refusal to open or read a source into a Failure.
inline void reading(const std::string& path, const std::function<void()>& act) {
  try {
    act();
  } catch (const std::system_error& error) {
    throw Failure(code::file_unreadable, whole_file(path), "cannot read " + path + ": " + error.code().message(),
                  "check its name and folder, and that it is a file that you may read");
  }
}

/// The words that follow the program's name in a Windows command line, by the rules of Microsoft's present C library.
/// CommandLineToArgvW and the library that MinGW links have an older rule, by which a doubled quote ends the quoting.
std::vector<std::string> split_command_line(std::string_view line);

}  // namespace adjutant::platform
