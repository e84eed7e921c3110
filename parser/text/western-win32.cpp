#include <boost/locale/encoding.hpp>

#include "parser/text/encoding.hpp"

namespace adjutant {

std::optional<char32_t> western_letter(char byte) {
  const char32_t letter = boost::locale::conv::to_utf<wchar_t>(std::string(1, byte), "windows-1252")[0];
  // Windows passes the undefined bytes off as control characters.
  return letter < 0x80 || letter > 0x9F ? std::optional(letter) : std::nullopt;
}

}  // namespace adjutant
