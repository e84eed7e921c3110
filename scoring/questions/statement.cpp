// A player's statement: why his score moved this week, on one screen.

#include <fmt/format.h>

#include "scoring/questions/documents.hpp"
#include "scoring/report/sections.hpp"

namespace adjutant {
namespace {

using Items = std::vector<const Item*>;

/// Those with equal keys together, in the order of the first of each.
template <class Key>
std::vector<Items> grouped_by(const Items& items, const Key& key_of) {
  std::map<decltype(key_of(*items.front())), std::size_t> places;
  std::vector<Items> groups;
  for (const Item* item : items) {
    const std::size_t place = places.emplace(key_of(*item), groups.size()).first->second;
    if (place == groups.size()) groups.emplace_back();
    groups[place].push_back(item);
  }
  return groups;
}

Points sum_of(const Items& items) {
  Points sum;
  for (const Item* item : items) sum += item->points;
  return sum;
}

/// "US1IN (lost 450 men)", or "5 units".
std::string units_in(const Items& cause) {
  constexpr std::size_t most_named = 2;
  std::vector<std::string> units;
  for (const Items& alike : grouped_by(cause, [](const Item& item) { return item.unit; })) {
    const Item& item = *alike.front();
    // Outside a battle, the items may be of several losses.
    const bool has_loss = item.event > 0 && !item.unit_lost.empty();
    const std::string unit = item.ship.empty() ? item.unit : fmt::format("the {} {}", item.ship, item.unit);
    if (!unit.empty()) units.push_back(has_loss ? fmt::format("{} (lost {})", unit, item.unit_lost) : unit);
  }
  return units.size() > most_named ? counted(units.size(), "unit") : listed(units, "and");
}

/// "victory +42.00, losses -7.00; CO/CQ of US1IN (lost 150 men)".
std::string how_of(const Items& cause) {
  const auto is_alike = [&](const Item* item) { return item->reason == cause.front()->reason; };
  // A unit's share is told in words, and its arithmetic is folded away below.
  if (cause.front()->unit.empty() && std::ranges::all_of(cause, is_alike))
    return (cause.size() > 1 ? fmt::format("{} times: ", cause.size()) : "") + cause.front()->reason;
  const std::vector<Items> kinds = grouped_by(cause, [](const Item& item) { return item.gist; });
  std::vector<std::string> sums;
  sums.reserve(kinds.size());
  for (const Items& kind : kinds)
    sums.push_back(kind.front()->gist + (kinds.size() > 1 ? ' ' + Cell::change(sum_of(kind)).text : ""));
  std::vector<std::string> roles;
  for (const Items& alike : grouped_by(cause, [](const Item& item) { return item.role; })) {
    if (!alike.front()->role.empty()) roles.push_back(alike.front()->role);
  }
  const std::string units = units_in(cause);
  if (units.empty()) return joined(sums, ", ");
  return fmt::format("{}; {}{}", joined(sums, ", "), roles.empty() ? "" : joined(roles, "/") + " of ", units);
}

Table cause_table(const AccountKnowledge& account) {
  Table table{{Column::csv("account"),
               {"Turn", "turn", "turn"},
               {"For", "occasion", "occasion"},
               {"How", "how", "how"},
               {"Points", "points", "points"}}};
  const Items items = mapped(account.items, [](const Item& item) { return &item; });
  for (const Items& cause : grouped_by(items, [](const Item& item) { return std::pair(item.event, item.occasion); })) {
    const TurnNumber first = cause.front()->turn;
    const TurnNumber last = cause.back()->turn;
    table.rows.push_back({account.title,
                          {first == last ? std::to_string(first) : fmt::format("{}-{}", first, last), first, true},
                          {capitalised(cause.front()->occasion), cause.front()->occasion},
                          how_of(cause),
                          Cell::change(sum_of(cause))});
  }
  return table;
}

Table item_table(const AccountKnowledge& account) {
  Table table{{{"Turn", "turn"}, {"For", "occasion"}, {"Rule", "rule"}, {"How", "reason"}, {"Points", "points"}}};
  for (const Item& item : account.items)
    table.rows.push_back({item.turn, item.occasion, item.rule, item.reason, Cell::change(item.points)});
  return table;
}

Datum add_account(Answer& answer, const AccountKnowledge& account) {
  const auto causes = std::make_shared<const Table>(cause_table(account));
  const auto postings = std::make_shared<const Table>(item_table(account));
  Table table = *causes;
  table.rows.insert(table.rows.begin(), {account.title, Cell(), "Opening " + account.book, Cell(), account.opening});
  table.rows.push_back({account.title, Cell(), "Closing " + account.book, Cell(), account.closing});
  answer.list({account.title}, std::move(table));
  if (std::ranges::any_of(account.items, [](const Item& item) { return !item.unit.empty(); }) ||
      postings->rows.size() > causes->rows.size())
    answer.report.add(Folded{"Each share, with its arithmetic", {*postings}});
  return Datum::Fields{{"book", account.book}, {"account", account.owner}, {"opening", account.opening},
                       {"causes", causes},     {"postings", postings},     {"closing", account.closing}};
}

void add_rank(Answer& answer, const PublicKnowledge& known, const Placing* placing) {
  answer.put("side", placing != nullptr ? Datum(placing->side) : Datum());
  answer.put("rank", placing != nullptr ? Datum(placing->rank) : Datum());
  if (placing == nullptr) return;
  answer.sheet.constants.emplace_back("rank", std::to_string(placing->rank));
  for (const Leaderboard& board : known.leaderboards) {
    if (board.placings.size() > 1 && board.placings.front().side == placing->side)
      answer.report.verdict.push_back(
          fmt::format("Rank {} of {} for {}", placing->rank, board.placings.size(), placing->side));
  }
}

}  // namespace

void write_statement(Answer& answer, const PublicKnowledge& known, const PlayerKnowledge& own) {
  open_document(answer, known, "player", "Statement for " + own.full_name);
  answer.put("player", own.name);
  answer.sheet.columns = {"account", "turn", "occasion", "how", "points"};
  Datum::List accounts;
  bool rests_on_assumption = false;
  for (const AccountKnowledge& account : own.accounts) {
    const Points change = account.closing - account.opening;
    answer.report.verdict.push_back(fmt::format("{}: {}, {} {}", account.title, shown(account.closing),
                                                change.is_zero()    ? "unchanged"
                                                : change > Points() ? "up " + shown(change)
                                                                    : "down " + shown(-change),
                                                week_of(known)));
    accounts.push_back(add_account(answer, account));
    rests_on_assumption =
        rests_on_assumption || std::ranges::count(known.assumptions, account.club, &Assumption::club) > 0;
  }
  add_rank(answer, known, placing_of(known, own.name));
  answer.put("accounts", std::move(accounts));
  if (rests_on_assumption)
    answer.report.add(Paragraph{"Some of the club's values are assumed; the public page lists them."});
  close_document(answer, known);
}

}  // namespace adjutant
