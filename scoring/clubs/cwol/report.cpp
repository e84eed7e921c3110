#include <fmt/format.h>

#include "scoring/clubs/cwol/cwol.hpp"
#include "scoring/umpire/reporter.hpp"
#include "scoring/umpire/tables.hpp"

namespace adjutant::cwol {
namespace {

struct Placing {
  const Player* player;
  Points score;
};

std::vector<Placing> best_first(const Umpire& umpire, SideId side) {
  std::vector<Placing> list;
  for (const Player& player : umpire.game.players) {
    if (player.side == side) list.push_back({&player, umpire.ledger.balance(Account::score(player.id))});
  }
  std::ranges::stable_sort(list, std::greater<>(), &Placing::score);
  return list;
}

std::string leaders(const Side& side, const std::vector<Placing>& list) {
  if (list.empty()) return side.name + " has no players";
  std::vector<std::string> names;
  for (const Placing& placing : list) {
    if (placing.score.value().rounded(2) == list.front().score.value().rounded(2))
      names.push_back(placing.player->name);
  }
  const std::string who = names.size() > 3 ? counted(names.size(), "player") : listed(names, "and");
  return fmt::format("{} {} {} with {}", who, names.size() > 1 ? "lead" : "leads", side.name,
                     shown(list.front().score));
}

Table leaderboard(const Rules& rules, const std::vector<Placing>& list, const Chronicle& chronicle) {
  Table table{{"#", "Player", "Score",
               chronicle.since() ? fmt::format("Since turn {}", *chronicle.since()) : "Last turn", "Military",
               "Political", "Party"}};
  const Balances& before = chronicle.baseline().balances;
  Ranker ranker;
  for (const auto& [player, score] : list) {
    const Account account = Account::score(player->id);
    table.rows.push_back(
        {ranker.next(score), name_cell(*player, player->full_name() + (player->retired ? ", retired" : "")), score,
         before.has(account) ? Cell::change(score - before[account]) : Cell("new"),
         Cell::change(rules.earned(player->id, Sphere::military)),
         Cell::change(rules.earned(player->id, Sphere::political)), player->party ? word(*player->party) : ""});
    if (chronicle.history().empty()) continue;
    std::vector<double>& trend = table.trends.emplace_back();
    for (const Chronicle::Moment& moment : chronicle.history()) {
      if (moment.balances.has(account)) trend.push_back(approximate(moment.balances[account].value()));
    }
  }
  return table;
}

std::vector<std::string> policies_in_force(const Side& side) {
  std::vector<std::string> names;
  for (const Policy policy : policies_of(side.id)) {
    if (side.government.in_force[policy]) names.emplace_back(word(policy));
  }
  return names;
}

std::vector<Figure> policy_figures(const Game& game) {
  std::vector<Figure> figures;
  for (const Side& side : game.sides)
    figures.push_back({"policies", side.name, or_else(joined(policies_in_force(side), ", "), "none")});
  return figures;
}

struct Vacancy {
  std::string_view kind;
  std::string name;
  editor::Task task;
};

std::vector<Vacancy> vacancies_of(const Game& game, const Side& side) {
  std::vector<Vacancy> list;
  for (const Piece* piece : game.pieces_by_army()) {
    if (!piece->in_play() || piece->side != side.id || piece->is_leader() || piece->posts.co) continue;
    list.push_back({"command",
                    piece->name,
                    {"Vacant commands of " + side.name,
                     piece->name,
                     "co " + piece->name,
                     "assign",
                     {{"units", {{{"name", piece->name}}}}}}});
  }
  for (const Seat& seat : seats_of(side.id)) {
    if (seat.office == Office::cabinet || side.government.holder(seat)) continue;
    const bool is_local = seat.office >= Office::governor;
    const std::string name = seat.office == Office::governor ? std::string(seat.state.text())
                             : is_local                      ? std::string(bloc_of(seat.state, side.id)->name)
                                                             : seat.title(side.id);
    const std::string id = seat.id(side.id);
    list.push_back(
        {is_local ? word(seat.office) : "national office",
         name,
         {"Vacant offices of " + side.name, seat.title(side.id), id, "appoint", {{"office", {{{"seat", id}}}}}}});
  }
  return list;
}

Table vacancies(const Game& game, const std::vector<const Side*>& sides) {
  Table table{{"Side", "Kind", "Vacant"}};
  for (const Side* side : sides) {
    const std::vector<Vacancy> all = vacancies_of(game, *side);
    for (auto first = all.begin(); first != all.end();) {
      const std::span alike(
          first, std::find_if(first, all.end(), [&](const Vacancy& each) { return each.kind != first->kind; }));
      table.rows.push_back({side->name, first->kind, joined(mapped(alike, &Vacancy::name), ", ")});
      table.rows.back().back().tasks =
          mapped(alike, [](const Vacancy& each) { return std::pair(each.name, each.task.id); });
      first += std::ssize(alike);
    }
  }
  return table;
}

class Reports : public Reporter {
 public:
  void add_figures(std::vector<Figure>& figures, const Umpire& umpire) const override {
    add_balances(figures, umpire, Book::score);
    add_balances(figures, umpire, Book::unassigned);
    std::ranges::move(policy_figures(umpire.game), std::back_inserter(figures));
  }

