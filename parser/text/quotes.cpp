#include "parser/text/lexer.hpp"

#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant {
namespace {

std::u32string_view closers(char32_t opener) {
  switch (opener) {
    case U'"': return U"\"";
    case U'“':
    case U'”': return U"”";
    case U'„': return U"“”";
    case U'«': return U"»";
    default: return {};
  }
}

}  // namespace

bool opens_quote(std::string_view text) { return !text.empty() && !closers(unicode::pop(text)).empty(); }

std::size_t quotation_size(std::string_view text) {
  std::string_view rest = text;
  const std::u32string_view ends = closers(unicode::pop(rest));
  while (!rest.empty()) {
    const char32_t point = unicode::pop(rest);
    if (ends.find(point) == std::u32string_view::npos) continue;
    if (point != '"' || !rest.starts_with('"')) return text.size() - rest.size();
    rest.remove_prefix(1);
  }
  return 0;
}

std::string unquoted(std::string_view quotation) {
  const char32_t opener = unicode::pop(quotation);
  std::string text;
  while (!quotation.empty()) {
    const char32_t point = unicode::pop(quotation);
    if (quotation.empty()) break;
    if (opener == '"' && point == '"') quotation.remove_prefix(1);
    unicode::append(text, point);
  }
  // French typesetting puts spaces inside guillemets.
  return opener == U'«' ? std::string(trimmed(text)) : text;
}

}  // namespace adjutant
