#include "scoring/umpire/open_questions.hpp"

#include <fmt/format.h>

#include "scoring/umpire/reporter.hpp"

namespace adjutant {
namespace {

Fix answer_with(const Statement& line, std::string label, std::string text) {
  Fix fix = line.replaced_by(std::move(text));
  fix.about = std::move(label);
  return fix;
}

void ask_of_fate(OpenQuestion& question, const Piece& piece, const Absence& absence, const Game& game) {
  const std::string name = typed_name(piece.name);
  const Army& enemy = game.armies[*piece.exit->by];
  const std::string by = " by " + typed_name(enemy.name);
  const auto offer = [&](std::string label, std::string text) {
    question.answers.push_back(answer_with(absence.statement, std::move(label), std::move(text)));
  };
  question.asked = piece.is_leader() ? "What befell him?" : "How was it lost?";
  question.origin = absence.statement.origin();
  const auto names = mapped(absence.enemies, [&](PieceId id) { return game.pieces[id].name; });
  if (piece.hex() != nullptr) {
    question.enemies = names.empty() ? fmt::format("with no enemy left within {} hexes", absence.steps)
                                     : (absence.steps == 1 ? "beside " : fmt::format("{} hexes from ", absence.steps)) +
                                           a_few(names, 3);
  }
  if (piece.is_leader()) {
    offer("Captured", fmt::format("capture {}{}", name, by));
    offer("Killed", fmt::format("casualties {} killed{}", name, by));
    offer("Wounded", fmt::format("casualties {} wounded{}", name, by));
  } else {
    offer("Surrounded", fmt::format("capture {}{} surrounded", name, by));
    offer("Destroyed in a melee", fmt::format("capture {}{} melee", name, by));
    offer("Shot while isolated", fmt::format("capture {}{} isolated", name, by));
    question.no_capture = question.answers.size();
    offer("Not captured", fmt::format("casualties {} destroyed{}", name, by));
  }
  // A unit that the game counts as lost did not march off.
  if (!piece.arm || game.armies[piece.army].tolls[enemy.id.index].remainder[*piece.arm] < 0)
    offer("Left the map", "withdraw " + name);
}

void ask_of_kind(OpenQuestion& question, const Piece& piece, const Unconfirmed& doubt) {
  const auto kinds =
      piece.officer ? mapped(piece.officer->ranks_mistaken_for(), [](Rank rank) { return std::string(word(rank)); })
                    : mapped(kinds_mistaken_for(piece.kind), [](const Kind& kind) { return to_string(kind); });
  question.asked = capitalised(listed(mapped(kinds, spaced), "or")) + '?';
  question.origin = doubt.statement.origin();
  for (const std::string& kind : kinds) {
    question.answers.push_back(
        answer_with(doubt.statement, capitalised(spaced(kind)),
                    std::string(trimmed(fmt::format("{} {} {}", doubt.before, kind, doubt.after)))));
  }
}

OpenQuestion question_on(const Piece& piece, const Points& stake, const Umpire& umpire) {
  const Game& game = umpire.game;
  OpenQuestion question{
      .name = piece.name,
      .subject = fmt::format("{}, {} of {}", piece.full_name(), spaced(piece.what()), game.armies[piece.army].name),
      .side = piece.side,
      .turn = piece.exit->turn,
      .place = piece.spot ? game.board.describe(*piece.spot) : "",
      .stake = stake};
  piece.is_missing() ? ask_of_fate(question, piece, umpire.absences.at(piece.id), game)
                     : ask_of_kind(question, piece, umpire.unconfirmed.at(piece.id));
  return question;
}

/// "up to 7 bonus points for french and 2 for allied".
std::string sums_of(const Stakes& stakes, const std::vector<const Piece*>& pieces, const Game& game) {
  std::map<ArmyId, Points> by_captor;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    if (!stakes.each[i].is_zero()) by_captor[*pieces[i]->exit->by] += stakes.each[i];
  }
  std::vector<std::string> sums;
  for (const auto& [army, sum] : by_captor) {
    const std::string noun = fmt::format(" {}{}", stakes.noun, sum == Points(1) ? "" : "s");
    sums.push_back(fmt::format("{}{} for {}", sum.text(), sums.empty() ? noun : "", game.armies[army].name));
  }
  return sums.empty() ? "" : "up to " + listed(sums, "and");
}

}  // namespace

OpenQuestions open_questions(const Umpire& umpire) {
  std::vector<const Piece*> pieces;
  for (const Piece& piece : umpire.game.pieces) {
    if (piece.is_missing() || (piece.exit && piece.exit->way && umpire.unconfirmed.contains(piece.id)))
      pieces.push_back(&piece);
  }
  if (pieces.empty()) return {};
  std::vector<Points> largest(pieces.size());
  std::vector<std::string> sums;
  bool decide = false;
  for (const Reporter* club : reporters(umpire.open_books())) {
    const Stakes stakes = club->stakes_in(pieces, umpire);
    if (stakes.each.empty()) continue;
    for (std::size_t i = 0; i < pieces.size(); ++i) largest[i] = std::max(largest[i], stakes.each[i]);
    if (std::string sum = sums_of(stakes, pieces, umpire.game); !sum.empty()) sums.push_back(std::move(sum));
    decide = decide || stakes.decide;
  }
  OpenQuestions open{.decide = decide};
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    if (!largest[i].is_zero()) open.list.push_back(question_on(*pieces[i], largest[i], umpire));
  }
  std::ranges::stable_sort(open.list, {}, [](const OpenQuestion& each) { return std::pair(-each.stake, each.turn); });
  if (!open.list.empty()) {
    open.verdict = fmt::format("{}, with {} at stake; the result {} on {}", counted(open.list.size(), "open question"),
                               joined(sums, ", and "), decide ? "may turn" : "does not turn",
                               open.list.size() == 1 ? "it" : "them");
  }
  return open;
}

}  // namespace adjutant
