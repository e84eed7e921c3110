#include <fmt/core.h>

#include <chrono>

#include "cli/commands/commands.hpp"
#include "cli/io/platform.hpp"
#include "cli/sections/club.hpp"
#include "cli/sections/common.hpp"
#include "scoring/meaning.hpp"

namespace adjutant::cli {
namespace {

namespace fs = std::filesystem;

/// Each log once, however many of the paths lead to it.
std::vector<InputFile> find_logs(const std::vector<std::string>& paths) {
  std::vector<InputFile> logs;
  std::set<std::string> seen;
  const std::function<void(const fs::path&, bool)> visit = [&](const fs::path& path, bool named) {
    std::error_code ignored;
    const bool folder = fs::is_directory(path, ignored);
    if (!folder && !named && !has_extension(path, ".turns")) return;
    InputFile file = disk_file(path.string());
    if (!seen.insert(file.identity).second) return;
    if (!folder) return logs.push_back(std::move(file));
    for (const fs::path& entry : list_folder(path)) visit(entry, false);
  };
  for (const std::string& path : paths) visit(path, true);
  if (logs.empty())
    bad_usage(fmt::format("there is no .turns file in {}", listed(paths, "or")),
              "check the folder, or name the logs one by one");
  return logs;
}

/// Equal for two logs with the same meaning, apart from the `game` line.
class Fingerprint : public Listener {
 public:
  explicit Fingerprint(Umpire& umpire) : game_(umpire.game) { umpire.watch(*this); }

  void on_statement(const Event& event) override {
    const std::string sense = std::holds_alternative<event::Game>(event) ? "" : meaning(event, game_);
    if (!sense.empty()) value = std::hash<std::string>()(std::to_string(value) + sense);
  }

  std::size_t value = 0;

 private:
  const Game& game_;
};

class Progress {
 public:
  explicit Progress(std::size_t total) : total_(total) {}
  ~Progress() {
    if (shown_) show("");
  }
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  void step() {
    ++done_;
    if (!on_terminal_ || Clock::now() < next_) return;
    next_ = Clock::now() + std::chrono::milliseconds(100);
    shown_ = show(fmt::format("read {} of {} logs", done_, total_));
  }

 private:
  using Clock = std::chrono::steady_clock;

  static bool show(const std::string& text) noexcept {
    try {
      platform::write(platform::Stream::err, "\r\x1B[K" + text);
      return true;
    } catch (const std::exception&) {
      return false;
    }
  }

