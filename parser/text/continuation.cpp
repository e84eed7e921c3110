
#include <fmt/format.h>

#include "parser/text/line_reader.hpp"
#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant {
namespace {

LineReader open_quietly(const InputFile& file) {
  return {std::make_shared<SourceFile>(SourceFile{file.name, file.identity}), file.open(), nullptr};
}

std::string in_windows_1252(const std::string& file_name, const std::string& line) {
  std::string bytes;
  for (const char32_t point : unicode::code_points(unicode::composed(line))) {
    std::string letter;
    unicode::append(letter, point);
    const auto encoded = encode(letter, Encoding::windows_1252);
    if (!encoded) {
      throw Failure(code::unencodable, whole_file(file_name),
                    fmt::format("this log is in Windows-1252, which cannot hold {}", quote(letter)),
                    "save the log as UTF-8 and try again, or spell it without that letter");
    }
    bytes += *encoded;
  }
  // The bytes of É’ happen to be UTF-8 too, and would be read back as another letter.
  return unicode::find_invalid(bytes) == std::string::npos ? line : bytes;
}

}  // namespace

std::vector<std::string> read_lines(const InputFile& file) {
  LineReader reader = open_quietly(file);
  std::vector<std::string> lines;
  for (LineReader::Line line; reader.next(line);) lines.emplace_back(line.text);
  return lines;
}

std::string continuation(const std::string& file_name, std::string_view bytes, const std::vector<std::string>& lines) {
  if (utf16_mark(bytes) && bytes.size() % 2 != 0) {
    throw Failure(code::unencodable, whole_file(file_name), "this UTF-16 log ends in half a character",
                  "open it in an editor, and save it again");
  }
  LineReader reader = open_quietly(memory_file(file_name, bytes));
  std::string line_end = "\n";  // The last one used, as that is what the latest editor wrote.
  bool ends_in_mid_line = false;
  for (LineReader::Line line; reader.next(line);) {
    ends_in_mid_line = line.end.empty();
    if (!ends_in_mid_line) line_end = line.end;
  }
  const bool western = reader.encoding() == Encoding::windows_1252;
  std::string text = ends_in_mid_line ? line_end : "";
  for (const std::string& line : lines) text.append(western ? in_windows_1252(file_name, line) : line).append(line_end);
  return western ? text : encode(text, reader.encoding()).value();
}

}  // namespace adjutant
