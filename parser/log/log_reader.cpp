#include "parser/log/log_reader.hpp"

#include <fmt/format.h>

#include "parser/log/statement_reader.hpp"
#include "parser/text/limits.hpp"
#include "parser/text/words.hpp"

namespace adjutant {

LogReader::LogReader(InputFile log, FileReader& files, Diagnostics& diagnostics, LogReading reading)
    : files_(files), diagnostics_(diagnostics), reading_(reading) {
  frames_.push_back({std::move(log)});
}

LogReader::~LogReader() = default;

const Event* LogReader::next() {
  while (!frames_.empty()) {
    Frame& frame = frames_.back();
    if (!frame.reader && !is_wanted(frame)) {
      leave();
      continue;
    }
    if (!frame.reader) open(frame);
    if (!frame.reader->next(event_)) {
      close(frame);
      continue;
    }
    statement_ = &frame.reader->statement();
    if (const auto* inclusion = std::get_if<event::Include>(&event_)) {
      if (include(*inclusion)) continue;
      return &(event_ = event::Unreadable{"include"});
    }
    frame.has_events = true;
    if (!statement_->is_plain()) hash_names_.note(event_);
    if (const auto* turn = std::get_if<event::Turn>(&event_)) open_turn(*turn, frame);
    if (is_adrift_) warn_of_drift();
    return &event_;
  }
  return nullptr;
}

// A file that is reached twice is read once. But one may be meant to count in each turn, as a list of attrition is.
bool LogReader::is_wanted(Frame& frame) {
  const auto earlier = visits_.find(frame.input.identity);
  if (earlier == visits_.end()) return true;
  const Visit& visit = earlier->second;
  const bool is_repeated_in_later_turn = visit.by_wildcard == frame.by_wildcard && visit.turns < reach_.turns.size();
  const bool may_be_meant = !visit.opens_a_turn && (frame.included_at.origin.checked || is_repeated_in_later_turn);
  if (reading_ == LogReading::as_meant && visit.number > frame.afresh && !may_be_meant) {
    passed_over_a_file_ = true;
    return false;
  }
  frame.first_included = visit.included_at;
  frame.afresh = files_opened_;
  return true;
}

void LogReader::open(Frame& frame) {
  visits_[frame.input.identity] = {frame.included_at.origin, frame.by_wildcard, ++files_opened_, reach_.turns.size()};
  reach_.files.insert(frame.input.identity);
  try {
    frame.reader = std::make_unique<StatementReader>(frame.input, frame.included_at.origin, diagnostics_,
                                                     reading_ == LogReading::as_meant ? &hash_names_ : nullptr);
  } catch (Failure& failure) {
    if (frame.depth > 0 && failure.diagnostic.code == code::file_unreadable)
      failure.diagnostic.where = frame.included_at;
    throw;
  }
}

void LogReader::close(const Frame& frame) {
  if (frame.first_included) bytes_reread_ += frame.reader->bytes_read();
  if (frame.first_included && frame.has_events &&
      (frame.included_at.origin.checked || warned_.insert(frame.input.identity).second)) {
    diagnostics_.add({code::included_twice, frame.included_at,
                      fmt::format("{} was already included on {}, so everything in it counts twice", frame.input.name,
                                  frame.first_included->cite(frame.included_at.origin)),
                      "if it should count once, remove one of the two `include` lines; if each time, end this one with "
                      "`# checked`"});
  }
  if (bytes_reread_ > limits::bytes_reread) {
    throw Failure(code::limit, frame.included_at,
                  "the files that are included more than once add up to more than the limit of 8 MiB",
                  "check for files that include each other more than once");
  }
  leave();
}

void LogReader::leave() {
  frames_.pop_back();
  // Inclusions are numbered as they come, so all that are within a wildcard have its number or a higher one.
  if (!frames_.empty() && frames_.back().wildcard < turn_wildcard_) is_adrift_ = true;
}

void LogReader::open_turn(const event::Turn& turn, const Frame& frame) {
  reach_.turns.insert(reach_.turns.end(), turn.number.value);
  if (frame.depth > 0) reach_.inclusions[frame.line].may_skip_turns = true;
  visits_.at(frame.input.identity).opens_a_turn = true;
  turn_line_ = statement_->origin();
  turn_wildcard_ = frame.wildcard;
  is_adrift_ = false;
}

void LogReader::warn_of_drift() {
  // No turn can follow an `end`, and an `expect` moves no figure.
  if (std::holds_alternative<event::End>(event_)) turn_wildcard_ = 0;
  if (turn_wildcard_ == 0) is_adrift_ = false;
  if (!is_adrift_ || timing_of(event_).in_no_turn || statement_->keyword() == "expect") return;
  diagnostics_.add(
      {code::after_wildcard, statement_->locate(),
       fmt::format("this comes after a wildcard of turns, so it counts in the turn of {}, and will move on "
                   "with each new file",
                   turn_line_.file_name()),
       "move it to the end of the file of the turn in which it happened"});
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

bool LogReader::include(const event::Include& include) {
  const Location where = statement_->locate(include.pattern.at);
  const Frame& outer = frames_.back();
  if (outer.depth == limits::include_depth) {
    throw Failure(code::limit, where, "includes are nested deeper than the limit of 32",
                  "include these files from the main log");
  }
  const std::string pattern = include.pattern.text();
  const bool by_wildcard = pattern.find('*') != std::string::npos;
  // A line in a file that is read many times is looked up, and found fault with, only once.
  const auto [known, is_new] = found_.try_emplace({outer.input.identity, where.origin.line});
  auto& [line, named] = known->second;
  if (is_new) {
    line = reach_.inclusions.size();
    reach_.inclusions.push_back({pattern, where, by_wildcard});
  }
  std::vector<InputFile> found;
  try {
    if (is_new) named = files_.find(outer.reader->file(), pattern);
    for (const InputFile& input : named) refuse_cycle(input);
    found.assign(named.rbegin(), named.rend());  // The last frame is read first.
  } catch (Failure& failure) {
    failure.diagnostic.where = where;
    if (failed_includes_.insert(line).second) diagnostics_.add(std::move(failure.diagnostic));
  }
  inclusions_ += std::max<std::size_t>(found.size(), 1);
  if (inclusions_ > limits::inclusions) {
    throw Failure(code::limit, where, "the log includes files more often than the limit of 10,000 times",
                  "check for files that include each other more than once");
  }
  const std::size_t depth = outer.depth + 1;
  const std::size_t wildcard = by_wildcard ? inclusions_ : outer.wildcard;
  const std::size_t afresh = outer.afresh;
  for (InputFile& input : found)
    frames_.push_back({std::move(input), where, depth, line, by_wildcard, wildcard, afresh});
  return !found.empty();
}

}  // namespace adjutant
