#pragma once

#include <concepts>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "scoring/books/quantities.hpp"

namespace adjutant {

struct Table;
struct Datum;

/// A template only so that a Datum can hold these, and each of these a Datum.
template <class Value>
struct Keyed {
  std::string key;
  Value datum;
};
using Field = Keyed<Datum>;

/// A value for a program to read. Numbers stay exact, which a JSON library's doubles would not.
struct Datum {
  using List = std::vector<Datum>;
  using Fields = std::vector<Field>;
  using Rows = std::shared_ptr<const Table>;

  Datum() = default;
  Datum(std::string text) : value(std::move(text)) {}
  Datum(std::string_view text) : value(std::string(text)) {}
  Datum(const char* text) : value(std::string(text)) {}
  Datum(std::same_as<bool> auto yes) : value(yes) {}
  template <std::integral Whole>
  requires(!std::same_as<Whole, bool>) Datum(Whole number) : value(Fraction(static_cast<std::int64_t>(number))) {}
  Datum(const Fraction& number) : value(number) {}
  Datum(const Points& points) : value(points.value()) {}
  Datum(Men men) : Datum(men.count()) {}
  /// It stands for two fields, the file and the line.
  Datum(Origin origin) : value(std::move(origin)) {}
  Datum(const std::vector<std::string>& texts) : value(List(texts.begin(), texts.end())) {}
  Datum(List items) : value(std::move(items)) {}
  Datum(Fields fields) : value(std::move(fields)) {}
  Datum(Rows rows) : value(std::move(rows)) {}
  template <class T>
  Datum(const std::optional<T>& maybe) : Datum(maybe ? Datum(*maybe) : Datum()) {}

  std::variant<std::monostate, bool, Fraction, std::string, Origin, List, Fields, Rows> value;
};

}  // namespace adjutant
