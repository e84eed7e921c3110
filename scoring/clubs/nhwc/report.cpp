#include "scoring/clubs/nhwc/report.hpp"

#include <fmt/format.h>

#include "scoring/umpire/tables.hpp"

namespace adjutant::nhwc {
namespace {

std::string verdict_on(const Game& game, const Front& front, bool only_front) {
  if (front.decision) {
    const std::string result =
        fmt::format("{} in turn {}", describe(game, front.decision->victory), front.decision->turn);
    return only_front ? capitalised(result) : fmt::format("{}: {}", front.name(), result);
  }
  return only_front ? "No result yet" : front.name() + ": no result yet";
}

std::vector<std::string> results_of(const Umpire& umpire, const Fronts& fronts) {
  std::vector<std::string> lines;
  for (const Front& front : fronts.all()) lines.push_back(verdict_on(umpire.game, front, fronts.all().size() == 1));
  std::vector<std::string> bonuses;
  for (const Army* army : umpire.game.armies_by_side())
    bonuses.push_back(fmt::format("{} {}", army->name, shown(umpire.ledger.balance(Account::bonus(army->id)))));
  lines.push_back("Bonus points: " + joined(bonuses, ", "));
  return lines;
}

void add_result(Report& report, const Umpire& umpire, const Rules& rules) {
  const Game& game = umpire.game;
  const Fronts& fronts = rules.fronts();
  Bullets grounds;
  // A concession may come with no figures.
  const bool has_no_figures =
      game.ending && game.ending->stated &&
      std::ranges::any_of(game.sides, [&](const Side& side) { return game.strength(side) == Men(); });
  if (!has_no_figures)
    grounds.items = {
        fmt::format("The battle is {} scale: {}.", fronts.full_scale() ? "full" : "small", fronts.scale_grounds())};
  for (const Front& front : fronts.all()) {
    if (!front.decision) continue;
    grounds.items.push_back(fmt::format("{}, decided on line {}: {}.", front.name(),
                                        line_cell(front.decision->origin).text, front.decision->grounds));
    if (!front.decision->other_reading.empty()) grounds.items.back() += " " + front.decision->other_reading + ".";
  }
  for (const Opening& opening : openings(rules)) {
    if (opening.front->decision) continue;
    grounds.items.push_back(fmt::format("{}: a {} could first be declared in turn {}, {}.", opening.front->name(),
                                        describe(game, opening.victory), opening.first_turn,
                                        opening.still_open ? "and can be now" : "but cannot now"));
  }
  std::ranges::move(results_of(umpire, fronts), std::back_inserter(report.verdict));
  report.section({"NHWC result"}, std::move(grounds));
}

Men heaviest_loss(const Game& game, const Army& army) {
  Men most;
  for (const ArmyId enemy : game.sides[enemy_of(army.side)].armies)
    most = std::max(most, game.men_lost(army, game.armies[enemy]));
  return most;
}

Figure result_figure(const Game& game, const Front& front) {
  return {"result", front.name(), front.decision ? describe(game, front.decision->victory) : "open"};
}

std::string_view scale_of(const Rules& rules) { return rules.fronts().full_scale() ? "full" : "small"; }

/// The results that can be declared now, and could not before.
std::vector<Opening> newly_open(const Rules* before, const Rules& after) {
  std::set<std::pair<std::string, Victory>> known;
  for (const Opening& opening : before != nullptr ? openings(*before) : std::vector<Opening>()) {
    if (opening.still_open) known.emplace(opening.front->name(), opening.victory);
  }
  std::vector<Opening> list = openings(after);
  std::erase_if(list, [&](const Opening& opening) {
    return !opening.still_open || known.contains({opening.front->name(), opening.victory});
  });
  return list;
}

class Reports : public Reporter {
 public:
  void add_figures(std::vector<Figure>& figures, const Umpire& umpire) const override {
    const Rules& rules = *umpire.rules<Rules>();
    for (const Front& front : rules.fronts().all()) {
      figures.push_back(result_figure(umpire.game, front));
      figures.push_back({"decided in turn", front.name(), front.decision ? Cell(front.decision->turn) : Cell()});
    }
    add_balances(figures, umpire, Book::bonus);
    figures.push_back({"scale", "", scale_of(rules)});
  }

