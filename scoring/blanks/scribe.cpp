#include "scoring/blanks/scribe.hpp"

#include <fmt/format.h>

#include <utility>

#include "parser/grammar/tokens.hpp"
#include "parser/log/statement.hpp"
#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant::editor {
namespace {

/// The number as a statement may have it; nothing unless all of the text is one.
template <class Number>
std::optional<std::string> whole_number(Span typed, bool (*scan)(Span&, Number&, grammar::Trail&)) {
  const Statement line = statement_on(typed);
  Span rest = line.text();
  Number number;
  grammar::Trail trail;
  if (!scan(rest, number, trail) || !rest.empty() || trail.mistake || !line.comment().empty()) return std::nullopt;
  return std::string(line.text());
}

bool is_filled(const Entry::mapped_type::value_type& row) {
  return std::ranges::any_of(row, [](const auto& blank) { return !trimmed(blank.second).empty(); });
}

std::optional<std::string> hex_in(const std::string& typed) {
  return whole_number(typed.starts_with('(') ? typed : '(' + typed + ')', grammar::scan_hex);
}

std::optional<std::string> words_for(const Blank& blank, const std::string& typed, const Choice* choice) {
  switch (blank.kind) {
    case Blank::Kind::pick:
    case Blank::Kind::menu: return choice != nullptr ? std::optional(choice->words) : std::nullopt;
    case Blank::Kind::count: return whole_number(typed, grammar::scan_count);
    case Blank::Kind::amount: return whole_number(typed, grammar::scan_amount);
    case Blank::Kind::name: return typed_name(printable(typed));
    case Blank::Kind::names: return joined(mapped(people_in(printable(typed)), typed_name), "\n");
    case Blank::Kind::text: return in_quotes(printable(typed));
    case Blank::Kind::place: return hex_in(typed).value_or(typed_name(printable(typed)));
    case Blank::Kind::hex: return hex_in(typed);
    // A picker takes 26 for the year 26.
    case Blank::Kind::date: return is_date(typed) && typed > "1000" ? std::optional(typed) : std::nullopt;
    case Blank::Kind::tick: break;
  }
  return "";
}

std::string objection_to(const Blank& blank) {
  return blank.kind == Blank::Kind::count    ? "must be a whole number, such as 1200 or 1,200"
         : blank.kind == Blank::Kind::amount ? "must be a number, such as -250 or 7.5"
         : blank.kind == Blank::Kind::date   ? "must be a day, with its year in full"
         : blank.kind == Blank::Kind::hex    ? "must be a hex, such as 12,34"
                                             : "must be chosen from the list";
}

}  // namespace

std::optional<std::int64_t> count_in(const std::string& typed) {
  const std::optional<std::string> words = whole_number(typed, grammar::scan_count);
  if (!words) return std::nullopt;
  Span rest = *words;
  Count count;
  grammar::Trail trail;
  grammar::scan_count(rest, count, trail);
  return count.value;
}

const Choice* Scribe::choice(const std::string& list, const std::string& value) const {
  if (!lists_.contains(list)) return nullptr;
  const auto found = std::ranges::find(lists_.at(list), value, &Choice::value);
  return found != lists_.at(list).end() ? &*found : nullptr;
}

std::string Scribe::Row::operator[](const std::string& blank) const {
  const auto found = parts.find(blank);
  return found != parts.end() ? found->second : "";
}

std::optional<std::int64_t> Scribe::Row::count(const std::string& blank) const {
  return counts.contains(blank) ? std::optional(counts.at(blank)) : std::nullopt;
}

Scribe::Row Scribe::row(const Group& group, std::size_t index, const Values& values) {
  Row written{.index = index};
  const Choice* first = nullptr;
  for (const Blank& blank : group.blanks) {
    const bool is_leader = first != nullptr && first->is_leader;
    if (blank.only_for == (is_leader ? Blank::For::unit : Blank::For::leader)) continue;
    const std::string typed(trimmed(values.contains(blank.key) ? values.at(blank.key) : blank.initial));
    if (typed.empty()) {
      if (blank.required) lack({group.key, index, blank.key, "is needed"});
      continue;
    }
    const Choice* chosen = choice(blank.list, typed);
    if (first == nullptr) first = chosen;
    const std::optional<std::string> words = words_for(blank, typed, chosen);
    if (!words) lack({group.key, index, blank.key, objection_to(blank)});
    if (words && blank.kind == Blank::Kind::count) written.counts[blank.key] = *count_in(*words);
    written.parts[blank.key] = fmt::format(fmt::runtime(blank.pattern), words.value_or(""));
    written.all.append(written.all.empty() ? "" : " ").append(written.parts[blank.key]);
  }
  return written;
}

