#include <fmt/format.h>

#include "parser/language/remarks.hpp"
#include "parser/sheet_lines/sheet_log.hpp"
#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant::sheets {
namespace {

void add_part(const RowReader& row, Line& line, Column column, std::string_view keyword,
              const std::optional<std::string>& value) {
  if (value) line.add(fmt::format(" {} {}", keyword, *value), row.cell(column));
}

template <class Enum>
std::optional<Enum> add_choice(const RowReader& row, Line& line, Column column, std::string_view keyword,
                               std::string_view what) {
  const auto value = row.choice<Enum>(column, what);
  if (value)
    add_part(row, line, column, keyword,
             std::is_same_v<Enum, Rating> ? capitalised(std::string(word(*value))) : std::string(word(*value)));
  return value;
}

std::string key_of(const RowReader& row) { return unicode::folded(row.cell(Column::name)->text); }

std::vector<std::string> items_in(std::string text) {
  for (std::size_t at = text.find(" and "); at != std::string::npos; at = text.find(" and ", at))
    text.replace(at, 4, ",");
  std::ranges::replace_if(
      text, [](char c) { return c == ';' || c == '&' || c == '/' || c == '+'; }, ',');
  return split(text, ',');
}

Column column_of(Measure measure) {
  return measure == Measure::men ? Column::men : measure == Measure::guns ? Column::guns : Column::supply;
}

}  // namespace

void SheetLog::add_owner(const RowReader& row, Line& line, const std::optional<std::string>& implied) {
  const Cell* cell = row.cell(Column::side);
  auto& sides = row.sheet().subject == Subject::players ? player_sides_ : force_sides_;
  auto side = cell != nullptr ? side_in(row) : implied;
  if (!side && cell == nullptr && is_updating()) {
    // Only a newcomer needs one, and without it he may be a slip of the pen.
    const auto old = known(row);
    line.is_partial = !old;
    if (!old && !sides.contains(key_of(row))) return;
    side = old ? old->side : sides.at(key_of(row));
  }
  if (side) {
    line.add(" of " + safe_name(*side), cell);
    sides.emplace(key_of(row), *side);
  } else if (row.sheet().has(Column::side)) {
    row.require(Column::side, "a side");
  } else {
    const Cell& name = *row.cell(Column::name);
    row.refuse(name, fmt::format("it is not said which side {} is on", name.text), "add a column `Side`");
  }
}

void SheetLog::add_player(const RowReader& row, Line& line) {
  const bool has_none = row.says_nobody(Column::party);
  const auto party = has_none ? std::nullopt : row.choice<PoliticalParty>(Column::party, "a party");
  const auto& sides = conventions_.side_of_party;
  add_owner(row, line, party && sides.contains(*party) ? std::optional(sides.at(*party)) : std::nullopt);
  if (party) add_part(row, line, Column::party, "party", std::string(word(*party)));
  if (has_none && is_updating()) line.add(" party none", row.typed(Column::party));
  if (row.sheet().has(Column::office)) add_offices(row);
  add_choice<Rank>(row, line, Column::rank, "rank", "a rank");
  add_part(row, line, Column::state, "state", row.state());
  add_choice<Sphere>(row, line, Column::background, "background", "a background");
  add_part(row, line, Column::score, "score", row.amount(Column::score));
  // No score depends on it, so a remark in its place is no reason to refuse the sheet.
  if (const Cell* email = row.cell(Column::email); email != nullptr && is_email_address(email->text)) {
    add_part(row, line, Column::email, "email", in_quotes(email->text));
  } else if (email != nullptr) {
    line.leave_out("an email that is not one address", "an email that is not one address");
  }
}

void SheetLog::add_offices(const RowReader& row) {
  const Cell* player = row.cell(Column::name);
  if (is_updating()) offices_.push_back({&row.sheet(), {{"dismiss " + name_in(*player, Subject::players), player}}});
  const Cell* cell = row.cell(Column::office);
  if (cell == nullptr || row.says_nobody(Column::office)) return;
  // A comma may part two offices, or an office from its state.
  std::vector<Seat> seats;
  for (const std::string& item : items_in(cell->text)) {
    if (const auto seat = seat_in(item)) {
      seats.push_back(*seat);
    } else if (!seats.empty() && seats.back().office >= Office::governor && seats.back().where.empty()) {
      seats.back().where = item;
    } else {
      row.refuse(*cell, quote(item) + " is not an office",
                 "write President, Vice-President, SecWar, SecNav, SecTreas, Cabinet, or one such as Governor of Ohio "
                 "or Congressman for Ohio");
    }
  }
  for (const auto& [office, where] : seats) {
    Line& line = offices_.emplace_back(Line{&row.sheet(), {{"appoint " + name_in(*player, Subject::players), player}}});
    line.add(fmt::format(" {}", word(office)), cell);
    if (office < Office::governor) continue;
    const auto seat = where.empty() ? row.state() : std::string(state_letters(where).value_or(where));
    if (!seat)
      row.refuse(*cell, "it is not said for which state",
                 fmt::format("write it as in `{} of Ohio`", capitalised(std::string(word(office)))));
    const std::string name = seat.value_or("");
    line.add(' ' + (name.size() == 2 ? capitalised(name.substr(0, 1)) + capitalised(name.substr(1)) : safe_name(name)),
             cell);
  }
}

