#include <iconv.h>

#include "parser/text/encoding.hpp"
#include "parser/text/unicode.hpp"

namespace adjutant {

std::optional<char32_t> western_letter(char byte) {
  static const iconv_t to_utf8 = ::iconv_open("UTF-8", "WINDOWS-1252");
  std::string letter(4, '\0');
  char* from = &byte;
  char* to = letter.data();
  std::size_t left = 1;
  std::size_t room = letter.size();
  if (::iconv(to_utf8, &from, &left, &to, &room) != 0) return std::nullopt;
  return unicode::code_points(letter).front();
}

}  // namespace adjutant
