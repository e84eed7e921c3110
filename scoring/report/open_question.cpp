#include "scoring/report/open_question.hpp"

#include <fmt/format.h>

#include "scoring/report/sections.hpp"

namespace adjutant {

std::string OpenQuestion::words(bool with_enemies) const {
  return fmt::format("{}: gone in turn {}{}{}. {} Up to {} at stake.", subject, turn,
                     place.empty() ? "" : ", last seen at " + place,
                     enemies.empty() || !with_enemies ? "" : ", " + enemies, asked,
                     stake == Points(1) ? "1 point is" : stake.text() + " points are");
}

Table OpenQuestions::table() const {
  Table table{{{"Unit or leader", "name"},
               {"Turn", "turn"},
               {"Last seen", "place"},
               {"Enemy", "enemies"},
               {"Question", "question"},
               {"At stake", "points"},
               {"Line", "line"},
               Column::json("answers")}};
  for (const OpenQuestion& each : list) {
    Cell who(each.subject, each.name);
    who.subject = typed_name(each.name);
    table.rows.push_back({who, each.turn, each.place, each.enemies, each.asked, each.stake, line_cell(each.origin),
                          Cell::data(mapped(each.answers, &Fix::statement))});
  }
  return table;
}

}  // namespace adjutant
