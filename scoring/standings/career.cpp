#include "scoring/standings/career.hpp"

#include <fmt/format.h>

namespace adjutant {
namespace {

std::vector<const Appearance*> opponents_in(const Career::Step& step) {
  std::vector<const Appearance*> others;
  for (const Appearance& other : step.game->appearances) {
    if (other.side != step.part->side) others.push_back(&other);
  }
  return others;
}

std::string in_words(const Showdown& showdown) {
  if (!showdown.level)
    return showdown.finish == Finish::drawn ? "Draw" : capitalised(std::string(word(showdown.finish)));
  const bool won = showdown.finish == Finish::won;
  if (showdown.level == Result::defeat_in_detail) return won ? "Victory in detail" : "Defeated in detail";
  const std::string_view level = word(*showdown.level);
  return capitalised(fmt::format("{} {}", level.substr(0, level.find('-')), won ? "victory" : "defeat"));
}

}  // namespace

Cell name_of(const Rung* rung) { return rung != nullptr ? Cell(capitalised(rung->name), rung->name) : Cell(); }

Career::Career(const Member& of, const RuleBook& club, std::optional<std::size_t> book, const std::vector<Rung>& ladder,
               bool is_home)
    : member(&of), rungs(&ladder), has_points(book.has_value()) {
  for (const auto& [game, part] : of.games) {
    const auto showdown = part->showdowns.find(&club);
    if (showdown == part->showdowns.end()) continue;
    steps.push_back(
        {game->date, game->called(), game, part, showdown->second, book ? part->points.at(*book) : Points()});
    games.push_back(game);
    points += steps.back().points;
  }
  if (is_home && of.enrolment != nullptr) {
    has_opening = of.enrolment->opening.has_value();
    opening = Points(value_of(of.enrolment->opening.value_or(Amount())));
    side = of.enrolment->side;
  }
  for (const seasons::Duty* duty : is_home ? of.duties : std::vector<const seasons::Duty*>()) {
    steps.push_back({.date = duty->date,
                     .what = duty->what.empty() ? "Duties" : "Duty: " + duty->what,
                     .points = Points(value_of(duty->points))});
    duties += steps.back().points;
  }
  std::ranges::stable_sort(steps, {}, [](const Step& step) { return std::pair(!step.date, step.date); });
  Points running = opening;
  Points highest = opening;
  for (Step& step : steps) {
    step.total = running += step.points;
    for (const Rung& rung : ladder) {
      if (highest < rung.points && rung.points <= std::min(running, total())) step.reached.push_back(&rung);
    }
    highest = std::max(highest, running);
  }
}

std::int64_t Career::count(Finish finish) const {
  return std::ranges::count_if(
      steps, [&](const Step& step) { return step.game != nullptr && step.showdown.finish == finish; });
}

Cell Career::by_level(Finish finish) const {
  constexpr EnumMap<Result, std::string_view> sizes{{"in detail", "major", "minor", "by maneuver", ""}};
  std::vector<std::string> parts;
  Datum::Fields counts;
  for (const Result level : every<Result>) {
    const auto count = std::ranges::count(steps, Showdown{finish, level}, &Step::showdown);
    if (count == 0) continue;
    parts.push_back(fmt::format("{} {}", count, sizes[level]));
    counts.push_back({std::string(word(level)), count});
  }
  return {joined(parts, ", "), counts};
}

const Rung* Career::rank(bool with_approval) const {
  const Rung* highest = nullptr;
  for (const Rung& rung : *rungs) {
    if (rung.needs_approval == with_approval && rung.points <= total()) highest = &rung;
  }
  return highest;
}

const Rung* Career::next_rank() const {
  const auto next = std::ranges::find_if(*rungs, [&](const Rung& rung) { return rung.points > total(); });
  return next != rungs->end() ? &*next : nullptr;
}

std::string Career::standing() const {
  std::string words =
      fmt::format("{} won, {} drawn, {} lost", count(Finish::won), count(Finish::drawn), count(Finish::lost));
  if (has_points) words += fmt::format("; {} points", shown(total()));
  if (rank() != nullptr) words += "; " + rank()->name;
  if (rank(true) != nullptr) words += fmt::format(", with {} within reach", rank(true)->name);
  if (const Rung* next = next_rank())
    words += fmt::format("; {} more for {}{}", shown(next->points - total()), next->name,
                         next->needs_approval ? ", which needs approval" : "");
  return words;
}

Table Career::record() const {
  const auto column = [](const char* heading, const char* name) { return Column(heading, name, name); };
  Table table{{column("Date", "date"), column("Game", "game"), column("As", "as"), column("Against", "against"),
               column("Turns", "turns"), column("Result", "level"), column("Points", "points"),
               column("Total", "total"), column("Promotion", "promotion"), Column::data("result")}};
  const auto paid = [&](const Points& figure) { return has_points ? Cell(figure) : Cell(); };
  if (has_opening) table.rows.push_back({{}, "Opening points", {}, {}, {}, {}, {}, paid(opening), {}, {}});
  for (const Step& step : steps) {
    Row& row = table.rows.emplace_back(Row{{step.date.value_or(""), step.date, true}, step.what});
    if (step.game != nullptr) {
      const std::vector<std::string> names = mapped(opponents_in(step), &Appearance::player);
      row.insert(row.end(),
                 {step.part->force, {a_few(names, 4), names}, step.game->completed_turns, in_words(step.showdown)});
    }
    row.resize(6);
    const auto words = [](const Rung* rung) { return rung->name + (rung->needs_approval ? " within reach" : ""); };
    row.insert(row.end(), {paid(step.points), paid(step.total), capitalised(joined(mapped(step.reached, words), ", ")),
                           step.game != nullptr ? Cell(word(step.showdown.finish)) : Cell()});
  }
  return table;
}

Table Career::opponents() const {
  std::map<std::string, std::pair<std::string, std::vector<Finish>>> met;
  for (const Step& step : steps) {
    for (const Appearance* other : step.game != nullptr ? opponents_in(step) : std::vector<const Appearance*>())
      met.try_emplace(other->key, other->player, std::vector<Finish>())
          .first->second.second.push_back(step.showdown.finish);
  }
  Table table{{{"Opponent", "name"}, {"Games", "games"}, {"Won", "won"}, {"Drawn", "drawn"}, {"Lost", "lost"}}};
  for (const auto& [key, each] : met) {
    Row& row = table.rows.emplace_back(Row{member_cell(each.first, key), std::int64_t{std::ssize(each.second)}});
    for (const Finish finish : {Finish::won, Finish::drawn, Finish::lost})
      row.emplace_back(std::int64_t{std::ranges::count(each.second, finish)});
  }
  return table;
}

}  // namespace adjutant
