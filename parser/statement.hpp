#pragma once

#include <optional>
#include <string>
#include <vector>

#include "parser/diagnostics.hpp"
#include "parser/events.hpp"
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

  [[nodiscard]] Span text() const { return Span(buffer_).substr(start_, size_); }
  /// For a report: without the blanks that line up its words in the file.
  [[nodiscard]] std::string tidy_text() const;
  [[nodiscard]] Origin origin() const { return {file_, number_}; }
  /// Words of `text()` in the line as typed. Any other span stands for the whole first line.
  [[nodiscard]] Location locate(Span span = {}) const;

  [[nodiscard]] bool quoted_by_email() const { return quoted_by_email_; }
  /// A character that has no place in a log.
  [[nodiscard]] const std::optional<Location>& bad_character() const { return bad_character_; }

 private:
  struct Line {
    std::uint32_t number;
    std::size_t start;  ///< In `text()`.
    std::string typed;
  };

  [[nodiscard]] Line first_line() const;

  std::shared_ptr<const SourceFile> file_;
  std::string buffer_;  ///< A single plain line is kept whole, blanks and all, and so need not be stored twice.
  std::size_t start_ = 0;
  std::size_t size_ = 0;
  std::uint32_t number_ = 0;
  std::vector<Line> lines_;  ///< Empty for a single plain line.
  bool quoted_by_email_ = false;
  std::optional<Location> bad_character_;
};

/// What a statement that failed was, and its first name.
event::Unreadable salvage(const Statement& statement);

}  // namespace adjutant
