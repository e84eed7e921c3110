#include <fmt/format.h>

#include "scoring/questions/club_table.hpp"
#include "scoring/questions/inquiry.hpp"
#include "scoring/questions/league.hpp"
#include "scoring/questions/meaning.hpp"
#include "scoring/questions/season.hpp"

namespace adjutant {
namespace {

/// Equal for two logs with the same meaning, apart from the `game` line.
class Content : public StatementListener {
 public:
  explicit Content(Umpire& umpire) : game_(umpire.game) { umpire.watch(*this); }

  void on_statement(const Event& event) override {
    const std::string sense = std::holds_alternative<event::Game>(event) ? "" : meaning(event, game_);
    if (!sense.empty()) value.append(sense) += '\n';
  }

  std::string value;

 private:
  const Game& game_;
};

struct Reading {
  std::string identity;
  ClubGame game;
  std::string content;
  Diagnostics diagnostics;
};

/// Two short records of different games can match line for line. An id on each tells them apart; so, less surely, do
/// titles.
void compare_twins(const ClubGame& earlier, const ClubGame& game, Diagnostics& diagnostics) {
  const bool same_title = unicode::folded(earlier.title) == unicode::folded(game.title);
  diagnostics.add({same_title ? code::duplicate_game : code::similar_games, whole_file(game.file),
                   fmt::format("{} and {} have the same content{}", same_title ? earlier.file : earlier.called(),
                               same_title ? game.file : game.called(),
                               same_title ? "" : " but for the title, and are counted as two games"),
                   "if they are one game, remove one of them; if two, give each its own `id` on its `game` line"});
}

void refuse_duplicates(const std::vector<Reading>& readings, Diagnostics& diagnostics) {
  std::map<std::string, const ClubGame*> by_id;
  std::map<std::string_view, std::vector<const ClubGame*>> by_content;
  for (const Reading& reading : readings) {
    if (reading.diagnostics.has_errors()) continue;
    const ClubGame& game = reading.game;
    const ClubGame* same_id = game.id ? by_id.emplace(unicode::folded(*game.id), &game).first->second : &game;
    if (same_id != &game) {
      diagnostics.add({code::duplicate_game, whole_file(game.file),
                       fmt::format("{} and {} both have the id {}", same_id->file, game.file, *game.id),
                       "a game counts only once; remove one of them, or give each its own `id`"});
      continue;
    }
    std::vector<const ClubGame*>& twins = by_content[reading.content];
    const ClubGame* closest = nullptr;
    for (const ClubGame* twin : twins) {
      if ((!twin->id || !game.id) && (!twin->date || !game.date || twin->date == game.date) &&
          (closest == nullptr || twin->title == game.title))
        closest = twin;
    }
    if (closest != nullptr) compare_twins(*closest, game, diagnostics);
    twins.push_back(&game);
  }
}

std::vector<Reading> read_logs(FileReader& files, const std::vector<InputFile>& logs, const Settings& settings,
                               const std::function<void(std::size_t)>& progress) {
  std::vector<Reading> readings;
  std::set<std::string> included;
  std::size_t started = 0;
  for (const InputFile& log : logs) {
    if (progress) progress(++started);
    if (included.contains(log.identity)) continue;
    Replay replay(settings);
    replay.umpire().allows_idle_what_ifs = true;
    Content content(replay.umpire());
    std::set<std::string> parts;
    WatchedFiles watched(files, [&](const InputFile& part) { parts.insert(part.identity); });
    replay.run(log, watched);
    // Logs that include each other in a circle must not excuse each other.
    if (!parts.contains(log.identity)) included.merge(parts);
    readings.push_back({log.identity,
                        replay.diagnostics().has_errors() ? ClubGame() : summarise(replay.umpire(), log.name),
                        std::move(content.value), with_fixes(replay.diagnostics(), files, log, settings.clubs())});
  }
  std::erase_if(readings, [&](const Reading& reading) { return included.contains(reading.identity); });
  return readings;
}

std::vector<ClubGame> games_that_count(std::vector<Reading> readings, const TableChoices& choices,
                                       Diagnostics& diagnostics) {
  std::erase_if(readings, [&](const Reading& reading) {
    return !reading.diagnostics.has_errors() && !is_in_season(reading.game, choices, diagnostics);
  });
  for (const Reading& reading : readings) diagnostics.merge(reading.diagnostics);
  refuse_duplicates(readings, diagnostics);
  std::vector<ClubGame> games;
  for (Reading& reading : readings) {
    if (reading.game.ended && reading.game.appearances.empty()) {
      diagnostics.add({code::no_effect, whole_file(reading.game.file),
                       "this game has no players, so it counts for nobody", "add a `player` line for each side"});
    }
    if (reading.game.decided) {
      diagnostics.add({code::end_missing,
                       {*reading.game.decided},
                       "this decides the game, but it is not counted, because the log has no `end`",
                       "add `end` as its last line; that is all it lacks"});
    }
    games.push_back(std::move(reading.game));
  }
  join_names(games, choices.same, diagnostics);
  warn_of_double_records(games, diagnostics);
  warn_of_unequal_rules(games, diagnostics);
  warn_of_similar_names(games, diagnostics);
  return games;
}

std::vector<std::string> players_of(const ClubGame& game) {
  std::vector<std::string> names;
  names.reserve(game.appearances.size());
  for (const Appearance& part : game.appearances) names.push_back(part.player);
  return names;
}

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

Table game_table(const Member& member, const Clubs& clubs) {
  Table table{identity_columns};
  table.columns.insert(
      table.columns.end(),
      {standing_column("player", false), standing_column("game", false), Column::csv("file"), {"Date", "date"}});
  for (const char* heading : {"as", "result"}) table.columns.push_back(standing_column(heading));
  for (const Book book : table_books(clubs)) table.columns.push_back(standing_column(clubs.kind_of(book).word));
  for (const auto& [game, part] : member.games) {
    Row& row = table.rows.emplace_back(identity_of(*game));
    row.insert(row.end(),
               {member.name, {game->called(), game->title}, game->file, game->date, part->force, word(part->finish)});
    row.insert(row.end(), part->points.begin(), part->points.end());
  }
  return table;
}

/// In a spreadsheet each row is a player's, so doubts and house rules go in a last column, if there are any.
void add_notes(Table& table, const std::vector<Member>& members, bool row_for_each_game) {
  std::vector<std::vector<std::string>> notes;
  for (const Member& member : members) {
    for (const auto& played : member.games) {
      if (row_for_each_game || &played == member.games.data()) notes.emplace_back();
      notes.back().insert(notes.back().end(), played.first->notes.begin(), played.first->notes.end());
    }
  }
  if (std::ranges::all_of(notes, [](const auto& list) { return list.empty(); })) return;
  table.columns.push_back(Column::csv("notes"));
  for (std::size_t i = 0; i < notes.size(); ++i) table.rows[i].emplace_back(joined(notes[i], " | "));
}

void add_members(Answer& answer, const std::vector<Member>& members, const Request& request) {
  const Clubs& clubs = request.clubs;
  const bool with_games = request.in_detail;
  Table table{{{"#", "", "rank"}, {"Player", "name", "player"}}};
  for (const char* heading : {"games", "won", "drawn", "lost"}) table.columns.push_back(standing_column(heading));
  for (const Book book : table_books(clubs)) table.columns.push_back(standing_column(clubs.kind_of(book).word));
  table.columns.push_back(standing_column("total", false));
  if (with_games) table.columns.push_back(Column::json("played"));
  Table games = game_table({}, clubs);
  Ranker ranker;
  for (const Member& m : members) {
    Row& row = table.rows.emplace_back(Row{ranker.next(m.total), m.name, std::int64_t{std::ssize(m.games)},
                                           m.count(Finish::won), m.count(Finish::drawn), m.count(Finish::lost)});
    row.insert(row.end(), m.points.begin(), m.points.end());
    row.emplace_back(m.total);
    if (!with_games) continue;
    const auto played = std::make_shared<const Table>(game_table(m, clubs));
    row.push_back(Cell::data(played));
    games.rows.insert(games.rows.end(), played->rows.begin(), played->rows.end());
  }
  add_notes(with_games ? games : table, members, with_games);
  Datum::List leagues;
  for (const RuleBook* club : clubs.all()) {
    const League league(*club, clubs, members, request.table.by);
    if (league.empty()) continue;
    leagues.push_back(league.add_to(answer.report));
    if (!with_games) league.add_columns(table, members);
  }
  for (const Column& column : (with_games ? games : table).columns) {
    if (!column.sheet.empty()) answer.sheet.columns.push_back(column.sheet);
  }
  answer.put("players", answer.list({}, std::move(table)));
  answer.put("clubs", std::move(leagues));
  answer.list({"The games behind each row"}, std::move(games));
}

Table running_table(const std::vector<ClubGame>& games) {
  Table table{identity_columns};
  table.columns.insert(table.columns.end(), {"Game", {"Turn", "turn"}, {"Players", "players"}, {"State", "decided"}});
  for (const ClubGame& game : games) {
    if (game.ended) continue;
    const std::vector<std::string> names = players_of(game);
    Row& row = table.rows.emplace_back(identity_of(game));
    row.insert(row.end(), {game.called(),
                           game.turn,
                           {names.size() > 6 ? counted(names.size(), "player") : joined(names, ", "), names},
                           {game.decided ? "decided; lacks only `end`" : "", game.decided.has_value()}});
  }
  return table;
}

}  // namespace

Answer standings(FileReader& files, const std::vector<InputFile>& logs, const Request& request,
                 const std::function<void(std::size_t)>& progress) {
  return answering(request, [&](Answer& answer) {
    check_season(request.table);
    const Settings settings = settings_for(request, answer.diagnostics);
    std::vector<Reading> readings = read_logs(files, logs, settings, progress);
    for (const Reading& reading : readings) answer.titles[reading.game.file] = reading.game.called();
    const std::vector<ClubGame> games = games_that_count(std::move(readings), request.table, answer.diagnostics);
    if (answer.diagnostics.has_errors()) return;
    answer.disputed = answer.diagnostics.count(Severity::finding) > 0;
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
}

}  // namespace adjutant
