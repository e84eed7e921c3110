// Tells the end of a wrapped line from the start of a new one.

#include "parser/log/email.hpp"
#include "parser/log/statement_reader.hpp"
#include "parser/text/words.hpp"

namespace adjutant {
namespace {

Statement as_statement(const std::string& line) {
  Statement statement;
  statement.assign({line}, 0);
  return statement;
}

/// Whether the text is a statement, or the start of one.
bool may_become_statement(Span text) {
  const grammar::Opener* opener = grammar::find_opener(text);
  if (opener == nullptr) return false;
  const grammar::Trail trail = grammar::trace(text, *opener);
  if (trail.mistake) return trail.mistake->code == code::unclosed_quote || !trail.mistake->at.ends_with(')');
  return trail.furthest == text.data() + text.size() || grammar::parses(text);
}

/// Whether it starts as a statement or a name does.
bool may_be_event(Span text) {
  const Span word = word_at(text);
  return word.empty() || grammar::find_opener(text) != nullptr || unicode::folded(word) != word ||
         std::ranges::any_of(word, unicode::is_digit);
}

/// A mail program may also break a word at its hyphen.
std::string rejoined(std::string_view start, std::string_view end) {
  start = start.substr(0, start.find_last_not_of(" \t") + 1);
  const bool in_word =
      start.size() > 1 && start.ends_with('-') && starts_word(trimmed(end)) && !is_blank(start[start.size() - 2]);
  return std::string(start).append(in_word ? "" : " ").append(trimmed(end));
}

class Unwrapper {
 public:
  Unwrapper(const Letter& letter, const std::set<std::uint32_t>& statements, bool is_wary)
      : statements_(statements), is_wary_(is_wary) {
    std::size_t widest = 0;
    for (const Letter::Line& line : letter.lines) widest = std::max(widest, line.width);
    margin_ = std::clamp(widest, narrowest_margin, usual_margin);
  }

  /// `above` is the whole of the line above, and `width` that of its last piece.
  bool carries_on(const std::string& above, std::size_t width, const Letter::Line& line) {
    const std::string_view typed = trimmed(line.text);
    if (typed.empty() || trimmed(above).empty()) return false;
    const std::size_t first_word = unicode::length(typed.substr(0, typed.find(' ')));
    const bool was_full = width <= widest_margin && width + 1 + first_word > margin_;
    const Statement start = as_statement(above);
    const Statement end = as_statement(line.text);
    const std::string comment = start.comment();
    if (end.text().empty()) return was_full && comment.empty() && end.origin().checked;
    if (!comment.empty()) {
      if (!was_full || is_blank(line.text[0])) return false;
      const bool is_wrapped_already = unicode::length(above) > width;
      if (grammar::parses(end.text())) return (!is_wary_ || is_wrapped_already) && ends_as_if_wrapped(above);
      if (!start.text().empty() && goes_on(start, end)) return false;
      if (statements_.contains(line.number) || (is_wary_ && may_be_event(end.text()))) doubtful.insert(line.number);
      return !doubtful.contains(line.number) && !(is_whole_so_far(end.text()) && ends_open(end.text()));
    }
    const std::string before = open_ + std::string(start.text());
    if (goes_on(start, end) && !is_in_quotation(before)) return false;
    if (grammar::parses(end.text()) && !is_in_quotation(before)) return false;
    const std::string whole = open_ + std::string(as_statement(rejoined(above, line.text)).text());
    // Any words at all would do as the end of a `rules` line.
    if (!was_full) return !before.starts_with("rules") && !statements_.contains(line.number) && grammar::parses(whole);
    return may_become_statement(whole);
  }

  /// Keeps the earlier lines of a statement that goes on by itself.
  void close(const std::string& above, const Letter::Line& next) {
    const Statement start = as_statement(above);
    if (start.text().empty()) return;
    open_ = goes_on(start, as_statement(next.text)) ? open_ + std::string(start.text()) + ' ' : "";
    if (open_.size() > longest_statement) open_.clear();
  }

  std::set<std::uint32_t> doubtful;

 private:
  static constexpr std::size_t narrowest_margin = 60;
  static constexpr std::size_t usual_margin = 72;
  static constexpr std::size_t widest_margin = 80;
  static constexpr std::size_t longest_statement = 4096;

  static bool goes_on(const Statement& start, const Statement& end) {
    return ends_open(start.text()) || starts_as_sequel(end.text());
  }
  static bool is_in_quotation(Span text) { return std::ranges::count(text, '"') % 2 == 1; }
  static bool is_whole_so_far(Span text) { return text.find(' ') != Span::npos && may_become_statement(text); }

  const std::set<std::uint32_t>& statements_;
  bool is_wary_;
  std::size_t margin_ = 0;
  std::string open_;
};

Letter unwrapped(Letter letter, const std::set<std::uint32_t>& statements, bool is_wary) {
  constexpr std::size_t longest_line = 4096;
  Unwrapper unwrapper(letter, statements, is_wary);
  std::vector<Letter::Line> whole;
  for (Letter::Line& line : letter.lines) {
    Letter::Line* above = whole.empty() ? nullptr : &whole.back();
    if (above != nullptr && above->text.size() < longest_line &&
        unwrapper.carries_on(above->text, above->width, line)) {
      letter.harm.wrapped.push_back(line.number);
      *above = {rejoined(above->text, line.text), line.end, above->number, line.width};
      continue;
    }
    if (above != nullptr) unwrapper.close(above->text, line);
    whole.push_back(std::move(line));
  }
  letter.lines = std::move(whole);
  letter.harm.doubtful = std::move(unwrapper.doubtful);
  return letter;
}

}  // namespace

bool ends_as_if_wrapped(std::string_view line) {
  constexpr auto links =
      std::to_array<std::string_view>({"#",  "a",   "after", "and", "as", "at",  "before", "by", "each",  "for", "from",
                                       "in", "its", "of",    "on",  "or", "the", "this",   "to", "until", "with"});
  const std::string_view last_word = line.substr(line.rfind(' ') + 1);
  const bool is_rule = last_word.ends_with("==");
  return last_word.empty() || (last_word.ends_with('=') && !is_rule) || std::ranges::count(links, last_word) > 0;
}

void unwrap(Letter& letter, const std::set<std::uint32_t>& statements) {
  Letter whole = unwrapped(letter, statements, false);
  // One or two lines that look wrapped are no proof that the file was, and nor is any that is a sound statement.
  const auto is_proof = [&](const Letter::Line& line) {
    return std::ranges::binary_search(whole.harm.wrapped, line.number) &&
           !grammar::parses(as_statement(line.text).text());
  };
  letter = std::ranges::count_if(letter.lines, is_proof) > 2 ? std::move(whole) : unwrapped(letter, statements, true);
}

}  // namespace adjutant
