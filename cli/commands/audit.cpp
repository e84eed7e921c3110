#include <fmt/core.h>

#include "cli/commands/commands.hpp"
#include "cli/sections/common.hpp"
#include "cli/sections/rule_sets.hpp"
#include "parser/grammar/grammar.hpp"

namespace adjutant::cli {
namespace {

struct Heard {
  Claim claim;
  TurnNumber turn;
  Origin origin;
  std::string statement;

  [[nodiscard]] std::string_view kind() const { return grammar::find_opener(statement)->keyword.text; }
  [[nodiscard]] std::string_view verdict() const { return claim.upheld ? "upheld" : "refused"; }
};

class Claims : public Listener {
 public:
  explicit Claims(Umpire& umpire) : umpire_(umpire) { umpire.watch(*this); }
  void on_claim(const Claim& claim) override {
    heard.push_back({claim, umpire_.game.turn, umpire_.origin(), umpire_.statement().tidy_text()});
  }

  std::vector<Heard> heard;

 private:
  const Umpire& umpire_;
};

Table claim_table(const std::vector<Heard>& claims) {
  Table table{{"Turn", "Line", "Verdict", "Claim", "Why"}};
  for (const Heard& heard : claims) {
    const Claim& claim = heard.claim;
    table.rows.push_back(
        {turn_cell(heard.turn), line_cell(heard.origin), claim.upheld ? "upheld" : "REFUSED", heard.statement,
         claim.upheld ? claim.verdict : fmt::format("{}. {}", claim.verdict, capitalised(claim.remedy))});
  }
  return table;
}

std::string fate_of(const Opening& opening) {
  const nhwc::Front& front = *opening.front;
  if (const auto declared = front.declared.find(opening.victory); declared != front.declared.end())
    return fmt::format("declared in turn {}", declared->second);
  return front.decision && front.decision->victory == opening.victory ? "never declared, but it is the result"
                                                                      : "never declared";
}

void add_unclaimed(Report& report, const Game& game, const nhwc::Rules& rules) {
  Table results{{"First turn", "Front", "Result", "Claimed"}};
  for (const Opening& opening : openings(rules)) {
    results.rows.push_back(
        {opening.first_turn, opening.front->name(), describe(game, opening.victory), fate_of(opening)});
  }
  report.add(Heading{"Results that could have been declared"});
  report.add(results.rows.empty() ? Block(Paragraph{"None, at the close of any turn."}) : std::move(results));
  report.section({"Captures"}, trophy_table(game, rules.trophies()));
  if (!rules.trophies().empty())
    report.add(
        Paragraph{"Proof is \"combat\" when a logged melee or fire shows the capture, and \"stated\" when the log only "
                  "says so."});
  Table unpaid{{"Turn", "Line", "Unit", "Of", "Why"}};
  for (const nhwc::Unpaid& loss : rules.unpaid()) {
    unpaid.rows.push_back(
        {loss.turn, line_cell(loss.origin), loss.piece->full_name(), game.armies[loss.piece->army].name, loss.reason});
  }
  report.section({"Lost without a bonus to the enemy"}, std::move(unpaid));
}

Report audit_report(const Replay& replay, const std::vector<Heard>& claims) {
  Report report = start_report(replay, "Audit");
  const auto upheld = std::ranges::count_if(claims, [](const Heard& heard) { return heard.claim.upheld; });
  report.verdict.push_back(claims.empty() ? "The log makes no claims"
                                          : fmt::format("{}: {} upheld, {} refused", counted(claims.size(), "claim"),
                                                        upheld, std::ssize(claims) - upheld));
  report.section({"Claims"}, claim_table(claims));
  if (const auto* rules = replay.umpire().rules<nhwc::Rules>()) add_unclaimed(report, replay.game(), *rules);
  add_assumptions(report, replay.umpire().assumptions());
  return report;
}

Table audit_sheet(const Umpire& umpire, const std::vector<Heard>& claims) {
  Table table{{"kind", "turn", "file", "line", "subject", "verdict", "reason"}};
  const auto add = [&](Cell kind, TurnNumber turn, const Origin& origin, Cell subject, Cell verdict, Cell reason) {
    table.rows.push_back({std::move(kind), turn, origin.file_name(),
                          origin.line > 0 ? Cell(std::int64_t{origin.line}) : Cell(), std::move(subject),
                          std::move(verdict), std::move(reason)});
  };
  for (const Heard& heard : claims)
    add(heard.kind(), heard.turn, heard.origin, heard.statement, heard.verdict(), heard.claim.verdict);
  const auto* rules = umpire.rules<nhwc::Rules>();
  if (rules == nullptr) return table;
  for (const Opening& opening : openings(*rules))
    add("available", opening.first_turn, {}, opening.front->name(), fate_of(opening),
        describe(umpire.game, opening.victory));
  for (const nhwc::Trophy& trophy : rules->trophies()) {
    add("trophy", trophy.turn, trophy.origin, trophy.piece->name, trophy.proved() ? "proved" : "stated",
        trophy.way_word());
  }
  for (const nhwc::Unpaid& loss : rules->unpaid())
    add("unpaid", loss.turn, loss.origin, loss.piece->name, "no bonus", loss.reason);
  return table;
}

void write_audit(Json& json, const Umpire& umpire, const std::vector<Heard>& claims) {
  write_game(json, umpire.game);
  json.objects("claims", claims, [&](const Heard& heard) {
    json.field("kind", heard.kind());
    json.field("turn", heard.turn);
    write_origin(json, heard.origin);
    json.field("statement", heard.statement);
    json.field("verdict", heard.verdict());
    json.field("reason", heard.claim.verdict);
  });
  if (const auto* rules = umpire.rules<nhwc::Rules>()) {
    write_openings(json, umpire.game, openings(*rules));
    write_trophies(json, umpire.game, rules->trophies(), [&](const nhwc::Trophy& trophy) {
      write_origin(json, trophy.origin);
      json.field("proved", trophy.proved());
    });
    json.objects("unpaid", rules->unpaid(), [&](const nhwc::Unpaid& loss) {
      json.field("name", loss.piece->name);
      json.field("turn", loss.turn);
      write_origin(json, loss.origin);
      json.field("reason", loss.reason);
    });
  }
  write_assumptions(json, umpire);
}

}  // namespace

void run_audit(Job& job) {
  Replay replay = job.new_replay();
  Claims claims(replay.umpire());
  if (!job.replay(replay, job.options.arguments[0])) return;
  job.deliver({[&] { return audit_report(replay, claims.heard); },
               [&] { return audit_sheet(replay.umpire(), claims.heard); },
               [&](Json& json) { write_audit(json, replay.umpire(), claims.heard); }});
}

}  // namespace adjutant::cli
