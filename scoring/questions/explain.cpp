#include <fmt/format.h>

#include <boost/algorithm/string/case_conv.hpp>

#include "scoring/questions/account_rows.hpp"
#include "scoring/questions/inquiry.hpp"
#include "scoring/questions/reliance.hpp"
#include "scoring/questions/subject.hpp"

namespace adjutant {
namespace {

/// Postings take far less room than their rows, so the answer keeps these and makes the rows as it is rendered.
struct Books {
  Replay replay;
  std::optional<Journal> journal;

  Books(Settings settings, std::optional<TurnNumber> last_turn) : replay(std::move(settings), last_turn) {}
};

/// Returns its history, for the data.
Datum add_piece(Answer& answer, const Game& game, const Subject& subject, const Journal& journal,
                std::optional<TurnNumber> since) {
  const bool for_one_side = answer.for_others;
  const Piece& piece = *subject.piece();
  const std::string strength = piece.strength ? " with " + measured(*piece.strength, measure_of(piece.kind)) : "";
  answer.report.verdict.push_back(
      fmt::format("{}, {} of {}, is {}", piece.full_name(), piece.what(), game.armies[piece.army].name,
                  piece.in_play() ? "in play" + strength : fmt::format("out of play since turn {}", piece.exit->turn)));
  Table table{{{"Turn", "turn"},
               {"Line", "line"},
               {"Statement", "statement"},
               {"Strength after", "strength"},
               "Fate",
               {for_one_side ? "Occasion" : "", "occasion"}}};
  for (const Subject::Episode& e : subject.history()) {
    if (e.turn <= since) continue;
    // The rest of a statement may tell of the enemy.
    const std::string statement = for_one_side ? e.statement.substr(0, e.keyword_size) : e.statement;
    table.rows.push_back({turn_cell(e.turn), line_cell(for_one_side ? withheld_origin() : e.origin), statement,
                          e.strength, e.fate, e.occasion == statement ? Cell() : Cell(e.occasion)});
  }
  Datum history = answer.list({"History of " + piece.name}, std::move(table));

  Table caused{{"Turn", for_one_side ? "Occasion" : "Line", "Account", "Rule", "How", "Points"}};
  for (const Entry& entry : journal.entries()) {
    const Posting& posting = entry.posting;
    if (!subject.caused(entry)) continue;
    const bool own = posting.piece != nullptr && posting.piece->side == piece.side;
    caused.rows.push_back({entry.turn, for_one_side ? Cell(entry.occasion->text) : line_cell(entry.origin),
                           fmt::format("{} of {}", posting.account.kind(game).word, posting.account.name(game)),
                           posting.rule, own ? entry.reason : entry.full_reason(), Cell::change(posting.points)});
  }
  const Heading heading{"Points that " + piece.name + " caused"};
  if (caused.rows.empty()) answer.report.section(heading, Paragraph{"None."});
  answer.report.section(heading, caused);
  return history;
}

Table account_table(const std::shared_ptr<const Books>& books, std::vector<const Entry*> entries, bool for_others) {
  return {.columns = AccountRows::columns(for_others),
          .source = [books, entries = std::move(entries), for_others](const RowVisitor& visit) {
            AccountRows rows;
            for (const Entry* entry : entries) rows.add(*entry);
            rows.each_row(for_others, visit);
          }};
}

void add_accounts(Answer& answer, const std::shared_ptr<const Books>& books, const std::optional<Subject>& subject) {
  const Umpire& umpire = books->replay.umpire();
  const Journal& journal = *books->journal;
  Report& report = answer.report;
  std::size_t accounts = 0;
  for (auto& [account, entries] : journal.by_account()) {
    if (subject && !subject->owns(account)) continue;
    const std::string balance =
        fmt::format("{}: {}", account_title(umpire.game, account), shown(umpire.ledger.balance(account)));
    if (subject) report.verdict.push_back(balance);
    report.add(Heading{balance});
    report.add(account_table(books, std::move(entries), answer.for_others));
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

/// This is the natural thing to send him, and must not be.
void point_to_statement(Report& report, const Player& player, const InputFile& log, const Request& request) {
  const Message message = worded(
      request,
      {fmt::format("This quotes the log, so it is not for {}", player.name), "Send him his own statement instead"},
      {.kind = NextStep::Kind::own_statement, .names = {player.name}, .log = log.name});
  report.add(Paragraph{fmt::format("{}. {}{}", message.text, message.remedy, message.to_copy.empty() ? "." : ":")});
  if (!message.to_copy.empty()) report.add(Verbatim{message.to_copy});
}

bool is_seen_by(const std::string& side, Account account, const Game& game) {
  return account.kind(game).owner == AccountKind::Owner::game ||
         unicode::folded(game.sides[account.side(game)].name) == unicode::folded(side);
}

Table posting_table(const std::shared_ptr<const Books>& books, bool for_others) {
  Table table;
  for (const char* name : {"turn", "line", "book", "account", "points", "balance", "rule", "reason"})
    table.columns.push_back(Column::data(name));
  table.columns.push_back(for_others ? Column::data("occasion") : Column::json("occasion"));
  table.source = [books](const RowVisitor& visit) {
    const Game& game = books->replay.game();
    Balances balances;
    for (const Entry& entry : books->journal->entries()) {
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

/// Throws Overflow for a running balance that cannot be held, since rendering has no way to refuse.
void check_sums(const Journal& journal) {
  Balances balances;
  for (const Entry& entry : journal.entries()) balances.add(entry.posting.account, entry.posting.points);
}

void build_explanation(Answer& answer, FileReader& files, const InputFile& log, const std::optional<std::string>& name,
                       const std::optional<Subject::Identity>& known, const Request& request) {
  const auto books = std::make_shared<Books>(settings_for(request, answer.diagnostics), request.turn);
  Replay& replay = books->replay;
  Umpire& umpire = replay.umpire();
  const Game& game = umpire.game;
  std::optional<Subject> subject;
  if (name) subject.emplace(umpire, *name, known);
  Reliance reliance(umpire);
  // It keeps a run of skipped turns from being paid in one posting across the turn that was asked for.
  std::optional<Chronicle> chronicle;
  if (request.since) chronicle.emplace(umpire, request.since, false);
  const std::string reader = audience_of(request).name;
  Journal& journal = books->journal.emplace(umpire, [&](const Posting& posting) {
    const bool is_seen = !answer.for_others || is_seen_by(reader, posting.account, game);
    // What was read for the enemy's points tells what kind of unit he has.
    if (!is_seen) reliance.restart();
    if (subject && !subject->wants(posting)) return false;
    if (is_seen) reliance.rely();
    return true;
  });
  if (!replay_for(answer, replay, files, log, request)) return;
  const auto side = restrict_to_side(answer, umpire, request);
  if (const auto identity = subject ? subject->found_late(side) : std::nullopt) {
    answer = {.diagnostics = request.notices, .for_others = answer.for_others};
    return build_explanation(answer, files, log, name, identity, request);
  }
  if (subject) {
    subject->settle(side);
    journal.keep([&](const Entry& entry) { return subject->owns(entry.posting.account) || subject->caused(entry); });
  }
  if (request.since) {
    // Only part of such an account has been kept, and so it has no balance.
    journal.keep([&](const Entry& entry) {
      return entry.turn > *request.since || !subject || subject->owns(entry.posting.account);
    });
    journal.start_after(game, std::min(*request.since, game.turn));
  }
  if (side) journal.restrict_to(game, *side);
  check_sums(journal);

  answer.sheet.columns = {"turn", "file", "line", "book", "account", "points", "balance", "rule", "reason"};
  start_answer(answer, replay, "Postings");
  head_as_umpires_copy(answer, umpire);
  if (side) answer.sheet.columns.emplace_back("occasion");
  if (request.since) answer.put("since", Datum::Fields{{"turn", *request.since}});
  answer.put("postings", answer.list({}, posting_table(books, answer.for_others)));
  if (subject && subject->piece() != nullptr)
    answer.put("history", add_piece(answer, game, *subject, journal, request.since));
  add_accounts(answer, books, subject);
  if (const Player* player = subject ? subject->player() : nullptr) {
    point_to_army(answer.report, umpire, *player, request);
    if (!side && umpire.is_campaign()) point_to_statement(answer.report, *player, log, request);
  }
  const Showing showing{Showing::What::postings, side.has_value()};
  const auto bearing = journal.entries().empty() ? std::vector<Assumption>() : reliance.assumptions(showing);
  add_caveats(answer, umpire, bearing, side ? bearing : umpire.assumptions());
}

}  // namespace

Answer explain(FileReader& files, const InputFile& log, const std::optional<std::string>& name,
               const Request& request) {
  return answering(
      request, [&](Answer& answer) { build_explanation(answer, files, log, name, std::nullopt, request); },
      Serves::a_side);
}

}  // namespace adjutant
