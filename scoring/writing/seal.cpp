#include <fmt/format.h>

#include "parser/text/line_reader.hpp"
#include "scoring/seals/sealed_log.hpp"
#include "scoring/view/obstacles.hpp"
#include "scoring/view/replaying.hpp"
#include "scoring/writing/extended_log.hpp"

namespace adjutant {
namespace {

void check_sealing(const Sealing& sealing) {
  if (sealing.random_bytes == Sealing().random_bytes)
    throw Failure(code::usage, {}, "a seal needs random bytes, and none were given", "take them from the system");
  const auto& why = sealing.correction;
  if (why && (trimmed(*why).empty() || printable(*why) != *why))
    throw Failure(code::usage, {}, "a correction needs its reason, on one line", "every player will read it");
  if (sealing.releases_reason && !why)
    throw Failure(code::usage, {}, "there is no correction whose reason could be released",
                  "to release a line of the log, end it with `# released`");
}

/// The line that it points at will not be written.
Diagnostic about_the_reason(const Diagnostic& warning) {
  return {.code = warning.code,
          .message = "as the correction's reason, " + warning.message,
          .remedy = "word it without the name, or give it out on purpose",
          .next_step = {NextStep::Kind::release_reason}};
}

/// What will be hard to mend from now on.
void add_reminder(Answer& answer, const Diagnostics& diagnostics) {
  std::vector<std::string> counts;
  if (const std::size_t findings = diagnostics.count(Severity::finding)) counts.push_back(counted(findings, "finding"));
  if (const std::int64_t warnings = std::ranges::count_if(diagnostics.list(), is_doubt))
    counts.push_back(counted(warnings, "warning"));
  if (!counts.empty())
    answer.report.add(Paragraph{fmt::format("The log has {}, which its audit shows.", listed(counts, "and"))});
}

void report_sealing(Answer& answer, const Replay& replay, bool added, std::string verdict) {
  start_answer(answer, frame_of(replay));
  answer.report.verdict.push_back(std::move(verdict));
  answer.put("added", added);
  answer.sheet.columns = {"turn", "added"};
  answer.list({}, {{Column::csv("turn"), Column::csv("added")}, {{replay.game().turn, added ? "yes" : "no"}}});
  if (added) {
    answer.report.add(
        Paragraph{"Publish the code, but not the `seal` line: its salt is what keeps the code from telling anything."});
    add_reminder(answer, replay.diagnostics());
  }
  add_caveats(answer, frame_of(replay), {{}, replay.umpire().assumptions()});
}

}  // namespace

Addition seal(FileReader& files, const InputFile& log, const Sealing& sealing, const Request& request) {
  const InputFile& part = sealing.part ? *sealing.part : log;
  Addition addition{.file = part.name};
  addition.answer = answering(request, Question::other, [&](Answer& answer) {
    check_sealing(sealing);
    const Settings settings(request.clubs);
    const std::string bytes = read_all(part);
    ExtendedLog old(files, log, part, bytes);
    Replay before(settings);
    before.run(old.log(), old);
    if (before.diagnostics().has_errors())
      return answer.diagnostics.merge(with_fixes(before.diagnostics(), old, old.log(), request.clubs));
    old.check_part_was_read();

    const Seals& seals = before.game().seals;
    if (seals.intact && sealing.correction)
      throw Failure(code::usage, {}, "nothing that was sealed has changed, so there is nothing to correct",
                    "make the change in the log first");
    const auto refuse = [&](const Obstacles& obstacles) {
      for (const Diagnostic& each : obstacles.diagnostics) answer.diagnostics.add(each);
      answer.disputed = true;
      report_sealing(answer, before, false, obstacles.after("Nothing was added"));
    };
    Obstacles obstacles = sealing.correction ? Obstacles() : broken_seals(before);
    add_skipped_files(obstacles, before);
    add_secrets(obstacles, before,
                [&](const Indiscretion& each) { return !seals.code || !seals.intact || each.turn > seals.stage.turn; });
    if (!obstacles.reasons.empty()) return refuse(obstacles);
    const seals::SealedLog sealed({old.log()}, old);
    if (seals.intact && seals.code && seals.stage >= sealed.last_stage() && !sealed.seals().back().is_literal)
      return report_sealing(answer, before, false, "Nothing was added, because the books are closed already");

    std::vector<std::string> lines = sealed.next_seal(sealing.random_bytes, sealing.correction);
    if (sealing.releases_reason) lines.back() += "  # released";
    const std::string more = continuation(part.name, bytes, lines);
    const std::string all = bytes + more;
    ExtendedLog longer(files, log, part, all);
    Replay after(settings);
    after.run(longer.log(), longer);
    if (after.diagnostics().has_errors()) return answer.diagnostics.merge(after.diagnostics());
    if (!after.game().seals.intact)
      throw Failure(code::log_changed, whole_file(part.name), "the seal does not hold where it would be added",
                    "check that nothing else is changing the log, and that this file is included only once");
    add_secrets(obstacles, after,
                [&](const Indiscretion& each) { return each.correction && each.correction == sealing.correction; });
    for (Diagnostic& each : obstacles.diagnostics) each = about_the_reason(each);
    if (!obstacles.reasons.empty()) return refuse(obstacles);
    report_sealing(answer, after, true, "Added a seal to " + part.name);
    addition.bytes = more;
  });
  return addition;
}

}  // namespace adjutant
