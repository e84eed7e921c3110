// Paths, reading and locks. Whole-file writes are in replace-win32.cpp.

#include "cli/platform/platform.hpp"

#include <boost/crc.hpp>
#include <optional>

#include "cli/platform/win32.hpp"

namespace adjutant::platform {

namespace fs = std::filesystem;

namespace {

class FileSource : public ByteSource {
 public:
  explicit FileSource(std::string path) : path_(std::move(path)) {
    if (path_ != "-") reading(path_, [&] { file_.emplace(open_existing(path_of(path_), GENERIC_READ)); });
    handle_ = file_ ? file_->get() : ::GetStdHandle(STD_INPUT_HANDLE);
    is_typed_ = is_console(handle_);
  }

  std::size_t read(std::span<char> into) override {
    std::size_t size = 0;
    reading(path_, [&] { size = is_typed_ ? read_typed(into) : read_bytes(into); });
    return size;
  }

 private:
  std::size_t read_typed(std::span<char> into) {
    if (line_.empty() && !ended_) line_ = read_console_line(handle_);
    ended_ = line_.empty();
    const std::size_t size = line_.copy(into.data(), into.size());
    line_.erase(0, size);
    return size;
  }

  [[nodiscard]] std::size_t read_bytes(std::span<char> into) const {
    const auto most = static_cast<DWORD>(std::min<std::size_t>(into.size(), 1 << 20));
    DWORD size = 0;
    while (::ReadFile(handle_, into.data(), most, &size, nullptr) != FALSE) {
      // A pipe passes on an empty write, which is not its end.
      if (size > 0 || most == 0 || ::PeekNamedPipe(handle_, nullptr, 0, nullptr, nullptr, nullptr) == FALSE)
        return size;
    }
    if (::GetLastError() != ERROR_BROKEN_PIPE) fail();
    return 0;
  }

