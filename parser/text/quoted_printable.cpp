#include "parser/text/quoted_printable.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include "parser/text/unicode.hpp"

namespace adjutant::quoted_printable {
namespace {

constexpr std::size_t code_size = 3;

std::string_view unpadded(std::string_view line) { return line.substr(0, line.find_last_not_of(" \t") + 1); }

/// The byte of the `=C3` that the text starts with.
std::optional<unsigned char> code_at(std::string_view text) {
  unsigned char byte = 0;
  if (text.size() < code_size || text[0] != '=') return std::nullopt;
  const char* end = text.data() + code_size;
  return std::from_chars(text.data() + 1, end, byte, 16).ptr == end ? std::optional(byte) : std::nullopt;
}

bool is_small_letter(char c) { return c >= 'a' && c <= 'z'; }

/// Of the `=` between `before` and `after`, which starts a code for `byte`.
Evidence weigh(std::string_view before, unsigned char byte, std::string_view after, bool in_comment) {
  if (byte == '\n' || byte == '\r' || (byte >= 0xC0 && code_at(after) >= 0x80)) return Evidence::proof;
  // Letters and digits go as they are, but for the F of a line's first `From`.
  if (byte < 0x80 && unicode::is_letter_or_digit(byte) && !before.empty()) return Evidence::against;
  const bool in_word = !after.empty() && is_small_letter(after[0]);
  if (in_word && (byte >= 0xC0 || byte == 0x92)) return Evidence::proof;
  const bool is_square = after.starts_with('-');
  const bool is_last_blank = (byte == ' ' || byte == '\t') && after.empty();
  return !in_comment && ((byte >= 0xC0 && !is_square) || byte == '=' || is_last_blank) ? Evidence::proof
                                                                                       : Evidence::none;
}

}  // namespace

Evidence evidence_in(std::string_view line) {
  constexpr std::size_t full_line = 60;
  line = unpadded(line);
  Evidence evidence = Evidence::none;
  bool in_comment = false;
  for (std::size_t at = line.find_first_of("=#"); at < line.size(); at = line.find_first_of("=#", at + 1)) {
    if (line[at] == '#') {
      in_comment = true;
      continue;
    }
    if (at + 1 == line.size()) return in_comment && line.size() < full_line ? Evidence::against : evidence;
    const auto byte = code_at(line.substr(at));
    if (!byte) return Evidence::against;
    const std::string_view after = line.substr(at + code_size);
    // Small letters are allowed in a code, but alone they are more often a word: `result=dead`.
    const bool is_alone = !code_at(after) && (at < code_size || line[at - code_size] != '=');
    if (is_alone && (is_small_letter(line[at + 1]) || is_small_letter(line[at + 2]))) return Evidence::against;
    const Evidence own = weigh(line.substr(0, at), *byte, after, in_comment);
    if (own == Evidence::against) return own;
    evidence = std::max(evidence, own);
    in_comment = in_comment && byte != '\n';
  }
  return evidence;
}

bool ends_in_soft_break(std::string_view line) { return unpadded(line).ends_with('='); }

std::string decoded(std::string_view line) {
  line = unpadded(line);
  if (line.ends_with('=')) line.remove_suffix(1);
  std::string bytes;
  while (!line.empty()) {
    const auto byte = code_at(line);
    bytes += byte ? static_cast<char>(*byte) : line[0];
    line.remove_prefix(byte ? code_size : 1);
  }
  return bytes;
}

}  // namespace adjutant::quoted_printable
