#pragma once

#include "parser/language/events.hpp"

namespace adjutant::event {

/// Calls `visit` with each field of a plain struct, in order. The compiler counts them, so none can be forgotten.
template <class Struct, class Visit>
void each_field(Struct& whole, const Visit& visit) {
  using Plain = std::remove_const_t<Struct>;
  const auto visit_all = [&](auto&... fields) { (visit(fields), ...); };
  // clang-format off
#define ADJUTANT_FIELDS(BLANKS, ...) \
  if constexpr (requires { Plain{ADJUTANT_LIST BLANKS}; }) { auto& [__VA_ARGS__] = whole; visit_all(__VA_ARGS__); } else
#define ADJUTANT_LIST(...) __VA_ARGS__
  ADJUTANT_FIELDS(({}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}), a, b, c, d, e, f, g, h, i, j, k, l, m)
  ADJUTANT_FIELDS(({}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}), a, b, c, d, e, f, g, h, i, j, k, l)
  ADJUTANT_FIELDS(({}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}), a, b, c, d, e, f, g, h, i, j, k)
  ADJUTANT_FIELDS(({}, {}, {}, {}, {}, {}, {}, {}, {}, {}), a, b, c, d, e, f, g, h, i, j)
  ADJUTANT_FIELDS(({}, {}, {}, {}, {}, {}, {}, {}, {}), a, b, c, d, e, f, g, h, i)
  ADJUTANT_FIELDS(({}, {}, {}, {}, {}, {}, {}, {}), a, b, c, d, e, f, g, h)
  ADJUTANT_FIELDS(({}, {}, {}, {}, {}, {}, {}), a, b, c, d, e, f, g)
  ADJUTANT_FIELDS(({}, {}, {}, {}, {}, {}), a, b, c, d, e, f)
  ADJUTANT_FIELDS(({}, {}, {}, {}, {}), a, b, c, d, e)
  ADJUTANT_FIELDS(({}, {}, {}, {}), a, b, c, d)
  ADJUTANT_FIELDS(({}, {}, {}), a, b, c)
  ADJUTANT_FIELDS(({}, {}), a, b)
  { auto& [only] = whole; visit(only); }
#undef ADJUTANT_FIELDS
#undef ADJUTANT_LIST
  // clang-format on
}

template <class T, class... Kinds>
concept OneOf = (std::is_same_v<std::remove_const_t<T>, Kinds> || ...);

/// The structs that an event is made of, and that are made of fields in their turn.
template <class T>
concept Part = OneOf<T, Declaration, Posts, Party, Parties, Share>;

/// Calls `visit` with each value of that type in an event, however deep it lies.
template <class Wanted, class E, class Visit>
void each_value(const E& e, const Visit& visit) {
  const auto search = [&]<class T>(const auto& again, const T& value) -> void {
    if constexpr (std::is_same_v<T, Wanted>) {
      visit(value);
    } else if constexpr (Part<T>) {
      each_value<Wanted>(value, visit);
    } else if constexpr (requires { value.has_value(); }) {
      if (value) again(again, *value);
    } else if constexpr (requires { value.capacity(); }) {
      for (const auto& item : value) again(again, item);
    }
  };
  each_field(e, [&](const auto& field) { search(search, field); });
}

}  // namespace adjutant::event
