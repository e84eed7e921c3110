#include "parser/sheets/headings.hpp"

#include "parser/sheets/cell_values.hpp"
#include "parser/sheets/number_style.hpp"
#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant::sheets {
namespace {

struct Heading {
  std::string_view subjects;  ///< Their initials.
  Column column;
  std::string_view spellings;
  bool is_loose = false;  ///< It gives way to a plainer heading of the same meaning.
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
    {"p", Column::office, "office,offices,political office,office held,elected office"},
    {"p", Column::score, "score,opening score,starting score,current score,total score"},
    {"p", Column::score, "points,pts,total points,victory points,vp,vps", true},
    {"c", Column::level, "level,city level,lvl"},
    {"c", Column::level, "size,value", true},
    {"culb", Column::place, "square,hex,place,location,position,at,map square,grid,where"},
    {"ulb", Column::place, "city,town"},
    {"u", Column::kind, "kind,type,unit type,arm,branch,class"},
    {"u", Column::strength, "strength,str,current strength,starting strength"},
    {"u", Column::strength, "size", true},
    {"u", Column::men, "men,troops,soldiers,manpower,crew,number of men,no of men,effectives"},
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
    {"b", Column::turn, "turn,turn no,turn number"},
    {"b", Column::turn, "week", true},
    {"b", Column::role, "role,stance,attacker defender,attacker or defender,att def,a d"},
    {"b", Column::loss, "loss,losses,lost,casualties,cas,men lost,total loss,total losses,total casualties"},
    {"b", Column::guns_lost, "guns lost,lost guns,gun losses"},
    {"b", Column::total, "total"},
    {"b", Column::killed, "killed,dead,kia"},
    {"b", Column::wounded, "wounded,wia"},
    {"b", Column::missing, "missing,mia,missing captured,missing or captured,captured missing,captured or missing"},
    {"b", Column::captured, "captured,prisoners,pow,pows,surrendered"},
    {"b", Column::destroyed, "destroyed,eliminated"},
    {"b", Column::sunk, "sunk"},
    {"b", Column::routed, "routed"},
    {"b", Column::disordered, "disordered,disrupted"},
    {"b", Column::isolated, "isolated"},
    {"b", Column::fate, "fate,status,condition"},
    {"b", Column::result, "winner,victor,won by"},
    {"b", Column::result, "result,outcome,won,won lost,w l", true},
});

constexpr std::array every_subject{Subject::players, Subject::cities, Subject::units, Subject::leaders,
                                   Subject::battles};

const std::multimap<std::string, const Heading*>& headings_by_key() {
  static const auto all = [] {
    std::multimap<std::string, const Heading*> by_key;
    for (const Heading& heading : known_headings) {
      for (const std::string& key : split(heading.spellings, ',')) by_key.emplace(key, &heading);
    }
    return by_key;
  }();
  return all;
}

const Heading* heading_for(const std::string& key, Subject subject) {
  for (auto [each, end] = headings_by_key().equal_range(key); each != end; ++each) {
    if (each->second->subjects.find(noun(subject)[0]) != std::string_view::npos) return each->second;
  }
  return nullptr;
}

std::string_view brackets_of(std::string_view heading) {
  return heading.substr(std::min(heading.find_first_of("(["), heading.size()));
}

/// A heading may say when or what was counted. Anything else, such as `%`, `000s` or `enemy`, may change the figure.
bool is_rescaled(std::string_view heading, Column column) {
  if (heading.find_first_of("%+$") != std::string_view::npos) return true;
  const std::vector<std::string> words = plain_words(brackets_of(heading));
  const bool dated = has_word(brackets_of(heading), "turn,week,at,on,as") || std::ranges::any_of(words, month_named);
  for (const std::string& word : words) {
    const bool is_plain =
        is_one_of(word,
                  "men,guns,crew,supply,troops,soldiers,own,total,all,n,no,number,count,or,and,if,any,known,optional,"
                  "est,estimated,approx,actual,start,starting,initial,opening,now,current,present,this,in,of,the,"
                  "battle,action,turn,week,at,on,as");
    const bool is_date = dated && (unicode::is_number(word) || month_named(word) > 0);
    const bool is_range = column == Column::level && unicode::is_number(word);
    if (!is_plain && !is_date && !is_range && !(column == Column::score && is_one_of(word, "points,pts,vp")))
      return true;
  }
  return false;
}

/// `Strength (guns)` is `Guns`.
Column narrowed(Column column, std::string_view heading) {
  const std::string_view measure = brackets_of(heading);
  if (column == Column::loss && is_one_of(measure, "guns")) return Column::guns_lost;
  if (column != Column::strength) return column;
  return is_one_of(measure, "men") ? Column::men : is_one_of(measure, "guns") ? Column::guns : column;
}

/// Each is compared in every row. Any more are left out.
constexpr std::size_t most_rivals = 64;