  Datum::Fields add_score(Answer& answer, const Umpire& umpire, const Chronicle& chronicle) const override {
    const Rules& rules = *umpire.rules<Rules>();
    const Game& game = umpire.game;
    add_result(answer.report, umpire, rules);
    if (!chronicle.history().empty()) add_pictures(answer.report, umpire, rules, chronicle);
    const Datum captures = answer.list({"Captures", true}, trophy_table(game, rules.trophies()));
    const Datum fronts = answer.list({}, front_table(game, rules));
    const Datum available = answer.list({}, opening_table(game, openings(rules)));
    return {{"scale", scale_of(rules)},
            {"bonus", balances_of(umpire, Book::bonus)},
            {"captures", captures},
            {"fronts", fronts},
            {"available", available}};
  }

  [[nodiscard]] Announcement announce(const Umpire& umpire) const override {
    const Rules& rules = *umpire.rules<Rules>();
    const Datum::Rows fronts = std::make_shared<const Table>(front_table(umpire.game, rules));
    Announcement told{
        results_of(umpire, rules.fronts()), {}, {{"bonus", balances_of(umpire, Book::bonus)}, {"fronts", fronts}}};
    for (const Front& front : rules.fronts().all()) told.figures.push_back(result_figure(umpire.game, front));
    return told;
  }

  [[nodiscard]] std::string_view gist_of(std::string_view rule) const override {
    return rule == "nhwc.capture" ? "captures" : rule == "nhwc.recapture" ? "captives retaken" : "ruling";
  }

  [[nodiscard]] std::vector<Judged> results(const Umpire& umpire) const override {
    const std::vector<Front>& fronts = umpire.rules<Rules>()->fronts().all();
    return mapped(fronts, [&](const Front& front) {
      Judged judged{"the NHWC's rules"};
      if (fronts.size() > 1) judged.front = {front.armies[0]->id, front.armies[1]->id};
      if (!front.decision) return judged;
      const Victory& victory = front.decision->victory;
      judged.result = victory.result;
      if (victory.winner) judged.winner = umpire.game.armies[*victory.winner].side;
      judged.turn = front.decision->turn;
      if (front.first_available.contains(victory)) judged.first_in_reach = front.first_available.at(victory);
      judged.was_agreed = front.decision->was_stated;
      return judged;
    });
  }

  [[nodiscard]] bool is_cut(const Site& loc, const Umpire& umpire) const override {
    return umpire.rules<Rules>()->fronts().is_held(loc);
  }

  [[nodiscard]] Stakes stakes_in(const std::vector<const Piece*>& pieces, const Umpire& umpire) const override {
    Stakes stakes{"bonus point"};
    for (const Piece* piece : pieces) {
      const auto [points, decides] = umpire.rules<Rules>()->stake_in(*piece);
      stakes.each.push_back(points);
      stakes.decide = stakes.decide || decides;
    }
    return stakes;
  }

  [[nodiscard]] bool tells_the_ending() const override { return true; }

  void add_audit(Answer& answer, const Umpire& umpire) const override {
    const Rules& rules = *umpire.rules<Rules>();
    const Game& game = umpire.game;
    const std::vector<Opening> results = openings(rules);
    const Heading heading{"Results that could have been declared"};
    if (results.empty()) answer.report.section(heading, Paragraph{"None, at the close of any turn."});
    answer.put("available", answer.list(heading, opening_table(game, results)));
    answer.put("captures", answer.list({"Captures"}, trophy_table(game, rules.trophies(), true)));
    if (!rules.trophies().empty()) {
      answer.report.add(
          Paragraph{"Proof is \"combat\" when a logged melee or fire shows the capture, and \"stated\" when the log "
                    "only says so."});
    }
    answer.put("unpaid", answer.list({"Lost without a bonus to the enemy"}, unpaid_table(game, rules)));
  }

  [[nodiscard]] std::optional<Finish> finish_of(const Player& player, const Umpire& umpire) const override {
    const std::vector<Front>& fronts = umpire.rules<Rules>()->fronts().all();
    // On a single front, the result that pays the engagement points is the one that counts.
    if (fronts.size() == 1 && umpire.rules("acwgc") != nullptr) return std::nullopt;
    return showdown_of(player, umpire)->finish;
  }

