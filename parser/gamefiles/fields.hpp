#pragma once

#include <optional>

#include "parser/text/line_reader.hpp"

namespace adjutant::tiller_files {

/// Reads a game file line by line and field by field. Whatever is wrong is thrown as a Failure that points at it.
class Fields {
 public:
  explicit Fields(const InputFile& file);

  /// False at the end of the file.
  bool try_line();
  /// `awaited` is what the file would be cut short of.
  void line(std::string_view awaited);
  void filled_line(std::string_view awaited);
  [[nodiscard]] bool blank() const { return rest_.empty(); }
  /// With any blanks at its ends.
  [[nodiscard]] std::string_view whole_line() const { return line_.text; }
  /// What is left of the line, which is left to be read.
  [[nodiscard]] std::string_view rest() const { return rest_; }
  [[nodiscard]] bool indented() const { return !line_.text.empty() && (line_.text[0] == ' ' || line_.text[0] == '\t'); }

  std::string_view word(std::string_view what);
  std::int64_t number(std::string_view what, std::int64_t least = -1'000'000'000, std::int64_t most = 1'000'000'000);
  /// The next field, which is left to be read.
  [[nodiscard]] std::string_view peek() const { return rest_.substr(0, rest_.find_first_of(" \t")); }
  /// Nothing if the field is not a number from 0 to `most`, for a field whose meaning is only a guess.
  std::optional<std::int64_t> likely_number(std::string_view what, std::int64_t most);
  void skip(std::size_t count, std::string_view what);
  /// The rest of the line, without control characters and of a length fit for a title.
  std::string text();
  /// Refuses any version but this, on the line that has been read.
  void expect_version(std::int64_t version, std::string_view kind);

  [[nodiscard]] Origin origin() const { return {lines_.file(), std::max<std::uint32_t>(lines_.number(), 1)}; }
  /// The field last read.
  [[nodiscard]] Location location() const;
  [[noreturn]] void damaged(std::string message) const;
  [[noreturn]] void unsupported(std::string message) const;

 private:
  LineReader lines_;
  LineReader::Line line_;
  std::string_view rest_;
  std::string_view field_;
};

}  // namespace adjutant::tiller_files
