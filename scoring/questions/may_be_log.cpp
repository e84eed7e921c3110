#include <utility>

#include "parser/statement_reader.hpp"
#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"
#include "scoring/adjutant.hpp"

namespace adjutant {
namespace {

/// In these formats nothing else can follow the opening.
bool opens_as_document(const InputFile& file) {
  std::array<char, 64> bytes{};
  const std::string_view start(bytes.data(), file.open()->read(bytes));
  return start.starts_with("<!DOCTYPE html>\n<html lang=\"en\">") || start.starts_with("{\n  \"schema\": ");
}

/// The title of a report, or the headings of a sheet.
bool is_report_title(std::string_view line) {
  constexpr std::array marks{", after turn ", ", ended in turn ", ", before the first turn",
                             " against B: ",  "Club standings",   "Settings",
                             "figure,name,",  "kind,turn,",       "kind,name,",
                             "turn,file,",    "list,name,",       "key,value,",
                             "rank,player,",  "side,rank,",       "seal,verified,",
                             "account,turn,", "player,game,"};
  return std::ranges::any_of(marks, [&](const char* mark) { return line.find(mark) != std::string_view::npos; });
}

/// A report quotes statements too, but only deep in a table or as the line that replaces an assumed value.
bool is_more_than_a_report_has(const LineReader::Line& line, const Statement& statement,
                               const grammar::Opener* opener) {
  Event event;
  return opener != nullptr && !line.text.starts_with("    ") && grammar::parse(statement.text(), *opener, event) &&
         !std::holds_alternative<event::Set>(event) && !std::holds_alternative<event::LossPoints>(event);
}

/// A table's headings can read as a statement, as `Objective  Points  Held by` does. The rule under them tells.
bool is_rule(std::string_view line) {
  return line.find("--  --") != std::string_view::npos && line.find_first_not_of("- ") == std::string_view::npos;
}

bool has_log_lines(const InputFile& file) {
  LineReader lines(std::make_shared<SourceFile>(SourceFile{file.name}), file.open(), nullptr);
  const bool named_as_log = unicode::folded(base_name(file.name)).find(".turns") != std::string::npos;
  bool is_report = false;
  bool under_comment = false;
  bool under_statement = false;
  Statement statement;
  for (LineReader::Line line; lines.next(line);) {
    if (under_statement && !is_rule(line.text)) return true;
    statement.assign(line, lines.number());
    const grammar::Opener* opener = grammar::find_opener(statement.text());
    const bool comment = trimmed(line.text).starts_with('#');
    if (lines.number() == 1) is_report = is_report_title(line.text);
    // A log's first comment can read like a Markdown title, but no log goes on with bold type or a list.
    if (lines.number() == 1) under_comment = comment;
    if (lines.number() > 1 && !line.text.empty() && std::exchange(under_comment, false))
      is_report = is_report && (line.text.starts_with("**") || line.text.starts_with("> **") ||
                                line.text.starts_with("- ") || line.text.starts_with("## "));
    if (named_as_log && !trimmed(line.text).empty()) return true;
    if (!is_report && (opener != nullptr || comment)) return true;
    under_statement = is_report && is_more_than_a_report_has(line, statement, opener);
  }
  return under_statement;
}

}  // namespace

bool may_be_log(const InputFile& file) {
  try {
    return !opens_as_document(file) && has_log_lines(file);
  } catch (const Failure&) {
    return true;  // What cannot be read may be a log in a Word file, or a damaged one.
  }
}

}  // namespace adjutant
