#include <fmt/format.h>

#include "scoring/documents/documents.hpp"
#include "scoring/documents/file_names.hpp"
#include "scoring/questions/censor.hpp"
#include "scoring/questions/inquiry.hpp"
#include "scoring/questions/obstacles.hpp"

namespace adjutant {
namespace {

std::string_view ending_of(Format format) {
  constexpr std::array<std::string_view, 6> endings{"txt", "json", "csv", "md", "bbcode", "html"};
  return endings.at(ordinal(format));
}

class Press {
 public:
  Press(const Game& game, Censor& censor, Format format)
      : game_(game), censor_(censor), known_(censor.for_public()), format_(format) {}

  std::vector<Document> run() && {
    const auto bulletin = [&](Answer& answer) { write_bulletin(answer, known_); };
    public_page_ = print("public", format_, {Audience::Kind::everyone}, bulletin);
    print("leaderboard", Format::csv, {Audience::Kind::everyone}, bulletin);
    FileNames side_names;
    for (const Side& side : game_.sides) {
      briefings_.push_back(print("sides/" + side_names.next(side.name, fmt::format("side_{}", side.id.index + 1)),
                                 format_, {Audience::Kind::side, side.name}, [&](Answer& answer) {
                                   const SideKnowledge own = censor_.for_side(side.id);
                                   write_briefing(answer, known_, own);
                                   if (format_ == Format::csv) write_briefing_sheet(answer, own);
                                 }));
    }
    FileNames player_names;
    for (const Player& player : game_.players) {
      const std::string stem = player_names.next(player.name, fmt::format("player_{}", player.id.index + 1));
      address(player, print("players/" + stem, format_, {Audience::Kind::player, player.name},
                            [&](Answer& answer) { write_statement(answer, known_, censor_.for_player(player)); }));
    }
    print("mail-merge", Format::csv, {}, [&](Answer& answer) {
      answer.seals = known_.seals;
      for (const Column& column : mail_.columns) answer.sheet.columns.push_back(column.sheet);
      answer.list({}, std::move(mail_));
    });
    return std::move(documents_);
  }

  [[nodiscard]] const PublicKnowledge& known() const { return known_; }

 private:
  /// Returns its name.
  std::string print(const std::string& stem, Format format, Audience audience,
                    const std::function<void(Answer&)>& write) {
    Answer answer;
    write(answer);
    add_seals(answer, *answer.seals);
    add_doubts(answer);
    documents_.push_back({fmt::format("{}.{}", stem, ending_of(format)), render(answer, format), std::move(audience)});
    return documents_.back().name;
  }

  void address(const Player& player, const std::string& statement) {
    // A letter quotes these as they are.
    const auto rounded = [](const Points& points) { return Cell(Points(points.value().rounded(2))); };
    const Placing* placing = placing_of(known_, player.name);
    const bool ranked = placing != nullptr;
    mail_.rows.push_back(
        {player.email, player.name, game_.sides[player.side].name, ranked ? Cell(placing->rank) : Cell(),
         ranked ? rounded(placing->score) : Cell(), ranked && placing->change ? rounded(*placing->change) : Cell(),
         fmt::format("{}, {}", or_else(known_.game.value_or(""), "The game"), known_.moment), statement,
         // Somebody who has left has no more claim to a side's secrets.
         player.retired ? "" : briefings_[player.side.index], public_page_});
  }

  const Game& game_;
  Censor& censor_;
  PublicKnowledge known_;
  Format format_;
  std::vector<Document> documents_;
  std::string public_page_;
  std::vector<std::string> briefings_;
  Table mail_{{Column::csv("email"), Column::csv("player"), Column::csv("side"), Column::csv("rank"),
               Column::csv("score"), Column::csv("change"), Column::csv("subject"), Column::csv("statement"),
               Column::csv("briefing"), Column::csv("public")}};
};

void add_shared_addresses(Obstacles& obstacles, const Game& game) {
  std::map<std::string, const Player*> by_address;
  for (const Player& player : game.players) {
    if (player.retired || player.email.empty() || player.declared.checked) continue;
    const Player* first = by_address.emplace(unicode::folded(player.email), &player).first->second;
    if (first->side == player.side) continue;
    obstacles.add(
        "one address would get both sides' briefings",
        {code::secret_named,
         {player.declared},
         fmt::format("{} and {} have one address, which would get both sides' briefings", first->name, player.name),
         fmt::format(
             "correct it with a line such as `email {} ADDRESS`; if it is meant, end this line with `# checked`",
             typed_name(player.name))});
  }
}

void name_the_unaddressed(Answer& answer, const Game& game) {
  constexpr std::size_t most_named = 5;
  std::vector<std::string> without;
  for (const Player& player : game.players) {
    if (!player.retired && player.email.empty()) without.push_back(player.name);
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
  publication.answer = answering(request, [&](Answer& answer) {
    Replay replay(settings_for(request, answer.diagnostics), request.turn);
    const Game& game = replay.game();
    Censor censor(replay, request.since, {.postings = true, .trends = format == Format::html});
    replay.keep_secrets(log, files);
    if (!replay_for(answer, replay, files, log, request)) return;
    start_answer(answer, replay, "Publication");
    answer.sheet.columns = {"document", "audience", "name"};
    Press press(game, censor, format);
    Obstacles obstacles = broken_seals(replay);
    add_skipped_files(obstacles, replay);
    add_secrets(obstacles, replay,
                [&](const Indiscretion& each) { return censor.in_week(each.turn) && each.turn <= game.turn; });
    add_shared_addresses(obstacles, game);
    if (obstacles.reasons.empty()) {
      const std::string week = week_of(press.known());
      publication.documents = std::move(press).run();
      answer.report.verdict.push_back(
          fmt::format("What happened {}: the public page, the leaderboard, 2 briefings, {} and the mail-merge sheet",
                      week, counted(game.players.size(), "statement")));
    } else {
      answer.report.verdict.push_back(obstacles.after("Nothing is published"));
      answer.disputed = true;
      for (const Diagnostic& each : obstacles.diagnostics) {
        if (std::ranges::count(answer.diagnostics.list(), each.message, &Diagnostic::message) == 0)
          answer.diagnostics.add(each);
      }
    }
    name_the_unaddressed(answer, game);
    if (game.seals.code && game.seals.stage < Stage{game.turn, game.ending.has_value()})
      answer.report.verdict.push_back(fmt::format("What follows {} is not sealed yet", game.seals.stage.text()));
    answer.put("documents", answer.list({}, document_table(publication.documents)));
    add_caveats(answer, replay.umpire(), {}, replay.umpire().assumptions());
  });
  if (publication.answer.diagnostics.has_errors()) publication.documents.clear();
  return publication;
}

}  // namespace adjutant
