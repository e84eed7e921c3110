#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "parser/language/values.hpp"
#include "parser/text/codes.hpp"
#include "parser/text/unicode.hpp"

/// The words and numbers that the grammar's terminals match. Each `scan_` function takes its token, and the blanks
/// after it, off the front of `rest`, or leaves `rest` alone and returns false.
namespace adjutant::grammar {

struct Mistake {
  Code code;
  Span at;
  std::string message;
  std::string remedy;
  bool is_guess = false;  ///< The remedy only asks whether another word was meant.
  std::string mended;     ///< What to put in place of `at`, if that is plain.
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
    if (explaining && !hushed) [[unlikely]]
      record(rest, {what, choices, is_keyword});
    return false;
  }
  /// A mistake that is plain whatever else might have matched. The first one counts. Returns false.
  bool complain(Mistake found);
  void record(Span rest, Expected what);

  bool explaining = false;  ///< Off for the first try, so that a sound statement pays nothing for good messages.
  bool generous = false;    ///< On for the second try, which also takes the other wordings.
  bool hushed = false;      ///< Messages teach the one form, and so do not list those.
  const char* furthest = nullptr;
  std::vector<Expected> expected;
  std::unique_ptr<Mistake> mistake;
};

std::size_t loose_spelling_size(Span text, std::string_view spelling);

/// How much of the text is that spelling, in any letter case and with blanks for its hyphens; 0 if it is not.
inline std::size_t spelling_size(Span text, std::string_view spelling) {
  const std::size_t size = spelling.size();
  const bool typed_plainly = text.size() > size && text[size] == ' ' && Span(text.data(), size) == spelling;
  return typed_plainly ? size : loose_spelling_size(text, spelling);
}

std::size_t synonym_size(Span text, std::string_view keyword);

inline std::size_t keyword_size(Span text, const Keyword& keyword) {
  constexpr char case_bit = 'a' ^ 'A';
  if (text.empty() || ((text[0] | case_bit) != keyword.text[0] && !keyword.has_synonyms)) return 0;
  const std::size_t size = spelling_size(text, keyword.text);
  return size == 0 && keyword.has_synonyms ? synonym_size(text, keyword.text) : size;
}

/// The same, but for the longest of all the ways to word it. A reference to the keyword would force the whole grammar
/// that holds it to be built in memory for each statement.
std::size_t wording_size(Span text, Keyword keyword);

/// The longest of the keywords, so that `major general` is not read as `major`.
bool scan_choice(Span& rest, std::span<const Keyword> choices, Spanned<std::size_t>& choice, bool generous = true);

bool scan_name(Span& rest, Name& name, Trail& trail);
bool scan_quotation(Span& rest, Name& text, Trail& trail);
/// A state's full name, which may be two words.
bool scan_state_name(Span& rest, Name& name, Trail& trail);
/// Such as `15:20` or `3:20 pm`.
bool scan_time(Span& rest, Name& time, Trail& trail);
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
