#include "parser/text/encoding.hpp"

#include <algorithm>
#include <array>
#include <boost/locale/utf.hpp>
#include <cstdint>

#include "parser/text/unicode.hpp"

namespace adjutant {
namespace {

namespace utf = boost::locale::utf;

/// What each byte of Windows-1252 stands for. A stored log may have an undefined one in a comment or title.
const std::array<char32_t, 256>& western_letters() {
  static const auto table = [] {
    std::array<char32_t, 256> letters{};
    for (std::size_t byte = 0; byte < letters.size(); ++byte)
      letters[byte] = western_letter(static_cast<char>(byte)).value_or(unicode::replacement);
    return letters;
  }();
  return table;
}

/// Leaves in `bytes` a character that was cut short.
std::string pop_utf16(std::string_view& bytes, Encoding encoding) {
  const std::size_t low = encoding == Encoding::utf16_be ? 1 : 0;
  std::u16string units;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2)
    units += static_cast<char16_t>(static_cast<std::uint8_t>(bytes[at + low]) | bytes[at + 1 - low] << 8);
  std::string text;
  for (auto next = units.begin(); next != units.end();) {
    const auto start = next;
    const utf::code_point point = utf::utf_traits<char16_t>::decode(next, units.end());
    if (point == utf::incomplete) break;
    if (point == utf::illegal) next = start + 1;
    unicode::append(text, point == utf::illegal ? unicode::replacement : point);
    bytes.remove_prefix(2 * static_cast<std::size_t>(next - start));
  }
  return text;
}

class DecodingSource : public ByteSource {
 public:
  DecodingSource(std::string_view start, std::unique_ptr<ByteSource> rest, Encoding encoding)
      : encoding_(encoding), raw_(start), source_(std::move(rest)) {}

  std::size_t read(std::span<char> into) override {
    while (sent_ == text_.size() && !ended_) decode_more();
    const std::size_t size = text_.copy(into.data(), into.size(), sent_);
    sent_ += size;
    return size;
  }

 private:
  void decode_more() {
    std::array<char, 16384> chunk{};
    const std::size_t size = source_->read(chunk);
    ended_ = size == 0;
    raw_.append(chunk.data(), size);
    std::string_view rest = raw_;
    text_ = pop_utf16(rest, encoding_);
    // `copy` joins files with a one-byte Ctrl-Z at the end.
    if (ended_ && !rest.empty() && rest != "\x1A") unicode::append(text_, unicode::replacement);
    raw_.erase(0, raw_.size() - rest.size());
    sent_ = 0;
  }

  Encoding encoding_;
  std::string raw_;
  std::unique_ptr<ByteSource> source_;
  std::string text_;
  std::size_t sent_ = 0;
  bool ended_ = false;
};

}  // namespace

std::optional<Encoding> utf16_mark(std::string_view start) {
  if (start.starts_with("\xFF\xFE")) return Encoding::utf16_le;
  if (start.starts_with("\xFE\xFF")) return Encoding::utf16_be;
  return std::nullopt;
}

std::string decode_western(std::string_view bytes) {
  std::string text;
  for (const char byte : bytes) unicode::append(text, western_letters()[static_cast<std::uint8_t>(byte)]);
  return text;
}

std::unique_ptr<ByteSource> decode_utf16(std::string_view start, std::unique_ptr<ByteSource> rest, Encoding encoding) {
  return std::make_unique<DecodingSource>(start, std::move(rest), encoding);
}

std::optional<std::string> encode(std::string_view text, Encoding encoding) {
  if (encoding == Encoding::utf8) return std::string(text);
  const int first_shift = encoding == Encoding::utf16_be ? 8 : 0;
  std::string bytes;
  for (const char32_t point : unicode::code_points(text)) {
    if (encoding == Encoding::windows_1252) {
      const auto byte = std::ranges::find(western_letters(), point) - western_letters().begin();
      if (byte == 256 || point == unicode::replacement) return std::nullopt;
      bytes += static_cast<char>(byte);
      continue;
    }
    std::u16string units;
    utf::utf_traits<char16_t>::encode(point, std::back_inserter(units));
    for (const char16_t unit : units)
      bytes += {static_cast<char>(unit >> first_shift), static_cast<char>(unit >> (8 - first_shift))};
  }
  return bytes;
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
  return std::nullopt;
}

}  // namespace adjutant
