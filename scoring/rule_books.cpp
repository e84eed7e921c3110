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

const RuleBook* find_rule_book(std::string_view name) {
  const auto found = std::ranges::find(rule_books(), name, &RuleBook::name);
  return found == rule_books().end() ? nullptr : *found;
}

std::pair<const RuleBook*, std::string> guess_rule_book(std::string_view name) {
  Speller speller(name);
  std::vector<std::string> names;
  for (const RuleBook* book : rule_books()) {
    speller.consider(book->name);
    names.push_back(quote(book->name));
  }
  return {find_rule_book(speller.best().value_or("")), speller.remedy("the rule sets are " + listed(names, "and"))};
}

}  // namespace adjutant
