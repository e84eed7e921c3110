#include "parser/language/lexicon.hpp"

#include <set>

#include "parser/text/words.hpp"

namespace adjutant {

std::string_view loose_words(std::string_view keyword) {
  const auto is_its_row = [&](const Synonyms& row) { return row.keyword == keyword && row.trust == Trust::loose; };
  return lexicon.at(static_cast<std::size_t>(std::ranges::find_if(lexicon, is_its_row) - lexicon.begin())).words;
}

std::vector<std::string> forms_of(std::string_view word) {
  if (!word.ends_with('~')) return {std::string(word)};
  const std::string base(word.substr(0, word.size() - 1));
  const std::string stem = base.ends_with('e') ? base.substr(0, base.size() - 1) : base;
  return {base, base + "s", stem + "es", stem + "ed", stem + "ing", base + base.back() + "ed"};
}

std::vector<std::string> other_words_for(std::string_view keyword, Trust least) {
  std::vector<std::string> all;
  for (const Synonyms& row : lexicon) {
    if (row.keyword != keyword || row.trust > least) continue;
    for (const std::string& word : split(row.words, '|')) std::ranges::move(forms_of(word), std::back_inserter(all));
  }
  return all;
}

bool is_called(std::string_view text, std::string_view keyword) {
  static const auto meanings = [] {
    std::set<std::pair<std::string_view, std::vector<std::string>>> all;
    for (const Synonyms& row : lexicon) {
      for (const std::string& word : other_words_for(row.keyword, Trust::in_a_cell))
        all.emplace(row.keyword, plain_words(word));
    }
    return all;
  }();
  std::vector<std::string> words = plain_words(text);
  return words == plain_words(keyword) || meanings.contains({keyword, std::move(words)});
}

}  // namespace adjutant
