#include <fmt/format.h>

#include "parser/text/unicode.hpp"
#include "scoring/standings/club_games.hpp"
#include "scoring/standings/service_record.hpp"
#include "scoring/view/replaying.hpp"

namespace adjutant {
namespace {

std::vector<std::string> players_of(const ClubGame& game) { return mapped(game.appearances, &Appearance::player); }

std::vector<Assumption> assumptions_of(const std::vector<ClubGame>& games) {
  std::vector<Assumption> all;
  for (const ClubGame& game : games) {
    for (const Assumption& assumption : game.assumptions) {
      if (game.ended && std::ranges::count(all, assumption.key, &Assumption::key) == 0) all.push_back(assumption);
    }
  }
  return all;
}

Column standing_column(std::string_view word, bool in_json = true) {
  const std::string name(word);
  return {capitalised(name), in_json ? name : "", name};
}

/// A program knows a game by its file, title and id.
Row identity_of(const ClubGame& game) { return {game.file, game.title.empty() ? Cell() : Cell(game.title), game.id}; }

const std::vector<Column> identity_columns{Column::json("file"), Column::json("game"), Column::json("id")};

const Column seal_column{"Seal", "seal_broken"};

Cell seal_state(const ClubGame& game) { return {game.seal_broken ? "BROKEN" : "", game.seal_broken}; }

Table game_table(const Member& member, const Clubs& clubs) {
  Table table{identity_columns};
  table.columns.insert(
      table.columns.end(),
      {standing_column("player", false), standing_column("game", false), Column::csv("file"), {"Date", "date"}});
  for (const char* heading : {"as", "result"}) table.columns.push_back(standing_column(heading));
  for (const Book book : table_books(clubs)) table.columns.push_back(standing_column(clubs.kind_of(book).word));
  table.columns.push_back(seal_column);
  for (const auto& [game, part] : member.games) {
    Row& row = table.rows.emplace_back(identity_of(*game));
    row.insert(row.end(),
               {member.name, {game->called(), game->title}, game->file, game->date, part->force, word(part->finish)});
    row.insert(row.end(), part->points.begin(), part->points.end());
    row.push_back(seal_state(*game));
  }
  return table;
}

/// The games behind each row of a sheet.
using GamesByRow = std::vector<std::vector<const ClubGame*>>;

Cell notes_on(const std::vector<const ClubGame*>& games) {
  std::vector<std::string> notes;
  for (const ClubGame* game : games) notes.insert(notes.end(), game->notes.begin(), game->notes.end());
  return joined(notes, " | ");
}

/// In a spreadsheet each row is a player's, so a remark on his games needs a column. It is there only if there are any.
void add_remarks(Table& table, Column column, const GamesByRow& games, decltype(notes_on)* remark_on) {
  std::vector<Cell> cells(games.size());
  std::ranges::transform(games, cells.begin(), remark_on);
  if (std::ranges::all_of(cells, [](const Cell& cell) { return cell.text.empty(); })) return;
  table.columns.push_back(std::move(column));
  for (std::size_t i = 0; i < cells.size(); ++i) table.rows[i].push_back(std::move(cells[i]));
}

/// The one whose points the sheets of members and duties are in: the first with ranks, or else the first of all.
const RuleBook* home_club(const std::vector<ClubGame>& games, const Settings& settings, const TableChoices& choices) {
  std::vector<const RuleBook*> clubs = clubs_with_tables(settings.clubs().all());
  const auto is_idle = [&](const RuleBook* club) {
    return std::ranges::count(choices.rule_sets, club->name, unicode::folded) == 0 &&
           std::ranges::none_of(games, [&](const ClubGame& game) { return std::ranges::count(game.rules, club) > 0; });
  };
  if (!std::ranges::all_of(clubs, is_idle)) std::erase_if(clubs, is_idle);
  const auto with_ranks = std::ranges::find_if(clubs, [&](const RuleBook* club) {
    return club->reporter != nullptr && !club->reporter().ladder(settings).empty();
  });
  return with_ranks != clubs.end() ? *with_ranks : clubs.front();
}

std::deque<League> leagues_of(const ClubRecords& records, const std::vector<Member>& members, const Settings& settings,
                              const TableChoices& choices) {
  const RuleBook* home = home_club(records.games, settings, choices);
  std::deque<League> leagues;
  for (const RuleBook* club : settings.clubs().all()) {
    if (leagues.emplace_back(*club, settings, members, choices.by, club == home).careers().empty()) leagues.pop_back();
  }
  return leagues;
}

/// Over all clubs, for programs.
Table player_table(const std::vector<Member>& members, const Request& request) {
  Table table{mapped(split("name games won drawn lost", ' '), Column::json)};
  for (const Book book : table_books(request.clubs))
    table.columns.push_back(Column::json(std::string(request.clubs.kind_of(book).word)));
  table.columns.push_back(Column::json("broken_seals"));
  if (request.in_detail) table.columns.push_back(Column::json("played"));
  for (const Member& m : members) {
    Row& row = table.rows.emplace_back(Row{m.name, std::int64_t{std::ssize(m.games)}, m.count(Finish::won),
                                           m.count(Finish::drawn), m.count(Finish::lost)});
    row.insert(row.end(), m.points.begin(), m.points.end());
    row.push_back(seal_mark(mapped(m.games, [](const auto& played) { return played.first; })));
    if (request.in_detail) row.push_back(Cell::data(std::make_shared<const Table>(game_table(m, request.clubs))));
  }
  return table;
}

/// A row for each club and player, or in detail for each of a player's games.
void add_sheet(Answer& answer, const std::vector<Member>& members, const std::deque<League>& leagues,
               const Request& request) {
  Table table = request.in_detail ? game_table({}, request.clubs) : League::sheet(leagues, request.clubs);
  GamesByRow behind;
  if (request.in_detail) {
    for (const Member& member : members) {
      std::ranges::move(game_table(member, request.clubs).rows, std::back_inserter(table.rows));
      for (const auto& played : member.games) behind.push_back({played.first});
    }
  } else {
    for (const League& league : leagues)
      std::ranges::move(mapped(league.careers(), &Career::games), std::back_inserter(behind));
  }
  add_remarks(table, Column::csv("notes"), behind, notes_on);
  add_remarks(table, Column::csv("seal"), behind, seal_mark);
  for (const Column& column : table.columns) {
    if (!column.sheet.empty()) answer.sheet.columns.push_back(column.sheet);
  }
  answer.list({request.in_detail ? "The games behind each row" : ""}, std::move(table));
}

void add_broken_seals(Answer& answer, const std::vector<ClubGame>& games) {
  Table table{identity_columns};
  for (const ClubGame& game : games) {
    if (!game.seal_broken) continue;
    table.rows.push_back(identity_of(game));
    answer.report.verdict.push_back(fmt::format("SEAL BROKEN: {} has been changed since it was sealed{}", game.called(),
                                                game.ended ? ", and is counted as it now reads" : ""));
  }
  answer.put("broken_seals", answer.list({}, std::move(table)));
}

Table running_table(const std::vector<ClubGame>& games) {
  Table table{identity_columns};
  table.columns.insert(table.columns.end(),
                       {"Game", {"Turn", "turn"}, {"Players", "players"}, {"State", "decided"}, seal_column});
  for (const ClubGame& game : games) {
    if (game.ended) continue;
    const std::vector<std::string> names = players_of(game);
    Row& row = table.rows.emplace_back(identity_of(game));
    row.insert(row.end(), {game.called(),
                           game.turn,
                           {names.size() > 6 ? counted(names.size(), "player") : joined(names, ", "), names},
                           {game.decided ? "decided; lacks only `end`" : "", game.decided.has_value()},
                           seal_state(game)});
  }
  return table;
}

void add_tables(Answer& answer, const std::vector<ClubGame>& games, const std::vector<Member>& members,
                const std::deque<League>& leagues, const Request& request) {
  Table running = running_table(games);
  answer.report.title = "Club standings" + season_text(request.table);
  answer.report.verdict.push_back(fmt::format("{} over {}; {} still running", counted(members.size(), "player"),
                                              counted(games.size() - running.rows.size(), "ended game"),
                                              running.rows.size()));
  add_broken_seals(answer, games);
  answer.put("players", answer.list({}, player_table(members, request)));
  answer.put("clubs", mapped(leagues, [&](const League& league) { return league.add_to(answer.report); }));
  add_sheet(answer, members, leagues, request);
  answer.put("running", answer.list({"Still running, and not counted"}, std::move(running)));
  if (request.table.with_records) add_service_records(answer.report, leagues);
}

}  // namespace

Answer standings(FileReader& files, const std::vector<InputFile>& logs, const Request& request,
                 const std::function<void(std::size_t)>& progress) {
  Diagnostics of_running_games;
  Answer table = answering(request, Question::other, [&](Answer& answer) {
    const Settings settings = settings_for(request, answer.diagnostics);
    const ClubRecords records = read_games(answer, of_running_games, files, logs, settings, request.table, progress);
    const std::vector<ClubGame>& games = records.games;
    if (answer.diagnostics.has_errors()) return;
    const std::vector<Member> members = members_of(records, request.table, request.clubs, answer.diagnostics);
    const std::deque<League> leagues = leagues_of(records, members, settings, request.table);
    answer.of_several_logs = true;
    for (const Assumption& rule : what_ifs_of(settings)) {
      std::string& caution = answer.report.caution;
      caution += fmt::format("{}{} = {}", caution.empty() ? "Every game is scored by the club's own rules: " : "; ",
                             rule.key, rule.value);
    }
    if (request.table.player) {
      add_service_record(answer, leagues, members, request.table);
      add_broken_seals(answer, games);
    } else {
      add_tables(answer, games, members, leagues, request);
    }
    if (request.table.from && !records.sheets.members.empty())
      answer.report.verdict.push_back(
          fmt::format("The totals take the opening points to be those of {}, and leave out all that is earlier",
                      *request.table.from));
    const std::vector<Assumption> assumed = assumptions_of(games);
    add_assumptions(answer, assumed, assumed);
    std::vector<ChangedSetting> house_rules;
    for (const ClubGame& game : games) {
      if (game.ended) house_rules.insert(house_rules.end(), game.house_rules.begin(), game.house_rules.end());
    }
    add_house_rules(answer, house_rules);
    add_what_ifs(answer, settings);
  });
  // They come after the report is made, so that they are told but not posted.
  guarded(request, of_running_games, [] {});
  table.diagnostics.merge(of_running_games);
  table.disputed = table.diagnostics.count(Severity::finding) > 0;
  return table;
}

}  // namespace adjutant
