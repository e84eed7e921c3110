#pragma once

#include <memory>
#include <set>
#include <vector>

#include "parser/language/events.hpp"
#include "parser/log/hash_names.hpp"
#include "parser/log/skipped_files.hpp"
#include "parser/log/statement.hpp"
#include "parser/text/files.hpp"

namespace adjutant {

class StatementReader;

/// Taken literally, a file is read each time that it is reached, and each `#` outside quotes starts a comment. Only a
/// seal that was made so needs that.
enum class LogReading : std::uint8_t { as_meant, literal };

/// Streams a log's events, through its includes.
class LogReader {
 public:
  LogReader(InputFile log, FileReader& files, Diagnostics& diagnostics, LogReading reading = LogReading::as_meant);
  ~LogReader();

  /// Null at the end. The event and the statement are valid until the next call. Throws Failure.
  const Event* next();
  [[nodiscard]] const Statement& statement() const { return *statement_; }
  /// Whether the statement follows a wildcard of turns, and so falls in whichever of them is the latest.
  [[nodiscard]] bool is_adrift() const { return is_adrift_; }

  // Of all that has been read.
  [[nodiscard]] const Reach& reach() const { return reach_; }
  [[nodiscard]] bool was_literal() const { return !passed_over_a_file_ && !hash_names_.was_needed(); }

 private:
  /// A file being read, or one that is waiting its turn after a wildcard.
  struct Frame {
    InputFile input;
    Location included_at;
    std::size_t depth = 0;
    std::size_t line = 0;      ///< Its `include`, among the reach's.
    bool by_wildcard = false;  ///< Of that line.
    std::size_t wildcard = 0;  ///< Which inclusion is the nearest wildcard that it comes by; 0 if there is none.
    std::size_t afresh = 0;    ///< Within a file that is read again, what was opened before this many files is new.
    std::unique_ptr<StatementReader> reader;
    std::optional<Origin> first_included;  ///< If it is read again.
    bool has_events = false;
  };
  /// The latest time that a file was opened.
  struct Visit {
    Origin included_at;
    bool by_wildcard = false;
    std::size_t number = 0;
    std::size_t turns = 0;
    bool opens_a_turn = false;
  };

  [[nodiscard]] bool is_wanted(Frame& frame);
  void open(Frame& frame);
  void close(const Frame& frame);
  void leave();
  bool include(const event::Include& include);
  void refuse_cycle(const InputFile& input) const;
  void open_turn(const event::Turn& turn, const Frame& frame);
  void warn_of_drift();

  FileReader& files_;
  Diagnostics& diagnostics_;
  LogReading reading_;
  std::vector<Frame> frames_;
  Reach reach_;
  /// By the file and line of an `include`: its place in the reach, and the files that it names.
  std::map<std::pair<std::string, std::uint32_t>, std::pair<std::size_t, std::vector<InputFile>>> found_;
  std::map<std::string, Visit> visits_;
  std::size_t inclusions_ = 0;
  std::size_t files_opened_ = 0;
  std::size_t bytes_reread_ = 0;
  bool passed_over_a_file_ = false;
  std::set<std::string> warned_;
  std::set<std::size_t> failed_includes_;
  HashNames hash_names_;
  Origin turn_line_;
  std::size_t turn_wildcard_ = 0;
  bool is_adrift_ = false;
  Event event_;
  const Statement* statement_ = nullptr;
};

}  // namespace adjutant
