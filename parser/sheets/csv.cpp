#include "parser/sheets/grid.hpp"

#include "parser/grammar/x3.hpp"
#include "parser/text/lexer.hpp"
#include "parser/text/limits.hpp"
#include "parser/text/line_reader.hpp"
#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant::sheets {
namespace {

namespace x3 = grammar::x3;

std::string sheet_bytes(const InputFile& file) {
  std::string bytes = read_past(file, limits::sheet_bytes);
  if (bytes.size() > limits::sheet_bytes)
    throw Failure(code::limit, whole_file(file.name), "this sheet is larger than the limit of 4 MiB",
                  "split it into several");
  return bytes;
}

/// ="1/30" keeps Excel from making a date of it, and '@cy from running it as a formula. Our own reports put that
/// apostrophe wherever a cell might be taken to start.
std::string without_guard(const std::string& text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool may_guard = text[at] == '\'' && (at == 0 || text[at - 1] == ',' || text[at - 1] == ';');
    const std::size_t next = may_guard ? text.find_first_not_of(" \"", at + 1) : std::string::npos;
    if (next == std::string::npos || std::string_view("=+-@").find(text[next]) == std::string_view::npos)
      plain += text[at];
  }
  const bool wrapped = text.starts_with("=\"") && quotation_size(text.substr(1)) == text.size() - 1;
  return wrapped ? on_one_line(unquoted(text.substr(1))) : std::move(plain);
}

/// In prose, a comma has a space after it; but so has each separator of a `padded` file.
Cut cut_of_quotation(std::string_view quotation, char separator, bool padded) {
  const bool has_lines = quotation.find('\n') != std::string_view::npos;
  Cut cut = Cut::clean;
  for (std::size_t at = quotation.find(separator); at != std::string_view::npos;
       at = quotation.find(separator, at + 1)) {
    const char after = quotation[at + 1];
    if (separator == ',' && unicode::is_digit(quotation[at - 1]) && unicode::is_digit(after)) {
      cut = Cut::holds_digits;
    } else if ((after != ' ' && after != '\n') || (padded && has_lines)) {
      return has_lines ? Cut::holds_rows : Cut::holds_cells;
    }
  }
  return has_lines ? Cut::holds_lines : cut;
}

/// Whether a bare cell and the text after it start as 1,200 does.
bool is_cut_at_thousands(std::string_view cell, std::string_view after) {
  if (cell.starts_with('-')) cell.remove_prefix(1);
  return cell.size() <= 3 && unicode::is_number(cell) && !cell.starts_with('0') && after.starts_with(',') &&
         after.size() > 4 && unicode::is_number(after.substr(1, 3)) &&
         std::string_view(",. \n").find(after[4]) != std::string_view::npos;
}

class CsvFile {
 public:
  CsvFile(const InputFile& file, Diagnostics& warnings);

  /// The one that Excel's `sep=` line gives, or else the usual three.
  [[nodiscard]] const std::string& separators() const { return separators_; }
  [[nodiscard]] std::vector<Row> rows(char separator, std::size_t most) const;
  [[nodiscard]] Location locate(const Cell& cell) const;

 private:
  std::shared_ptr<const SourceFile> file_;
  std::string text_;
  std::vector<std::size_t> line_starts_;
  std::size_t start_ = 0;
  std::string separators_ = ",;\t";
};

CsvFile::CsvFile(const InputFile& file, Diagnostics& warnings)
    : file_(std::make_shared<SourceFile>(SourceFile{file.name, file.identity})) {
  const std::string bytes = sheet_bytes(file);
  LineReader lines(file_, std::make_unique<MemorySource>(bytes), &warnings);
  for (LineReader::Line line; lines.next(line);) {
    line_starts_.push_back(text_.size());
    text_.append(line.text) += '\n';
  }
  // Excel hides this line, so it is no row.
  const std::size_t key = text_.starts_with('"') ? 1 : 0;
  if (text_.size() > key + 5 &&
      std::ranges::equal(text_.substr(key, 4), std::string_view("sep="), {}, unicode::lower) &&
      std::string_view(",;\t|:").find(text_[key + 4]) != std::string_view::npos) {
    separators_ = text_.substr(key + 4, 1);
    start_ = text_.find('\n') + 1;
  }
}

std::vector<Row> CsvFile::rows(char separator, std::size_t most) const {
  const auto end_of_cell = x3::lit(separator) | '\n';
  const auto quoted =
      *x3::lit(' ') >> '"' >> *(x3::lit('"') >> '"' | ~x3::char_('"')) >> '"' >> *x3::lit(' ') >> &end_of_cell;
  const auto bare = *(~x3::char_(separator) - '\n');

  std::vector<Row> rows;
  Row row;
  const char* end = text_.data() + text_.size();
  std::size_t number = 1;
  bool padded = false;
  // The text ends in a line break, so every cell has an end to step over.
  for (const char* at = text_.data() + start_; at != end && rows.size() < most; ++at) {
    const char* first = at;
    const bool is_quoted = x3::parse(at, end, quoted);
    if (!is_quoted) x3::parse(at = first, end, bare);
    const std::string_view typed(first, at);
    padded = padded || (row.width > 0 && typed.starts_with(' '));
    Cell cell{without_guard(on_one_line(is_quoted ? unquoted(trimmed(typed)) : std::string(typed))), number,
              row.width++, static_cast<std::size_t>(first - text_.data()), typed.size()};
    if (is_quoted) {
      cell.cut = cut_of_quotation(typed, separator, padded);
      if (cell.text.empty() && typed.find(separator) != std::string_view::npos) cell.text = on_one_line(typed);
    } else if (cell.text.starts_with('"') && quotation_size(cell.text) == 0) {
      cell.cut = Cut::unclosed;
    } else if (is_cut_at_thousands(cell.text, {at, end})) {
      cell.cut = Cut::runs_on;
    }
    if (!cell.text.empty()) row.cells.push_back(std::move(cell));
    if (*at != '\n') continue;
    if (!row.cells.empty()) rows.push_back(std::move(row));
    row = {};
    ++number;
  }
  return rows;
}

Location CsvFile::locate(const Cell& cell) const {
  const auto after = std::ranges::upper_bound(line_starts_, cell.offset);
  const std::size_t start = *(after - 1);
  const std::string_view line = std::string_view(text_).substr(start, text_.find('\n', start) - start);
  return {{file_, static_cast<std::uint32_t>(after - line_starts_.begin())},
          static_cast<std::uint32_t>(unicode::length(line.substr(0, cell.offset - start)) + 1),
          static_cast<std::uint32_t>(unicode::length(line.substr(cell.offset - start, cell.size))),
          std::string(line)};
}

}  // namespace

Grid read_csv(const InputFile& file, Diagnostics& warnings, std::size_t top_rows,
              const std::function<int(const Grid&)>& fit) {
  const auto csv = std::make_shared<const CsvFile>(file, warnings);
  const char separator = *std::ranges::max_element(csv->separators(), {}, [&](char each) {
    return fit({file.name, csv->rows(each, top_rows)});
  });
  Grid grid{file.name, csv->rows(separator, SIZE_MAX), {}, [csv](const Cell& cell) { return csv->locate(cell); }};
  // A spreadsheet parts its cells with semicolons where the comma is taken for decimals.
  if (separator == ',' || separator == ';') grid.decimal_mark = separator == ',' ? '.' : ',';
  return grid;
}

}  // namespace adjutant::sheets
