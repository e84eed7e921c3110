#pragma once

#include "parser/grammar/grammar.hpp"
#include "parser/language/events.hpp"
#include "parser/log/hash_names.hpp"
#include "parser/log/statement.hpp"

namespace adjutant {

/// Whether a statement carries on after this line, or from the line before this one.
bool ends_open(Span text);
bool starts_as_sequel(Span text);

/// Joins one file's lines into statements, and parses them.
class StatementReader {
 public:
  /// Without `hash_names`, every `#` outside quotes starts a comment.
  StatementReader(const InputFile& input, Origin included_at, Diagnostics& diagnostics,
                  HashNames* hash_names = nullptr);

  /// False at the end. A statement that cannot be read is reported, and comes as `Unreadable`. Throws Failure.
  bool next(Event& event);
  [[nodiscard]] const Statement& statement() const { return current_->statement; }
  [[nodiscard]] std::size_t bytes_read() const { return lines_.bytes_read(); }
  [[nodiscard]] const SourceFile& file() const { return *lines_.file(); }

 private:
  struct Slot {
    Statement statement;
    const grammar::Opener* opener = nullptr;
    bool filled = false;
    bool follows_long_comment = false;  ///< And so may be the end of it, wrapped.
    /// A line of it that is likely enough to be one that even a sound statement is in doubt.
    std::optional<Location> under_broken_comment;
  };

  void read_ahead();
  [[gnu::noinline]] void look_for_mail_damage(const LineReader::Line& line);
  [[gnu::noinline]] void report_broken_comment();
  [[gnu::noinline]] void take_ahead();
  void refuse_game_file() const;
  [[gnu::noinline]] void report_email_quote(const Statement& line);
  [[gnu::noinline]] void report_cut_name();
  [[nodiscard]] bool continues() const;
  [[nodiscard, gnu::noinline]] bool ahead_may_be_sequel() const;
  [[nodiscard]] bool ahead_stands_alone() const;
  [[nodiscard]] bool parses_with_ahead() const;
  [[nodiscard]] bool is_broken_in_quotation() const;
  [[gnu::noinline]] bool mend_wrapped_line(Event& event);
  [[gnu::noinline]] void report_unreadable(Event& event);

  Diagnostics& diagnostics_;
  HashNames* hash_names_;
  LineReader lines_;
  std::array<Slot, 2> slots_;
  Slot* current_ = slots_.data();
  Slot* ahead_ = &slots_[1];
  bool in_email_quote_ = false;
  bool after_long_comment_ = false;
  std::size_t broken_comment_width_ = 0;  ///< Of the line above, or 0 if it has no such comment.
  bool has_mail_codes_ = false;
};

}  // namespace adjutant
