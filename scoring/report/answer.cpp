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

Datum document_of(const Answer& answer) {
  Datum::Fields document{{"schema", 1}};
  if (!answer.has_failed()) document.insert(document.end(), answer.data.begin(), answer.data.end());
  document.push_back(
      {"diagnostics",
       to_datum(answer.for_others ? fit_for_others(answer.diagnostics) : answer.diagnostics, answer.lists_checked)});
  return document;
}

}  // namespace

Datum Answer::list(Heading heading, Table table) {
  if (!heading.text.empty()) report.section(std::move(heading), table);
  Datum::Rows rows = std::make_shared<const Table>(std::move(table));
  if (sheet.takes(*rows)) sheet.lists.push_back(rows);
  return rows;
}

void render(const Answer& answer, Rendering how, const Sink& sink) {
  if (answer.has_failed() && how.format != Format::json) return;
  Writer out(sink, how.is_signed && !answer.report.is_brief);
  if (!answer.image.empty()) {
    out += answer.image + '\n';
    out.sign_off("<!-- ", " -->\n");
    return out.flush();
  }
  switch (how.format) {
    case Format::text: write_text(out, answer.report, how.coloured); break;
    case Format::csv: write_csv(out, answer.sheet); break;
    case Format::markdown: write_markdown(out, answer.report); break;
    case Format::bbcode: write_bbcode(out, answer.report); break;
    case Format::html: write_html(out, answer.report); break;
    case Format::json: write_json(out, document_of(answer)); break;
  }
  out.flush();
}

std::string render(const Answer& answer, Format format, bool coloured) {
  std::string text;
  render(answer, {format, coloured}, [&](std::string_view piece) { text += piece; });
  return text;
}

}  // namespace adjutant
