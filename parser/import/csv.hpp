#pragma once

#include <optional>

#include "parser/files.hpp"

/// Spreadsheets that were saved as text, and the log that is written from them.
namespace adjutant::sheets {

struct Cell {
  std::string text;        ///< On one line, without its quote marks or any control character. Never empty.
  std::size_t row = 0;     ///< From 1, as a spreadsheet shows it.
  std::size_t column = 0;  ///< From 0.
  std::size_t offset = 0;  ///< In the file's text.
  std::size_t size = 0;
};

struct Row {
  std::vector<Cell> cells;  ///< Only those that are filled.
  std::size_t width = 0;    ///< Counting the empty ones.

  /// Null if that cell is empty.
  [[nodiscard]] const Cell* at(std::size_t column) const;
};

struct Grid {
  std::vector<Row> rows;         ///< Only those that are filled.
  std::optional<Cell> unclosed;  ///< The cell whose quotation never ends, at which reading stopped.
};

class CsvFile {
 public:
  /// Throws Failure.
  explicit CsvFile(const InputFile& file);

  [[nodiscard]] const std::string& name() const { return file_->name; }
  /// The one that Excel's `sep=` line gives, or else the usual three.
  [[nodiscard]] const std::string& separators() const { return separators_; }
  [[nodiscard]] Grid split(char separator, std::size_t most_rows = SIZE_MAX) const;
  [[nodiscard]] Location locate(const Cell& cell) const;

 private:
  std::shared_ptr<const SourceFile> file_;
  std::string text_;
  std::vector<std::size_t> line_starts_;
  std::size_t start_ = 0;
  std::string separators_ = ",;\t";
};

/// A for 0, and AA for 26.
std::string column_letters(std::size_t column);

}  // namespace adjutant::sheets
