#include <fmt/format.h>

#include <boost/algorithm/string/case_conv.hpp>

#include "scoring/questions/inquiry.hpp"
#include "scoring/questions/journal.hpp"
#include "scoring/questions/reliance.hpp"
#include "scoring/questions/subject.hpp"

namespace adjutant {
namespace {

/// Returns its history, for the data.
Datum add_piece(Answer& answer, const Game& game, const Subject& subject, const Journal& journal, bool for_one_side) {
  const Piece& piece = *subject.piece();
  const std::string strength = piece.strength ? " with " + measured(*piece.strength, measure_of(piece.kind)) : "";
  answer.report.verdict.push_back(
      fmt::format("{}, {} of {}, is {}", piece.full_name(), piece.what(), game.armies[piece.army].name,
                  piece.in_play() ? "in play" + strength : fmt::format("out of play since turn {}", piece.exit->turn)));
  Table table{{{"Turn", "turn"}, {"Line", "line"}, {"Statement", "statement"}, {"Strength after", "strength"}, "Fate"}};
  for (const Subject::Episode& e : subject.history()) {
    // The rest of a statement may tell of the enemy.
    const std::string statement = for_one_side ? e.statement.substr(0, e.keyword_size) : e.statement;
    table.rows.push_back({turn_cell(e.turn), line_cell(e.origin), statement, e.strength, e.fate});
  }
  Datum history = answer.list({"History of " + piece.name}, std::move(table));

  Table caused{{"Turn", "Line", "Account", "Rule", "How", "Points"}};
  for (const Entry& entry : journal.entries()) {
    const Posting& posting = entry.posting;
    if (!subject.caused(entry)) continue;
    const bool own = posting.piece != nullptr && posting.piece->side == piece.side;
    caused.rows.push_back({entry.turn, line_cell(entry.origin),
                           fmt::format("{} of {}", posting.account.kind(game).word, posting.account.name(game)),
                           posting.rule, own ? entry.reason : entry.full_reason(), Cell::change(posting.points)});
  }
  const Heading heading{"Points that " + piece.name + " caused"};
  if (caused.rows.empty()) answer.report.section(heading, Paragraph{"None."});
  answer.report.section(heading, caused);
  return history;
}

void add_accounts(Report& report, const Umpire& umpire, const std::optional<Subject>& subject, const Journal& journal) {
  std::size_t accounts = 0;
  for (const auto& [account, entries] : journal.by_account()) {
    if (subject && !subject->owns(account)) continue;
    const std::string balance =
        fmt::format("{}: {}", account_title(umpire.game, account), shown(umpire.ledger.balance(account)));
    if (subject) report.verdict.push_back(balance);
    report.section({balance}, account_table(entries));
    ++accounts;
  }
  if (!subject && accounts > 0)
    report.verdict.push_back(
        fmt::format("{} in {}", counted(journal.entries().size(), "posting"), counted(accounts, "account")));
  if (report.verdict.empty())
    report.verdict.push_back(subject ? "No points have been posted to " + subject->name().text()
                                     : "No points have been posted");
}

/// A player shares in points that are not in his own name.
void point_to_army(Report& report, const Umpire& umpire, const Player& player, const Request& request) {
  const Game& game = umpire.game;
  const std::string& force = player.army ? game.armies[*player.army].name : game.sides[player.side].name;
  for (const RuleBook* book : umpire.open_books()) {
    for (const AccountKind& kind : book->accounts) {
      if (kind.owner != AccountKind::Owner::army) continue;
      const Message message =
          worded(request,
                 {fmt::format("{} {} are posted to armies", boost::to_upper_copy(std::string(book->name)),
                              unicode::folded(kind.title)),
                  fmt::format("{} shares in those of {}", player.name, force)},
                 {NextStep::Kind::explain_army, {player.name, force}});
      report.add(Paragraph{fmt::format("{}. {}.", message.text, message.remedy)});
    }
  }
}

bool is_seen_by(const std::string& side, Account account, const Game& game) {
  return account.kind(game).owner == AccountKind::Owner::game ||
         unicode::folded(game.sides[account.side(game)].name) == unicode::folded(side);
}

Table posting_table(const Game& game, const Journal& journal) {
  Table table;
  for (const char* name : {"turn", "line", "book", "account", "points", "balance", "rule", "reason"})
    table.columns.push_back(Column::data(name));
  Balances balances;
  for (const Entry& entry : journal.entries()) {
    const Posting& posting = entry.posting;
    balances.add(posting.account, posting.points);
    Row& row = table.rows.emplace_back();
    row.reserve(table.columns.size());
    for (Datum& datum :
         std::array<Datum, 8>{entry.turn, entry.origin, posting.account.kind(game).word, posting.account.name(game),
                              posting.points, balances[posting.account], posting.rule, entry.full_reason()})
      row.push_back(Cell::data(std::move(datum)));
  }
  return table;
}

void build_explanation(Answer& answer, FileReader& files, const InputFile& log, const std::optional<std::string>& name,
                       const std::optional<Subject::Identity>& known, const Request& request) {
  Replay replay(settings_for(request, answer.diagnostics), request.turn);
  Umpire& umpire = replay.umpire();
  const Game& game = umpire.game;
  std::optional<Subject> subject;
  if (name) subject.emplace(umpire, *name, known);
  Reliance reliance(umpire);
  Journal journal(umpire, [&](const Posting& posting) {
    if (subject && !subject->wants(posting)) return false;
    if (!request.side || is_seen_by(*request.side, posting.account, game)) reliance.rely();
    return true;
  });
  if (!replay_for(answer, replay, files, log, request)) return;
  if (const auto identity = subject ? subject->found_late() : std::nullopt) {
    answer = {.diagnostics = request.notices};
    return build_explanation(answer, files, log, name, identity, request);
  }
  const auto side = restrict_to_side(answer, umpire, request);
  if (subject) {
    subject->settle(side);
    journal.keep([&](const Entry& entry) { return subject->owns(entry.posting.account) || subject->caused(entry); });
  }
  if (side) journal.restrict_to(game, *side);

  answer.sheet.columns = {"turn", "file", "line", "book", "account", "points", "balance", "rule", "reason"};
  start_answer(answer, replay, "Postings");
  answer.put("postings", answer.list({}, posting_table(game, journal)));
  if (subject && subject->piece() != nullptr)
    answer.put("history", add_piece(answer, game, *subject, journal, side.has_value()));
  add_accounts(answer.report, umpire, subject, journal);
  if (subject && subject->player() != nullptr) point_to_army(answer.report, umpire, *subject->player(), request);
  const Showing showing{Showing::What::postings, side.has_value()};
  const auto bearing = journal.entries().empty() ? std::vector<Assumption>() : reliance.assumptions(showing);
  add_caveats(answer, umpire, bearing, side ? bearing : umpire.assumptions());
}

}  // namespace

Answer explain(FileReader& files, const InputFile& log, const std::optional<std::string>& name,
               const Request& request) {
  return answering(request,
                   [&](Answer& answer) { build_explanation(answer, files, log, name, std::nullopt, request); });
}

}  // namespace adjutant
