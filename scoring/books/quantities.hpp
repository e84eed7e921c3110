#pragma once

#include <string>

#include "parser/language/values.hpp"
#include "parser/text/diagnostics.hpp"
#include "parser/text/words.hpp"
#include "scoring/books/fraction.hpp"

namespace adjutant {

inline Fraction value_of(const Amount& amount) { return {amount.numerator, amount.denominator}; }

/// For an amount such as 1.200. It has no location yet.
Diagnostic dotted_thousands_warning(const Amount& amount);

class Points {
 public:
  constexpr Points() = default;
  constexpr explicit Points(Fraction value) : value_(value) {}

  [[nodiscard]] const Fraction& value() const { return value_; }
  [[nodiscard]] bool is_zero() const { return value_.is_zero(); }
  /// For a sentence: "1,104.5".
  [[nodiscard]] std::string text() const { return with_commas(value_.decimal()); }

  friend Points operator+(const Points& a, const Points& b) { return Points(a.value_ + b.value_); }
  friend Points operator-(const Points& a, const Points& b) { return Points(a.value_ - b.value_); }
  friend Points operator-(const Points& a) { return Points(-a.value_); }
  friend Points operator*(const Points& a, const Fraction& factor) { return Points(a.value_ * factor); }
  friend Points operator/(const Points& a, const Fraction& divisor) { return Points(a.value_ / divisor); }
  Points& operator+=(const Points& other) { return *this = *this + other; }
  friend bool operator==(const Points& a, const Points& b) { return a.value_ == b.value_; }
  friend std::strong_ordering operator<=>(const Points& a, const Points& b) { return a.value_ <=> b.value_; }

 private:
  Fraction value_;
};

/// One of `ways` equal shares, counting from 0. They add up to the whole, and each is within a millionth of exact.
Points equal_share(const Points& whole, std::int64_t ways, std::int64_t which);

/// Soldiers, with guns already counted as their crews.
class Men {
 public:
  constexpr Men() = default;
  constexpr explicit Men(std::int64_t count) : count_(count) {}

  [[nodiscard]] constexpr std::int64_t count() const { return count_; }
  [[nodiscard]] std::string text() const { return grouped(count_); }

  friend Men operator+(Men a, Men b) {
    if (__builtin_add_overflow(a.count_, b.count_, &a.count_)) throw Overflow();
    return a;
  }
  friend Men operator-(Men a, Men b) { return a + Men(-b.count_); }
  friend Men operator*(Men a, std::int64_t times) {
    if (__builtin_mul_overflow(a.count_, times, &a.count_)) throw Overflow();
    return a;
  }
  Men& operator+=(Men other) { return *this = *this + other; }
  friend auto operator<=>(Men, Men) = default;

 private:
  std::int64_t count_ = 0;
};

/// A number of men, guns or supply, whichever a unit is measured in.
using Strength = std::int64_t;
using ByArm = EnumMap<Arm, Strength>;

/// "550 men", "1 gun", "300 supply".
std::string measured(Strength strength, Measure measure);

}  // namespace adjutant
