#include <fmt/format.h>

#include "scoring/standings/club_games.hpp"
#include "scoring/standings/league.hpp"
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

GamesByRow games_by_row(const std::vector<Member>& members, bool row_for_each_game) {
  GamesByRow rows;
  for (const Member& member : members) {
    for (const auto& played : member.games) {
      if (row_for_each_game || &played == member.games.data()) rows.emplace_back();
      rows.back().push_back(played.first);
    }
  }
  return rows;
}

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

void add_members(Answer& answer, const std::vector<Member>& members, const Request& request) {
  const Clubs& clubs = request.clubs;
  const bool with_games = request.in_detail;
  Table table{{{"#", "", "rank"}, {"Player", "name", "player"}}};
  for (const char* heading : {"games", "won", "drawn", "lost"}) table.columns.push_back(standing_column(heading));
  for (const Book book : table_books(clubs)) table.columns.push_back(standing_column(clubs.kind_of(book).word));
  table.columns.push_back(standing_column("total", false));
  table.columns.push_back(Column::json("broken_seals"));
  if (with_games) table.columns.push_back(Column::json("played"));
  Table games = game_table({}, clubs);
  Ranker ranker;
  const GamesByRow of_members = games_by_row(members, false);
  for (const Member& m : members) {
    Row& row = table.rows.emplace_back(Row{ranker.next(m.total), m.name, std::int64_t{std::ssize(m.games)},
                                           m.count(Finish::won), m.count(Finish::drawn), m.count(Finish::lost)});
    row.insert(row.end(), m.points.begin(), m.points.end());
    row.emplace_back(m.total);
    row.push_back(seal_mark(of_members[table.rows.size() - 1]));
    if (!with_games) continue;
    const auto played = std::make_shared<const Table>(game_table(m, clubs));
    row.push_back(Cell::data(played));
    games.rows.insert(games.rows.end(), played->rows.begin(), played->rows.end());
  }
  Table& sheet = with_games ? games : table;
  const GamesByRow behind = games_by_row(members, with_games);
  add_remarks(sheet, Column::csv("notes"), behind, notes_on);
  Datum::List leagues;
  for (const RuleBook* club : clubs.all()) {
    const League league(*club, clubs, members, request.table.by);
    if (league.empty()) continue;
    leagues.push_back(league.add_to(answer.report));
    if (!with_games) league.add_columns(table, members);
  }
  add_remarks(sheet, Column::csv("seal"), behind, seal_mark);
  for (const Column& column : sheet.columns) {
    if (!column.sheet.empty()) answer.sheet.columns.push_back(column.sheet);
  }
  answer.put("players", answer.list({}, std::move(table)));
  answer.put("clubs", std::move(leagues));
  answer.list({"The games behind each row"}, std::move(games));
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

}  // namespace

Answer standings(FileReader& files, const std::vector<InputFile>& logs, const Request& request,
                 const std::function<void(std::size_t)>& progress) {
  Diagnostics of_running_games;
  Answer table = answering(request, Question::other, [&](Answer& answer) {
    const Settings settings = settings_for(request, answer.diagnostics);
    const std::vector<ClubGame> games =
        read_games(answer, of_running_games, files, logs, settings, request.table, progress);
    if (answer.diagnostics.has_errors()) return;
    const std::vector<Member> members = club_table(games);
    Table running = running_table(games);
    answer.of_several_logs = true;
    answer.report.title = "Club standings" + season_text(request.table);
    for (const Assumption& rule : what_ifs_of(settings)) {
      std::string& caution = answer.report.caution;
      caution += fmt::format("{}{} = {}", caution.empty() ? "Every game is scored by the club's own rules: " : "; ",
                             rule.key, rule.value);
    }
    answer.report.verdict.push_back(fmt::format("{} over {}; {} still running", counted(members.size(), "player"),
                                                counted(games.size() - running.rows.size(), "ended game"),
                                                running.rows.size()));
    add_broken_seals(answer, games);
    add_members(answer, members, request);
    answer.put("running", answer.list({"Still running, and not counted"}, std::move(running)));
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
