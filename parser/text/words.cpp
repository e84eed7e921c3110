#include "parser/text/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>

#include "parser/text/unicode.hpp"

namespace adjutant {
namespace {

std::string_view pop_number(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits.substr(std::min(digits.find_first_not_of('0'), digits.size()));
}

}  // namespace

std::string grouped_digits(std::string_view digits) {
  std::string text;
  for (std::size_t i = 0; i < digits.size(); ++i) {
    if (i > 0 && digits[i - 1] != '-' && (digits.size() - i) % 3 == 0) text += ',';
    text += digits[i];
  }
  return text;
}

std::string grouped(std::int64_t number) { return grouped_digits(std::to_string(number)); }

std::string counted(std::int64_t number, std::string_view one, std::string_view many) {
  std::string text = grouped(number) + ' ';
  if (number == 1) return text.append(one);
  return many.empty() ? text.append(one).append("s") : text.append(many);
}

std::string joined(const std::vector<std::string>& items, std::string_view between) {
  return fmt::to_string(fmt::join(items, between));
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  boost::split(parts, text, [separator](char c) { return c == separator; });
  for (std::string& part : parts) part = trimmed(part);
  std::erase(parts, "");
  return parts;
}

std::vector<std::string> people_in(std::string_view text) {
  std::vector<std::string> names(1);
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    depth += c == '(' ? 1 : c == ')' && depth > 0 ? -1 : 0;
    const bool is_and =
        c == ' ' && std::ranges::equal(text.substr(at, 5), std::string_view(" and "), {}, unicode::lower);
    const bool parts = depth == 0 && (is_and || std::string_view(",;&/+").find(c) != std::string_view::npos);
    parts ? static_cast<void>(names.emplace_back()) : names.back().push_back(c);
    at += parts && is_and ? 3 : 0;
  }
  std::vector<std::string> people;
  for (const std::string& name : names) {
    const std::string plain = joined(plain_words(name.substr(0, name.find('('))), " ");
    const bool is_suffix = !people.empty() && (plain == "jr" || plain == "sr" || plain == "ii" || plain == "iii");
    if (is_suffix) people.back().append(", ").append(trimmed(name));
    if (!is_suffix && !trimmed(name).empty()) people.emplace_back(trimmed(name));
  }
  return people;
}

std::string listed(const std::vector<std::string>& items, std::string_view conjunction) {
  if (items.size() < 2) return joined(items, "");
  return joined({items.begin(), items.end() - 1}, ", ").append(" ").append(conjunction).append(" ") + items.back();
}

std::string a_few(std::vector<std::string> items, std::size_t most) {
  if (items.size() > most + 1) {
    const std::size_t more = items.size() - most;
    items.resize(most);
    items.push_back(std::to_string(more) + " more");
  }
  return listed(items, "and");
}

std::string quote(std::string_view text) {
  constexpr int longest = 80;
  std::string_view rest = text;
  for (int i = 0; i < longest && !rest.empty(); ++i) unicode::pop(rest);
  return std::string("`").append(text.substr(0, text.size() - rest.size())).append(rest.empty() ? "`" : "...`");
}

std::string spaced(std::string_view keyword) {
  std::string text(keyword);
  std::ranges::replace(text, '-', ' ');
  return text;
}

std::string capitalised(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - ('a' - 'A'));
  return text;
}

std::string_view trimmed(std::string_view text) {
  return boost::trim_copy_if(text, [](char c) { return c == ' ' || c == '\t'; });
}

std::string printable(std::string_view text) {
  if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; })) return std::string(text);
  std::string safe;
  while (!text.empty()) {
    const char32_t point = unicode::pop(text);
    unicode::append(safe, point == '\t' ? ' ' : unicode::is_control(point) ? unicode::replacement : point);
  }
  return safe;
}

std::vector<std::string> plain_words(std::string_view text) {
  std::string plain;
  for (const char32_t point : unicode::code_points(unicode::folded(unicode::without_accents(text)))) {
    if (!unicode::is_apostrophe(point)) unicode::append(plain, unicode::is_letter_or_digit(point) ? point : ' ');
  }
  return split(plain, ' ');
}

std::string title_key(std::string_view title) {
  std::string key = unicode::folded(unicode::without_accents(unicode::folded(title)));
  std::erase(key, '\'');
  return joined(split(key, ' '), " ");
}

bool natural_less(std::string_view a, std::string_view b) {
  const bool tie_break = a < b;
  while (!a.empty() && !b.empty()) {
    if (unicode::is_digit(a.front()) && unicode::is_digit(b.front())) {
      const std::string_view x = pop_number(a);
      const std::string_view y = pop_number(b);
      if (x != y) return std::pair(x.size(), x) < std::pair(y.size(), y);
      continue;
    }
    const auto x = static_cast<unsigned char>(unicode::lower(a.front()));
    const auto y = static_cast<unsigned char>(unicode::lower(b.front()));
    if (x != y) return x < y;
    a.remove_prefix(1);
    b.remove_prefix(1);
  }
  return a.empty() && b.empty() ? tie_break : a.empty();
}

std::size_t edit_distance(std::u32string_view a, std::u32string_view b, std::size_t most) {
  // Branching on the first difference costs little for the few edits that a typing slip makes.
  const auto common = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
  a.remove_prefix(common);
  b.remove_prefix(common);
  if (a.size() < b.size()) std::swap(a, b);
  if (b.empty()) return std::min(a.size(), most + 1);
  if (most == 0 || a.size() - b.size() > most) return most + 1;
  std::size_t rest = std::min({edit_distance(a.substr(1), b.substr(1), most - 1),
                               edit_distance(a.substr(1), b, most - 1), edit_distance(a, b.substr(1), most - 1)});
  if (b.size() > 1 && a[0] == b[1] && a[1] == b[0]) {
    rest = std::min(rest, edit_distance(a.substr(2), b.substr(2), most - 1));
  }
  return rest + 1;
}

Speller::Speller(std::string_view typed)
    : typed_(unicode::code_points(unicode::folded(typed))), distance_(typed_.size() < 6 ? 2 : 3) {}

void Speller::consider(std::string_view candidate) {
  if (distance_ == 0) return;
  const std::size_t distance = edit_distance(typed_, unicode::code_points(unicode::folded(candidate)), distance_ - 1);
  if (distance >= distance_ || distance >= typed_.size()) return;
  distance_ = distance;
  best_ = candidate;
}

std::string Speller::remedy(std::string otherwise) const {
  return best_ ? "did you mean " + quote(*best_) + "?" : std::move(otherwise);
}

}  // namespace adjutant
