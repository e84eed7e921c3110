#pragma once

#include <string>
#include <string_view>

/// Files as Windows saves them, made without the converter under test.
namespace adjutant::test {

/// The compiler has encoded the literal; this only lays out its bytes.
inline std::string utf16(std::u16string_view units, bool big_endian = false) {
  std::string bytes;
  for (const char16_t unit : units) {
    const auto low = static_cast<char>(unit & 0xFF);
    const auto high = static_cast<char>(unit >> 8);
    bytes += big_endian ? std::string{high, low} : std::string{low, high};
  }
  return bytes;
}

}  // namespace adjutant::test
