#include "scoring/writing/extended_log.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "parser/text/files.hpp"
#include "parser/text/words.hpp"

namespace adjutant {

ExtendedLog::ExtendedLog(FileReader& files, const InputFile& log, const InputFile& part, std::string_view bytes)
    : files_(files),
      part_{part.name, part.identity, memory_file(part.name, bytes).open},
      log_(log),
      part_was_read_(part.identity == log.identity) {
  if (part_was_read_) log_.open = part_.open;
}

std::vector<InputFile> ExtendedLog::find(const SourceFile& from, const std::string& pattern) {
  const bool wants_part = part_.identity != log_.identity && would_include(from.identity, pattern, part_.identity);
  std::vector<InputFile> found;
  try {
    found = files_.find(from, pattern);
  } catch (const Failure& failure) {
    if (!wants_part || failure.diagnostic.code != code::include_missing) throw;
  }
  auto place = std::ranges::find(found, part_.identity, &InputFile::identity);
  if (place == found.end() && wants_part) {
    const auto follows = [&](const InputFile& file) { return natural_less(part_.identity, file.identity); };
    place = found.insert(std::ranges::find_if(found, follows), part_);
  }
  if (place != found.end()) {
    place->open = part_.open;
    part_was_read_ = true;
  }
  return found;
}

void ExtendedLog::check_part_was_read() const {
  if (part_was_read_) return;
  throw Failure(code::usage, {}, fmt::format("{} is no part of {}", part_.name, log_.name),
                "name a file that one of its `include` lines reads, or would read if it existed");
}

}  // namespace adjutant
