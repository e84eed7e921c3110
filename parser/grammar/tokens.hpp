#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "parser/codes.hpp"
#include "parser/text/unicode.hpp"
#include "parser/values.hpp"

/// The words and numbers that the grammar's terminals match. Each `scan_` function takes its token, and the blanks
/// after it, off the front of `rest`, or leaves `rest` alone and returns false.
namespace adjutant::grammar {

struct Mistake {
  Code code;
  Span at;
  std::string message;
  std::string remedy;
};

/// What a parse learns about why it fails.
struct Trail {
  struct Expected {
    std::string_view what;              ///< "a rank"; empty for keywords that speak for themselves.
    std::span<const Keyword> keywords;  ///< Null for a lone keyword, which is then `what`.
    bool is_keyword = false;
  };

  /// Keeps what could have stood at the furthest point reached. Returns false, for the terminal to pass on.
  bool miss(const Span& rest, std::string_view what, std::span<const Keyword> choices = {}, bool is_keyword = false) {
    if (explaining) [[unlikely]]
      record(rest, {what, choices, is_keyword});
    return false;
  }
  /// A mistake that is plain whatever else might have matched. The first one counts. Returns false.
  bool complain(Mistake found);
  void record(Span rest, Expected what);

  bool explaining = false;  ///< Off for the first try, so that a sound statement pays nothing for good messages.
  const char* furthest = nullptr;
  std::vector<Expected> expected;
  std::unique_ptr<Mistake> mistake;
};

inline constexpr auto word_bytes = [] {
  std::array<bool, 256> table{};
  for (const char c : std::string_view("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/-_.'")) {
    table[static_cast<unsigned char>(c)] = true;
  }
  return table;
}();

constexpr bool is_word_byte(char c) { return word_bytes[static_cast<unsigned char>(c)]; }
constexpr bool is_blank(char c) { return c == ' ' || c == '\t'; }

/// Takes `size` bytes and the blanks after them, and returns those bytes.
inline Span take(Span& rest, std::size_t size) {
  const Span token(rest.data(), size);
  while (size < rest.size() && is_blank(rest[size])) ++size;
  rest.remove_prefix(size);
  return token;
}

/// The bare word that the text starts with; empty if there is none.
Span word_at(Span text);
/// The word, quotation or lone character that the text starts with.
Span token_at(Span text);

inline bool starts_word(Span text) {
  return !text.empty() && (unicode::is_ascii(text[0]) ? is_word_byte(text[0]) : !word_at(text).empty());
}

/// How much of the text is that spelling, in any letter case and with blanks for its hyphens; 0 if it is not.
inline std::size_t spelling_size(Span text, std::string_view spelling) {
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

std::size_t synonym_size(Span text, std::string_view keyword);

inline std::size_t keyword_size(Span text, const Keyword& keyword) {
  if (text.empty() || (unicode::lower(text[0]) != keyword.text[0] && !keyword.has_synonyms)) return 0;
  const std::size_t size = spelling_size(text, keyword.text);
  return size == 0 && keyword.has_synonyms ? synonym_size(text, keyword.text) : size;
}

/// The longest of the keywords, so that `major general` is not read as `major`.
bool scan_choice(Span& rest, std::span<const Keyword> choices, Spanned<std::size_t>& choice);

bool scan_name(Span& rest, Name& name, Trail& trail);
bool scan_quotation(Span& rest, Name& text, Trail& trail);
bool scan_none(Span& rest, Name& none, Trail& trail);
/// `draw`, which it reads as `none`.
bool scan_draw(Span& rest, Name& none, Trail& trail);
bool scan_count(Span& rest, Count& count, Trail& trail);
bool scan_amount(Span& rest, Amount& amount, Trail& trail);
/// An amount that another may follow, so that `0 100` is two of them and not a spaced thousand.
bool scan_listed_amount(Span& rest, Amount& amount, Trail& trail);
bool scan_decimal(Span& rest, Amount& amount, Trail& trail);
bool scan_hex(Span& rest, Hex& hex, Trail& trail);

}  // namespace adjutant::grammar