  Datum::Fields add_score(Answer& answer, const Umpire& umpire, const Chronicle& chronicle) const override {
    const Game& game = umpire.game;
    Report& report = answer.report;
    for (const Side& side : game.sides) {
      const std::vector<Placing> list = best_first(umpire, side.id);
      const std::vector<std::string> in_force = policies_in_force(side);
      report.add(Heading{"CWOL scores: " + side.full_name()});
      if (!list.empty()) report.add(leaderboard(*umpire.rules<Rules>(), list, chronicle).for_readers());
      report.add(Paragraph{fmt::format("Unassigned points: {}. Policies in force: {}.",
                                       shown(umpire.ledger.balance(Account::unassigned(side.id))),
                                       or_else(joined(in_force, ", "), "none"))});
    }
    Announcement told = announce(umpire);
    report.verdict.push_back(told.verdict.front());
    told.data.insert(told.data.begin() + 1, {"unassigned", balances_of(umpire, Book::unassigned)});
    return told.data;
  }

  [[nodiscard]] Announcement announce(const Umpire& umpire) const override {
    const Game& game = umpire.game;
    std::vector<std::string> verdicts;
    Datum::Fields policies;
    for (const Side& side : game.sides) {
      verdicts.push_back(leaders(side, best_first(umpire, side.id)));
      policies.push_back({side.name, policies_in_force(side)});
    }
    Datum::Fields cities;
    for (const Site& site : game.sites) {
      if (site.kind == SiteKind::city) cities.push_back({site.name, holder_of(game, site)});
    }
    return {{joined(verdicts, "; ")},
            policy_figures(game),
            {{"scores", balances_of(umpire, Book::score)}, {"policies", policies}, {"cities", cities}}};
  }

  [[nodiscard]] std::string_view gist_of(std::string_view rule) const override {
    if (rule == "cwol.start") return "opening score";
    if (rule == "cwol.policy") return "policies";
    if (rule == "cwol.city-taken") return "city taken";
    if (rule == "cwol.city-lost") return "city lost";
    if (rule == "cwol.ship-lost") return "ships lost";
    return rule.ends_with("-win") ? "victory" : rule.ends_with("-loss") ? "losses" : "ruling";
  }

  void add_status(Situation& situation, const Umpire& umpire) const override {
    std::vector<const Side*> sides;
    for (const Side& side : umpire.game.sides) {
      if (situation.shows(side.id) && umpire.rules<Rules>() != nullptr) sides.push_back(&side);
    }
    Table policies{{"Side", "Policy", "State"}};
    for (const Side* side : sides) {
      for (const Policy policy : policies_of(side->id))
        policies.rows.push_back(
            {side->name, word(policy), side->government.in_force[policy] ? "in force" : "not in force"});
    }
    situation.insert_after("players", {"vacancies", "Vacancies", vacancies(umpire.game, sides)});
    situation.insert_after("sites", {"policies", "Policies", std::move(policies)});
  }

  void add_tasks(std::vector<editor::Task>& tasks, const Umpire& umpire) const override {
    for (const Side& side : umpire.game.sides)
      std::ranges::move(mapped(vacancies_of(umpire.game, side), &Vacancy::task), std::back_inserter(tasks));
  }

  [[nodiscard]] bool lies_behind(const Assumption& assumption, Showing /*showing*/,
                                 const Umpire& umpire) const override {
    return assumption.key == "cwol.veto-override" && umpire.settings[assumption.key].assumption_used();
  }

  void add_starter(Starter& starter) const override {
    auto& [north, south] = starter.sides;
    starter.game = R"(game "A new campaign")";
    starter.settings.emplace_back(
        "# set cwol.land-shares co 50 cq 20 aq 10 governor 5 congressman 5 secwar 5 president 5   # assumed");
    north.name = "union";
    north.players = {"player Ames party republican rank major-general",
                     "player Cole party war-democrat background political"};
    Starter::prepend(north.forces, {"unit US1CQ co Ames                  # the name gives the side and the kind",
                                    "unit US1IN men 3,000 state IL co Ames cq US1CQ"});
    south.name = "confederate";
    south.players = {"player Bell party states-righter rank colonel"};
    Starter::prepend(south.forces, {"unit CS1IN men 2,400 state TN co Bell"});
    if (starter.has_battle) Starter::append(south.forces, {"assign 1st, cannon co Ames", "assign 2nd, horse co Bell"});
    Starter::append(starter.places,
                    {"city Millford level 1 at E9-T2 state TN held confederate", "appoint Cole president"});
    Starter::prepend(starter.first_turn,
                     {"vote union draft yes 4 no 3", "battle US1IN loss 150 vs CS1IN loss 300 winner union",
                      "move US1IN to Millford", "take Millford by union"});
    starter.examples.emplace_back("reinforce US1IN 500");
    if (!starter.has_battle)
      starter.examples.emplace_back("expect score Bell 4,986             # checks a published figure");
  }
};

}  // namespace

const Reporter& reporter() {
  static const Reports reports;
  return reports;
}

}  // namespace adjutant::cwol
