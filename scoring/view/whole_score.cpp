#include "scoring/view/whole_score.hpp"

#include <fmt/format.h>

#include "scoring/umpire/open_questions.hpp"

namespace adjutant {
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
  report.section({"Objectives"}, objectives);
  report.section({"Cities"}, cities);
}

Cell share_lost(Men lost, Men strength) {
  if (strength == Men()) return {};
  // Never rounded up to a whole number, so that an army just short of worn does not show as 20.0%.
  const Fraction percent = Fraction(lost.count(), strength.count()) * 100;
  const Fraction share = std::min(percent.rounded(1), percent.floor() + Fraction(9, 10));
  return {share.fixed(1) + '%', share, true};
}

/// Returns them for the data.
Datum::Fields add_losses(Report& report, const Game& game) {
  Table table{{"Army", "Side", "Strength", "Infantry", "Cavalry", "Guns", "Supply", "Men lost", "Share"}};
  Datum::Fields armies;
  bool tells_something = false;
  std::vector<std::string> in_brief;
  for (const Army* army : game.armies_by_side()) {
    const Side& side = game.sides[army->side];
    const Men strength = game.strength(*army);
    const Men men = game.men_lost(*army);
    Row row{name_cell(*army, army->full_name()), side.has_armies ? side.name : "",
            strength > Men() ? Cell(strength) : Cell()};
    Datum::Fields lost;
    for (const Arm arm : every<Arm>) {
      row.emplace_back(army->lost[arm]);
      lost.push_back({std::string(word(arm)), army->lost[arm]});
      tells_something = tells_something || strength > Men() || army->lost[arm] > 0;
    }
    row.insert(row.end(), {men, share_lost(men, strength)});
    lost.push_back({"men", men});
    if (men > Men())
      in_brief.push_back(
          fmt::format("{} {}{}", army->name, Cell(men).text, strength > Men() ? " (" + row.back().text + ")" : ""));
    table.rows.push_back(std::move(row));
    armies.push_back({army->name, Datum::Fields{{"side", side.name}, {"strength", strength}, {"lost", lost}}});
  }
  if (!in_brief.empty()) report.in_brief.push_back("Men lost: " + joined(in_brief, ", "));
  if (tells_something) report.section({"Losses"}, table);
  return armies;
}

void add_players(Report& report, const Game& game) {
  Table table{{"Player", "Plays"}};
  for (const Player& player : game.players)
    table.rows.push_back({name_cell(player, player.full_name()),
                          player.army ? game.armies[*player.army].name : game.sides[player.side].name});
  report.section({"Players"}, table);
}

void add_timeline(Answer& answer, const Game& game, bool is_campaign) {
  const auto about = [&](std::initializer_list<Topic> topics) {
    Table part{{{"Turn", "turn"}, {"Line", "line"}, {"What happened", "text"}}};
    for (const Happening& happening : game.timeline) {
      if (std::ranges::count(topics, happening.topic) > 0)
        part.rows.push_back({turn_cell(happening.turn), line_cell(happening.origin), happening.text});
    }
    return part;
  };
  const auto section = [&](const std::string& heading, std::initializer_list<Topic> topics) {
    Table part = about(topics);
    if (part.rows.empty()) return;
    answer.report.add(Heading{heading});
    answer.report.add(std::move(part));
  };
  section("City changes", {Topic::city});
  section("Policy votes", {Topic::policy});
  if (is_campaign) section("Promotions and appointments", {Topic::appointment, Topic::newcomer});
  if (!is_campaign) section("Promotions and appointments", {Topic::appointment});
  section("Timeline", {Topic::note, Topic::objective, Topic::ruling});
  answer.put("timeline",
             answer.list({}, about({Topic::city, Topic::policy, Topic::note, Topic::objective, Topic::ruling})));
  answer.put("appointments", answer.list({}, about({Topic::appointment, Topic::newcomer})));
}

