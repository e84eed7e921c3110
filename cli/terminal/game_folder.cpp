#include "cli/terminal/game_folder.hpp"

namespace adjutant::cli {

tiller_files::Nearby game_folder(Job& job) {
  namespace fs = std::filesystem;
  return [&job](const InputFile& given, std::string_view ending) {
    const fs::path folder = path_of(given.name).parent_path();
    const fs::path parent = (fs::absolute(folder.empty() ? u8"." : folder) / u8"..").lexically_normal();
    std::vector<fs::path> folders{folder, parent};
    std::vector<InputFile> found;
    for (std::size_t i = 0; i < folders.size(); ++i) {
      try {
        for (const fs::path& entry : list_folder(folders[i])) {
          std::error_code ignored;
          if (i == 1 && fs::is_directory(entry, ignored)) folders.push_back(entry);
          if (!has_extension(entry, ending) || !fs::is_regular_file(entry, ignored)) continue;
          const std::string path = i == 0 ? entry.string() : fs::proximate(entry).string();
          found.push_back({path, path, [&job, path] { return job.input(path).open(); }});
        }
      } catch (const Failure&) {
        continue;  // A sibling that may not be read is not the one.
      }
    }
    return found;
  };
}

Request request_with_terrain(Job& job) {
  Request request = job.request();
  request.nearby = game_folder(job);
  request.terrain = [&job](const std::string& name) -> std::optional<InputFile> {
    if (job.options.terrain) return job.input(*job.options.terrain);
    // A log may have come by email, so it can name only a map, and none on another drive or computer.
    if (!has_extension(path_of(name), ".map")) return std::nullopt;
    const std::string& log = job.options.arguments[0];
    const std::filesystem::path remembered = path_of(log).parent_path() / path_of(name);
    std::error_code ignored;
    if (!path_of(name).has_root_path() && std::filesystem::is_regular_file(remembered, ignored))
      return job.input(remembered.string());
    return tiller_files::find_near({log}, name, game_folder(job));
  };
  return request;
}

}  // namespace adjutant::cli
