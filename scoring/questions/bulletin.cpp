// The public page, and the briefing that adds a side's own affairs to it.

#include <fmt/format.h>

#include "scoring/questions/documents.hpp"
#include "scoring/report/sections.hpp"

namespace adjutant {
namespace {

Cell unless_blank(const std::string& text) { return text.empty() ? Cell() : Cell(text); }

Table news_table(const std::vector<News>& news) {
  Table table{{{"Turn", "turn"}, {"What happened", "text"}}};
  for (const News& each : news) table.rows.push_back({turn_cell(each.turn), each.text});
  return table;
}

Table figure_table(const std::vector<Figure>& figures) {
  Table table{{{"Figure", "figure"}, {"Of", "name"}, {"Now", "value"}}};
  for (const Figure& figure : figures) {
    Cell value = figure.value;
    value.flush_right = false;  // Words and numbers share the column.
    table.rows.push_back({figure.what, figure.whose, std::move(value)});
  }
  return table;
}

void add_leaderboards(Answer& answer, const PublicKnowledge& known) {
  Table all{{Column::data("side"),
             {"#", "rank", "rank"},
             {"Player", "name", "player"},
             {known.ranked_by, "score", "score"},
             "Change",
             Column::data("change"),
             {"Rank", "grade", "grade"},
             {"Party", "party", "party"},
             {"Offices", "offices", "offices"},
             {"State", "state", "state"},
             Column::data("title")}};
  for (const Column& column : all.columns) {
    if (!column.sheet.empty()) answer.sheet.columns.push_back(column.sheet);
  }
  for (const Leaderboard& board : known.leaderboards) {
    Table table{all.columns};
    for (const Placing& p : board.placings) {
      table.rows.push_back({p.side,
                            p.rank,
                            {p.title.empty() ? p.name : fmt::format("{} ({})", p.name, p.title), p.name},
                            p.score,
                            p.change ? Cell::change(*p.change) : Cell("new"),
                            p.change,
                            unless_blank(p.grade),
                            unless_blank(p.party),
                            {joined(p.offices, ", "), p.offices},
                            unless_blank(p.retired ? "retired" : ""),
                            unless_blank(p.title)});
      if (!p.trend.empty()) table.trends.push_back(p.trend);
    }
    if (table.trends.size() != table.rows.size()) table.trends.clear();
    answer.report.section({"Leaderboard: " + board.side}, table);
    std::ranges::move(table.rows, std::back_inserter(all.rows));
  }
  answer.put("players", answer.list({}, std::move(all)));
}

void add_holdings(Answer& answer, const PublicKnowledge& known) {
  const bool only_cities = std::ranges::all_of(known.holdings, &Holding::is_city);
  Table table{{{"Name", "name"}, {only_cities ? "" : "Kind", "kind"}, {"Held by", "holder"}}};
  for (const Holding& each : known.holdings)
    table.rows.push_back({{each.full_name, each.name},
                          each.is_city ? "city" : "objective",
                          {each.holder.value_or("nobody"), each.holder}});
  answer.put("sites", answer.list({only_cities ? "Cities" : "Cities and objectives"}, std::move(table)));
}

void add_public_part(Answer& answer, const PublicKnowledge& known) {
  add_leaderboards(answer, known);
  answer.put("figures", answer.list({"How things stand"}, figure_table(known.figures)));
  add_holdings(answer, known);
  answer.data.insert(answer.data.end(), known.clubs.begin(), known.clubs.end());
  Bullets corrections;
  for (const Correction& each : known.seals.corrections)
    corrections.items.push_back(fmt::format("Made in turn {}. {}.", each.made_in, announcement_of(each)));
  answer.report.section({"Corrections on record"}, std::move(corrections));
  close_document(answer, known);
  Bullets assumed;
  for (const Assumption& each : known.assumptions)
    assumed.items.push_back(fmt::format("{}: {}", capitalised(each.meaning), each.value));
  answer.report.section({"Assumed values, which stand in for the club's own"}, std::move(assumed));
}

void add_news(Answer& answer, const PublicKnowledge& known) {
  answer.report.verdict = known.verdict;
  const Heading heading{"News " + week_of(known)};
  if (known.news.empty()) answer.report.section(heading, Paragraph{"There is no public news."});
  answer.put("news", answer.list(heading, news_table(known.news)));
}

Table fight_table(const std::vector<Fight>& fights) {
  Table table{{{"Turn", "turn"},
               {"Occasion", "occasion"},
               {"Result", "result"},
               {"Unit", "unit"},
               {"Lost", "lost"},
               {"Fate", "fate"}}};
  for (const Fight& f : fights)
    table.rows.push_back({f.turn, f.occasion, unless_blank(f.result), f.unit, f.lost, unless_blank(f.fate)});
  return table;
}

}  // namespace

std::string week_of(const PublicKnowledge& known) {
  if (known.turn == 0) return "before the first turn";
  if (known.since == 0 && known.turn > 1) return fmt::format("up to turn {}", known.turn);
  return known.since + 1 == known.turn ? fmt::format("in turn {}", known.turn)
                                       : fmt::format("since turn {}", known.since);
}

const Placing* placing_of(const PublicKnowledge& known, const std::string& player) {
  for (const Leaderboard& board : known.leaderboards) {
    const auto found = std::ranges::find(board.placings, player, &Placing::name);
    if (found != board.placings.end()) return &*found;
  }
  return nullptr;
}

void open_document(Answer& answer, const PublicKnowledge& known, std::string_view audience, const std::string& kind) {
  answer.for_others = true;
  start_answer(answer, known);
  if (!kind.empty())
    answer.report.title = fmt::format("{}: {}, {}", kind, or_else(known.game.value_or(""), "the game"), known.moment);
  answer.put("audience", audience);
  answer.put("since", Datum::Fields{{"turn", known.since}});
}

void close_document(Answer& answer, const PublicKnowledge& known) {
  add_assumptions(answer, {}, known.assumptions);
  answer.has_assumed_values = !known.assumptions.empty();
  add_what_ifs(answer, known.what_ifs);
  add_house_rules(answer, known.house_rules);
  // Each row of these sheets is a player or a cause, and so a remark needs a column.
  std::vector<std::string> notes;
  if (!known.caution.empty()) notes.push_back(known.caution);
  for (const ChangedSetting& changed : known.house_rules)
    notes.push_back(fmt::format("house rule {} {}", changed.setting->key, changed.rule.value));
  if (!notes.empty()) answer.sheet.constants.emplace_back("notes", joined(notes, " | "));
}

void write_bulletin(Answer& answer, const PublicKnowledge& known) {
  open_document(answer, known, "public", "");
  add_news(answer, known);
  add_public_part(answer, known);
}

void write_briefing_sheet(Answer& answer, const SideKnowledge& own) {
  answer.sheet = {.columns = {"list"}, .constants = answer.sheet.constants};
  std::vector<KeyedList> lists{{"side_news", "", news_table(own.news)}, {"fights", "", fight_table(own.fights)}};
  lists.insert(lists.end(), own.forces.begin(), own.forces.end());
  lists.push_back({"side_figures", "", figure_table(own.figures)});
  for (KeyedList& list : lists) {
    answer.sheet.make_room_for(list.table, list.key);
    answer.list({}, std::move(list.table));
  }
}

void write_briefing(Answer& answer, const PublicKnowledge& known, const SideKnowledge& own) {
  open_document(answer, known, "side", "Briefing for " + own.side);
  answer.put("side", own.side);
  add_news(answer, known);
  answer.report.verdict.insert(answer.report.verdict.begin(), fmt::format("For {} alone", own.side));
  answer.put("side_news", answer.list({fmt::format("For {} alone", own.side)}, news_table(own.news)));
  answer.put("fights", answer.list({"Our fighting " + week_of(known)}, fight_table(own.fights)));
  for (KeyedList list : own.forces) {
    list.table.name_for_programs();
    answer.put(list.key, answer.list({list.heading}, std::move(list.table)));
  }
  answer.put("side_figures", answer.list({"Our own points"}, figure_table(own.figures)));
  add_public_part(answer, known);
}

}  // namespace adjutant
