#include <fmt/format.h>

#include "scoring/compare/alignment.hpp"
#include "scoring/compare/differences.hpp"
#include "scoring/compare/record.hpp"
#include "scoring/compare/renames.hpp"
#include "scoring/view/replaying.hpp"

namespace adjutant {
namespace {

struct Difference {
  std::string_view log;  ///< "A" or "B".
  Record::Line line;
  std::string statement;
};

/// The places where both logs open the same turn, between which they are compared; then their ends.
std::vector<std::pair<std::size_t, std::size_t>> common_turns(const Record& a, const Record& b) {
  std::map<TurnNumber, std::size_t> in_a;
  for (std::size_t i = 0; i < a.lines.size(); ++i) {
    if (a.lines[i].opens_turn) in_a[a.lines[i].turn] = i;
  }
  std::vector<std::pair<std::size_t, std::size_t>> anchors;
  for (std::size_t i = 0; i < b.lines.size(); ++i) {
    if (b.lines[i].opens_turn && in_a.contains(b.lines[i].turn)) anchors.emplace_back(in_a[b.lines[i].turn], i);
  }
  anchors.emplace_back(a.lines.size(), b.lines.size());
  return anchors;
}

std::vector<Difference> differences(const Record& a, const Record& b, const Translation& into_a) {
  std::vector<Difference> list;
  std::size_t a_at = 0;
  std::size_t b_at = 0;
  for (const auto& [a_end, b_end] : common_turns(a, b)) {
    std::vector<std::string_view> in_b = b.meanings(b_at, b_end);
    std::deque<std::string> translated;
    for (std::string_view& sense : in_b) {
      if (into_a.changes(sense)) sense = translated.emplace_back(into_a.of(sense));
    }
    for (const Unmatched& item : align(a.meanings(a_at, a_end), in_b)) {
      const Record& record = item.in_a ? a : b;
      const std::size_t index = (item.in_a ? a_at : b_at) + item.index;
      list.push_back({item.in_a ? "A" : "B", record.lines[index], record.text(index)});
    }
    a_at = a_end;
    b_at = b_end;
  }
  return list;
}

struct Comparison {
  std::vector<Difference> statements;
  std::vector<Movement> moved;
  std::optional<TurnNumber> parting;
  std::string unscored;  ///< Which record has errors, if one has.
};

/// One name of a rename, and the line that brings it in.
struct Naming {
  std::string name;
  Origin origin;
};

Naming naming_of(const Record& record, const Renamed::Half& half) {
  // A square has no declaration to give its spelling.
  return {half.name.empty() ? spelling_in(record.text(half.statement), key_of(half.reference)) : half.name,
          record.lines[half.statement].origin};
}

/// Gives B's sides, armies, players and sites the names that they have in A, by which figures are compared.
void adopt_names(const Game& a, Game& b, const Translation& into_a) {
  const auto adopt = [&](Realm realm, const auto& in_a, auto& in_b) {
    std::map<std::string, std::optional<std::string>> names;
    for (const Named& thing : in_a) {
      // Two things have one reference if the second took a name that a `rename` had freed.
      const auto [entry, is_new] = names.emplace(reference(realm, thing), thing.name);
      if (!is_new) entry->second.reset();
    }
    for (Named& thing : in_b) {
      const auto found = names.find(into_a.of(reference(realm, thing)));
      if (found != names.end() && found->second && unicode::folded(*found->second) != unicode::folded(thing.name))
        thing.name = *found->second;
    }
  };
  adopt(Realm::force, a.sides, b.sides);
  adopt(Realm::force, a.armies, b.armies);
  adopt(Realm::player, a.players, b.players);
  adopt(Realm::site, a.sites, b.sites);
}

Comparison compare_records(const Record& a, Record& b, const std::vector<Renamed>& renames) {
  Translation into_a;
  for (const Renamed& renamed : renames) into_a.add(renamed.b.reference, renamed.a.reference);
  adopt_names(a.replay.game(), b.replay.umpire().game, into_a);
  const bool a_fails = a.replay.diagnostics().has_errors();
  const bool b_fails = b.replay.diagnostics().has_errors();
  Comparison result{.statements = differences(a, b, into_a),
                    .unscored = a_fails && b_fails ? "Neither record can"
                                : a_fails          ? "Record A cannot"
                                : b_fails          ? "Record B cannot"
                                                   : ""};
  if (result.unscored.empty()) result.moved = movements(figures_of(a.replay.umpire()), figures_of(b.replay.umpire()));
  for (const Difference& difference : result.statements)
    result.parting = std::min(result.parting.value_or(difference.line.turn), difference.line.turn);
  // A longer log parts from a shorter one at once, even if its next turns are skipped.
  const TurnNumber shorter = std::min(a.replay.game().turn, b.replay.game().turn);
  if (a.replay.game().turn != b.replay.game().turn && (shorter > 0 || !result.parting))
    result.parting = std::min(result.parting.value_or(shorter + 1), shorter + 1);
  return result;
}

std::string verdict_on(const Comparison& comparison) {
  const bool is_scored = comparison.unscored.empty();
  if (!comparison.parting && !is_scored) return "Their statements read alike";
  if (!comparison.parting && comparison.moved.empty()) return "The two records mean the same";
  if (!comparison.parting)
    return "Their statements read alike, but " + counted(comparison.moved.size(), "figure moves", "figures move");
  return fmt::format(
      "They part in {}: {}{}", comparison.parting == 0 ? "the set-up" : fmt::format("turn {}", *comparison.parting),
      counted(comparison.statements.size(), "statement differs", "statements differ"),
      !is_scored                 ? ""
      : comparison.moved.empty() ? ", and no score or result moves"
                                 : ", and " + counted(comparison.moved.size(), "figure moves", "figures move"));
}

void add_comparison(Answer& answer, const Comparison& comparison) {
  answer.sheet.columns = {"kind", "name", "turn", "file", "line", "a", "b", "change"};
  answer.sheet.remarks = {"kind", "name", "b"};
  answer.of_several_logs = true;
  answer.disputed = comparison.parting || !comparison.moved.empty() || !comparison.unscored.empty();
  answer.report.verdict.push_back(verdict_on(comparison));
  if (!comparison.unscored.empty())
    answer.report.verdict.push_back(comparison.unscored + " be scored, so no figures are compared");
  answer.put("same", !answer.disputed);
  answer.put("first_turn", comparison.parting);

  Table statements{{Column::csv("kind"),
                    Column::json("log"),
                    {"Turn", "turn", "turn"},
                    "Only in",
                    {"Line", "line", "line"},
                    {"Statement", "statement"},
                    Column::csv("a"),
                    Column::csv("b")}};
  for (const Difference& d : comparison.statements) {
    statements.rows.push_back({"statement", d.log, turn_cell(d.line.turn), d.log, line_cell(d.line.origin), d.statement,
                               d.log == "A" ? d.statement : "", d.log == "B" ? d.statement : ""});
  }
  answer.put("statements", answer.list({"Statements that differ"}, std::move(statements)));

  Table moved = movement_table(comparison.moved, "A", "B");
  moved.columns[0].sheet = "kind";
  moved.columns[2].sheet = "a";
  moved.columns[3].sheet = "b";
  answer.put("changes", answer.list({"What moves"}, std::move(moved)));
}

/// The line that fails is often not the one that was changed, and a report that is passed on must still say why.
void add_errors(Answer& answer) {
  Bullets list;
  for (const Diagnostic& error : answer.diagnostics.list()) {
    const Origin& origin = error.where.origin;
    if (error.code.severity == Severity::error)
      list.items.push_back(fmt::format("{} line {}: {}", origin.file_name(), origin.line, error.message));
  }
  answer.stands_despite_errors = !list.items.empty();
  answer.report.section({"Errors"}, std::move(list));
}

void add_renames(Answer& answer, const Record& a, const Record& b, const std::vector<Renamed>& renames) {
  Table table{{Column::csv("kind"),
               {"What", "what", "name"},
               {"In A", "a", "a"},
               {"In B", "b", "b"},
               {"Line in A", "a_line"},
               {"Line in B", "b_line", "line"},
               {"Matched by", "matched_by", "change"},
               Column::json("sure")}};
  for (const Renamed& renamed : renames) {
    const Naming in_a = naming_of(a, renamed.a);
    const Naming in_b = naming_of(b, renamed.b);
    table.rows.push_back({"rename", renamed.what, in_a.name, in_b.name, line_cell(in_a.origin), line_cell(in_b.origin),
                          renamed.grounds, Cell::data(renamed.sure)});
  }
  answer.put("renames", answer.list({"Renames"}, std::move(table)));
  if (renames.empty()) return;
  const auto doubtful = std::ranges::count(renames, false, &Renamed::sure);
  answer.report.verdict.push_back(fmt::format(
      "That is apart from {}{}", counted(renames.size(), "rename"),
      doubtful == 0         ? ""
      : renames.size() == 1 ? ", which is a guess to check"
                            : fmt::format(", of which {} to check", counted(doubtful, "is a guess", "are guesses"))));
  answer.report.add(Paragraph{fmt::format("Each pair is taken to be one thing, whose figures go by its name in A.{}",
                                          doubtful == 0 ? ""
                                                        : " Any match but \"declaration and use\" is a guess: if the "
                                                          "two are different things, the records differ there too.")});
}

}  // namespace

Answer diff(FileReader& files, const InputFile& a, const InputFile& b, const Request& request) {
  return answering(request, Question::diff, [&](Answer& answer) {
    if (answer.for_others) return diff_for_side(answer, files, a, b, request);
    const Settings settings = settings_for(request, answer.diagnostics);
    Record one(settings, request.turn);
    Record other(settings, request.turn);
    replay_for(answer, one.replay, files, a, request);
    replay_for(answer, other.replay, files, b, request);
    if (!one.replay.was_read_through() || !other.replay.was_read_through()) return;
    one.lend_meanings_to(other);
    other.lend_meanings_to(one);
    one.drop_turn_skipped_by(other);
    other.drop_turn_skipped_by(one);
    const std::vector<Renamed> renames = find_renames(one.usage(), other.usage());
    const Comparison comparison = compare_records(one, other, renames);
    answer.report = {fmt::format("A: {} against B: {}{}", or_else(a.given_as, a.name), or_else(b.given_as, b.name),
                                 request.turn ? fmt::format(", up to turn {}", *request.turn) : ""),
                     what_if_caution(settings)};
    head_as_umpires_copy(answer, frame_of(other.replay));
    add_comparison(answer, comparison);
    add_renames(answer, one, other, renames);
    add_errors(answer);
    compare_seals(answer, one.replay.game().seals, other.replay.game().seals);
    const std::vector<Assumption> assumed = other.replay.umpire().assumptions();
    add_assumptions(answer, comparison.moved.empty() ? std::vector<Assumption>() : assumed, assumed);
    add_what_ifs(answer, settings);
    std::vector<ChangedSetting> house_rules = house_rules_of(one.replay.umpire().settings);
    std::ranges::move(house_rules_of(other.replay.umpire().settings), std::back_inserter(house_rules));
    add_house_rules(answer, house_rules);
  });
}

}  // namespace adjutant
