#pragma once

#include <deque>
#include <map>

#include "scoring/report/table.hpp"
#include "scoring/umpire.hpp"

namespace adjutant {

/// A posting, kept for a report.
struct Entry {
  Posting posting;
  TurnNumber turn = 0;
  Origin origin;
  std::shared_ptr<const std::string> statement;  ///< Shared by all the postings of one line.
  const std::string* cause;  ///< The unit or leader, as the reader may know it. Null if there is none.
  std::string reason;
  std::uint64_t serial = 0;  ///< Of the statement during which it was made.

  [[nodiscard]] std::string full_reason() const;
};

/// Keeps the postings that a report wants, as the replay makes them.
class Journal {
 public:
  using Filter = std::function<bool(const Posting&)>;
  Journal(Umpire& umpire, Filter wanted);
  Journal(const Journal&) = delete;
  Journal& operator=(const Journal&) = delete;

  void keep(const std::function<bool(const Entry&)>& wanted);
  /// Leaves out the other side's accounts and its units' names, and the statements, which may name them.
  void restrict_to(const Game& game, SideId side);

  [[nodiscard]] const std::deque<Entry>& entries() const { return entries_; }
  [[nodiscard]] std::map<Account, std::vector<const Entry*>> by_account() const;

 private:
  std::deque<Entry> entries_;
};

/// "score of Grant".
std::string account_title(const Game& game, Account account);
/// One account's postings with a running balance. A run of postings that are the same each turn is one row.
Table account_table(const std::vector<const Entry*>& entries);
/// Puts one row, which brings the balance forward, in place of all but the latest of such a table.
void keep_latest(Table& table, std::size_t rows);

}  // namespace adjutant
