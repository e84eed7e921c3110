#include "scoring/acwgc/acwgc.hpp"
#include "scoring/cwol/cwol.hpp"
#include "scoring/nhwc/nhwc.hpp"
#include "scoring/tiller/tiller.hpp"

namespace adjutant {

std::span<const RuleBook* const> rule_books() {
  // They hear each fact in this order.
  static constexpr std::array books{&nhwc::Rules::book, &tiller::Rules::book, &acwgc::Rules::book, &cwol::Rules::book};
  return books;
}

const RuleBook* find_rule_book(std::string_view name) { return Clubs().find(name); }

std::pair<const RuleBook*, std::string> guess_rule_book(std::string_view name) { return Clubs().guess(name); }

}  // namespace adjutant
