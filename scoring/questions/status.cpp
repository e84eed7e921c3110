#include <fmt/format.h>

#include "scoring/view/view.hpp"

namespace adjutant {

namespace {

void write_status(Answer& answer, const View& view) {
  const Frame frame = view.frame();
  answer.sheet.columns = {"list"};
  answer.sheet.remarks = {"list", "name", "state"};
  start_answer(answer, frame, "Status");
  head_as_umpires_copy(answer, frame);
  answer.put("side", answer.for_others ? Datum(view.audience().name) : Datum());
  if (answer.for_others) answer.report.verdict.push_back(fmt::format("For {} alone", view.audience().name));
  answer.report.verdict.push_back(frame.ended          ? "The game is over"
                                  : frame.is_last_turn ? "That was the last turn; `end` closes the game"
                                                       : fmt::format("Next is turn {}", frame.turn + 1));
  StateKnowledge state = view.state_of_play();
  for (KeyedList& list : state.lists) {
    answer.sheet.make_room_for(list.table, list.key);
    answer.put(list.key, answer.list({list.heading}, std::move(list.table)));
  }
  // Programs may count on the places of the other columns.
  std::erase(answer.sheet.columns, "title");
  answer.sheet.columns.emplace_back("title");
  add_caveats(answer, frame, state.assumed);
}

}  // namespace

Answer status(FileReader& files, const InputFile& log, const Request& request) {
  return answering(request, Question::status, [&](Answer& answer) {
    if (const auto view = View::of(answer, files, log, request, View::Purpose::state_of_play))
      write_status(answer, *view);
  });
}

}  // namespace adjutant
