// An .xlsx workbook's tabs, with each cell as the spreadsheet last worked it out.

#include <fmt/format.h>

#include <chrono>
#include <cmath>
#include <utility>

#include "parser/language/values.hpp"
#include "parser/sheets/grid.hpp"
#include "parser/sheets/package.hpp"
#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant::sheets {
namespace {

using Node = pugi::xml_node;

enum class Shown : std::uint8_t { number, percent, date };

Shown shown_by(int built_in) {
  const auto is_within = [&](int first, int last) { return built_in >= first && built_in <= last; };
  if (is_within(14, 22) || is_within(27, 36) || is_within(45, 47) || is_within(50, 58)) return Shown::date;
  return is_within(9, 10) ? Shown::percent : Shown::number;
}

/// What is in quotes or brackets, or follows `\`, `_` or `*`, is only printed.
Shown shown_by(std::string_view format) {
  for (std::size_t at = 0; at < format.size(); ++at) {
    const char c = unicode::lower(format[at]);
    if (c == '%') return Shown::percent;
    if (std::string_view("dmyhs").find(c) != std::string_view::npos) return Shown::date;
    if (c == '"' || c == '[') at = std::min(format.find(c == '[' ? ']' : c, at + 1), format.size());
    if (c == '\\' || c == '_' || c == '*') ++at;
  }
  return Shown::number;
}

/// To the 15 digits that a spreadsheet shows. Three decimal places could be taken for thousands, and so get a fourth.
std::string number_text(double value) {
  const std::string text = fmt::format("{:.15g}", value);
  return text.size() > 4 && text[text.size() - 4] == '.' ? text + '0' : text;
}

/// `days` are counted from 30 December 1899.
std::string date_text(double days) {
  namespace time = std::chrono;
  if (!(std::abs(days) < 3e6)) return "########";
  const auto moment = time::sys_days(time::year(1899) / 12 / 30) + time::minutes(std::llround(days * 24 * 60));
  const time::sys_days midnight = time::floor<time::days>(moment);
  const time::year_month_day day(midnight);
  const auto minutes = (moment - midnight).count();
  std::string clock = fmt::format("{:02}:{:02}", minutes / 60, minutes % 60);
  if (days >= 0 && days < 1) return clock;
  return iso_date(day) + (minutes == 0 ? "" : ' ' + clock);
}

/// Of a string, which may be in runs of several fonts. Excel writes a control character as `_x000D_`.
std::string text_in(Node string) {
  std::string text = string.child_value("t");
  for (const Node run : string.children("r")) text += run.child_value("t");
  std::string plain;
  for (std::string_view rest = text; !rest.empty();) {
    const bool is_escape =
        rest.size() >= 7 && rest[6] == '_' && (rest.starts_with("_x000") || rest.starts_with("_x005F"));
    plain += !is_escape ? rest[0] : rest[4] == '5' ? '_' : ' ';
    rest.remove_prefix(is_escape ? 7 : 1);
  }
  return on_one_line(plain);
}

/// The row and column of `B4`.
Cell cell_at(std::string_view reference) {
  Cell cell;
  std::size_t letters = 0;
  for (const char c : reference.substr(0, 10)) {
    if (c >= 'A' && c <= 'Z') letters = letters * 26 + static_cast<std::size_t>(c - 'A' + 1);
    if (unicode::is_digit(c)) cell.row = cell.row * 10 + static_cast<std::size_t>(c - '0');
  }
  cell.column = letters - 1;
  return cell;
}

/// A message shows the cell's row, with a bar between its cells.
Location place_among(const std::vector<Row>& rows, const Cell& cell, const Origin& tab) {
  Location place{{tab.file, static_cast<std::uint32_t>(cell.row)}};
  const auto row = std::ranges::lower_bound(rows, cell.row, {}, &Row::number);
  if (row == rows.end()) return place;
  for (const Cell& each : row->cells) {
    if (!place.typed.empty()) place.typed += " | ";
    if (each.column == cell.column) {
      place.column = static_cast<std::uint32_t>(unicode::length(place.typed) + 1);
      place.width = static_cast<std::uint32_t>(unicode::length(each.text));
    }
    place.typed += each.text;
  }
  return place;
}

class WorkbookReader {
 public:
  explicit WorkbookReader(const InputFile& file) : name_(file.name), package_(file) {}
  std::vector<Grid> tabs();

