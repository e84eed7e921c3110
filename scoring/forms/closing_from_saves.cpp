#include <fmt/format.h>

#include "scoring/editor/snapshot.hpp"
#include "scoring/forms/forms.hpp"
#include "scoring/umpire/reporter.hpp"
#include "scoring/view/inquiry.hpp"

namespace adjutant::editor {
namespace {

/// "french: 3 × infantry battalion, 1 × colonel".
std::string tally_of_missing(const Game& game, const Side& side) {
  std::map<std::string, std::int64_t> kinds;
  for (const Piece& piece : game.pieces) {
    if (piece.side != side.id || !piece.is_missing()) continue;
    ++kinds[piece.officer && piece.officer->commands == Formation::army ? "leader of the army" : spaced(piece.what())];
  }
  const auto count = [](const auto& each) { return fmt::format("{} × {}", grouped(each.second), each.first); };
  return kinds.empty() ? ""
                       : fmt::format("gone from the field, of {}: {}", side.name, joined(mapped(kinds, count), ", "));
}

void fill_from_game(Filling& filling, const Umpire& umpire) {
  const Game& game = umpire.game;
  Entry& entry = filling.entry;
  fill_in(entry, "game", "title", game.title.value_or(""));
  fill_in(entry, "game", "played", std::to_string(game.turn));
  fill_in(entry, "game", "turns", std::to_string(game.last_turn.value_or(game.turn)));
  fill_in(entry, "result", "midturn", game.saved_to && !game.saved_to->is_close ? "yes" : "");
  const std::size_t notes = filling.notes.size();
  for (const Side& side : game.sides) {
    fill_in(entry, side_groups.at(side.id.index), "name", side.name);
    fill_in(entry, side_groups.at(side.id.index), "allies", "");
    if (std::string tally = tally_of_missing(game, side); !tally.empty()) filling.notes.push_back(std::move(tally));
  }
  if (filling.notes.size() > notes)
    filling.notes.emplace_back(
        "a save does not say which of those were captured, so none is filled in; add each that was");
  for (const Reporter* club : reporters(umpire.open_books())) club->fill_closing(entry, umpire);
}

}  // namespace

Filling close_from_saves(ScenarioImport saves, Entry entry, const Request& request) {
  // Under every club at once, so that the player may still choose his.
  saves.rule_sets.emplace();
  for (const Choice& club : battle_clubs(request))
    std::ranges::move(split(club.words, ' '), std::back_inserter(*saves.rule_sets));
  Draft draft = import_scenario(saves, request);
  Filling filling{std::move(entry), {}, std::move(draft.diagnostics)};
  if (filling.diagnostics.has_errors()) return filling;
  guarded(request, filling.diagnostics, [&] {
    FileReader none;
    const InputFile log = memory_file("log", draft.log);
    const Snapshot end(none, log, log, UINT32_MAX, request.clubs);
    if (end.game().turn == 0)
      throw Failure(code::usage, {}, "no turn has been played in these files", "give the game's last save");
    filling.notes = {"filled in from " + draft.headline,
                     "the men at the start count each gun as its assumed crew; and the reading of saves has been tried "
                     "only on imitations, so check the figures against the game's own"};
    fill_from_game(filling, end.umpire());
  });
  return filling;
}

}  // namespace adjutant::editor