void take_columns(Headings& headings, const std::vector<std::string>& keys, bool loose) {
  const std::map<Column, std::size_t> plainer = headings.columns;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const Cell& cell = headings.row->cells[i];
    const Heading* heading = heading_for(keys[i], headings.subject);
    if (heading == nullptr || heading->is_loose != loose || plainer.contains(heading->column)) continue;
    const Column column = narrowed(heading->column, cell.text);
    if (is_figure(column) && is_rescaled(cell.text, column)) {
      headings.rescaled.emplace(column, cell.column);
      continue;
    }
    const auto [first, is_first] = headings.columns.emplace(column, cell.column);
    if (is_first || headings.rivals.size() >= most_rivals) continue;
    if (holds_numbers(column) || (column == Column::name && headings.row->at(first->second)->text == cell.text))
      headings.rivals.emplace(column, cell.column);
  }
}

Headings read_as(const Row& row, const std::vector<std::string>& keys, Subject subject) {
  Headings headings{&row, subject};
  auto& columns = headings.columns;
  for (const bool loose : {false, true}) take_columns(headings, keys, loose);
  const auto has = [&](Column column) { return headings.has(column) || headings.rescaled.contains(column); };
  const bool says_subject = has(Column::name);
  const Cell* plain_name = nullptr;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    if (keys[i] != "name") continue;
    if (plain_name == nullptr) plain_name = &row.cells[i];
    if (!says_subject && plain_name != &row.cells[i]) headings.rivals.emplace(Column::name, row.cells[i].column);
  }
  if (plain_name != nullptr && !(says_subject && subject == Subject::battles))
    columns.emplace(says_subject ? Column::title : Column::name, plain_name->column);
  const std::size_t known = columns.size() + headings.rescaled.size();
  const bool fought = has(Column::battle) || has(Column::result);
  if (!has(Column::name) || (known < 2 && !says_subject) ||
      (subject == Subject::battles && !fought && !has(Column::loss)))
    return headings;

  // A roster with a column `Name` may go on to give each player's unit and city, so those weigh little beside it.
  const bool name_is_title = says_subject && plain_name != nullptr && subject != Subject::battles;
  const bool leads = says_subject && !(name_is_title && plain_name->column < columns.at(Column::name));
  const bool city_is_place =
      !says_subject && has(Column::place) && heading_key(row.at(columns.at(Column::place))->text) == "city";
  const bool lacks = subject != Subject::battles && !headings.lack().empty();
  const auto weight = [](bool holds, int points) { return holds ? points : 0; };
  headings.fit = 2 * static_cast<int>(known) + weight(leads, 1) - weight(name_is_title, 2) - weight(city_is_place, 2) -
                 weight(lacks, 2);
  // A list of battles may give each unit's whole particulars, and a list of units their losses.
  if (subject == Subject::battles) headings.fit += fought ? weight(says_subject, 20) : -1;
  return headings;
}

}  // namespace

std::string_view noun(Subject subject, bool one) {
  constexpr std::array<std::string_view, 5> many{"players", "cities", "units", "leaders", "battles"};
  const std::string_view plural = many.at(static_cast<std::size_t>(subject));
  return !one ? plural : subject == Subject::cities ? "city" : plural.substr(0, plural.size() - 1);
}

std::optional<Column> Headings::meaning_of(std::size_t column) const {
  const auto found = std::ranges::find_if(columns, [&](const auto& each) { return each.second == column; });
  return found == columns.end() ? std::nullopt : std::optional(found->first);
}

std::string_view Headings::lack() const {
  if (subject == Subject::cities && !has(Column::level)) return "`Level`";
  if (subject == Subject::leaders && !has(Column::rank)) return "`Rank`";
  if (subject != Subject::battles) return {};
  if (!has(Column::battle) && !has(Column::place)) return "`Battle`";
  return has(Column::result) ? "" : "`Winner` or `Result`";
}

bool Headings::is_unmistakable() const {
  const auto known = std::ranges::count_if(row->cells, is_known_heading, &Cell::text);
  return columns.size() + rescaled.size() >= 2 && 2 * known > std::ssize(row->cells) &&
         (subject == Subject::battles || lack().empty()) && std::ranges::none_of(row->cells, is_a_number, &Cell::text);
}

std::vector<Headings> as_headings(const Row& row) {
  const auto keys = mapped(row.cells, [](const Cell& cell) { return heading_key(cell.text); });
  std::vector<Headings> best;
  for (const Subject subject : every_subject) {
    Headings headings = read_as(row, keys, subject);
    if (!best.empty() && headings.fit > best[0].fit) best.clear();
    if (headings.fit > 0 && (best.empty() || headings.fit == best[0].fit)) best.push_back(std::move(headings));
  }
  return best;
}

std::string heading_key(std::string_view text) {
  return joined(plain_words(text.substr(0, std::min<std::size_t>(text.size() - brackets_of(text).size(), 60))), " ");
}

bool is_known_heading(std::string_view text) {
  const std::string key = heading_key(text);
  return key == "name" || headings_by_key().contains(key) || heads_notes(text);
}

bool heads_notes(std::string_view text) {
  return is_one_of(heading_key(text), "note,notes,comment,comments,remark,remarks,description,details");
}

}  // namespace adjutant::sheets
