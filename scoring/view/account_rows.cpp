#include "scoring/view/account_rows.hpp"

#include <fmt/format.h>

#include "scoring/view/inquiry.hpp"

namespace adjutant {
namespace {

// A page has to fit in an email.
constexpr std::size_t rows_in_page = 8000;
constexpr std::size_t accounts_in_page = 2000;

}  // namespace

Points AccountRows::Run::points() const {
  return turns > 1 ? entry.posting.points / entry.posting.turns * turns : entry.posting.points;
}

void AccountRows::add(Entry entry) {
  const TurnNumber turns = entry.posting.turns;
  Run* run = runs_.empty() ? nullptr : &runs_.back();
  if (run == nullptr || run->turns == 0 || turns == 0 || entry.posting.rule != run->entry.posting.rule ||
      entry.turn != run->entry.turn + run->turns || entry.reason != run->entry.reason)
    return runs_.push_back({std::move(entry), turns});
  run->turns += turns;
  run->entry.statement = std::move(entry.statement);
}

void AccountRows::keep_latest(std::size_t rows) {
  // A single row takes no more room than one in its place.
  if (!brought_forward_ && runs_.size() <= rows + 1) return;
  for (; runs_.size() > rows; runs_.pop_front())
    brought_forward_ = brought_forward_.value_or(Points()) + runs_.front().points();
}

std::vector<Column> AccountRows::columns(bool for_others) {
  return {"Turn", for_others ? "Occasion" : "Line", "Rule", "How", "Points", "Balance"};
}

void AccountRows::each_row(bool for_others, const RowVisitor& visit) const {
  Points balance = brought_forward_.value_or(Points());
  if (brought_forward_) visit({"", "", "", "brought forward", "", balance});
  const std::string* statement_above = nullptr;
  for (const Run& run : runs_) {
    const Entry& entry = run.entry;
    balance += run.points();
    Cell how = entry.reason_for(run.turns);
    if (run.turns == 0 && entry.statement.get() != statement_above) how.quotation = *entry.statement;
    statement_above = entry.statement.get();
    visit({run.turns > 1 ? Cell(fmt::format("{}-{}", entry.turn, entry.turn + run.turns - 1)) : turn_cell(entry.turn),
           for_others ? Cell(entry.occasion->text) : line_cell(entry.origin), entry.posting.rule, std::move(how),
           Cell::change(run.points()), balance});
  }
}

LatestPostings::LatestPostings(Umpire& umpire) : umpire_(umpire) {
  watch_postings(
      umpire, [](const Posting& /*posting*/) { return true; },
      [this](Entry entry) {
        AccountRows& rows = accounts_[entry.posting.account];
        const std::size_t before = rows.size();
        rows.add(std::move(entry));
        rows_made_ += rows.size() - before;
        if (rows_made_ > rows_in_page) rows.keep_latest(rows_each());
      });
}

std::size_t LatestPostings::rows_each() const { return rows_in_page / std::min(accounts_.size(), accounts_in_page); }

std::size_t LatestPostings::size() const {
  std::size_t rows = 0;
  for (const auto& account : accounts_) rows += account.second.size();
  return rows;
}

void LatestPostings::add_to(Report& report, const Request& request) {
  if (accounts_.empty()) return;
  report.add(Heading{"Where each point comes from"});
  const auto tell = [&](const std::string& text) {
    report.add(Paragraph{worded(request, {text}, {NextStep::Kind::explain_account}).text + "."});
  };
  if (rows_made_ > rows_in_page) tell(fmt::format("Each account shows only its latest {} postings", rows_each()));
  if (accounts_.size() > accounts_in_page)
    tell(fmt::format("Only the first {} accounts are shown", grouped(accounts_in_page)));
  std::size_t folds = 0;
  for (auto& [account, rows] : accounts_) {
    if (++folds > accounts_in_page) break;
    if (rows_made_ > rows_in_page) rows.keep_latest(rows_each());
    Table table{AccountRows::columns(false)};
    rows.each_row(false, [&](const Row& row) { table.rows.push_back(row); });
    report.add(
        Folded{fmt::format("{}: {}", account_title(umpire_.game, account), shown(umpire_.ledger.balance(account))),
               {std::move(table)}});
  }
}

}  // namespace adjutant
