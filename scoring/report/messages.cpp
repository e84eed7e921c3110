#include <fmt/format.h>

#include "parser/text/unicode.hpp"
#include "scoring/report/render.hpp"

namespace adjutant {
namespace {

/// The line as typed, and the caret that goes under it. Of a very long line, only the part around the caret.
std::pair<std::string, std::string> excerpt(const Location& where) {
  constexpr std::size_t shown = 200;
  const std::u32string points = unicode::code_points(where.typed);
  const std::size_t at = std::min<std::size_t>(where.column - 1, points.size());
  const std::size_t first = points.size() > shown && at > shown / 2 ? at - shown / 2 : 0;
  const std::size_t last = std::min(first + shown, points.size());
  std::string line = first > 0 ? "..." : "";
  std::string caret(line.size(), ' ');
  std::size_t underlined = 0;
  for (std::size_t i = first; i < last; ++i) {
    // Copying a tab keeps the caret under its word at any tab width.
    const bool tab = points[i] == '\t';
    const char32_t point = !tab && unicode::is_control(points[i]) ? unicode::replacement : points[i];
    unicode::append(line, point);
    if (i < at) caret.append(tab ? 1 : unicode::width(point), tab ? '\t' : ' ');
    if (i >= at && i < at + where.width) underlined += unicode::width(point);
  }
  return {last < points.size() ? line + "..." : line,
          caret.append("^").append(std::max<std::size_t>(underlined, 1) - 1, '~')};
}

std::vector<Origin> include_chain(const Origin& origin) {
  std::vector<Origin> chain;
  for (const SourceFile* file = origin.file.get(); file != nullptr && file->included_at.file;
       file = file->included_at.file.get()) {
    chain.push_back(file->included_at);
  }
  return chain;
}

std::string repeats_of(const Diagnostic& diagnostic) {
  std::vector<std::string> places;
  places.reserve(diagnostic.repeats.size() + 1);
  for (const Origin& origin : diagnostic.repeats) {
    // Another log may have the same name in another folder.
    const bool is_here = origin.file_name() == diagnostic.where.origin.file_name();
    places.push_back(is_here           ? origin.cite(diagnostic.where.origin)
                     : origin.line > 0 ? fmt::format("{} line {}", origin.file_name(), origin.line)
                                       : origin.file_name());
  }
  if (diagnostic.repeat_count > places.size())
    places.push_back(counted(diagnostic.repeat_count - places.size(), "more line"));
  return "the same goes for " + listed(places, "and");
}

std::string to_text(const Diagnostic& diagnostic, bool coloured) {
  constexpr std::array<std::string_view, 3> colours{"1;31", "1;35", "1;33"};
  const std::string_view colour = colours.at(ordinal(diagnostic.code.severity));
  const Location& where = diagnostic.where;
  std::string place = where.origin.file ? printable(where.origin.file->name) : "adjutant";
  if (where.origin.line > 0) place += fmt::format(":{}:{}", where.origin.line, where.column);
  std::string out = fmt::format("{} {} {} [{}]\n", styled(place + ':', "1", coloured),
                                styled(fmt::format("{}:", word(diagnostic.code.severity)), colour, coloured),
                                printable(diagnostic.message), diagnostic.code.id);
  const std::string number = fmt::format("{:>5}", where.origin.line);
  const std::string margin(number.size(), ' ');
  if (!where.typed.empty()) {
    const auto [line, caret] = excerpt(where);
    out += fmt::format("{} | {}\n{} | {}\n", number, line, margin, styled(caret, colour, coloured));
  }
  const auto note = [&](const std::string& text) { out += fmt::format("{} = {}\n", margin, printable(text)); };
  // The mended line says more than a list of what the grammar allows.
  const bool is_grammar = diagnostic.code == code::syntax || diagnostic.code == code::unknown_statement;
  if (!diagnostic.remedy.empty() && (!is_grammar || diagnostic.fixes.empty())) note(diagnostic.remedy);
  const bool has_caveat = !diagnostic.fixes.empty() && !diagnostic.fixes.front().caveat.empty();
  for (const Fix& fix : diagnostic.fixes) {
    const bool is_first = &fix == diagnostic.fixes.data();
    note(fmt::format("{:>{}}: {}",
                     !is_first    ? "or"
                     : has_caveat ? "perhaps"
                                  : "write",
                     has_caveat ? 7 : 5,
                     fix.about.empty() ? fix.statement : fmt::format("{}   # {}", fix.statement, fix.about)));
    const bool is_shared = &fix != &diagnostic.fixes.back() && (&fix + 1)->caveat == fix.caveat;
    if (!fix.caveat.empty() && !is_shared) note("    but " + fix.caveat);
  }
  if (!diagnostic.repeats.empty()) note(repeats_of(diagnostic));
  for (const Origin& origin : include_chain(where.origin))
    note(fmt::format("included from {}:{}", origin.file_name(), origin.line));
  return out;
}

/// The list, and a last entry for each severity that counts those left out of it.
std::vector<Diagnostic> with_omissions(const Diagnostics& diagnostics) {
  std::vector<Diagnostic> all = diagnostics.list();
  for (const Severity severity : {Severity::warning, Severity::finding, Severity::error}) {
    const std::size_t omitted = diagnostics.omitted(severity);
    if (omitted == 0) continue;
    all.push_back({{code::limit.id, severity},
                   {},
                   counted(omitted, fmt::format("more {}", word(severity))) + " not shown",
                   "mend those above, and run it again"});
  }
  return all;
}

Datum::Fields place_of(const Origin& origin) {
  return {{"file", origin.file ? Datum(origin.file->name) : Datum()},
          {"line", origin.line > 0 ? Datum(origin.line) : Datum()}};
}

Datum places_of(const std::vector<Origin>& origins) {
  Datum::List places;
  for (const Origin& origin : origins) places.emplace_back(place_of(origin));
  return places;
}

Datum fixes_of(const Diagnostic& diagnostic) {
  Datum::List fixes;
  for (const Fix& fix : diagnostic.fixes) {
    Datum::Fields fields{
        {"lines", Datum::List(fix.lines.begin(), fix.lines.end())}, {"statement", fix.statement}, {"text", fix.line}};
    if (!fix.caveat.empty()) fields.push_back({"caveat", fix.caveat});
    fixes.emplace_back(std::move(fields));
  }
  return fixes;
}

}  // namespace

std::string render(const Diagnostics& diagnostics, bool coloured) {
  std::string out;
  for (const Diagnostic& diagnostic : with_omissions(diagnostics)) {
    if (!diagnostic.for_audit) out += to_text(diagnostic, coloured);
  }
  return out;
}

Datum to_datum(const Diagnostics& diagnostics, bool with_checked) {
  std::vector<Diagnostic> all = with_omissions(diagnostics);
  if (with_checked) all.insert(all.end(), diagnostics.checked().begin(), diagnostics.checked().end());
  Datum::List list;
  for (const Diagnostic& diagnostic : all) {
    const Origin& origin = diagnostic.where.origin;
    Datum::Fields fields{{"severity", word(diagnostic.code.severity)}, {"code", diagnostic.code.id}};
    std::ranges::move(place_of(origin), std::back_inserter(fields));
    fields.push_back({"column", origin.line > 0 ? Datum(diagnostic.where.column) : Datum()});
    fields.push_back({"message", diagnostic.message});
    fields.push_back({"remedy", diagnostic.remedy});
    if (!diagnostic.fixes.empty()) fields.push_back({"fixes", fixes_of(diagnostic)});
    if (!diagnostic.repeats.empty()) fields.push_back({"also", places_of(diagnostic.repeats)});
    if (origin.file && origin.file->included_at.file)
      fields.push_back({"included_from", places_of(include_chain(origin))});
    if (origin.checked && diagnostic.code.severity == Severity::warning) fields.push_back({"checked", true});
    list.emplace_back(std::move(fields));
  }
  return list;
}

}  // namespace adjutant