void SheetLog::add_city(const RowReader& row, Line& line) {
  const auto old = known(row);
  line.is_partial = !row.sheet().has(Column::level);
  if (!old && !line.is_partial) row.require(Column::level, "the city's level");
  add_part(row, line, Column::level, "level", grouped(row.count(Column::level).value_or(old ? old->level : 1)));
  add_part(row, line, Column::place, "at", row.place());
  add_part(row, line, Column::state, "state", row.state());
  const Cell* holder = row.cell(Column::side);
  if (old && row.says_nobody(Column::side)) line.add(" held none", row.typed(Column::side));
  if (holder == nullptr || row.says_nobody(Column::side)) return;
  if (const auto side = side_in(row)) add_part(row, line, Column::side, "held", safe_name(*side));
}

Kind SheetLog::kind_of(const RowReader& row, Line& line, const std::optional<Conventions::UnitCode>& code) {
  const Cell* cell = row.cell(Column::kind);
  const bool coded = code && code->kind_is_known;
  // The log has only codes for a ship's class, and the name has the code.
  if (coded && (cell == nullptr || (code->kind.ship && !kind_in(cell->text)))) return code->kind;
  const auto typed = cell != nullptr ? kind_in(cell->text) : std::nullopt;
  if (cell != nullptr && !typed) {
    row.refuse(*cell, quote(cell->text) + " is not a kind of unit",
               "write one such as infantry, cavalry regiment, battery, wagon, corps HQ, or a ship's code such as GB");
    return {Troops::infantry, Size::brigade};
  }
  const bool only_guns =
      row.cell(Column::guns) != nullptr && row.cell(Column::men) == nullptr && row.cell(Column::strength) == nullptr;
  Kind kind = typed.value_or(Kind{only_guns ? Troops::battery : Troops::infantry});
  const bool unsized = !kind.size && kind.troops <= Troops::cavalry;
  if (unsized && typed && coded && code->kind.size) {
    kind.size = code->kind.size;
  } else if (unsized || !typed) {
    if (unsized)
      kind.size = conventions_.in_brigades         ? Size::brigade
                  : kind.troops == Troops::cavalry ? Size::regiment
                                                   : Size::battalion;
    typed ? line.guess(fmt::format("a {}", word(*kind.size)), "guessed: a unit's size")
          : line.guess("its kind", "guessed: a unit's kind");
  }
  return kind;
}

void SheetLog::add_posts_and_formation(const RowReader& row, Line& line) {
  for (const auto& [column, post] :
       {std::pair(Column::co, Post::co), {Column::deputy, Post::deputy}, {Column::admiral, Post::admiral}}) {
    const Cell* player = row.name(column);
    if (is_updating() && row.says_nobody(column)) line.add(fmt::format(" {} none", word(post)), row.typed(column));
    if (player == nullptr || row.says_nobody(column)) continue;
    line.parts.push_back({fmt::format(" {} {}", word(post), name_in(*player, Subject::players)), player,
                          left_to_log(player->text, Subject::players)});
  }
  // `Corps` and `Army` may hold a headquarters unit, or only a formation's name.
  std::vector<std::string> formations;
  for (const Column column : {Column::formation, Column::division, Column::corps, Column::army}) {
    const Cell* cell = row.name(column);
    if (cell == nullptr || (column == Column::army && known_side(cell->text))) continue;
    const std::string key = unicode::folded(cell->text);
    const bool is_unit = listed_units_.contains(key) || conventions_.unit_code(cell->text);
    if (column < Column::corps || !is_unit || row.sheet().subject != Subject::units) {
      formations.push_back(cell->text);
    } else if (key != key_of(row)) {
      line.parts.push_back(
          {fmt::format(" {} {}", word(column == Column::corps ? Post::cq : Post::aq), name_in(*cell, Subject::units)),
           cell, left_to_log(cell->text, Subject::units)});
    }
  }
  if (!formations.empty()) line.add(" in " + in_quotes(joined(formations, ", ")));
}

