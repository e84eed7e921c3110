#include "scoring/standings/league.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/case_conv.hpp>
#include <set>

#include "parser/seasons/layout.hpp"
#include "parser/text/unicode.hpp"

namespace adjutant {
namespace {

Cell name_cell_of(const Career& career) { return member_cell(career.member->name, career.member->key); }

Cell points_to_next(const Career& career) {
  return career.next_rank() != nullptr ? Cell(career.next_rank()->points - career.total()) : Cell();
}

Fraction share_won(const Career& career) {
  return {career.count(Finish::won), std::max<std::int64_t>(std::ssize(career.games), 1)};
}

}  // namespace

League::League(const RuleBook& club, const Settings& settings, const std::vector<Member>& members,
               std::optional<Ranking> by, bool is_home)
    : club_(club),
      by_(by.value_or(club.reporter != nullptr && club.reporter().ranks_by_points() ? Ranking::points : Ranking::wins)),
      ladder_(club.reporter != nullptr ? club.reporter().ladder(settings) : std::vector<Rung>()) {
  const Clubs& clubs = settings.clubs();
  const std::vector<Book> books = table_books(clubs);
  const auto own = std::ranges::find(books, &club, [&](Book book) { return &clubs.keeper_of(book); });
  std::optional<std::size_t> book;
  if (own != books.end()) {
    currency_ = &clubs.kind_of(*own);
    book = own - books.begin();
  }
  std::ranges::stable_sort(ladder_, {}, &Rung::points);
  std::vector<std::pair<std::array<Fraction, 3>, Career>> ranked;
  for (const Member& member : members) {
    Career career(member, club, book, ladder_, is_home);
    if (!career.steps.empty() || (is_home && member.enrolment != nullptr))
      ranked.emplace_back(merit(career), std::move(career));
  }
  std::ranges::sort(ranked, {}, [](const auto& each) { return unicode::folded(each.second.member->name); });
  // Whoever has not played comes last, whatever the order.
  const auto standing = [](const auto& each) { return std::pair(!each.second.games.empty(), each.first); };
  std::ranges::stable_sort(ranked, std::greater<>(), standing);
  for (std::size_t i = 0; i < ranked.size(); ++i) {
    const bool is_tied = i > 0 && standing(ranked[i]) == standing(ranked[i - 1]);
    ranked[i].second.place = is_tied ? ranked[i - 1].second.place : static_cast<std::int32_t>(i + 1);
  }
  for (auto& each : ranked) careers_.push_back(std::move(each.second));
}

std::string League::title() const { return boost::to_upper_copy(std::string(club_.name)); }

std::array<Fraction, 3> League::merit(const Career& career) const {
  const Fraction won(career.count(Finish::won));
  const Fraction unbeaten(-career.count(Finish::lost));
  const Fraction shown_points = career.points.value().rounded(2);
  switch (by_) {
    case Ranking::wins: return {won, unbeaten, shown_points};
    case Ranking::rate: return {share_won(career), won, shown_points};
    case Ranking::points: return {shown_points, won, unbeaten};
    case Ranking::games: break;
  }
  return {Fraction(std::ssize(career.games)), won, shown_points};
}

std::string League::order() const {
  const std::string points = currency_ != nullptr ? unicode::folded(currency_->title) : "";
  const std::array<std::vector<std::string>, 4> orders{{{"wins", "fewest defeats", points},
                                                        {"the share of games won", "wins", points},
                                                        {points, "wins", "fewest defeats"},
                                                        {"games played", "wins", points}}};
  std::vector<std::string> order = orders.at(ordinal(by_));
  std::erase(order, "");
  return joined(order, ", then ");
}

Table League::table() const {
  Table table{{{"#", "rank"},
               {"Player", "name"},
               {"Games", "games"},
               {"Won", "won"},
               {"Drawn", "drawn"},
               {"Lost", "lost"},
               {by_ == Ranking::rate ? "Rate" : "", "rate"},
               {currency_ != nullptr ? capitalised(std::string(currency_->word)) : "", "points"},
               {"Victories", "victories"},
               {"Defeats", "defeats"},
               {"Seal", "broken_seals"}}};
  for (const Career& career : careers_) {
    const Fraction rate = share_won(career) * 100;
    table.rows.push_back({career.place,
                          name_cell_of(career),
                          std::int64_t{std::ssize(career.games)},
                          career.count(Finish::won),
                          career.count(Finish::drawn),
                          career.count(Finish::lost),
                          {rate.fixed(0) + '%', rate, true},
                          currency_ != nullptr ? Cell(career.points) : Cell(),
                          career.by_level(Finish::won),
                          career.by_level(Finish::lost),
                          seal_mark(career.games)});
  }
  return table;
}

Table League::ranks() const {
  const bool has_opening = std::ranges::any_of(careers_, &Career::has_opening);
  const bool has_more =
      has_opening || std::ranges::any_of(careers_, [](const Career& each) { return !each.duties.is_zero(); });
  Table table{{{"Member", "name"},
               {"Side", "side"},
               {has_opening ? "Opening" : "", "opening"},
               Column::json("points"),
               Column::json("duties"),
               has_opening ? "Season" : "",
               {"Total", "total"},
               {"Rank", "grade"},
               Column::json("within_reach"),
               {"Next rank", "next"},
               Column::json("to_next")}};
  if (currency_ == nullptr || (ladder_.empty() && !has_more)) return table;
  std::vector<const Career*> seniors = mapped(careers_, [](const Career& career) { return &career; });
  std::ranges::stable_sort(seniors, std::greater<>(), &Career::total);
  for (const Career* each : seniors) {
    Cell rank = name_of(each->rank());
    if (each->rank(true) != nullptr) rank.text += fmt::format("; {} within reach", each->rank(true)->name);
    Cell next = name_of(each->next_rank());
    if (!next.text.empty())
      next.text = fmt::format("{} more for {}", points_to_next(*each).text, each->next_rank()->name);
    table.rows.push_back({name_cell_of(*each), each->side.empty() ? Cell() : Cell(capitalised(each->side), each->side),
                          each->has_opening ? Cell(each->opening) : Cell(), each->points, each->duties,
                          each->points + each->duties, each->total(), rank, name_of(each->rank(true)), next,
                          points_to_next(*each)});
  }
  return table;
}

Table League::promotions() const {
  Table table{{{"Date", "date"},
               {"Member", "name"},
               {"To", "grade"},
               {"After", "game"},
               {"Total", "total"},
               Column::json("needs_approval")}};
  for (const Career& career : careers_) {
    for (const Career::Step& step : career.steps) {
      for (const Rung* rung : step.reached) {
        table.rows.push_back(
            {step.date,
             name_cell_of(career),
             {capitalised(rung->name) + (rung->needs_approval ? ": within reach, if approved" : ""), rung->name},
             step.what,
             step.total,
             Cell::data(rung->needs_approval)});
      }
    }
  }
  std::ranges::stable_sort(table.rows, {}, [](const Row& row) { return std::pair(row[0].text.empty(), row[0].text); });
  return table;
}

Table League::sides() const {
  struct Sums {
    std::set<const Career*> players;
    std::map<Finish, std::int64_t> finishes;
    Points points;
  };
  std::map<std::string, Sums> sides;
  std::map<std::string, std::string> keys;
  for (const Career& career : careers_) {
    if (!career.side.empty()) sides[career.side].players.insert(&career);
    for (const Career::Step& step : career.steps) {
      if (step.game == nullptr) continue;
      const auto [key, is_new] = keys.try_emplace(step.part->side);
      if (is_new) key->second = seasons::side_key(key->first);
      Sums& sums = sides[or_else(career.side, key->second)];
      sums.players.insert(&career);
      ++sums.finishes[step.showdown.finish];
      sums.points += step.points;
    }
  }
  Table table{{{"Side", "side"},
               {"Players", "players"},
               {"Won", "won"},
               {"Drawn", "drawn"},
               {"Lost", "lost"},
               {currency_ != nullptr ? capitalised(std::string(currency_->word)) : "", "points"}}};
  for (auto& [side, sums] : sides) {
    table.rows.push_back({{capitalised(side), side},
                          std::int64_t{std::ssize(sums.players)},
                          sums.finishes[Finish::won],
                          sums.finishes[Finish::drawn],
                          sums.finishes[Finish::lost],
                          currency_ != nullptr ? Cell(sums.points) : Cell()});
  }
  return table;
}

Datum League::add_to(Report& report) const {
  Datum::Fields data{{"club", club_.name}, {"by", ranking_words.at(ordinal(by_))}};
  const auto add = [&](const char* key, Heading heading, Table table) {
    report.section(std::move(heading), table);
    data.push_back({key, std::make_shared<const Table>(std::move(table))});
  };
  add("players", {fmt::format("{}, by {}", title(), order())}, table());
  add("members", {ladder_.empty() ? "Members" : "Ranks", true}, ranks());
  if (!ladder_.empty() && std::ranges::none_of(careers_, &Career::has_opening))
    report.add(Bullets{{"No opening points are given, so these go by the points counted here alone."}});
  add("promotions", {"Promotions", true}, promotions());
  add("sides", {"Totals by side", true}, sides());
  return data;
}

Table League::sheet(const std::deque<League>& leagues, const Clubs& clubs) {
  std::vector<std::string> names = split("rank player games won drawn lost", ' ');
  for (const Book book : table_books(clubs)) names.emplace_back(clubs.kind_of(book).word);
  std::ranges::move(split("total club victories defeats side opening duties career grade within_reach to_next", ' '),
                    std::back_inserter(names));
  Table table{mapped(names, Column::csv)};
  for (const League& league : leagues) {
    for (const Career& career : league.careers_) {
      Row& row = table.rows.emplace_back(Row{career.place, career.member->name, std::int64_t{std::ssize(career.games)},
                                             career.count(Finish::won), career.count(Finish::drawn),
                                             career.count(Finish::lost)});
      for (const Book book : table_books(clubs))
        row.emplace_back(&clubs.kind_of(book) == league.currency_ ? career.points : Points());
      row.insert(row.end(),
                 {career.points, league.club(), career.by_level(Finish::won), career.by_level(Finish::lost),
                  career.side, career.has_opening ? Cell(career.opening) : Cell(), career.duties, career.total(),
                  name_of(career.rank()), name_of(career.rank(true)), points_to_next(career)});
    }
  }
  return table;
}

}  // namespace adjutant
