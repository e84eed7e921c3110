// Arguments, and words that cmd and PowerShell both take as they are.
//
// Inside double quotes each of those shells still acts on a few marks, and their ways of escaping them do not agree:
// what is safe in one runs a command in the other. So such a mark is written as <U+0024>, which neither touches and no
// file's name can hold, and the program reads it back itself.

#include <fmt/format.h>

#include "cli/platform/platform.hpp"
#include "cli/platform/win32.hpp"
#include "parser/text/unicode.hpp"

namespace adjutant::platform {
namespace {

/// PowerShell takes curly quotes for straight ones, and cmd can be set to act on `!`.
constexpr std::u32string_view live_marks = U"\"%!$`“”„";
/// These are spelt out only where they would be misread.
constexpr std::u32string_view awkward_marks = U"\\<";

std::string spelt_out(char32_t mark) { return fmt::format("<U+{:04X}>", static_cast<std::uint32_t>(mark)); }

void pop_letter(std::string_view& word, std::string& text) {
  for (const std::u32string_view marks : {live_marks, awkward_marks}) {
    for (const char32_t mark : marks) {
      if (word.front() != '<' || !word.starts_with(spelt_out(mark))) continue;
      word.remove_prefix(spelt_out(mark).size());
      return unicode::append(text, mark);
    }
  }
  unicode::append(text, unicode::pop(word));
}

std::string read_back(std::string_view word) {
  std::string text;
  while (!word.empty()) pop_letter(word, text);
  return text;
}

}  // namespace

// Those of `main` are in the system's code page, which lacks most scripts.
std::vector<std::string> arguments(int /*argc*/, char** /*argv*/) {
  std::vector<std::string> all = split_command_line(narrow(::GetCommandLineW()));
  for (std::string& word : all) word = read_back(word);
  return all;
}

bool has_wildcard(std::string_view argument) {
  // The mark in \\?\C:\ is none.
  return argument.find_first_of("*?") != std::string_view::npos && !argument.starts_with(R"(\\?\)");
}

std::string shell_word(const std::string& text) {
  const auto is_plain = [](char32_t point) {
    return unicode::is_letter_or_digit(point) ||
           std::u32string_view(U"/\\:-_.").find(point) != std::u32string_view::npos;
  };
  // PowerShell cuts a bare word that starts with a dash at its dot or colon.
  if (!text.empty() && !text.starts_with('-') && std::ranges::all_of(unicode::code_points(text), is_plain)) return text;
  std::string word = "\"";
  for (std::string_view rest = text; !rest.empty();) {
    const char32_t point = unicode::pop(rest);
    const bool misread = (point == '\\' && rest.empty()) || (point == '<' && rest.starts_with("U+"));
    if (misread || live_marks.find(point) != std::u32string_view::npos) {
      word += spelt_out(point);
    } else {
      // Neither shell can quote the end of a line.
      unicode::append(word, unicode::is_control(point) ? unicode::replacement : point);
    }
  }
  return word + '"';
}

char shell_quote() { return '"'; }

// cmd has ^ for that and PowerShell has `, and each would run the other's second line as a command.
bool shell_joins_lines() { return false; }

}  // namespace adjutant::platform
