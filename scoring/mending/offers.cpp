#include "scoring/mending/mender.hpp"

#include "parser/log/email.hpp"
#include "parser/text/limits.hpp"
#include "parser/text/line_reader.hpp"
#include "parser/text/words.hpp"

namespace adjutant::mending {
namespace {

bool is_error_in(const Diagnostic& diagnostic, const std::string& identity) {
  const Origin& origin = diagnostic.where.origin;
  return diagnostic.code.severity == Severity::error && origin.file && origin.line > 0 &&
         origin.file->identity == identity;
}

const Diagnostic* first_error_in(const Diagnostics& diagnostics, const InputFile& file) {
  const auto in_file = [&](const Diagnostic& diagnostic) { return is_error_in(diagnostic, file.identity); };
  const auto first = std::ranges::find_if(diagnostics.list(), in_file);
  return first != diagnostics.list().end() ? &*first : nullptr;
}

/// Nothing if the file is unharmed, or its errors already name the cause once.
std::optional<Diagnostic> blame_email(const Diagnostics& diagnostics, const InputFile& file, const Letter::Harm& harm) {
  // A stray line or two must not hide the log's other mistakes.
  const std::size_t errors = diagnostics.count(Severity::error);
  const std::size_t harms = harm.wrapped.size() + static_cast<std::size_t>(std::ranges::count(
                                                      diagnostics.list(), code::email_quote, &Diagnostic::code));
  const bool is_crowd = errors > 1 && (harms > 2 || (harms == 2 && errors <= 4));
  if (!is_crowd && harm.encoded.empty()) return std::nullopt;

  std::vector<std::string> deeds;
  if (!harm.encoded.empty()) deeds.emplace_back("written it as quoted-printable, with `=` codes");
  if (!harm.quoted.empty()) deeds.push_back("put `>` before " + counted(harm.quoted.size(), "line"));
  if (!harm.wrapped.empty()) deeds.push_back("wrapped its long lines at " + counted(harm.wrapped.size(), "place"));
  const std::uint32_t line = (!harm.encoded.empty()  ? harm.encoded
                              : !harm.quoted.empty() ? harm.quoted
                                                     : harm.wrapped)
                                 .front();
  Diagnostic error{!harm.encoded.empty()  ? code::quoted_printable
                   : !harm.quoted.empty() ? code::email_quote
                                          : code::wrapped_line};
  error.where.origin.file = first_error_in(diagnostics, file)->where.origin.file;
  error.where.origin.line = line;
  error.where.typed = read_lines(file).at(line - 1);
  error.message = "this file has been through a mail program, which has " + listed(deeds, "and");
  error.remedy = harm.quoted.empty() ? "a log that is sent as an attachment arrives whole"
                                     : "first check that the lines with `>` are not an old turn";
  return error;
}

}  // namespace

void attach_fixes(Diagnostics& diagnostics, const Mendings& mendings) {
  for (const Mending& mending : mendings.list) {
    if (mending.fixes.empty()) continue;
    bool is_given = false;
    diagnostics.reword([&](Diagnostic& diagnostic) {
      const bool is_its_line = is_error_in(diagnostic, mending.origin.file->identity) &&
                               std::ranges::count(mending.fixes.front().lines, diagnostic.where.origin.line) > 0;
      if (is_its_line && diagnostic.code != code::email_quote && !std::exchange(is_given, true))
        diagnostic.fixes = mending.fixes;
    });
  }
}

std::set<std::uint32_t> lines_meant_as_statements(const Mendings& mendings, const InputFile& file) {
  std::set<std::uint32_t> lines;
  for (const Mending& mending : mendings.list) {
    if (mending.origin.file->identity == file.identity) lines.insert(mending.origin.line);
  }
  return lines;
}

void offer_fixes(Diagnostics& diagnostics, FileReader& files, const InputFile& log, const Settings& settings) {
  std::map<std::string, InputFile> parts{{log.identity, log}};
  WatchedFiles watched(files, [&](const InputFile& file) { parts.emplace(file.identity, file); });
  Conditions conditions{.most_refusals = limits::errors_shown};
  const Mendings mendings = find_fixes(watched, {log}, settings, conditions);
  Diagnostics causes;
  for (const auto& [identity, file] : parts) {
    const Diagnostic* first = first_error_in(diagnostics, file);
    if (first == nullptr || first->code == code::not_a_log || first->code == code::limit) continue;
    try {
      Letter letter = open_letter(file);
      const std::set<std::uint32_t> statements = lines_meant_as_statements(mendings, file);
      unwrap(letter, statements);
      if (auto cause = blame_email(diagnostics, file, letter.harm)) causes.add(std::move(*cause));
      for (const std::uint32_t line : letter.harm.doubtful) {
        if (statements.contains(line)) conditions.under_comments.emplace(identity, line);
      }
    } catch (const Failure&) {
      continue;  // The errors that the file already has will do.
    }
  }
  if (causes.has_errors()) {
    diagnostics = std::move(causes);
  } else {
    attach_fixes(diagnostics,
                 conditions.under_comments.empty() ? mendings : find_fixes(files, {log}, settings, conditions));
  }
  diagnostics.reword([&](Diagnostic& diagnostic) {
    const Code kind = diagnostic.code;
    if (kind == code::email_quote || kind == code::wrapped_line || kind == code::quoted_printable)
      diagnostic.next_step = {
          .kind = NextStep::Kind::undo_email, .names = {diagnostic.where.origin.file_name()}, .log = log.name};
  });
}

}  // namespace adjutant::mending
