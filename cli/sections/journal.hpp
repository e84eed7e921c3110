#pragma once

#include <deque>
#include <map>

#include "cli/report/report.hpp"
#include "scoring/umpire.hpp"

namespace adjutant::cli {

/// A posting, kept for a report.
struct Entry {
  Posting posting;
  TurnNumber turn = 0;
  Origin origin;
  std::shared_ptr<const std::string> statement;  ///< Shared by all the postings of one line.
  std::string reason;
};

/// Keeps the postings that a report wants, as the replay makes them.
class Journal {
 public:
  using Filter = std::function<bool(const Posting&)>;
  Journal(Umpire& umpire, Filter wanted);
  Journal(const Journal&) = delete;
  Journal& operator=(const Journal&) = delete;

  void keep(const Filter& wanted);
  /// Leaves out the other side's accounts and its units' names, and the statements, which may name them.
  void restrict_to(const Game& game, SideId side);

  [[nodiscard]] const std::deque<Entry>& entries() const { return entries_; }
  [[nodiscard]] std::map<Account, std::vector<const Entry*>> by_account() const;

 private:
  std::deque<Entry> entries_;
};

/// "score of Grant".
std::string account_title(const Game& game, Account account);
/// One account's postings with a running balance. A run of identical policy postings is one row.
Table account_table(const std::vector<const Entry*>& entries);

}  // namespace adjutant::cli
