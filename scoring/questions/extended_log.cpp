#include "scoring/questions/extended_log.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant {
namespace {

/// Its folders and name, in lower case and with `.` and `..` worked out.
std::vector<std::string> steps_of(std::string path) {
  std::ranges::replace(path, '\\', '/');
  std::vector<std::string> steps;
  for (const std::string& step : split(unicode::folded(path), '/')) {
    if (step == ".." && !steps.empty()) {
      steps.pop_back();
    } else if (step != ".") {
      steps.push_back(step);
    }
  }
  return steps;
}

bool fits_wildcard(std::string_view name, std::string_view pattern) {
  if (name.starts_with('.') && pattern.find('*') != std::string_view::npos) return false;
  // Whether the pattern so far can stand for each start of the name.
  std::vector<bool> fits(name.size() + 1);
  fits[0] = true;
  for (const char wanted : pattern) {
    std::vector<bool> next(fits.size());
    for (std::size_t size = 0; size < fits.size(); ++size)
      next[size] = wanted == '*' ? fits[size] || (size > 0 && next[size - 1])
                                 : size > 0 && fits[size - 1] && name[size - 1] == wanted;
    fits = std::move(next);
  }
  return fits.back();
}

bool would_include(const SourceFile& from, const std::string& pattern, const InputFile& file) {
  const std::string folder = from.identity.substr(0, from.identity.size() - base_name(from.identity).size());
  return std::ranges::equal(steps_of(file.identity), steps_of(folder + pattern), fits_wildcard);
}

}  // namespace

ExtendedLog::ExtendedLog(FileReader& files, const InputFile& log, const InputFile& part, std::string_view bytes)
    : files_(files),
      part_{part.name, part.identity, memory_file(part.name, bytes).open},
      log_(log),
      part_was_read_(part.identity == log.identity) {
  if (part_was_read_) log_.open = part_.open;
}

std::vector<InputFile> ExtendedLog::find(const SourceFile& from, const std::string& pattern) {
  const bool wants_part = part_.identity != log_.identity && would_include(from, pattern, part_);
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
  if (from.identity == part_.identity && pattern.find('*') != std::string::npos) {
    for (const InputFile& file : found) from_wildcard_.insert(file.identity);
  }
  return found;
}

void ExtendedLog::check_part_was_read() const {
  if (part_was_read_) return;
  throw Failure(code::usage, {}, fmt::format("{} is no part of {}", part_.name, log_.name),
                "name a file that one of its `include` lines reads, or would read if it existed");
}

}  // namespace adjutant
