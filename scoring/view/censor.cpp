#include "scoring/view/censor.hpp"

#include "scoring/umpire/open_questions.hpp"
#include "scoring/umpire/tables.hpp"
#include "scoring/view/situation.hpp"

namespace adjutant {
namespace {

using Owner = AccountKind::Owner;

std::vector<Book> books_in_use(const Umpire& umpire) {
  std::vector<Book> books = umpire.game.clubs.books();
  std::erase_if(books, [&](Book book) {
    const RuleSet* rules = umpire.rules(umpire.game.clubs.keeper_of(book).name);
    return rules == nullptr || rules->is_idle();
  });
  return books;
}

/// What players are ranked by: a campaign's scores, or else the points that move most as a battle goes on.
std::optional<Book> leading_book(const Umpire& umpire) {
  const Clubs& clubs = umpire.game.clubs;
  for (const Owner owner : {Owner::army, Owner::game, Owner::player}) {
    for (const Book book : books_in_use(umpire)) {
      if (clubs.kind_of(book).owner == owner &&
          clubs.keeper_of(book).has(Feature::pay_by_unit) == umpire.has(Feature::pay_by_unit))
        return book;
    }
  }
  return std::nullopt;
}

}  // namespace

Censor::Censor(Umpire& umpire, std::optional<TurnNumber> since, Wanted wanted)
    : umpire_(umpire), game_(umpire.game), chronicle_(umpire_, since, wanted.trends) {
  umpire_.watch(*this);
  if (wanted.postings) journal_.emplace(umpire_, [this](const Posting& /*posting*/) { return is_worth_keeping(); });
}

bool Censor::is_worth_keeping() {
  if (const auto since = chronicle_.since()) return game_.turn > *since;
  if (std::exchange(kept_turn_, game_.turn) != game_.turn) {
    fights_ = {};
    losses_.clear();
    if (journal_) journal_->keep([](const Entry& /*entry*/) { return false; });
  }
  return game_.turn > 0;
}

void Censor::on_combat(const Combat& combat) {
  if (!is_worth_keeping()) return;
  const std::string occasion = Occasion::of(umpire_).text;
  const bool is_clash = combat.action == Action::battle || combat.action == Action::melee;
  for (const Casualty& casualty : combat.casualties) {
    const Piece& piece = *casualty.piece;
    if (!is_clash && casualty.lost == 0 && !casualty.departure) continue;
    const std::string lost = casualty.lost > 0 ? measured(casualty.lost, measure_of(piece.kind)) : "";
    const char* result = !is_clash ? "" : !combat.winner ? "drawn" : combat.winner == piece.side ? "won" : "lost";
    fights_.at(piece.side.index)
        .push_back({game_.turn,
                    occasion,
                    result,
                    piece.name,
                    {lost, casualty.lost, true},
                    casualty.departure ? std::string(piece.fate_as_logged()) : ""});
    if (journal_ && casualty.lost > 0) losses_[{game_.statement, &piece}] = lost;
  }
}

void Censor::close_week() {
  chronicle_.finish();
  is_worth_keeping();  // The last turn may have been empty.
  since_ = std::min(chronicle_.since().value_or(chronicle_.baseline().turn), game_.turn);
  if (!journal_) return;
  for (const Side& side : game_.sides) {
    entries_.at(side.id.index) = as_seen_by(journal_->entries(), game_, side.id);
    accounts_.at(side.id.index) = by_account(entries_.at(side.id.index));
  }
}

Points Censor::at_start(Account account) const {
  return game_.turn == 0 ? umpire_.ledger.balance(account) : chronicle_.baseline().balances[account];
}

Figure Censor::figure_of(Account account) const {
  return Figure::points(std::string(account.kind(game_).word), account.name(game_), umpire_.ledger.balance(account));
}

std::vector<News> Censor::news_for(std::optional<SideId> side) const {
  std::vector<News> news;
  for (const Happening& happening : game_.timeline) {
    if (in_week(happening.turn) && (side ? happening.hearers.side == side : happening.hearers.everyone))
      news.push_back({happening.turn, happening.text});
  }
  return news;
}

Placing Censor::placing_of(const Player& player, Book book) const {
  std::vector<Account> accounts = Account::of(game_, book, player);
  // The first side's gain is the other's loss.
  const bool is_against = accounts.empty() && game_.clubs.kind_of(book).owner == Owner::game;
  if (is_against) accounts = Account::all(game_, book);
  const auto sum = [&](const auto& balance_of) {
    Points points;
    for (const Account account : accounts) points += balance_of(account);
    return is_against ? -points : points;
  };
  Placing placing{.name = player.name,
                  .title = player.title,
                  .side = game_.sides[player.side].name,
                  .score = sum([&](Account account) { return umpire_.ledger.balance(account); }),
                  .grade = player.rank ? std::string(word(*player.rank)) : "",
                  .party = player.party ? std::string(word(*player.party)) : "",
                  .retired = player.retired.has_value()};
  if (player.joined <= since_) placing.change = placing.score - sum([&](Account account) { return at_start(account); });
  for (const Chronicle::Moment& moment : chronicle_.history()) {
    if (moment.turn >= player.joined)
      placing.trend.push_back(approximate(sum([&](Account account) { return moment.balances[account]; }).value()));
  }
  return placing;
}

void Censor::add_placings(PublicKnowledge& known, Book book) const {
  known.ranked_by = game_.clubs.kind_of(book).title;
  auto offices = offices_in(game_);
  for (const Side& side : game_.sides) {
    Leaderboard& board = known.leaderboards.emplace_back(Leaderboard{side.full_name()});
    for (const Player& player : game_.players) {
      if (player.side == side.id) board.placings.emplace_back(placing_of(player, book)).offices = offices[player.id];
    }
    std::ranges::stable_sort(board.placings, std::greater<>(), &Placing::score);
    Ranker ranker;
    for (Placing& placing : board.placings) placing.rank = ranker.next(placing.score);
  }
}

PublicKnowledge Censor::for_public(Frame frame) {
  close_week();
  // Whether a value was used would tell what kinds of unit have fought.
  umpire_.lists_unused_assumptions = true;
  PublicKnowledge known{std::move(frame), since_, news_for(std::nullopt), umpire_.assumptions()};
  if (game_.ending && game_.ending->stated)
    known.verdict.push_back("The game ended in " + game_.describe(*game_.ending->stated));
  const std::optional<Book> leading = leading_book(umpire_);
  if (leading) add_placings(known, *leading);
  for (const Book book : books_in_use(umpire_)) {
    const Owner owner = game_.clubs.kind_of(book).owner;
    if (owner == Owner::side || (owner == Owner::player && (book == leading || !game_.ending))) continue;
    for (const Account account : Account::all(game_, book)) known.figures.push_back(figure_of(account));
  }
  for (const RuleBook* club : umpire_.open_books()) {
    if (club->reporter == nullptr) continue;
    Announcement told = club->reporter().announce(umpire_);
    std::ranges::move(told.verdict, std::back_inserter(known.verdict));
    std::ranges::move(told.figures, std::back_inserter(known.figures));
    known.clubs.push_back({std::string(club->name), std::move(told.data)});
  }
  if (std::string open = open_questions(umpire_).verdict; !open.empty()) known.verdict.push_back(std::move(open));
  for (const Site& site : game_.sites) {
    if (site.kind != SiteKind::loc)
      known.holdings.push_back({site.name, site.full_name(), site.kind == SiteKind::city, holder_of(game_, site)});
  }
  return known;
}

SideKnowledge Censor::for_side(SideId side) const {
  SideKnowledge known{game_.sides[side].name, news_for(side), fights_.at(side.index)};
  for (const Book book : books_in_use(umpire_)) {
    if (game_.clubs.kind_of(book).owner == Owner::side) known.figures.push_back(figure_of({book, side.index}));
  }
  for (KeyedList& list : survey_situation(umpire_, side).lists) {
    // The public part has these.
    if (list.key != "players" && list.key != "policies" && list.key != "results" && list.key != "sites")
      known.forces.push_back({std::move(list.key), std::move(list.heading), std::move(list.table)});
  }
  return known;
}

AccountKnowledge Censor::account_for(Account account, SideId side) const {
  const RuleBook& club = game_.clubs.keeper_of(account.book);
  AccountKnowledge known{account_title(game_, account),
                         std::string(account.kind(game_).word),
                         account.name(game_),
                         std::string(club.name),
                         at_start(account),
                         umpire_.ledger.balance(account)};
  const auto found = accounts_.at(side.index).find(account);
  if (found == accounts_.at(side.index).end()) return known;
  std::map<std::uint64_t, std::size_t> events;
  for (const Entry* entry : found->second) {
    const Posting& posting = entry->posting;
    const auto loss = losses_.find({entry->serial, posting.piece});
    const bool is_own_ship = posting.piece != nullptr && posting.piece->side == side && posting.piece->is_ship();
    const bool has_gist = club.reporter != nullptr && posting.rule != brought_forward;
    const std::string gist(has_gist ? club.reporter().gist_of(posting.rule) : posting.rule);
    known.items.push_back({.turn = entry->turn,
                           .occasion = posting.turns > 0 ? gist : entry->occasion->text,
                           .event = entry->occasion->kind == Occasion::Kind::other
                                        ? 0
                                        : events.emplace(entry->serial, events.size() + 1).first->second,
                           .rule = std::string(posting.rule),
                           .gist = gist,
                           .unit = entry->cause != nullptr ? *entry->cause : "",
                           .unit_lost = loss != losses_.end() ? loss->second : "",
                           .ship = is_own_ship ? std::string(spelt_out(*posting.piece->kind.ship)) : "",
                           .role = std::string(posting.role),
                           .reason = entry->full_reason(),
                           .points = posting.points});
  }
  return known;
}

PlayerKnowledge Censor::for_player(const Player& player) const {
  PlayerKnowledge known{player.name, player.full_name()};
  for (const Book book : books_in_use(umpire_)) {
    const Owner owner = game_.clubs.kind_of(book).owner;
    if (owner == Owner::side) continue;
    for (const Account account : owner == Owner::game ? Account::all(game_, book) : Account::of(game_, book, player))
      known.accounts.push_back(account_for(account, player.side));
  }
  return known;
}

}  // namespace adjutant
