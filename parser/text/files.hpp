#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "parser/text/diagnostics.hpp"

namespace adjutant {

class ByteSource {
 public:
  virtual ~ByteSource() = default;
  /// Returns how many bytes it read; 0 at the end. Throws Failure.
  virtual std::size_t read(std::span<char> into) = 0;
};

/// Reads bytes that the caller keeps alive.
class MemorySource : public ByteSource {
 public:
  explicit MemorySource(std::string_view bytes) : rest_(bytes) {}
  std::size_t read(std::span<char> into) override {
    const std::size_t size = rest_.copy(into.data(), into.size());
    rest_.remove_prefix(size);
    return size;
  }

 private:
  std::string_view rest_;
};

/// A file that has been found but not yet opened, so that a wildcard can name thousands.
struct InputFile {
  std::string name;
  std::string identity;
  std::function<std::unique_ptr<ByteSource>()> open;
  std::string given_as;  ///< What the user called it, if that is not its name.
};

inline InputFile memory_file(const std::string& name, std::string_view bytes) {
  return {name, name, [bytes] { return std::make_unique<MemorySource>(bytes); }};
}

/// The whole file, or enough of it to show that it is over the limit. Throws Failure.
std::string read_past(const InputFile& file, std::size_t limit);
/// Throws Failure, also past the limit of what is held in memory.
std::string read_all(const InputFile& file);

/// Makes a pipe a file that can be opened again, by keeping what is read of it, up to a limit.
InputFile remembered(InputFile file);

/// What an editor may put on the end of a name that it is told to save.
inline constexpr std::array<std::string_view, 4> editors_endings{".txt", ".rtf", ".doc", ".docx"};

/// A file's name without its folders.
inline std::string base_name(const std::string& name) { return name.substr(name.find_last_of("/\\") + 1); }

/// By itself it finds nothing, which does for a log that was written in one piece.
class FileReader {
 public:
  virtual ~FileReader() = default;
  /// The files that `include "pattern"` names in `from`, in reading order. Throws Failure.
  virtual std::vector<InputFile> find(const SourceFile& /*from*/, const std::string& /*pattern*/) { return {}; }
  /// Every file in the folders that a pattern such as "turns/" names. To list them is not to include them.
  virtual std::vector<InputFile> look_in(const SourceFile& /*from*/, const std::string& /*folders*/) { return {}; }
};

/// Lets the includes that pass through it be noted or replaced.
class WatchedFiles : public FileReader {
 public:
  WatchedFiles(FileReader& files, std::function<void(InputFile&)> watch) : files_(files), watch_(std::move(watch)) {}

  std::vector<InputFile> find(const SourceFile& from, const std::string& pattern) override {
    std::vector<InputFile> found = files_.find(from, pattern);
    std::ranges::for_each(found, watch_);
    return found;
  }
  std::vector<InputFile> look_in(const SourceFile& from, const std::string& folders) override {
    return files_.look_in(from, folders);
  }

 private:
  FileReader& files_;
  std::function<void(InputFile&)> watch_;
};

/// Whether a name fits a pattern in which `*` stands for any run of characters, and each of `any_one` for one. Letter
/// case and the encoding of accents are ignored, and a hidden name fits no wildcard.
bool fits_wildcard(std::string_view name, std::string_view pattern, std::u32string_view any_one = {});

/// Whether `include "pattern"` would name that file if it existed. Both files are given by their identities.
bool would_include(const std::string& from, const std::string& pattern, const std::string& file);

}  // namespace adjutant
