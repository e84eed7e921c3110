#include "cli/report/json.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "parser/text/unicode.hpp"

namespace adjutant::cli {

void Json::literal(std::string_view text) {
  if (!std::exchange(after_key_, false)) text_.append(first_ ? "\n" : ",\n").append(depth_ * 2, ' ');
  first_ = false;
  text_ += text;
}

void Json::nest(char open, const std::function<void()>& content, char close) {
  literal({&open, 1});
  ++depth_;
  first_ = true;
  content();
  --depth_;
  if (!std::exchange(first_, false)) text_.append("\n").append(depth_ * 2, ' ');
  text_ += close;
}

Json& Json::key(std::string_view name) {
  value(name);
  text_ += ": ";
  after_key_ = true;
  return *this;
}

void Json::value(std::string_view text) {
  // JSON allows some control characters to stand bare, but a terminal would act on them.
  const bool ascii_only = std::ranges::any_of(unicode::code_points(text),
                                              [](char32_t point) { return point > '~' && unicode::is_control(point); });
  literal(nlohmann::json(text).dump(-1, ' ', ascii_only, nlohmann::json::error_handler_t::replace));
}

}  // namespace adjutant::cli
