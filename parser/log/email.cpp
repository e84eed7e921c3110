#include "parser/log/email.hpp"

#include <algorithm>

#include "parser/grammar/grammar.hpp"
#include "parser/log/statement.hpp"
#include "parser/text/limits.hpp"
#include "parser/text/line_reader.hpp"
#include "parser/text/quoted_printable.hpp"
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

using quoted_printable::Evidence;

/// A player may end a comment in `=` too, so that proves nothing if a statement, or nothing, follows.
bool is_broken_by_mail(const Letter::Line& line, const Letter::Line& next) {
  constexpr std::size_t full_line = 60;
  if (!quoted_printable::ends_in_soft_break(line.text) || line.width < full_line) return false;
  Statement sequel;
  sequel.assign({next.text}, 0);
  return line.text.find('#') == std::string::npos || (!sequel.text().empty() && !grammar::parses(sequel.text()));
}

std::vector<Evidence> evidence_of(const std::vector<Letter::Line>& lines) {
  std::vector<Evidence> evidence;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Evidence own = quoted_printable::evidence_in(lines[i].text);
    const bool is_broken = own == Evidence::none && i + 1 < lines.size() && is_broken_by_mail(lines[i], lines[i + 1]);
    evidence.push_back(is_broken ? Evidence::proof : own);
  }
  return evidence;
}

/// Where only a part of the file came by mail, it decodes only the lines that show it.
void decode(Letter& letter, const std::vector<Evidence>& evidence, const std::string& name) {
  const bool is_all_encoded = std::ranges::count(evidence, Evidence::against) == 0;
  std::string bytes;
  std::vector<std::uint32_t> numbers;
  bool goes_on = false;
  for (std::size_t i = 0; i < letter.lines.size(); ++i) {
    const Letter::Line& line = letter.lines[i];
    const bool is_encoded = is_all_encoded || goes_on || evidence[i] == Evidence::proof;
    if (is_encoded && line.text.find('=') != std::string::npos) letter.harm.encoded.push_back(line.number);
    goes_on = is_encoded && quoted_printable::ends_in_soft_break(line.text);
    for (const char c : (is_encoded ? quoted_printable::decoded(line.text) : line.text) + (goes_on ? "" : line.end)) {
      if (bytes.empty() || bytes.back() == '\n' || (bytes.back() == '\r' && c != '\n')) numbers.push_back(line.number);
      bytes += c;
    }
  }
  letter.lines = lines_of(memory_file(name, bytes));
  // Codes may spell the mark of UTF-16, whose lines end elsewhere.
  for (std::size_t i = 0; i < letter.lines.size(); ++i)
    letter.lines[i].number = numbers[std::min(i, numbers.size() - 1)];
}

}  // namespace

std::string Letter::text() const {
  std::string all;
  for (const Line& line : lines) all.append(line.text).append(line.end);
  return all;
}

Letter open_letter(const InputFile& file) {
  Letter letter{lines_of(file)};
  if (const auto evidence = evidence_of(letter.lines); std::ranges::count(evidence, Evidence::proof) > 0) {
    // A letter may be quoted after it was encoded, as well as before.
    const auto is_quoted = [](const Letter::Line& line) { return line.text.empty() || quoting_size(line.text) > 0; };
    if (std::ranges::all_of(letter.lines, is_quoted)) unquote(letter);
    decode(letter, evidence, file.name);
  }
  unquote(letter);
  return letter;
}

}  // namespace adjutant
