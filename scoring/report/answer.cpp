#include "scoring/report/answer.hpp"

#include "scoring/report/render.hpp"

namespace adjutant {
namespace {

/// An error in a log may quote any side's secrets. One in the request has no place in a file, and quotes none.
Diagnostics fit_for_others(const Diagnostics& diagnostics) {
  Diagnostics fit;
  const auto tells_of_log = [](const Diagnostic& each) {
    return each.where.origin.file || each.code.severity != Severity::error;
  };
  if (!diagnostics.has_errors()) return fit;
  if (std::ranges::none_of(diagnostics.list(), tells_of_log)) return diagnostics;
  fit.add({code::withheld, {}, "this copy could not be made", "the umpire has been shown why"});
  return fit;
}

}  // namespace

Datum Answer::list(Heading heading, Table table) {
  if (!heading.text.empty()) report.section(std::move(heading), table);
  Datum::Rows rows = std::make_shared<const Table>(std::move(table));
  if (sheet.takes(*rows)) sheet.lists.push_back(rows);
  return rows;
}

std::string render(const Answer& answer, Format format, bool coloured) {
  const bool failed = answer.diagnostics.has_errors() && !answer.stands_despite_errors;
  if (failed && format != Format::json) return {};
  switch (format) {
    case Format::text: return to_text(answer.report, coloured);
    case Format::csv: return to_csv(answer.sheet);
    case Format::markdown: return to_markdown(answer.report);
    case Format::bbcode: return to_bbcode(answer.report);
    case Format::html: return to_html(answer.report);
    case Format::json: break;
  }
  Datum::Fields document{{"schema", 1}};
  if (!failed) document.insert(document.end(), answer.data.begin(), answer.data.end());
  document.push_back(
      {"diagnostics",
       to_datum(answer.for_others ? fit_for_others(answer.diagnostics) : answer.diagnostics, answer.lists_checked)});
  return to_json(std::move(document));
}

}  // namespace adjutant
