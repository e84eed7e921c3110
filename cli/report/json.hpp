#pragma once

#include <concepts>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "scoring/quantities.hpp"

namespace adjutant::cli {

/// Writes JSON as it goes. A document tree would hold points as doubles, which cannot promise six exact decimals.
class Json {
 public:
  Json& key(std::string_view name);
  void object(const std::function<void()>& fields) { nest('{', fields, '}'); }
  void array(const std::function<void()>& items) { nest('[', items, ']'); }

  void value(std::string_view text);
  void value(const std::string& text) { value(std::string_view(text)); }
  void value(const char* text) { value(std::string_view(text)); }
  void value(std::nullopt_t /*null*/) { literal("null"); }
  void value(bool yes) { literal(yes ? "true" : "false"); }
  void value(std::integral auto number) { literal(std::to_string(number)); }
  void value(const Fraction& number) { literal(number.decimal()); }
  void value(const Points& points) { value(points.value()); }
  void value(Men men) { value(men.count()); }
  template <class Enum>
  requires std::is_enum_v<Enum>
  void value(Enum keyword) { value(word(keyword)); }
  template <class T>
  void value(const std::optional<T>& maybe) {
    maybe ? value(*maybe) : value(std::nullopt);
  }
  template <class T>
  void value(const std::vector<T>& items) {
    array([&] {
      for (const T& item : items) value(item);
    });
  }

  template <class T>
  void field(std::string_view name, const T& content) {
    key(name).value(content);
  }

  /// An array with an object for each item.
  template <class Items, class Fields>
  void objects(std::string_view name, const Items& items, const Fields& fields) {
    key(name).array([&] {
      for (const auto& item : items) object([&] { fields(item); });
    });
  }

  [[nodiscard]] std::string text() && { return std::move(text_ += '\n'); }

 private:
  void literal(std::string_view text);
  void nest(char open, const std::function<void()>& content, char close);

  std::string text_;
  std::size_t depth_ = 0;
  bool first_ = true;
  bool after_key_ = true;
};

}  // namespace adjutant::cli
