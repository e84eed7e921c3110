#include <fmt/format.h>

#include "parser/text/line_reader.hpp"
#include "scoring/view/obstacles.hpp"
#include "scoring/view/reliance.hpp"
#include "scoring/view/replaying.hpp"
#include "scoring/writing/extended_log.hpp"

namespace adjutant {
namespace {

/// Leaves out the findings and warnings that the log already had, which are no reason to refuse the new lines.
Diagnostics fresh_diagnostics(const Diagnostics& before, const Diagnostics& after) {
  const auto key = [](const Diagnostic& d) {
    // A seal that is broken already can be broken in an earlier turn, but its line may merely have moved down.
    if (d.code == code::seal_broken) return d.message;
    return fmt::format("{} {}:{}:{}", d.code.id, d.where.origin.file_name(), d.where.origin.line, d.where.column);
  };
  std::set<std::string> old;
  for (const Diagnostic& diagnostic : before.list()) old.insert(key(diagnostic));
  Diagnostics fresh;
  for (const Diagnostic& diagnostic : after.list()) {
    if (diagnostic.code.severity == Severity::error || !old.contains(key(diagnostic))) fresh.add(diagnostic);
  }
  for (const Severity severity : {Severity::error, Severity::finding}) {
    fresh.count_unlisted(
        severity, after.omitted(severity) -
                      (severity == Severity::error ? 0 : std::min(before.omitted(severity), after.omitted(severity))));
  }
  return fresh;
}

std::string verdict_on(const std::string& what, bool added, Adding adding, const Request& request) {
  if (added) return "Added " + what;
  if (adding == Adding::dry_run)
    return fmt::format("Dry run, so nothing was added. Adding {} would have the effect below", what);
  return worded(request, {"Nothing was added, because a claim is refused"}, {NextStep::Kind::force_addition}).text;
}

/// The units that the new statements hit, and the assumed values that they read or that nothing had relied on before.
class Brought : public Reliance {
 public:
  Brought(Umpire& after, const Umpire& before) : Reliance(after), after_(after), before_(before) {}

  void on_statement(const Event& event) override {
    // Closing a turn looks over all the old figures again.
    if (after_.game.statement > before_.game.statement && !std::holds_alternative<event::Turn>(event)) rely();
    restart();
  }
  void on_combat(const Combat& combat) override {
    for (const Casualty& casualty : combat.casualties) {
      count_men(casualty.piece->arm.value_or(Arm::supply), casualty.lost);
      if (casualty.lost > 0 && after_.game.statement > before_.game.statement) hit_.insert(casualty.piece->id);
    }
  }
  void on_totals(const TotalsBooked& totals) override { count_men(Arm::guns, totals.change[Arm::guns]); }

  /// What each unit that they hit has left.
  [[nodiscard]] Table left() const {
    Table table{{Column::json("name"), Column::json("strength"), Column::json("measure")}};
    for (const PieceId id : hit_) {
      const Piece& unit = after_.game.pieces[id];
      if (unit.strength) table.rows.push_back({unit.name, *unit.strength, word(measure_of(unit.kind))});
    }
    return table;
  }

  [[nodiscard]] std::vector<Assumption> list() const {
    const std::vector<Assumption> old = before_.assumptions();
    std::vector<Assumption> brought = after_.assumptions();
    std::erase_if(brought, [&](const Assumption& each) {
      return !relies_on(each) && std::ranges::count(old, each.key, &Assumption::key) > 0;
    });
    return brought;
  }

 private:
  /// The report will show these as men lost, which for guns rests on a setting.
  void count_men(Arm arm, Strength lost) const { static_cast<void>(after_.game.in_men(arm, lost)); }

  const Umpire& after_;
  const Umpire& before_;
  std::set<PieceId> hit_;
};

/// Whether a line that is being added would tell a secret.
bool lets_slip(const Replay& after, const InputFile& old_part) {
  Obstacles secrets;
  std::optional<std::size_t> old_lines;
  add_secrets(secrets, after, [&](const Indiscretion& each) {
    const Origin& origin = each.warning->where.origin;
    if (origin.file->identity != old_part.identity) return false;
    if (!old_lines) old_lines = read_lines(old_part).size();
    return origin.line > *old_lines;
  });
  return !secrets.reasons.empty();
}

void add_effect(Answer& answer, const Replay& before, const Replay& after, const Brought& brought) {
  // The new lines may be what the old log lacked, and then it has no figures to compare.
  const Umpire* old = before.diagnostics().has_errors() ? nullptr : &before.umpire();
  const Umpire& now = after.umpire();
  for (const Reporter* club : reporters(now.game.clubs.all())) club->add_news(answer, old, now);
  const std::vector<Movement> moved =
      movements(old != nullptr ? figures_of(*old) : std::vector<Figure>(), figures_of(now));
  answer.put("changes", answer.list({"Changes"}, movement_table(moved, "Before", "After")));
  answer.put("left", answer.list({}, brought.left()));
  if (moved.empty()) answer.report.add(Paragraph{"No score or result changes."});
  add_caveats(answer, frame_of(after), {brought.list(), brought.list()});
}

}  // namespace

Addition add(FileReader& files, const InputFile& log, const InputFile& part, const InputFile& statements, Adding adding,
             const Request& request) {
  Addition addition{.file = part.name};
  addition.answer = answering(request, Question::other, [&](Answer& answer) {
    const std::vector<std::string> lines = read_lines(statements);
    if (std::ranges::all_of(lines, [](const std::string& line) { return trimmed(line).empty(); }))
      throw Failure(code::usage, {}, "there are no statements to add", "give at least one",
                    {NextStep::Kind::give_statements});
    std::string bytes = read_all(part);
    const std::size_t old_size = bytes.size();
    bytes += continuation(part.name, bytes, lines);
    const Settings settings(request.clubs);
    Replay before(settings);
    Replay after(settings);
    ExtendedLog shorter(files, log, part, std::string_view(bytes).substr(0, old_size));
    before.run(shorter.log(), shorter);
    Brought brought(after.umpire(), before.umpire());
    ExtendedLog longer(files, log, part, bytes);
    after.run(longer.log(), longer);
    answer.diagnostics =
        fresh_diagnostics(before.diagnostics(), with_fixes(after.diagnostics(), longer, longer.log(), request.clubs));
    if (answer.diagnostics.has_errors()) return;
    longer.check_part_was_read();

    const bool tells_secret = lets_slip(after, memory_file(part.identity, std::string_view(bytes).substr(0, old_size)));
    answer.disputed = tells_secret || answer.diagnostics.count(Severity::finding) > 0;
    const bool added =
        adding == Adding::despite_findings ? !tells_secret : adding == Adding::if_upheld && !answer.disputed;
    const auto count = static_cast<std::int64_t>(after.game().statement - before.game().statement);
    answer.sheet.columns = {"figure", "name", "before", "after", "change"};
    answer.sheet.remarks = {"figure", "name", "after"};
    start_answer(answer, frame_of(after));
    answer.report.verdict.push_back(
        tells_secret
            ? "Nothing was added, because a secret would reach the enemy"
            : verdict_on(fmt::format("{} to {}", count > 0 ? counted(count, "statement") : "the text", part.name),
                         added, adding, request));
    answer.put("added", added);
    answer.put("statements", count);
    add_effect(answer, before, after, brought);
    if (added) addition.bytes = bytes.substr(old_size);
  });
  return addition;
}

}  // namespace adjutant
