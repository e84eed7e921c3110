#include "scoring/books/fraction.hpp"

#include <boost/multiprecision/cpp_int.hpp>
#include <numeric>

#include "parser/text/words.hpp"

namespace adjutant {
namespace {

using Wide = Fraction::Wide;
using Big = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

constexpr Wide word_base = Wide{1} << 64;

bool fits_word(Wide value) { return value <= INT64_MAX && value >= -INT64_MAX; }

Big widen(Wide value) {
  const Wide size = value < 0 ? -value : value;
  const Big big =
      (Big(static_cast<std::uint64_t>(size / word_base)) << 64) + static_cast<std::uint64_t>(size % word_base);
  return value < 0 ? -big : big;
}

Wide narrow(const Big& value) {
  const Big size = abs(value);
  if ((size >> 127) != 0) throw Overflow();
  const Wide wide =
      Wide{(size >> 64).convert_to<std::uint64_t>()} * word_base + (size & UINT64_MAX).convert_to<std::uint64_t>();
  return value < 0 ? -wide : wide;
}

Big power_of_ten(int exponent) { return pow(Big(10), static_cast<unsigned>(exponent)); }

}  // namespace

/// A Fraction with no limit on its size.
struct Unbounded {
  explicit Unbounded(const Fraction& value)
      : numerator(widen(value.numerator_)), denominator(widen(value.denominator_)) {}

  static Fraction reduce(const Big& numerator, const Big& denominator) {
    const Big common = gcd(abs(numerator), denominator);
    return {narrow(numerator / common), narrow(denominator / common)};
  }

  /// Times a power of ten, and rounded half away from zero.
  [[nodiscard]] Big scaled(int decimals) const {
    const Big size = (2 * abs(numerator) * power_of_ten(decimals) + denominator) / (2 * denominator);
    return numerator < 0 ? -size : size;
  }

  Big numerator;
  Big denominator;
};

bool Fraction::is_small() const { return fits_word(numerator_) && fits_word(denominator_); }

Fraction operator+(const Fraction& a, const Fraction& b) {
  if (a.is_small() && b.is_small()) {
    if (a.denominator_ == b.denominator_) return {a.numerator_ + b.numerator_, a.denominator_};
    const auto below_a = static_cast<std::int64_t>(a.denominator_);
    const auto below_b = static_cast<std::int64_t>(b.denominator_);
    const std::int64_t common = below_a % below_b == 0 ? below_b : std::gcd(below_a, below_b);
    return {a.numerator_ * (below_b / common) + b.numerator_ * (below_a / common), a.denominator_ * (below_b / common)};
  }
  const Unbounded x(a);
  const Unbounded y(b);
  return Unbounded::reduce(x.numerator * y.denominator + y.numerator * x.denominator, x.denominator * y.denominator);
}

Fraction operator*(const Fraction& a, const Fraction& b) {
  if (a.is_small() && b.is_small()) return {a.numerator_ * b.numerator_, a.denominator_ * b.denominator_};
  const Unbounded x(a);
  const Unbounded y(b);
  return Unbounded::reduce(x.numerator * y.numerator, x.denominator * y.denominator);
}

Fraction operator/(const Fraction& a, const Fraction& b) {
  return a * (b.numerator_ < 0 ? Fraction(-b.denominator_, -b.numerator_) : Fraction(b.denominator_, b.numerator_));
}

std::strong_ordering operator<=>(const Fraction& a, const Fraction& b) {
  if (a.is_small() && b.is_small()) return a.numerator_ * b.denominator_ <=> b.numerator_ * a.denominator_;
  const Unbounded x(a);
  const Unbounded y(b);
  return (x.numerator * y.denominator).compare(y.numerator * x.denominator) <=> 0;
}

Fraction Fraction::floor() const { return {numerator_ / denominator_ - (numerator_ % denominator_ < 0 ? 1 : 0), 1}; }

std::int64_t Fraction::ceiling() const {
  const Wide whole = -(-*this).floor().numerator_;
  if (!fits_word(whole)) throw Overflow();
  return static_cast<std::int64_t>(whole);
}

Fraction Fraction::rounded(int decimals) const {
  return Unbounded::reduce(Unbounded(*this).scaled(decimals), power_of_ten(decimals));
}

std::string Fraction::fixed(int decimals) const {
  const Big scaled = Unbounded(*this).scaled(decimals);
  const auto places = static_cast<std::size_t>(decimals);
  std::string digits = abs(scaled).str();
  if (digits.size() <= places) digits.insert(0, places + 1 - digits.size(), '0');
  if (places > 0) digits.insert(digits.size() - places, 1, '.');
  return scaled < 0 ? '-' + digits : digits;
}

std::string Fraction::decimal(int most_decimals) const {
  std::string text = fixed(most_decimals);
  if (most_decimals == 0) return text;
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

std::string Fraction::exact() const {
  constexpr int most_decimals = 9;
  const Unbounded big(*this);
  if (big.numerator * power_of_ten(most_decimals) % big.denominator == 0) return decimal(most_decimals);
  const Big common = gcd(abs(big.numerator), big.denominator);
  return (big.numerator / common).str() + '/' + (big.denominator / common).str();
}

std::string with_commas(const std::string& decimal) {
  const std::size_t point = std::min(decimal.find('.'), decimal.size());
  return grouped_digits(std::string_view(decimal).substr(0, point)) + decimal.substr(point);
}

}  // namespace adjutant
