#include <fmt/format.h>

#include <boost/algorithm/string/case_conv.hpp>

#include "scoring/view/view.hpp"

namespace adjutant {

namespace {

void add_piece(Answer& answer, PostingKnowledge::Piece piece) {
  answer.report.verdict.push_back(piece.standing);
  answer.put("history", answer.list({"History of " + piece.name}, std::move(piece.history)));
  const Heading heading{"Points that " + piece.name + " caused"};
  if (piece.caused.rows.empty()) answer.report.section(heading, Paragraph{"None."});
  answer.report.section(heading, piece.caused);
}

void add_accounts(Report& report, PostingKnowledge& known) {
  for (PostingKnowledge::Account& account : known.accounts) {
    if (known.subject) report.verdict.push_back(account.balance);
    report.add(Heading{account.balance});
    report.add(std::move(account.rows));
  }
  if (!known.subject && !known.accounts.empty())
    report.verdict.push_back(
        fmt::format("{} in {}", counted(known.count, "posting"), counted(known.accounts.size(), "account")));
  if (report.verdict.empty())
    report.verdict.push_back(known.subject ? "No points have been posted to " + *known.subject
                                           : "No points have been posted");
}

void point_to_army(Report& report, const std::string& player, const PostingKnowledge::Share& share,
                   const Request& request) {
  const Message message =
      worded(request,
             {fmt::format("{} {} are posted to armies", boost::to_upper_copy(share.club), unicode::folded(share.title)),
              fmt::format("{} shares in those of {}", player, share.force)},
             {NextStep::Kind::explain_army, {player, share.force}});
  report.add(Paragraph{fmt::format("{}. {}.", message.text, message.remedy)});
}

/// This is the natural thing to send him, and must not be.
void point_to_statement(Report& report, const std::string& player, const InputFile& log, const Request& request) {
  const Message message = worded(
      request, {fmt::format("This quotes the log, so it is not for {}", player), "Send him his own statement instead"},
      {.kind = NextStep::Kind::own_statement, .names = {player}, .log = log.name});
  report.add(Paragraph{fmt::format("{}. {}{}", message.text, message.remedy, message.to_copy.empty() ? "." : ":")});
  if (!message.to_copy.empty()) report.add(Verbatim{message.to_copy});
}

void write_postings(Answer& answer, const View& view, const InputFile& log, const Request& request) {
  const Frame frame = view.frame();
  PostingKnowledge known = view.postings();
  answer.sheet.columns = {"turn", "file", "line", "book", "account", "points", "balance", "rule", "reason"};
  start_answer(answer, frame, "Postings");
  head_as_umpires_copy(answer, frame);
  if (answer.for_others) answer.sheet.columns.emplace_back("occasion");
  if (request.since) answer.put("since", Datum::Fields{{"turn", *request.since}});
  answer.put("postings", answer.list({}, std::move(known.postings)));
  if (known.piece) add_piece(answer, std::move(*known.piece));
  add_accounts(answer.report, known);
  for (const PostingKnowledge::Share& share : known.shares) point_to_army(answer.report, *known.player, share, request);
  if (known.player && !answer.for_others && frame.has_umpire)
    point_to_statement(answer.report, *known.player, log, request);
  add_caveats(answer, frame, known.assumed);
}

}  // namespace

Answer explain(FileReader& files, const InputFile& log, const std::optional<std::string>& name,
               const Request& request) {
  return answering(request, Question::explain, [&](Answer& answer) {
    if (const auto view = View::of(answer, files, log, request, View::Purpose::postings, name))
      write_postings(answer, *view, log, request);
  });
}

}  // namespace adjutant
