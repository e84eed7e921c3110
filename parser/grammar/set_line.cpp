#include "parser/grammar/set_line.hpp"

#include <fmt/format.h>

#include "parser/grammar/grammar.hpp"
#include "parser/text/diagnostics.hpp"
#include "parser/text/words.hpp"

namespace adjutant {

SetLine::SetLine(std::string_view key, std::string_view value)
    : text_(trimmed(fmt::format("set {} {}", trimmed(key), trimmed(value)))) {
  static const grammar::Opener& opener = *grammar::find_opener("set");
  if (grammar::parse(text_, opener, event_)) return;
  const grammar::Mistake mistake = grammar::explain(text_, &opener);
  throw Failure(code::bad_setting, {}, mistake.message, mistake.remedy,
                {NextStep::Kind::retype_what_if, {std::string(key)}});
}

}  // namespace adjutant
