#include <fmt/format.h>

#include "cli/terminal/commands.hpp"
#include "cli/terminal/game_folder.hpp"
#include "parser/text/unicode.hpp"

namespace adjutant::cli {
namespace {

namespace fs = std::filesystem;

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

/// Excel saves a sheet with tabs as .txt, and a pipe has no ending at all. A game's file opens with a bare number, or a
/// mail header.
bool turns_out_a_sheet(const InputFile& file) {
  std::string first = read_past(file, 80).substr(0, 80);
  first.erase(std::min(first.find_first_of("\r\n"), first.size()));
  if (first.ends_with("PEM Header")) return false;
  return std::ranges::none_of(first, unicode::is_digit) || std::ranges::any_of(first, [](char c) {
           return c == ',' || c == ';' || (unicode::lower(c) >= 'a' && unicode::lower(c) <= 'z');
         });
}

/// Refuses the first of those options that is given.
void refuse_options(std::initializer_list<std::pair<bool, std::string_view>> options, std::string_view why) {
  for (const auto& [is_given, name] : options) {
    if (is_given) bad_usage(fmt::format("--{} is {}", name, why), "leave it out");
  }
}

void run_for_sheets(Job& job, std::vector<InputFile> sheets) {
  const Options& options = job.options;
  refuse_options(
      {{options.oob.has_value(), "oob"}, {!options.sides.empty(), "side"}, {options.terrain.has_value(), "terrain"}},
      "for a scenario, not a sheet");
  if (options.into)
    return job.deliver(update_from_sheets(job.includes(), job.input(*options.into), sheets, job.request()));
  SheetImport wanted{.sheets = std::move(sheets), .first = options.first, .bare = options.bare, .title = options.title};
  if (options.rules) wanted.rule_sets = split(*options.rules, ',');
  job.deliver(import_sheets(wanted, job.request()));
}

void run_for_game_files(Job& job, std::vector<InputFile> files) {
  const Options& options = job.options;
  refuse_options({{options.bare, "bare"}, {options.title.has_value(), "title"}}, "for sheets, not a scenario");
  if (options.sides.size() > 2)
    bad_usage("--side is given more than twice, but a game has two sides",
              "put allies on one side: --side anglo=British,Spanish");
  ScenarioImport wanted{.files = std::move(files), .nearby = game_folder(job), .first = options.first};
  if (options.oob) wanted.order_of_battle = job.input(*options.oob);
  if (options.terrain) wanted.terrain = job.input(*options.terrain);
  wanted.path_from_log = [&](const InputFile& map) {
    std::error_code ignored;
    const fs::path log = fs::absolute(path_of(options.output.value_or("log")));
    // On another drive, there is no such path.
    return or_else(fs::relative(path_of(map.name), log.parent_path(), ignored).generic_string(), base_name(map.name));
  };
  for (const std::string& side : options.sides) wanted.sides.push_back(read_side(side));
  if (options.rules) wanted.rule_sets = split(*options.rules, ',');
  job.deliver(options.into ? update_from_saves(job.includes(), job.input(*options.into), wanted, job.request())
                           : import_scenario(wanted, job.request()));
}

/// A folder stands for the saves in it.
std::vector<InputFile> given_files(Job& job) {
  std::vector<InputFile> files;
  for (const std::string& path : job.options.arguments) {
    std::error_code ignored;
    const std::size_t before = files.size();
    for (const fs::path& entry :
         fs::is_directory(path_of(path), ignored) ? list_folder(path_of(path)) : std::vector<fs::path>()) {
      if (tiller_files::has_save_ending(entry.string()) && fs::is_regular_file(entry, ignored))
        files.push_back(job.input(entry.string()));
    }
    // Its first lines are read to tell what it is, and a pipe could not be read again.
    if (files.size() == before)
      files.push_back(fs::is_regular_file(path_of(path), ignored) ? job.input(path) : remembered(job.input(path)));
  }
  return files;
}

bool is_sheet(const InputFile& file, bool is_alone) {
  const fs::path name = path_of(file.name);
  if (has_any_extension(name, {".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".numbers"}))
    return true;
  if (has_any_extension(name, {".scn", ".oob"}) || tiller_files::has_save_ending(file.name)) return false;
  return (!is_alone || has_extension(name, ".txt") || !name.has_extension()) && turns_out_a_sheet(file);
}

void run_import(Job& job) {
  const Options& options = job.options;
  if (options.into && (options.rules || options.first || options.title || options.bare))
    bad_usage("with --into, the log has the rules, the sides and the title",
              "leave out --rules, --first, --title and --bare");
  std::vector<InputFile> files = given_files(job);
  const auto sheets = mapped(files, [&](const InputFile& file) { return is_sheet(file, files.size() == 1) ? 1 : 0; });
  if (std::ranges::count(sheets, 1) == 0) return run_for_game_files(job, std::move(files));
  if (std::ranges::count(sheets, 0) == 0) return run_for_sheets(job, std::move(files));
  bad_usage(fmt::format("{} is not one of the game's files, and is not imported with them",
                        files[static_cast<std::size_t>(std::ranges::find(sheets, 1) - sheets.begin())].name),
            "give a scenario and its saves; or give only sheets");
}

}  // namespace

constinit const Command import_command{
    "import",
    run_import,
    "FILE...",
    1,
    Command::any,
    "side oob terrain rules first into include-dir bare title",
    "a log, or its next lines, from a scenario, its saves, or sheets",
    "Give a Napoleonic Battles scenario (.scn), its saves (.btl, .bte) or both; or any sheets (.xlsx, .csv) of\n"
    "players, cities, units, leaders and battles. Saves have been tried only as imitations.\n"
    "What it has to guess or leave out is marked in the log, and summed up on standard error.",
    "adjutant import players.csv units.csv -o war.turns"};

}  // namespace adjutant::cli
