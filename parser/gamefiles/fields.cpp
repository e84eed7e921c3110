#include "parser/gamefiles/fields.hpp"

#include <fmt/format.h>

#include <charconv>

#include "parser/text/limits.hpp"
#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant::tiller_files {

Fields::Fields(const InputFile& file)
    : lines_(std::make_shared<SourceFile>(SourceFile{file.name, file.identity}), file.open(), nullptr) {}

bool Fields::try_line() {
  const bool read = lines_.next(line_);
  if (!read) line_ = {};
  rest_ = trimmed(line_.text.substr(0, line_.text.find('\x1A')));
  field_ = rest_.substr(0, 0);
  if (lines_.number() > limits::scenario_lines) {
    throw Failure(code::limit, location(), "this file has more lines than the limit of 200,000",
                  "check that it is the game's own file");
  }
  return read;
}

void Fields::line(std::string_view awaited) {
  if (!try_line()) damaged(fmt::format("the file is cut short: it ends before {}", awaited));
}

void Fields::filled_line(std::string_view awaited) {
  do {
    line(awaited);
  } while (blank());
}

std::string_view Fields::word(std::string_view what) {
  field_ = peek();
  if (field_.empty()) damaged(fmt::format("this line is cut short: it ends before {}", what));
  rest_ = trimmed(rest_.substr(field_.size()));
  return field_;
}

std::int64_t Fields::number(std::string_view what, std::int64_t least, std::int64_t most) {
  const std::string_view digits = word(what);
  std::int64_t value = 0;
  const auto result = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (result.ptr != digits.data() + digits.size())
    damaged(fmt::format("expected a number for {}, but found {}", what, quote(digits)));
  if (result.ec != std::errc() || value < least || value > most) {
    damaged(fmt::format("{} is {}, outside the limit of {} to {}", what, quote(digits), grouped(least), grouped(most)));
  }
  return value;
}

std::optional<std::int64_t> Fields::likely_number(std::string_view what, std::int64_t most) {
  const std::string_view digits = word(what);
  std::int64_t value = -1;
  const char* end = digits.data() + digits.size();
  const bool whole = std::from_chars(digits.data(), end, value).ptr == end;
  return whole && value >= 0 && value <= most ? std::optional(value) : std::nullopt;
}

void Fields::skip(std::size_t count, std::string_view what) {
  for (; count > 0; --count) word(what);
}

std::string Fields::text() {
  constexpr std::size_t longest = 200;
  field_ = rest_;
  std::string text;
  while (!rest_.empty() && text.size() < longest) {
    const char32_t point = unicode::pop(rest_);
    unicode::append(text, unicode::is_control(point) ? ' ' : point);
  }
  rest_ = {};
  return text;
}

void Fields::expect_version(std::int64_t version, std::string_view kind) {
  const std::string found = text();
  if (!unicode::is_number(found))
    unsupported(fmt::format("this is not {}: it does not start with a version number", kind));
  if (found != std::to_string(version) && (found == "2" || found == "11")) {
    throw Failure(code::scenario_unsupported, location(),
                  fmt::format("this looks like {}, not {}", found == "2" ? "an order of battle" : "a scenario", kind),
                  "the scenario is the .scn file, and the order of battle the .oob file",
                  {NextStep::Kind::swap_game_files});
  }
  if (found != std::to_string(version))
    unsupported(fmt::format("this is version {}, so it is not {} of the kind that can be read, version {}", found, kind,
                            version));
}

Location Fields::location() const {
  const std::string_view before = line_.text.substr(0, static_cast<std::size_t>(field_.data() - line_.text.data()));
  return {origin(), static_cast<std::uint32_t>(unicode::length(before) + 1),
          static_cast<std::uint32_t>(unicode::length(field_)), std::string(line_.text)};
}

void Fields::damaged(std::string message) const {
  throw Failure(code::scenario_damaged, location(), std::move(message), "copy the file again from the game's folder");
}

void Fields::unsupported(std::string message) const {
  throw Failure(code::scenario_unsupported, location(), std::move(message),
                "only the Napoleonic Battles games can be imported, not Battleground or Civil War Battles",
                {NextStep::Kind::start_log});
}

}  // namespace adjutant::tiller_files
