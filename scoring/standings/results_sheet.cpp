// A season as the one sheet that it could have been kept in.

#include <fmt/format.h>

#include "parser/seasons/layout.hpp"
#include "scoring/standings/club_games.hpp"
#include "scoring/view/inquiry.hpp"

namespace adjutant {
namespace {

/// Whether its rows would give each player what he has now.
bool fits_in_rows(const ClubGame& game, const Settings& settings) {
  std::vector<seasons::Bout> bouts = game.bouts;
  for (seasons::Bout& bout : bouts) {
    bout.origin = game.origin;
    for (const seasons::Camp& camp : bout.camps) {
      if (camp.players.empty() || people_in(joined(camp.players, ", ")) != camp.players) return false;
    }
    if (seasons::side_key(bout.camps[0].side) == seasons::side_key(bout.camps[1].side)) return false;
  }
  const std::vector<ClubGame> again = games_of(bouts, {}, settings);
  const auto is_same = [](const Appearance& a, const Appearance& b) {
    return key_of_name(a.player, {}) == key_of_name(b.player, {}) && a.points == b.points && a.showdowns == b.showdowns;
  };
  return again.size() == 1 && !game.seal_broken &&
         std::ranges::is_permutation(game.appearances, again[0].appearances, is_same);
}

Table table_of(const std::vector<const seasons::Bout*>& bouts) {
  std::map<std::string, std::string> names;
  std::vector<std::string> headings{"Date", "Scenario"};
  std::vector<std::string> last{"Turns", "Result"};
  const auto need = [](std::vector<std::string>& list, const std::string& heading) {
    if (std::ranges::count(list, heading) == 0) list.push_back(heading);
    return heading;
  };
  std::vector<std::map<std::string, Cell>> rows;
  for (const seasons::Bout* bout : bouts) {
    auto& row = rows.emplace_back();
    row = {{"Date", bout->date},
           {"Scenario", bout->scenario},
           {"Turns", bout->turns},
           {"Club", bout->club},
           {"Result", bout->result ? seasons::result_in_words(*bout) : "In progress"}};
    for (const seasons::Camp& camp : bout->camps) {
      const std::string& side = names.try_emplace(seasons::side_key(camp.side), capitalised(camp.side)).first->second;
      row[need(headings, side + " players")] = joined(camp.players, ", ");
      if (camp.bonus) row[need(last, side + " bonus")] = Points(value_of(*camp.bonus));
    }
    if (bout->is_maneuver) row[need(last, "Maneuver")] = "yes";
    if (!bout->front.empty()) row[need(last, "Front")] = bout->front;
    if (!bout->id.empty()) row[need(last, "Id")] = bout->id;
  }
  last.emplace_back("Club");
  headings.insert(headings.end(), last.begin(), last.end());
  Table table{mapped(headings, Column::csv)};
  for (auto& row : rows)
    table.rows.push_back(mapped(headings, [&](const std::string& heading) { return row[heading]; }));
  return table;
}

}  // namespace

Answer results_sheet(FileReader& files, const std::vector<InputFile>& logs, const Request& request) {
  return answering(request, Question::other, [&](Answer& answer) {
    const Settings settings = settings_for(request, answer.diagnostics);
    Answer reading;
    Diagnostics unheard;
    ClubRecords records =
        read_games(reading, unheard, files, logs, settings, {.rule_sets = request.table.rule_sets}, {});
    if (reading.diagnostics.has_errors()) return answer.diagnostics.merge(reading.diagnostics);
    std::ranges::stable_sort(records.games, {}, [](const ClubGame& game) { return std::pair(!game.date, game.date); });
    std::vector<const seasons::Bout*> bouts;
    for (const ClubGame& game : records.games) {
      if (game.is_row() || fits_in_rows(game, settings)) {
        for (const seasons::Bout& bout : game.bouts) bouts.push_back(&bout);
      } else {
        answer.diagnostics.add({code::file_skipped,
                                {game.origin},
                                fmt::format("{} is left out, because a row cannot hold it", game.called()),
                                "keep its log beside the sheet"});
      }
    }
    Table table = table_of(bouts);
    answer.sheet.columns = mapped(table.columns, &Column::sheet);
    answer.list({}, std::move(table));
  });
}

}  // namespace adjutant
