#include "scoring/editor/typed.hpp"

#include <boost/algorithm/string/split.hpp>

#include "parser/log/statement_reader.hpp"

#include "parser/text/words.hpp"

namespace adjutant::editor {

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<boost::iterator_range<std::string_view::const_iterator>> parts;
  boost::split(parts, text, [](char c) { return c == '\n'; });
  return mapped(parts, [](const auto& part) { return std::string_view(part.begin(), part.end()); });
}

void for_each_statement(std::string_view lines, const std::function<void(const Statement&, const Event&)>& visit) {
  Diagnostics unheard;
  try {
    StatementReader reader(memory_file("", lines), {}, unheard);
    for (Event event; reader.next(event);) visit(reader.statement(), event);
  } catch (const Failure&) {
    return;  // Scoring the log says what is wrong with it.
  }
}

std::optional<grammar::Trail> expected_after(Span start) {
  const grammar::Opener* opener = grammar::find_opener(start);
  if (opener == nullptr) return std::nullopt;
  grammar::Trail trail = grammar::trace(start, *opener);
  if (trail.furthest != start.data() + start.size()) return std::nullopt;
  return trail;
}

}  // namespace adjutant::editor
