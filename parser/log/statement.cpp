#include "parser/log/statement.hpp"

#include <algorithm>
#include <functional>

#include "parser/grammar/grammar.hpp"
#include "parser/text/lexer.hpp"
#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant {
namespace {

/// A line as the grammar sees it.
struct Cleaned {
  std::string text;
  std::vector<std::uint32_t> columns;  ///< For each byte, where it was typed. Kept only on request.
  bool quoted_by_email = false;
  std::uint32_t bad_column = 0;
  std::string_view comment;  ///< With its `#`.
  std::uint32_t comment_column = 0;
  bool comment_touches_word = false;
};

bool breaks_line(char32_t point) { return point == '\v' || point == 0x85 || point == 0x2028 || point == 0x2029; }

/// Whether a character adds nothing. Joiners shape the letters of some scripts, so a title keeps them.
bool is_dropped(char32_t point, bool in_quotation) {
  return point != ' ' && unicode::is_invisible(point) && !(in_quotation && (point == 0x200C || point == 0x200D));
}

Cleaned clean(std::string_view rest, bool with_columns) {
  Cleaned line;
  const char* quotation_end = rest.data();
  bool comment = false;
  int accents = 0;
  for (std::uint32_t column = 1; !rest.empty(); ++column) {
    if (!comment && rest.data() >= quotation_end && opens_quote(rest)) {
      const std::size_t size = quotation_size(rest);
      quotation_end = rest.data() + (size > 0 ? size : rest.size());
    }
    const bool in_quotation = rest.data() < quotation_end;
    if (!comment && !in_quotation && rest.front() == '#') {
      comment = true;
      line.comment = rest;
      line.comment_column = column;
      line.comment_touches_word = !line.text.empty() && line.text.back() != ' ';
    }
    char32_t point = unicode::pop(rest);
    // A word processor's line break would hide the next statement inside a comment.
    if (breaks_line(point) && line.bad_column == 0) line.bad_column = column;
    if (comment) continue;
    // Normalising a pile of accents takes quadratic time, and Unicode allows a limit of 30.
    constexpr int most_accents = 30;
    accents = point < 0x300 || (!unicode::is_accent(point) && !unicode::is_invisible(point))
                  ? 0
                  : accents + (unicode::is_accent(point) ? 1 : 0);
    if (accents > most_accents && line.bad_column == 0) line.bad_column = column;
    if (accents > most_accents) continue;
    if (point <= ' ' || point >= 0x7F) {
      if (is_dropped(point, in_quotation)) continue;
      if (unicode::is_space(point)) point = ' ';
      if (!in_quotation && unicode::is_dash(point)) point = '-';
      const bool bad = !in_quotation && (unicode::is_control(point) || point == unicode::replacement);
      if (bad && line.bad_column == 0) line.bad_column = column;
    }
    if (line.text.empty() && (point == ' ' || point == '>')) {
      line.quoted_by_email = line.quoted_by_email || point == '>';
      continue;
    }
    unicode::append(line.text, point);
    if (with_columns) line.columns.resize(line.text.size(), column);
  }
  line.text.resize(trimmed(line.text).size());
  return line;
}

/// `# checked`, alone or with a reason after a colon or the like. "# checked by the cavalry" is only a comment.
bool has_mark(std::string_view comment, std::string_view mark) {
  return std::ranges::any_of(split(unicode::folded(comment), '#'), [&](std::string_view part) {
    if (!part.starts_with(mark)) return false;
    const std::string_view after = trimmed(part.substr(mark.size()));
    return after.empty() || after.find_first_of(":,;.-(") == 0;
  });
}

/// As in `Smith#2` or `Redoubt #1`.
bool comment_may_be_name(const Cleaned& line) {
  if (line.text.empty() || line.comment.empty() || opens_quote(line.text.substr(line.text.size() - 1))) return false;
  const Span word = word_at(line.comment.substr(1));
  return !word.empty() && (line.comment_touches_word || unicode::is_number(word));
}

}  // namespace

