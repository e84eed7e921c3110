#include "parser/language/values.hpp"

#include <array>

#include "parser/text/words.hpp"

namespace adjutant {

std::span<const StateName> state_names() {
  static constexpr auto names = std::to_array<StateName>({
      {"AL", "Alabama"},        {"AR", "Arkansas"},      {"CT", "Connecticut"},   {"DE", "Delaware"},
      {"DK", "Dakota"},         {"FL", "Florida"},       {"GA", "Georgia"},       {"IA", "Iowa"},
      {"IL", "Illinois"},       {"IN", "Indiana"},       {"KS", "Kansas"},        {"KY", "Kentucky"},
      {"LA", "Louisiana"},      {"MA", "Massachusetts"}, {"MD", "Maryland"},      {"ME", "Maine"},
      {"MI", "Michigan"},       {"MN", "Minnesota"},     {"MO", "Missouri"},      {"MS", "Mississippi"},
      {"NC", "North Carolina"}, {"NE", "Nebraska"},      {"NH", "New Hampshire"}, {"NJ", "New Jersey"},
      {"NY", "New York"},       {"OH", "Ohio"},          {"PA", "Pennsylvania"},  {"RI", "Rhode Island"},
      {"SC", "South Carolina"}, {"TN", "Tennessee"},     {"TX", "Texas"},         {"VA", "Virginia"},
      {"VT", "Vermont"},        {"WI", "Wisconsin"},
  });
  return names;
}

std::optional<std::string_view> state_letters(std::string_view name) {
  const std::vector<std::string> words = plain_words(name);
  for (const StateName& state : state_names()) {
    if (plain_words(state.name) == words) return state.letters;
  }
  return std::nullopt;
}

}  // namespace adjutant
