#pragma once

#include <functional>

#include "parser/grammar/tokens.hpp"
#include "parser/log/statement.hpp"

/// Text as it stands in an editor, sound or not.
namespace adjutant::editor {

/// Between the `\n`s, the empty ones too.
std::vector<std::string_view> lines_of(std::string_view text);
/// Stops at text that no log could hold.
void for_each_statement(std::string_view lines, const std::function<void(const Statement&, const Event&)>& visit);
/// What the grammar would take after those words. Nothing if it does not get that far.
std::optional<grammar::Trail> expected_after(Span start);

}  // namespace adjutant::editor
