#include "parser/log/statement_reader.hpp"
#include "parser/text/line_reader.hpp"
#include "scoring/compare/alignment.hpp"
#include "scoring/editor/editor.hpp"
#include "scoring/editor/typed.hpp"
#include "scoring/view/inquiry.hpp"

namespace adjutant::editor {
namespace {

struct Read {
  std::string text;
  std::vector<std::string> ends;  ///< Of each line that has one.
  Encoding encoding{};
};

Read read(const InputFile& file) {
  LineReader reader(std::make_shared<SourceFile>(SourceFile{file.name, file.identity}), file.open(), nullptr);
  Read all;
  for (LineReader::Line line; reader.next(line);) {
    all.text.append(line.text).append(line.end.empty() ? "" : "\n");
    if (!line.end.empty()) all.ends.emplace_back(line.end);
  }
  all.encoding = reader.encoding();
  return all;
}

/// Each line of a file is decoded by itself, so one that its encoding cannot hold may be UTF-8.
std::string bytes_of(std::string_view line, Encoding encoding) {
  const std::optional<std::string> bytes = encode(line, encoding);
  const bool reads_back = bytes && (encoding != Encoding::windows_1252 || unicode::find_invalid(*bytes) != Span::npos);
  return reads_back ? *bytes : std::string(line);
}

/// Takes a line and its end off the front, and returns the line.
std::string_view take_line(std::string_view& bytes, const std::string& end, std::size_t bytes_a_letter) {
  std::size_t at = bytes.find(end);
  while (at != Span::npos && at % bytes_a_letter != 0) at = bytes.find(end, at + 1);
  const std::string_view line = bytes.substr(0, at);
  bytes.remove_prefix(std::min(line.size() + end.size(), bytes.size()));
  return line;
}

/// For each new line, the old one that it still is.
std::vector<std::optional<std::size_t>> origins(const std::vector<Span>& old_lines, const std::vector<Span>& lines) {
  std::vector<bool> removed(old_lines.size());
  std::vector<bool> added(lines.size());
  for (const Unmatched& line : align(old_lines, lines)) (line.in_a ? removed : added)[line.index] = true;
  std::vector<std::optional<std::size_t>> list(lines.size());
  for (std::size_t i = 0, old = 0; i < lines.size(); ++i) {
    if (added[i]) continue;
    while (removed[old]) ++old;
    list[i] = old++;
  }
  return list;
}

}  // namespace

Opened open_text(const InputFile& file, const Request& request) {
  Opened opened;
  guarded(request, opened.diagnostics, [&] {
    // The reader knows the games' own files by their first line.
    Diagnostics unheard;
    const StatementReader first_line(file, {}, unheard);
    opened.text = read(file).text;
  });
  return opened;
}

std::string saved_bytes(std::string_view old_bytes, std::string_view text) {
  Read old;
  try {
    old = read(memory_file("", old_bytes));
  } catch (const Failure&) {
    return std::string(text);  // It had no lines to keep.
  }
  if (old.text == text) return std::string(old_bytes);
  const bool is_wide = utf16_mark(old_bytes).has_value();
  const std::size_t mark_size = is_wide ? 2 : old_bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0;
  std::string bytes(old_bytes.substr(0, mark_size));
  old_bytes.remove_prefix(mark_size);
  std::vector<std::string_view> old_lines;
  for (std::string& end : old.ends) {
    end = bytes_of(end, old.encoding);
    old_lines.push_back(take_line(old_bytes, end, is_wide ? 2 : 1));
  }
  old_lines.push_back(old_bytes);

  const std::string usual_end = old.ends.empty() ? bytes_of("\n", old.encoding) : old.ends.back();
  const std::vector<Span> lines = lines_of(text);
  const auto was = origins(lines_of(old.text), lines);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    bytes += was[i] ? std::string(old_lines[*was[i]]) : bytes_of(lines[i], old.encoding);
    if (i + 1 < lines.size()) bytes += was[i] && *was[i] < old.ends.size() ? old.ends[*was[i]] : usual_end;
  }
  return bytes;
}

}  // namespace adjutant::editor
