#include "scoring/view/journal.hpp"

#include <fmt/format.h>

#include "scoring/report/sections.hpp"

namespace adjutant {
namespace {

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

std::string Entry::full_reason() const { return reason_for(posting.turns); }

std::string Entry::reason_for(TurnNumber turns) const {
  if (turns > 1) return fmt::format("{} turns at {}: {}", turns, (posting.points / posting.turns).text(), reason);
  return cause == nullptr ? reason : fmt::format("{}: {}", *cause, reason);
}

void watch_postings(Umpire& umpire, PostingFilter wanted, std::function<void(Entry)> take) {
  umpire.ledger.watch([&umpire, wanted = std::move(wanted), take = std::move(take), last = Entry()](
                          const Posting& posting, const Reason& reason) mutable {
    if (!wanted(posting)) return;
    static const auto at_close = std::make_shared<const Occasion>(Occasion{"the close of the turn"});
    const Origin origin = umpire.origin();
    // A wide battle has thousands of postings, and a line to match.
    const bool same_line = last.statement && last.serial == umpire.game.statement && last.origin.file == origin.file &&
                           last.origin.line == origin.line;
    if (!same_line) {
      std::string text = umpire.statement().tidy_text();
      if (!last.statement || *last.statement != text)
        last.statement = std::make_shared<const std::string>(std::move(text));
      last.serial = umpire.game.statement;
      last.origin = origin;
      last.occasion = nullptr;
    }
    if (posting.turns == 0 && !last.occasion) last.occasion = std::make_shared<const Occasion>(Occasion::of(umpire));
    take({posting, umpire.game.turn, origin, last.statement, posting.piece != nullptr ? &posting.piece->name : nullptr,
          reason(), last.serial, posting.account.side(umpire.game), posting.turns > 0 ? at_close : last.occasion});
  });
}

Journal::Journal(Umpire& umpire, PostingFilter wanted) {
  watch_postings(umpire, std::move(wanted), [this](Entry entry) { entries_.push_back(std::move(entry)); });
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

}  // namespace adjutant
