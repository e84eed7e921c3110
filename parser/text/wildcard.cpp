
#include <algorithm>

#include "parser/text/files.hpp"
#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant {
namespace {

/// Its folders and name, with `.` and `..` worked out.
std::vector<std::string> steps_of(std::string path) {
  std::ranges::replace(path, '\\', '/');
  std::vector<std::string> steps;
  for (const std::string& step : split(path, '/')) {
    if (step == ".." && !steps.empty()) {
      steps.pop_back();
    } else if (step != ".") {
      steps.push_back(step);
    }
  }
  return steps;
}

}  // namespace

bool fits_wildcard(std::string_view name, std::string_view pattern, std::u32string_view any_one) {
  if (name.starts_with('.') && pattern.find('*') != std::string_view::npos) return false;
  const std::u32string letters = unicode::code_points(unicode::folded(name));
  // Whether the pattern so far can stand for each start of the name.
  std::vector<bool> fits(letters.size() + 1);
  fits[0] = true;
  for (const char32_t mark : unicode::code_points(unicode::folded(pattern))) {
    const bool takes_any = any_one.find(mark) != std::u32string_view::npos;
    std::vector<bool> next(fits.size());
    next[0] = mark == '*' && fits[0];
    for (std::size_t n = 1; n < fits.size(); ++n)
      next[n] = mark == '*' ? fits[n] || next[n - 1] : fits[n - 1] && (takes_any || mark == letters[n - 1]);
    fits = std::move(next);
  }
  return fits.back();
}

bool would_include(const std::string& from, const std::string& pattern, const std::string& file) {
  const std::string folder = from.substr(0, from.size() - base_name(from).size());
  return std::ranges::equal(steps_of(file), steps_of(folder + pattern),
                            [](const std::string& step, const std::string& part) { return fits_wildcard(step, part); });
}

}  // namespace adjutant
