#include "parser/sheets/number_style.hpp"

#include <fmt/format.h>

#include "parser/grammar/x3.hpp"
#include "parser/text/limits.hpp"
#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant::sheets {
namespace {

constexpr char other_mark(char mark) { return mark == '.' ? ',' : '.'; }

constexpr std::string_view example(char mark) { return mark == '.' ? "1,234.5" : "1.234,5"; }

bool is_in_threes(std::string_view text, char between) {
  namespace x3 = grammar::x3;
  const auto digit = x3::char_('0', '9');
  const char* at = text.data();
  return x3::parse(
      at, text.data() + text.size(),
      !x3::lit('0') >> digit >> -digit >> -digit >> +(x3::lit(between) >> digit >> digit >> digit) >> x3::eoi);
}

/// `mark` is the one before the decimals.
std::optional<Number> number_in(std::string_view typed, char mark, Numeral numeral) {
  const std::string plain = unicode::folded(typed);
  std::string_view text = plain;
  const bool has_sign = text.starts_with('-') || text.starts_with('+');
  if (has_sign) text.remove_prefix(1);
  const std::size_t at = text.find(mark);
  const std::string_view whole = text.substr(0, at);
  const std::string_view fraction = at == std::string_view::npos ? "0" : text.substr(at + 1);
  const bool is_whole = unicode::is_number(whole) || at == 0 || is_in_threes(whole, other_mark(mark)) ||
                        is_in_threes(whole, ' ') || is_in_threes(whole, '\'');
  if (!is_whole || !unicode::is_number(fraction)) return std::nullopt;

  Number number{plain.starts_with('-'), {}, std::string(fraction.substr(0, fraction.find_last_not_of('0') + 1))};
  for (const char c : whole) {
    if (unicode::is_digit(c) && (c != '0' || !number.whole.empty())) number.whole += c;
  }
  // Nobody counts men to three decimal places, so 3.000 is not three.
  const bool counts = !has_sign && number.fraction.empty() && !is_in_threes(text, mark) && number.whole.size() <= 10 &&
                      std::stoll('0' + number.whole) <= limits::count;
  return numeral == Numeral::amount || counts ? std::optional(number) : std::nullopt;
}

/// 3,00 may have lost a digit, so it proves nothing.
bool is_short_of_thousands(std::string_view text, Numeral numeral) {
  return numeral == Numeral::count && text.find(',') <= 2 && (text.ends_with(",0") || text.ends_with(",00"));
}

/// From 100 to 99,999. Of two readings that differ a thousandfold, just one is so.
bool is_usual_score(const Number& number) { return number.whole.size() >= 3 && number.whole.size() <= 5; }

}  // namespace

std::string Number::text() const {
  // A log is asked whether it meant thousands by 1.125, but not by 1.1250.
  const bool like_thousands = fraction.size() == 3 && !whole.empty() && whole.size() <= 3;
  return fmt::format("{}{}{}{}{}", negative ? "-" : "", or_else(grouped_digits(whole), "0"),
                     fraction.empty() ? "" : ".", fraction, like_thousands ? "0" : "");
}

bool is_a_number(std::string_view text) {
  return std::ranges::any_of(text, unicode::is_digit) &&
         (number_in(text, '.', Numeral::amount) || number_in(text, ',', Numeral::amount));
}

std::optional<std::int64_t> NumberStyle::Reading::count() const {
  return number ? std::optional<std::int64_t>(std::stoll('0' + number->whole)) : std::nullopt;
}

NumberStyle::NumberStyle(const std::vector<std::pair<const Cell*, Numeral>>& figures, std::optional<char> usual_mark)
    : mark_(usual_mark) {
  std::map<char, std::vector<const Cell*>> proofs;
  for (const auto& [cell, numeral] : figures) {
    if (cell->text.find_first_of(".,") == std::string::npos || is_short_of_thousands(cell->text, numeral)) continue;
    const bool by_point = number_in(cell->text, '.', numeral).has_value();
    if (by_point != number_in(cell->text, ',', numeral).has_value()) proofs[by_point ? '.' : ','].push_back(cell);
  }
  if (!proofs.empty()) {
    // If they disagree, the fewer are the slips.
    const char likelier = usual_mark.value_or('.');
    mark_ = proofs[other_mark(likelier)].size() > proofs[likelier].size() ? other_mark(likelier) : likelier;
    witness_ = proofs[*mark_].front();
  }
  has_usual_score_ = std::ranges::any_of(figures, [&](const auto& figure) {
    if (figure.second != Numeral::amount || !mark_) return false;
    const auto number = number_in(figure.first->text, *mark_, Numeral::amount);
    return number && is_usual_score(*number);
  });
}

NumberStyle::Reading NumberStyle::read(std::string_view text, Numeral numeral) const {
  const char mark = mark_.value_or('.');
  const auto ours = number_in(text, mark, numeral);
  const auto theirs = number_in(text, other_mark(mark), numeral);
  if (ours && theirs && ours != theirs) {
    if (is_usual_score(*ours) ? mark_.has_value() : witness_ != nullptr && !has_usual_score_) return {ours};
    const auto& [large, small] =
        ours->whole.size() > theirs->whole.size() ? std::tie(ours, theirs) : std::tie(theirs, ours);
    return {{},
            fmt::format("{} may be {}{}, or {}{} and a fraction", quote(text), large->negative ? "-" : "", large->whole,
                        small->negative ? "-" : "", small->whole),
            "write it with no mark between the thousands, or with four decimal places"};
  }
  if (ours) return {ours};
  if (theirs && witness_ != nullptr) {
    return {{},
            fmt::format("{} is written like {}, but {} in row {} is written like {}", quote(text),
                        example(other_mark(mark)), quote(witness_->text), witness_->row, example(mark)),
            "write all the sheet's numbers in one style"};
  }
  if (numeral == Numeral::amount) return {{}, quote(text) + " is not a number", "write it like 7.5, -20 or 1200"};
  return {{},
          quote(text) + " is not a whole number from 0 to 1,000,000,000",
          "write it in digits alone, like 75, 1200 or 1,200"};
}

}  // namespace adjutant::sheets
