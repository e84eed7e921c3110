#include "parser/text/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

namespace adjutant::unicode {
namespace {

const utf8proc_uint8_t* bytes(std::string_view text) { return reinterpret_cast<const utf8proc_uint8_t*>(text.data()); }

utf8proc_ssize_t decode(std::string_view text, utf8proc_int32_t& point) {
  return utf8proc_iterate(bytes(text), static_cast<utf8proc_ssize_t>(text.size()), &point);
}

utf8proc_category_t category(char32_t point) { return utf8proc_category(static_cast<utf8proc_int32_t>(point)); }

std::string mapped(std::string_view text, int options) {
  utf8proc_uint8_t* result = nullptr;
  const auto size = utf8proc_map(bytes(text), static_cast<utf8proc_ssize_t>(text.size()), &result,
                                 static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(result, std::free);
  if (size < 0) return std::string(text);
  return {reinterpret_cast<const char*>(result), static_cast<std::size_t>(size)};
}

bool all_ascii(std::string_view text) { return std::ranges::all_of(text, is_ascii); }

}  // namespace

char32_t pop(std::string_view& text) {
  utf8proc_int32_t point = static_cast<unsigned char>(text.front());
  const auto size = is_ascii(text.front()) ? 1 : decode(text, point);
  text.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
  return size > 0 ? static_cast<char32_t>(point) : replacement;
}

void append(std::string& text, char32_t point) {
  std::array<utf8proc_uint8_t, 4> encoded{};
  const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(point), encoded.data());
  text.append(reinterpret_cast<const char*>(encoded.data()), static_cast<std::size_t>(size));
}

std::size_t find_invalid(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    utf8proc_int32_t point = 0;
    const auto size = is_ascii(text[at]) ? 1 : decode(text.substr(at), point);
    if (size <= 0) return at;
    at += static_cast<std::size_t>(size);
  }
  return std::string_view::npos;
}

std::size_t length(std::string_view text) {
  std::size_t points = 0;
  for (; !text.empty(); ++points) pop(text);
  return points;
}

std::u32string code_points(std::string_view text) {
  std::u32string points;
  while (!text.empty()) points += pop(text);
  return points;
}

bool is_letter_or_digit(char32_t point) {
  // utf8proc numbers the letter, mark and digit categories in one run.
  return category(point) >= UTF8PROC_CATEGORY_LU && category(point) <= UTF8PROC_CATEGORY_NL;
}

bool is_accent(char32_t point) {
  return category(point) >= UTF8PROC_CATEGORY_MN && category(point) <= UTF8PROC_CATEGORY_ME;
}

bool is_space(char32_t point) { return point == '\t' || point == '\f' || category(point) == UTF8PROC_CATEGORY_ZS; }

bool is_invisible(char32_t point) {
  constexpr char32_t ctrl_z = 0x1A;
  return point == ctrl_z || category(point) == UTF8PROC_CATEGORY_CF;
}

bool is_dash(char32_t point) { return (point >= U'‐' && point <= U'―') || point == U'−' || point == U'－'; }

bool is_apostrophe(char32_t point) { return point == '\'' || point == U'’' || point == U'‘' || point == U'ʼ'; }

bool is_control(char32_t point) {
  return category(point) == UTF8PROC_CATEGORY_CC || (point >= 0x2028 && point <= 0x202E) ||
         (point >= 0x2066 && point <= 0x2069);
}

std::string composed(std::string_view text) {
  return all_ascii(text) ? std::string(text) : mapped(text, UTF8PROC_COMPOSE);
}

std::string folded(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const char32_t point = pop(text);
    if (point < 0x80 && point >= ' ') {
      plain += lower(static_cast<char>(point));
    } else if (!is_invisible(point)) {
      append(plain, is_space(point) ? ' ' : is_dash(point) ? '-' : is_apostrophe(point) ? '\'' : point);
    }
  }
  return all_ascii(plain) ? plain : mapped(composed(plain), UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
}

std::string without_accents(std::string_view text) {
  return mapped(text, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_STRIPMARK);
}

std::size_t width(char32_t point) {
  return static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(point)));
}

std::size_t width(std::string_view text) {
  if (all_ascii(text)) return text.size();
  std::size_t cells = 0;
  while (!text.empty()) cells += width(pop(text));
  return cells;
}

}  // namespace adjutant::unicode
