#include <fmt/format.h>

#include <deque>

#include "parser/log/email.hpp"
#include "parser/text/line_reader.hpp"
#include "scoring/seals/sealed_log.hpp"
#include "scoring/view/replaying.hpp"

namespace adjutant {
namespace {

void vouch(Report& report, const seals::SealedLog& log, const seals::SealLine& seal) {
  report.verdict.push_back(fmt::format("The code vouches for this log up to {}{}",
                                       seal.stage.turn > 0 && !seal.stage.ended ? "the close of " : "",
                                       seal.stage.text()));
  if (log.last_stage() > seal.stage)
    report.add(Paragraph{fmt::format("The log goes on to {}. This code says nothing of what follows {}.",
                                     log.last_stage().text(), seal.stage.text())});
  if (const auto breach = log.breach_from(log.first_standing()))
    report.verdict.push_back("But a later seal is BROKEN: " + seals::describe(*breach));
}

bool vouches_for(const std::string& code, const seals::SealedLog& log) {
  return std::ranges::count(log.seals(), code, &seals::SealLine::true_code) > 0;
}

/// An honest log may have been through the mail, and then its sender must not be accused. Throws Failure.
void blame_mail(FileReader& files, const InputFile& log, const std::string& code, bool has_unreadable_lines) {
  std::deque<std::string> texts;
  std::optional<Failure> cause;
  const auto undo_harm = [&](InputFile& file) {
    Letter letter = open_letter(file);
    unwrap(letter, {});
    const auto blame = [&](const std::vector<std::uint32_t>& lines, Code kind, std::string_view deed) {
      if (cause || lines.empty()) return;
      Location where = whole_file(file.name);
      where.origin.line = lines.front();
      where.typed = read_lines(file).at(lines.front() - 1);
      cause.emplace(kind, std::move(where), fmt::format("a mail program has {}", deed),
                    "then check the code against that, or have the log sent as an attachment",
                    NextStep{.kind = NextStep::Kind::undo_email, .names = {file.name}, .log = log.name});
    };
    blame(letter.harm.encoded, code::quoted_printable, "written this file as quoted-printable");
    blame(letter.harm.quoted, code::email_quote, "put `>` before this file's lines");
    blame(letter.harm.wrapped, code::wrapped_line, "wrapped this file's long lines");
    file.open = memory_file(file.name, texts.emplace_back(letter.text())).open;
  };
  bool holds_when_undone = false;
  try {
    InputFile whole = log;
    undo_harm(whole);
    WatchedFiles parts(files, undo_harm);
    holds_when_undone = vouches_for(code, seals::SealedLog({whole}, parts));
  } catch (const Failure&) {
    return;  // It is too long to have been pasted into a letter.
  }
  if (!cause || !(holds_when_undone || has_unreadable_lines)) return;
  cause->diagnostic.message +=
      holds_when_undone ? "; with that undone, it is the log that was sealed" : ", so the code cannot be checked yet";
  throw Failure(*cause);
}

/// Whoever changed the log could have written any of this, so it is only the log's own word. Returns the turn it
/// blames.
std::optional<TurnNumber> give_own_account(Report& report, const seals::SealedLog& log, const std::string& code) {
  const std::vector<seals::SealLine>& seals = log.seals();
  const auto line = std::ranges::find(seals, code, &seals::SealLine::code);
  if (line == seals.end()) {
    report.add(
        Paragraph{"None of its seals gives this code, or claims to. If the code is typed as it was published, "
                  "this is another game's log, or its seals were removed or made anew."});
    return std::nullopt;
  }
  std::size_t first = 0;
  for (auto each = seals.begin(); each <= line; ++each) {
    if (each->correction) first = static_cast<std::size_t>(each - seals.begin());
  }
  const seals::Breach breach = log.breach_from(first).value();
  report.add(Paragraph{breach.first ? fmt::format("By its own seal lines, {}.", seals::describe(breach))
                                    : "One of its seal lines has been changed or removed."});
  Bullets corrections;
  for (auto each = line + 1; each != seals.end(); ++each) {
    if (each->correction) corrections.items.push_back(announcement_of(*each->correction) + ".");
  }
  report.section({"Corrections on record since"}, std::move(corrections));
  return breach.first ? std::optional(breach.first->turn) : std::nullopt;
}

}  // namespace

// It replays nothing, so neither the rules nor an error in a later turn can sway it.
Answer verify(FileReader& files, const InputFile& log, const std::string& code, const Request& request) {
  return answering(request, Question::other, [&](Answer& answer) {
    const std::string wanted = seals::tidy_code(code);
    if (wanted.empty())
      throw Failure(code::usage, {}, quote(code) + " is not a seal's code",
                    "a code is eight groups of four, from 0 to 9 and a to f; copy the whole of it");
    const seals::SealedLog sealed({log}, files);
    const auto seal = std::ranges::find(sealed.seals(), wanted, &seals::SealLine::true_code);
    const bool verified = seal != sealed.seals().end();
    if (!verified && sealed.gaps.has_errors()) return answer.diagnostics.merge(sealed.gaps);
    if (!verified) blame_mail(files, log, wanted, sealed.has_unreadable_lines);
    if (verified && seal->is_literal) answer.diagnostics.add(seals::partial_cover(*seal));
    answer.report.title = "Seal " + wanted;
    answer.disputed = !verified;
    std::optional<TurnNumber> changed;
    if (verified) {
      vouch(answer.report, sealed, *seal);
    } else {
      answer.report.verdict.emplace_back("This is NOT the log that was sealed with that code");
      changed = give_own_account(answer.report, sealed, wanted);
    }
    const Table table{{Column::data("seal"), Column::data("verified"), Column::data("turn"), Column::data("ended"),
                       Column::data("first_changed")},
                      {{wanted,
                        {verified ? "yes" : "no", verified},
                        verified ? Cell(seal->stage.turn) : Cell(),
                        verified ? Cell(seal->stage.ended ? "yes" : "no", seal->stage.ended) : Cell(),
                        changed}}};
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
      answer.sheet.columns.push_back(table.columns[i].sheet);
      answer.put(table.columns[i].key, table.rows[0][i].datum);
    }
    answer.list({}, table);
    add_house_rules(answer, {});
  });
}

}  // namespace adjutant
