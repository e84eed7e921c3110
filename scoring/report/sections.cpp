#include "scoring/report/sections.hpp"

#include <fmt/format.h>

namespace adjutant {

std::string moment_of(const Replay& replay) {
  const Game& game = replay.game();
  std::string when = game.turn == 0 ? "before the first turn"
                                    : fmt::format("{} turn {}", game.ending ? "ended in" : "after", game.turn);
  if (game.turn > 0 && game.last_turn) when += fmt::format(" of {}", *game.last_turn);
  if (!game.turn_label.empty()) when += fmt::format(" ({})", game.turn_label);
  if (replay.cut_short()) when += "; later turns are left out";
  return when;
}

void add_title(Answer& answer, const Replay& replay, std::string_view kind) {
  const Game& game = replay.game();
  answer.seals = game.seals;
  const std::string name = or_else(game.title.value_or(""), kind.empty() ? "The game" : "the game");
  answer.report.title = fmt::format("{}{}{}, {}", kind, kind.empty() ? "" : " of ", name, moment_of(replay));
  answer.report.caution = what_if_caution(replay.umpire().settings);
}

void start_answer(Answer& answer, const Replay& replay, std::string_view kind) {
  const Game& game = replay.game();
  add_title(answer, replay, kind);
  answer.put("game", game.title);
  answer.put("turn", game.turn > 0 ? Datum(game.turn) : Datum());
  answer.put("ended", game.ending.has_value());
}

void head_as_umpires_copy(Answer& answer, const Umpire& umpire) {
  answer.put("audience", answer.for_others ? "side" : "umpire");
  if (answer.for_others || !umpire.is_campaign()) return;
  std::string& caution = answer.report.caution;
  caution = "UMPIRE'S COPY, not for the players" + (caution.empty() ? "" : ". " + caution);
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

Cell name_cell(const Named& thing, Cell shown) {
  shown.subject = typed_name(thing.name);
  return shown;
}

std::string refusals(const Diagnostics& diagnostics, bool listed_below) {
  return fmt::format("{} refused{}", counted(diagnostics.count(Severity::finding), "claim is", "claims are"),
                     listed_below ? "; see Findings below" : "");
}

Cell turn_cell(TurnNumber turn) { return turn > 0 ? Cell(turn) : Cell("set-up", turn); }

Datum::Fields balances_of(const Umpire& umpire, Book book) {
  Datum::Fields balances;
  for (const Account account : Account::all(umpire.game, book))
    balances.push_back({account.name(umpire.game), umpire.ledger.balance(account)});
  return balances;
}

std::optional<std::string> holder_of(const Game& game, const Site& site) {
  return site.holder ? std::optional(game.sides[*site.holder].name) : std::nullopt;
}

std::int32_t Ranker::next(const Points& points) {
  ++seen_;
  const Fraction displayed = points.value().rounded(2);
  if (std::exchange(last_, displayed) != displayed) rank_ = seen_;
  return rank_;
}

}  // namespace adjutant