std::vector<Scribe::Row> Scribe::rows(const Group& group) {
  const std::vector<Values> given = entry_.contains(group.key) ? entry_.at(group.key) : std::vector<Values>();
  std::vector<Row> list;
  for (std::size_t i = 0; i < given.size() && (i == 0 || !group.more.empty()); ++i) {
    if (is_filled(given[i])) list.push_back(row(group, i, given[i]));
  }
  if (list.empty() && !group.optional) list.push_back(row(group, 0, given.empty() ? Values() : given.front()));
  return list;
}

Written Scribe::finish(const Form& form, std::string text) {
  std::ranges::stable_sort(lacks_, {},
                           [&](const Lack& lack) { return std::ranges::find(form.groups, lack.group, &Group::key); });
  return {lacks_.empty() ? std::move(text) : "", lacks_};
}

std::string value_in(const Entry& entry, const std::string& group, const std::string& blank) {
  const auto rows = entry.find(group);
  if (rows == entry.end() || rows->second.empty() || !rows->second.front().contains(blank)) return {};
  return std::string(trimmed(rows->second.front().at(blank)));
}

bool is_begun(const Entry& entry, const std::string& group) {
  return entry.contains(group) && std::ranges::any_of(entry.at(group), is_filled);
}

Written write_statement(const Form& form, const Lists& lists, const Entry& given) {
  Entry entry = given;
  Scribe scribe(lists, entry);
  std::string remark;
  entry = with_losses_split(form, given, scribe, remark);
  std::string text = form.lead;
  std::optional<Lack> alternative;
  bool has_alternative = false;
  for (const Group& group : form.groups) {
    std::string lead = group.lead.empty() ? " " : ' ' + group.lead + ' ';
    for (const Scribe::Row& row : group.splits.empty() ? scribe.rows(group) : std::vector<Scribe::Row>()) {
      for (const Blank& blank : group.blanks) {
        if (row[blank.key].empty()) continue;
        text += std::exchange(lead, " ") + row[blank.key];
        has_alternative = has_alternative || blank.is_alternative;
      }
      lead = group.between;
    }
    const auto first = std::ranges::find_if(group.blanks, &Blank::is_alternative);
    if (!alternative && first != group.blanks.end())
      alternative = {group.key, 0, first->key, "or one of those beside it is needed"};
  }
  if (alternative && !has_alternative) scribe.lack(*alternative);
  Written written = scribe.finish(form, text);
  written.remark = remark;
  return written;
}

Choice keyword_choice(std::string_view keyword, std::string label) {
  return {std::string(keyword), std::string(keyword), or_else(std::move(label), capitalised(spaced(keyword)))};
}

std::vector<Choice> captive_kinds() {
  std::vector<Choice> list;
  for (const char* kind :
       {"infantry battalions", "infantry regiments", "cavalry regiments", "cavalry squadrons", "batteries",
        "guard infantry battalions", "guard infantry regiments", "guard cavalry regiments", "guard batteries",
        "converged grenadier battalions", "militia battalions"})
    list.push_back(keyword_choice(kind));
  for (const Rank rank : every<Rank>) {
    if (rank >= Rank::commander && rank <= Rank::admiral) continue;
    list.push_back(keyword_choice(std::string(word(rank)) + 's'));
    list.back().is_leader = true;
  }
  return list;
}

std::vector<Choice> ways_of_capture() {
  return {keyword_choice(word(Way::surrounded), "Surrounded, and beaten in melee"),
          keyword_choice(word(Way::melee), "Destroyed in melee"),
          keyword_choice(word(Way::isolated), "Destroyed by fire while isolated")};
}

std::vector<Choice> endings(const std::array<std::string, 2>& sides, bool with_fronts) {
  std::vector<Choice> list{keyword_choice(word(Result::draw))};
  for (std::size_t side = 0; side < sides.size(); ++side) {
    for (const Result result :
         {Result::minor_victory, Result::major_victory, Result::defeat_in_detail, Result::maneuver_victory}) {
      if (!with_fronts && result != Result::minor_victory && result != Result::major_victory) continue;
      list.push_back({fmt::format("{} {}", word(result), side),
                      fmt::format("{} by {}", word(result), typed_name(sides.at(side))),
                      fmt::format("{}, won by {}", capitalised(spaced(word(result))), sides.at(side))});
    }
  }
  return list;
}

}  // namespace adjutant::editor
