#include <fmt/format.h>

#include <chrono>

#include <utility>

#include "cli/platform/platform.hpp"
#include "cli/terminal/commands.hpp"

namespace adjutant::cli {
namespace {

namespace fs = std::filesystem;

/// Each log once, however many of the paths lead to it.
std::vector<InputFile> find_logs(Job& job, const std::vector<std::string>& paths) {
  std::vector<InputFile> logs;
  std::set<std::string> seen;
  const std::function<void(const fs::path&, bool)> visit = [&](const fs::path& path, bool named) {
    std::error_code ignored;
    const bool folder = fs::is_directory(path, ignored);
    const bool misnamed =
        has_extension(path.stem(), ".turns") &&
        std::ranges::any_of(editors_endings, [&](std::string_view ending) { return has_extension(path, ending); });
    if (!folder && !named && misnamed)
      job.diagnostics.add({code::file_skipped, whole_file(path.string()),
                           "this is not counted, because its name does not end in .turns",
                           "if it is a game, rename it"});
    if (!folder && !named && !has_extension(path, ".turns")) return;
    // Reading a named pipe waits until something writes to it.
    if (fs::is_other(path, ignored) && !platform::names_open_stream(path)) {
      job.diagnostics.add({named ? code::file_unreadable : code::file_skipped, whole_file(path.string()),
                           "this is a pipe or a device, not a file, so it is not read",
                           "if it stands for a game, save that in a file"});
      return;
    }
    InputFile file = job.input(path.string());
    if (!seen.insert(file.identity).second) return;
    if (!folder) return logs.push_back(std::move(file));
    for (const fs::path& entry : list_folder(path)) visit(entry, false);
  };
  for (const std::string& path : paths) visit(path_of(path), true);
  if (logs.empty() && job.diagnostics.list().empty())
    bad_usage(fmt::format("there is no .turns file in {}", listed(paths, "or")),
              "check the folder, or name the logs one by one");
  return logs;
}

class Progress {
 public:
  explicit Progress(std::size_t total) : total_(total) {}
  ~Progress() {
    if (shown_) show("");
  }
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  void step(std::size_t done) {
    if (!on_terminal_ || Clock::now() < next_) return;
    next_ = Clock::now() + std::chrono::milliseconds(100);
    shown_ = show(fmt::format("read {} of {} logs", done, total_));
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
  bool on_terminal_ = platform::is_terminal(platform::Stream::err);
  bool shown_ = false;
  Clock::time_point next_ = Clock::now() + std::chrono::seconds(1);
};

void run_standings(Job& job) {
  const std::vector<InputFile> logs = find_logs(job, job.options.arguments);
  Request request = job.request();
  request.notices = std::exchange(job.diagnostics, {});
  request.in_detail = job.options.games;
  request.table = job.options.table;
  request.audience = {};
  request.table.player = job.options.player;
  request.table.rule_sets = plain_words(job.options.rules.value_or(""));
  request.table.members = mapped(job.options.members, [&](const std::string& path) { return job.input(path); });
  request.table.with_records = job.options.format == Format::html;
  for (const std::string& pair : job.options.same) {
    const std::vector<std::string> names = split(pair, '=');
    if (names.size() != 2)
      bad_usage("--same needs NAME=NAME, not " + quote(pair), "for example: --same Marchbank=Marchbanks");
    request.table.same.push_back({names[0], names[1]});
  }
  Progress progress(logs.size());
  job.deliver(standings(job.includes(), logs, request, [&](std::size_t done) { progress.step(done); }));
}

}  // namespace

constinit const Command standings_command{
    "standings",
    run_standings,
    "PATH...",
    1,
    Command::any,
    "format include-dir games by from until same set rules members player",
    "each club's table, from logs and sheets of results",
    "A folder stands for every .turns file in it and below it. A sheet has a row for each game.",
    "adjutant standings results.csv --rules acwgc --members members.csv -o club.html"};

}  // namespace adjutant::cli
