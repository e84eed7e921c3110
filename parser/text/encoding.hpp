#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "parser/text/files.hpp"

/// Bytes to text and back.
namespace adjutant {

enum class Encoding { utf8, utf16_le, utf16_be, windows_1252 };

/// The UTF-16 byte order that a file's first bytes announce, if any.
std::optional<Encoding> utf16_mark(std::string_view start);

/// From Windows-1252. What an encoding does not define comes as U+FFFD.
std::string decode_western(std::string_view bytes);
/// Gives `start` and then the rest of the source as UTF-8.
std::unique_ptr<ByteSource> decode_utf16(std::string_view start, std::unique_ptr<ByteSource> rest, Encoding encoding);
/// Nothing if the encoding cannot hold the text.
std::optional<std::string> encode(std::string_view text, Encoding encoding);

/// What a file is, when its first bytes show that it is not plain text: "a PDF file".
std::optional<std::string_view> foreign_format(std::string_view start);

/// What a byte of Windows-1252 stands for, by the system's library. Five stand for nothing.
std::optional<char32_t> western_letter(char byte);

}  // namespace adjutant
