#include "scoring/questions/club_games.hpp"

#include <fmt/format.h>

#include "scoring/questions/inquiry.hpp"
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

}  // namespace

std::vector<ClubGame> read_games(Answer& answer, FileReader& files, const std::vector<InputFile>& logs,
                                 const Settings& settings, const TableChoices& choices,
                                 const std::function<void(std::size_t)>& progress) {
  check_season(choices);
  std::vector<Reading> readings = read_logs(files, logs, settings, progress);
  for (const Reading& reading : readings) answer.titles[reading.game.file] = reading.game.called();
  return games_that_count(std::move(readings), choices, answer.diagnostics);
}

}  // namespace adjutant
