#include "parser/seasons/layout.hpp"

#include "parser/language/lexicon.hpp"
#include "parser/sheets/cell_values.hpp"
#include "parser/sheets/sheet.hpp"
#include "parser/text/words.hpp"

namespace adjutant::seasons {
namespace {

constexpr std::array<std::string_view, 13> heading_words{
    "date,finished,finished on,date finished,completed,date completed,ended,end date",
    "scenario,battle,title,game,scenario name",
    "turns,turns played,turns completed,completed turns,length,no of turns,number of turns",
    "result,outcome,results",
    "id,game id",
    "club,rules",
    "front",
    "maneuver,manoeuvre",
    "member,members,player,name,officer",
    "side,army",
    "opening points,opening,opening balance,starting points,points brought forward,brought forward",
    "points,duty points",
    "duty,duties,for,reason"};

constexpr std::string_view bonus_words = "bonus,bonus points,bonus pts";

std::optional<Heading> meaning_of(const sheets::Cell& cell) {
  const std::string key = sheets::heading_key(cell.text);
  const auto found = std::ranges::find_if(heading_words, [&](auto words) { return sheets::is_one_of(key, words); });
  if (found == heading_words.end() && sheets::has_word(key, "date") &&
      !sheets::has_word(key, "start,started,begun,joined"))
    return Heading::date;
  return found != heading_words.end() ? std::optional(static_cast<Heading>(found - heading_words.begin()))
                                      : std::nullopt;
}

/// What stands before one of those last words, if the heading ends so.
std::optional<std::string> before(const std::string& heading, std::string_view endings) {
  for (std::size_t at = heading.find(' '); at != std::string::npos; at = heading.find(' ', at + 1)) {
    if (sheets::is_one_of(heading.substr(at), endings)) return heading.substr(0, at);
  }
  return std::nullopt;
}

bool is_known_side(std::string_view name) {
  return sheets::is_one_of(side_key(name),
                           "union,confederate,french,allied,british,english,anglo allied,coalition,prussian,austrian,"
                           "russian,spanish,portuguese,american");
}

void find_sides(Layout& layout, const std::vector<const sheets::Cell*>& unknown) {
  std::map<std::string, std::size_t> bonuses;
  for (const sheets::Cell* cell : unknown) {
    const auto side = before(cell->text, bonus_words);
    if (side && !bonuses.emplace(side_key(*side), cell->column).second) layout.repeated = cell;
  }
  for (const sheets::Cell* cell : unknown) {
    // A team may have a column for each player: Union, Union 2.
    const std::string heading = before(cell->text, "1,2,3,4,5,6").value_or(cell->text);
    const auto said = before(heading, "player,players,player s,commander,commanders,side");
    const std::string name = said.value_or(heading);
    const auto bonus = bonuses.find(side_key(name));
    const auto same =
        std::ranges::find(layout.sides, side_key(name), [](const auto& side) { return side_key(side.name); });
    if (same != layout.sides.end()) {
      same->players.push_back(cell->column);
    } else if (said || is_known_side(name) || bonus != bonuses.end()) {
      layout.sides.push_back(
          {name, {cell->column}, bonus != bonuses.end() ? std::optional(bonus->second) : std::nullopt});
    } else if (!before(cell->text, bonus_words)) {
      layout.unread.push_back(quote(cell->text));
    }
  }
}

std::optional<Layout> layout_under(const sheets::Row& row) {
  Layout layout{&row};
  std::vector<const sheets::Cell*> unknown;
  for (const sheets::Cell& cell : row.cells) {
    const std::optional<Heading> meaning = meaning_of(cell);
    if (!meaning) unknown.push_back(&cell);
    if (!meaning || layout.columns.emplace(*meaning, cell.column).second) continue;
    // Game may be the product or a number, beside Scenario.
    if (sheets::is_one_of(cell.text, "scenario")) layout.columns[*meaning] = cell.column;
    if (meaning != Heading::scenario) layout.repeated = &cell;
  }
  using enum Heading;
  if (layout.has(result) && (layout.has(scenario) || layout.has(turns) || layout.has(date))) {
    find_sides(layout, unknown);
    return layout;
  }
  if (!layout.has(member)) return std::nullopt;
  layout.unread = mapped(unknown, [](const sheets::Cell* cell) { return quote(cell->text); });
  const bool is_of_duties = layout.has(points) && !layout.has(opening) && (layout.has(duty) || !layout.has(side));
  layout.kind = is_of_duties ? Layout::Kind::duties : Layout::Kind::members;
  return is_of_duties || layout.has(opening) || layout.has(side) ? std::optional(layout) : std::nullopt;
}

}  // namespace

const sheets::Cell* Layout::at(const sheets::Row& row, Heading heading) const {
  const sheets::Cell* cell = has(heading) ? row.at(columns.at(heading)) : nullptr;
  return cell != nullptr && !sheets::means_empty(cell->text) ? cell : nullptr;
}

std::optional<Layout> layout_of(const sheets::Grid& grid) {
  for (const sheets::Row& row : sheets::top_of(grid)) {
    if (auto layout = layout_under(row)) return layout;
  }
  return std::nullopt;
}

std::string side_key(std::string_view name) {
  if (const auto side = name.size() > 1 ? sheets::civil_war_side(name) : std::nullopt) return std::string(*side);
  if (is_called(name, "french")) return "french";
  std::string key = joined(plain_words(name), " ");
  if (key.ends_with("ans")) key.pop_back();
  return key == "allies" ? "allied" : key;
}

}  // namespace adjutant::seasons
