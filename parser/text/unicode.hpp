#pragma once

#include <algorithm>
#include <string>
#include <string_view>

/// All that the program knows of Unicode. Strings are UTF-8.
namespace adjutant::unicode {

inline constexpr char32_t replacement = 0xFFFD;

/// Removes the first code point. A byte that is not UTF-8 comes off alone, as `replacement`.
char32_t pop(std::string_view& text);
void append(std::string& text, char32_t point);
/// The offset of the first byte that is not UTF-8, or npos.
std::size_t find_invalid(std::string_view text);
std::size_t length(std::string_view text);
std::u32string code_points(std::string_view text);

bool is_letter_or_digit(char32_t point);
bool is_accent(char32_t point);
bool is_space(char32_t point);
bool is_invisible(char32_t point);
bool is_dash(char32_t point);
bool is_apostrophe(char32_t point);
/// Control characters, and the marks that reorder the text around them.
bool is_control(char32_t point);

std::string composed(std::string_view text);
/// Equal for two spellings of one name: composed, case-folded, with plain spaces, dashes and apostrophes.
std::string folded(std::string_view text);
std::string without_accents(std::string_view text);

/// Terminal cells.
std::size_t width(char32_t point);
std::size_t width(std::string_view text);

constexpr char lower(char c) { return static_cast<char>(c | (static_cast<unsigned char>(c - 'A') < 26 ? 0x20 : 0)); }
constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
/// One digit or more, and nothing else.
constexpr bool is_number(std::string_view text) { return !text.empty() && std::ranges::all_of(text, is_digit); }

}  // namespace adjutant::unicode
