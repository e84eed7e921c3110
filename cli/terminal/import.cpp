#include <fmt/format.h>

#include "cli/terminal/commands.hpp"
#include "parser/text/unicode.hpp"

namespace adjutant::cli {
namespace {

namespace fs = std::filesystem;

/// Beside the scenario, then in its folder's parent and siblings, in any letter case.
std::optional<std::string> find_oob(const fs::path& scenario, const std::string& name) {
  const fs::path folder = scenario.parent_path();
  const fs::path parent = (fs::absolute(folder.empty() ? u8"." : folder) / u8"..").lexically_normal();
  const std::string wanted = unicode::folded(name);
  std::vector<fs::path> folders{folder, parent};
  for (std::size_t i = 0; i < folders.size(); ++i) {
    try {
      for (const fs::path& entry : list_folder(folders[i])) {
        std::error_code ignored;
        if (unicode::folded(entry.filename().string()) == wanted && fs::is_regular_file(entry, ignored))
          return i == 0 ? entry.string() : fs::proximate(entry).string();
        if (i == 1 && fs::is_directory(entry, ignored)) folders.push_back(entry);
      }
    } catch (const Failure&) {
      continue;  // A sibling that may not be read is not the one.
    }
  }
  return std::nullopt;
}

tiller_files::WantedCamp read_side(const std::string& typed) {
  const std::size_t equals = std::min(typed.find('='), typed.size());
  tiller_files::WantedCamp camp{std::string(trimmed(typed.substr(0, equals))),
                                split(typed.substr(std::min(equals + 1, typed.size())), ',')};
  if (camp.name.empty() || camp.nations.empty())
    bad_usage(fmt::format("--side needs NAME=NATION,..., not {}", quote(typed)),
              "for example: --side anglo=British,Spanish");
  return camp;
}

bool has_any_extension(const fs::path& path, std::initializer_list<std::string_view> endings) {
  return std::ranges::any_of(endings, [&](std::string_view ending) { return has_extension(path, ending); });
}

/// Excel saves a sheet with tabs as .txt, and a pipe has no ending at all. A game's file opens with a bare number.
bool turns_out_a_sheet(InputFile& file) {
  file = remembered(std::move(file));
  std::string first = read_past(file, 80).substr(0, 80);
  first.erase(std::min(first.find_first_of("\r\n"), first.size()));
  return std::ranges::none_of(first, unicode::is_digit) || std::ranges::any_of(first, [](char c) {
           return c == ',' || c == ';' || (unicode::lower(c) >= 'a' && unicode::lower(c) <= 'z');
         });
}

void run_for_sheets(Job& job, std::vector<InputFile> sheets) {
  const Options& options = job.options;
  for (const InputFile& sheet : sheets) {
    if (has_any_extension(path_of(sheet.name), {".scn", ".oob"}))
      bad_usage("a scenario is imported by itself",
                "give one .scn file, with --oob for its order of battle if need be; or give only sheets");
  }
  if (options.oob || !options.sides.empty())
    bad_usage(fmt::format("--{} is for a scenario, not a sheet", options.oob ? "oob" : "side"), "leave it out");
  if (options.into && (options.rules || options.first || options.title || options.bare))
    bad_usage("with --into, the log has the rules, the sides and the title",
              "leave out --rules, --first, --title and --bare");
  if (options.into)
    return job.deliver(update_from_sheets(job.includes(), job.input(*options.into), sheets, job.request()));
  SheetImport wanted{.sheets = std::move(sheets), .first = options.first, .bare = options.bare, .title = options.title};
  if (options.rules) wanted.rule_sets = split(*options.rules, ',');
  job.deliver(import_sheets(wanted, job.request()));
}

void run_for_scenario(Job& job, InputFile scenario) {
  const Options& options = job.options;
  if (options.bare || options.into || options.title)
    bad_usage(fmt::format("--{} is for sheets, not a scenario", options.bare   ? "bare"
                                                                : options.into ? "into"
                                                                               : "title"),
              "leave it out");
  if (options.sides.size() > 2)
    bad_usage("--side is given more than twice, but a game has two sides",
              "put allies on one side: --side anglo=British,Spanish");
  ScenarioImport wanted{.scenario = std::move(scenario), .first = options.first};
  wanted.order_of_battle = [&](const std::string& name) {
    const auto path = options.oob ? options.oob : find_oob(path_of(options.arguments[0]), name);
    return path ? std::optional(job.input(*path)) : std::nullopt;
  };
  for (const std::string& side : options.sides) wanted.sides.push_back(read_side(side));
  if (options.rules) wanted.rule_sets = split(*options.rules, ',');
  job.deliver(import_scenario(wanted, job.request()));
}

void run_import(Job& job) {
  auto files = mapped(job.options.arguments, [&](const std::string& path) { return job.input(path); });
  const fs::path name = path_of(files[0].name);
  const bool sheets =
      files.size() > 1 ||
      has_any_extension(name, {".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".numbers"}) ||
      ((has_extension(name, ".txt") || !name.has_extension()) && turns_out_a_sheet(files[0]));
  sheets ? run_for_sheets(job, std::move(files)) : run_for_scenario(job, std::move(files[0]));
}

}  // namespace

constinit const Command import_command{
    "import",
    run_import,
    "FILE...",
    1,
    Command::any,
    "side oob rules first into include-dir bare title",
    "a log, or its next lines, from a scenario (.scn) or sheets (.xlsx, .csv)",
    "Give one Napoleonic Battles scenario, or any sheets of players, cities, units, leaders and battles.\n"
    "What it has to guess or leave out is marked in the log, and summed up on standard error.",
    "adjutant import players.csv units.csv -o war.turns"};

}  // namespace adjutant::cli
