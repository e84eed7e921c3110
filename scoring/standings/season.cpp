#include "scoring/standings/club_games.hpp"

#include "parser/text/words.hpp"

namespace adjutant {
namespace {

void check_season_edge(const std::optional<std::string>& edge, NextStep::Part part) {
  if (!edge || is_date(*edge) || is_date(*edge + "-01") || is_date(*edge + "-01-01")) return;
  throw Failure(code::bad_date, {}, quote(*edge) + " is not a date", "write 2026-03-14, 2026-03 or 2026",
                {.part = part});
}

}  // namespace

void check_season(const TableChoices& choices) {
  check_season_edge(choices.from, NextStep::Part::from);
  check_season_edge(choices.until, NextStep::Part::until);
  if (choices.from && choices.until && choices.from->substr(0, choices.until->size()) > *choices.until)
    throw Failure(code::usage, {}, "the season ends before it starts", "swap the two dates");
}

bool is_in_season(const std::string& date, const TableChoices& choices) {
  return date >= choices.from && (!choices.until || date.substr(0, choices.until->size()) <= *choices.until);
}

bool is_in_season(const ClubGame& game, const TableChoices& choices, Diagnostics& diagnostics) {
  if (!choices.from && !choices.until) return true;
  if (!game.date) {
    diagnostics.add({code::no_date,
                     {game.origin},
                     "this game has no date, so it is in no season",
                     game.is_row() ? "fill in its Date"
                                   : "end its log with a line such as `date 2026-03-14`, which breaks no seal"});
    return false;
  }
  return is_in_season(*game.date, choices);
}

std::string season_text(const TableChoices& choices) {
  const std::string text =
      (choices.from ? " from " + *choices.from : "") + (choices.until ? " until " + *choices.until : "");
  return text.empty() ? text : ',' + text;
}

}  // namespace adjutant
