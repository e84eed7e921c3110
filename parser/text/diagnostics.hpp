#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "parser/text/codes.hpp"
#include "parser/text/next_step.hpp"

namespace adjutant {

struct SourceFile;

/// A line of a file. Line 0 is the file as a whole; no file is the command line.
struct Origin {
  std::shared_ptr<const SourceFile> file;
  std::uint32_t line = 0;
  bool checked = false;  ///< Its statement ends in `# checked`.

  [[nodiscard]] std::string file_name() const;
  /// "line 61", or "turn3.turns line 61" when seen from another file.
  [[nodiscard]] std::string cite(const Origin& from) const;
};

struct SourceFile {
  std::string name;
  std::string identity;  ///< Equal for two paths to one file.
  Origin included_at;
};

/// Words on a line, with the line as it was typed. Column and width count code points.
struct Location {
  Origin origin;
  std::uint32_t column = 1;
  std::uint32_t width = 0;
  std::string typed;
};

Location whole_file(std::string name);

/// A statement as it may have been meant, which parses and holds in the game.
struct Fix {
  std::vector<std::uint32_t> lines;  ///< Those that it replaces.
  std::string statement;
  std::string line;  ///< The statement with the indentation and comments of those lines.
  /// What it might change of the meaning, in which case it is only offered.
  std::string caveat;
  std::string about;  ///< What tells it from its rivals: "in 1st Brigade".
};

struct Diagnostic {
  Code code;
  Location where;
  std::string message;
  std::string remedy;
  std::vector<Origin> repeats;  ///< The first few other lines with the same cause.
  std::size_t repeat_count = 0;
  NextStep next_step;
  bool for_audit = false;  ///< A warning that is true of most games. Only an audit shows it to readers.
  std::vector<Fix> fixes;  ///< Equally likely, and each different in meaning.
};

std::string_view word(Severity severity);

/// Collects diagnostics in bounded memory: past a limit they are only counted.
class Diagnostics {
 public:
  /// After an error the state is incomplete, so later findings and warnings could mislead and are dropped.
  void add(Diagnostic diagnostic);
  /// The warnings on lines that are marked `# checked`, which are not in the list or the counts.
  [[nodiscard]] const std::vector<Diagnostic>& checked() const { return checked_; }
  /// For the error that stopped the reading, which is shown however many came before.
  void add_fatal(Diagnostic diagnostic);
  /// For one mistake that shows on many lines, such as a forgotten declaration.
  void add_for_cause(const std::string& cause, Diagnostic diagnostic);
  /// Notes another line under a cause that was already reported; false if it was not.
  bool repeat(const std::string& cause, const Origin& origin);
  void merge(const Diagnostics& other);
  void reword(const std::function<void(Diagnostic&)>& change);
  void count_unlisted(Severity severity, std::size_t more = 1) {
    counts_.at(static_cast<std::size_t>(severity)) += more;
  }

  /// True once further errors are only counted, and so not worth wording.
  [[nodiscard]] bool saturated() const;
  [[nodiscard]] std::size_t count(Severity severity) const { return counts_.at(static_cast<std::size_t>(severity)); }
  [[nodiscard]] std::size_t omitted(Severity severity) const;
  [[nodiscard]] bool has_errors() const { return counts_[0] > 0; }
  [[nodiscard]] const std::vector<Diagnostic>& list() const { return list_; }

 private:
  std::vector<Diagnostic> list_;
  std::vector<Diagnostic> checked_;
  std::array<std::size_t, 3> counts_{};
  std::map<std::string_view, std::size_t> warnings_by_code_;
  std::map<std::string, std::size_t> causes_;
};

/// Ends a job that cannot go on, such as reading a file that is not text.
struct Failure : std::exception {
  Failure(Code code, Location where, std::string message, std::string remedy, NextStep next_step = {})
      : diagnostic{code, std::move(where), std::move(message), std::move(remedy), {}, 0, std::move(next_step)} {}
  [[nodiscard]] const char* what() const noexcept override { return diagnostic.message.c_str(); }
  Diagnostic diagnostic;
};

}  // namespace adjutant
