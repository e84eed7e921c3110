#include "scoring/report/sections.hpp"

#include <fmt/format.h>

namespace adjutant {

void add_title(Answer& answer, const Replay& replay, std::string_view kind) {
  const Game& game = replay.game();
  std::string when = game.turn == 0 ? "before the first turn"
                                    : fmt::format("{} turn {}", game.ending ? "ended in" : "after", game.turn);
  if (game.turn > 0 && game.last_turn) when += fmt::format(" of {}", *game.last_turn);
  if (!game.turn_label.empty()) when += fmt::format(" ({})", game.turn_label);
  if (replay.cut_short()) when += "; later turns are left out";
  const std::string name = or_else(game.title.value_or(""), kind.empty() ? "The game" : "the game");
  answer.report.title = fmt::format("{}{}{}, {}", kind, kind.empty() ? "" : " of ", name, when);
  answer.report.caution = what_if_caution(replay.umpire().settings);
}

void start_answer(Answer& answer, const Replay& replay, std::string_view kind) {
  const Game& game = replay.game();
  add_title(answer, replay, kind);
  answer.put("game", game.title);
  answer.put("turn", game.turn > 0 ? Datum(game.turn) : Datum());
  answer.put("ended", game.ending.has_value());
}

Cell line_cell(const Origin& origin) {
  if (!origin.file->included_at.file) return {std::to_string(origin.line), origin, true};
  return {fmt::format("{}:{}", base_name(origin.file->name), origin.line), origin};
}

Cell name_cell(const Named& thing, Cell shown) {
  shown.subject = typed_name(thing.name);
  return shown;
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
