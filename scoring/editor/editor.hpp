#pragma once

#include "scoring/adjutant.hpp"

/// What an editor needs to know of the language. Lines and columns count from 1, and columns in code points, as in a
/// diagnostic. Nothing here throws, or minds a log that has errors.
namespace adjutant::editor {

enum class Colour : std::uint8_t { statement, keyword, name, number, text, comment };

struct Token {
  std::uint32_t line = 0;
  std::uint32_t column = 0;
  std::uint32_t width = 0;
  Colour colour{};
};

/// For any run of whole lines, in order. Words that the grammar cannot place get none.
std::vector<Token> colours(std::string_view lines);

/// Just before that column.
struct Cursor {
  InputFile file;  ///< The log itself, or a file that it includes.
  std::uint32_t line = 1;
  std::uint32_t column = 1;
};

struct Completion {
  std::string text;  ///< As it must be typed.
  std::string detail;
  Colour colour{};
};

struct Completions {
  std::uint32_t column = 1;  ///< They replace everything from here to the cursor.
  std::vector<Completion> list;
};

/// The words that can stand at the cursor, and the names declared above it. The likeliest come first.
Completions complete(FileReader& files, const InputFile& log, const Cursor& cursor, const Request& request);

struct Hover {
  Token token;
  std::string heading;
  std::vector<std::string> facts;
};

/// How the thing that is named at the cursor stands after that statement.
std::optional<Hover> hover(FileReader& files, const InputFile& log, const Cursor& cursor, const Request& request);

/// One line in place of `replaced` others, or else above that line.
struct Edit {
  std::uint32_t line = 1;
  std::uint32_t replaced = 0;
  std::string text;
};

struct Alternative {
  std::string label;
  std::string line;  ///< With the remark gone.
};

/// A remark that an import left on a line, for the player to check.
struct Guess {
  std::uint32_t line = 0;
  std::string subject;  ///< What the line declares, if anything.
  std::string remark;
  bool is_left_out = false;  ///< It tells of something that the log lacks.
  std::string taken_as;      ///< The kind or rank that the line has now.
  std::vector<Alternative> alternatives;
  std::string title;       ///< The subject's.
  std::vector<Edit> also;  ///< What confirming it does to other lines.
};

std::vector<Guess> guesses(std::string_view lines);
/// One line, without that remark.
std::string confirmed(std::string_view line, std::string_view remark);

/// Makes a what-if the log's own, from its start.
Edit with_setting(std::string_view lines, const WhatIf& what_if);

/// The log with a `set` line for each of a club's rulings that its rules have, and that it does not set itself.
std::string with_rulings(std::string_view lines, const std::vector<WhatIf>& rulings);

/// Makes the objective on that line a main position, or no longer one. Nothing if the line declares none.
std::optional<Edit> with_main_toggled(std::string_view lines, std::uint32_t line);

struct Opened {
  std::string text;  ///< UTF-8, with `\n` for every line end.
  Diagnostics diagnostics;
};

Opened open_text(const InputFile& file, const Request& request);
/// A file's bytes once its text is changed. The lines that are as they were keep their bytes, and the others follow the
/// file's encoding and line ends.
std::string saved_bytes(std::string_view old_bytes, std::string_view text);

}  // namespace adjutant::editor
