#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "parser/text/encoding.hpp"
#include "parser/text/files.hpp"

namespace adjutant {

/// Streams a file as lines of UTF-8. It honours a UTF-16 byte-order mark; any other line that is not UTF-8 is
/// Windows-1252.
class LineReader {
 public:
  struct Line {
    std::string_view text;  ///< Valid until the next line is read.
    bool plain = false;     ///< Printable ASCII, with no quote mark, `#` or `>`.
    std::string_view end;   ///< Empty for a last line that has none.
  };

  /// `warnings` hears of the first line that is read as Windows-1252, unless it is null.
  LineReader(std::shared_ptr<const SourceFile> file, std::unique_ptr<ByteSource> source, Diagnostics* warnings);

  /// False at the end. Throws Failure for a file that is not text, or a line past the limit.
  bool next(Line& line);
  [[nodiscard]] std::size_t bytes_read() const { return bytes_; }
  [[nodiscard]] std::uint32_t number() const { return number_; }
  [[nodiscard]] const std::shared_ptr<const SourceFile>& file() const { return file_; }
  /// Of the lines read so far. A mixture counts as UTF-8.
  [[nodiscard]] Encoding encoding() const { return encoding_.value_or(Encoding::utf8); }

 private:
  void start();
  void fill();
  /// Goes on with a line that may not be plain, and returns where it ends.
  const char* read_closely(Line& line);
  void refuse_if_not_text(std::string_view line) const;
  [[nodiscard]] Location whole_line() const;
  std::string_view decoded(std::string_view line);
  [[nodiscard]] std::string_view unread() const { return {next_, static_cast<std::size_t>(end_ - next_)}; }

  std::shared_ptr<const SourceFile> file_;
  std::unique_ptr<ByteSource> source_;
  Diagnostics* warnings_;
  std::unique_ptr<char[]> buffer_;  // NOLINT(modernize-avoid-c-arrays): a vector would clear it for every small file
  const char* next_ = nullptr;
  char* end_ = nullptr;
  std::string converted_;
  std::optional<Encoding> encoding_;
  std::size_t bytes_ = 0;
  std::uint32_t number_ = 0;
  bool ended_ = false;
};

/// A file's lines, as UTF-8. Throws Failure.
std::vector<std::string> read_lines(const InputFile& file);

/// The bytes that add those lines to a file, in its own encoding and line ends. Throws Failure.
std::string continuation(const std::string& file_name, std::string_view bytes, const std::vector<std::string>& lines);

}  // namespace adjutant
