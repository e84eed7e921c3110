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

Entry sum_entry(const Game& game, Account account, const Points& sum, TurnNumber turn, std::string reason) {
  return {.posting = {account, sum, brought_forward},
          .turn = turn,
          .origin = withheld_origin(),
          .statement = std::make_shared<const std::string>(),
          .cause = nullptr,
          .reason = std::move(reason),
          .side = account.side(game),
          .occasion = std::make_shared<const Occasion>(Occasion{"earlier play"})};
}

std::string place_name(const Place& place, const Game& game) {
  const Name* name = std::get_if<Name>(&place);
  if (name == nullptr) return to_string(std::get<Hex>(place));
  Site* const* site = game.site_names.meant_by(*name);
  return site != nullptr ? (*site)->name : name->text();
}

}  // namespace

Occasion Occasion::of(const Umpire& umpire) {
  const Event* event = umpire.event();
  if (const auto* battle = std::get_if<event::Battle>(event)) {
    if (battle->title && !trimmed(battle->title->text()).empty()) return {battle->title->text(), Kind::battle};
    return {battle->at ? "battle at " + place_name(*battle->at, umpire.game) : "a battle", Kind::battle};
  }
  if (const auto* take = std::get_if<event::Take>(event)) return {place_name(take->site, umpire.game)};
  if (std::get_if<event::Adjust>(event) != nullptr) return {"umpire's ruling", Kind::ruling};
  if (std::get_if<event::Player>(event) != nullptr) return {"joining the game"};
  if (std::get_if<event::End>(event) != nullptr) return {"the end of the game"};
  return {std::string(umpire.statement().keyword())};
}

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
    static const auto at_close = std::make_shared<const Occasion>(Occasion{"the close of the turn"});
    auto occasion = posting.turns > 0 ? at_close
                    : same_line && entries_.back().occasion != at_close
                        ? entries_.back().occasion
                        : std::make_shared<const Occasion>(Occasion::of(umpire));
    entries_.push_back({posting, umpire.game.turn, origin, std::move(statement), cause, reason(), umpire.game.statement,
                        posting.account.side(umpire.game), std::move(occasion)});
  });
}

void Journal::keep(const std::function<bool(const Entry&)>& wanted) {
  std::erase_if(entries_, [&](const Entry& entry) { return !wanted(entry); });
}

void Journal::start_after(const Game& game, TurnNumber turn) {
  std::map<Account, Points, std::greater<>> sums;
  for (const Entry& entry : entries_) {
    if (entry.turn <= turn) sums[entry.posting.account] += entry.posting.points;
  }
  keep([&](const Entry& entry) { return entry.turn > turn; });
  for (const auto& [account, sum] : sums) entries_.push_front(sum_entry(game, account, sum, turn, "brought forward"));
}

Entries as_seen_by(const Entries& entries, const Game& game, SideId side) {
  Entries seen;
  std::map<Account, Points> earned_abroad;
  const auto bring_over = [&](Account account, TurnNumber turn) {
    const auto sum = earned_abroad.extract(account);
    if (sum && !sum.mapped().is_zero())
      seen.push_back(sum_entry(game, account, sum.mapped(), turn, "earned before the change of sides"));
  };
  const Origin no_line = withheld_origin();
  const auto no_statement = std::make_shared<const std::string>();
  for (const Entry& entry : entries) {
    const Account account = entry.posting.account;
    const bool is_shared = account.kind(game).owner == AccountKind::Owner::game;
    if (!is_shared && account.side(game) != side) continue;
    if (!is_shared && entry.side != side) {
      earned_abroad[account] += entry.posting.points;
      continue;
    }
    bring_over(account, entry.turn);
    Entry& copy = seen.emplace_back(entry);
    copy.origin = no_line;
    copy.statement = no_statement;
    if (is_shared && entry.occasion->kind == Occasion::Kind::ruling) copy.reason = entry.occasion->text;
    const Piece*& piece = copy.posting.piece;
    if (piece == nullptr || piece->side == side) continue;
    static const std::string leader = "an enemy leader";
    static const std::string unit = "an enemy unit";
    copy.cause = piece->is_leader() ? &leader : &unit;
    piece = nullptr;
  }
  while (!earned_abroad.empty()) bring_over(earned_abroad.begin()->first, game.turn);
  return seen;
}

EntriesByAccount by_account(const Entries& entries) {
  EntriesByAccount accounts;
  for (const Entry& entry : entries) accounts[entry.posting.account].push_back(&entry);
  return accounts;
}

std::string account_title(const Game& game, Account account) {
  return fmt::format("{} of {}", account.kind(game).title, account.name(game));
}

Table account_table(const std::vector<const Entry*>& entries, bool for_others) {
  Table table{{"Turn", for_others ? "Occasion" : "Line", "Rule", "How", "Points", "Balance"}};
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
         for_others ? Cell(entry.occasion->text) : line_cell(entry.origin), entry.posting.rule, std::move(how),
         Cell::change(points), balance});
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
