#include <fmt/core.h>

#include "cli/commands/commands.hpp"
#include "cli/sections/common.hpp"
#include "cli/sections/journal.hpp"
#include "cli/sections/rule_sets.hpp"

namespace adjutant::cli {
namespace {

void add_ending(Report& report, const Game& game) {
  if (!game.ending || !game.ending->stated) return;
  const std::string& why = game.ending->why;
  report.verdict.push_back(fmt::format("The game ended in {}, {}", game.describe(*game.ending->stated),
                                       why.empty() ? "as stated" : "by the umpire's ruling: " + why));
}

void add_sites(Report& report, const Game& game) {
  Table cities{{"City", "Level", "Held by"}};
  Table objectives{{"Objective", "Points", "Held by", "Main position of"}};
  for (const Site& site : game.sites) {
    const std::string holder = holder_of(game, site).value_or("nobody");
    if (site.kind == SiteKind::city) cities.rows.push_back({site.full_name(), site.level, holder});
    if (site.kind != SiteKind::objective) continue;
    objectives.rows.push_back({site.full_name(), site.points.is_zero() ? Cell() : Cell(site.points), holder,
                               site.main_for ? game.sides[*site.main_for].name : ""});
  }
  report.section({"Objectives"}, std::move(objectives));
  report.section({"Cities"}, std::move(cities));
}

void add_timeline(Report& report, const Game& game, const std::string& heading, std::initializer_list<Topic> topics) {
  Table table{{"Turn", "Line", "What happened"}};
  for (const Happening& happening : game.timeline) {
    if (std::ranges::count(topics, happening.topic) > 0)
      table.rows.push_back({turn_cell(happening.turn), line_cell(happening.origin), happening.text});
  }
  report.section({heading}, std::move(table));
}

/// They go to standard error too, but a report that is passed on must not lose them.
void add_diagnostics(Report& report, const Diagnostics& diagnostics, Severity severity, const std::string& heading) {
  Bullets list;
  for (const Diagnostic& diagnostic : diagnostics.list()) {
    const Origin& origin = diagnostic.where.origin;
    if (diagnostic.code.severity == severity)
      list.items.push_back((origin.line > 0 ? "Line " + line_cell(origin).text + ": " : "") + diagnostic.message);
  }
  if (const std::size_t more = diagnostics.omitted(severity)) list.items.push_back(fmt::format("and {} more", more));
  report.section({heading}, std::move(list));
}

void add_postings(Report& report, const Game& game, const Journal& journal) {
  if (!journal.entries().empty()) report.add(Heading{"Where each point comes from"});
  for (const auto& [account, entries] : journal.by_account()) {
    Table table = account_table(entries);
    report.add(
        Folded{fmt::format("{}: {}", account_title(game, account), table.rows.back().back().text), std::move(table)});
  }
}

Report score_report(const Job& job, const Replay& replay, const Chronicle& chronicle,
                    const std::optional<Journal>& journal) {
  const Umpire& umpire = replay.umpire();
  const Game& game = umpire.game;
  Report report = start_report(replay);
  // Under nhwc the fronts' own lines say it.
  if (umpire.rules("nhwc") == nullptr) add_ending(report, game);
  for (const auto add : {add_nhwc, add_tiller, add_acwgc, add_cwol}) add(report, umpire, chronicle);
  if (const std::size_t findings = job.diagnostics.count(Severity::finding)) {
    report.verdict.push_back(
        fmt::format("{} refused; see Findings below", counted(findings, "claim is", "claims are")));
  }
  if (const auto since = chronicle.since()) {
    const auto moved = movements(chronicle.figures_at_since(), figures_of(umpire));
    report.add(Heading{fmt::format("Changes since turn {}", *since)});
    report.add(moved.empty() ? Block(Paragraph{"Nothing has changed."})
                             : movement_table(moved, fmt::format("Turn {}", *since), "Now").compact());
  }
  report.section({"Losses"}, loss_table(game));
  add_sites(report, game);
  add_timeline(report, game, "City changes", {Topic::city});
  add_timeline(report, game, "Policy votes", {Topic::policy});
  add_timeline(report, game, "Timeline", {Topic::note, Topic::objective, Topic::ruling});
  add_diagnostics(report, job.diagnostics, Severity::finding, "Findings");
  if (job.options.format != Format::text || job.options.output)
    add_diagnostics(report, job.diagnostics, Severity::warning, "Warnings");
  add_assumptions(report, umpire.assumptions());
  if (journal) add_postings(report, game, *journal);
  return report;
}

Table score_sheet(const Umpire& umpire, const Chronicle& chronicle) {
  Table table{{"figure", "name", "value", "text", "change"}};
  for (const Movement& m : compare(chronicle.figures_at_since(), figures_of(umpire))) {
    table.rows.push_back(
        {m.what, m.whose, m.after.number ? m.after : Cell(), m.after.number ? Cell() : m.after, m.change});
  }
  for (const Assumption& assumption : umpire.assumptions())
    table.rows.push_back({"assumed value", assumption.key, "", assumption.value, ""});
  for (const SettingValue& value : umpire.settings.all()) {
    if (value.overridden()) table.rows.push_back({"what-if", value.setting().key, "", value.text(), ""});
  }
  return table;
}

void write_score(Json& json, const Umpire& umpire, const Chronicle& chronicle) {
  const Game& game = umpire.game;
  write_game(json, game);
  json.key("armies").object([&] {
    for (const Army* army : game.armies_by_side()) write_army(json, game, *army);
  });
  for (const auto write : {write_nhwc, write_tiller, write_acwgc, write_cwol}) write(json, umpire);
  if (chronicle.since()) {
    json.key("since").object([&] {
      json.field("turn", chronicle.since());
      write_movements(json, movements(chronicle.figures_at_since(), figures_of(umpire)));
    });
  }
  json.objects("timeline", game.timeline, [&](const Happening& happening) {
    json.field("turn", happening.turn);
    write_origin(json, happening.origin);
    json.field("text", happening.text);
  });
  write_assumptions(json, umpire);
}

}  // namespace

void run_score(Job& job) {
  const bool illustrated = job.options.format == Format::html;
  Replay replay = job.new_replay();
  Chronicle chronicle(replay.umpire(), job.options.since, illustrated);
  std::optional<Journal> journal;
  if (illustrated) journal.emplace(replay.umpire(), [](const Posting& /*posting*/) { return true; });
  if (!job.replay(replay, job.options.arguments[0])) return;
  chronicle.finish();
  job.deliver({[&] { return score_report(job, replay, chronicle, journal); },
               [&] { return score_sheet(replay.umpire(), chronicle); },
               [&](Json& json) { write_score(json, replay.umpire(), chronicle); }});
}

}  // namespace adjutant::cli