  std::string path_;
  std::optional<Handle> file_;
  HANDLE handle_ = nullptr;
  bool is_typed_ = false;
  bool ended_ = false;
  std::string line_;
};

/// For the calls that fill a buffer with a name, or say how much room it needs. Empty if the call fails.
std::wstring name_from(const std::function<DWORD(wchar_t*, DWORD)>& call) {
  std::wstring name(MAX_PATH, L'\0');
  while (true) {
    const DWORD size = call(name.data(), static_cast<DWORD>(name.size()));
    const bool fitted = size < name.size();
    name.resize(size);
    if (fitted) return name;
  }
}

std::wstring full_name(const fs::path& path) {
  return name_from([&](wchar_t* into, DWORD room) { return ::GetFullPathNameW(path.c_str(), room, into, nullptr); });
}

/// Behind any links and junctions, and in the letter case that it has on the disk. Empty if there is no such file.
std::wstring final_name(const fs::path& path) {
  const Handle file(path, 0, share_all, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
  if (!file) return {};
  std::wstring name =
      name_from([&](wchar_t* into, DWORD room) { return ::GetFinalPathNameByHandleW(file.get(), into, room, 0); });
  // The C++ library knows nothing of these prefixes.
  if (name.starts_with(LR"(\\?\UNC\)")) return name.erase(2, 6);
  return name.starts_with(LR"(\\?\)") ? name.substr(4) : name;
}

/// No name may pass 255 characters, so that of a very long log gives way to its checksum.
fs::path lock_for(const fs::path& log) {
  constexpr std::size_t longest_kept = 249;
  std::wstring name = log.filename().native();
  if (name.size() > longest_kept) {
    boost::crc_32_type sum;
    sum.process_bytes(name.data(), name.size() * sizeof(wchar_t));
    name = L"adjutant-" + std::to_wstring(sum.checksum());
  }
  return log.parent_path() / (L"." + name + L".lock");
}

}  // namespace

std::wstring long_name(const fs::path& path) {
  // A folder's name must leave room for a short one inside it.
  constexpr std::size_t longest_plain = MAX_PATH - 13;
  const std::wstring full = full_name(path);
  if (full.size() <= longest_plain || full.starts_with(LR"(\\?\)") || full.starts_with(LR"(\\.\)"))
    return path.native();
  return full.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + full.substr(1) : LR"(\\?\)" + full;
}

Handle open_existing(const fs::path& path, DWORD access, DWORD sharing) {
  for (Patience patience;;) {
    Handle file(path, access, sharing);
    if (file) return file;
    const DWORD error = ::GetLastError();
    std::error_code ignored;
    if (error == ERROR_ACCESS_DENIED && fs::is_directory(path, ignored)) fail(error_is_folder);
    if (error != ERROR_SHARING_VIOLATION || !patience.wait()) fail(error);
  }
}

fs::path real_path(const fs::path& path) {
  fs::path full = full_name(path.empty() ? u8"." : path);
  if (full.empty()) return path;
  if (names_open_stream(full)) return full;
  // The deepest part that exists, and then the rest as it was written.
  const std::size_t top = widen(network_root(full.string())).size();
  for (fs::path known = full; known.native().size() + 1 >= top; known = known.parent_path()) {
    const fs::path found = final_name(known);
    const fs::path rest = full.native().substr(known.native().size());
    if (!found.empty()) return rest.relative_path().empty() ? found : found / rest.relative_path();
    if (!known.has_relative_path()) break;
  }
  return full;
}

// The C++ library goes by the drive's letter, but one disk can have several.
bool is_same_file(const std::string& one, const std::string& other) {
  const auto look_up = [](const std::string& path, BY_HANDLE_FILE_INFORMATION& file) {
    if (path == "-") return ::GetFileInformationByHandle(::GetStdHandle(STD_INPUT_HANDLE), &file) != FALSE;
    // An argument may be any text, and to open a pipe or a device would be to use it.
    if (names_open_stream(path_of(path))) return false;
    const Handle opened(path_of(path), 0, share_all, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    return opened && ::GetFileInformationByHandle(opened.get(), &file) != FALSE;
  };
  BY_HANDLE_FILE_INFORMATION a{};
  BY_HANDLE_FILE_INFORMATION b{};
  return look_up(one, a) && look_up(other, b) && a.dwVolumeSerialNumber == b.dwVolumeSerialNumber &&
         a.nFileIndexHigh == b.nFileIndexHigh && a.nFileIndexLow == b.nFileIndexLow;
}

bool is_link(const fs::path& path) {
  WIN32_FIND_DATAW entry{};
  HANDLE search = ::FindFirstFileW(path.c_str(), &entry);
  if (search == INVALID_HANDLE_VALUE) return false;
  ::FindClose(search);
  return (entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 && entry.dwReserved0 == IO_REPARSE_TAG_SYMLINK;
}

std::string network_root(const std::string& path) {
  std::string root = path + "//";
  std::ranges::replace(root, '\\', '/');
  if (path.size() < 2 || !root.starts_with("//")) return {};
  return root.substr(0, root.find('/', root.find('/', 2) + 1) + 1);
}

bool names_open_stream(const fs::path& path) {
  // Such as NUL, CON or a pipe; but \\.\C:\ is the way to an ordinary file.
  const std::wstring full = full_name(path);
  return full.starts_with(LR"(\\.\)") &&
         (full.find(L'\\', 4) == std::wstring::npos || full.starts_with(LR"(\\.\pipe\)"));
}

std::unique_ptr<ByteSource> open_source(const std::string& path) { return std::make_unique<FileSource>(path); }

bool is_held(const fs::path& path) {
  for (Patience patience; !Handle(path, GENERIC_READ) && ::GetLastError() == ERROR_SHARING_VIOLATION;) {
    if (!patience.wait()) return true;
  }
  return false;
}

// Windows will not replace a file that anyone has open, so the lock cannot be on the log. It is a hidden file beside
// it, which only one program can have open, and which Windows deletes when that program ends, however it ends.
FileLock::FileLock(const fs::path& path, const std::function<void()>& on_waiting) {
  const fs::path name = lock_for(real_path(path));
  bool waited = false;
  for (Patience patience;;) {
    Handle lock(name, GENERIC_WRITE, 0, OPEN_ALWAYS, FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE);
    if (lock) {
      descriptor_ = ::HandleToLong(lock.release());
      return;
    }
    const DWORD error = ::GetLastError();
    if (error == ERROR_SHARING_VIOLATION) {
      if (!std::exchange(waited, true)) on_waiting();
      patience = {};
    }
    // One that is being deleted is refused in the same words as a folder that may not be written to.
    const bool may_pass =
        error == ERROR_SHARING_VIOLATION || error == ERROR_ACCESS_DENIED || error == ERROR_DELETE_PENDING;
    if (!may_pass || !patience.wait()) fail(error);
  }
}

FileLock::~FileLock() { ::CloseHandle(::LongToHandle(descriptor_)); }

}  // namespace adjutant::platform
