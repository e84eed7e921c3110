#pragma once

#include <memory>
#include <set>
#include <vector>

#include "parser/events.hpp"
#include "parser/files.hpp"
#include "parser/statement.hpp"

namespace adjutant {

class StatementReader;

/// Streams a log's events, through its includes.
class LogReader {
 public:
  LogReader(InputFile log, FileReader& files, Diagnostics& diagnostics);
  ~LogReader();

  /// Null at the end. The event and the statement are valid until the next call. Throws Failure.
  const Event* next();
  [[nodiscard]] const Statement& statement() const { return *statement_; }

 private:
  /// A file being read, or one that is waiting its turn after a wildcard.
  struct Frame {
    InputFile input;
    Location included_at;
    std::size_t depth = 0;
    std::unique_ptr<StatementReader> reader;
    bool has_events = false;
  };

  void open(Frame& frame);
  void close(const Frame& frame);
  bool include(const event::Include& include);
  void warn_of_near_misses(const std::string& pattern, const Location& where);
  void refuse_cycle(const InputFile& input) const;

  FileReader& files_;
  Diagnostics& diagnostics_;
  std::vector<Frame> frames_;
  std::size_t inclusions_ = 0;
  std::size_t bytes_reread_ = 0;
  std::map<std::string, Origin> finished_;  ///< Where each file was first included.
  std::set<std::string> warned_;
  std::set<std::string> failed_includes_;
  Event event_;
  const Statement* statement_ = nullptr;
};

}  // namespace adjutant
