#pragma once

#include <functional>

#include "scoring/report/datum.hpp"

namespace adjutant {

/// What a reader sees, and what a program gets.
struct Cell {
  Cell() = default;
  Cell(std::string words) : text(std::move(words)), datum(text) {}
  Cell(std::string_view words) : Cell(std::string(words)) {}
  Cell(const char* words) : Cell(std::string(words)) {}
  Cell(const Points& points) : Cell(with_commas(points.value().fixed(2)), points, true) {}
  Cell(Men men) : Cell(men.count()) {}
  Cell(std::int64_t count) : Cell(grouped(count), count, true) {}
  Cell(std::int32_t ordinal) : Cell(std::to_string(ordinal), ordinal, true) {}
  template <class T>
  Cell(const std::optional<T>& value) : Cell(value ? Cell(*value) : Cell()) {}
  Cell(std::string words, Datum value, bool is_number = false)
      : text(std::move(words)), datum(std::move(value)), flush_right(is_number) {}

  /// For a column that readers do not see.
  static Cell data(Datum value) { return {"", std::move(value)}; }
  /// With a plus sign if it is a gain.
  static Cell change(Cell cell);
  /// Unrounded. Null if it is no number.
  [[nodiscard]] const Fraction* number() const { return std::get_if<Fraction>(&datum.value); }

  std::string text;
  std::string quotation;  ///< A line of the log, set above the text.
  std::string subject;    ///< A name that can be explained.
  std::string link;       ///< The anchor of a folded part of the report, if it has that part.
  std::vector<std::pair<std::string, std::string>>
      tasks;  ///< The items that the text lists, each with the id of a task.
  Datum datum;
  bool flush_right = false;
};

using Row = std::vector<Cell>;
using RowVisitor = std::function<void(const Row&)>;

/// A column's name in each kind of output. Where it has none, it is left out.
struct Column {
  Column(const char* for_readers) : heading(for_readers) {}
  Column(std::string for_readers, std::string in_json = {}, std::string in_sheet = {})
      : heading(std::move(for_readers)), key(std::move(in_json)), sheet(std::move(in_sheet)) {}

  /// For programs alone, under one name.
  static Column data(const std::string& name) { return {"", name, name}; }
  static Column json(std::string name) { return {"", std::move(name)}; }
  static Column csv(std::string name) { return {"", "", std::move(name)}; }

  std::string heading;
  std::string key;
  std::string sheet;
};

struct Table {
  std::vector<Column> columns;
  std::vector<Row> rows;
  std::vector<std::vector<double>> trends;  ///< A history line for each row, where a format can draw one.
  /// In place of `rows`, for a list that may be too long to hold: it makes each row as it is rendered.
  std::function<void(const RowVisitor&)> source;

  void each_row(const RowVisitor& visit) const;
  /// A column of numbers is set flush right.
  [[nodiscard]] std::vector<bool> numeric_columns() const;
  /// The columns with a heading in which some row has text.
  [[nodiscard]] Table for_readers() const;
  /// Gives each column its heading in lower case as a key, and makes each blank cell a null.
  void name_for_programs();
};

/// One of several lists in a report, with its key in the data.
struct KeyedList {
  std::string key;
  std::string heading;
  Table table;
};

/// Lists that are written as one, for a spreadsheet. A cell that holds a line of the log fills `file` too.
struct Sheet {
  std::vector<std::string> columns;
  std::vector<Datum::Rows> lists;
  /// The columns for a remark such as a warning, if a row of another kind cannot be mistaken for one of the rest.
  struct {
    std::string kind;
    std::string name;
    std::string text;
  } remarks;
  /// Last columns, each with one text for every row.
  std::vector<std::pair<std::string, std::string>> constants;

  /// For a sheet that has the columns of several lists, and one, `list`, that says which a row is from.
  void make_room_for(Table& table, const std::string& list);
  /// Whether the table names columns of the sheet, and none that it lacks.
  [[nodiscard]] bool takes(const Table& table) const;
};

/// "5,012.50".
inline std::string shown(const Points& points) { return Cell(points).text; }

}  // namespace adjutant
