#include "parser/log/statement_reader.hpp"

#include <fmt/format.h>

#include <utility>

#include "parser/log/email.hpp"
#include "parser/text/limits.hpp"
#include "parser/text/quoted_printable.hpp"
#include "parser/text/words.hpp"

namespace adjutant {
namespace {

bool parses_strictly(Span text, const grammar::Opener* opener) {
  Event scratch;
  return opener != nullptr && grammar::parse_strictly(text, *opener, scratch);
}

[[gnu::noinline]] bool ends_between_words(Span text) {
  return std::ranges::any_of(std::array{" ", "\t", "\"", "”", "“", "»"},
                             [&](const char* mark) { return text.ends_with(mark); });
}

Diagnostic bad_character(const Location& where) {
  const char32_t point = unicode::code_points(where.typed).at(where.column - 1);
  return {code::bad_character, where,
          fmt::format("there is a stray character here (U+{:04X})", static_cast<std::uint32_t>(point)),
          "delete it, or type the line again; if it stands for a line break, press Enter there"};
}

Diagnostic cut_name(const Location& hash) {
  Span after = hash.typed;
  for (std::uint32_t column = 0; column < hash.column; ++column) unicode::pop(after);
  const Span before = Span(hash.typed).substr(0, hash.typed.size() - after.size() - 1);
  const Span stem =
      before.substr(trimmed(before).empty() ? 0 : before.find_last_of(" \t,", before.find_last_not_of(" \t")) + 1);
  const std::string name = fmt::format("{}#{}", stem, word_at(after));
  return {code::hash_in_name, hash,
          fmt::format("`#` starts a comment, so {} is read as {}, and the rest of the line is left out", quote(name),
                      quote(trimmed(stem))),
          fmt::format("if it is one name, write {}; if a comment, put a space on each side of the `#`",
                      quote(in_quotes(name)))};
}

Diagnostic mail_codes(Location where) {
  const SourceFile* log = where.origin.file.get();
  while (log->included_at.file) log = log->included_at.file.get();
  NextStep undo{.kind = NextStep::Kind::undo_email, .names = {where.origin.file_name()}, .log = log->name};
  return {.code = code::mail_codes,
          .where = std::move(where),
          .message =
              "a mail program seems to have written this as quoted-printable, and its `=` codes are read as they stand",
          .remedy = "a log that is sent as an attachment arrives whole",
          .next_step = std::move(undo)};
}

}  // namespace

bool ends_open(Span text) {
  if (text.ends_with(',')) return true;
  return text.size() > 2 && unicode::lower(text.back()) == 's' && unicode::lower(text[text.size() - 2]) == 'v' &&
         ends_between_words(text.substr(0, text.size() - 2));
}

[[gnu::noinline]] bool starts_as_sequel(Span text) {
  return grammar::spelling_size(text, "vs") > 0 || grammar::spelling_size(text, "winner") > 0;
}

StatementReader::StatementReader(const InputFile& input, Origin included_at, Diagnostics& diagnostics,
                                 HashNames* hash_names)
    : diagnostics_(diagnostics),
      hash_names_(hash_names),
      lines_(std::make_shared<SourceFile>(SourceFile{input.name, input.identity, std::move(included_at)}), input.open(),
             &diagnostics) {
  for (Slot& slot : slots_) slot.statement.set_file(lines_.file());
  read_ahead();
  refuse_game_file();
}

// The games' scenario, order of battle and turn files open with a version number or a mail header, as no log can.
void StatementReader::refuse_game_file() const {
  if (!ahead_->filled || lines_.number() != 1) return;
  Span text = ahead_->statement.text();
  if (text.starts_with('-')) text.remove_prefix(1);
  if (!unicode::is_number(text) && text != "PEM Header") return;
  throw Failure(code::not_a_log, ahead_->statement.locate(),
                "this looks like one of the game's own files, not a turn log", "a log is typed by the players",
                {NextStep::Kind::import_scenario});
}

void StatementReader::read_ahead() {
  Statement& statement = ahead_->statement;
  for (LineReader::Line line; (ahead_->filled = lines_.next(line));) {
    constexpr std::size_t long_line = 60;
    statement.assign(line, lines_.number());
    ahead_->follows_long_comment = std::exchange(
        after_long_comment_, !line.plain && line.text.size() > long_line && line.text.find('#') != Span::npos);
    ahead_->under_broken_comment.reset();
    if (!line.plain || broken_comment_width_ > 0) look_for_mail_damage(line);
    if (statement.text().empty() && !statement.bad_character()) continue;
    ahead_->opener = grammar::find_opener(statement.text());
    statement.set_keyword(ahead_->opener != nullptr ? ahead_->opener->keyword.text : "");
    return;
  }
}

// Such damage may leave every statement sound, and a stored log must go on opening, so these are only warnings.
void StatementReader::look_for_mail_damage(const LineReader::Line& line) {
  constexpr std::size_t narrowest_margin = 66;
  constexpr std::size_t widest_margin = 80;
  const Statement& statement = ahead_->statement;
  const std::size_t above = std::exchange(broken_comment_width_, 0);
  const std::size_t first_word = above > 0 ? unicode::length(line.text.substr(0, line.text.find_first_of(" \t"))) : 0;
  if (first_word > 0 && above + 1 + first_word > narrowest_margin) ahead_->under_broken_comment = statement.locate();
  if (line.text.find('#') != Span::npos && ends_as_if_wrapped(line.text) && !statement.comment().empty()) {
    const std::size_t width = unicode::length(line.text.substr(0, line.text.find_last_not_of(' ') + 1));
    if (width <= widest_margin) broken_comment_width_ = width;
  }
  if (has_mail_codes_ || line.text.find('=') == Span::npos ||
      quoted_printable::evidence_in(line.text) != quoted_printable::Evidence::proof)
    return;
  const auto column = static_cast<std::uint32_t>(unicode::length(line.text.substr(0, line.text.find('='))) + 1);
  diagnostics_.add(mail_codes({statement.origin(), column, 3, std::string(line.text)}));
  has_mail_codes_ = !statement.origin().checked;
}

void StatementReader::report_broken_comment() {
  diagnostics_.add({code::wrapped_comment, *current_->under_broken_comment,
                    "this line counts in the game, but may be the end of the comment above, wrapped by a mail program",
                    "if it is, join the two lines; if not, indent it, or put an empty line above it"});
}

void StatementReader::report_email_quote(const Statement& line) {
  const bool starts_run = line.quoted_by_email() && !in_email_quote_;
  in_email_quote_ = line.quoted_by_email();
  if (!starts_run) return;
  Location where = line.locate();
  where.column = static_cast<std::uint32_t>(unicode::code_points(where.typed).find('>') + 1);
  where.width = 1;
  diagnostics_.add(
      {code::email_quote, std::move(where),
       "this line starts with an email's `>`, so it may be a quotation of an old turn",
       "if it belongs in the log, remove the `>` here and from the lines that follow; if not, delete them"});
}

void StatementReader::report_cut_name() { diagnostics_.add(cut_name(*statement().doubtful_comment())); }

void StatementReader::take_ahead() {
  report_email_quote(ahead_->statement);
  if (hash_names_ != nullptr && !hash_names_->empty()) hash_names_->restore_in(ahead_->statement, statement().text());
  current_->statement.append(ahead_->statement);
  if (ahead_->under_broken_comment) current_->under_broken_comment = ahead_->under_broken_comment;
  if (current_->statement.text().size() > limits::statement_bytes) {
    throw Failure(code::limit, current_->statement.locate(), "this statement runs on past the limit of 64 KiB",
                  "a line that ends in a comma or `vs` goes on to the next; end the statement, or split it");
  }
  read_ahead();
}

bool StatementReader::ahead_stands_alone() const { return grammar::parses(ahead_->statement.text()); }

bool StatementReader::parses_with_ahead() const {
  return grammar::parses(std::string(current_->statement.text()).append(" ").append(ahead_->statement.text()));
}

bool StatementReader::is_broken_in_quotation() const {
  const auto odd_quotes = [](const Statement& line) { return std::ranges::count(line.text(), '"') % 2 == 1; };
  return current_->opener != nullptr && ahead_->opener == nullptr && odd_quotes(current_->statement) &&
         odd_quotes(ahead_->statement);
}

// A stray comma must not swallow the sound statement after it, or one mistake would cause others.
bool StatementReader::ahead_may_be_sequel() const {
  const Span next = ahead_->statement.text();
  return next.find(' ') == Span::npos || !parses_strictly(next, ahead_->opener) || parses_with_ahead();
}

bool StatementReader::continues() const {
  if (!ahead_->filled) return false;
  if (ahead_->opener == nullptr && starts_as_sequel(ahead_->statement.text())) return true;
  return ends_open(current_->statement.text()) && ahead_may_be_sequel();
}

bool StatementReader::mend_wrapped_line(Event& event) {
  if (!ahead_->filled || diagnostics_.saturated() || ahead_->statement.bad_character() || ahead_stands_alone())
    return false;
  if (!parses_with_ahead() && !is_broken_in_quotation()) return false;
  diagnostics_.add({code::wrapped_line, ahead_->statement.locate(),
                    "this looks like the end of the line above, broken off as mail programs do to long lines",
                    "join the two lines; a statement only goes on by itself after a comma, or at `vs` or `winner`"});
  do {
    take_ahead();
  } while (continues());
  if (!grammar::parse(statement().text(), *current_->opener, event)) event = salvage(statement());
  return true;
}

void StatementReader::report_unreadable(Event& event) {
  const Statement& statement = current_->statement;
  if (diagnostics_.saturated()) {
    diagnostics_.count_unlisted(Severity::error);
    event = current_->opener != nullptr ? grammar::salvage(statement.text(), current_->opener) : event::Unreadable{};
    return;
  }
  if (statement.bad_character()) {
    diagnostics_.add(bad_character(*statement.bad_character()));
  } else {
    grammar::Mistake mistake = grammar::explain(statement.text(), current_->opener);
    if (current_->follows_long_comment && mistake.code == code::unknown_statement && mistake.is_guess) {
      mistake.remedy += " Or if this is the end of the line above, join the two again";
    }
    diagnostics_.add(
        {mistake.code, statement.locate(mistake.at), std::move(mistake.message), std::move(mistake.remedy)});
  }
  event = grammar::salvage(statement.text(), current_->opener);
}

// Compiled flat, but for the rare steps, which are marked `noinline`.
[[gnu::flatten]] bool StatementReader::next(Event& event) {
  if (!ahead_->filled) return false;
  std::swap(current_, ahead_);
  if (in_email_quote_ || statement().quoted_by_email()) report_email_quote(statement());
  if (hash_names_ != nullptr && !hash_names_->empty()) hash_names_->restore_in(current_->statement, {});
  read_ahead();
  while (continues()) take_ahead();
  const bool sound = current_->opener != nullptr && !statement().bad_character() &&
                     grammar::parse(statement().text(), *current_->opener, event);
  if (sound && statement().doubtful_comment()) report_cut_name();
  if (sound && current_->under_broken_comment) report_broken_comment();
  // Any words at all would do as the end of a `rules` line, so they are no sign that it was wrapped.
  if (sound && (!ahead_->filled || ahead_->opener != nullptr || std::holds_alternative<event::Rules>(event)))
    return true;
  if (!mend_wrapped_line(event) && !sound) report_unreadable(event);
  return true;
}

}  // namespace adjutant
