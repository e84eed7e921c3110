#pragma once

#include <functional>
#include <utility>

#include "parser/grammar/tokens.hpp"
#include "parser/grammar/x3.hpp"
#include "parser/language/events.hpp"

/// X3 parsers for the language's words. Each has a name for error messages, and is given the field that it fills:
/// `kw("of") >> name(unit.of)`. That keeps X3's attribute machinery, and its compile time, out of the grammar.
namespace adjutant::grammar {

/// Makes an X3 parser of `bool(Span& rest, Trail&)`.
template <class Scan>
struct Terminal : x3::parser<Terminal<Scan>> {
  using attribute_type = x3::unused_type;
  static constexpr bool has_attribute = false;

  explicit Terminal(Scan function) : scan(function) {}

  template <class Context, class... Unused>
  bool parse(const char*& first, const char* last, const Context& context, Unused&&... /*unused*/) const {
    Span rest(first, static_cast<std::size_t>(last - first));
    if (!scan(rest, x3::get<Trail>(context).get())) return false;
    first = rest.data();
    return true;
  }

  Scan scan;
};

/// Runs a grammar on the front of `rest`.
template <class Grammar>
bool parse_front(Span& rest, Trail& trail, const Grammar& grammar) {
  const char* first = rest.data();
  auto shared = std::ref(trail);
  if (!grammar.parse(first, first + rest.size(), x3::make_context<Trail>(shared), x3::unused, x3::unused)) return false;
  rest.remove_prefix(static_cast<std::size_t>(first - rest.data()));
  return true;
}

/// Runs a grammar on all of a statement's text.
template <class Grammar>
bool parse_all(Span rest, Trail& trail, const Grammar& grammar) {
  return parse_front(rest, trail, grammar) && (rest.empty() || trail.miss(rest, "the end of the line"));
}

template <class Field, class T>
void store(Field& field, const T& value) {
  field = value;
}

template <class Item, class T>
void store(event::List<Item>& list, const T& value) {
  list.push_back(value);
}

template <class T, bool (*Scan)(Span&, T&, Trail&), class Field>
auto token(Field& field, std::string_view what) {
  return Terminal([&field, what](Span& rest, Trail& trail) {
    if constexpr (std::is_base_of_v<T, Field>) {
      return Scan(rest, field, trail) || trail.miss(rest, what);
    } else {
      T value;
      if (!Scan(rest, value, trail)) return trail.miss(rest, what);
      store(field, value);
      return true;
    }
  });
}

auto name(auto& field, std::string_view what) { return token<Name, scan_name>(field, what); }
auto quotation(auto& field, std::string_view what) { return token<Name, scan_quotation>(field, what); }
auto none(auto& field) { return token<Name, scan_none>(field, "`none`"); }
auto count(auto& field) { return token<Count, scan_count>(field, "a whole number"); }
auto amount(auto& field) { return token<Amount, scan_amount>(field, "a number"); }
auto hex(auto& field) { return token<Hex, scan_hex>(field, "a hex such as (12,34)"); }
auto place(auto& field) { return hex(field) | name(field, "the name of a place"); }

inline auto kw(Keyword keyword) {
  return Terminal([keyword](Span& rest, Trail& trail) {
    const std::size_t size = trail.generous ? wording_size(rest, keyword) : keyword_size(rest, keyword);
    if (size == 0) return trail.miss(rest, keyword.text, {}, true);
    take(rest, size);
    return true;
  });
}

/// Another wording, which is read only if the statement cannot be read without it.
template <class Grammar>
auto also(const Grammar& grammar) {
  return Terminal([grammar](Span& rest, Trail& trail) {
    if (!trail.generous) return false;
    const bool was_hushed = std::exchange(trail.hushed, true);
    const bool matched = parse_front(rest, trail, grammar);
    trail.hushed = was_hushed;
    return matched;
  });
}

/// A word that changes nothing, such as the `to` of `promote Ames to colonel`.
inline auto filler(Keyword keyword) { return -also(kw(keyword)); }

auto state_name(auto& field, std::string_view what) {
  return also(token<Name, scan_state_name>(field, {})) | name(field, what);
}

/// Reads ahead, so that a field is filled only if what follows it matches too.
template <class T, bool (*Scan)(Span&, T&, Trail&), class Field, class Sequel>
auto followed_by(Field& field, const Sequel& sequel) {
  return Terminal([&field, sequel](Span& rest, Trail& trail) {
    Span ahead = rest;
    T value;
    Trail quiet{.generous = trail.generous};
    if (!Scan(ahead, value, quiet) || !parse_front(ahead, trail, sequel)) return false;
    field = value;
    rest = ahead;
    return true;
  });
}

/// Matches nothing, and sets a field.
template <class Field, class T>
auto sets(Field& field, T value) {
  return Terminal([&field, value](Span& /*rest*/, Trail& /*trail*/) {
    field = value;
    return true;
  });
}

inline auto flag(Keyword keyword, bool& field) { return kw(keyword) >> sets(field, true); }

/// One of an enum's keywords, or of its first `how_many`.
template <class Enum, class Field>
auto one_of(Field& field, std::string_view what = {}, std::size_t how_many = keywords<Enum>.size()) {
  return Terminal([&field, what, how_many](Span& rest, Trail& trail) {
    const std::span<const Keyword> choices(keywords<Enum>.data(), how_many);
    Spanned<std::size_t> choice;
    if (!scan_choice(rest, choices, choice, trail.generous)) return trail.miss(rest, what, choices);
    if constexpr (std::is_same_v<Field, Enum> || std::is_same_v<Field, std::optional<Enum>>) {
      field = static_cast<Enum>(choice.value);
    } else {
      field = Spanned<Enum>{static_cast<Enum>(choice.value), choice.at};
    }
    return true;
  });
}

/// Exactly that keyword of an enum.
template <auto Value, class Field>
auto just(Field& field) {
  return kw(keywords<decltype(Value)>[ordinal(Value)]) >> sets(field, Value);
}

inline const auto comma = Terminal([](Span& rest, Trail& trail) {
  if (!rest.starts_with(',')) return trail.miss(rest, "a comma");
  take(rest, 1);
  return true;
});

inline auto between_items() { return comma | also(kw("and")); }

auto names(auto& field, std::string_view what) { return name(field, what) % between_items(); }

/// A number that may be followed by what it counts, as in `32 men`.
auto strength(auto& field, event::SaidMeasure& measure) { return count(field) >> -also(one_of<Measure>(measure)); }

bool complain_of_repeat(Span part, Trail& trail);

template <std::size_t Required = 0, class... Parts>
bool parse_in_any_order(Span& rest, Trail& trail, const Parts&... parts) {
  unsigned seen = 0;
  const auto attempt = [&](const auto& part, unsigned& bit) {
    const char* start = rest.data();
    const unsigned own = std::exchange(bit, bit << 1);
    if (!parse_front(rest, trail, part)) return false;
    if ((seen & own) != 0) return complain_of_repeat({start, rest.data()}, trail);
    seen |= own;
    return true;
  };
  for (bool more = true; more && (!rest.empty() || trail.explaining);) {
    unsigned bit = 1;
    more = (attempt(parts, bit) || ...);
  }
  constexpr unsigned required = (1U << Required) - 1;
  return (seen & required) == required;
}

/// Parts in any order, each at most once, of which the first `Required` must be there. X3 has no such operator.
template <std::size_t Required = 0, class... Parts>
auto any_order(const Parts&... parts) {
  return Terminal([parts...](Span& rest, Trail& trail) { return parse_in_any_order<Required>(rest, trail, parts...); });
}

/// The players and headquarters that a unit answers to, with the statement's other optional parts.
template <class... Parts>
auto with_posts(event::Posts& posts, const Parts&... parts) {
  const auto post = [](Keyword keyword, auto& holder, std::string_view what) {
    return kw(keyword) >> (name(holder, what) | none(holder));
  };
  return any_order(parts..., post("co", posts.co, "a player"), post("deputy", posts.deputy, "a player"),
                   post("admiral", posts.admiral, "a player"), post("cq", posts.cq, "a corps headquarters"),
                   post("aq", posts.aq, "an army headquarters"));
}

}  // namespace adjutant::grammar
