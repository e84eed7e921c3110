#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "parser/files.hpp"

namespace adjutant {

enum class Encoding { utf8, utf16_le, utf16_be, windows_1252 };

/// The UTF-16 byte order that a file's first bytes announce, if any.
std::optional<Encoding> utf16_mark(std::string_view start);
Encoding encoding_of(std::string_view whole_file);

std::string from_windows_1252(std::string_view bytes);
/// Gives `start` and then the rest of the source as UTF-8.
std::unique_ptr<ByteSource> from_utf16(Encoding order, std::string_view start, std::unique_ptr<ByteSource> rest);
std::string decode(std::string_view bytes, Encoding encoding);
/// Nothing if the encoding cannot hold the text.
std::optional<std::string> encode(std::string_view text, Encoding encoding);

/// Whether a line that was read as UTF-16 is really plain text, two letters to a character.
bool hides_narrow_text(std::string_view line, Encoding order);

/// What a file is, when its first bytes show that it is not plain text: "a PDF file".
std::optional<std::string_view> foreign_format(std::string_view start);

}  // namespace adjutant
