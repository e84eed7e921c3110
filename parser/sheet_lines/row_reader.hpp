#pragma once

#include "parser/sheets/cell_values.hpp"
#include "parser/sheets/sheet.hpp"

namespace adjutant::sheets {

/// Reads one row's cells by their meaning. Each reader gives nothing for an empty cell, and for a bad one, which it
/// reports.
class RowReader {
 public:
  RowReader(const Sheet& sheet, const Row& row, Diagnostics& diagnostics);

  [[nodiscard]] const Sheet& sheet() const { return *sheet_; }
  [[nodiscard]] const Cell& first_cell() const { return row_->cells.front(); }
  /// Whatever it holds.
  [[nodiscard]] const Cell* typed(Column column) const { return sheet_->at(*row_, column); }
  /// Null if it is empty, or has only a dash or the like.
  [[nodiscard]] const Cell* cell(Column column) const;
  /// Whether it says `none`, `vacant` or the like.
  [[nodiscard]] bool says_nobody(Column column) const;
  /// Warns if it looks like a date.
  [[nodiscard]] const Cell* name(Column column) const;
  [[nodiscard]] std::optional<std::int64_t> count(Column column) const;
  /// These three are as a log spells them.
  [[nodiscard]] std::optional<std::string> amount(Column column) const;
  [[nodiscard]] std::optional<std::string> place() const;
  [[nodiscard]] std::optional<std::string> state() const;

  /// `what` is "a rank".
  template <class Enum>
  [[nodiscard]] std::optional<Enum> choice(Column column, std::string_view what) const {
    const auto index = keyword(column, keywords<Enum>, what);
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
  }

  void refuse(const Cell& cell, std::string_view message, std::string remedy) const;
  /// For a cell that must be filled. `what` is "a name". False if it is not.
  bool require(Column column, std::string_view what) const;

 private:
  [[nodiscard]] NumberStyle::Reading number(const Cell& cell, Column column, Numeral numeral) const;
  [[nodiscard]] std::optional<std::size_t> keyword(Column column, std::span<const Keyword> choices,
                                                   std::string_view what) const;

  const Sheet* sheet_;
  const Row* row_;
  Diagnostics* diagnostics_;
};

/// As `typed_name`, but also in quotes if it could be taken for a word that joins a statement's parts or lines.
std::string safe_name(std::string_view name);

}  // namespace adjutant::sheets
