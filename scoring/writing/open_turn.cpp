#include "parser/log/log_reader.hpp"
#include "scoring/adjutant.hpp"

namespace adjutant {

InputFile open_turn_file(FileReader& files, const InputFile& log) {
  std::map<std::string, InputFile> parts;
  WatchedFiles watched(files, [&](const InputFile& file) { parts.emplace(file.identity, file); });
  std::shared_ptr<const SourceFile> opener;
  std::shared_ptr<const SourceFile> latest;
  try {
    Diagnostics unheard;
    LogReader reader(log, watched, unheard);
    while (const Event* event = reader.next()) {
      if (reader.is_adrift() || timing_of(*event).in_no_turn) continue;
      latest = reader.statement().origin().file;
      if (std::holds_alternative<event::Turn>(*event)) opener = latest;
    }
  } catch (const std::exception&) {
    return log;  // Adding to it says what is wrong.
  }
  // New lines must come after all that the turn has, which may go on in the next file of a wildcard, or further out.
  for (; opener && latest->included_at.file; latest = latest->included_at.file) {
    const Origin& line = latest->included_at;
    if (line.file == opener->included_at.file && line.line == opener->included_at.line)
      return parts.at(latest->identity);
  }
  return log;
}

}  // namespace adjutant
