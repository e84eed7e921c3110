#include "scoring/books/clubs.hpp"

#include "parser/text/words.hpp"

namespace adjutant {

std::vector<std::string> names_of(const std::vector<const RuleBook*>& books) {
  return mapped(books, [](const RuleBook* book) { return std::string(book->name); });
}

Clubs::Clubs() : kept_(every<Book>.size()) {
  for (const RuleBook* book : rule_books()) add(*book);
}

void Clubs::add(const RuleBook& book) {
  all_.push_back(&book);
  for (const AccountKind& kind : book.accounts) {
    const auto named =
        static_cast<std::size_t>(std::ranges::find(keywords<Book>, kind.word, &Keyword::text) - keywords<Book>.begin());
    const bool has_place = named < every<Book>.size() && kept_[named].kind == nullptr;
    (has_place ? kept_[named] : kept_.emplace_back()) = {&kind, &book};
  }
}

const RuleBook* Clubs::find(std::string_view name) const {
  const auto found = std::ranges::find(all_, name, &RuleBook::name);
  return found == all_.end() ? nullptr : *found;
}

std::pair<const RuleBook*, std::string> Clubs::guess(std::string_view name) const {
  Speller speller(name);
  for (const RuleBook* book : all_) speller.consider(book->name);
  return {find(speller.best().value_or("")),
          speller.remedy("the rule sets are " + listed(mapped(names_of(all_), quote), "and"))};
}

const RuleBook& Clubs::judge_of(std::string_view statement) const {
  for (const RuleBook* book : all_) {
    if (std::ranges::count(book->statements, statement) > 0) return *book;
  }
  throw std::logic_error("no rule book judges " + quote(statement));
}

std::vector<Book> Clubs::books() const {
  std::vector<Book> list(kept_.size());
  for (std::size_t i = 0; i < list.size(); ++i) list[i] = static_cast<Book>(i);
  return list;
}

Book Clubs::book_of(const AccountKind& kind) const {
  return static_cast<Book>(std::ranges::find(kept_, &kind, &Kept::kind) - kept_.begin());
}

}  // namespace adjutant