  [[nodiscard]] std::optional<Showdown> showdown_of(const Player& player, const Umpire& umpire) const override {
    std::vector<Showdown> fought;
    for (const Front& front : umpire.rules<Rules>()->fronts().all()) {
      const Army& own = *front.armies.at(player.side.index);
      const Victory& victory = front.decision->victory;
      if (player.plays(own) && victory.winner)
        fought.push_back({victory.winner == own.id ? Finish::won : Finish::lost, victory.result});
    }
    return over_all_fronts(fought);
  }

  [[nodiscard]] std::optional<Origin> decided_at(const Umpire& umpire) const override {
    const Decision* last = nullptr;
    for (const Front& front : umpire.rules<Rules>()->fronts().all()) {
      if (!front.decision) return std::nullopt;
      if (last == nullptr || front.decision->turn >= last->turn) last = &*front.decision;
    }
    return last != nullptr ? std::optional(last->origin) : std::nullopt;
  }

  [[nodiscard]] bool lies_behind(const Assumption& assumption, Showing showing, const Umpire& umpire) const override {
    const Fronts& fronts = umpire.rules<Rules>()->fronts();
    const bool own = !assumption.club.empty();
    // A result bears on the bonus only once a capture has come too late for it.
    const bool shapes_it = std::ranges::any_of(fronts.all(), [&](const Front& front) {
      return showing.what == Showing::What::postings ? front.warned : own || front.decision;
    });
    // Whether a value was used would tell a side of the enemy's guns, or that he has a `loc`.
    return shapes_it && (showing.to_one_side || umpire.settings[assumption.key].assumption_used());
  }

  [[nodiscard]] std::vector<Membership> memberships() const override {
    return {{"NHWC: captures and victory", "nhwc", {"french", "allied"}}};
  }

  void add_closing(editor::ClosingSheet& sheet) const override { ask_for_closing(sheet); }

  void fill_closing(editor::Entry& entry, const Umpire& umpire) const override {
    for (const Side& side : umpire.game.sides) {
      const std::string group = editor::side_groups.at(side.id.index);
      editor::fill_in(entry, group, "men", umpire.game.strength(side).text());
      for (const Arm arm : {Arm::infantry, Arm::cavalry, Arm::guns})
        editor::fill_in(entry, group, std::string(word(arm)), grouped(umpire.game.lost(side, arm)));
    }
  }

  void add_starter(Starter& starter) const override {
    starter.sides[0].name = "french";
    starter.sides[1].name = "allied";
    Starter::append(starter.examples, {"capture horse by 1st surrounded", "declare major-victory by {one}"});
  }

  void add_status(Situation& situation, const Umpire& umpire) const override {
    const Game& game = umpire.game;
    Table& armies = situation["armies"];
    armies.columns.emplace_back("Men until worn");
    auto row = armies.rows.begin();
    for (const Army* army : game.armies_by_side()) {
      if (!situation.shows(army->side)) continue;
      Men lost = game.men_lost(*army);
      if (umpire.settings["nhwc.worn-by"].is("front")) lost = heaviest_loss(game, *army);
      const bool can_wear = umpire.rules<Rules>() != nullptr && game.strength(*army) > Men();
      (row++)->push_back(can_wear ? Cell(std::max(worn_at(umpire, *army) - lost, Men())) : Cell());
    }
    situation.insert_after(
        "armies",
        {"results", situation.side ? "NHWC results" : "NHWC results, and the further men that the loser must lose",
         prospect_table(umpire, situation.side.has_value())});
  }

  void add_news(Answer& answer, const Umpire* before, const Umpire& after) const override {
    const auto* old = before != nullptr ? before->rules<Rules>() : nullptr;
    std::span<const Trophy> trophies;
    std::vector<Opening> opened;
    if (const auto* rules = after.rules<Rules>()) {
      trophies = rules->trophies();
      if (old != nullptr) trophies = trophies.subspan(std::min(old->trophies().size(), trophies.size()));
      opened = newly_open(old, *rules);
    }
    for (const Opening& opening : opened)
      answer.report.verdict.push_back(
          fmt::format("Now available on {}: {}", opening.front->name(), describe(after.game, opening.victory)));
    answer.put("captures", answer.list({"Captures"}, trophy_table(after.game, trophies)));
    answer.put("available", answer.list({}, opening_table(after.game, opened)));
  }
};

}  // namespace

const Reporter& reporter() {
  static const Reports reports;
  return reports;
}

}  // namespace adjutant::nhwc
