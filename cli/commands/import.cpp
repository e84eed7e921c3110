#include <fmt/core.h>

#include "cli/commands/commands.hpp"
#include "cli/import/set_up.hpp"
#include "cli/report/render.hpp"

namespace adjutant::cli {
namespace {

namespace fs = std::filesystem;

/// Beside the scenario, then in its folder's parent and siblings, in any letter case.
std::string find_oob(const fs::path& scenario, const tiller_files::Scenario& content) {
  const fs::path folder = scenario.parent_path();
  const fs::path parent = (fs::absolute(folder.empty() ? "." : folder) / "..").lexically_normal();
  const std::string wanted = unicode::folded(content.oob_name.substr(content.oob_name.find_last_of("/\\") + 1));
  std::vector<fs::path> folders{folder, parent};
  for (std::size_t i = 0; i < folders.size(); ++i) {
    try {
      for (const fs::path& entry : list_folder(folders[i])) {
        std::error_code ignored;
        if (unicode::folded(entry.filename().string()) == wanted && fs::is_regular_file(entry, ignored))
          return i == 0 ? entry.string() : fs::proximate(entry).string();
        if (i == 1 && fs::is_directory(entry, ignored)) folders.push_back(entry);
      }
    } catch (const fs::filesystem_error&) {
      continue;  // A sibling that may not be read is not the one.
    }
  }
  throw Failure(code::file_unreadable, content.oob_line,
                fmt::format("the order of battle, {}, is not beside the scenario or in a sibling folder",
                            quote(content.oob_name)),
                "say where it is with --oob FILE");
}

}  // namespace

void run_import(Job& job) {
  const Options& options = job.options;
  const std::vector<std::string> rules = rule_set_names(options.rules.value_or("nhwc"));
  const InputFile scn = disk_file(options.arguments[0]);
  const tiller_files::Scenario scenario = tiller_files::read_scenario(scn);
  const InputFile oob = disk_file(options.oob ? *options.oob : find_oob(options.arguments[0], scenario));
  job.note_input(scn.identity);
  job.note_input(oob.identity);
  const tiller_files::OrderOfBattle order = tiller_files::read_order_of_battle(oob);
  const auto forces = tiller_files::muster(scenario, order);
  const SetUp set_up = write_set_up({scenario, order, forces, choose_camps(options, rules, order, forces), rules,
                                     fs::path(scn.name).filename().string()});

  job.afterword = fmt::format("adjutant: imported {}\n", printable(set_up.headline));
  for (const std::string& note : set_up.notes) job.afterword += fmt::format("  - {}\n", printable(note));
  job.print(set_up.log);
}

}  // namespace adjutant::cli
