#include "scoring/clubs/acwgc/acwgc.hpp"
#include "scoring/clubs/cwol/cwol.hpp"
#include "scoring/clubs/nhwc/nhwc.hpp"
#include "scoring/clubs/tiller/tiller.hpp"

namespace adjutant {

std::span<const RuleBook* const> rule_books() {
  // They hear each fact in this order.
  static constexpr std::array books{&nhwc::Rules::book, &tiller::Rules::book, &acwgc::Rules::book, &cwol::Rules::book};
  return books;
}

}  // namespace adjutant
