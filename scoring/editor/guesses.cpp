// An import marks its guesses in the log's comments, so they stay listed wherever the log goes.

#include "parser/grammar/tokens.hpp"
#include "parser/text/words.hpp"
#include "scoring/editor/editor.hpp"
#include "scoring/editor/typed.hpp"

namespace adjutant::editor {
namespace {

constexpr std::string_view guess_mark = "guess: ";
constexpr std::string_view left_out_mark = "left out: ";

/// A comment's parts. A semicolon ends one only before the next mark.
std::vector<std::string> remarks_in(std::string_view comment) {
  std::vector<std::string> remarks;
  for (const std::string& part : split(comment.substr(std::min<std::size_t>(1, comment.size())), ';')) {
    if (remarks.empty() || part.starts_with(guess_mark) || part.starts_with(left_out_mark)) {
      remarks.push_back(part);
    } else {
      remarks.back() += "; " + part;
    }
  }
  return remarks;
}

/// The word after the statement's first.
std::string subject_of(const Statement& line) {
  Span rest = line.text();
  grammar::take(rest, grammar::word_at(rest).size());
  return rest.empty() ? "" : Name{grammar::token_at(rest)}.text();
}

}  // namespace

std::vector<Guess> guesses(std::string_view lines) {
  std::vector<Guess> list;
  std::uint32_t number = 0;
  for (const std::string_view typed : lines_of(lines)) {
    ++number;
    if (typed.find(guess_mark) == Span::npos && typed.find(left_out_mark) == Span::npos) continue;
    const Statement line = statement_on(typed);
    for (const std::string& remark : remarks_in(line.comment())) {
      const bool is_left_out = remark.starts_with(left_out_mark);
      if (is_left_out || remark.starts_with(guess_mark))
        list.push_back(
            {number, subject_of(line), remark.substr((is_left_out ? left_out_mark : guess_mark).size()), is_left_out});
    }
  }
  return list;
}

std::string confirmed(std::string_view line, std::string_view remark) {
  const std::string comment = statement_on(line).comment();
  std::vector<std::string> remarks = remarks_in(comment);
  const std::string left_out = std::string(left_out_mark).append(remark);
  // What the log lacks is still worth knowing.
  std::ranges::replace(remarks, left_out, std::string("known to be missing: ").append(remark));
  std::erase(remarks, std::string(guess_mark).append(remark));
  if (remarks == remarks_in(comment)) return std::string(line);
  line.remove_suffix(comment.size());
  if (!remarks.empty()) return std::string(line) + "# " + joined(remarks, "; ");
  return std::string(line.substr(0, line.find_last_not_of(" \t") + 1));
}

}  // namespace adjutant::editor
