#include "scoring/standings/club_games.hpp"

#include <set>

#include "scoring/game/references.hpp"
#include "scoring/view/replaying.hpp"

namespace adjutant {
namespace {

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
  Diagnostics diagnostics;
};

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
    ClubGame game = replay.diagnostics().has_errors() ? ClubGame() : summarise(replay.umpire(), log.name);
    game.content = std::move(content.value);
    readings.push_back({log.identity, std::move(game), with_fixes(replay.diagnostics(), files, log, settings.clubs())});
  }
  std::erase_if(readings, [&](const Reading& reading) { return included.contains(reading.identity); });
  return readings;
}

void warn_if_uncounted(const ClubGame& game, Diagnostics& diagnostics) {
  if (game.ended && game.appearances.empty()) {
    diagnostics.add({code::no_effect, whole_file(game.file), "this game has no players, so it counts for nobody",
                     "add a `player` line for each side"});
  }
  if (game.decided) {
    diagnostics.add({code::end_missing,
                     {*game.decided},
                     "this decides the game, but it is not counted, because the log has no `end`",
                     "add `end` as its last line; that is all it lacks"});
  }
}

/// A table is posted with its warnings, so they suggest no command, which would have the log's path in it.
Diagnostics fit_to_post(Diagnostics diagnostics) {
  diagnostics.reword([](Diagnostic& each) {
    if (each.code.severity == Severity::warning) each.next_step = {};
  });
  return diagnostics;
}

}  // namespace

ClubRecords read_games(Answer& answer, Diagnostics& of_running_games, FileReader& files,
                       const std::vector<InputFile>& logs, const Settings& settings, const TableChoices& choices,
                       const std::function<void(std::size_t)>& progress) {
  check_season(choices);
  Diagnostics& diagnostics = answer.diagnostics;
  std::vector<ClubGame> records;
  seasons::Season sheets;
  std::vector<InputFile> plain_logs;
  std::set<std::string> read;
  for (const InputFile& file : choices.members) {
    const std::size_t before = sheets.members.size() + diagnostics.count(Severity::error);
    if (read.insert(file.identity).second) seasons::read_season(file, sheets, diagnostics);
    if (sheets.members.size() + diagnostics.count(Severity::error) == before)
      diagnostics.add({code::not_a_sheet, whole_file(file.name), "this lists no members",
                       "give it the headings Member, Side and Opening points, and a row for each"});
  }
  for (const InputFile& file : logs) {
    if (!seasons::is_spreadsheet(file)) plain_logs.push_back(file);
    if (seasons::is_spreadsheet(file) && read.insert(file.identity).second)
      seasons::read_season(file, sheets, diagnostics);
  }
  const auto entitle = [&](const auto& rows) {
    for (const auto& row : rows) answer.titles.try_emplace(row.origin.file->name, base_name(row.origin.file->name));
  };
  answer.notes = sheets.notes;
  entitle(sheets.bouts);
  entitle(sheets.members);
  entitle(sheets.duties);
  for (Reading& reading : read_logs(files, plain_logs, settings, progress)) {
    answer.titles[reading.game.file] = reading.game.called();
    if (reading.diagnostics.has_errors()) {
      diagnostics.merge(reading.diagnostics);
    } else if (is_in_season(reading.game, choices, diagnostics)) {
      reading.game.ended ? diagnostics.merge(fit_to_post(std::move(reading.diagnostics)))
                         : of_running_games.merge(reading.diagnostics);
      records.push_back(std::move(reading.game));
    }
  }
  if (diagnostics.has_errors()) sheets.bouts.clear();
  for (ClubGame& game : games_of(sheets.bouts, choices.rule_sets, settings)) {
    if (is_in_season(game, choices, diagnostics)) records.push_back(std::move(game));
  }
  join_names(records, choices.same, diagnostics);
  std::vector<ClubGame> games = each_game_once(std::move(records), diagnostics);
  for (const ClubGame& game : games) warn_if_uncounted(game, diagnostics);
  warn_of_unequal_rules(games, diagnostics);
  warn_of_similar_names(games, diagnostics);
  return {std::move(games), std::move(sheets)};
}

bool is_club_sheet(const InputFile& file) { return seasons::is_spreadsheet(file) && seasons::has_season(file); }

}  // namespace adjutant
