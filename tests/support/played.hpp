#pragma once

#include <map>
#include <string>

#include "scoring/replay/replay.hpp"
#include "scoring/view/journal.hpp"

namespace adjutant::test {

using Files = std::map<std::string, std::string>;

/// Includes, by their exact names.
class MemoryFiles : public FileReader {
 public:
  explicit MemoryFiles(Files files = {}) : files_(std::move(files)) {}
  std::vector<InputFile> find(const SourceFile& from, const std::string& pattern) override;

 private:
  Files files_;
};

/// A log replayed in memory. Points come as exact text, such as "7.5" or "-7/15".
class Played {
 public:
  explicit Played(std::string log, Files others = {}, std::optional<TurnNumber> last_turn = {});

  /// "code@line" for each diagnostic, with a space between.
  std::string codes() const;
  /// The same, without the warnings.
  std::string faults() const;
  /// All the diagnostics as the program prints them.
  std::string messages() const;
  bool said(Code code) const;

  // These fail the test if the log had an error.
  std::string score(const std::string& player) const { return balance(Book::score, player); }
  /// The score less the usual 5,000.
  std::string gain(const std::string& player) const;
  std::string bonus(const std::string& army) const { return balance(Book::bonus, army); }
  std::string engagement(const std::string& player) const { return balance(Book::engagement, player); }
  std::string unassigned(const std::string& side) const { return balance(Book::unassigned, side); }
  std::string total() const { return balance(Book::total, ""); }
  /// A figure of the score report, such as "men lost" of an army or "result" of "a v b". Throws if
  /// there is none, so that two missing figures cannot pass for equal.
  std::string figure(const std::string& what, const std::string& whose = "") const;
  std::string assumed() const;

  /// Every figure and the whole state of play, as text. It can be taken after errors too.
  std::string state() const;
  const Umpire& umpire() const { return replay_.umpire(); }
  const Diagnostics& diagnostics() const { return replay_.diagnostics(); }
  const std::deque<Entry>& postings() const { return journal_.entries(); }

 private:
  Points points(Book book, const std::string& name) const;
  std::string balance(Book book, const std::string& name) const { return points(book, name).value().exact(); }

  std::string log_;
  MemoryFiles others_;
  Replay replay_;
  Journal journal_;
};

}  // namespace adjutant::test
