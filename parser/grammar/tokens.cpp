#include "parser/grammar/tokens.hpp"

#include "parser/language/values.hpp"
#include "parser/text/lexer.hpp"
#include "parser/text/words.hpp"

namespace adjutant::grammar {
namespace {

bool scan_quoted_name(Span& rest, Name& name, Trail& trail) {
  if (!scan_quotation(rest, name, trail)) return false;
  if (!trimmed(name.text()).empty()) return true;
  return trail.complain({code::syntax, name.at, "this name is empty", "put a name between the quote marks"});
}

[[gnu::noinline]] bool scan_any_name(Span& rest, Name& name, Trail& trail) {
  const Span bare = word_at(rest);
  if (bare.empty()) return scan_quoted_name(rest, name, trail);
  if (unicode::is_number(bare) || Name{bare}.is_none()) return false;
  name.at = take(rest, bare.size());
  return true;
}

/// As `spelling_size`, but `Maj. Gen.` and `MajGen` will do for `maj-gen`.
std::size_t abbreviation_size(Span text, std::string_view spelling) {
  std::size_t at = 0;
  for (const char wanted : spelling) {
    if (wanted == '-' || wanted == ' ') {
      at = std::min(text.find_first_not_of(" \t.-", at), text.size());
    } else if (at == text.size() || unicode::lower(text[at++]) != unicode::lower(wanted)) {
      return 0;
    }
  }
  if (text.substr(at).starts_with('.')) ++at;
  return starts_word(text.substr(at)) ? 0 : at;
}

/// `size_of` tells how much of some text one word covers.
std::size_t longest_synonym(std::string_view keyword, Trust trust, const auto& size_of) {
  std::size_t longest = 0;
  for (const Synonyms& row : lexicon) {
    if (row.trust != trust || row.keyword != keyword) continue;
    for (std::size_t start = 0, end = 0; start < row.words.size(); start = end + 1) {
      end = std::min(row.words.find('|', start), row.words.size());
      longest = std::max(longest, size_of(row.words.substr(start, end - start)));
    }
  }
  return longest;
}

}  // namespace

bool Trail::complain(Mistake found) {
  if (!mistake) mistake = std::make_unique<Mistake>(std::move(found));
  return false;
}

void Trail::record(Span rest, Expected what) {
  if (furthest != nullptr && rest.data() < furthest) return;
  if (rest.data() != furthest) expected.clear();
  furthest = rest.data();
  expected.push_back(what);
}

std::size_t loose_spelling_size(Span text, std::string_view spelling) {
  std::size_t at = 0;
  for (const char wanted : spelling) {
    if (at == text.size()) return 0;
    if (wanted == '-' && is_blank(text[at])) {
      while (at < text.size() && is_blank(text[at])) ++at;
    } else if (unicode::lower(text[at++]) != wanted) {
      return 0;
    }
  }
  text.remove_prefix(at);
  return starts_word(text) ? 0 : at;
}

std::size_t synonym_size(Span text, std::string_view keyword) {
  return longest_synonym(keyword, Trust::always, [&](Span word) { return spelling_size(text, word); });
}

std::size_t wording_size(Span text, Keyword keyword) {
  return std::max(keyword_size(text, keyword),
                  longest_synonym(keyword.text, Trust::sure, [&](Span word) { return abbreviation_size(text, word); }));
}

[[gnu::flatten]] bool scan_choice(Span& rest, std::span<const Keyword> choices, Spanned<std::size_t>& choice,
                                  bool generous) {
  std::size_t longest = 0;
  for (std::size_t i = 0; i < choices.size(); ++i) {
    const std::size_t size = generous ? wording_size(rest, choices[i]) : keyword_size(rest, choices[i]);
    if (size <= longest) continue;
    longest = size;
    choice.value = i;
  }
  if (longest > 0) choice.at = take(rest, longest);
  return longest > 0;
}

bool scan_quotation(Span& rest, Name& text, Trail& trail) {
  if (!opens_quote(rest)) return false;
  const std::size_t size = quotation_size(rest);
  if (size == 0) {
    return trail.complain({code::unclosed_quote, rest, "this quotation is never closed",
                           "end it on the same line with the matching quote mark, as in \"Old Guard\""});
  }
  text.at = take(rest, size);
  return true;
}

[[gnu::flatten]] bool scan_name(Span& rest, Name& name, Trail& trail) {
  // Nearly every name is an ASCII word that can be neither a number nor `none`.
  const std::size_t size = ascii_word_size(rest);
  const bool is_whole = size > 0 && (size == rest.size() || unicode::is_ascii(rest[size]));
  if (!is_whole || unicode::is_number(Span(rest.data(), size)) || rest[0] == 'n' || rest[0] == 'N')
    return scan_any_name(rest, name, trail);
  name.at = take(rest, size);
  return true;
}

bool scan_state_name(Span& rest, Name& name, Trail& /*trail*/) {
  for (const StateName& state : state_names()) {
    const std::size_t size = abbreviation_size(rest, state.name);
    if (size == 0) continue;
    name.at = take(rest, size);
    return true;
  }
  return false;
}

bool scan_none(Span& rest, Name& none, Trail& /*trail*/) {
  const std::size_t size = spelling_size(rest, "none");
  if (size > 0) none.at = take(rest, size);
  return size > 0;
}

bool scan_draw(Span& rest, Name& none, Trail& /*trail*/) {
  const std::size_t size = spelling_size(rest, "draw");
  if (size == 0) return false;
  take(rest, size);
  none.at = "none";
  return true;
}

}  // namespace adjutant::grammar
