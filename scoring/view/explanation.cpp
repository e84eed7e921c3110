#include "scoring/view/explanation.hpp"

#include <fmt/format.h>

#include "scoring/view/account_rows.hpp"

namespace adjutant {

Explanation::Explanation(Umpire& umpire, const Request& request, const std::optional<std::string>& name,
                         std::optional<Subject::Identity> known)
    : umpire_(umpire),
      game_(umpire.game),
      since_(request.since),
      reader_(request.audience),
      reliance_(umpire),
      journal_(umpire, [this](const Posting& posting) { return wants(posting); }) {
  if (name) subject_.emplace(umpire, *name, known);
  if (since_) chronicle_.emplace(umpire, since_, false);
}

bool Explanation::wants(const Posting& posting) {
  const Account account = posting.account;
  const bool is_seen = reader_.kind == Audience::Kind::umpire ||
                       account.kind(game_).owner == AccountKind::Owner::game ||
                       unicode::folded(game_.sides[account.side(game_)].name) == unicode::folded(reader_.name);
  // What was read for the enemy's points tells what kind of unit he has.
  if (!is_seen) reliance_.restart();
  if (subject_ && !subject_->wants(posting)) return false;
  if (is_seen) reliance_.rely();
  return true;
}

std::optional<Subject::Identity> Explanation::settle(std::optional<SideId> side) {
  if (subject_) {
    if (const auto identity = subject_->found_late(side)) return identity;
    subject_->settle(side);
    // Of an account that it only caused points in, just a part is kept, which has no balance to bring forward.
    journal_.keep([&](const Entry& entry) {
      return subject_->owns(entry.posting.account) || (subject_->caused(entry) && entry.turn > since_);
    });
  }
  if (since_) journal_.start_after(game_, std::min(*since_, game_.turn));
  if (side) journal_.restrict_to(game_, *side);
  // A running balance that cannot be held must throw now, since rendering has no way to refuse.
  Balances balances;
  for (const Entry& entry : journal_.entries()) balances.add(entry.posting.account, entry.posting.points);
  return std::nullopt;
}

PostingKnowledge::Piece Explanation::story_of(const Piece& piece) const {
  const bool for_one_side = reader_.kind != Audience::Kind::umpire;
  const std::string strength = piece.strength ? " with " + measured(*piece.strength, measure_of(piece.kind)) : "";
  PostingKnowledge::Piece story{
      piece.name,
      fmt::format("{}, {} of {}, is {}", piece.full_name(), piece.what(), game_.armies[piece.army].name,
                  piece.in_play() ? "in play" + strength : fmt::format("out of play since turn {}", piece.exit->turn)),
      {{{"Turn", "turn"},
        {"Line", "line"},
        {"Statement", "statement"},
        {"Strength after", "strength"},
        "Fate",
        {for_one_side ? "Occasion" : "", "occasion"}}},
      {{"Turn", for_one_side ? "Occasion" : "Line", "Account", "Rule", "How", "Points"}}};
  for (const Subject::Episode& e : subject_->history()) {
    if (e.turn <= since_) continue;
    // The rest of a statement may tell of the enemy.
    const std::string statement = for_one_side ? e.statement.substr(0, e.keyword_size) : e.statement;
    story.history.rows.push_back({turn_cell(e.turn), line_cell(for_one_side ? withheld_origin() : e.origin), statement,
                                  e.strength, e.fate, e.occasion == statement ? Cell() : Cell(e.occasion)});
  }
  for (const Entry& entry : journal_.entries()) {
    const Posting& posting = entry.posting;
    if (!subject_->caused(entry)) continue;
    const bool own = posting.piece != nullptr && posting.piece->side == piece.side;
    story.caused.rows.push_back({entry.turn, for_one_side ? Cell(entry.occasion->text) : line_cell(entry.origin),
                                 fmt::format("{} of {}", posting.account.kind(game_).word, posting.account.name(game_)),
                                 posting.rule, own ? entry.reason : entry.full_reason(), Cell::change(posting.points)});
  }
  return story;
}

Table Explanation::posting_table(const std::shared_ptr<const void>& owner) const {
  Table table;
  for (const char* name : {"turn", "line", "book", "account", "points", "balance", "rule", "reason"})
    table.columns.push_back(Column::data(name));
  table.columns.push_back(reader_.kind != Audience::Kind::umpire ? Column::data("occasion") : Column::json("occasion"));
  table.source = [self = std::shared_ptr<const Explanation>(owner, this)](const RowVisitor& visit) {
    const Game& game = self->game_;
    Balances balances;
    for (const Entry& entry : self->journal_.entries()) {
      const Posting& posting = entry.posting;
      balances.add(posting.account, posting.points);
      Row row;
      for (Datum& datum : std::array<Datum, 9>{entry.turn, entry.origin, posting.account.kind(game).word,
                                               posting.account.name(game), posting.points, balances[posting.account],
                                               posting.rule, entry.full_reason(), entry.occasion->text})
        row.push_back(Cell::data(std::move(datum)));
      visit(row);
    }
  };
  return table;
}

PostingKnowledge Explanation::known(const std::shared_ptr<const void>& owner) const {
  const bool for_others = reader_.kind != Audience::Kind::umpire;
  PostingKnowledge known{.count = journal_.entries().size(),
                         .postings = posting_table(owner),
                         .assumed = reliance_.bearing_on({Showing::What::postings, for_others})};
  if (known.count == 0) known.assumed = {{}, for_others ? std::vector<Assumption>() : known.assumed.for_programs};
  for (auto& [account, all] : journal_.by_account()) {
    if (subject_ && !subject_->owns(account)) continue;
    const auto rows = [owner, entries = std::move(all), for_others](const RowVisitor& visit) {
      AccountRows runs;
      for (const Entry* entry : entries) runs.add(*entry);
      runs.each_row(for_others, visit);
    };
    known.accounts.push_back(
        {fmt::format("{}: {}", account_title(game_, account), shown(umpire_.ledger.balance(account))),
         {.columns = AccountRows::columns(for_others), .source = rows}});
  }
  if (!subject_) return known;
  known.subject = subject_->name().text();
  if (subject_->piece() != nullptr) known.piece = story_of(*subject_->piece());
  const Player* player = subject_->player();
  if (player == nullptr) return known;
  known.player = player->name;
  const std::string& force = player->army ? game_.armies[*player->army].name : game_.sides[player->side].name;
  for (const RuleBook* book : umpire_.open_books()) {
    for (const AccountKind& kind : book->accounts) {
      if (kind.owner == AccountKind::Owner::army)
        known.shares.push_back({std::string(book->name), std::string(kind.title), force});
    }
  }
  return known;
}

}  // namespace adjutant
