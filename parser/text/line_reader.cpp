#include "parser/text/line_reader.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "parser/limits.hpp"
#include "parser/text/encoding.hpp"
#include "parser/text/unicode.hpp"

namespace adjutant {
namespace {

constexpr std::size_t buffer_size = 4 * limits::statement_bytes;

enum ByteClass : std::uint8_t { ordinary = 0, special = 1, non_ascii = 2, line_end = 4 };

constexpr auto byte_classes = [] {
  std::array<std::uint8_t, 256> classes{};
  for (std::size_t c = 0; c < classes.size(); ++c) {
    const bool marks = c == '"' || c == '#' || c == '>' || c == 0x7F || (c < ' ' && c != '\t');
    classes[c] = c == '\n' || c == '\r' ? line_end : c >= 0x80 ? non_ascii : marks ? special : ordinary;
  }
  return classes;
}();

std::uint8_t class_of(char c) { return byte_classes[static_cast<unsigned char>(c)]; }

// A file joined from several can hold UTF-8 lines among Windows-1252 ones. These lead bytes are how UTF-8 writes
// Western text; after any other, a valid sequence is more likely an accident such as É followed by ’.
bool is_western_utf8(std::string_view line) {
  return unicode::find_invalid(line) == std::string_view::npos && std::ranges::all_of(line, [](char c) {
           const auto byte = static_cast<unsigned char>(c);
           return byte <= 0xC5 || byte == 0xE2 || byte == 0xEF;
         });
}

}  // namespace

LineReader::LineReader(std::shared_ptr<const SourceFile> file, std::unique_ptr<ByteSource> source,
                       Diagnostics* warnings)
    : file_(std::move(file)), source_(std::move(source)), warnings_(warnings), buffer_(new char[buffer_size + 1]) {
  start();
}

void LineReader::start() {
  next_ = end_ = buffer_.get();
  fill();
  utf16_ = utf16_mark(unread());
  if (utf16_) {
    source_ = from_utf16(*utf16_, unread(), ended_ ? std::make_unique<MemorySource>("") : std::move(source_));
    next_ = end_;
    ended_ = false;
    fill();
  }
  if (unread().starts_with("\xEF\xBB\xBF")) next_ += 3;
  if (const auto format = foreign_format(unread())) {
    throw Failure(code::not_a_log, {{file_, 1}}, std::string("this is ").append(*format) + ", not a plain text file",
                  "check that it is the right file; if it is, open it and save it as Plain Text (UTF-8)");
  }
}

void LineReader::fill() {
  const std::size_t kept = unread().size();
  std::memmove(buffer_.get(), next_, kept);
  next_ = buffer_.get();
  end_ = buffer_.get() + kept;
  while (!ended_ && unread().size() < buffer_size) {
    const std::size_t size = source_->read({end_, buffer_size - unread().size()});
    end_ += size;
    ended_ = size == 0;
  }
  *end_ = '\n';  // Stops the scan for a line end without a bounds check.
  encoding_checked_ = false;
}

bool LineReader::next(Line& line) {
  // With this much in hand, a line within the limit and its CRLF are never cut by the end of the buffer.
  if (!ended_ && unread().size() < limits::statement_bytes + 2) fill();
  if (next_ >= end_) return false;
  ++number_;
  const char* stop = next_;
  unsigned seen = 0;
  for (; class_of(*stop) != line_end; ++stop) seen |= class_of(*stop);
  line.text = {next_, static_cast<std::size_t>(stop - next_)};
  line.plain = seen == ordinary;
  if (line.text.size() > limits::statement_bytes) {
    throw Failure(code::limit, {{file_, number_}, 1, 0, std::string(line.text.substr(0, 60)) + "..."},
                  "this line is longer than the limit of 64 KiB",
                  "check that this is the right file, and that it kept its line ends");
  }
  if (seen != ordinary) refuse_mixed_encodings(line.text);
  bytes_ += line.text.size() + 1;
  if ((seen & non_ascii) != 0) line.text = decoded(line.text);
  next_ = std::min<const char*>(stop + (stop[0] == '\r' && stop[1] == '\n' ? 2 : 1), end_);
  return true;
}

void LineReader::refuse_mixed_encodings(std::string_view line) const {
  if (utf16_ ? !hides_narrow_text(line, *utf16_) : line.find('\0') == std::string_view::npos && !utf16_mark(line))
    return;
  throw Failure(code::not_a_log, {{file_, number_}},
                utf16_ ? "the file starts as UTF-16, but here text in another encoding was joined to it"
                       : "the file has zero bytes from here on: UTF-16 text was joined to it, or it is damaged",
                "save each part as UTF-8 before joining them; `adjutant add` keeps to the log's own encoding");
}

std::string_view LineReader::decoded(std::string_view line) {
  if (!windows_1252_ && !encoding_checked_) {
    // Judging by all the lines in hand keeps memory flat, and for a log of ordinary size they are the whole file.
    const std::string_view ahead = ended_ ? unread() : unread().substr(0, unread().find_last_of("\r\n"));
    windows_1252_ = unicode::find_invalid(ahead) != std::string_view::npos;
    encoding_checked_ = true;
  }
  if (!windows_1252_ || is_western_utf8(line)) return line;
  converted_ = from_windows_1252(line);
  if (warnings_ != nullptr) {
    const auto column =
        static_cast<std::uint32_t>(std::ranges::find_if_not(line, unicode::is_ascii) - line.begin() + 1);
    warnings_->add({code::windows_1252,
                    {{file_, number_}, column, 1, converted_},
                    "this file is not UTF-8, so it is read as Windows-1252",
                    "if this letter looks wrong, or to end this warning, save the file as UTF-8"});
    warnings_ = nullptr;
  }
  return converted_;
}

}  // namespace adjutant
