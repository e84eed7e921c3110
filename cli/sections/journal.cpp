#include "cli/sections/journal.hpp"

#include <fmt/core.h>

#include "cli/sections/common.hpp"

namespace adjutant::cli {
namespace {

bool continues(const Entry& run, const Entry& next) {
  return run.posting.rule == "cwol.policy" && next.posting.rule == run.posting.rule && next.turn == run.turn + 1 &&
         next.reason == run.reason;
}

}  // namespace

Journal::Journal(Umpire& umpire, Filter wanted) {
  umpire.ledger.watch([this, &umpire, wanted = std::move(wanted)](const Posting& posting, const Reason& reason) {
    if (!wanted(posting)) return;
    const std::string text = umpire.statement().tidy_text();
    auto statement = !entries_.empty() && *entries_.back().statement == text
                         ? entries_.back().statement
                         : std::make_shared<const std::string>(text);
    const std::string cause = posting.piece != nullptr ? posting.piece->name + ": " : "";
    entries_.push_back({posting, umpire.game.turn, umpire.origin(), std::move(statement), cause + reason()});
  });
}

void Journal::keep(const Filter& wanted) {
  std::erase_if(entries_, [&](const Entry& entry) { return !wanted(entry.posting); });
}

void Journal::restrict_to(const Game& game, SideId side) {
  // Both players see the Victory Dialog.
  keep([&](const Posting& posting) {
    return posting.account.book == Book::total || posting.account.side(game) == side;
  });
  const auto withheld = std::make_shared<const std::string>();
  for (Entry& entry : entries_) {
    entry.statement = withheld;
    const Piece*& piece = entry.posting.piece;
    if (piece == nullptr || piece->side == side) continue;
    entry.reason.replace(0, piece->name.size(), piece->is_leader() ? "an enemy leader" : "an enemy unit");
    piece = nullptr;
  }
}

std::map<Account, std::vector<const Entry*>> Journal::by_account() const {
  std::map<Account, std::vector<const Entry*>> accounts;
  for (const Entry& entry : entries_) accounts[entry.posting.account].push_back(&entry);
  return accounts;
}

std::string account_title(const Game& game, Account account) {
  constexpr EnumMap<Book, std::string_view> titles{
      {"Score", "Bonus points", "Victory Dialog total", "Engagement points", "Unassigned points"}};
  return fmt::format("{} of {}", titles[account.book], account.name(game));
}

Table account_table(const std::vector<const Entry*>& entries) {
  Table table{{"Turn", "Line", "Rule", "How", "Points", "Balance"}};
  Points balance;
  for (std::size_t first = 0, next = 1; first < entries.size(); first = next++) {
    while (next < entries.size() && continues(*entries[next - 1], *entries[next])) ++next;
    const Entry& entry = *entries[first];
    const std::int64_t turns = entries[next - 1]->turn - entry.turn + 1;
    const Points points = entry.posting.points * turns;
    balance += points;
    Cell how =
        turns > 1 ? fmt::format("{} turns at {}: {}", turns, entry.posting.points.text(), entry.reason) : entry.reason;
    const bool quoted_above = first > 0 && entries[first - 1]->statement == entry.statement;
    if (!quoted_above && entry.posting.rule != "cwol.policy") how.quotation = *entry.statement;
    table.rows.push_back(
        {turns > 1 ? Cell(fmt::format("{}-{}", entry.turn, entries[next - 1]->turn)) : turn_cell(entry.turn),
         line_cell(entry.origin), entry.posting.rule, std::move(how), Cell::change(points), balance});
  }
  return table;
}

}  // namespace adjutant::cli
