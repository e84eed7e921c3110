#include "parser/log_reader.hpp"

#include <fmt/format.h>

#include "parser/limits.hpp"
#include "parser/statement_reader.hpp"
#include "parser/text/words.hpp"

namespace adjutant {

LogReader::LogReader(InputFile log, FileReader& files, Diagnostics& diagnostics)
    : files_(files), diagnostics_(diagnostics) {
  frames_.push_back({std::move(log)});
}

LogReader::~LogReader() = default;

const Event* LogReader::next() {
  while (!frames_.empty()) {
    Frame& frame = frames_.back();
    if (!frame.reader) open(frame);
    if (!frame.reader->next(event_)) {
      close(frame);
      continue;
    }
    statement_ = &frame.reader->statement();
    const auto* inclusion = std::get_if<event::Include>(&event_);
    frame.has_events = frame.has_events || inclusion == nullptr;
    if (inclusion == nullptr) return &event_;
    if (!include(*inclusion)) return &(event_ = event::Unreadable{"include"});
  }
  return nullptr;
}

void LogReader::open(Frame& frame) {
  try {
    frame.reader = std::make_unique<StatementReader>(frame.input, frame.included_at.origin, diagnostics_);
  } catch (Failure& failure) {
    if (frame.depth > 0 && failure.diagnostic.code == code::file_unreadable)
      failure.diagnostic.where = frame.included_at;
    throw;
  }
}

void LogReader::close(const Frame& frame) {
  const auto [first, is_new] = finished_.emplace(frame.input.identity, frame.included_at.origin);
  if (!is_new) bytes_reread_ += frame.reader->bytes_read();
  if (!is_new && frame.has_events &&
      (frame.included_at.origin.checked || warned_.insert(frame.input.identity).second)) {
    diagnostics_.add({code::included_twice, frame.included_at,
                      fmt::format("{} was already included on {}, so everything in it counts twice", frame.input.name,
                                  first->second.cite(frame.included_at.origin)),
                      "remove one of the two `include` lines, or narrow the wildcard"});
  }
  if (bytes_reread_ > limits::bytes_reread) {
    throw Failure(code::limit, frame.included_at,
                  "the files that are included more than once add up to more than the limit of 8 MiB",
                  "check for files that include each other more than once");
  }
  frames_.pop_back();
}

void LogReader::refuse_cycle(const InputFile& input) const {
  std::string chain;
  for (const Frame& frame : frames_) {
    if (frame.reader && (!chain.empty() || frame.input.identity == input.identity))
      chain += frame.input.name + " includes ";
  }
  if (chain.empty()) return;
  throw Failure(code::include_cycle, {}, fmt::format("the includes go round in a circle: {}{}", chain, input.name),
                "remove one of these includes, or narrow the wildcard so that it does not match that file");
}

void LogReader::warn_of_near_misses(const std::string& pattern, const Location& where) {
  for (const std::string& name : files_.near_misses(frames_.back().reader->file(), pattern)) {
    if (!warned_.insert(name).second) continue;
    diagnostics_.add({code::file_skipped, where,
                      fmt::format("{} is not read, because its ending does not match {}", name, quote(pattern)),
                      "if it belongs in the log, rename it; Windows may be hiding the `.txt` that Notepad added"});
  }
}

bool LogReader::include(const event::Include& include) {
  const Location where = statement_->locate(include.pattern.at);
  const std::size_t depth = frames_.back().depth + 1;
  if (depth > limits::include_depth) {
    throw Failure(code::limit, where, "includes are nested deeper than the limit of 32",
                  "include these files from the main log");
  }
  std::vector<InputFile> found;
  try {
    warn_of_near_misses(include.pattern.text(), where);
    found = files_.find(frames_.back().reader->file(), include.pattern.text());
    for (const InputFile& input : found) refuse_cycle(input);
  } catch (Failure& failure) {
    found.clear();
    failure.diagnostic.where = where;
    // A file that is included many times would repeat its mistake.
    const std::string cause = fmt::format("include {}:{}", where.origin.file->identity, where.origin.line);
    if (failed_includes_.insert(cause).second) diagnostics_.add(std::move(failure.diagnostic));
  }
  inclusions_ += std::max<std::size_t>(found.size(), 1);
  if (inclusions_ > limits::inclusions) {
    throw Failure(code::limit, where, "the log includes files more often than the limit of 10,000 times",
                  "check for files that include each other more than once");
  }
  std::ranges::reverse(found);  // The last frame is read first.
  for (InputFile& input : found) frames_.push_back({std::move(input), where, depth});
  return !found.empty();
}

}  // namespace adjutant
