#include "parser/email.hpp"

#include <boost/algorithm/hex.hpp>

#include "parser/limits.hpp"
#include "parser/text/line_reader.hpp"
#include "parser/text/unicode.hpp"

namespace adjutant {
namespace {

std::vector<Letter::Line> lines_of(const InputFile& file) {
  LineReader reader(std::make_shared<SourceFile>(SourceFile{file.name, file.identity}), file.open(), nullptr);
  std::vector<Letter::Line> lines;
  for (LineReader::Line line; reader.next(line);) {
    if (reader.bytes_read() > limits::bytes_mended) {
      throw Failure(code::limit, whole_file(file.name), "this file is too long to mend: the limit is 16 MiB",
                    "split it, and join the parts with `include`");
    }
    lines.push_back({std::string(line.text), std::string(line.end), reader.number(), unicode::length(line.text)});
  }
  return lines;
}

/// The size of the `> > ` that a line starts with.
std::size_t quoting_size(std::string_view text) {
  const std::size_t mark = text.substr(0, text.find_first_not_of("> \t")).rfind('>');
  if (mark == std::string_view::npos) return 0;
  return mark + (text.substr(mark + 1).starts_with(' ') ? 2 : 1);
}

void unquote(Letter& letter) {
  for (Letter::Line& line : letter.lines) {
    const std::size_t size = quoting_size(line.text);
    if (size > 0) letter.harm.quoted.push_back(line.number);
    line.text.erase(0, size);
  }
}

/// Quoted-printable writes `=` itself as `=3D`, so a file with any other use of it is not in that encoding.
bool is_quoted_printable(const std::vector<Letter::Line>& lines) {
  constexpr std::size_t full_line = 60;
  bool has_proof = false;
  for (const Letter::Line& line : lines) {
    const std::string_view text = line.text;
    for (std::size_t at = text.find('='); at != std::string_view::npos; at = text.find('=', at + 1)) {
      const std::string_view hex = text.substr(at + 1, 2);
      if (!hex.empty() && (hex.size() < 2 || hex.find_first_not_of("0123456789ABCDEF") != std::string_view::npos))
        return false;
      // Only a full line is broken with `=`.
      if (hex.empty() && text.size() < full_line) return false;
      const bool is_last_blank = hex == "20" && at + 3 == text.size() && text.find('#') == std::string_view::npos;
      has_proof = has_proof || hex.empty() || is_last_blank || hex[0] >= 'C' || hex == "3D";
    }
  }
  return has_proof;
}

void decode(Letter& letter, const std::string& name) {
  std::vector<Letter::Line> decoded;
  std::string bytes;
  bool goes_on = false;
  for (const Letter::Line& line : letter.lines) {
    if (!goes_on) decoded.push_back({.number = line.number});
    std::string_view text = line.text;
    if (text.find('=') != std::string_view::npos) letter.harm.encoded.push_back(line.number);
    goes_on = text.ends_with('=');
    text.remove_suffix(goes_on ? 1 : 0);
    for (std::size_t at = 0; at < text.size(); ++at) {
      if (text[at] != '=') {
        bytes += text[at];
        continue;
      }
      bytes += boost::algorithm::unhex(std::string(text.substr(at + 1, 2)));
      at += 2;
    }
    if (!goes_on) bytes += line.end;
  }
  letter.lines = lines_of(memory_file(name, bytes));
  for (std::size_t i = 0; i < letter.lines.size(); ++i)
    letter.lines[i].number = decoded[std::min(i, decoded.size() - 1)].number;
}

}  // namespace

std::string Letter::text() const {
  std::string all;
  for (const Line& line : lines) all.append(line.text).append(line.end);
  return all;
}

Letter open_letter(const InputFile& file) {
  Letter letter{lines_of(file)};
  if (is_quoted_printable(letter.lines)) {
    // A letter may be quoted after it was encoded, as well as before.
    const auto is_quoted = [](const Letter::Line& line) { return line.text.empty() || quoting_size(line.text) > 0; };
    if (std::ranges::all_of(letter.lines, is_quoted)) unquote(letter);
    decode(letter, file.name);
  }
  unquote(letter);
  return letter;
}

}  // namespace adjutant