  std::size_t total_;
  std::size_t done_ = 0;
  bool on_terminal_ = platform::is_terminal(platform::Stream::err);
  bool shown_ = false;
  Clock::time_point next_ = Clock::now() + std::chrono::seconds(1);
};

struct Reading {
  std::string identity;
  ClubGame game;
  std::size_t fingerprint;
  Diagnostics diagnostics;
};

/// Two short records of different games can match line for line. An id on each tells them apart; so, less surely, do
/// titles.
void compare_twins(const ClubGame& earlier, const ClubGame& game, Diagnostics& diagnostics) {
  const bool same_title = unicode::folded(earlier.title) == unicode::folded(game.title);
  diagnostics.add({same_title ? code::duplicate_game : code::similar_games, whole_file(game.file),
                   fmt::format("{} and {} have the same content{}", earlier.file, game.file,
                               same_title ? "" : " but for the title, and are counted as two games"),
                   "if they are one game, remove one of them; if two, give each its own `id` on its `game` line"});
}

void refuse_duplicates(const std::vector<Reading>& readings, Diagnostics& diagnostics) {
  std::map<std::string, const ClubGame*> by_id;
  std::map<std::size_t, std::vector<const ClubGame*>> by_content;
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
    std::vector<const ClubGame*>& twins = by_content[reading.fingerprint];
    const ClubGame* closest = nullptr;
    for (const ClubGame* twin : twins) {
      if ((!twin->id || !game.id) && (closest == nullptr || twin->title == game.title)) closest = twin;
    }
    if (closest != nullptr) compare_twins(*closest, game, diagnostics);
    twins.push_back(&game);
  }
}

std::vector<ClubGame> read_games(Job& job) {
  const std::vector<InputFile> logs = find_logs(job.options.arguments);
  const Settings defaults;
  std::vector<Reading> readings;
  std::set<std::string> included;
  Progress progress(logs.size());
  for (const InputFile& log : logs) {
    progress.step();
    if (included.contains(log.identity)) continue;
    Replay replay(defaults);
    Fingerprint fingerprint(replay.umpire());
    std::set<std::string> parts = job.replay_quietly(replay, log);
    // Logs that include each other in a circle must not excuse each other.
    if (!parts.contains(log.identity)) included.merge(parts);
    readings.push_back({log.identity,
                        replay.diagnostics().has_errors() ? ClubGame() : summarise(replay.umpire(), log.name),
                        fingerprint.value, replay.diagnostics()});
  }
  std::erase_if(readings, [&](const Reading& reading) { return included.contains(reading.identity); });
  for (const Reading& reading : readings) job.diagnostics.merge(reading.diagnostics);
  refuse_duplicates(readings, job.diagnostics);
  std::vector<ClubGame> games;
  for (Reading& reading : readings) {
    if (reading.game.ended && reading.game.appearances.empty()) {
      job.diagnostics.add({code::no_effect, whole_file(reading.game.file),
                           "this game has no players, so it counts for nobody", "add a `player` line for each side"});
    }
    games.push_back(std::move(reading.game));
  }
  warn_of_similar_names(games, job.diagnostics);
  return games;
}

Table member_table(const std::vector<Member>& members) {
  Table table{{"#", "Player", "Games", "Won", "Drawn", "Lost", "Engagement", "Bonus", "Total"}};
  Ranker ranker;
  for (const Member& m : members) {
    table.rows.push_back({ranker.next(m.total()), m.name, std::int64_t{std::ssize(m.games)}, m.count(Finish::won),
                          m.count(Finish::drawn), m.count(Finish::lost), m.engagement, m.bonus, m.total()});
  }
  return table;
}

Table game_table(const std::vector<Member>& members) {
  Table table{{"Player", "Game", "File", "As", "Result", "Engagement", "Bonus"}};
  for (const Member& member : members) {
    for (const auto& [game, part] : member.games)
      table.rows.push_back(
          {member.name, game->title, game->file, part->force, word(part->finish), part->engagement, part->bonus});
  }
  return table;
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

Report standings_report(const std::vector<ClubGame>& games, const std::vector<Member>& members, bool with_games) {
  Table running{{"Game", "File", "Turn", "Players"}};
  for (const ClubGame& game : games) {
    const std::vector<std::string> names = players_of(game);
    if (!game.ended)
      running.rows.push_back(
          {game.title, game.file, game.turn, names.size() > 6 ? counted(names.size(), "player") : joined(names, ", ")});
  }
  Report report{"Club standings"};
  report.verdict.push_back(fmt::format("{} over {}; {} still running", counted(members.size(), "player"),
                                       counted(games.size() - running.rows.size(), "ended game"), running.rows.size()));
  report.section({"Table"}, member_table(members));
  if (with_games) report.section({"The games behind each row"}, game_table(members));
  report.section({"Still running, and not counted"}, std::move(running));
  add_assumptions(report, assumptions_of(games));
  return report;
}

Table standings_sheet(const std::vector<Member>& members, bool with_games) {
  Table table = with_games ? game_table(members) : member_table(members);
  for (std::string& column : table.columns) column = column == "#" ? "rank" : unicode::folded(column);
  return table;
}

void write_standings(Json& json, const std::vector<ClubGame>& games, const std::vector<Member>& members,
                     bool with_games) {
  const auto identify = [&](const ClubGame& game) {
    json.field("file", game.file);
    json.field("game", game.title.empty() ? std::nullopt : std::optional(game.title));
    json.field("id", game.id);
  };
  json.objects("players", members, [&](const Member& member) {
    json.field("name", member.name);
    json.field("games", member.games.size());
    for (const Finish finish : {Finish::won, Finish::drawn, Finish::lost})
      json.field(word(finish), member.count(finish));
    json.field("engagement", member.engagement);
    json.field("bonus", member.bonus);
    if (!with_games) return;
    json.objects("played", member.games, [&](const auto& played) {
      identify(*played.first);
      json.field("as", played.second->force);
      json.field("result", word(played.second->finish));
      json.field("engagement", played.second->engagement);
      json.field("bonus", played.second->bonus);
    });
  });
  json.key("running").array([&] {
    for (const ClubGame& game : games) {
      if (game.ended) continue;
      json.object([&] {
        identify(game);
        json.field("turn", game.turn);
        json.field("players", players_of(game));
      });
    }
  });
  write_values(json, "assumptions", assumptions_of(games));
}

}  // namespace

void run_standings(Job& job) {
  const std::vector<ClubGame> games = read_games(job);
  if (job.diagnostics.has_errors()) return;
  const std::vector<Member> members = club_table(games);
  const bool with_games = job.options.games;
  job.deliver({[&] { return standings_report(games, members, with_games); },
               [&] { return standings_sheet(members, with_games); },
               [&](Json& json) { write_standings(json, games, members, with_games); }});
}

}  // namespace adjutant::cli
