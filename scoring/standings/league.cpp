#include "scoring/standings/league.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/case_conv.hpp>

#include "parser/text/unicode.hpp"

namespace adjutant {

std::array<Fraction, 3> League::Line::merit(Ranking by) const {
  const Fraction won(count(Finish::won));
  const Fraction unbeaten(-count(Finish::lost));
  const Fraction shown_points = points.value().rounded(2);
  switch (by) {
    case Ranking::wins: return {won, unbeaten, shown_points};
    case Ranking::rate: return {won / games, won, shown_points};
    case Ranking::points: return {shown_points, won, unbeaten};
    case Ranking::games: break;
  }
  return {Fraction(games), won, shown_points};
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

Cell League::Line::by_level(Finish finish) const {
  constexpr EnumMap<Result, std::string_view> sizes{{"in detail", "major", "minor", "by maneuver", ""}};
  std::vector<std::string> parts;
  Datum::Fields counts;
  if (levels.contains(finish)) {
    for (const auto& [level, count] : levels.at(finish)) {
      parts.push_back(fmt::format("{} {}", count, sizes[level]));
      counts.push_back({std::string(word(level)), count});
    }
  }
  return {joined(parts, ", "), counts};
}

League::League(const RuleBook& club, const Clubs& clubs, const std::vector<Member>& members, std::optional<Ranking> by)
    : club_(club),
      by_(by.value_or(club.reporter != nullptr && club.reporter().ranks_by_points() ? Ranking::points
                                                                                    : Ranking::wins)) {
  const std::vector<Book> books = table_books(clubs);
  const auto own = std::ranges::find(books, &club, [&](Book book) { return &clubs.keeper_of(book); });
  if (own != books.end()) currency_ = &clubs.kind_of(*own);
  for (const Member& member : members) {
    Line line{&member};
    for (const auto& played : member.games) {
      const auto found = played.second->showdowns.find(&club);
      if (found == played.second->showdowns.end()) continue;
      const Showdown& showdown = found->second;
      ++line.games;
      line.played.push_back(played.first);
      ++line.finishes[showdown.finish];
      if (showdown.level) ++line.levels[showdown.finish][*showdown.level];
    }
    if (own != books.end()) line.points = member.points.at(static_cast<std::size_t>(own - books.begin()));
    if (line.games > 0) lines_.push_back(std::move(line));
  }
  std::ranges::sort(lines_, {}, [](const Line& line) { return unicode::folded(line.member->name); });
  std::ranges::stable_sort(lines_, std::greater<>(), [&](const Line& line) { return line.merit(by_); });
  for (std::size_t i = 0; i < lines_.size(); ++i) {
    const bool is_tied = i > 0 && lines_[i].merit(by_) == lines_[i - 1].merit(by_);
    lines_[i].rank = is_tied ? lines_[i - 1].rank : static_cast<std::int32_t>(i + 1);
  }
}

Datum League::add_to(Report& report) const {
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
  for (const Line& line : lines_) {
    const Fraction rate = Fraction(line.count(Finish::won), line.games) * 100;
    table.rows.push_back({line.rank,
                          line.member->name,
                          line.games,
                          line.count(Finish::won),
                          line.count(Finish::drawn),
                          line.count(Finish::lost),
                          {rate.fixed(0) + '%', rate, true},
                          currency_ != nullptr ? Cell(line.points) : Cell(),
                          line.by_level(Finish::won),
                          line.by_level(Finish::lost),
                          seal_mark(line.played)});
  }
  report.section({fmt::format("{}, by {}", boost::to_upper_copy(std::string(club_.name)), order())}, table);
  constexpr std::array<std::string_view, 4> rankings{"wins", "rate", "points", "games"};
  return Datum::Fields{{"club", club_.name},
                       {"by", rankings.at(ordinal(by_))},
                       {"players", std::make_shared<const Table>(std::move(table))}};
}

void League::add_columns(Table& sheet, const std::vector<Member>& members) const {
  const std::size_t first = sheet.columns.size();
  for (const char* name : {"rank", "won", "drawn", "lost", "victories", "defeats"})
    sheet.columns.push_back(Column::csv(fmt::format("{}_{}", club_.name, name)));
  for (const Line& line : lines_) {
    Row& row = sheet.rows.at(static_cast<std::size_t>(line.member - members.data()));
    row.resize(first);
    row.insert(row.end(), {line.rank, line.count(Finish::won), line.count(Finish::drawn), line.count(Finish::lost),
                           line.by_level(Finish::won), line.by_level(Finish::lost)});
  }
  for (Row& row : sheet.rows) row.resize(sheet.columns.size());
}

}  // namespace adjutant
