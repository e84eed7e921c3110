#include "scoring/standings/club_table.hpp"

#include <fmt/format.h>

#include <set>

namespace adjutant {
namespace {

Showdown by_the_ending(const Game& game, const Player& player) {
  const std::optional<Outcome>& outcome = game.ending->outcome;
  if (!outcome) return {};
  if (!outcome->winner) return {Finish::drawn};
  return {outcome->winner == player.side ? Finish::won : Finish::lost, outcome->graded().result};
}

Finish finish_of(const Umpire& umpire, const Player& player) {
  for (const Reporter* club : reporters(umpire.open_books())) {
    if (const auto finish = club->finish_of(player, umpire)) return *finish;
  }
  return by_the_ending(umpire.game, player).finish;
}

Points points_of(const Umpire& umpire, const Player& player, Book book) {
  Points sum;
  for (const Account account : Account::of(umpire.game, book, player)) sum += umpire.ledger.balance(account);
  return sum;
}

/// A row for each front, on which an army's bonus is given once.
std::vector<seasons::Bout> bouts_of(const Umpire& umpire) {
  const Game& game = umpire.game;
  const std::vector<const RuleBook*> clubs = clubs_with_tables(umpire.open_books());
  const auto with_fronts = std::ranges::find_if(clubs, [](const RuleBook* club) { return club->has(Feature::fronts); });
  std::vector<Judged> results;
  if (with_fronts != clubs.end()) {
    results = (*with_fronts)->reporter().results(umpire);
  } else if (const auto& outcome = game.ending->outcome) {
    results = {{"", outcome->graded().result, outcome->winner}};
  }
  std::set<ArmyId> paid;
  return mapped(results, [&](const Judged& judged) {
    seasons::Bout bout{.date = game.date,
                       .scenario = game.title.value_or(""),
                       .id = game.id.value_or(""),
                       .club = joined(names_of(clubs), " "),
                       .turns = game.ending->completed_turns,
                       .result = judged.result,
                       .is_maneuver = game.maneuver};
    if (judged.winner) bout.winner = judged.winner->index;
    for (const Side& side : game.sides) {
      const Army& army = game.armies[judged.front.empty() ? side.armies[0] : judged.front[side.id.index]];
      seasons::Camp& camp = bout.camps.at(side.id.index) = {side.name};
      for (const Player& player : game.players) {
        if (judged.front.empty() ? player.side == side.id : player.plays(army)) camp.players.push_back(player.name);
      }
      if (!judged.front.empty()) bout.front += (bout.front.empty() ? "" : " v ") + army.name;
      if (with_fronts == clubs.end()) continue;
      constexpr std::int64_t millionths = 1'000'000;
      const Points bonus = paid.insert(army.id).second ? umpire.ledger.balance(Account::bonus(army.id)) : Points();
      camp.bonus = Amount{.numerator = (bonus.value() * millionths).ceiling(), .denominator = millionths};
    }
    return bout;
  });
}

}  // namespace

std::vector<const RuleBook*> clubs_with_tables(const std::vector<const RuleBook*>& books) {
  std::vector<const RuleBook*> clubs = books;
  std::erase_if(clubs,
                [](const RuleBook* club) { return std::ranges::none_of(club->accounts, &AccountKind::in_club_table); });
  return clubs.empty() ? books : clubs;
}

std::string_view word(Finish finish) {
  constexpr std::array<std::string_view, 4> words{"won", "drawn", "lost", "no result"};
  return words.at(ordinal(finish));
}

std::vector<Book> table_books(const Clubs& clubs) {
  std::vector<Book> books = clubs.books();
  std::erase_if(books, [&](Book book) { return !clubs.kind_of(book).in_club_table; });
  std::ranges::stable_sort(books, {}, [&](Book book) { return clubs.kind_of(book).owner; });
  return books;
}

ClubGame summarise(const Umpire& umpire, std::string file) {
  const Game& game = umpire.game;
  ClubGame summary{std::move(file),
                   game.title.value_or(""),
                   game.id,
                   game.turn,
                   game.ending.has_value(),
                   {},
                   umpire.assumptions(),
                   house_rules_of(umpire.settings),
                   umpire.open_books()};
  summary.date = game.date;
  summary.origin = whole_file(summary.file).origin;
  if (game.ending) summary.completed_turns = game.ending->completed_turns;
  if (game.ending && !umpire.has(Feature::umpire)) summary.bouts = bouts_of(umpire);
  summary.seal_broken = !game.seals.intact;
  for (const Reporter* club : reporters(umpire.open_books())) {
    if (!game.ending && !summary.decided) summary.decided = club->decided_at(umpire);
  }
  for (const Diagnostic& doubt : umpire.diagnostics.list()) {
    if (is_doubt(doubt))
      summary.notes.push_back(
          fmt::format("{} line {}: {}", doubt.where.origin.file_name(), doubt.where.origin.line, doubt.message));
  }
  for (const auto& [setting, rule] : summary.house_rules)
    summary.notes.push_back(fmt::format("{}: house rule {} {} in place of {}", summary.file, setting->key, rule.value,
                                        setting->initial_text()));
  const std::vector<Book> books = table_books(game.clubs);
  for (const Player& player : game.players) {
    Appearance& part = summary.appearances.emplace_back(Appearance{
        player.name, player.declared, player.army ? game.armies[*player.army].name : game.sides[player.side].name});
    part.side = game.sides[player.side].name;
    if (!game.ending) continue;
    part.finish = finish_of(umpire, player);
    for (const RuleBook* club : clubs_with_tables(umpire.open_books())) {
      const auto own = club->reporter != nullptr ? club->reporter().showdown_of(player, umpire) : std::nullopt;
      part.showdowns[club] = own.value_or(by_the_ending(game, player));
    }
    for (const Book book : books) part.points.push_back(points_of(umpire, player, book));
  }
  return summary;
}

Cell member_cell(const std::string& name, const std::string& key) {
  Cell cell(name);
  cell.subject = name;
  cell.link = key;
  return cell;
}

std::int64_t Member::count(Finish finish) const {
  return std::ranges::count(games, finish, [](const auto& game) { return game.second->finish; });
}

Cell seal_mark(const std::vector<const ClubGame*>& games) {
  std::vector<std::string> titles;
  for (const ClubGame* game : games) {
    if (game->seal_broken) titles.push_back(game->called());
  }
  return {titles.empty() ? "" : "BROKEN: " + joined(titles, " | "), titles};
}

std::vector<Member> club_table(const std::vector<ClubGame>& games) {
  std::map<std::string, Member> by_name;
  for (const ClubGame& game : games) {
    if (!game.ended) continue;
    for (const Appearance& part : game.appearances) {
      Member& member = by_name.try_emplace(part.key, Member{.name = part.player, .key = part.key}).first->second;
      member.games.emplace_back(&game, &part);
      member.points.resize(part.points.size());
      for (std::size_t i = 0; i < part.points.size(); ++i) {
        member.points[i] += part.points[i];
        member.total += part.points[i];
      }
    }
  }
  std::vector<Member> table = mapped(by_name, [](const auto& each) { return each.second; });
  for (Member& member : table) {
    std::ranges::stable_sort(member.games, {},
                             [](const auto& played) { return std::pair(!played.first->date, played.first->date); });
  }
  std::ranges::stable_sort(table, std::greater<>(),
                           [](const Member& member) { return std::pair(member.total, member.count(Finish::won)); });
  return table;
}

void warn_of_unequal_rules(const std::vector<ClubGame>& games, Diagnostics& diagnostics) {
  const auto values = [](const ClubGame& game, const Setting* setting) {
    std::vector<std::string> list;
    for (const ChangedSetting& changed : game.house_rules) {
      if (changed.setting == setting) list.push_back(changed.rule.value);
    }
    return list.empty() ? setting->initial_text() : joined(list, ", then ");
  };
  std::set<const Setting*> compared;
  for (const ClubGame& game : games) {
    for (const ChangedSetting& changed : game.house_rules) {
      const Setting* setting = changed.setting;
      if (!game.ended || !compared.insert(setting).second) continue;
      const auto other = std::ranges::find_if(games, [&](const ClubGame& each) {
        return each.ended && std::ranges::count(each.rules, setting->rule_set(), &RuleBook::name) > 0 &&
               values(each, setting) != values(game, setting);
      });
      if (other == games.end()) continue;
      diagnostics.add({code::house_rules_differ,
                       {changed.rule.origin},
                       fmt::format("the games were played under different house rules: `{}` is {} here, but {} in {}",
                                   setting->key, values(game, setting), values(*other, setting), other->called()),
                       "give every game the same `set` line, or keep them in separate tables",
                       {other->origin},
                       1});
    }
  }
}

}  // namespace adjutant