void add_figures(Answer& answer, const Umpire& umpire, const Chronicle& chronicle) {
  const std::vector<Figure> now = figures_of(umpire);
  Table table{
      {Column::csv("figure"), Column::csv("name"), Column::csv("value"), Column::csv("text"), Column::csv("change")}};
  for (const Movement& m : compare(chronicle.figures_at_since(), now)) {
    const bool number = m.after.number() != nullptr;
    table.rows.push_back({m.what, m.whose, number ? m.after : Cell(), number ? Cell() : m.after, m.change});
  }
  answer.list({}, std::move(table));
  const auto since = chronicle.since();
  if (!since) return;
  const std::vector<Movement> moved = movements(chronicle.figures_at_since(), now);
  const Heading heading{fmt::format("Changes since turn {}", *since)};
  if (moved.empty()) answer.report.section(heading, Paragraph{"Nothing has changed."});
  const Datum changes = answer.list(heading, movement_table(moved, fmt::format("Turn {}", *since), "Now"));
  answer.put("since", Datum::Fields{{"turn", *since}, {"changes", changes}});
}

void add_open_questions(Answer& answer, const OpenQuestions& open) {
  answer.put("questions", answer.list({"Open questions"}, open.table()));
  if (open.list.empty()) return;
  const OpenQuestion& first = open.list.front();
  answer.report.add(Paragraph{fmt::format(
      "Whatever is missing scores nothing until the log says how it was lost. To answer, put the answer in place of "
      "that line. For {}, it is one of these:",
      first.name)});
  answer.report.add(Verbatim{mapped(first.answers, &Fix::statement)});
}

/// A front end shows them too, but a report that is passed on must not lose them.
void add_findings(Report& report, const Diagnostics& diagnostics) {
  Bullets list;
  for (const Diagnostic& diagnostic : diagnostics.list()) {
    if (diagnostic.code.severity == Severity::finding)
      list.items.push_back(fmt::format("Line {}: {}", line_cell(diagnostic.where.origin).text, diagnostic.message));
  }
  if (const std::size_t more = diagnostics.omitted(Severity::finding))
    list.items.push_back(fmt::format("and {} more", more));
  report.section({"Findings"}, std::move(list));
}

}  // namespace

WholeScore::WholeScore(Umpire& umpire, const Request& request) : chronicle_(umpire, request.since, request.in_detail) {
  if (request.in_detail && !request.without_postings) postings_.emplace(umpire);
}

void WholeScore::write(Answer& answer, const Replay& replay, const Request& request) {
  chronicle_.finish();
  const Umpire& umpire = replay.umpire();
  const Game& game = umpire.game;
  Report& report = answer.report;
  answer.sheet.columns = {"figure", "name", "value", "text", "change"};
  answer.sheet.remarks = {"figure", "name", "text"};
  start_answer(answer, frame_of(replay));
  head_as_umpires_copy(answer, frame_of(replay));
  const auto armies_at = std::ssize(answer.data);
  if (std::ranges::none_of(reporters(umpire.open_books()), &Reporter::tells_the_ending)) add_ending(report, game);
  for (const RuleBook* book : umpire.open_books()) {
    if (book->reporter != nullptr)
      answer.put(std::string(book->name), book->reporter().add_score(answer, umpire, chronicle_));
  }
  const OpenQuestions open = open_questions(umpire);
  if (!open.list.empty()) report.verdict.push_back(open.verdict);
  if (answer.diagnostics.count(Severity::finding) > 0) report.verdict.push_back(refusals(answer.diagnostics, true));
  add_figures(answer, umpire, chronicle_);
  answer.data.insert(answer.data.begin() + armies_at, {"armies", add_losses(report, game)});
  add_sites(report, game);
  add_open_questions(answer, open);
  // A campaign has its leaderboards, and engagement points list the players too.
  const bool pays_players = std::ranges::any_of(umpire.open_books(), [](const RuleBook* book) {
    return std::ranges::count(book->accounts, AccountKind::Owner::player, &AccountKind::owner) > 0;
  });
  if (!pays_players) add_players(report, game);
  add_timeline(answer, game, umpire.has(Feature::umpire));
  add_findings(report, answer.diagnostics);
  add_caveats(answer, replay);
  if (postings_) postings_->add_to(report, request);
}

}  // namespace adjutant
