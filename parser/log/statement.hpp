#pragma once

#include <optional>
#include <string>
#include <vector>

#include "parser/language/events.hpp"
#include "parser/text/diagnostics.hpp"
#include "parser/text/line_reader.hpp"

namespace adjutant {

/// One statement's text, as typed and as the grammar sees it: on one line, without comments, and with plain spaces
/// and dashes.
class Statement {
 public:
  /// Starts afresh with one line.
  void assign(const LineReader::Line& line, std::uint32_t number);
  void append(const Statement& next_line);
  void set_file(std::shared_ptr<const SourceFile> file) { file_ = std::move(file); }
  void set_keyword(std::string_view keyword) { keyword_ = keyword; }

  /// The kind of statement, such as "fire". Empty if it is of none.
  [[nodiscard]] std::string_view keyword() const { return keyword_; }
  [[nodiscard]] Span text() const { return {buffer_.data() + start_, size_}; }
  /// For a report: without the blanks that line up its words in the file.
  [[nodiscard]] std::string tidy_text() const;
  [[nodiscard]] Origin origin() const { return {file_, number_, checked_}; }
  /// Words of `text()` in the line as typed. Any other span stands for the whole first line.
  [[nodiscard]] Location locate(Span span = {}) const;

  /// The fix that puts other text in its place.
  [[nodiscard]] Fix replaced_by(std::string text) const;
  [[nodiscard]] std::uint32_t last_line() const { return lines_.empty() ? number_ : lines_.back().number; }
  /// Of its last line, with the `#`.
  [[nodiscard]] std::string comment() const;

  /// Whether a comment on one of its lines is that word, alone or with a reason, as in `# checked: agreed`.
  [[nodiscard]] bool is_marked(std::string_view mark) const;
  /// Whether it is one line of ASCII, with no quotation or comment.
  [[nodiscard]] bool is_plain() const { return lines_.empty(); }

  [[nodiscard]] bool quoted_by_email() const { return quoted_by_email_; }
  /// A character that has no place in a log.
  [[nodiscard]] const std::optional<Location>& bad_character() const { return bad_character_; }
  /// A `#` that may have been meant as part of a name.
  [[nodiscard]] const std::optional<Location>& doubtful_comment() const { return doubtful_comment_; }

 private:
  struct Line {
    std::uint32_t number;
    std::size_t start;  ///< In `text()`.
    std::string typed;
  };

  [[gnu::noinline]] void assign_cleaned(const LineReader::Line& line);
  [[nodiscard]] Line first_line() const;

  std::shared_ptr<const SourceFile> file_;
  std::string_view keyword_;
  std::string buffer_;  ///< A single plain line is kept whole, blanks and all, and so need not be stored twice.
  std::size_t start_ = 0;
  std::size_t size_ = 0;
  std::uint32_t number_ = 0;
  std::vector<Line> lines_;  ///< Empty for a single plain line.
  bool quoted_by_email_ = false;
  bool checked_ = false;
  std::optional<Location> bad_character_;
  std::optional<Location> doubtful_comment_;
};

/// What a statement that failed was, and its first name.
event::Unreadable salvage(const Statement& statement);

/// A line by itself, whatever comes before or after it.
inline Statement statement_on(std::string_view line, std::uint32_t number = 1) {
  Statement statement;
  statement.assign({line}, number);
  return statement;
}

}  // namespace adjutant
