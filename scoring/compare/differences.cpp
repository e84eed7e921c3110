#include "scoring/compare/differences.hpp"

#include <fmt/format.h>

#include "parser/text/unicode.hpp"
#include "scoring/questions/documents.hpp"
#include "scoring/report/sections.hpp"

namespace adjutant {
namespace {

/// One log from its start, as a side knows it.
struct SideRecord {
  PublicKnowledge known;
  SideKnowledge own;
};

std::vector<Figure> figures_in(const SideRecord& record) {
  std::vector<Figure> figures{{"last turn", "", record.known.turn},
                              {"game", "", record.known.ended ? "ended" : "running"}};
  for (const Leaderboard& board : record.known.leaderboards) {
    for (const Placing& p : board.placings) {
      figures.push_back(Figure::points(unicode::folded(record.known.ranked_by), p.name, p.score));
      figures.insert(figures.end(), {{"side", p.name, p.side},
                                     {"rank", p.name, p.grade},
                                     {"party", p.name, p.party},
                                     {"offices", p.name, joined(p.offices, ", ")}});
    }
  }
  figures.insert(figures.end(), record.known.figures.begin(), record.known.figures.end());
  figures.insert(figures.end(), record.own.figures.begin(), record.own.figures.end());
  for (const Holding& each : record.known.holdings)
    figures.push_back({"holder", each.name, each.holder.value_or("nobody")});
  for (const KeyedList& list : record.own.forces) {
    const Table& table = list.table;
    if (table.columns.front().heading != "Name") continue;
    for (const Row& row : table.rows) {
      for (std::size_t i = 1; i < row.size(); ++i) {
        if (!row[i].text.empty() && table.columns[i].heading != "Title")
          figures.push_back({unicode::folded(table.columns[i].heading), row[0].text, row[i]});
      }
    }
  }
  return figures;
}

std::vector<News> events_in(const SideRecord& record) {
  std::vector<News> events = record.known.news;
  events.insert(events.end(), record.own.news.begin(), record.own.news.end());
  for (const Fight& fight : record.own.fights) {
    events.push_back(
        {fight.turn,
         fmt::format("{}{}: {} loses {}{}", fight.occasion, fight.result.empty() ? "" : ", " + fight.result, fight.unit,
                     or_else(fight.lost.text, "nothing"), fight.fate.empty() ? "" : " and is " + fight.fate)});
  }
  return events;
}

using Unshared = std::multimap<TurnNumber, std::pair<std::string_view, std::string>>;

void add_unshared(Unshared& unshared, std::string_view log, const SideRecord& record, const SideRecord& other) {
  std::map<std::pair<TurnNumber, std::string>, std::int64_t> others;
  for (const News& event : events_in(other)) ++others[{event.turn, unicode::folded(event.text)}];
  for (const News& event : events_in(record)) {
    if (--others[{event.turn, unicode::folded(event.text)}] < 0) unshared.insert({event.turn, {log, event.text}});
  }
}

void write_differences(Answer& answer, const SideRecord& a, const SideRecord& b) {
  Unshared unshared;
  add_unshared(unshared, "A", a, b);
  add_unshared(unshared, "B", b, a);
  const std::vector<Movement> moved = movements(figures_in(a), figures_in(b));
  open_document(answer, b.known, "side", "Record A against B");
  answer.sheet.columns = {"figure", "name", "turn", "before", "after", "change"};
  answer.disputed = !unshared.empty() || !moved.empty();
  answer.report.verdict = {fmt::format("For {} alone", b.own.side),
                           answer.disputed
                               ? fmt::format("{}, and {}", counted(unshared.size(), "event differs", "events differ"),
                                             counted(moved.size(), "figure moves", "figures move"))
                               : fmt::format("Nothing differs that {} can know of", b.own.side)};
  answer.put("side", b.own.side);
  answer.put("same", !answer.disputed);
  answer.put("first_turn", unshared.empty() ? Datum() : Datum(unshared.begin()->first));
  Table events{{Column::csv("figure"),
                {"Turn", "turn", "turn"},
                {"Only in", "log"},
                Column::json("line"),
                {"What happened", "statement"},
                Column::csv("before"),
                Column::csv("after")}};
  for (const auto& [turn, event] : unshared) {
    events.rows.push_back({"event", turn_cell(turn), event.first, line_cell(withheld_origin()), event.second,
                           event.first == "A" ? event.second : "", event.first == "B" ? event.second : ""});
  }
  answer.put("statements", answer.list({"Events that differ"}, std::move(events)));
  answer.put("changes", answer.list({"What moves"}, movement_table(moved, "A", "B")));
  answer.put("renames", Datum::List());
  close_document(answer, b.known);
  compare_seals(answer, a.known.seals, b.known.seals);
}

}  // namespace

void diff_for_side(Answer& answer, FileReader& files, const InputFile& a, const InputFile& b, Request request) {
  request.since = 0;
  const auto one = View::of(answer, files, a, request, View::Purpose::score);
  const auto other = View::of(answer, files, b, request, View::Purpose::score);
  if (one && other) write_differences(answer, {one->week(), one->own_side()}, {other->week(), other->own_side()});
}

}  // namespace adjutant
