#include <fmt/format.h>

#include "scoring/view/replaying.hpp"

namespace adjutant {
namespace {

class Claims : public StatementListener {
 public:
  Claims(Umpire& umpire, const Request& request) : umpire_(umpire), request_(request) { umpire.watch(*this); }

  void on_claim(const Claim& claim) override {
    const Statement& statement = umpire_.statement();
    std::string why = claim.verdict;
    if (!claim.upheld) {
      // In a table's cell a command would be wrapped, with the log's own text between its pieces.
      const Message message = worded(request_, {claim.verdict, claim.remedy}, claim.next_step);
      if (message.to_copy.empty()) why += ". " + capitalised(message.remedy);
      commands.lines.insert(commands.lines.end(), message.to_copy.begin(), message.to_copy.end());
    }
    table.rows.push_back({statement.keyword(),
                          turn_cell(umpire_.game.turn),
                          line_cell(statement.origin()),
                          claim.upheld ? "upheld" : "REFUSED",
                          statement.tidy_text(),
                          claim.upheld ? "upheld" : "refused",
                          {why, claim.verdict}});
    ++(claim.upheld ? upheld : refused);
  }

  Table table{{Column::data("kind"),
               {"Turn", "turn", "turn"},
               {"Line", "line", "line"},
               "Verdict",
               {"Claim", "statement", "subject"},
               Column::data("verdict"),
               {"Why", "reason", "reason"}}};
  Verbatim commands;
  std::size_t upheld = 0;
  std::size_t refused = 0;

 private:
  const Umpire& umpire_;
  const Request& request_;
};

Table checked_table(const Diagnostics& diagnostics) {
  Table table{{Column::csv("kind"),
               {"Line", "", "line"},
               {"Code", "", "subject"},
               Column::csv("verdict"),
               {"Warning", "", "reason"}}};
  for (const Diagnostic& warning : diagnostics.checked())
    table.rows.push_back({"warning", line_cell(warning.where.origin), warning.code.id, "checked", warning.message});
  return table;
}

}  // namespace

Answer audit(FileReader& files, const InputFile& log, const Request& request) {
  return answering(request, Question::other, [&](Answer& answer) {
    Replay replay(settings_for(request, answer.diagnostics), request.turn);
    Claims claims(replay.umpire(), request);
    if (!replay_for(answer, replay, files, log, request)) return;
    answer.sheet.columns = {"kind", "turn", "file", "line", "subject", "verdict", "reason"};
    answer.sheet.remarks = {"kind", "subject", "reason"};
    start_answer(answer, frame_of(replay), "Audit");
    head_as_umpires_copy(answer, frame_of(replay));
    const std::size_t made = claims.upheld + claims.refused;
    answer.report.verdict.push_back(
        made == 0 ? "The log makes no claims"
                  : fmt::format("{}: {} upheld, {} refused", counted(made, "claim"), claims.upheld, claims.refused));
    answer.put("claims", answer.list({"Claims"}, std::move(claims.table)));
    if (!claims.commands.lines.empty()) {
      answer.report.add(Paragraph{"To see where a figure comes from:"});
      answer.report.add(std::move(claims.commands));
    }
    for (const Reporter* club : reporters(replay.umpire().open_books())) club->add_audit(answer, replay.umpire());
    answer.list({"Warnings on lines that are marked as checked"}, checked_table(answer.diagnostics));
    answer.lists_checked = true;
    answer.diagnostics.reword([](Diagnostic& diagnostic) { diagnostic.for_audit = false; });
    add_caveats(answer, replay);
  });
}

}  // namespace adjutant
