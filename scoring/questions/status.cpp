#include <fmt/format.h>

#include "scoring/questions/inquiry.hpp"
#include "scoring/questions/reliance.hpp"
#include "scoring/questions/situation.hpp"

namespace adjutant {

Answer status(FileReader& files, const InputFile& log, const Request& request) {
  return answering(
      request,
      [&](Answer& answer) {
        Replay replay(settings_for(request, answer.diagnostics), request.turn);
        if (!replay_for(answer, replay, files, log, request)) return;
        const Game& game = replay.game();
        const auto side = restrict_to_side(answer, replay.umpire(), request);
        answer.sheet.columns = {"list"};
        answer.sheet.remarks = {"list", "name", "state"};
        start_answer(answer, replay, "Status");
        head_as_umpires_copy(answer, replay.umpire());
        answer.put("side", side ? Datum(game.sides[*side].name) : Datum());
        if (side) answer.report.verdict.push_back(fmt::format("For {} alone", game.sides[*side].name));
        answer.report.verdict.push_back(game.ending                   ? "The game is over"
                                        : game.turn == game.last_turn ? "That was the last turn; `end` closes the game"
                                                                      : fmt::format("Next is turn {}", game.turn + 1));
        Reliance reliance(replay.umpire());
        for (Situation::List& list : survey_situation(replay.umpire(), side).lists) {
          answer.sheet.make_room_for(list.table, list.key);
          answer.put(list.key, answer.list({list.heading}, std::move(list.table)));
        }
        // Programs may count on the places of the other columns.
        std::erase(answer.sheet.columns, "title");
        answer.sheet.columns.emplace_back("title");
        reliance.rely();
        const std::vector<Assumption> bearing =
            reliance.assumptions(Showing{Showing::What::state_of_play, side.has_value()});
        add_caveats(answer, replay.umpire(), bearing, side ? bearing : replay.umpire().assumptions());
      },
      Serves::a_side);
}

}  // namespace adjutant