void SheetLog::add_strength(const RowReader& row, Line& line, const Kind& kind) {
  constexpr std::int64_t fewest_gunners = 25;
  const Measure measure = measure_of(kind);
  const Column counted_in = row.cell(column_of(measure)) != nullptr ? column_of(measure) : Column::strength;
  const auto strength = row.count(counted_in);
  if (strength) {
    add_part(row, line, counted_in, word(measure), grouped(*strength));
  } else if (kind.troops != Troops::corps_hq && kind.troops != Troops::army_hq) {
    line.guess(std::string(remark::no_strength), "guessed: that a unit has no strength to bound its losses");
  }
  if (counted_in == Column::strength && measure == Measure::guns && strength >= fewest_gunners) {
    row.refuse(*row.cell(counted_in), fmt::format("{} may be the battery's guns, or its men", grouped(*strength)),
               "give its guns in a column `Guns`");
  }
  for (const Column column : {Column::men, Column::guns, Column::supply, Column::strength}) {
    const auto count = column == counted_in ? std::nullopt : row.count(column);
    if (count.value_or(0) == 0 || (column == Column::strength && count == strength)) continue;
    if (column == Column::strength && measure == Measure::men && strength) {
      row.refuse(*row.cell(column),
                 fmt::format("this says {}, but {} says {}", grouped(*count), quote(row.sheet().heading(counted_in)),
                             grouped(*strength)),
                 "delete the column that is not to be read, or give it a heading such as `Other`");
    }
    line.leave_out(fmt::format("the {} in column {}, since its strength is in {}", grouped(*count),
                               column_letters(row.cell(column)->column), word(measure)),
                   "a figure that is not the unit's strength");
  }
}

void SheetLog::add_unit(const RowReader& row, Line& line) {
  const auto code = conventions_.unit_code(row.cell(Column::name)->text);
  const Kind kind = kind_of(row, line, code);
  line.add(' ' + to_string(kind), row.cell(Column::kind));
  troops_.emplace(key_of(row), kind.troops);

  std::optional<std::string> implied = code ? std::optional(code->side) : std::nullopt;
  if (const Cell* army = row.cell(Column::army); !implied && army != nullptr) {
    const bool names_sides = !row.sheet().has(Column::side) && conventions_.sides.empty();
    implied = names_sides ? side_in(row, Column::army) : known_side(army->text);
  }
  if (const Cell* co = row.cell(Column::co); !implied && co != nullptr) {
    if (const auto found = player_sides_.find(unicode::folded(co->text)); found != player_sides_.end())
      implied = found->second;
  }
  if (const Cell* side = row.cell(Column::side);
      code && side != nullptr && known_side(side->text).value_or(code->side) != code->side)
    row.refuse(*side, fmt::format("{} is the name of a {} unit", row.cell(Column::name)->text, code->side),
               "mend the side or the name");
  add_owner(row, line, implied);

  const auto has = [&](Column column) { return row.sheet().has(column); };
  if (std::ranges::none_of(std::array{Column::kind, Column::men, Column::guns, Column::supply, Column::strength}, has))
    line.is_partial = true;
  add_strength(row, line, kind);
  add_part(row, line, Column::place, "at", row.place());
  add_choice<Facing>(row, line, Column::facing, "facing", "a direction");
  add_part(row, line, Column::state, "state", row.state());
  add_posts_and_formation(row, line);
}

void SheetLog::add_leader(const RowReader& row, Line& line) {
  const auto old = known(row);
  if (!old && row.sheet().has(Column::rank)) row.require(Column::rank, "a rank");
  const Rank rank = row.choice<Rank>(Column::rank, "a rank").value_or(old ? old->rank : Rank{});
  line.add(fmt::format(" {}", word(rank)), row.cell(Column::rank));
  add_owner(row, line, std::nullopt);
  line.is_partial = line.is_partial || !row.sheet().has(Column::rank);
  // `Command` heads either what he leads or how well.
  const Cell* command = row.cell(Column::command);
  const bool is_formation =
      command != nullptr && !row.sheet().has(Column::commands) && keyword_in(command->text, keywords<Formation>);
  add_choice<Formation>(row, line, is_formation ? Column::command : Column::commands, "commands",
                        "a kind of formation");
  if (!is_formation) add_choice<Rating>(row, line, Column::command, "command", "a rating");
  add_choice<Rating>(row, line, Column::leadership, "leadership", "a rating");
  add_part(row, line, Column::place, "at", row.place());
  add_posts_and_formation(row, line);
}

void SheetLog::put_headquarters_first() {
  if (!lines_.contains(Subject::units)) return;
  std::map<int, std::vector<Line>> by_height;
  for (Line& line : lines_[Subject::units]) {
    const Troops troops = troops_.at(unicode::folded(line.parts[0].cell->text));
    by_height[troops == Troops::army_hq ? 0 : troops == Troops::corps_hq ? 1 : 2].push_back(std::move(line));
  }
  lines_[Subject::units].clear();
  for (auto& [height, lines] : by_height) std::ranges::move(lines, std::back_inserter(lines_[Subject::units]));
}

}  // namespace adjutant::sheets
