#include "parser/seasons/cells.hpp"

#include <fmt/format.h>

#include <set>

#include "parser/language/lexicon.hpp"
#include "parser/seasons/layout.hpp"
#include "parser/sheets/cell_values.hpp"
#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant::seasons {
namespace {

using Words = std::vector<std::string>;

/// Takes out each run of words that names a camp or one of its players, the longest first.
std::set<std::size_t> take_camps(Words& words, const Bout& bout) {
  std::map<std::string, std::size_t> names;
  for (const std::size_t camp : {0U, 1U}) {
    for (const std::string& player : bout.camps.at(camp).players) names.emplace(side_key(player), camp);
  }
  for (const std::size_t camp : {0U, 1U}) {
    const std::string key = side_key(bout.camps.at(camp).side);
    names[key] = camp;
    if (key != "allied") continue;
    for (const std::string& other : other_words_for(key, Trust::loose)) names.emplace(side_key(other), camp);
  }
  std::set<std::size_t> named;
  for (auto size = std::ssize(words); size > 0; --size) {
    for (std::ptrdiff_t at = 0; at + size <= std::ssize(words); ++at) {
      const auto first = words.begin() + at;
      const auto found = names.find(side_key(joined({first, first + size}, " ")));
      if (found == names.end()) continue;
      named.insert(found->second);
      words.erase(first, first + size);
    }
  }
  return named;
}

bool take_any(Words& words, std::string_view spellings) {
  return std::erase_if(words, [&](const std::string& word) { return sheets::is_one_of(word, spellings); }) > 0;
}

std::optional<std::string> day_of(int year, int month, int day) {
  constexpr int century = 2000;
  const std::chrono::year_month_day date = std::chrono::year(year < 100 ? century + year : year) / month / day;
  return month <= 12 && day <= 31 && date.ok() ? std::optional(iso_date(date)) : std::nullopt;
}

}  // namespace

std::optional<Fault> read_result(std::string_view text, Bout& bout) {
  constexpr std::size_t most_words = 16;
  const std::string& side = bout.camps[0].side;
  const auto fault = [&](std::string_view why) {
    return Fault{fmt::format("{} {}", quote(text), why),
                 fmt::format("write it like `{} major victory`, `{} minor` or `Draw`", side, bout.camps[1].side)};
  };
  Words words = plain_words(text);
  // Anywhere else, as in "Union conceded a major victory", it may follow the loser.
  if (unicode::folded(text).ends_with("(conceded)")) words.pop_back();
  if (words.size() > most_words) return fault("is too long for a result");
  const auto over =
      std::ranges::find_if(words, [](const std::string& word) { return sheets::is_one_of(word, "over,against"); });
  Words rest(over, words.end());
  words.erase(over, words.end());
  const std::set<std::size_t> named = take_camps(words, bout);
  const bool is_over_enemy = take_camps(rest, bout) != named;
  take_any(rest, "over,against,the");
  if (!named.empty() && (!is_over_enemy || !rest.empty())) return fault("can be read in two ways");
  std::vector<Result> levels;
  constexpr EnumMap<Result, std::string_view> level_words{
      {"detail", "major,maj", "minor,min", "maneuver,manoeuvre,manuever", "draw,drawn,tie,tied"}};
  for (const Result level : every<Result>) {
    if (take_any(words, level_words[level])) levels.push_back(level);
  }
  const bool won = take_any(words, "victory,win,wins,won,vic");
  const bool was_beaten = take_any(words, "defeated,lost,loses,loss");
  const bool is_defeat = take_any(words, "defeat");
  const bool has_agent = take_any(words, "by,to");
  take_any(words, "a,the,for,of,in,army,concession,agreed,agreement");
  if (won) take_any(words, "forfeit,default,resignation");
  if (levels == std::vector{Result::draw} && words.empty() && !won && !was_beaten && !is_defeat) {
    bout.result = Result::draw;
    return std::nullopt;
  }
  if (named.empty()) return fault(fmt::format("names no winner: the sides are {} and {}", side, bout.camps[1].side));
  if (!words.empty()) return fault(fmt::format("has a word that is no part of a result, {}", quote(words[0])));
  if (levels.empty()) return fault("does not say whether it was major or minor");
  const bool is_in_detail = levels[0] == Result::defeat_in_detail;
  // A defeat in detail is the name of a victory, so "French defeat in detail" is read both ways.
  const bool names_loser = was_beaten || (is_defeat && !is_in_detail);
  if (named.size() > 1 || levels.size() > 1 || levels[0] == Result::draw || (names_loser && (won || has_agent)) ||
      (is_in_detail && !won && !has_agent && !was_beaten))
    return Fault{quote(text) + " can be read in two ways",
                 fmt::format("name the winner alone, as in `{} {}`", side,
                             is_in_detail ? "victory in detail" : "major victory")};
  bout.result = levels[0];
  bout.winner = names_loser ? 1 - *named.begin() : *named.begin();
  return std::nullopt;
}

std::string result_in_words(const Bout& bout) {
  if (!bout.winner) return "Draw";
  return fmt::format("{} {}", capitalised(bout.camps.at(*bout.winner).side),
                     bout.result == Result::defeat_in_detail ? "victory in detail" : spaced(word(*bout.result)));
}

std::string turns_in(const std::string& text) {
  Words words = plain_words(text);
  const bool has_unit = take_any(words, "turn,turns");
  const bool has_whole = take_any(words, "of") || text.find('/') != std::string::npos;
  const bool is_sound = (has_unit || has_whole) && words.size() == (has_whole ? 2U : 1U) &&
                        unicode::is_digit(text[0]) &&
                        std::ranges::all_of(words, [](const std::string& word) { return unicode::is_number(word); });
  return is_sound && !natural_less(words.back(), words.front()) ? words.front() : text;
}

Days days_in(std::string_view text) {
  Words words = plain_words(text);
  if (text.find(':') != std::string_view::npos && words.size() > 3) words.resize(3);  // A time follows.
  if (words.size() != 3) return {};
  std::vector<int> numbers;
  int month = 0;
  for (std::string& word : words) {
    if (word.size() > 2 && unicode::is_digit(word[0]) && sheets::is_one_of(word.substr(word.size() - 2), "st,nd,rd,th"))
      word.resize(word.size() - 2);
    if (unicode::is_number(word) && (word.size() <= 2 || word.size() == 4)) numbers.push_back(std::stoi(word));
    month += static_cast<int>(sheets::month_named(word));
  }
  const auto sure = [](const std::optional<std::string>& day) { return Days{day, day}; };
  if (numbers.size() == 2 && month > 0)
    return sure(numbers[0] > 31 ? day_of(numbers[0], month, numbers[1]) : day_of(numbers[1], month, numbers[0]));
  if (numbers.size() != 3) return {};
  if (words[0].size() == 4) return sure(day_of(numbers[0], numbers[1], numbers[2]));
  const auto day_first = day_of(numbers[2], numbers[1], numbers[0]);
  // Nobody who parts them with full stops puts the month first.
  return text.find('.') != std::string_view::npos ? sure(day_first)
                                                  : Days{day_first, day_of(numbers[2], numbers[0], numbers[1])};
}

}  // namespace adjutant::seasons
