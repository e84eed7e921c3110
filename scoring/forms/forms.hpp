#pragma once

#include "scoring/adjutant.hpp"
#include "scoring/blanks/form.hpp"
#include "scoring/books/settings.hpp"

namespace adjutant::editor {

/// A form for each statement, to be added at the end of `part`, which is the log or a file that it includes.
Forms turn_forms(FileReader& files, const InputFile& log, const InputFile& part, const Request& request);

struct Closing {
  Forms form;  ///< Only one, whose blanks follow from the club that the entry names.
  Written log;
  std::string preview;               ///< The log as it would be, while all that it lacks is an answer to a warning.
  std::vector<Lack> not_for_season;  ///< What it lacks besides, to count in a season.
};

/// A finished game from its final figures.
Closing close_game(const Entry& entry, const std::vector<WhatIf>& rulings, const Request& request);

struct Filling {
  Entry entry;
  std::vector<std::string> notes;
  Diagnostics diagnostics;
};

/// The closing form's entry, with all that the last of a game's saves can tell in place of what it had.
Filling close_from_saves(ScenarioImport saves, Entry entry, const Request& request);

struct Dial {
  std::string key;
  std::string value;
  std::string standing;
  std::string meaning;
  std::string range;
  std::vector<std::string> choices;
};

Dial dial_of(const SettingValue& value);

struct Rulings {
  std::vector<Dial> settings;  ///< All that a club may have to settle. The value of one that it has not is empty.
  std::string file;            ///< Those that it has, to be shared.
  Diagnostics diagnostics;
};

/// From a file of `set` lines. Any other statement is passed over, so a log will do.
Rulings read_rulings(const InputFile& file, const Request& request);

/// Whom a report can be made for, and what of the umpire's copy may go on a forum.
struct Readership {
  enum class Posting : std::uint8_t { as_shown, public_copy, never };
  std::vector<Audience::Kind> audiences;
  Posting posting{};
};

/// What a request about the log can name.
struct Outline {
  TurnNumber turn = 0;
  bool has_umpire = false;
  bool has_desk = false;                      ///< It has an umpire, and is not over.
  std::map<std::string, Readership> reports;  ///< By the name of the question.
  Lists lists;                                ///< `subjects` to explain, `sides` and `players`.
  std::vector<Dial> settings;
  std::vector<Task> tasks;  ///< What waits for the umpire.
  std::vector<OpenQuestion> questions;
  bool is_over = false;
};

Outline outline(FileReader& files, const InputFile& log, const Request& request);

/// The clubs that a battle can be scored for. Each one's `words` are its rule sets.
std::vector<Choice> battle_clubs(const Request& request);

}  // namespace adjutant::editor
