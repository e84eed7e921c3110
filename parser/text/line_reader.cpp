#include "parser/text/line_reader.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <boost/endian/conversion.hpp>
#include <cstring>

#include "parser/text/limits.hpp"
#include "parser/text/unicode.hpp"

namespace adjutant {
namespace {

/// The longest line, with its CRLF.
constexpr std::size_t longest = limits::statement_bytes + 2;
constexpr std::size_t buffer_size = 2 * longest;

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

/// How far it can look past the end of the text.
constexpr std::size_t stride = 8;

/// Skips ordinary bytes, eight at a time. It may stop short of one that is not, but never goes past it.
const char* skip_ordinary(const char* at) {
  constexpr std::uint64_t each = 0x0101010101010101;
  for (;; at += stride) {
    const std::uint64_t bytes = boost::endian::load_little_u64(reinterpret_cast<const unsigned char*>(at));
    // Each of these sets the top bit of the first byte that it names. Flipping two bits puts `"` and `#` below a space.
    const std::uint64_t control_quote_or_hash = (bytes ^ each * 3) - each * ('!' ^ 3);
    const std::uint64_t angle = (bytes ^ each * '>') - each;
    const std::uint64_t delete_or_high = bytes | (bytes + each);
    const std::uint64_t found = (control_quote_or_hash | angle | delete_or_high) & each * 0x80;
    if (found != 0) return at + std::countr_zero(found) / 8;
  }
}

}  // namespace

LineReader::LineReader(std::shared_ptr<const SourceFile> file, std::unique_ptr<ByteSource> source,
                       Diagnostics* warnings)
    : file_(std::move(file)), source_(std::move(source)), warnings_(warnings), buffer_(new char[buffer_size + stride]) {
  start();
}

void LineReader::start() {
  next_ = end_ = buffer_.get();
  fill();
  encoding_ = utf16_mark(unread());
  if (encoding_) {
    source_ = decode_utf16(unread(), ended_ ? std::make_unique<MemorySource>("") : std::move(source_), *encoding_);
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
  std::fill_n(end_, stride, '\n');  // Stops the scan for a line end without a bounds check.
}

bool LineReader::next(Line& line) {
  if (!ended_ && unread().size() < longest) [[unlikely]]
    fill();
  if (next_ >= end_) return false;
  ++number_;
  const char* stop = skip_ordinary(next_);
  line.text = {next_, stop};
  line.plain = true;
  if (class_of(*stop) != line_end || line.text.size() > limits::statement_bytes) stop = read_closely(line);
  bytes_ += static_cast<std::size_t>(stop - next_) + 1;
  const bool crlf = stop[0] == '\r' && stop[1] == '\n';
  next_ = std::min<const char*>(stop + (crlf ? 2 : 1), end_);
  line.end = {stop, next_};
  return true;
}

const char* LineReader::read_closely(Line& line) {
  const char* stop = next_ + line.text.size();
  unsigned seen = 0;
  for (; class_of(*stop) != line_end; ++stop) seen |= class_of(*stop);
  line.text = {next_, stop};
  line.plain = seen == ordinary;
  if (!line.plain || line.text.size() > limits::statement_bytes) refuse_if_not_text(line.text);
  if ((seen & non_ascii) != 0) line.text = decoded(line.text);
  return stop;
}

void LineReader::refuse_if_not_text(std::string_view line) const {
  if (line.size() > limits::statement_bytes) {
    Location where = whole_line();
    where.typed = std::string(line.substr(0, 60)) + "...";
    throw Failure(code::limit, std::move(where), "this line is longer than the limit of 64 KiB",
                  "check that this is the right file, and that it kept its line ends");
  }
  if (line.find('\0') == std::string_view::npos && !utf16_mark(line)) return;
  throw Failure(code::not_a_log, whole_line(),
                "this line is binary data, or UTF-16 text in a file that does not start with the mark of UTF-16",
                "check that it is the right file; if it is, save it, and each part that was joined to it, as UTF-8");
}

Location LineReader::whole_line() const {
  Location where;
  where.origin.file = file_;
  where.origin.line = number_;
  return where;
}

std::string_view LineReader::decoded(std::string_view line) {
  if (unicode::find_invalid(line) == std::string_view::npos) {
    if (!encoding_ || encoding_ == Encoding::windows_1252) encoding_ = Encoding::utf8;
    return line;
  }
  if (!encoding_) encoding_ = Encoding::windows_1252;
  converted_ = decode_western(line);
  if (warnings_ != nullptr) {
    Location where = whole_line();
    where.column = static_cast<std::uint32_t>(std::ranges::find_if_not(line, unicode::is_ascii) - line.begin() + 1);
    where.width = 1;
    where.typed = converted_;
    warnings_->add({code::windows_1252, std::move(where), "this file is not UTF-8, so it is read as Windows-1252",
                    "if this letter looks wrong, or to end this warning, save the file as UTF-8"});
    warnings_ = nullptr;
  }
  return converted_;
}

}  // namespace adjutant
