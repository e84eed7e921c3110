#include "cli/io/appendix.hpp"

#include <fmt/core.h>

#include "cli/io/disk.hpp"
#include "parser/text/encoding.hpp"
#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant::cli {
namespace {

/// The last one used, as that is what the latest editor wrote.
std::string_view line_end_of(std::string_view text) {
  const std::size_t last = text.find_last_of("\r\n");
  if (last == std::string_view::npos) return "\n";
  if (text[last] == '\r') return "\r";
  return last > 0 && text[last - 1] == '\r' ? "\r\n" : "\n";
}

std::string continuation(std::string_view log, std::string_view lines) {
  const std::string_view line_end = line_end_of(log);
  const bool ends_line = log.empty() || log == "\uFEFF" || log.ends_with('\n') || log.ends_with('\r');
  std::string text(ends_line ? "" : line_end);
  while (!lines.empty()) {
    const std::size_t end = std::min(lines.find_first_of("\r\n"), lines.size());
    text.append(lines.substr(0, end)).append(line_end);
    lines.remove_prefix(std::min(end + (lines.substr(end).starts_with("\r\n") ? 2 : 1), lines.size()));
  }
  return text;
}

std::string first_unencodable(std::string_view text, Encoding encoding) {
  for (const char32_t point : unicode::code_points(unicode::composed(text))) {
    std::string letter;
    unicode::append(letter, point);
    if (!encode(letter, encoding)) return letter;
  }
  return {};
}

}  // namespace

Appendix::Appendix(std::string path, std::string_view lines, bool locked) : path_(std::move(path)) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path_, ignored)) {
    throw Failure(code::file_unreadable, whole_file(path_), "there is no such log to add to",
                  "check its name; `adjutant init` starts a new one");
  }
  try {
    if (locked) lock_.emplace(path_);
  } catch (const std::system_error& error) {
    throw Failure(code::write_failed, whole_file(path_), "cannot change this log: " + error.code().message(),
                  "check its permissions");
  }
  bytes_ = read_all(path_);
  old_size_ = bytes_.size();
  const Encoding encoding = encoding_of(bytes_);
  if (utf16_mark(bytes_) && old_size_ % 2 != 0) {
    throw Failure(code::unencodable, whole_file(path_), "this UTF-16 log ends in half a character",
                  "open it in an editor, and save it again");
  }
  const auto addition = encode(continuation(decode(bytes_, encoding), lines), encoding);
  if (!addition) {
    throw Failure(
        code::unencodable, whole_file(path_),
        fmt::format("this log is in Windows-1252, which cannot hold {}", quote(first_unencodable(lines, encoding))),
        "save the log as UTF-8 and try again, or spell it without that letter");
  }
  bytes_ += *addition;
}

void Appendix::commit() const {
  const auto unchanged = [&] {
    if (read_all(path_) == old_bytes()) return;
    throw Failure(code::log_changed, whole_file(path_),
                  "the log was changed by something else while the statements were being checked",
                  "that change is kept; run the command again");
  };
  try {
    platform::write_whole(path_, bytes_, {.locked = true, .last_check = unchanged});
  } catch (const std::system_error& error) {
    throw Failure(code::write_failed, whole_file(path_),
                  "cannot write the log, so it is left as it was: " + error.code().message(),
                  "check that you may write to it and to its folder, and that the disk has room");
  }
}

}  // namespace adjutant::cli
