#pragma once

#include "scoring/adjutant.hpp"
#include "scoring/view/journal.hpp"

namespace adjutant {

/// One account's postings with a running balance. A run of postings that are the same each turn is one row.
class AccountRows {
 public:
  void add(Entry entry);
  /// Puts one row, which brings the balance forward, in place of all but the latest.
  void keep_latest(std::size_t rows);

  /// Besides the one that brings the balance forward.
  [[nodiscard]] std::size_t size() const { return runs_.size(); }
  static std::vector<Column> columns(bool for_others);
  void each_row(bool for_others, const RowVisitor& visit) const;

 private:
  struct Run {
    Entry entry;  ///< The first.
    TurnNumber turns;

    [[nodiscard]] Points points() const;
  };

  std::optional<Points> brought_forward_;
  std::deque<Run> runs_;
};

/// The postings that a score in detail has room for. It forgets the others as the replay goes.
class LatestPostings {
 public:
  explicit LatestPostings(Umpire& umpire);
  LatestPostings(const LatestPostings&) = delete;
  LatestPostings& operator=(const LatestPostings&) = delete;

  /// How many rows it holds.
  [[nodiscard]] std::size_t size() const;
  void add_to(Report& report, const Request& request);

 private:
  /// For each account, once there are too many in all. It only ever falls, so nothing is forgotten too soon.
  [[nodiscard]] std::size_t rows_each() const;

  const Umpire& umpire_;
  std::map<Account, AccountRows> accounts_;
  std::size_t rows_made_ = 0;
};

}  // namespace adjutant
