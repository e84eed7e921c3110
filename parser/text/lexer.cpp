#include "parser/text/lexer.hpp"

namespace adjutant {

Span word_in_any_script(Span text) {
  std::size_t size = 0;
  while (true) {
    while (size < text.size() && is_word_byte(text[size])) ++size;
    if (size == text.size() || unicode::is_ascii(text[size])) break;
    Span rest = text.substr(size);
    const char32_t point = unicode::pop(rest);
    if (!unicode::is_letter_or_digit(point) && !unicode::is_apostrophe(point)) break;
    size = text.size() - rest.size();
  }
  return {text.data(), size};
}

Span token_at(Span text) {
  if (text.empty()) return text;
  if (const Span word = word_at(text); !word.empty()) return word;
  if (opens_quote(text)) return text.substr(0, quotation_size(text) > 0 ? quotation_size(text) : text.size());
  Span rest = text;
  unicode::pop(rest);
  return text.substr(0, text.size() - rest.size());
}

}  // namespace adjutant
