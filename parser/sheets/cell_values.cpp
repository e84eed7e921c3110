#include "parser/sheets/cell_values.hpp"

#include <fmt/format.h>

#include "parser/grammar/statements.hpp"
#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant::sheets {
namespace {

bool is_listed(std::string_view word, std::string_view spellings) {
  return fmt::format(",{},", spellings).find(fmt::format(",{},", word)) != std::string::npos;
}

template <class Enum>
bool take_keyword(Span& rest, std::optional<Enum>& field) {
  Spanned<std::size_t> choice;
  if (field || !grammar::scan_choice(rest, keywords<Enum>, choice)) return false;
  field = static_cast<Enum>(choice.value);
  return true;
}

}  // namespace

bool is_one_of(std::string_view text, std::string_view spellings) {
  return is_listed(joined(plain_words(text), " "), spellings);
}

std::size_t month_named(std::string_view word) {
  constexpr std::array<std::string_view, 12> months{
      "jan,janv,ene,january", "feb,fevr,february",   "mar,mrz,mars,march",  "apr,avr,abr,april",  "may,mai",
      "jun,juin,june",        "jul,juil,july",       "aug,aout,ago,august", "sep,sept,september", "oct,okt,october",
      "nov,november",         "dec,dez,dic,december"};
  const auto found = std::ranges::find_if(months, [&](std::string_view month) { return is_one_of(word, month); });
  return found == months.end() ? 0 : static_cast<std::size_t>(found - months.begin()) + 1;
}

bool has_word(std::string_view text, std::string_view words) {
  return std::ranges::any_of(plain_words(text), [&](const std::string& word) { return is_listed(word, words); });
}

bool means_empty(std::string_view text) {
  const std::string plain = unicode::folded(text);
  return plain.find_first_not_of('-') == std::string::npos || plain == "n/a";
}

std::optional<bool> yes_or_no(std::string_view text) {
  if (is_one_of(text, "yes,y,x,true")) return true;
  return is_one_of(text, "no,n,false") ? std::optional(false) : std::nullopt;
}

std::optional<bool> attacks_in(std::string_view text) {
  if (is_one_of(text, "attacker,attackers,attack,attacking,att,atk,a")) return true;
  return is_one_of(text, "defender,defenders,defend,defending,defence,defense,def,d") ? std::optional(false)
                                                                                      : std::nullopt;
}

std::optional<Hex> hex_in(std::string_view text) {
  const std::string bracketed = text.starts_with('(') ? std::string(text) : fmt::format("({})", text);
  Span rest = bracketed;
  Hex hex;
  grammar::Trail trail;
  return grammar::scan_hex(rest, hex, trail) && rest.empty() ? std::optional(hex) : std::nullopt;
}

std::optional<std::size_t> keyword_in(std::string_view text, std::span<const Keyword> choices) {
  // The second try drops punctuation, as in "States' Righter", but not the sign of a rating such as A+.
  for (const std::string& spelling : {std::string(text), text.size() > 2 ? joined(plain_words(text), " ") : ""}) {
    Span rest = spelling;
    Spanned<std::size_t> choice;
    if (grammar::scan_choice(rest, choices, choice) && rest.empty()) return choice.value;
  }
  const auto called =
      std::ranges::find_if(choices, [&](const Keyword& choice) { return is_called(text, choice.text); });
  return called != choices.end() && text.size() > 2 ? std::optional(static_cast<std::size_t>(called - choices.begin()))
                                                    : std::nullopt;
}

std::optional<Kind> kind_in(std::string_view text) {
  std::vector<std::string> words = plain_words(text);
  std::erase_if(words, [](const std::string& word) { return is_one_of(word, "line,light,heavy,foot,horse"); });
  for (std::string& word : words) {
    for (const Synonyms& row : lexicon) {
      if (row.trust == Trust::in_a_cell && std::ranges::count(split(row.words, '|'), word) > 0) word = row.keyword;
    }
  }
  Kind kind{.guard = std::erase(words, "guard") > 0};
  std::optional<Troops> troops;
  const std::string spelling = joined(words, " ");
  for (Span rest = spelling; !rest.empty();) {
    if (!take_keyword(rest, troops) && !take_keyword(rest, kind.size) && !take_keyword(rest, kind.ship))
      return std::nullopt;
  }
  if (!troops && !kind.ship) return std::nullopt;
  kind.troops = troops.value_or(Troops::ship);
  if (kind.troops == Troops::converged_grenadier && !kind.size) kind.size = Size::battalion;
  // The grammar knows which words go together.
  Kind sized = kind;
  if (!kind.size && kind.troops <= Troops::cavalry) sized.size = Size::regiment;
  grammar::Trail trail;
  Event event;
  return grammar::read_unit("x " + to_string(sized), trail, event) ? std::optional(kind) : std::nullopt;
}

std::optional<std::string_view> civil_war_side(std::string_view text) {
  for (const std::string_view side : {"union", "confederate"}) {
    if (is_called(text, side)) return side;
  }
  return std::nullopt;
}

std::optional<Seat> seat_in(std::string_view text) {
  if (const auto office = keyword_in(text, keywords<Office>)) return Seat{static_cast<Office>(*office)};
  if (is_one_of(text, "vp")) return Seat{Office::vice_president};
  std::vector<std::string> words = plain_words(text);
  std::erase_if(words, [](const std::string& word) { return is_listed(word, "of,for,from,the"); });
  if (words.size() < 2) return std::nullopt;
  for (const auto word : {words.begin(), words.end() - 1}) {
    const auto office = keyword_in(*word, keywords<Office>);
    if (!office || static_cast<Office>(*office) < Office::governor) continue;
    words.erase(word);
    return Seat{static_cast<Office>(*office), joined(words, " ")};
  }
  return std::nullopt;
}

std::optional<std::vector<std::string>> names_behind_date(std::string_view text) {
  std::vector<std::string> words = plain_words(text);
  if (text.find(':') != std::string_view::npos && words.size() > 3) words.resize(3);  // Midnight follows some dates.
  if (words.empty() || words.size() > 3) return std::nullopt;
  // A date in a cell that was then formatted as text is its count of days, here from 2000 to 2063.
  if (words.size() == 1)
    return unicode::is_number(text) && text.size() == 5 && text >= "36526" && text < "59900"
               ? std::optional(std::vector<std::string>{})
               : std::nullopt;

  std::vector<std::size_t> numbers;
  std::size_t months = 0;
  std::size_t years = 0;
  for (const std::string& word : words) {
    if (const std::size_t month = month_named(word)) {
      numbers.insert(numbers.begin(), month);
      ++months;
    } else if (!unicode::is_number(word) || word.size() == 3 || word.size() > 4) {
      return std::nullopt;
    } else if (word.size() == 4) {
      ++years;
    } else {
      numbers.push_back(std::stoul(word));
    }
  }
  // 1/30 is a name that survived, and so may 1/2/95 be.
  if (months > 1 || years > 1 || (months == 0 && (years == 0 || words.size() < 3))) return std::nullopt;
  std::vector<std::string> names;
  if (numbers.size() < 2) return names;
  names.push_back(fmt::format("{}/{}", numbers[0], numbers[1]));
  if (numbers[1] <= 31 && numbers[0] != numbers[1]) names.push_back(fmt::format("{}/{}", numbers[1], numbers[0]));
  return names;
}

}  // namespace adjutant::sheets
