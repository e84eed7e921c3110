#include <fmt/format.h>

#include "parser/grammar/tokens.hpp"
#include "parser/grammar/x3.hpp"
#include "parser/text/limits.hpp"
#include "parser/text/words.hpp"

namespace adjutant::grammar {
namespace {

// X3's own character classes assert on bytes past ASCII.
template <bool (*Test)(char)>
struct CharClass : x3::char_parser<CharClass<Test>> {
  using attribute_type = x3::unused_type;
  static constexpr bool has_attribute = false;
  template <class Context>
  [[nodiscard]] bool test(char c, const Context& /*context*/) const {
    return Test(c);
  }
};

constexpr bool is_wordlike(char c) { return is_word_byte(c) || !unicode::is_ascii(c); }

constexpr CharClass<unicode::is_digit> digit;
constexpr CharClass<is_blank> blank;
constexpr CharClass<is_wordlike> wordlike;

const auto three_digits = digit >> digit >> digit;
const auto leading_group = !x3::lit('0') >> digit >> -digit >> -digit;
const auto whole_count = +digit >> *(',' >> three_digits >> !wordlike);
const auto spaced_group = +blank >> three_digits >> !(digit | '/');
const auto thousands = leading_group >> +(',' >> three_digits) >> !digit;
const auto dotted_thousands = leading_group >> +('.' >> three_digits) >> x3::eoi;
const auto apostrophe_thousands = leading_group >> !(digit | '.' | ',' | '/' | '-') >>
                                  +(wordlike - digit) >> three_digits;
const auto amount_word = +wordlike >> *(',' >> &digit >> +wordlike);
const auto plain_decimal = ((thousands | +digit) >> -('.' >> +digit) | '.' >> +digit) >> x3::eoi;
// Three digits after a comma are thousands, unless a zero leads: 0,750.
const auto comma_decimal =
    (+x3::lit('0') >> ',' >> +digit | +digit >> ',' >> !(three_digits >> x3::eoi) >> +digit) >> x3::eoi;
const auto fraction = (thousands | +digit) >> '/' >> (thousands | +digit) >> x3::eoi;

template <class Shape>
std::size_t match(Span text, const Shape& shape) {
  const char* at = text.data();
  return x3::parse(at, text.data() + text.size(), shape) ? static_cast<std::size_t>(at - text.data()) : 0;
}

/// The number that the digits make, whatever stands between them; nothing if it has too many.
inline std::optional<std::int64_t> value_of(Span text) {
  std::int64_t value = 0;
  for (const char c : text) {
    if (!unicode::is_digit(c)) continue;
    if (value > limits::amount / 10) return std::nullopt;
    value = value * 10 + (c - '0');
  }
  return value;
}

bool bad_number(Trail& trail, Span at, std::string_view cause, std::string remedy, std::string mended = {}) {
  return trail.complain(
      {code::bad_number, at, fmt::format("{} {}", quote(at), cause), std::move(remedy), false, std::move(mended)});
}

bool wrong_separator(Trail& trail, Span at, std::string_view separator) {
  const std::int64_t value = value_of(at).value_or(0);
  return bad_number(trail, at, fmt::format("has {} in it, which does not separate thousands here", separator),
                    fmt::format("write {} or {}", value, grouped(value)),
                    value > 0 ? std::to_string(at.starts_with('-') ? -value : value) : "");
}

bool has_apostrophe(Span word) {
  return match(word, apostrophe_thousands) > 0 &&
         std::ranges::any_of(unicode::code_points(word), unicode::is_apostrophe);
}

/// Complains if the number at the front of `rest` goes on after a space, as in `2 400`.
bool is_spaced(Span rest, std::size_t size, Trail& trail) {
  const std::size_t more = match(rest.substr(size), +spaced_group);
  if (more > 0) wrong_separator(trail, rest.substr(0, size + more), "a space");
  return more > 0;
}

[[gnu::noinline]] bool explain_bad_count(Span rest, Trail& trail) {
  const Span word = rest.substr(0, match(rest, amount_word));
  if (match(word, dotted_thousands) > 0) return wrong_separator(trail, word, "a full stop");
  if (has_apostrophe(word)) return wrong_separator(trail, word, "an apostrophe");
  if (word.starts_with('-')) return bad_number(trail, word, "is negative", "write a whole number without a sign");
  return bad_number(trail, word, "is not a whole number", "write it in digits alone, like 75, 1200 or 1,200");
}

bool read_unsigned(Span text, Amount& amount, Trail& trail) {
  const bool is_fraction = match(text, fraction) > 0;
  const bool is_plain = match(text, plain_decimal) > 0;
  if (!is_fraction && !is_plain && match(text, comma_decimal) == 0) {
    if (has_apostrophe(text)) return wrong_separator(trail, amount.at, "an apostrophe");
    if (match(text, dotted_thousands) > 0) return wrong_separator(trail, amount.at, "a full stop");
    return bad_number(trail, amount.at, "is not a number that can be read one way only",
                      "write it like 7.5, 1,200, 5,012.25 or 2/3");
  }
  const std::size_t mark = text.find(is_fraction ? '/' : is_plain ? '.' : ',');
  const Span after = mark == Span::npos ? Span() : text.substr(mark + 1);
  const auto numerator = value_of(is_fraction ? text.substr(0, mark) : text);
  const auto denominator = value_of(is_fraction ? std::string(after) : '1' + std::string(after.size(), '0'));
  if (!numerator || !denominator) {
    return trail.complain(
        {code::limit, amount.at, "this number is longer than the limit of 18 digits", "check it for a slip"});
  }
  if (*denominator == 0) return bad_number(trail, amount.at, "divides by zero", "put a number above 0 after the slash");
  amount.numerator = *numerator;
  amount.denominator = *denominator;
  amount.decimals = is_fraction ? 0 : static_cast<int>(after.size());
  amount.dotted_thousands = match(text, dotted_thousands) > 0;
  return true;
}

bool read_amount(Span& rest, Amount& amount, Trail& trail, bool listed) {
  const std::size_t sign = match(rest, x3::lit('+') | '-');
  const Span unsigned_part = rest.substr(sign);
  if (match(unsigned_part, -x3::lit('.') >> digit) == 0) return false;
  const Span text = unsigned_part.substr(0, match(unsigned_part, amount_word));
  amount.at = rest.substr(0, sign + text.size());
  if (!listed && is_spaced(rest, amount.at.size(), trail)) return false;
  if (match(text, &x3::lit('0') >> three_digits >> x3::eoi) > 0) {
    return bad_number(trail, text, "looks like the end of a number with a space in it",
                      "write thousands as 1000 or 1,000");
  }
  if (!read_unsigned(text, amount, trail)) return false;
  if (rest.starts_with('-')) amount.numerator = -amount.numerator;
  take(rest, amount.at.size());
  return true;
}

[[gnu::noinline]] bool scan_any_count(Span& rest, Count& count, Trail& trail) {
  const std::size_t size = match(rest, whole_count);
  if (size == 0) return match(rest, (x3::lit('-') | '.') >> digit) > 0 && explain_bad_count(rest, trail);
  const Span text(rest.data(), size);
  if (size < rest.size()) {
    const Span after = rest.substr(size);
    // A name is never all digits, so digits alone after a comma are a botched number.
    if (starts_word(after) || match(after, ',' >> +digit >> !wordlike) > 0) return explain_bad_count(rest, trail);
    if (is_spaced(rest, size, trail)) return false;
  }
  if (text.starts_with("0,")) return explain_bad_count(rest, trail);
  const auto value = value_of(text);
  if (!value || *value > limits::count) {
    return trail.complain(
        {code::limit, text, "this number is above the limit of 1,000,000,000", "check it for a slip"});
  }
  count = {*value, take(rest, size)};
  return true;
}

}  // namespace

bool scan_count(Span& rest, Count& count, Trail& trail) {
  // Nearly every count is a few digits, and then the end of the statement or a keyword.
  constexpr std::size_t few = 9;
  std::int64_t value = 0;
  std::size_t size = 0;
  for (; size < rest.size() && size < few && unicode::is_digit(rest[size]); ++size)
    value = value * 10 + (rest[size] - '0');
  const bool stands_alone =
      size == rest.size() || (size + 1 < rest.size() && rest[size] == ' ' && rest[size + 1] > '9');
  if (size == 0 || !stands_alone) return scan_any_count(rest, count, trail);
  count = {value, take(rest, size)};
  return true;
}

bool scan_amount(Span& rest, Amount& amount, Trail& trail) { return read_amount(rest, amount, trail, false); }

bool scan_listed_amount(Span& rest, Amount& amount, Trail& trail) { return read_amount(rest, amount, trail, true); }

bool scan_decimal(Span& rest, Amount& amount, Trail& trail) {
  if (!scan_amount(rest, amount, trail)) return false;
  return amount.at.find('/') == Span::npos ||
         bad_number(trail, amount.at, "is a fraction, which `expect` does not take",
                    "write a decimal such as 0.67; it is checked to as many places as you write");
}

bool scan_time(Span& rest, Name& time, Trail& /*trail*/) {
  const auto half =
      *blank >> (x3::lit('a') | 'p' | 'A' | 'P') >> -x3::lit('.') >> (x3::lit('m') | 'M') >> -x3::lit('.');
  const auto minutes = (x3::lit(':') | 'h' | '.') >> digit >> digit;
  const std::size_t size = match(rest, digit >> -digit >> (minutes >> -half | half) >> !wordlike);
  if (size > 0) time.at = take(rest, size);
  return size > 0;
}

bool scan_hex(Span& rest, Hex& hex, Trail& trail) {
  if (!rest.starts_with('(')) return false;
  const auto coordinate = *blank >> +digit >> *blank;
  const Span text = rest.substr(0, match(rest, '(' >> coordinate >> ',' >> coordinate >> ')'));
  if (text.empty()) {
    return trail.complain({code::syntax, rest.substr(0, std::min(rest.find(')'), rest.size() - 1) + 1),
                           "this is not a hex", "write the column, a comma and the row, like (12,34)"});
  }
  const auto x = value_of(text.substr(0, text.find(',')));
  const auto y = value_of(text.substr(text.find(',')));
  if (!x || !y || std::max(*x, *y) > limits::count) {
    return trail.complain({code::limit, text, "this hex is past the limit of 1,000,000,000", "check it for a slip"});
  }
  hex = {static_cast<std::int32_t>(*x), static_cast<std::int32_t>(*y)};
  take(rest, text.size());
  return true;
}

}  // namespace adjutant::grammar
