#include "parser/language/values.hpp"

#include <fmt/format.h>

#include <chrono>

#include "parser/text/lexer.hpp"
#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant {

std::string Name::text() const { return unicode::composed(opens_quote(at) ? unquoted(at) : std::string(at)); }

std::string Name::key() const { return unicode::folded(opens_quote(at) ? unquoted(at) : std::string(at)); }

bool Name::is_none() const { return std::ranges::equal(at, std::string_view("none"), {}, unicode::lower); }

std::string in_quotes(std::string_view text) {
  std::string result = "\"";
  for (const char c : text) result.append(c == '"' ? 2 : 1, c);
  return result + '"';
}

std::string typed_name(std::string_view name) {
  const bool bare = !name.empty() && word_at(name) == name && !unicode::is_number(name) && !Name{name}.is_none();
  return bare ? std::string(name) : in_quotes(name);
}

bool mentions(Span statement, std::string_view key) {
  while (!statement.empty()) {
    const Span token = token_at(statement);
    if (Name{token}.key() == key) return true;
    take(statement, token.size());
  }
  return false;
}

std::string spelling_in(Span statement, std::string_view key) {
  while (!statement.empty()) {
    const Name name{take(statement, token_at(statement).size())};
    if (name.key() == key) return name.text();
  }
  return {};
}

bool is_email_address(std::string_view text) {
  const std::size_t at = text.find('@');
  return at != std::string_view::npos && at > 0 && at + 1 < text.size() && at == text.rfind('@') &&
         text.find_first_of(" \t,;:<>()\"") == std::string_view::npos && printable(text) == text;
}

bool is_date(std::string_view text) {
  const auto fits = [](char c, char form) { return form == '-' ? c == '-' : unicode::is_digit(c); };
  if (!std::ranges::equal(text, std::string_view("YYYY-MM-DD"), fits)) return false;
  const auto number = [&](std::size_t at, std::size_t size) { return std::stoi(std::string(text.substr(at, size))); };
  return (std::chrono::year(number(0, 4)) / number(5, 2) / number(8, 2)).ok();
}

std::string iso_date(std::chrono::year_month_day day) {
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(day.year()), static_cast<unsigned>(day.month()),
                     static_cast<unsigned>(day.day()));
}

std::string to_string(Hex hex) { return fmt::format("({},{})", hex.x, hex.y); }

std::string to_string(const Kind& kind) {
  std::string text = kind.guard ? "guard " : "";
  text += kind.troops == Troops::converged_grenadier ? "converged grenadier" : word(kind.troops);
  if (kind.size) text.append(" ").append(word(*kind.size));
  if (kind.ship) {
    text += ' ';
    for (const char letter : word(*kind.ship)) text += capitalised({letter});
  }
  return text;
}

std::string_view spelt_out(ShipClass ship) {
  constexpr EnumMap<ShipClass, std::string_view> names{{"ironclad", "river ironclad", "frigate", "sloop", "gunboat",
                                                        "river gunboat", "naval battery", "transport",
                                                        "river transport"}};
  return names[ship];
}

std::vector<Kind> kinds_mistaken_for(const Kind& kind) {
  const bool on_foot = kind.troops == Troops::infantry;
  std::vector<Kind> kinds{kind};
  if (on_foot || kind.troops == Troops::cavalry) {
    const Size part = on_foot ? Size::battalion : Size::squadron;
    kinds.push_back({kind.troops, kind.size == part ? Size::regiment : part, {}, kind.guard});
  }
  if (kind.guard) kinds.push_back({kind.troops, kind.size});
  if (kind.guard && on_foot) kinds.push_back({Troops::converged_grenadier, Size::battalion});
  return kinds;
}

Measure measure_of(const Kind& kind) {
  return kind.troops == Troops::battery ? Measure::guns : kind.troops == Troops::wagon ? Measure::supply : Measure::men;
}

std::optional<Arm> arm_of(const Kind& kind) {
  switch (kind.troops) {
    case Troops::ship: return std::nullopt;
    case Troops::cavalry: return Arm::cavalry;
    case Troops::battery: return Arm::guns;
    case Troops::wagon: return Arm::supply;
    default: return Arm::infantry;
  }
}

}  // namespace adjutant