 private:
  /// The parts that one refers to, by their ids and by the last word of their types.
  std::map<std::string, std::string> links_of(const std::string& part);
  void read_styles(Node styles);
  [[nodiscard]] std::string value_of(Node cell) const;
  std::vector<Row> rows_of(Node sheet);
  void add_cell(Row& row, Cell cell);
  void fill_down(std::vector<Row>& rows, std::string_view range);

  std::string name_;
  Package package_;
  std::vector<std::string> strings_;
  std::vector<Shown> styles_;
  double first_day_ = 0;
  bool is_uncalculated_ = false;
};

std::map<std::string, std::string> WorkbookReader::links_of(const std::string& part) {
  const std::string folder = part.substr(0, part.rfind('/') + 1);
  const pugi::xml_document list = package_.read(fmt::format("{}_rels/{}.rels", folder, base_name(part)));
  std::map<std::string, std::string> links;
  for (const Node link : list.document_element().children("Relationship")) {
    const std::string target = link.attribute("Target").value();
    links[link.attribute("Id").value()] = links[base_name(link.attribute("Type").value())] =
        target.starts_with('/') ? target.substr(1) : folder + target;
  }
  return links;
}

void WorkbookReader::read_styles(Node styles) {
  std::map<int, Shown> own;
  for (const Node format : styles.child("numFmts").children("numFmt"))
    own[format.attribute("numFmtId").as_int()] = shown_by(std::string_view(format.attribute("formatCode").value()));
  for (const Node style : styles.child("cellXfs").children("xf")) {
    const int format = style.attribute("numFmtId").as_int();
    styles_.push_back(own.contains(format) ? own.at(format) : shown_by(format));
  }
}

std::string WorkbookReader::value_of(Node cell) const {
  const std::string_view type = cell.attribute("t").as_string("n");
  const pugi::xml_text stored = cell.child("v").text();
  if (type == "inlineStr") return text_in(cell.child("is"));
  if (stored.empty()) return {};
  if (type == "s") {
    if (stored.as_uint() >= strings_.size()) package_.refuse_as_damaged("a cell's text is missing");
    return strings_[stored.as_uint()];
  }
  if (type == "b") return stored.as_bool() ? "TRUE" : "FALSE";
  const std::string_view text = stored.get();
  if (type != "n" || text.find_first_not_of("0123456789+-.Ee") != std::string_view::npos) return on_one_line(text);
  const std::size_t style = cell.attribute("s").as_uint();
  const Shown shown = style < styles_.size() ? styles_[style] : Shown::number;
  if (shown == Shown::date) return date_text(first_day_ + stored.as_double());
  return shown == Shown::percent ? number_text(stored.as_double() * 100) + '%' : number_text(stored.as_double());
}

void WorkbookReader::add_cell(Row& row, Cell cell) {
  // One string may stand in any number of cells.
  package_.spend(cell.text.size());
  row.cells.insert(std::ranges::upper_bound(row.cells, cell.column, {}, &Cell::column), std::move(cell));
}

std::vector<Row> WorkbookReader::rows_of(Node sheet) {
  constexpr std::size_t columns = 16'384;
  std::vector<Row> rows;
  std::size_t number = 0;
  for (const Node stored : sheet.child("sheetData").children("row")) {
    const std::size_t last = std::exchange(number, stored.attribute("r").as_uint(static_cast<unsigned>(number + 1)));
    Row row{.width = columns};
    std::size_t next = 0;
    for (const Node each : stored.children("c")) {
      const std::size_t column = each.attribute("r").empty() ? next : cell_at(each.attribute("r").value()).column;
      if (number <= last || column < next || column >= columns)
        package_.refuse_as_damaged("its cells are out of order");
      next = column + 1;
      Cell cell{value_of(each), number, column};
      // A program that writes formulas without working them out stores nothing, or a 0 to be replaced on opening.
      const std::string_view value = each.child_value("v");
      const bool lacks_value =
          value.empty() ? each.attribute("t").empty() || each.child("v").empty() : value == "0" && is_uncalculated_;
      if (!each.child("f").empty() && lacks_value)
        cell = {'=' + on_one_line(each.child_value("f")), number, column, 0, 0, Cut::uncalculated};
      if (!cell.text.empty()) add_cell(row, std::move(cell));
    }
    if (!row.cells.empty()) rows.push_back(std::move(row));
  }
  for (const Node merged : sheet.child("mergeCells").children("mergeCell"))
    fill_down(rows, merged.attribute("ref").value());
  return rows;
}

void WorkbookReader::fill_down(std::vector<Row>& rows, std::string_view range) {
  const Cell first = cell_at(range.substr(0, range.find(':')));
  const std::size_t last_row = cell_at(range.substr(range.find(':') + 1)).row;
  auto row = std::ranges::lower_bound(rows, first.row, {}, &Row::number);
  const Cell* top = row != rows.end() && row->number() == first.row ? row->at(first.column) : nullptr;
  while (top != nullptr && ++row != rows.end() && row->number() <= last_row) {
    package_.spend(sizeof(Cell));
    // LibreOffice can keep what the cell held before it was merged, which nobody sees.
    std::erase_if(row->cells,
                  [&](const Cell& hidden) { return hidden.column == first.column && row->cells.size() > 1; });
    if (row->at(first.column) == nullptr) add_cell(*row, {top->text, row->number(), first.column, 0, 0, Cut::merged});
  }
}

std::vector<Grid> WorkbookReader::tabs() {
  if (package_.has("content.xml")) package_.refuse_as("an OpenDocument file, such as .ods");
  if (!package_.has("_rels/.rels")) package_.refuse_as("a packed file of another kind than .xlsx");
  const std::string main = links_of("")["officeDocument"];
  if (main.ends_with(".bin")) package_.refuse_as("a binary .xlsb workbook");
  const pugi::xml_document document = package_.read(main);
  const Node book = document.child("workbook");
  if (book.empty()) package_.refuse_as("an Office document of another kind than .xlsx");
  std::map<std::string, std::string> links = links_of(main);
  if (links.contains("styles")) read_styles(package_.read(links["styles"]).document_element());
  if (links.contains("sharedStrings")) {
    const pugi::xml_document strings = package_.read(links["sharedStrings"]);
    for (const Node string : strings.document_element().children("si")) strings_.push_back(text_in(string));
  }
  if (book.child("workbookPr").attribute("date1904").as_bool()) first_day_ = 1462;
  is_uncalculated_ = book.child("calcPr").attribute("fullCalcOnLoad").as_bool();

  std::vector<Grid> tabs;
  for (const Node tab : book.child("sheets").children("sheet")) {
    Grid& grid = tabs.emplace_back();
    grid.tab = or_else(on_one_line(tab.attribute("name").value()), "?");
    grid.name = fmt::format("{} [{}]", name_, grid.tab);
    grid.is_hidden = std::string_view(tab.attribute("state").as_string("visible")) != "visible";
    package_.spend(sizeof(Grid) + grid.name.size());
    if (grid.is_hidden) continue;
    const pugi::xml_attribute id =
        tab.find_attribute([](pugi::xml_attribute each) { return std::string_view(each.name()).ends_with(":id"); });
    grid.rows = rows_of(package_.read(links[id.value()]).document_element());
    grid.locate = [rows = grid.rows, whole = whole_file(grid.name).origin](const Cell& cell) {
      return place_among(rows, cell, whole);
    };
  }
  return tabs;
}

}  // namespace

bool is_workbook(const InputFile& file) {
  const std::string start = read_past(file, zip_mark.size());
  return start.starts_with(zip_mark) || start.starts_with(compound_mark) ||
         unicode::folded(file.name).ends_with(".xlsx");
}

std::vector<Grid> read_workbook(const InputFile& file) { return WorkbookReader(file).tabs(); }

}  // namespace adjutant::sheets
