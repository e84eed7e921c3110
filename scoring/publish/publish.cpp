#include <fmt/format.h>

#include <set>

#include "parser/text/unicode.hpp"
#include "scoring/questions/documents.hpp"

namespace adjutant {
namespace {

std::string_view ending_of(Format format) {
  constexpr std::array<std::string_view, 6> endings{"txt", "json", "csv", "md", "bbcode", "html"};
  return endings.at(ordinal(format));
}

/// Windows takes these for devices, whatever their ending.
bool names_a_device(std::string_view stem) {
  if (stem.size() == 4 && unicode::is_digit(stem.back())) return stem.starts_with("com") || stem.starts_with("lpt");
  return stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

/// Safe on any system, and unlike the others by more than letter case. `otherwise` is new each time, as `player_7` is.
std::string file_stem(std::set<std::string>& taken, const std::string& name, const std::string& otherwise) {
  constexpr std::size_t longest = 40;
  std::string stem;
  for (const char c : unicode::without_accents(unicode::folded(name))) {
    const char letter = unicode::lower(c);
    const bool is_kept = (letter >= 'a' && letter <= 'z') || unicode::is_digit(letter);
    if (stem.size() < longest && (is_kept || (!stem.empty() && stem.back() != '-'))) stem += is_kept ? letter : '-';
  }
  if (stem.ends_with('-')) stem.pop_back();
  // No other stem has an underscore, so this one is new.
  if (stem.empty() || names_a_device(stem) || taken.contains(stem)) stem += (stem.empty() ? "" : "_") + otherwise;
  taken.insert(stem);
  return stem;
}

class Press {
 public:
  Press(const View& umpires, const Request& request, Format format)
      : umpires_(umpires), week_(umpires.week()), request_(request), format_(format) {}

  std::vector<Document> run(const View::Mailing& mailing) && {
    const std::string public_page = print("public", format_, {Audience::Kind::everyone});
    print("leaderboard", Format::csv, {Audience::Kind::everyone});
    std::vector<std::string> briefings;
    std::set<std::string> side_names;
    for (const std::string& side : mailing.sides) {
      const std::string stem = file_stem(side_names, side, fmt::format("side_{}", briefings.size() + 1));
      briefings.push_back(print("sides/" + stem, format_, {Audience::Kind::side, side}));
    }
    Table mail;
    Answer sheet{.seals = week_.seals};
    sheet.sheet.columns = {"email",  "player",  "side",      "rank",     "score",
                           "change", "subject", "statement", "briefing", "public"};
    for (const std::string& column : sheet.sheet.columns) mail.columns.push_back(Column::csv(column));
    std::set<std::string> player_names;
    for (const View::Addressee& each : mailing.players) {
      const std::string stem = file_stem(player_names, each.player, fmt::format("player_{}", mail.rows.size() + 1));
      // A letter quotes these as they are.
      const auto rounded = [](const Points& points) { return Cell(Points(points.value().rounded(2))); };
      const Placing* placing = placing_of(week_, each.player);
      const bool ranked = placing != nullptr;
      mail.rows.push_back({each.email, each.player, mailing.sides[each.side], ranked ? Cell(placing->rank) : Cell(),
                           ranked ? rounded(placing->score) : Cell(),
                           ranked && placing->change ? rounded(*placing->change) : Cell(),
                           fmt::format("{}, {}", or_else(week_.game.value_or(""), "The game"), week_.moment),
                           print("players/" + stem, format_, {Audience::Kind::player, each.player}),
                           // Somebody who has left has no more claim to a side's secrets.
                           each.retired ? "" : briefings[each.side], public_page});
    }
    sheet.list({}, std::move(mail));
    keep("mail-merge", Format::csv, {}, sheet);
    return std::move(documents_);
  }

 private:
  /// Each returns the document's name.
  std::string print(const std::string& stem, Format format, const Audience& audience) {
    const View view = umpires_.copy_for(audience);
    Answer answer;
    write_score(answer, view, request_);
    if (format == Format::csv && audience.kind == Audience::Kind::side) write_briefing_sheet(answer, view.own_side());
    return keep(stem, format, audience, answer);
  }
  std::string keep(const std::string& stem, Format format, const Audience& audience, Answer& answer) {
    add_seals(answer, *answer.seals);
    add_doubts(answer);
    return documents_
        .emplace_back(Document{fmt::format("{}.{}", stem, ending_of(format)), render(answer, format), audience})
        .name;
  }

  const View& umpires_;
  const PublicKnowledge& week_;
  const Request& request_;
  Format format_;
  std::vector<Document> documents_;
};

void name_the_unaddressed(Answer& answer, const View::Mailing& mailing) {
  constexpr std::size_t most_named = 5;
  std::vector<std::string> without;
  for (const View::Addressee& each : mailing.players) {
    if (!each.retired && each.email.empty()) without.push_back(each.player);
  }
  answer.put("without_email", without);
  if (without.empty()) return;
  const std::string count = counted(without.size(), "player has", "players have");
  if (without.size() > most_named) {
    without.resize(most_named);
    without.emplace_back("others");
  }
  answer.report.verdict.push_back(fmt::format("{} no `email`: {}", count, listed(without, "and")));
}

Table document_table(const std::vector<Document>& documents) {
  constexpr std::array<std::string_view, 4> audiences{"umpire", "public", "side", "player"};
  Table table{{Column::data("document"), Column::data("audience"), Column::data("name")}};
  for (const Document& each : documents)
    table.rows.push_back({each.name, audiences.at(ordinal(each.audience.kind)),
                          each.audience.name.empty() ? Cell() : Cell(each.audience.name)});
  return table;
}

}  // namespace

Publication publish(FileReader& files, const InputFile& log, Format format, const Request& request) {
  Publication publication;
  publication.answer = answering(request, Question::other, [&](Answer& answer) {
    Request asked = request;
    asked.in_detail = format == Format::html;
    const auto view = View::of(answer, files, log, asked, View::Purpose::publication);
    if (!view) return;
    const Frame frame = view->frame();
    start_answer(answer, frame, "Publication");
    answer.sheet.columns = {"document", "audience", "name"};
    const View::Mailing mailing = view->mailing(answer);
    if (!mailing.refusal) publication.documents = Press(*view, asked, format).run(mailing);
    answer.disputed = answer.disputed || mailing.refusal;
    answer.report.verdict.push_back(mailing.refusal.value_or(
        fmt::format("What happened {}: the public page, the leaderboard, 2 briefings, {} and the mail-merge sheet",
                    week_of(view->week()), counted(mailing.players.size(), "statement"))));
    name_the_unaddressed(answer, mailing);
    if (!frame.seals.code)
      answer.report.verdict.emplace_back("The log is not sealed, so the players have no code to hold it to");
    if (frame.seals.code && frame.seals.stage < Stage{frame.turn, frame.ended})
      answer.report.verdict.push_back(fmt::format("What follows {} is not sealed yet", frame.seals.stage.text()));
    answer.put("documents", answer.list({}, document_table(publication.documents)));
    add_caveats(answer, frame, {{}, mailing.assumptions});
  });
  if (publication.answer.diagnostics.has_errors()) publication.documents.clear();
  return publication;
}

}  // namespace adjutant
