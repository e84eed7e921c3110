#include "parser/text/encoding.hpp"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdint>

#include "parser/text/unicode.hpp"

namespace adjutant {
namespace {

class Converter {
 public:
  Converter(Encoding from, Encoding to) : handle_(::iconv_open(name(to), name(from))) {
    if (reinterpret_cast<std::intptr_t>(handle_) != -1) return;
    throw Failure(code::unencodable, {}, std::string("this system cannot convert ") + name(from) + " to " + name(to),
                  "save the file as UTF-8");
  }
  ~Converter() { ::iconv_close(handle_); }
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;

  /// Moves bytes over to `out`. False if it stops at some that are no character; one cut short is just left.
  bool convert(std::string_view& bytes, std::string& out) {
    std::array<char, 1024> chunk{};
    while (!bytes.empty()) {
      char* from = const_cast<char*>(bytes.data());
      std::size_t left = bytes.size();
      char* to = chunk.data();
      std::size_t room = chunk.size();
      const int error = ::iconv(handle_, &from, &left, &to, &room) == SIZE_MAX ? errno : 0;
      out.append(chunk.data(), to);
      bytes.remove_prefix(bytes.size() - left);
      if (error != E2BIG) return error != EILSEQ;
    }
    return true;
  }

 private:
  static const char* name(Encoding encoding) {
    return std::array{"UTF-8", "UTF-16LE", "UTF-16BE", "WINDOWS-1252"}.at(static_cast<std::size_t>(encoding));
  }

  iconv_t handle_;
};

/// Leaves in `bytes` a character that was cut short. A stored log may have an undefined one in a comment or title.
std::string pop_text(std::string_view& bytes, Encoding encoding) {
  Converter converter(encoding, Encoding::utf8);
  std::string text;
  while (!converter.convert(bytes, text)) {
    unicode::append(text, unicode::replacement);
    bytes.remove_prefix(encoding == Encoding::utf16_le || encoding == Encoding::utf16_be ? 2 : 1);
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
    text_ = pop_text(rest, encoding_);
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

std::string decode(std::string_view bytes, Encoding encoding) { return pop_text(bytes, encoding); }

std::unique_ptr<ByteSource> decode(std::string_view start, std::unique_ptr<ByteSource> rest, Encoding encoding) {
  return std::make_unique<DecodingSource>(start, std::move(rest), encoding);
}

std::optional<std::string> encode(std::string_view text, Encoding encoding) {
  std::string bytes;
  return Converter(Encoding::utf8, encoding).convert(text, bytes) ? std::optional(bytes) : std::nullopt;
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
