#include "parser/text/encoding.hpp"

#include <algorithm>
#include <array>

#include "parser/text/unicode.hpp"

namespace adjutant {
namespace {

using namespace std::string_view_literals;

// Bytes 0x80 to 0x9F; the rest are the code points of the same number.
constexpr std::u32string_view windows_extras = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
static_assert(windows_extras.size() == 32);

constexpr bool is_high_surrogate(char32_t unit) { return unit >= 0xD800 && unit < 0xDC00; }
constexpr bool is_low_surrogate(char32_t unit) { return unit >= 0xDC00 && unit < 0xE000; }

/// Converts all whole characters, and leaves in `bytes` one that was cut short.
std::string pop_utf16(std::string_view& bytes, Encoding order) {
  const auto unit = [&](std::size_t at) {
    const char32_t first = static_cast<unsigned char>(bytes[at]);
    const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
    return order == Encoding::utf16_le ? second << 8 | first : first << 8 | second;
  };
  std::string text;
  while (bytes.size() >= 2) {
    const char32_t point = unit(0);
    if (is_high_surrogate(point) && bytes.size() < 4) break;
    if (is_high_surrogate(point) && is_low_surrogate(unit(2))) {
      unicode::append(text, 0x10000 + ((point - 0xD800) << 10) + (unit(2) - 0xDC00));
      bytes.remove_prefix(2);
    } else {
      unicode::append(text, is_high_surrogate(point) || is_low_surrogate(point) ? unicode::replacement : point);
    }
    bytes.remove_prefix(2);
  }
  return text;
}

class Utf16Source : public ByteSource {
 public:
  Utf16Source(Encoding order, std::string_view start, std::unique_ptr<ByteSource> rest)
      : order_(order), raw_(start), source_(std::move(rest)) {}

  std::size_t read(std::span<char> into) override {
    while (sent_ == text_.size() && !ended_) convert_more();
    const std::size_t size = text_.copy(into.data(), into.size(), sent_);
    sent_ += size;
    return size;
  }

 private:
  void convert_more() {
    std::array<char, 16384> chunk{};
    const std::size_t size = source_->read(chunk);
    ended_ = size == 0;
    raw_.append(chunk.data(), size);
    std::string_view rest = raw_;
    text_ = pop_utf16(rest, order_);
    if (ended_ && !rest.empty() && rest != "\x1A") unicode::append(text_, unicode::replacement);
    raw_.erase(0, raw_.size() - rest.size());
    sent_ = 0;
  }

  Encoding order_;
  std::string raw_;
  std::unique_ptr<ByteSource> source_;
  std::string text_;
  std::size_t sent_ = 0;
  bool ended_ = false;
};

void append_utf16(std::string& bytes, char32_t point, Encoding order) {
  if (point >= 0x10000) {
    append_utf16(bytes, 0xD800 + ((point - 0x10000) >> 10), order);
    append_utf16(bytes, 0xDC00 + (point & 0x3FF), order);
    return;
  }
  const auto low = static_cast<char>(point & 0xFF);
  const auto high = static_cast<char>(point >> 8);
  bytes += order == Encoding::utf16_le ? low : high;
  bytes += order == Encoding::utf16_le ? high : low;
}

}  // namespace

std::optional<Encoding> utf16_mark(std::string_view start) {
  if (start.starts_with("\xFF\xFE")) return Encoding::utf16_le;
  if (start.starts_with("\xFE\xFF")) return Encoding::utf16_be;
  return std::nullopt;
}

Encoding encoding_of(std::string_view whole_file) {
  if (const auto order = utf16_mark(whole_file)) return *order;
  return unicode::find_invalid(whole_file) == std::string_view::npos ? Encoding::utf8 : Encoding::windows_1252;
}

std::string from_windows_1252(std::string_view bytes) {
  std::string text;
  for (const char c : bytes) {
    const char32_t byte = static_cast<unsigned char>(c);
    unicode::append(text, byte >= 0x80 && byte < 0xA0 ? windows_extras[byte - 0x80] : byte);
  }
  return text;
}

std::unique_ptr<ByteSource> from_utf16(Encoding order, std::string_view start, std::unique_ptr<ByteSource> rest) {
  return std::make_unique<Utf16Source>(order, start, std::move(rest));
}

std::string decode(std::string_view bytes, Encoding encoding) {
  if (encoding == Encoding::utf8) return std::string(bytes);
  return encoding == Encoding::windows_1252 ? from_windows_1252(bytes) : pop_utf16(bytes, encoding);
}

std::optional<std::string> encode(std::string_view text, Encoding encoding) {
  if (encoding == Encoding::utf8) return std::string(text);
  std::string bytes;
  if (encoding != Encoding::windows_1252) {
    while (!text.empty()) append_utf16(bytes, unicode::pop(text), encoding);
    return bytes;
  }
  for (const char32_t point : unicode::code_points(unicode::composed(text))) {
    const std::size_t extra = windows_extras.find(point);
    const bool own_number = point < 0x80 || (point >= 0xA0 && point <= 0xFF);
    if (!own_number && extra == std::u32string_view::npos) return std::nullopt;
    bytes += static_cast<char>(own_number ? point : 0x80 + extra);
  }
  return bytes;
}

bool hides_narrow_text(std::string_view line, Encoding order) {
  // Such bytes read as Chinese, in which six characters running are very unlikely to consist of them alone.
  constexpr std::size_t telling = 12;
  std::size_t run = 0;
  const std::string bytes = *encode(line, order);
  for (const char c : bytes) {
    run = (c >= 'a' && c <= 'z') || unicode::is_digit(c) || " /\r\n"sv.find(c) != std::string_view::npos ? run + 1 : 0;
    if (run == telling) return true;
  }
  return false;
}

std::optional<std::string_view> foreign_format(std::string_view start) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 4> signatures{{
      {"%PDF-", "a PDF file"},
      {"{\\rtf", "an RTF (rich text) file"},
      {"PK\3\4", "a Word document or a zip archive"},
      {"\xD0\xCF\x11\xE0", "a Word document"},
  }};
  for (const auto& [signature, name] : signatures) {
    if (start.starts_with(signature)) return name;
  }
  start = start.substr(0, 4096);
  const auto zeros = static_cast<std::size_t>(std::ranges::count(start, '\0'));
  const std::size_t mark = start.find("\xFF\xFE");
  if (mark != std::string_view::npos && start.substr(mark, 6).ends_with('\0'))
    return "text in two encodings, with UTF-16 joined to another";
  const bool alternating = zeros * 3 > start.size() && start.find("\0\0"sv) == std::string_view::npos;
  if (alternating) return "UTF-16 text without a byte-order mark";
  const auto controls = static_cast<std::size_t>(std::ranges::count_if(start, [](char c) {
    return static_cast<unsigned char>(c) < ' ' && "\t\n\v\f\r\x1A\x1B"sv.find(c) == std::string_view::npos;
  }));
  if (controls > 2 && controls * 32 > start.size()) return "binary data";
  return std::nullopt;
}

}  // namespace adjutant
