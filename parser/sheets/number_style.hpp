#pragma once

#include "parser/sheets/grid.hpp"

namespace adjutant::sheets {

struct Number {
  bool negative = false;
  std::string whole;     ///< Its digits, with no zero in front.
  std::string fraction;  ///< With no zero behind.

  /// As a log spells it.
  [[nodiscard]] std::string text() const;
  friend bool operator==(const Number&, const Number&) = default;
};

/// A count is whole and has no sign, which often leaves it only one reading.
enum class Numeral : std::uint8_t { count, amount };

/// In any style.
bool is_a_number(std::string_view text);

/// Whether a sheet writes 1,200.5 or 1.200,5. One style holds for all of it.
class NumberStyle {
 public:
  struct Reading {
    std::optional<Number> number;
    std::string fault;  ///< If there is no number.
    std::string remedy;

    [[nodiscard]] std::optional<std::int64_t> count() const;
  };

  NumberStyle() = default;
  /// It is learnt from the figures that can be read only one way. They must outlive it.
  NumberStyle(const std::vector<std::pair<const Cell*, Numeral>>& figures, std::optional<char> usual_mark);

  [[nodiscard]] Reading read(std::string_view text, Numeral numeral) const;

 private:
  std::optional<char> mark_;       ///< Before the decimals.
  const Cell* witness_ = nullptr;  ///< The first figure that proves the mark. Without one, it is only the usual mark.
  bool has_usual_score_ = false;
};

}  // namespace adjutant::sheets
