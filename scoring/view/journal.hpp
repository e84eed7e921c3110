#pragma once

#include <deque>
#include <map>

#include "scoring/umpire/umpire.hpp"

namespace adjutant {

/// What points were posted for, in words that both sides may read.
struct Occasion {
  enum class Kind : std::uint8_t { other, battle, ruling };
  std::string text;  ///< A battle's title or place; else the city, or the kind of statement.
  Kind kind = Kind::other;

  /// Of the statement that is being replayed.
  static Occasion of(const Umpire& umpire);
};

/// A posting, kept for a report.
struct Entry {
  Posting posting;
  TurnNumber turn = 0;
  Origin origin;
  std::shared_ptr<const std::string> statement;  ///< Shared by all the postings of one line.
  const std::string* cause;  ///< The unit or leader, as the reader may know it. Null if there is none.
  std::string reason;
  std::uint64_t serial = 0;  ///< Of the statement during which it was made.
  SideId side;               ///< Of the account at the time, which a `transfer` may since have changed.
  std::shared_ptr<const Occasion> occasion;

  [[nodiscard]] std::string full_reason() const;
  /// Its reason, had it paid for that many turns.
  [[nodiscard]] std::string reason_for(TurnNumber turns) const;
};

/// The rule of an entry that stands for several that are not shown.
inline constexpr std::string_view brought_forward = "brought-forward";

using Entries = std::deque<Entry>;
using EntriesByAccount = std::map<Account, std::vector<const Entry*>>;

/// Without the other side's accounts and its units' names, the statements and their lines, or the reasons for rulings
/// that are not the side's own. What a player earned while he was on the other side is one sum.
Entries as_seen_by(const Entries& entries, const Game& game, SideId side);
EntriesByAccount by_account(const Entries& entries);

using PostingFilter = std::function<bool(const Posting&)>;
/// Makes an entry of each posting that is wanted, as the replay goes.
void watch_postings(Umpire& umpire, PostingFilter wanted, std::function<void(Entry)> take);

/// Keeps the postings that a report wants.
class Journal {
 public:
  Journal(Umpire& umpire, PostingFilter wanted);
  Journal(const Journal&) = delete;
  Journal& operator=(const Journal&) = delete;

  void keep(const std::function<bool(const Entry&)>& wanted);
  void restrict_to(const Game& game, SideId side) { entries_ = as_seen_by(entries_, game, side); }
  /// Puts one entry for each account in place of all up to the close of that turn.
  void start_after(const Game& game, TurnNumber turn);

  [[nodiscard]] const std::deque<Entry>& entries() const { return entries_; }
  [[nodiscard]] EntriesByAccount by_account() const { return adjutant::by_account(entries_); }

 private:
  std::deque<Entry> entries_;
};

/// "score of Grant".
std::string account_title(const Game& game, Account account);

}  // namespace adjutant
