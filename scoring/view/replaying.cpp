#include "scoring/view/replaying.hpp"

#include <fmt/format.h>

#include "scoring/mending/mender.hpp"

namespace adjutant {

Diagnostics with_fixes(Diagnostics diagnostics, FileReader& files, const InputFile& log, const Clubs& clubs) {
  // A runaway file is not worth a second reading.
  constexpr std::size_t most_errors = 20'000;
  const std::size_t errors = diagnostics.count(Severity::error);
  const bool stopped = diagnostics.list().size() == 1 && diagnostics.list().back().code == code::limit;
  if (errors > 0 && errors <= most_errors && !stopped) mending::offer_fixes(diagnostics, files, log, Settings(clubs));
  return diagnostics;
}

bool replay_for(Answer& answer, Replay& replay, FileReader& files, const InputFile& log, const Request& request) {
  if (request.to_post && !replay.keeps_secrets()) replay.keep_secrets(log, files);
  if (request.to_post && !answer.for_others) replay.leave_out_private_notes();
  replay.run(log, files);
  answer.diagnostics.merge(request.without_fixes ? replay.diagnostics()
                                                 : with_fixes(replay.diagnostics(), files, log, request.clubs));
  answer.disputed = answer.diagnostics.count(Severity::finding) > 0;
  const TurnNumber reached = replay.game().turn;
  if (const auto asked = std::max(request.turn, request.since); asked > reached && !replay.cut_short()) {
    answer.diagnostics.add(
        {code::turn_not_reached, whole_file(log.name), fmt::format("the log does not reach turn {}", *asked),
         reached > 0 ? fmt::format("turn {} is its last, and stands in for it", reached) : "it has no turns yet"});
  }
  return !answer.diagnostics.has_errors();
}

Frame frame_of(const Replay& replay) {
  const Game& game = replay.game();
  std::string when = game.turn == 0 ? "before the first turn"
                                    : fmt::format("{} turn {}", game.ending ? "ended in" : "after", game.turn);
  if (game.turn > 0 && game.last_turn) when += fmt::format(" of {}", *game.last_turn);
  if (!game.turn_label.empty()) when += fmt::format(" ({})", game.turn_label);
  if (replay.cut_short()) when += "; later turns are left out";
  const Settings& settings = replay.umpire().settings;
  return {.game = game.title,
          .moment = std::move(when),
          .turn = game.turn,
          .is_last_turn = game.turn == game.last_turn,
          .ended = game.ending.has_value(),
          .has_umpire = replay.umpire().has(Feature::umpire),
          .caution = what_if_caution(settings),
          .seals = game.seals,
          .house_rules = house_rules_of(settings),
          .what_ifs = what_ifs_of(settings)};
}

void add_caveats(Answer& answer, const Replay& replay) {
  const std::vector<Assumption> all = replay.umpire().assumptions();
  add_caveats(answer, frame_of(replay), {all, all});
}

}  // namespace adjutant
