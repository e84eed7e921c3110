#include "parser/grammar/grammar.hpp"
#include "parser/text/lexer.hpp"
#include "scoring/editor/editor.hpp"
#include "scoring/editor/typed.hpp"

namespace adjutant::editor {
namespace {

bool expects_keyword(const grammar::Trail& trail, Span rest) {
  return std::ranges::any_of(trail.expected, [&](const grammar::Trail::Expected& expected) {
    if (expected.is_keyword) return grammar::spelling_size(rest, expected.what) > 0;
    return std::ranges::any_of(expected.keywords,
                               [&](const Keyword& keyword) { return grammar::keyword_size(rest, keyword) > 0; });
  });
}

bool is_amount(Span token) { return token.find_first_not_of("0123456789.-/") == Span::npos && token != "-"; }

/// A unit may be named `loss`, so only the grammar can tell a word's part.
std::optional<Colour> colour_of(Span before, Span rest, Span token) {
  const std::optional<grammar::Trail> trail = expected_after(before);
  const bool takes_name = trail && grammar::wanted_names(*trail);
  if (opens_quote(token)) return takes_name ? Colour::name : Colour::text;
  if (!starts_word(token)) return std::nullopt;
  if (unicode::is_number(token)) return Colour::number;
  if (takes_name && !expects_keyword(*trail, rest) && !Name{token}.is_none()) return Colour::name;
  return is_amount(token) ? Colour::number : Colour::keyword;
}

void colour_statement(const Statement& statement, bool is_sound, std::vector<Token>& tokens) {
  // Each word costs a parse of those before it.
  constexpr std::size_t most_bytes = 2000;
  const Span text = statement.text();
  const grammar::Opener* opener = grammar::find_opener(text);
  if (opener == nullptr) return;
  const auto add = [&](Span words, Colour colour) {
    const Location where = statement.locate(words);
    tokens.push_back({where.origin.line, where.column, where.width, colour});
  };
  const char* understood = is_sound ? text.data() + text.size() : grammar::trace(text, *opener).furthest;
  Span rest = text;
  add(take(rest, grammar::keyword_size(text, opener->keyword)), Colour::statement);
  while (!rest.empty() && rest.data() < understood && text.size() - rest.size() < most_bytes) {
    const Span token = token_at(rest);
    if (const auto colour = colour_of(text.substr(0, text.size() - rest.size()), rest, token)) add(token, *colour);
    take(rest, token.size());
  }
}

}  // namespace

std::vector<Token> colours(std::string_view lines) {
  std::vector<Token> tokens;
  for_each_statement(lines, [&](const Statement& statement, const Event& event) {
    colour_statement(statement, !std::holds_alternative<event::Unreadable>(event), tokens);
  });
  std::uint32_t number = 0;
  for (const std::string_view line : lines_of(lines)) {
    const auto width = static_cast<std::uint32_t>(unicode::length(statement_on(line).comment()));
    ++number;
    if (width > 0)
      tokens.push_back({number, static_cast<std::uint32_t>(unicode::length(line)) - width + 1, width, Colour::comment});
  }
  std::ranges::sort(tokens, {}, [](const Token& token) { return std::pair(token.line, token.column); });
  return tokens;
}

}  // namespace adjutant::editor
