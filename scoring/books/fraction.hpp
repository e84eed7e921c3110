#pragma once

#include <compare>
#include <cstdint>
#include <stdexcept>
#include <string>

namespace adjutant {

struct Overflow : std::overflow_error {
  Overflow() : std::overflow_error("a sum is too large to hold exactly") {}
};

/// An exact number. Boost.Multiprecision reduces after every step, which is too slow for every posting, so this
/// works in machine words, unreduced, and calls on it only when they run out. Throws Overflow past 127 bits.
class Fraction {
 public:
  __extension__ using Wide = __int128;

  constexpr Fraction(std::int64_t whole = 0) : numerator_(whole) {}
  /// The denominator must be above zero.
  constexpr Fraction(Wide numerator, Wide denominator) : numerator_(numerator), denominator_(denominator) {}

  friend Fraction operator+(const Fraction& a, const Fraction& b);
  friend Fraction operator*(const Fraction& a, const Fraction& b);
  /// The divisor must not be zero.
  friend Fraction operator/(const Fraction& a, const Fraction& b);
  friend Fraction operator-(const Fraction& a) { return {-a.numerator_, a.denominator_}; }
  friend Fraction operator-(const Fraction& a, const Fraction& b) { return a + -b; }
  friend std::strong_ordering operator<=>(const Fraction& a, const Fraction& b);
  friend bool operator==(const Fraction& a, const Fraction& b) { return std::is_eq(a <=> b); }

  [[nodiscard]] bool is_zero() const { return numerator_ == 0; }
  [[nodiscard]] Fraction floor() const;
  [[nodiscard]] std::int64_t ceiling() const;
  /// Half away from zero.
  [[nodiscard]] Fraction rounded(int decimals) const;

  /// "-1234.50", rounded to exactly that many decimals.
  [[nodiscard]] std::string fixed(int decimals) const;
  /// "-1234.5", rounded to at most that many.
  [[nodiscard]] std::string decimal(int most_decimals = 6) const;
  /// As a log can state it: "7.5" or "2/3".
  [[nodiscard]] std::string exact() const;

 private:
  friend struct Unbounded;
  [[nodiscard]] bool is_small() const;

  Wide numerator_;
  Wide denominator_ = 1;
};

/// Puts thousands commas into a decimal: "-1,234.50".
std::string with_commas(const std::string& decimal);

}  // namespace adjutant
