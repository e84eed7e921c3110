#include "scoring/books/quantities.hpp"

#include <fmt/format.h>

namespace adjutant {

Diagnostic dotted_thousands_warning(const Amount& amount) {
  return {code::ambiguous_number,
          {},
          fmt::format("{} is read as the decimal {}, not as {}", quote(amount.at), value_of(amount).decimal(),
                      grouped(amount.numerator)),
          fmt::format("for thousands write {}; for the decimal write {}0", grouped(amount.numerator), amount.at)};
}

Points equal_share(const Points& whole, std::int64_t ways, std::int64_t which) {
  // Exact shares by every number of ways would grow a score's denominator without end. This grid is fine enough to
  // be exact for all ordinary splits, being a multiple of 1 to 16 and of the published divisors.
  constexpr std::int64_t grid = std::int64_t{720'720} * 15;
  if (grid % ways == 0) return whole / ways;
  const Fraction ticks = whole.value() * grid;
  const Fraction each = (ticks / ways).floor();
  const Fraction left_over = ticks - each * ways - which;
  return Points((each + std::clamp(left_over, Fraction(0), Fraction(1))) / grid);
}

std::string measured(Strength strength, Measure measure) {
  if (measure == Measure::supply) return counted(strength, "supply", "supply");
  return measure == Measure::guns ? counted(strength, "gun") : counted(strength, "man", "men");
}

}  // namespace adjutant
