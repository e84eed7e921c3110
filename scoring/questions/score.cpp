#include "scoring/questions/documents.hpp"

namespace adjutant {

void write_score(Answer& answer, const View& view, const Request& request) {
  switch (view.audience().kind) {
    case Audience::Kind::umpire: return view.write_whole_score(answer, request);
    case Audience::Kind::everyone: return write_bulletin(answer, view.week());
    case Audience::Kind::side: return write_briefing(answer, view.week(), view.own_side());
    case Audience::Kind::player: return write_statement(answer, view.week(), view.own_points());
  }
}

Answer score(FileReader& files, const InputFile& log, const Request& request) {
  return answering(request, Question::score, [&](Answer& answer) {
    const auto view = View::of(answer, files, log, request, View::Purpose::score);
    if (!view) return;
    write_score(answer, *view, request);
    const auto players = view->played_by();
    if (players && request.audience.kind == Audience::Kind::umpire && !view->frame().has_umpire)
      answer.report.in_brief.push_back(*players);
  });
}

}  // namespace adjutant
