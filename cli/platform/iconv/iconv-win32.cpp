// Boost.Locale does the converting. It is given one character at a time, because iconv must say where it stopped, and
// why.

#include <iconv.h>

#include <algorithm>
#include <array>
#include <boost/locale/encoding.hpp>
#include <boost/locale/utf.hpp>
#include <cerrno>
#include <cstdint>
#include <string>
#include <string_view>

namespace {

namespace conv = boost::locale::conv;
namespace utf = boost::locale::utf;

struct Charset {
  std::string_view name;
  /// Takes off the first character. It may be utf::illegal or utf::incomplete.
  utf::code_point (*pop)(const char*& from, const char* end);
  /// Empty if there is no way to write it.
  std::string (*spell)(utf::code_point point);
};

utf::code_point pop_utf8(const char*& from, const char* end) { return utf::utf_traits<char>::decode(from, end); }

std::string spell_utf8(utf::code_point point) {
  std::string bytes;
  utf::utf_traits<char>::encode(point, std::back_inserter(bytes));
  return bytes;
}

/// `Low` is the place of the low byte in each pair.
template <std::size_t Low>
utf::code_point pop_utf16(const char*& from, const char* end) {
  std::u16string units;
  for (const char* pair = from; end - pair >= 2 && units.size() < 2; pair += 2)
    units +=
        static_cast<char16_t>(static_cast<std::uint8_t>(pair[Low]) | static_cast<std::uint8_t>(pair[1 - Low]) << 8);
  auto next = units.begin();
  const utf::code_point point = utf::utf_traits<char16_t>::decode(next, units.end());
  from += 2 * (next - units.begin());
  return point;
}

template <std::size_t Low>
std::string spell_utf16(utf::code_point point) {
  std::u16string units;
  utf::utf_traits<char16_t>::encode(point, std::back_inserter(units));
  std::string bytes;
  for (const char16_t unit : units)
    bytes += {static_cast<char>(unit >> (8 * Low)), static_cast<char>(unit >> (8 - 8 * Low))};
  return bytes;
}

/// What each byte stands for. It is read backwards too, since Windows would write a look-alike for a letter that it
/// lacks.
const std::array<utf::code_point, 256>& western() {
  static const auto table = [] {
    std::array<utf::code_point, 256> points{};
    for (std::size_t byte = 0; byte < points.size(); ++byte) {
      const std::wstring letter = conv::to_utf<wchar_t>(std::string(1, static_cast<char>(byte)), "windows-1252");
      // Windows passes the five undefined bytes off as control characters, and iconv refuses them.
      const bool is_defined = letter.size() == 1 && (letter[0] < 0x80 || letter[0] > 0x9F);
      points[byte] = is_defined ? letter[0] : utf::illegal;
    }
    return points;
  }();
  return table;
}

utf::code_point pop_western(const char*& from, const char* /*end*/) {
  return western()[static_cast<std::uint8_t>(*from++)];
}

std::string spell_western(utf::code_point point) {
  const auto* found = std::ranges::find(western(), point);
  return found == western().end() ? "" : std::string(1, static_cast<char>(found - western().begin()));
}

const Charset* find_charset(std::string_view name) {
  static constexpr std::array<Charset, 4> all{{{"UTF-8", pop_utf8, spell_utf8},
                                               {"UTF-16LE", pop_utf16<0>, spell_utf16<0>},
                                               {"UTF-16BE", pop_utf16<1>, spell_utf16<1>},
                                               {"WINDOWS-1252", pop_western, spell_western}}};
  const auto* found = std::ranges::find(all, name, &Charset::name);
  return found == all.end() ? nullptr : found;
}

std::size_t stop(int why) {
  errno = why;
  return SIZE_MAX;
}

}  // namespace

struct Conversion {
  const Charset* to;
  const Charset* from;
};

iconv_t iconv_open(const char* to, const char* from) {
  const Conversion wanted{find_charset(to), find_charset(from)};
  if (wanted.to != nullptr && wanted.from != nullptr) return new Conversion(wanted);
  return reinterpret_cast<iconv_t>(stop(EINVAL));  // NOLINT(performance-no-int-to-ptr): POSIX's sign of failure.
}

std::size_t iconv(iconv_t conversion, char** from, std::size_t* left, char** to, std::size_t* room) {
  while (*left > 0) {
    const char* next = *from;
    const utf::code_point point = conversion->from->pop(next, next + *left);
    if (point == utf::incomplete) return stop(EINVAL);
    const std::string bytes = point == utf::illegal ? "" : conversion->to->spell(point);
    if (bytes.empty()) return stop(EILSEQ);
    if (bytes.size() > *room) return stop(E2BIG);
    *to += bytes.copy(*to, bytes.size());
    *room -= bytes.size();
    *left -= static_cast<std::size_t>(next - *from);
    *from += next - *from;
  }
  return 0;
}

int iconv_close(iconv_t conversion) {
  delete conversion;
  return 0;
}
