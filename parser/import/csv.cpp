#include "parser/import/csv.hpp"

#include "parser/grammar/x3.hpp"
#include "parser/limits.hpp"
#include "parser/text/line_reader.hpp"
#include "parser/text/quotes.hpp"
#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant::sheets {
namespace {

namespace x3 = grammar::x3;

std::string sheet_bytes(const InputFile& file) {
  std::string bytes = read_past(file, limits::sheet_bytes);
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
    throw Failure(code::not_a_sheet, whole_file(file.name),
                  "this is a workbook, or some other packed document, which cannot be read",
                  "open it, save each of its sheets as CSV (File, Save As, CSV UTF-8), and import those");
  }
  if (bytes.size() > limits::sheet_bytes)
    throw Failure(code::limit, whole_file(file.name), "this sheet is larger than the limit of 4 MiB",
                  "split it into several");
  return bytes;
}

/// Whatever a cell holds must stay on one line of the log.
std::string on_one_line(std::string_view text) {
  std::string line;
  while (!text.empty()) {
    const char32_t point = unicode::pop(text);
    if (point == 0x1A || point == 0xFEFF || point == 0x200B) continue;
    const bool blank =
        point == ' ' || point == 0x2028 || point == 0x2029 || unicode::is_space(point) || unicode::is_control(point);
    if (!blank || !line.ends_with(' ')) unicode::append(line, blank ? U' ' : point);
  }
  return std::string(trimmed(line));
}

/// ="1/30" is how a program keeps Excel from making a date of it.
std::string without_formula(std::string text) {
  const bool wrapped = text.starts_with("=\"") && quotation_size(text.substr(1)) == text.size() - 1;
  return wrapped ? on_one_line(unquoted(text.substr(1))) : std::move(text);
}

}  // namespace

const Cell* Row::at(std::size_t column) const {
  const auto found = std::ranges::lower_bound(cells, column, {}, &Cell::column);
  return found != cells.end() && found->column == column ? &*found : nullptr;
}

CsvFile::CsvFile(const InputFile& file) : file_(std::make_shared<SourceFile>(SourceFile{file.name, file.identity})) {
  const std::string bytes = sheet_bytes(file);
  LineReader lines(file_, std::make_unique<MemorySource>(bytes), nullptr);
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

Grid CsvFile::split(char separator, std::size_t most_rows) const {
  const auto end_of_cell = x3::lit(separator) | '\n';
  const auto quoted =
      *x3::lit(' ') >> '"' >> *(x3::lit('"') >> '"' | ~x3::char_('"')) >> '"' >> *x3::lit(' ') >> &end_of_cell;
  const auto bare = *(~x3::char_(separator) - '\n');

  Grid grid;
  Row row;
  const char* end = text_.data() + text_.size();
  std::size_t number = 1;
  // The text ends in a line break, so every cell has an end to step over.
  for (const char* at = text_.data() + start_; at != end && grid.rows.size() < most_rows; ++at) {
    const char* first = at;
    const bool is_quoted = x3::parse(at, end, quoted);
    if (!is_quoted) x3::parse(at = first, end, bare);
    const std::string_view typed(first, static_cast<std::size_t>(at - first));
    Cell cell{without_formula(on_one_line(is_quoted ? unquoted(trimmed(typed)) : std::string(typed))), number,
              row.width++, static_cast<std::size_t>(first - text_.data()), typed.size()};
    if (!is_quoted && cell.text.starts_with('"') && quotation_size(cell.text) == 0) {
      grid.unclosed = std::move(cell);
      break;
    }
    if (!cell.text.empty()) row.cells.push_back(std::move(cell));
    if (*at != '\n') continue;
    if (!row.cells.empty()) grid.rows.push_back(std::move(row));
    row = {};
    ++number;
  }
  return grid;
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

std::string column_letters(std::size_t column) {
  return (column < 26 ? "" : column_letters(column / 26 - 1)) + static_cast<char>('A' + column % 26);
}

}  // namespace adjutant::sheets
