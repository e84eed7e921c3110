#include "scoring/standings/service_record.hpp"

#include <fmt/format.h>

#include "scoring/standings/club_games.hpp"

namespace adjutant {

void add_service_record(Answer& answer, const std::deque<League>& leagues, const std::vector<Member>& members,
                        const TableChoices& choices) {
  auto member = std::ranges::find(members, *choices.player, &Member::name);
  if (member == members.end())
    member = std::ranges::find(members, key_of_name(*choices.player, choices.same), &Member::key);
  if (member == members.end()) {
    Speller speller(*choices.player);
    for (const Member& each : members) speller.consider(each.name);
    throw Failure(code::unknown_name, {}, fmt::format("nobody in the table is called {}", quote(*choices.player)),
                  speller.remedy("the table itself lists the names"), {.part = NextStep::Part::player});
  }
  answer.report.title = "Service record of " + member->name + season_text(choices);
  answer.put("player", member->name);
  Datum::List records;
  for (const League& league : leagues) {
    const auto career = std::ranges::find(league.careers(), &*member, &Career::member);
    if (career == league.careers().end()) continue;
    answer.report.verdict.push_back(fmt::format("{}: {}", league.title(), career->standing()));
    Table games = career->record();
    games.columns.push_back(Column::csv("club"));
    for (Row& row : games.rows) row.emplace_back(league.club());
    answer.sheet.columns = mapped(games.columns, &Column::sheet);
    const Datum played = answer.list({league.title() + ", game by game"}, std::move(games));
    if (!career->rungs->empty() && !career->has_opening)
      answer.report.add(Bullets{{"No opening points are given, so his rank goes by the points counted here alone."}});
    records.emplace_back(
        Datum::Fields{{"club", league.club()},
                      {"rank", career->place},
                      {"total", career->total()},
                      {"grade", name_of(career->rank()).datum},
                      {"games", played},
                      {"opponents", answer.list({"Against each opponent", true}, career->opponents())}});
  }
  answer.put("records", std::move(records));
}

void add_service_records(Report& report, const std::deque<League>& leagues) {
  std::map<std::string, Folded> records;
  for (const League& league : leagues) {
    for (const Career& career : league.careers()) {
      const Member& member = *career.member;
      Folded& record =
          records.try_emplace(member.key, Folded{.summary = member.name, .anchor = member.key}).first->second;
      record.summary += fmt::format(" · {}: {}", league.title(), career.standing());
      for (const Table& table : {career.record(), career.opponents()}) {
        if (!table.rows.empty()) record.tables.push_back(table.for_readers());
      }
    }
  }
  if (!records.empty()) report.add(Heading{"Service records"});
  for (auto& [key, record] : records) report.add(std::move(record));
}

}  // namespace adjutant
