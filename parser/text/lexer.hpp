#pragma once

#include <array>
#include <string>
#include <string_view>

#include "parser/text/unicode.hpp"

/// Where a word of a log begins and ends.
namespace adjutant {

/// Part of the statement being read, which is where a diagnostic points. Valid until the next statement.
using Span = std::string_view;

inline constexpr auto word_bytes = [] {
  std::array<bool, 256> table{};
  for (const char c : std::string_view("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/-_.'")) {
    table[static_cast<unsigned char>(c)] = true;
  }
  return table;
}();

constexpr bool is_word_byte(char c) { return word_bytes[static_cast<unsigned char>(c)]; }
constexpr bool is_blank(char c) { return c == ' ' || c == '\t'; }

/// Takes `size` bytes and the blanks after them, and returns those bytes.
inline Span take(Span& rest, std::size_t size) {
  const Span token(rest.data(), size);
  while (size < rest.size() && is_blank(rest[size])) ++size;
  rest.remove_prefix(size);
  return token;
}

inline std::size_t ascii_word_size(Span text) {
  std::size_t size = 0;
  while (size < text.size() && is_word_byte(text[size])) ++size;
  return size;
}

Span word_in_any_script(Span text);
/// The bare word that the text starts with; empty if there is none.
inline Span word_at(Span text) {
  const std::size_t size = ascii_word_size(text);
  return size == text.size() || unicode::is_ascii(text[size]) ? Span(text.data(), size) : word_in_any_script(text);
}
/// The word, quotation or lone character that the text starts with.
Span token_at(Span text);

inline bool starts_word(Span text) {
  return !text.empty() && (unicode::is_ascii(text[0]) ? is_word_byte(text[0]) : !word_at(text).empty());
}

bool opens_quote(std::string_view text);
/// The size of the quotation that the text opens with, marks included; 0 if it is never closed.
std::size_t quotation_size(std::string_view text);
std::string unquoted(std::string_view quotation);

}  // namespace adjutant
