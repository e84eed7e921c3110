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

}  // namespace adjutant::cli
