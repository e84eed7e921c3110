// An import marks its guesses in the log's comments, so they stay listed wherever the log goes.

#include <fmt/format.h>

#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/find.hpp>
#include <boost/algorithm/string/replace.hpp>

#include "parser/grammar/grammar.hpp"
#include "parser/language/remarks.hpp"
#include "parser/text/words.hpp"
#include "scoring/editor/editor.hpp"
#include "scoring/editor/typed.hpp"

namespace adjutant::editor {
namespace {

/// A comment's parts. A semicolon ends one only before the next mark.
std::vector<std::string> remarks_in(std::string_view comment) {
  std::vector<std::string> remarks;
  for (const std::string& part : split(comment.substr(std::min<std::size_t>(1, comment.size())), ';')) {
    if (remarks.empty() || part.starts_with(remark::guess) || part.starts_with(remark::left_out)) {
      remarks.push_back(part);
    } else {
      remarks.back() += "; " + part;
    }
  }
  return remarks;
}

/// The word after the statement's first.
std::string subject_of(const Statement& line) {
  Span rest = line.text();
  take(rest, word_at(rest).size());
  return rest.empty() ? "" : Name{token_at(rest)}.text();
}

std::vector<std::string> kinds_like(Kind kind) {
  std::vector<std::string> kinds;
  const bool on_foot = kind.troops == Troops::infantry || kind.troops == Troops::converged_grenadier;
  if (!on_foot && kind.troops != Troops::cavalry && kind.troops != Troops::battery) return kinds;
  for (const bool guard : {false, true}) {
    if (kind.troops == Troops::battery) kinds.push_back(to_string({Troops::battery, {}, {}, guard}));
    for (const Size size : {on_foot ? Size::battalion : Size::squadron, Size::regiment, Size::brigade}) {
      if (kind.troops != Troops::battery)
        kinds.push_back(to_string({on_foot ? Troops::infantry : Troops::cavalry, size, {}, guard}));
    }
  }
  if (on_foot) kinds.push_back(to_string({Troops::converged_grenadier, Size::battalion}));
  return kinds;
}

/// The other kinds of a unit, ranks of a leader or size of a map. A line in other words than an import's gets none.
void add_alternatives(Guess& guess, std::string_view typed) {
  const std::string line = confirmed(typed, guess.remark);
  const Statement statement = statement_on(line);
  const grammar::Opener* opener = grammar::find_opener(statement.text());
  Event event;
  if (opener == nullptr || !grammar::parse(statement.text(), *opener, event)) return;
  std::visit(
      [&]<class E>(const E& e) {
        if constexpr (event::Declares<E>) guess.title = e.title ? e.title->text() : "";
      },
      event);
  std::vector<std::string> others;
  std::optional<event::Declaration> declared;
  if (const auto* unit = std::get_if<event::Unit>(&event); unit != nullptr && unit->kind &&
                                                           !guess.remark.starts_with(remark::chance) &&
                                                           guess.remark != remark::no_strength) {
    guess.taken_as = to_string(*unit->kind);
    others = kinds_like(*unit->kind);
    declared = {unit->name, unit->title};
  } else if (guess.remark == remark::not_main) {
    guess.alternatives.push_back(
        {"a main position", statement.replaced_by(std::string(statement.text()) + " main").line});
  } else if (guess.remark == remark::commander) {
    std::string text(statement.text());
    boost::replace_first(text, " commands army", " commands wing");
    guess.alternatives.push_back({"he is not", statement.replaced_by(text).line});
  } else if (const auto* leader = std::get_if<event::Leader>(&event);
             leader != nullptr && guess.remark == remark::rank) {
    guess.taken_as = word(leader->rank);
    for (const Rank rank : every<Rank>) others.emplace_back(word(rank));
    declared = {leader->name, leader->title};
  } else if (const auto* game = std::get_if<event::Game>(&event); game != nullptr && game->map == MapSize::full) {
    guess.alternatives.push_back(
        {"a small map", statement.replaced_by(std::string(statement.text()) + " map small").line});
  }
  if (!declared) return;
  const Span text = statement.text();
  const Span last_name = declared->title ? declared->title->at : declared->name.at;
  const Span before(text.data(), last_name.data() + last_name.size());
  const Span after = trimmed(text.substr(before.size()));
  if (!after.starts_with(guess.taken_as)) return;
  std::erase(others, guess.taken_as);
  for (const std::string& other : others) {
    const std::string changed = fmt::format("{} {}{}", before, other, after.substr(guess.taken_as.size()));
    guess.alternatives.push_back({other, statement.replaced_by(changed).line});
  }
}

/// The rates under their remark, without `unconfirmed`. In a log with no Victory Dialog they are comments.
std::vector<Edit> confirmed_rates(const std::vector<std::string_view>& lines, std::uint32_t remark_line) {
  std::vector<Edit> edits;
  for (std::uint32_t i = remark_line; i < lines.size(); ++i) {
    const std::size_t start = lines[i].find_first_not_of("# \t");
    if (start == Span::npos) continue;
    const Statement statement = statement_on(lines[i].substr(start));
    const grammar::Opener* opener = grammar::find_opener(statement.text());
    Event event;
    if (opener == nullptr || !grammar::parse(statement.text(), *opener, event)) continue;
    const auto* rate = std::get_if<event::LossPoints>(&event);
    if (rate == nullptr) break;
    if (!rate->unconfirmed) continue;
    const std::string sure = boost::ireplace_last_copy(std::string(statement.text()), " unconfirmed", "");
    edits.push_back({i + 1, 1, std::string(lines[i].substr(0, start)) + statement.replaced_by(sure).line});
  }
  return edits;
}

}  // namespace

std::vector<Guess> guesses(std::string_view lines) {
  std::vector<Guess> list;
  std::uint32_t number = 0;
  const std::vector<std::string_view> all = lines_of(lines);
  for (const std::string_view typed : all) {
    ++number;
    if (typed.find(remark::guess) == Span::npos && typed.find(remark::left_out) == Span::npos) continue;
    const Statement line = statement_on(typed);
    for (const std::string& remark : remarks_in(line.comment())) {
      const bool is_left_out = remark.starts_with(remark::left_out);
      if (!is_left_out && !remark.starts_with(remark::guess)) continue;
      list.push_back({number, subject_of(line), remark.substr((is_left_out ? remark::left_out : remark::guess).size()),
                      is_left_out});
      if (!is_left_out) add_alternatives(list.back(), typed);
      if (list.back().remark.starts_with(remark::loss_values)) list.back().also = confirmed_rates(all, number);
    }
  }
  return list;
}

std::optional<Edit> with_main_toggled(std::string_view lines, std::uint32_t line) {
  std::optional<Edit> edit;
  for_each_statement(lines, [&](const Statement& each, const Event& event) {
    const auto* objective = std::get_if<event::Objective>(&event);
    if (objective == nullptr || each.origin().line != line) return;
    std::string text(each.text());
    // A name may have the word in it too, so the one to go is whichever leaves the rest as it was.
    const auto is_without = [&](const std::string& shorter) {
      bool found = false;
      for_each_statement(shorter, [&](const Statement&, const Event& other) {
        const auto* same = std::get_if<event::Objective>(&other);
        found = same != nullptr && !same->main;
      });
      return found;
    };
    for (int nth = 0; objective->main && !boost::ifind_nth(text, "main", nth).empty(); ++nth) {
      if (const std::string shorter = boost::ierase_nth_copy(text, "main", nth); is_without(shorter)) {
        text = trimmed(shorter);
        break;
      }
    }
    edit = Edit{line, each.last_line() - line + 1,
                confirmed(each.replaced_by(objective->main ? text : text + " main").line, remark::not_main)};
  });
  return edit;
}

std::string confirmed(std::string_view line, std::string_view remark) {
  const std::string comment = statement_on(line).comment();
  std::vector<std::string> remarks = remarks_in(comment);
  const std::string left_out = std::string(remark::left_out).append(remark);
  // What the log lacks is still worth knowing.
  std::ranges::replace(remarks, left_out, std::string("known to be missing: ").append(remark));
  std::erase(remarks, std::string(remark::guess).append(remark));
  if (remarks == remarks_in(comment)) return std::string(line);
  line.remove_suffix(comment.size());
  if (!remarks.empty()) return std::string(line) + "# " + joined(remarks, "; ");
  return std::string(line.substr(0, line.find_last_not_of(" \t") + 1));
}

}  // namespace adjutant::editor
