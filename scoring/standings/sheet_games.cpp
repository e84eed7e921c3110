// A sheet's rows as games. Their points come from the clubs' own rules, by replaying the least log that ends so.

#include <fmt/format.h>

#include "parser/text/unicode.hpp"
#include "scoring/standings/club_games.hpp"
#include "scoring/view/inquiry.hpp"
#include "scoring/view/replaying.hpp"

namespace adjutant {
namespace {

using Books = std::vector<const RuleBook*>;

class Paymaster {
 public:
  explicit Paymaster(const Settings& settings) : settings_(settings), books_(table_books(settings.clubs())) {}

  /// For a player of that camp, in each of the table's books, without the bonus.
  std::vector<Points> points(const seasons::Bout& bout, std::size_t camp, const Books& clubs) {
    if (std::ranges::none_of(clubs[0]->accounts, &AccountKind::in_club_table))
      return std::vector<Points>(books_.size());
    const std::string log = fmt::format(
        "game \"A\"{}\nrules {}\nside a\nplayer p\nside b\nplayer q\nturn {}\nend {}{}{} \"a sheet\"\n",
        bout.is_maneuver ? " maneuver" : "", joined(names_of(clubs), " "), std::max<std::int64_t>(bout.turns, 1),
        word(*bout.result), bout.winner ? " by a" : "", bout.turns == 0 ? " midturn" : "");
    const auto [paid, is_new] = paid_.try_emplace(log);
    if (is_new) {
      FileReader none;
      Replay replay(settings_);
      replay.umpire().allows_idle_what_ifs = true;
      replay.run(memory_file("row", log), none);
      if (replay.diagnostics().has_errors())
        throw Failure(code::bad_cell, {bout.origin}, "a row is too little to score a game under these rules",
                      "give its log");
      paid->second = mapped(summarise(replay.umpire(), "").appearances, &Appearance::points);
    }
    return paid->second.at(bout.winner == camp ? 0 : 1);
  }

  void add_bonus(Appearance& part, const Amount& bonus) const {
    part.points.at(static_cast<std::size_t>(std::ranges::find(books_, Book::bonus) - books_.begin())) +=
        Points(value_of(bonus));
  }

 private:
  const Settings& settings_;
  std::vector<Book> books_;
  std::map<std::string, std::vector<std::vector<Points>>> paid_;
};

Books clubs_of(const seasons::Bout& bout, const std::vector<std::string>& rule_sets, const Clubs& clubs) {
  if (bout.club.empty() && rule_sets.empty())
    throw Failure(code::usage, whole_file(bout.origin.file->name),
                  "this sheet does not say which club its games are for", "add a column Club",
                  {NextStep::Kind::choose_club, names_of(clubs_with_tables(clubs.all()))});
  try {
    Books books = clubs_with_tables(find_rule_books(clubs, bout.club.empty() ? rule_sets : plain_words(bout.club)));
    std::ranges::sort(books, {}, [&](const RuleBook* book) { return std::ranges::find(clubs.all(), book); });
    return books;
  } catch (Failure& failure) {
    if (!bout.club.empty()) failure.diagnostic.where = {bout.origin};
    throw;
  }
}

Showdown showdown_in(const seasons::Bout& bout, std::size_t camp) {
  return bout.winner ? Showdown{bout.winner == camp ? Finish::won : Finish::lost, bout.result}
                     : Showdown{Finish::drawn};
}

void enter_players(ClubGame& game, Paymaster& paymaster) {
  const bool has_bonus = any_has(game.rules, Feature::fronts);
  std::map<std::string, std::pair<std::size_t, std::vector<Showdown>>> fought;
  for (const seasons::Bout& bout : game.bouts) {
    for (const std::size_t index : {0U, 1U}) {
      const seasons::Camp& camp = bout.camps.at(index);
      if (has_bonus && game.ended && !camp.bonus)
        throw Failure(
            code::not_a_sheet, whole_file(game.file), fmt::format("this sheet has no bonus for {}", camp.side),
            fmt::format("add a column `{} bonus`, and one for the other side; an empty cell is 0", camp.side));
      for (const std::string& player : camp.players) {
        const auto [own, is_new] = fought.try_emplace(unicode::folded(player), game.appearances.size(), 0);
        if (is_new)
          game.appearances.push_back(
              {.player = player, .declared = bout.origin, .force = camp.side, .side = camp.side});
        if (!game.ended) continue;
        Appearance& part = game.appearances[own->second.first];
        if (is_new) part.points = paymaster.points(bout, index, game.rules);
        if (has_bonus) paymaster.add_bonus(part, *camp.bonus);
        own->second.second.push_back(showdown_in(bout, index));
        const Showdown all = over_all_fronts(own->second.second);
        part.finish = all.finish;
        for (const RuleBook* club : game.rules) {
          const bool is_graded = all.level && !club->has(Feature::fronts);
          part.showdowns[club] = {all.finish, is_graded ? Outcome{*all.level, SideId{0}}.graded().result : all.level};
        }
      }
    }
  }
}

bool is_further_front(const seasons::Bout& first, const seasons::Bout& bout) {
  const bool has_same_army =
      first.camps[0].players == bout.camps[0].players || first.camps[1].players == bout.camps[1].players;
  return !first.front.empty() && !bout.front.empty() && has_same_army && first.origin.file == bout.origin.file &&
         std::tie(first.date, first.scenario, first.id, first.turns) ==
             std::tie(bout.date, bout.scenario, bout.id, bout.turns);
}

}  // namespace

std::vector<ClubGame> games_of(const std::vector<seasons::Bout>& bouts, const std::vector<std::string>& rule_sets,
                               const Settings& settings) {
  if (!rule_sets.empty()) find_rule_books(settings.clubs(), rule_sets);
  std::vector<ClubGame> games;
  for (const seasons::Bout& bout : bouts) {
    const auto is_beside = [&](const seasons::Bout& other) { return is_further_front(other, bout); };
    if (games.empty() || std::ranges::none_of(games.back().bouts, is_beside) ||
        std::ranges::count(games.back().bouts, bout.front, &seasons::Bout::front) > 0) {
      const auto turns = static_cast<TurnNumber>(bout.turns);
      games.push_back({.file = bout.origin.file->name,
                       .title = bout.scenario,
                       .id = bout.id.empty() ? std::nullopt : std::optional(bout.id),
                       .turn = turns,
                       .ended = true,
                       .rules = clubs_of(bout, rule_sets, settings.clubs()),
                       .date = bout.date,
                       .completed_turns = turns,
                       .origin = bout.origin});
      games.back().content = games.back().cited();
    }
    ClubGame& game = games.back();
    game.ended = game.ended && bout.result;
    game.bouts.push_back(bout);
    game.bouts.back().club = joined(names_of(game.rules), " ");
  }
  Paymaster paymaster(settings);
  for (ClubGame& game : games) enter_players(game, paymaster);
  return games;
}

}  // namespace adjutant
