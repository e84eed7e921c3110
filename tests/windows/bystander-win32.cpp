// Stands for the other programs on a player's computer, for the checks under Wine.
//
//   hold FILE SHARING   keeps FILE open, sharing it for any of r, w and d, until standard input ends; with d it only
//   reads save FILE           saves a numbered comment on the end of FILE over and over, until standard input ends cmd
//   VARIABLE        gives cmd the line in that variable, exactly as it is hide FILE           marks FILE hidden
//   is-hidden FILE      says so by its status

#include <windows.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <thread>

namespace {

void say(const std::string& line) {
  std::puts(line.c_str());
  std::fflush(stdout);
}

void wait_for_end_of_input() {
  while (std::getchar() != EOF) continue;
}

int hold(const wchar_t* path, std::wstring_view sharing) {
  const auto shares = [&](wchar_t letter, DWORD flag) { return sharing.find(letter) != sharing.npos ? flag : 0; };
  const DWORD flags = shares('r', FILE_SHARE_READ) | shares('w', FILE_SHARE_WRITE) | shares('d', FILE_SHARE_DELETE);
  const DWORD access = GENERIC_READ | ((flags & FILE_SHARE_DELETE) != 0 ? 0 : GENERIC_WRITE);
  if (::CreateFileW(path, access, flags, nullptr, OPEN_ALWAYS, FILE_FLAG_BACKUP_SEMANTICS, nullptr) ==
      INVALID_HANDLE_VALUE)
    return 1;
  say("ready");
  wait_for_end_of_input();
  return 0;
}

/// Prints how many saves Windows allowed.
int save(const wchar_t* path) {
  std::atomic<bool> ended = false;
  std::thread listener([&] {
    wait_for_end_of_input();
    ended = true;
  });
  say("ready");
  int saves = 0;
  for (DWORD pause = 0; !ended; pause = (pause + 7) % 60) {
    ::Sleep(pause);
    HANDLE file = ::CreateFileW(path, FILE_APPEND_DATA, FILE_SHARE_READ, nullptr, OPEN_EXISTING, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE) continue;
    const std::string line = "# save " + std::to_string(saves) + "\n";
    DWORD size = 0;
    if (::WriteFile(file, line.data(), static_cast<DWORD>(line.size()), &size, nullptr) != FALSE) ++saves;
    ::CloseHandle(file);
  }
  listener.join();
  say(std::to_string(saves));
  return 0;
}

}  // namespace

int wmain(int count, wchar_t** words) {
  const std::wstring_view job = count > 2 ? words[1] : L"";
  if (job == L"hold") return hold(words[2], count > 3 ? words[3] : L"");
  if (job == L"save") return save(words[2]);
  if (job == L"cmd") return ::_wsystem(::_wgetenv(words[2]));
  if (job == L"hide") return ::SetFileAttributesW(words[2], FILE_ATTRIBUTE_HIDDEN) != FALSE ? 0 : 1;
  if (job == L"is-hidden") return (::GetFileAttributesW(words[2]) & FILE_ATTRIBUTE_HIDDEN) != 0 ? 0 : 1;
  return 2;
}
