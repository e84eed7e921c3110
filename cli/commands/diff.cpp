#include <fmt/core.h>

#include "cli/commands/commands.hpp"
#include "cli/sections/alignment.hpp"
#include "cli/sections/common.hpp"
#include "cli/sections/figures.hpp"
#include "scoring/meaning.hpp"

namespace adjutant::cli {
namespace {

/// One log, as the statements that mean something.
class Record : public Listener {
 public:
  struct Line {
    Origin origin;
    TurnNumber turn;
    bool opens_turn;
    std::size_t text_end;
  };

  explicit Record(Job& job) : replay(job.new_replay()) { replay.umpire().watch(*this); }

  void on_statement(const Event& event) override {
    const Umpire& umpire = replay.umpire();
    const std::string sense = meaning(event, umpire.game);
    if (sense.empty()) return;
    const bool opens_turn = std::holds_alternative<event::Turn>(event);
    // A turn with nothing in it means the same as one that is skipped, unless it is the first.
    if (opens_turn && ends_in_empty_turn()) drop_last();
    texts_ += umpire.statement().tidy_text();
    lines.push_back({umpire.origin(), umpire.game.turn, opens_turn, texts_.size()});
    meanings.push_back(std::hash<std::string>()(sense));
  }

  /// If the other log plays through this one's empty last turn without a line, that is no difference either.
  void drop_turn_skipped_by(const Record& other) {
    const TurnNumber last = replay.game().turn;
    if (ends_in_empty_turn() && other.replay.game().turn > last &&
        std::ranges::count(other.lines, last, &Line::turn) == 0)
      drop_last();
  }

  [[nodiscard]] std::string text(std::size_t index) const {
    const std::size_t start = index == 0 ? 0 : lines[index - 1].text_end;
    return texts_.substr(start, lines[index].text_end - start);
  }

  Replay replay;
  std::deque<Line> lines;
  std::vector<std::uint64_t> meanings;

 private:
  [[nodiscard]] bool ends_in_empty_turn() const {
    return lines.size() > 1 && lines.back().opens_turn && lines[lines.size() - 2].turn > 0;
  }
  void drop_last() {
    lines.pop_back();
    meanings.pop_back();
    texts_.resize(lines.back().text_end);
  }

  std::string texts_;
};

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

std::vector<Difference> differences(const Record& a, const Record& b) {
  std::vector<Difference> list;
  const auto add = [&](std::string_view log, const Record& record, std::size_t from, std::size_t to) {
    for (; from < to; ++from) list.push_back({log, record.lines[from], record.text(from)});
  };
  std::size_t a_at = 0;
  std::size_t b_at = 0;
  for (const auto& [a_end, b_end] : common_turns(a, b)) {
    for (const Hunk& hunk :
         align(std::span(a.meanings).subspan(a_at, a_end - a_at), std::span(b.meanings).subspan(b_at, b_end - b_at))) {
      add("A", a, a_at + hunk.a_from, a_at + hunk.a_to);
      add("B", b, b_at + hunk.b_from, b_at + hunk.b_to);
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
};

Comparison compare_records(const Record& a, const Record& b) {
  Comparison result{differences(a, b), movements(figures_of(a.replay.umpire()), figures_of(b.replay.umpire()))};
  for (const Difference& difference : result.statements)
    result.parting = std::min(result.parting.value_or(difference.line.turn), difference.line.turn);
  // A longer log parts from a shorter one at once, even if its next turns are skipped.
  const TurnNumber shorter = std::min(a.replay.game().turn, b.replay.game().turn);
  if (a.replay.game().turn != b.replay.game().turn && (shorter > 0 || !result.parting))
    result.parting = std::min(result.parting.value_or(shorter + 1), shorter + 1);
  return result;
}

Report diff_report(const Options& options, const Umpire& b, const Comparison& comparison) {
  Report report{fmt::format("A: {} against B: {}{}", options.arguments[0], options.arguments[1],
                            options.turn ? fmt::format(", up to turn {}", *options.turn) : ""),
                what_if_caution(b.settings)};
  if (!comparison.parting) {
    report.verdict.emplace_back("The two records mean the same");
    return report;
  }
  report.verdict.push_back(
      fmt::format("They part in {}: {}, and {}",
                  comparison.parting == 0 ? "the set-up" : fmt::format("turn {}", *comparison.parting),
                  counted(comparison.statements.size(), "statement differs", "statements differ"),
                  comparison.moved.empty() ? "no score or result moves"
                                           : counted(comparison.moved.size(), "figure moves", "figures move")));
  Table table{{"Turn", "Only in", "Line", "Statement"}};
  for (const Difference& d : comparison.statements)
    table.rows.push_back({turn_cell(d.line.turn), d.log, line_cell(d.line.origin), d.statement});
  report.section({"Statements that differ"}, std::move(table));
  report.section({"What moves"}, movement_table(comparison.moved, "A", "B"));
  if (!comparison.moved.empty()) add_assumptions(report, b.assumptions());
  return report;
}

Table diff_sheet(const Comparison& comparison) {
  Table table{{"kind", "name", "turn", "file", "line", "a", "b", "change"}};
  for (const Difference& d : comparison.statements) {
    table.rows.push_back({"statement", "", d.line.turn, d.line.origin.file_name(), std::int64_t{d.line.origin.line},
                          d.log == "A" ? d.statement : "", d.log == "B" ? d.statement : "", ""});
  }
  for (const Movement& m : comparison.moved)
    table.rows.push_back({m.what, m.whose, "", "", "", m.before, m.after, m.change});
  return table;
}

void write_diff(Json& json, const Umpire& b, const Comparison& comparison) {
  json.field("same", !comparison.parting);
  json.field("first_turn", comparison.parting);
  json.objects("statements", comparison.statements, [&](const Difference& difference) {
    json.field("log", difference.log);
    json.field("turn", difference.line.turn);
    write_origin(json, difference.line.origin);
    json.field("statement", difference.statement);
  });
  write_movements(json, comparison.moved);
  write_assumptions(json, b);
}

}  // namespace

void run_diff(Job& job) {
  const auto& paths = job.options.arguments;
  if (paths[0] == "-" && paths[1] == "-")
    bad_usage("only one of the two logs can be standard input", "name a file for the other");
  Record a(job);
  Record b(job);
  job.replay(a.replay, paths[0]);
  if (!job.replay(b.replay, paths[1])) return;
  a.drop_turn_skipped_by(b);
  b.drop_turn_skipped_by(a);
  const Comparison comparison = compare_records(a, b);
  job.verdict = comparison.parting ? 1 : 0;
  job.deliver({[&] { return diff_report(job.options, b.replay.umpire(), comparison); },
               [&] { return diff_sheet(comparison); },
               [&](Json& json) { write_diff(json, b.replay.umpire(), comparison); }});
}

}  // namespace adjutant::cli
