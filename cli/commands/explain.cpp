#include <fmt/core.h>

#include "cli/commands/commands.hpp"
#include "cli/sections/common.hpp"
#include "cli/sections/journal.hpp"
#include "parser/text/quotes.hpp"
#include "scoring/lookup.hpp"

namespace adjutant::cli {
namespace {

struct Episode {
  TurnNumber turn;
  Origin origin;
  std::string statement;
  std::optional<Strength> strength;
  std::string_view fate;
};

/// Follows one name through the replay. A player and a leader may share it, and then it means both.
class Subject : public Listener {
 public:
  Subject(Umpire& umpire, const std::string& typed)
      : umpire_(umpire),
        typed_(opens_quote(typed) && quotation_size(typed) == typed.size() ? typed : in_quotes(typed)),
        key_(name().key()) {
    umpire.watch(*this);
  }

  [[nodiscard]] Name name() const { return {typed_}; }
  [[nodiscard]] const Piece* piece() const { return piece_; }
  [[nodiscard]] const Player* player() const { return player_; }
  [[nodiscard]] const std::optional<Game::Force>& force() const { return force_; }
  [[nodiscard]] bool exists() const { return player_ != nullptr || force_ || means_total(); }

  [[nodiscard]] bool owns(Account account) const {
    const Game& game = umpire_.game;
    if (account.book == Book::score || account.book == Book::engagement)
      return player_ != nullptr && player_->id.index == account.owner;
    const bool is_side = force_ && std::holds_alternative<Side*>(*force_);
    if (account.book == Book::total) return is_side || means_total();
    if (is_side) return account.side(game) == side_of(*force_);
    return account.book == Book::bonus && force_ && piece_ == nullptr &&
           std::get<Army*>(*force_)->id.index == account.owner;
  }

  bool wants(const Posting& posting) {
    look();
    // The total may be posted to before the side is declared.
    return owns(posting.account) || (piece_ != nullptr && posting.piece == piece_) ||
           (!exists() && posting.account.book == Book::total);
  }
  [[nodiscard]] bool caused(const Posting& posting) const {
    return posting.piece != nullptr && unicode::folded(posting.piece->name) == key_;
  }

  void on_statement(const Event& /*event*/) override {
    look();
    const Game& game = umpire_.game;
    if (piece_ == nullptr || piece_->last_named != game.statement) return;
    const bool left = piece_->exit && piece_->exit->statement == game.statement;
    history.push_back(
        {game.turn, umpire_.origin(), umpire_.statement().tidy_text(), piece_->strength, left ? piece_->fate() : ""});
  }

  std::vector<Episode> history;

 private:
  [[nodiscard]] bool means_total() const {
    return key_ == "total" && player_ == nullptr && !force_ && umpire_.rules("tiller") != nullptr;
  }

  /// Only a new declaration can change what the name means.
  void look() {
    const Game& game = umpire_.game;
    const std::size_t declared = game.force_names.size() + game.pieces.size() + game.players.size();
    if (std::exchange(declared_, declared) == declared) return;
    if (Player* const* player = game.player_names.find(name())) player_ = *player;
    if (const Game::Force* force = game.force_names.find(name())) force_ = *force;
    piece_ = force_ && std::holds_alternative<Piece*>(*force_) ? std::get<Piece*>(*force_) : nullptr;
  }

