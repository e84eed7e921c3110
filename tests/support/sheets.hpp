#pragma once

#include "scoring/adjutant.hpp"

namespace adjutant::test {

inline Draft from_sheets(const std::vector<std::string>& texts, SheetImport wanted = {}) {
  for (const std::string& text : texts)
    wanted.sheets.push_back(memory_file("sheet" + std::to_string(wanted.sheets.size() + 1), text));
  return import_sheets(wanted, {});
}

/// The log, or else what is wrong.
inline std::string sheet_result(const std::vector<std::string>& texts, const SheetImport& wanted = {}) {
  const Draft draft = from_sheets(texts, wanted);
  return draft.diagnostics.has_errors() ? render(draft.diagnostics) : draft.log;
}

inline std::string bare_lines(const std::string& text) { return sheet_result({text}, {.bare = true}); }

/// Without the lines that are only comments.
inline std::string statements_in(std::string_view log) {
  std::string kept;
  while (!log.empty()) {
    const std::string_view line = log.substr(0, std::min(log.find('\n'), log.size() - 1) + 1);
    if (!line.starts_with('#')) kept += line;
    log.remove_prefix(line.size());
  }
  return kept;
}

}  // namespace adjutant::test
