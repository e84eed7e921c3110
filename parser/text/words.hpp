#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Small pieces of English that messages and reports share.
namespace adjutant {

/// 13500 is "13,500".
std::string grouped(std::int64_t number);
std::string grouped_digits(std::string_view digits);
/// "1 unit", "2 units". The plural adds an s unless it is given.
std::string counted(std::int64_t number, std::string_view one, std::string_view many = {});
std::string counted(std::integral auto number, std::string_view one, std::string_view many = {}) {
  return counted(static_cast<std::int64_t>(number), one, many);
}
/// What `make` gives for each item.
auto mapped(const auto& items, const auto& make) {
  std::vector<std::decay_t<decltype(std::invoke(make, *std::begin(items)))>> made;
  made.reserve(std::size(items));
  for (const auto& item : items) made.push_back(std::invoke(make, item));
  return made;
}
std::string joined(const std::vector<std::string>& items, std::string_view between);
/// Trimmed, and without the empty ones.
std::vector<std::string> split(std::string_view text, char separator);
/// The names in "Ames, Birch & Cole and Dunn". "Ames, Jr. (Army, Corps)" is one.
std::vector<std::string> people_in(std::string_view text);
/// "a, b or c".
std::string listed(const std::vector<std::string>& items, std::string_view conjunction);
/// "a, b and 7 more".
std::string a_few(std::vector<std::string> items, std::size_t most);
/// In backticks, and cut short if it is long.
std::string quote(std::string_view text);
/// "major-victory" is "major victory".
std::string spaced(std::string_view keyword);
std::string capitalised(std::string text);
std::string_view trimmed(std::string_view text);
/// Valid UTF-8 without control characters, which could otherwise steer a terminal.
std::string printable(std::string_view text);

inline std::string or_else(std::string text, std::string_view otherwise) {
  return text.empty() ? std::string(otherwise) : std::move(text);
}

/// Its runs of letters and digits, in lower case and without accents.
std::vector<std::string> plain_words(std::string_view text);

/// Equal for two titles that differ only in letter case, accents, apostrophes and spacing.
std::string title_key(std::string_view title);

/// Orders runs of digits by value, so that turn2 comes before turn10.
bool natural_less(std::string_view a, std::string_view b);

/// Letters added, dropped, changed or swapped between two words; any distance past `most` is `most + 1`.
std::size_t edit_distance(std::u32string_view a, std::u32string_view b, std::size_t most);

/// Picks what a mistyped word was probably meant to be.
class Speller {
 public:
  explicit Speller(std::string_view typed);
  void consider(std::string_view candidate);
  [[nodiscard]] const std::optional<std::string>& best() const { return best_; }
  /// "did you mean `x`?", or else the advice given.
  [[nodiscard]] std::string remedy(std::string otherwise) const;

 private:
  std::u32string typed_;
  std::size_t distance_;
  std::optional<std::string> best_;
};

}  // namespace adjutant
