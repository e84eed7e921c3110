#include "scoring/seals/canonical.hpp"

#include "parser/text/lexer.hpp"
#include "parser/text/unicode.hpp"

namespace adjutant::seals {
namespace {

bool is_gap(char c) { return c == ' ' || c == '\t'; }
bool stands_alone(char c) { return c == ',' || c == '(' || c == ')' || c == '+'; }

std::size_t word_size(std::string_view text) {
  std::string_view rest = text;
  do {
    unicode::pop(rest);
  } while (!rest.empty() && !is_gap(rest.front()) && !stands_alone(rest.front()) && !opens_quote(rest));
  return text.size() - rest.size();
}

}  // namespace

std::string Canonical::quotation(std::string_view typed) {
  const std::string exact = unicode::folded(unquoted(typed));
  std::string even = "\"";
  for (const char c : exact) {
    if (c != ' ' || even.back() != ' ') even.append(c == '"' ? 2 : 1, c);
  }
  even += '"';
  if (exact.find(' ') == std::string::npos) return even;
  // "New Orleans" with a second blank in it is another place, so one use of a name cannot be respaced unnoticed.
  auto& spacings = spacings_[even];
  const std::size_t number = spacings.emplace(exact, spacings.size() + 1).first->second;
  return number == 1 ? even : even + '#' + std::to_string(number);
}

std::string Canonical::of(std::string_view statement) {
  std::string line;
  while (!statement.empty()) {
    std::size_t size = 1;
    if (!is_gap(statement.front())) {
      const std::size_t quoted = opens_quote(statement) ? quotation_size(statement) : 0;
      size = quoted > 0 ? quoted : stands_alone(statement.front()) ? 1 : word_size(statement);
      if (!line.empty()) line += ' ';
      line += quoted > 0 ? quotation(statement.substr(0, size)) : unicode::folded(statement.substr(0, size));
    }
    statement.remove_prefix(size);
  }
  return line;
}

}  // namespace adjutant::seals
