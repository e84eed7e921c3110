#pragma once

#include <nlohmann/json.hpp>
#include <stdexcept>

#include "cli/platform/disk.hpp"
#include "scoring/adjutant.hpp"

namespace adjutant {
NLOHMANN_JSON_SERIALIZE_ENUM(Audience::Kind, {{Audience::Kind::umpire, "umpire"},
                                              {Audience::Kind::everyone, "everyone"},
                                              {Audience::Kind::side, "side"},
                                              {Audience::Kind::player, "player"}})
}  // namespace adjutant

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
  [[nodiscard]] InputFile file(const char* key) const;
  [[nodiscard]] std::vector<InputFile> files(const char* key) const;
  /// The file that new lines are for: the one that is named, or else the one that holds the open turn.
  [[nodiscard]] InputFile destination();
  [[nodiscard]] Format format() const;

  Request request;
  cli::Includes includes{{}};

 private:
  Json fields_;
};

/// For a word of a call that the engine does not know.
std::invalid_argument unknown(std::string_view what, const Json& word);
/// The name that the page has for a file.
std::string page_name(const std::string& identity);
Message in_page_words(Message plain, const NextStep& step);
Json messages_of(const Diagnostics& diagnostics);
/// Whether errors have left it with no report.
bool has_failed(const Answer& answer);
Json reply_of(const Answer& answer);

using Command = Json(Call& call);
// questions.cpp
Command run_check, run_report, run_render, run_destination, run_add, run_seal, run_publish, run_fix;
// editing.cpp
Command run_open, run_colours, run_complete, run_hover, run_guesses, run_confirm, run_set, run_outline, run_forms,
    run_write;
// starting.cpp
Command run_survey, run_clubs, run_close, run_scenario, run_sheets;

}  // namespace adjutant::web
