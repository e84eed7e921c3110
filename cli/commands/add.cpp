#include <fmt/core.h>

#include "cli/commands/commands.hpp"
#include "cli/io/appendix.hpp"
#include "cli/sections/common.hpp"
#include "cli/sections/rule_sets.hpp"
#include "parser/grammar/grammar.hpp"
#include "parser/text/encoding.hpp"

namespace adjutant::cli {
namespace {

std::string as_utf8(std::string_view bytes) {
  const std::string text = decode(bytes, encoding_of(bytes));
  return text.starts_with("\uFEFF") ? text.substr(3) : text;
}

std::string new_lines(const Options& options) {
  std::vector<std::string> statements(options.arguments.begin() + 1, options.arguments.end());
  if (statements.size() > 1 && grammar::word_at(statements[0]) == statements[0] &&
      grammar::find_opener(statements[1]) == nullptr) {
    bad_usage("each statement must be in quotes of its own",
              fmt::format("for example: adjutant add {} '{}'", options.arguments[0], joined(statements, " ")));
  }
  for (std::string& statement : statements) statement = as_utf8(statement);
  std::string lines = statements.empty() || statements == std::vector<std::string>{"-"} ? as_utf8(read_all("-"))
                                                                                        : joined(statements, "\n");
  if (lines.find_first_not_of(" \t\r\n") == std::string::npos)
    bad_usage("there are no statements to add", "give them after the log's name, or on standard input");
  return lines;
}

/// Leaves out the findings and warnings that the log already had, which are no reason to refuse the new lines.
Diagnostics fresh_diagnostics(const Diagnostics& before, const Diagnostics& after) {
  const auto key = [](const Diagnostic& d) {
    return fmt::format("{} {}:{}:{}", d.code.id, d.where.origin.file_name(), d.where.origin.line, d.where.column);
  };
  std::set<std::string> old;
  for (const Diagnostic& diagnostic : before.list()) old.insert(key(diagnostic));
  Diagnostics fresh;
  for (const Diagnostic& diagnostic : after.list()) {
    if (diagnostic.code.severity == Severity::error || !old.contains(key(diagnostic))) fresh.add(diagnostic);
  }
  for (const Severity severity : {Severity::error, Severity::finding}) {
    fresh.count_unlisted(
        severity, after.omitted(severity) -
                      (severity == Severity::error ? 0 : std::min(before.omitted(severity), after.omitted(severity))));
  }
  return fresh;
}

struct Effect {
  std::size_t statements = 0;
  std::span<const nhwc::Trophy> trophies;
  std::vector<Opening> opened;
  std::vector<Movement> moved;
};

Effect effect_of(const Replay& before, const Replay& after) {
  // The new lines may be what the old log lacked, and then it has no figures to compare.
  const bool comparable = !before.diagnostics().has_errors();
  Effect effect{after.game().statement - before.game().statement};
  effect.moved =
      movements(comparable ? figures_of(before.umpire()) : std::vector<Figure>(), figures_of(after.umpire()));
  const auto* rules = after.umpire().rules<nhwc::Rules>();
  if (rules == nullptr) return effect;
  const auto* old = comparable ? before.umpire().rules<nhwc::Rules>() : nullptr;
  effect.trophies = std::span(rules->trophies())
                        .subspan(old != nullptr ? std::min(old->trophies().size(), rules->trophies().size()) : 0);
  const std::vector<Opening> known = old != nullptr ? openings(*old) : std::vector<Opening>();
  for (const Opening& opening : openings(*rules)) {
    const auto same = [&](const Opening& other) {
      return other.still_open && other.victory == opening.victory && other.front->name() == opening.front->name();
    };
    if (opening.still_open && std::ranges::none_of(known, same)) effect.opened.push_back(opening);
  }
  return effect;
}

Report add_report(const Job& job, const Replay& after, const Effect& effect, bool added) {
  const Game& game = after.game();
  Report report = start_report(after);
  const std::string what =
      fmt::format("{} to {}", effect.statements > 0 ? counted(effect.statements, "statement") : "the text",
                  job.options.arguments[0]);
  report.verdict.push_back(
      added                 ? "Added " + what
      : job.options.dry_run ? fmt::format("Dry run, so nothing was added. Adding {} would have the effect below", what)
                            : "Nothing was added, because a claim is refused; --force adds it all the same");
  for (const Opening& opening : effect.opened)
    report.verdict.push_back(
        fmt::format("Now available on {}: {}", opening.front->name(), describe(game, opening.victory)));
  report.section({"Captures"}, trophy_table(game, effect.trophies));
  report.section({"Changes"}, movement_table(effect.moved, "Before", "After"));
  if (effect.moved.empty()) report.add(Paragraph{"No score or result changes."});
  if (!effect.moved.empty()) add_assumptions(report, after.umpire().assumptions());
  return report;
}

void write_add(Json& json, const Umpire& umpire, const Effect& effect, bool added) {
  write_game(json, umpire.game);
  json.field("added", added);
  json.field("statements", effect.statements);
  write_trophies(json, umpire.game, effect.trophies);
  write_openings(json, umpire.game, effect.opened);
  write_movements(json, effect.moved);
  write_assumptions(json, umpire);
}

}  // namespace

void run_add(Job& job) {
  const Options& options = job.options;
  const std::string& path = options.arguments[0];
  if (path == "-")
    bad_usage("`add` needs a file to add to", "name the log; the statements may still come from standard input");
  job.afterword = "adjutant: nothing was added\n";
  const Appendix appendix(path, new_lines(options), !options.dry_run);
  const auto replay = [&](Replay& into, std::string_view bytes) {
    job.replay_quietly(into, {path, disk_file(path).identity, memory_file(path, bytes).open});
  };
  Replay before;
  Replay after;
  replay(before, appendix.old_bytes());
  replay(after, appendix.new_bytes());
  job.diagnostics = fresh_diagnostics(before.diagnostics(), after.diagnostics());
  if (job.diagnostics.has_errors()) return;

  const Effect effect = effect_of(before, after);
  const bool adds = !options.dry_run && (options.force || job.diagnostics.count(Severity::finding) == 0);
  job.check_output();
  job.deliver({[&] { return add_report(job, after, effect, adds); },
               [&] {
                 Table table = movement_table(effect.moved, "", "");
                 table.columns = {"figure", "name", "before", "after", "change"};
                 return table;
               },
               [&](Json& json) { write_add(json, after.umpire(), effect, adds); }});
  if (adds) appendix.commit();
  if (adds || options.format != Format::csv) job.afterword.clear();
  if (adds) job.if_output_fails = "adjutant: the statements were added all the same, so do not add them again\n";
}

}  // namespace adjutant::cli
