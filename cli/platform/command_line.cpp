#include "cli/platform/platform.hpp"

#include <algorithm>

namespace adjutant::platform {
namespace {

constexpr std::string_view word_gaps = " \t";

/// The program's own name is a path, in which a backslash escapes nothing.
std::string pop_word(std::string_view& line, bool has_escapes) {
  std::string word;
  for (bool is_quoted = false; !line.empty() && (is_quoted || word_gaps.find(line[0]) == std::string_view::npos);) {
    const std::size_t slashes = has_escapes ? std::min(line.find_first_not_of('\\'), line.size()) : 0;
    std::size_t used = 1;
    if (slashes > 0) {
      // Before a quote, two stand for one, and an odd one makes the quote a letter.
      const bool meets_quote = line.substr(slashes).starts_with('"');
      const bool escapes = meets_quote && slashes % 2 == 1;
      word.append(meets_quote ? slashes / 2 : slashes, '\\').append(escapes ? "\"" : "");
      used = escapes ? slashes + 1 : slashes;
    } else if (has_escapes && is_quoted && line.starts_with("\"\"")) {
      word += '"';
      used = 2;
    } else if (line[0] == '"') {
      is_quoted = !is_quoted;
    } else {
      word += line[0];
    }
    line.remove_prefix(used);
  }
  line.remove_prefix(std::min(line.find_first_not_of(word_gaps), line.size()));
  return word;
}

}  // namespace

std::vector<std::string> split_command_line(std::string_view line) {
  pop_word(line, false);
  std::vector<std::string> words;
  while (!line.empty()) words.push_back(pop_word(line, true));
  return words;
}

}  // namespace adjutant::platform
