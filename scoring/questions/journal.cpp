#include "scoring/questions/journal.hpp"

#include <fmt/format.h>

#include "scoring/report/sections.hpp"

namespace adjutant {
namespace {

bool continues(const Entry& run, const Entry& next) {
  return run.posting.turns > 0 && next.posting.rule == run.posting.rule && next.turn == run.turn + run.posting.turns &&
         next.reason == run.reason;
}

std::string for_turns(const Entry& entry, TurnNumber turns) {
  return fmt::format("{} turns at {}: {}", turns, (entry.posting.points / entry.posting.turns).text(), entry.reason);
}

}  // namespace

std::string Entry::full_reason() const {
  if (posting.turns > 1) return for_turns(*this, posting.turns);
  return cause == nullptr ? reason : fmt::format("{}: {}", *cause, reason);
}

Journal::Journal(Umpire& umpire, Filter wanted) {
  umpire.ledger.watch([this, &umpire, wanted = std::move(wanted)](const Posting& posting, const Reason& reason) {
    if (!wanted(posting)) return;
    const Origin origin = umpire.origin();
    // A wide battle has thousands of postings, and a line to match.
    const bool same_line = !entries_.empty() && entries_.back().serial == umpire.game.statement &&
                           entries_.back().origin.file == origin.file && entries_.back().origin.line == origin.line;
    auto statement =
        same_line ? entries_.back().statement : std::make_shared<const std::string>(umpire.statement().tidy_text());
    if (!entries_.empty() && !same_line && *entries_.back().statement == *statement)
      statement = entries_.back().statement;
    const std::string* cause = posting.piece != nullptr ? &posting.piece->name : nullptr;
    entries_.push_back(
        {posting, umpire.game.turn, origin, std::move(statement), cause, reason(), umpire.game.statement});
  });
}

void Journal::keep(const std::function<bool(const Entry&)>& wanted) {
  std::erase_if(entries_, [&](const Entry& entry) { return !wanted(entry); });
}

void Journal::restrict_to(const Game& game, SideId side) {
  keep([&](const Entry& entry) {
    const Posting& posting = entry.posting;
    return posting.account.kind(game).owner == AccountKind::Owner::game || posting.account.side(game) == side;
  });
  const auto withheld = std::make_shared<const std::string>();
  for (Entry& entry : entries_) {
    entry.statement = withheld;
    const Piece*& piece = entry.posting.piece;
    if (piece == nullptr || piece->side == side) continue;
    static const std::string leader = "an enemy leader";
    static const std::string unit = "an enemy unit";
    entry.cause = piece->is_leader() ? &leader : &unit;
    piece = nullptr;
  }
}

std::map<Account, std::vector<const Entry*>> Journal::by_account() const {
  std::map<Account, std::vector<const Entry*>> accounts;
  for (const Entry& entry : entries_) accounts[entry.posting.account].push_back(&entry);
  return accounts;
}

std::string account_title(const Game& game, Account account) {
  return fmt::format("{} of {}", account.kind(game).title, account.name(game));
}

Table account_table(const std::vector<const Entry*>& entries) {
  Table table{{"Turn", "Line", "Rule", "How", "Points", "Balance"}};
  Points balance;
  for (std::size_t first = 0, next = 1; first < entries.size(); first = next++) {
    while (next < entries.size() && continues(*entries[next - 1], *entries[next])) ++next;
    const Entry& entry = *entries[first];
    const TurnNumber turns = entries[next - 1]->turn + entries[next - 1]->posting.turns - entry.turn;
    const Points points = turns > 1 ? entry.posting.points / entry.posting.turns * turns : entry.posting.points;
    balance += points;
    Cell how = turns > 1 ? for_turns(entry, turns) : entry.full_reason();
    const bool quoted_above = first > 0 && entries[first - 1]->statement == entry.statement;
    if (!quoted_above && entry.posting.turns == 0) how.quotation = *entry.statement;
    table.rows.push_back(
        {turns > 1 ? Cell(fmt::format("{}-{}", entry.turn, entry.turn + turns - 1)) : turn_cell(entry.turn),
         line_cell(entry.origin), entry.posting.rule, std::move(how), Cell::change(points), balance});
  }
  return table;
}

void keep_latest(Table& table, std::size_t rows) {
  if (table.rows.size() <= rows + 1) return;
  const auto first_kept = table.rows.end() - static_cast<std::ptrdiff_t>(rows);
  table.rows.front() = {"", "", "", "brought forward", "", (first_kept - 1)->back()};
  table.rows.erase(table.rows.begin() + 1, first_kept);
}

}  // namespace adjutant