void Statement::assign(const LineReader::Line& line, std::uint32_t number) {
  number_ = number;
  lines_.clear();
  bad_character_.reset();
  quoted_by_email_ = false;
  checked_ = false;
  doubtful_comment_.reset();
  if (!line.plain) return assign_cleaned(line);
  const Span text = trimmed(line.text);
  buffer_.clear();
  buffer_.append(line.text);
  start_ = static_cast<std::size_t>(text.data() - line.text.data());
  size_ = text.size();
}

void Statement::assign_cleaned(const LineReader::Line& line) {
  Cleaned cleaned = clean(line.text, false);
  checked_ = has_mark(cleaned.comment, "checked");
  if (comment_may_be_name(cleaned))
    doubtful_comment_ = Location{origin(), cleaned.comment_column, 1, std::string(line.text)};
  buffer_ = std::move(cleaned.text);
  start_ = 0;
  size_ = buffer_.size();
  lines_.push_back({number_, 0, std::string(line.text)});
  quoted_by_email_ = cleaned.quoted_by_email;
  if (cleaned.bad_column > 0) bad_character_ = Location{origin(), cleaned.bad_column, 1, std::string(line.text)};
}

std::string Statement::tidy_text() const {
  std::string tidy;
  for (const char c : text()) {
    const char plain = c == '\t' ? ' ' : c;
    if (plain != ' ' || !tidy.ends_with(' ')) tidy += plain;
  }
  return tidy;
}

Statement::Line Statement::first_line() const { return lines_.empty() ? Line{number_, 0, buffer_} : lines_.front(); }

void Statement::append(const Statement& next_line) {
  if (lines_.empty()) lines_.push_back(first_line());
  buffer_.resize(start_ + size_);
  buffer_.append(" ").append(next_line.text());
  lines_.push_back(next_line.first_line());
  lines_.back().start = size_ + 1;
  size_ = buffer_.size() - start_;
  checked_ = checked_ || next_line.checked_;
  if (!doubtful_comment_) doubtful_comment_ = next_line.doubtful_comment_;
  if (!bad_character_) bad_character_ = next_line.bad_character_;
}

std::string Statement::comment() const {
  return lines_.empty() ? "" : std::string(clean(lines_.back().typed, false).comment);
}

bool Statement::is_marked(std::string_view mark) const {
  return std::ranges::any_of(lines_,
                             [&](const Line& line) { return has_mark(clean(line.typed, false).comment, mark); });
}

Fix Statement::replaced_by(std::string text) const {
  const std::vector<Line> lines = lines_.empty() ? std::vector{first_line()} : lines_;
  const std::string& first = lines.front().typed;
  Fix fix{.line = first.substr(0, first.find_first_not_of(" \t")) + text};
  fix.statement = std::move(text);
  for (const Line& line : lines) {
    fix.lines.push_back(line.number);
    const std::string_view comment = clean(line.typed, false).comment;
    if (!comment.empty()) fix.line.append("  ").append(comment);
  }
  return fix;
}

event::Unreadable salvage(const Statement& statement) {
  return grammar::salvage(statement.text(), grammar::find_opener(statement.text()));
}

Location Statement::locate(Span span) const {
  const Span all = text();
  const std::less<> before;
  if (before(span.data(), all.data()) || before(all.data() + all.size(), span.data())) span = all;
  const auto offset = static_cast<std::size_t>(span.data() - all.data());
  Line line = lines_.empty() ? first_line() : *(std::ranges::upper_bound(lines_, offset, {}, &Line::start) - 1);
  const Cleaned cleaned = clean(line.typed, true);
  Location location{{file_, line.number, checked_}, 1, 1, std::move(line.typed)};
  if (cleaned.text.empty()) return location;
  const std::size_t first = offset - line.start;
  const std::size_t last = std::min(first + std::max<std::size_t>(span.size(), 1), cleaned.text.size()) - 1;
  location.column = first > last ? cleaned.columns[last] + 1 : cleaned.columns[first];
  if (first <= last) location.width = cleaned.columns[last] - location.column + 1;
  return location;
}

}  // namespace adjutant
