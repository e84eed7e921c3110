#include "scoring/publish/file_names.hpp"

#include "parser/text/unicode.hpp"

namespace adjutant {
namespace {

/// Windows takes these for devices, whatever their ending.
bool names_a_device(std::string_view stem) {
  if (stem.size() == 4 && unicode::is_digit(stem.back())) return stem.starts_with("com") || stem.starts_with("lpt");
  return stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

}  // namespace

std::string FileNames::next(const std::string& name, const std::string& otherwise) {
  constexpr std::size_t longest = 40;
  std::string stem;
  for (const char c : unicode::without_accents(unicode::folded(name))) {
    const char letter = unicode::lower(c);
    const bool is_kept = (letter >= 'a' && letter <= 'z') || unicode::is_digit(letter);
    if (stem.size() < longest && (is_kept || (!stem.empty() && stem.back() != '-'))) stem += is_kept ? letter : '-';
  }
  if (stem.ends_with('-')) stem.pop_back();
  // No other stem has an underscore, so this one is new.
  if (stem.empty() || names_a_device(stem) || taken_.contains(stem)) stem += (stem.empty() ? "" : "_") + otherwise;
  taken_.insert(stem);
  return stem;
}

}  // namespace adjutant
