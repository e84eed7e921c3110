#include "parser/import/headings.hpp"

#include <fmt/format.h>

#include <set>

#include "parser/text/words.hpp"

namespace adjutant::sheets {
namespace {

struct Heading {
  std::string_view subjects;  ///< Their initials.
  Column column;
  std::string_view spellings;
};

// The first row that fits is taken. `Name` is in none, since its meaning depends on the other headings.
constexpr auto known_headings = std::to_array<Heading>({
    {"p", Column::name, "player,players,player name,member,handle,nickname"},
    {"c", Column::name, "city,cities,city name,town"},
    {"ub", Column::name, "unit,units,unit name,unit id,unit code,designation,regiment"},
    {"u", Column::name, "id,code"},
    {"l", Column::name, "leader,leaders,leader name,officer,general,commander"},
    {"b", Column::name, "unit or leader,participant"},
    {"pcul", Column::title, "title,full name,real name,long name"},
    {"pculb", Column::side, "side,nation,country,faction,team,allegiance"},
    {"plb", Column::side, "army"},
    {"c", Column::side, "held,held by,holder,owner,owned by,control,controller,controlled by"},
    {"p", Column::party, "party,political party,politics"},
    {"pl", Column::rank, "rank,grade"},
    {"pcu", Column::state, "state,home state,st"},
    {"p", Column::background, "background,career"},
    {"p", Column::email, "email,e mail,mail,email address,e mail address"},
    {"p", Column::score, "score,points,opening score,starting score"},
    {"c", Column::level, "level,city level,lvl,size,value"},
    {"culb", Column::place, "square,hex,place,location,position,at,map square,grid,where"},
    {"ulb", Column::place, "city,town"},
    {"u", Column::kind, "kind,type,unit type,arm,branch,class"},
    {"u", Column::strength, "strength,str,size,current strength"},
    {"u", Column::men, "men,troops,soldiers,manpower,crew,number of men"},
    {"u", Column::guns, "guns,cannon,cannons"},
    {"u", Column::supply, "supply,supplies"},
    {"u", Column::facing, "facing"},
    {"u", Column::co, "commander,co,c o,cmdr,commanding officer,commanded by,player,owner,leader,officer"},
    {"u", Column::deputy, "deputy,deputy commander,second in command,2ic,xo"},
    {"u", Column::admiral, "admiral,fleet commander"},
    {"ul", Column::formation, "formation,brigade,parent"},
    {"ul", Column::division, "division,div"},
    {"ul", Column::corps, "corps,cq,corps hq"},
    {"u", Column::army, "army,aq,army hq"},
    {"l", Column::commands, "commands,leads,level,command level"},
    {"l", Column::command, "command,command rating,cmd"},
    {"l", Column::leadership, "leadership,leadership rating,ldr"},
    {"b", Column::battle, "battle,battle name,battle no,battle number,battle id,engagement,action,fight"},
    {"b", Column::turn, "turn,turn no,turn number,week"},
    {"b", Column::role, "role,stance,attacker defender,attacker or defender,att def,a d"},
    {"b", Column::loss, "loss,losses,lost,casualties,men lost,total losses"},
    {"b", Column::killed, "killed,dead,kia"},
    {"b", Column::wounded, "wounded,wia"},
    {"b", Column::missing, "missing,mia"},
    {"b", Column::fate, "fate,status,condition"},
    {"b", Column::result, "winner,victor,won by,result,outcome,won,won lost,w l"},
});

constexpr std::array every_subject{Subject::players, Subject::cities, Subject::units, Subject::leaders,
                                   Subject::battles};

/// `Men (at start)` is `men`.
std::string heading_key(std::string_view text) {
  return joined(plain_words(text.substr(0, std::min<std::size_t>(text.find('('), 60))), " ");
}

std::optional<Column> column_for(const std::string& key, Subject subject) {
  for (const Heading& heading : known_headings) {
    if (heading.subjects.find(noun(subject)[0]) != std::string_view::npos &&
        fmt::format(",{},", heading.spellings).find(fmt::format(",{},", key)) != std::string::npos)
      return heading.column;
  }
  return std::nullopt;
}

/// One way to take a row as the headings.
struct Reading {
  Subject subject{};
  std::map<Column, std::size_t> columns;
  int fit = 0;  ///< Above 0 if it can be so.
  std::size_t row = 0;
  char separator = ',';
};

Reading read_as(const Row& row, Subject subject) {
  Reading reading{subject};
  auto& columns = reading.columns;
  const Cell* plain_name = nullptr;
  for (const Cell& cell : row.cells) {
    const std::string key = heading_key(cell.text);
    if (key == "name" && plain_name == nullptr) plain_name = &cell;
    if (const auto column = column_for(key, subject)) columns.emplace(*column, cell.column);
  }
  const auto has = [&](Column column) { return columns.contains(column); };
  const bool says_subject = has(Column::name);
  if (plain_name != nullptr && !(says_subject && subject == Subject::battles))
    columns.emplace(says_subject ? Column::title : Column::name, plain_name->column);
  const bool fought = has(Column::battle) || has(Column::result);
  if (!has(Column::name) || (columns.size() < 2 && !says_subject) ||
      (subject == Subject::battles && !fought && !has(Column::loss)))
    return reading;

  // A roster with a column `Name` may go on to give each player's unit and city, so those weigh little beside it.
  const bool name_is_title = says_subject && plain_name != nullptr && subject != Subject::battles;
  const bool leads = says_subject && !(name_is_title && plain_name->column < columns.at(Column::name));
  const bool city_is_place =
      !says_subject && has(Column::place) && heading_key(row.at(columns.at(Column::place))->text) == "city";
  const bool lacks =
      (subject == Subject::cities && !has(Column::level)) || (subject == Subject::leaders && !has(Column::rank));
  const auto weight = [](bool holds, int points) { return holds ? points : 0; };
  reading.fit = 2 * static_cast<int>(columns.size()) + weight(leads, 1) - weight(name_is_title, 2) -
                weight(city_is_place, 2) - weight(lacks, 2);
  // A list of battles may give each unit's whole particulars, and a list of units their losses.
  if (subject == Subject::battles) reading.fit += fought ? weight(says_subject, 20) : -1;
  return reading;
}

/// The best readings, which differ only in their subject.
std::vector<Reading> best_readings(const CsvFile& file) {
  constexpr std::size_t rows_tried = 20;
  std::vector<Reading> best;
  for (const char separator : file.separators()) {
    const Grid top = file.split(separator, rows_tried);
    for (std::size_t row = 0; row < top.rows.size(); ++row) {
      for (const Subject subject : every_subject) {
        Reading reading = read_as(top.rows[row], subject);
        reading.row = row;
        reading.separator = separator;
        if (!best.empty() && reading.fit > best[0].fit) best.clear();
        const bool ties =
            !best.empty() && reading.fit == best[0].fit && row == best[0].row && separator == best[0].separator;
        if (reading.fit > 0 && (best.empty() || ties)) best.push_back(std::move(reading));
      }
    }
  }
  return best;
}

bool file_is_named_for(const std::string& path, Subject subject) {
  return std::ranges::any_of(plain_words(base_name(path)), [&](const std::string& word) {
    return word == noun(subject) || word == noun(subject, true) || (word == "roster" && subject == Subject::players);
  });
}

void require_column(const Sheet& sheet, Subject subject, bool present, std::string_view heading) {
  if (sheet.subject != subject || present) return;
  throw Failure(code::not_a_sheet, sheet.file.locate(sheet.headings.cells[0]),
                fmt::format("this looks like a sheet of {}, but it has no column {}", noun(subject), heading),
                "add it, or give that heading to the column that has it");
}

bool is_total(const Row& row, Subject subject) {
  const auto means_total = [](std::string_view word) {
    return word == "total" || word == "totals" || word == "subtotal" || word == "subtotals";
  };
  const std::string key = heading_key(row.cells[0].text);
  // A player or a battle may well be called Total War.
  if (subject == Subject::players || subject == Subject::battles) return means_total(key) || key == "grand total";
  return std::ranges::any_of(split(key, ' '), means_total);
}

}  // namespace

std::string_view noun(Subject subject, bool one) {
  constexpr std::array<std::string_view, 5> many{"players", "cities", "units", "leaders", "battles"};
  const std::string_view plural = many.at(static_cast<std::size_t>(subject));
  return !one ? plural : subject == Subject::cities ? "city" : plural.substr(0, plural.size() - 1);
}

std::vector<std::string> Sheet::columns_left_out() const {
  std::set<std::size_t> unread;
  for (const Cell& cell : headings.cells) unread.insert(cell.column);
  for (const Row& row : rows) {
    for (const Cell& cell : row.cells) unread.insert(cell.column);
  }
  for (const auto& [meaning, column] : columns) unread.erase(column);
  std::vector<std::string> names;
  names.reserve(unread.size());
  for (const std::size_t column : unread) {
    const Cell* heading = headings.at(column);
    names.push_back(heading != nullptr ? quote(heading->text) : column_letters(column) + " (no heading)");
  }
  return names;
}

std::string Sheet::cite(const Cell& cell) const {
  const Cell* heading = headings.at(cell.column);
  return fmt::format("row {}, column {}{}", cell.row, column_letters(cell.column),
                     heading != nullptr ? fmt::format(" ({})", heading->text) : "");
}

Diagnostic Sheet::diagnostic(Code code, const Cell& cell, std::string_view message, std::string remedy) const {
  return {code, file.locate(cell), fmt::format("{}: {}", cite(cell), message), std::move(remedy)};
}

Sheet read_sheet(const InputFile& file) {
  Sheet sheet{CsvFile(file)};
  const std::vector<Reading> readings = best_readings(sheet.file);
  if (readings.empty()) {
    throw Failure(code::not_a_sheet, whole_file(file.name), "no row of headings was found near the top of this sheet",
                  "head the column of names `Player`, `City`, `Unit` or `Leader`, and the others `Side`, `Men`, "
                  "`Battle` and so on");
  }
  const auto named =
      std::ranges::find_if(readings, [&](const Reading& each) { return file_is_named_for(file.name, each.subject); });
  const Reading& reading = named != readings.end() ? *named : readings[0];
  sheet.subject = reading.subject;
  sheet.subject_is_guess = readings.size() > 1;
  sheet.columns = reading.columns;

  Grid grid = sheet.file.split(reading.separator);
  sheet.headings = grid.rows[reading.row];
  if (grid.unclosed) {
    throw Failure(code::bad_cell, sheet.file.locate(*grid.unclosed),
                  sheet.cite(*grid.unclosed) + ": this cell opens a quotation that does not end with it",
                  "add the closing quote mark, or save the sheet again as CSV");
  }
  require_column(sheet, Subject::cities, sheet.has(Column::level), "`Level`");
  require_column(sheet, Subject::leaders, sheet.has(Column::rank), "`Rank`");
  require_column(sheet, Subject::battles, sheet.has(Column::battle) || sheet.has(Column::place), "`Battle`");
  require_column(sheet, Subject::battles, sheet.has(Column::result), "`Winner` or `Result`");
  for (std::size_t i = 0; i < grid.rows.size(); ++i) {
    Row& row = grid.rows[i];
    if (std::ranges::equal(row.cells, sheet.headings.cells, {}, &Cell::text, &Cell::text)) continue;
    if (i < reading.row ? row.cells.size() > 1 : is_total(row, sheet.subject)) {
      sheet.rows_left_out.push_back(row.cells[0].row);
    } else if (i > reading.row) {
      sheet.rows.push_back(std::move(row));
    }
  }
  return sheet;
}

}  // namespace adjutant::sheets
