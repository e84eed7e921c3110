#pragma once

#include <nlohmann/json.hpp>

#include "scoring/adjutant.hpp"
#include "tests/support/played.hpp"

namespace adjutant::test {

inline nlohmann::json data_of(const Answer& answer) { return nlohmann::json::parse(render(answer, Format::json)); }

/// With each run of blanks as one space, so that a table's row or a wrapped sentence can be looked for.
inline std::string text_of(const Answer& answer) {
  std::string text = render(answer, Format::text);
  std::ranges::replace(text, '\n', ' ');
  return joined(split(text, ' '), " ");
}

/// Asks a question about a log that includes nothing.
inline Answer asked(decltype(score)* question, const std::string& log, const Request& request = {}) {
  MemoryFiles none;
  return question(none, memory_file("log", log), request);
}

inline Answer explained(const std::string& log, const std::optional<std::string>& name, const Request& request = {}) {
  MemoryFiles none;
  return explain(none, memory_file("log", log), name, request);
}

inline Answer compared(const std::string& a, const std::string& b, const Request& request = {}) {
  MemoryFiles none;
  return diff(none, memory_file("a", a), memory_file("b", b), request);
}

inline Answer club_table_of(const std::vector<std::string>& logs, const Request& request = {}) {
  MemoryFiles none;
  std::vector<InputFile> files;
  files.reserve(logs.size());
  for (const std::string& log : logs) files.push_back(memory_file("log" + std::to_string(files.size() + 1), log));
  return standings(none, files, request);
}

inline constexpr std::array every_format{Format::text,     Format::json,   Format::csv,
                                         Format::markdown, Format::bbcode, Format::html};

/// The documents by their names.
inline Files published(const std::string& log, Format format = Format::text, const Request& request = {}) {
  MemoryFiles none;
  Files files;
  for (Document& document : publish(none, memory_file("log", log), format, request).documents)
    files[document.name] = std::move(document.bytes);
  return files;
}

inline Addition added(const std::string& log, const std::string& lines, Adding adding = Adding::if_upheld) {
  MemoryFiles none;
  return add(none, memory_file("log", log), memory_file("log", log), memory_file("lines", lines), adding, {});
}

}  // namespace adjutant::test
