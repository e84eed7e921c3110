#include "scoring/report/sections.hpp"

#include <fmt/format.h>

#include <utility>

#include "parser/text/files.hpp"

namespace adjutant {

void add_title(Answer& answer, const Frame& frame, std::string_view kind) {
  answer.seals = frame.seals;
  const std::string name = or_else(frame.game.value_or(""), kind.empty() ? "The game" : "the game");
  answer.report.title = fmt::format("{}{}{}, {}", kind, kind.empty() ? "" : " of ", name, frame.moment);
  answer.report.caution = frame.caution;
}

void start_answer(Answer& answer, const Frame& frame, std::string_view kind) {
  add_title(answer, frame, kind);
  answer.put("game", frame.game);
  answer.put("turn", frame.turn > 0 ? Datum(frame.turn) : Datum());
  answer.put("ended", frame.ended);
}

void head_as_umpires_copy(Answer& answer, const Frame& frame) {
  answer.put("audience", answer.for_others ? "side" : "umpire");
  if (answer.for_others || !frame.has_umpire) return;
  std::string& caution = answer.report.caution;
  caution = "UMPIRE'S COPY, not for the players" + (caution.empty() ? "" : ". " + caution);
}

void add_caveats(Answer& answer, const Frame& frame, const Assumed& assumed) {
  add_assumptions(answer, assumed.for_readers, assumed.for_programs);
  add_what_ifs(answer, frame.what_ifs);
  add_house_rules(answer, frame.house_rules);
}

std::string announcement_of(const Correction& correction) {
  return fmt::format("{} was changed after it had been sealed: \"{}\". Seal {} replaces {}",
                     capitalised(Stage{correction.from}.text()), correction.why, correction.code, correction.old_code);
}

std::string broken_seal(const Seals& seals) {
  return fmt::format("SEAL BROKEN: {} no longer matches {}", seals.of, *seals.code);
}

void compare_seals(Answer& answer, Seals a, Seals b) {
  a.of = "record A";
  b.of = "record B";
  answer.disputed = answer.disputed || !a.intact || !b.intact;
  if (!a.intact && !b.intact) answer.report.verdict.push_back(broken_seal(a));
  answer.seals = !a.intact && b.intact ? std::move(a) : std::move(b);
}

void add_seals(Answer& answer, const Seals& seals) {
  Table corrections{{Column::json("turn"), Column::json("from"), Column::json("reason"), Column::json("old_seal"),
                     Column::json("seal")}};
  std::vector<std::string> recent;
  for (const Correction& each : seals.corrections) {
    corrections.rows.push_back({each.made_in, each.from, each.why, each.old_code, each.code});
    if (!each.is_recent) continue;
    recent.push_back(announcement_of(each));
    answer.report.verdict.push_back("Correction: " + recent.back());
  }
  answer.put("seal", seals.code);
  answer.put("sealed_turn", seals.code ? Datum(seals.stage.turn) : Datum());
  answer.put("seal_intact", seals.code ? Datum(seals.intact) : Datum());
  answer.put("corrections", answer.list({}, std::move(corrections)));
  if (!seals.code) return;
  answer.report.verdict.push_back(seals.intact ? fmt::format("Sealed to {}: {}", seals.stage.text(), *seals.code)
                                               : broken_seal(seals));
  answer.sheet.constants.emplace_back("seal", seals.intact ? *seals.code : "BROKEN: " + *seals.code);
  if (!recent.empty()) answer.sheet.constants.emplace_back("correction", joined(recent, " | "));
}

Origin withheld_origin() { return whole_file("").origin; }

Cell line_cell(const Origin& origin) {
  if (origin.file->name.empty()) return Cell::data(origin);
  if (!origin.file->included_at.file) return {std::to_string(origin.line), origin, true};
  return {fmt::format("{}:{}", base_name(origin.file->name), origin.line), origin};
}

std::string refusals(const Diagnostics& diagnostics, bool listed_below) {
  return fmt::format("{} refused{}", counted(diagnostics.count(Severity::finding), "claim is", "claims are"),
                     listed_below ? "; see Findings below" : "");
}

Cell turn_cell(TurnNumber turn) { return turn > 0 ? Cell(turn) : Cell("set-up", turn); }

std::int32_t Ranker::next(const Points& points) {
  ++seen_;
  const Fraction displayed = points.value().rounded(2);
  if (std::exchange(last_, displayed) != displayed) rank_ = seen_;
  return rank_;
}

}  // namespace adjutant
