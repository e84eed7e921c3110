// Writing a file whole or not at all. It is one rename, since ReplaceFile has a moment at which there is no file.

#include <atomic>
#include <mutex>

#include "cli/platform/platform.hpp"
#include "cli/platform/win32.hpp"

namespace adjutant::platform {

namespace fs = std::filesystem;

namespace {

/// Puts off Ctrl-C and the closing of the window, so that they never find a draft on the disk.
class HeldInterrupts {
 public:
  HeldInterrupts() { [[maybe_unused]] static const BOOL once = ::SetConsoleCtrlHandler(hold, TRUE); }

  /// So that a run that is about to be stopped changes nothing.
  void give_up_if_any_came() const {
    if (came) fail(ERROR_OPERATION_ABORTED);
  }

 private:
  /// Windows calls it on a thread of its own, and ends the program when it returns.
  static BOOL WINAPI hold(DWORD /*event*/) {
    came = true;
    writing.lock();
    return FALSE;
  }

  static inline std::atomic<bool> came = false;
  static inline std::mutex writing;
  std::lock_guard<std::mutex> held_{writing};
};

/// A name beside a file. Whatever is left under it is removed.
class SpareName {
 public:
  SpareName(const fs::path& beside, const char* ending)
      : path_(beside.parent_path() / path_of(".adjutant-" + std::to_string(::GetCurrentProcessId()) + ending)) {
    discard(path_);
  }
  ~SpareName() { discard(path_); }
  SpareName(const SpareName&) = delete;
  SpareName& operator=(const SpareName&) = delete;

  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

/// Empty on a disk that has none, such as FAT.
std::vector<char> access_list(const fs::path& file) {
  const std::wstring path = long_name(file);
  DWORD size = 0;
  ::GetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
  std::vector<char> list(size);
  if (size > 0) checked(::GetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, list.data(), size, &size));
  return list;
}

void delete_when_closed(const Handle& file, bool wanted) {
  FILE_DISPOSITION_INFO disposition{static_cast<BOOLEAN>(wanted)};
  checked(::SetFileInformationByHandle(file.get(), FileDispositionInfo, &disposition, sizeof disposition));
}

/// Puts the new bytes safe on the disk, with the permissions and attributes of the file that they are for.
void write_draft(const fs::path& draft, const fs::path& target, const Content& content, const HeldInterrupts& held) {
  constexpr DWORD kept =
      FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM | FILE_ATTRIBUTE_NOT_CONTENT_INDEXED | FILE_ATTRIBUTE_ENCRYPTED;
  WIN32_FILE_ATTRIBUTE_DATA old{};
  const bool replaces = ::GetFileAttributesExW(long_name(target).c_str(), GetFileExInfoStandard, &old) != FALSE;
  if ((old.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) fail(error_is_folder);
  if ((old.dwFileAttributes & FILE_ATTRIBUTE_READONLY) != 0) fail(ERROR_FILE_READ_ONLY);
  // A rename would get round a file that may not be written.
  if (replaces) open_existing(target, GENERIC_WRITE | DELETE);
  std::vector<char> list = replaces ? access_list(target) : std::vector<char>();
  SECURITY_ATTRIBUTES security{sizeof security, list.empty() ? nullptr : list.data(), FALSE};
  const Handle file(draft, GENERIC_WRITE | DELETE, 0, CREATE_NEW, old.dwFileAttributes & kept, &security);
  if (!file) fail();
  delete_when_closed(file, true);  // Until it is whole, so that not even a kill leaves it behind.
  content([&](std::string_view piece) {
    held.give_up_if_any_came();
    write_all(file.get(), piece);
  });
  if (replaces) ::SetFileTime(file.get(), &old.ftCreationTime, nullptr, nullptr);
  checked(::FlushFileBuffers(file.get()));
  delete_when_closed(file, false);
}

/// False if another program has either file open. Windows calls that a lack of permission, which `write_draft` ruled
/// out.
bool try_rename(const fs::path& from, const fs::path& to, bool may_replace = true) {
  const DWORD flags = MOVEFILE_WRITE_THROUGH | (may_replace ? MOVEFILE_REPLACE_EXISTING : 0);
  if (::MoveFileExW(long_name(from).c_str(), long_name(to).c_str(), flags) != FALSE) return true;
  if (::GetLastError() != ERROR_ACCESS_DENIED && ::GetLastError() != ERROR_SHARING_VIOLATION) fail();
  return false;
}

void rename_patiently(const fs::path& from, const fs::path& to, bool may_replace = true) {
  for (Patience patience; !try_rename(from, to, may_replace);) {
    if (!patience.wait()) fail(ERROR_SHARING_VIOLATION);
  }
}

bool is_on_disk(const fs::path& path) {
  return ::GetFileAttributesW(long_name(path).c_str()) != INVALID_FILE_ATTRIBUTES;
}

}  // namespace

void write_whole(const fs::path& path, const Content& content, bool may_replace) {
  const auto pour_into = [&](const Handle& file) {
    content([&](std::string_view piece) { write_all(file.get(), piece); });
  };
  // The console must be open for reading too, to be known for one.
  if (::lstrcmpiW(path.c_str(), L"CON") == 0)
    return pour_into(open_existing(u8"CONOUT$", GENERIC_READ | GENERIC_WRITE));
  if (names_open_stream(path)) return pour_into(open_existing(path, GENERIC_WRITE));
  // After a colon comes a hidden part of another file.
  if (path.filename().native().find(L':') != std::wstring::npos) fail(ERROR_INVALID_NAME);
  const fs::path target = real_path(path);
  const HeldInterrupts held;
  const SpareName draft(target, ".tmp");
  write_draft(draft.path(), target, content, held);
  held.give_up_if_any_came();
  rename_patiently(draft.path(), target, may_replace);
}

bool replace_whole(const fs::path& path, std::string_view bytes,
                   const std::function<bool(const fs::path&)>& is_unchanged) {
  const fs::path target = real_path(path);
  const HeldInterrupts held;
  const SpareName draft(target, ".tmp");
  write_draft(draft.path(), target, content_of(bytes), held);
  const SpareName old(target, ".old");
  Patience patience;
  do {
    held.give_up_if_any_came();
    if (!is_on_disk(target)) return false;  // An editor has moved it aside, to save a new one.
    // While any other program has it open, it can neither be replaced nor be rid of a second name.
    if (!Handle(target, GENERIC_READ, 0)) continue;
    // While this is open, no editor can save. But it must be closed for the rename.
    Handle guard = open_existing(target, GENERIC_READ | DELETE, FILE_SHARE_READ);
    if (!is_unchanged(target)) return false;
    held.give_up_if_any_came();
    // So a second name keeps the old file, in case a save comes in between. Some disks, such as FAT, have none.
    discard(old.path());
    const bool is_kept = ::CreateHardLinkW(long_name(old.path()).c_str(), long_name(target).c_str(), nullptr) != FALSE;
    guard.close();
    if (!try_rename(draft.path(), target)) continue;
    if (!is_kept || is_unchanged(old.path())) return true;
    rename_patiently(old.path(), target);
    return false;
  } while (patience.wait());
  fail(ERROR_SHARING_VIOLATION);
}

// A new folder takes its permissions from the one that it is in.
bool make_folder(const fs::path& path, const fs::path& /*like*/) {
  if (::CreateDirectoryW(long_name(path).c_str(), nullptr) != FALSE) return true;
  if (::GetLastError() != ERROR_ALREADY_EXISTS) fail();
  return false;
}

void discard(const fs::path& path) noexcept {
  const std::wstring name = long_name(path);
  if (::DeleteFileW(name.c_str()) == FALSE) ::RemoveDirectoryW(name.c_str());
}

void rename_folder(const fs::path& from, const fs::path& to) {
  // If it is not for lack of permission, a refusal means that the folder or a file in it is open.
  if (!Handle(from, DELETE, share_all, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS) &&
      ::GetLastError() == ERROR_ACCESS_DENIED)
    fail();
  rename_patiently(from, to, false);
}

}  // namespace adjutant::platform
