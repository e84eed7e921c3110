#pragma once

#include <nlohmann/json.hpp>
#include <stdexcept>

#include "cli/platform/disk.hpp"
#include "scoring/adjutant.hpp"

/// The page's commands. The page lays its files out in a folder in memory, so includes are found as on a disk.
namespace adjutant::web {

using Json = nlohmann::json;

/// One thing that the page asks. `src/engine/protocol.ts` has the shape of each, and of its reply.
class Call {
 public:
  explicit Call(Json fields);

  [[nodiscard]] const Json& operator[](const char* key) const { return fields_.at(key); }
  [[nodiscard]] std::string text(const char* key) const { return fields_.value(key, ""); }
  /// Nothing if it is absent or empty.
  [[nodiscard]] std::optional<std::string> maybe(const char* key) const;
  [[nodiscard]] bool flag(const char* key) const { return fields_.value(key, false); }
  [[nodiscard]] std::vector<WhatIf> settings(const char* key) const;
  [[nodiscard]] InputFile file(const char* key) const;
  [[nodiscard]] std::vector<InputFile> files(const char* key) const;
  /// The file that new lines are for: the one that is named, or else the one that holds the open turn.
  [[nodiscard]] InputFile destination();
  [[nodiscard]] Format format() const;
  /// Finds the game's files among those in `gameFiles`.
  [[nodiscard]] tiller_files::Nearby nearby() const;

  Request request;
  cli::Includes includes{{}};

 private:
  Json fields_;
};

/// For a word of a call that the engine does not know.
std::invalid_argument unknown(std::string_view what, const Json& word);
/// The value whose word it is, of those in their order.
template <class Enum>
Enum known(std::string_view what, const Json& word, const auto& words) {
  const auto found = std::ranges::find(words, word.get<std::string>());
  if (found == words.end()) throw unknown(what, word);
  return static_cast<Enum>(found - words.begin());
}

/// The name that the page has for a file.
std::string page_name(const std::string& identity);
Message in_page_words(Message plain, const NextStep& step);
Json fix_of(const Fix& fix);
Json reply_with_log(const Draft& draft);
Json messages_of(const Diagnostics& diagnostics);
Json reply_of(const Answer& answer);

/// By name. Each of the other files adds its own.
using Commands = std::map<std::string, Json (*)(Call&)>;
void add_asking(Commands& commands);
void add_editing(Commands& commands);
void add_starting(Commands& commands);
void add_game_files(Commands& commands);

}  // namespace adjutant::web

#define ADJUTANT_WORDS(Enum, ...)                                                                         \
  inline void to_json(web::Json& json, Enum value) { json = std::array{__VA_ARGS__}.at(ordinal(value)); } \
  inline void from_json(const web::Json& json, Enum& value) {                                             \
    value = web::known<Enum>(#Enum, json, std::array{__VA_ARGS__});                                       \
  }

namespace adjutant {
ADJUTANT_WORDS(Audience::Kind, "umpire", "everyone", "side", "player")
}