  const Umpire& umpire_;
  std::string typed_;
  std::string key_;
  std::size_t declared_ = 0;
  const Player* player_ = nullptr;
  const Piece* piece_ = nullptr;
  std::optional<Game::Force> force_;
};

void check_subject(const Game& game, const Subject& subject, std::optional<SideId> side) {
  const bool hidden = side && ((subject.player() != nullptr && subject.player()->side != side) ||
                               (subject.force() && side_of(*subject.force()) != side));
  if (subject.exists() && !hidden) return;
  Speller speller(subject.name().text());
  const auto consider = [&](const auto& roster) {
    for (const auto& thing : roster) {
      if (!side || thing.side == side) speller.consider(thing.name);
    }
  };
  consider(game.players);
  consider(game.armies);
  consider(game.pieces);
  throw Failure(code::unknown_name, {},
                fmt::format("{} has no player, army, side or unit named {}", side ? game.sides[*side].name : "the log",
                            quote(subject.name().text())),
                speller.remedy("`adjutant status` lists the names; leave the name out to see every account"));
}

void add_piece(Report& report, const Game& game, const Subject& subject, const Journal& journal) {
  const Piece& piece = *subject.piece();
  const std::string strength = piece.strength ? " with " + measured(*piece.strength, measure_of(piece.kind)) : "";
  report.verdict.push_back(
      fmt::format("{}, {} of {}, is {}", piece.full_name(), piece.what(), game.armies[piece.army].name,
                  piece.in_play() ? "in play" + strength : fmt::format("out of play since turn {}", piece.exit->turn)));
  Table history{{"Turn", "Line", "Statement", "Strength after", "Fate"}};
  for (const Episode& e : subject.history)
    history.rows.push_back({turn_cell(e.turn), line_cell(e.origin), e.statement, e.strength, e.fate});
  report.section({"History of " + piece.name}, std::move(history));

  Table caused{{"Turn", "Line", "Account", "Rule", "How", "Points"}};
  for (const Entry& entry : journal.entries()) {
    const Posting& posting = entry.posting;
    if (!subject.caused(posting)) continue;
    caused.rows.push_back({entry.turn, line_cell(entry.origin),
                           fmt::format("{} of {}", word(posting.account.book), posting.account.name(game)),
                           posting.rule, entry.reason.substr(piece.name.size() + 2), Cell::change(posting.points)});
  }
  report.add(Heading{"Points that " + piece.name + " caused"});
  report.add(caused.rows.empty() ? Block(Paragraph{"None."}) : std::move(caused));
}

Report explain_report(const Replay& replay, const std::optional<Subject>& subject, const Journal& journal) {
  const Game& game = replay.game();
  Report report = start_report(replay, "Postings");
  if (subject && subject->piece() != nullptr) add_piece(report, game, *subject, journal);
  std::size_t accounts = 0;
  for (const auto& [account, entries] : journal.by_account()) {
    if (subject && !subject->owns(account)) continue;
    const std::string balance =
        fmt::format("{}: {}", account_title(game, account), shown(replay.umpire().ledger.balance(account)));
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
  if (subject && subject->player() != nullptr && replay.umpire().rules("nhwc") != nullptr) {
    const Player& player = *subject->player();
    const std::string& force = player.army ? game.armies[*player.army].name : game.sides[player.side].name;
    report.add(Paragraph{fmt::format("NHWC bonus points are posted to armies. For those that {} shares in, explain {}.",
                                     player.name, force)});
  }
  add_assumptions(report, replay.umpire().assumptions());
  return report;
}

/// Calls `visit` with each entry and its account's balance after it.
void with_balances(const Journal& journal, const std::function<void(const Entry&, const Points&)>& visit) {
  std::map<Account, Points> balances;
  for (const Entry& entry : journal.entries()) visit(entry, balances[entry.posting.account] += entry.posting.points);
}

Table explain_sheet(const Game& game, const Journal& journal) {
  Table table{{"turn", "file", "line", "book", "account", "points", "balance", "rule", "reason"}};
  with_balances(journal, [&](const Entry& entry, const Points& balance) {
    const Posting& posting = entry.posting;
    table.rows.push_back({entry.turn, entry.origin.file_name(), std::int64_t{entry.origin.line},
                          word(posting.account.book), posting.account.name(game), posting.points, balance, posting.rule,
                          entry.reason});
  });
  return table;
}

void write_explain(Json& json, const Umpire& umpire, const std::optional<Subject>& subject, const Journal& journal) {
  write_game(json, umpire.game);
  json.key("postings").array([&] {
    with_balances(journal, [&](const Entry& entry, const Points& balance) {
      json.object([&] {
        json.field("turn", entry.turn);
        write_origin(json, entry.origin);
        json.field("book", entry.posting.account.book);
        json.field("account", entry.posting.account.name(umpire.game));
        json.field("points", entry.posting.points);
        json.field("balance", balance);
        json.field("rule", entry.posting.rule);
        json.field("reason", entry.reason);
      });
    });
  });
  if (subject && subject->piece() != nullptr) {
    json.objects("history", subject->history, [&](const Episode& episode) {
      json.field("turn", episode.turn);
      write_origin(json, episode.origin);
      json.field("statement", episode.statement);
      json.field("strength", episode.strength);
    });
  }
  write_assumptions(json, umpire);
}

}  // namespace

void run_explain(Job& job) {
  Replay replay = job.new_replay();
  std::optional<Subject> subject;
  if (job.options.arguments.size() > 1) subject.emplace(replay.umpire(), job.options.arguments[1]);
  Journal journal(replay.umpire(), [&](const Posting& posting) { return !subject || subject->wants(posting); });
  if (!job.replay(replay, job.options.arguments[0])) return;
  const Game& game = replay.game();
  const auto side = job.restrict_to_side(replay.umpire());
  if (subject) {
    check_subject(game, *subject, side);
    journal.keep([&](const Posting& posting) { return subject->owns(posting.account) || subject->caused(posting); });
  }
  if (side) journal.restrict_to(game, *side);
  if (side && subject) {
    // The rest of a statement may tell of the enemy.
    for (Episode& episode : subject->history)
      episode.statement.resize(std::min(episode.statement.find(' '), episode.statement.size()));
  }
  job.deliver({[&] { return explain_report(replay, subject, journal); }, [&] { return explain_sheet(game, journal); },
               [&](Json& json) { write_explain(json, replay.umpire(), subject, journal); }});
}

}  // namespace adjutant::cli
