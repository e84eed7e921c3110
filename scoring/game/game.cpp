#include "scoring/game/game.hpp"

#include <fmt/format.h>

namespace adjutant {

std::string Named::full_name() const {
  if (title.empty() || title == name) return name;
  const std::vector<std::string> words = plain_words(title);
  const std::vector<std::string> own = plain_words(name);
  const bool title_has_name =
      !own.empty() && std::search(words.begin(), words.end(), own.begin(), own.end()) != words.end();
  return title_has_name ? title : fmt::format("{} ({})", name, title);
}

ByArm Toll::all() const {
  ByArm sum;
  for (const Arm arm : every<Arm>) sum[arm] = itemised[arm] + remainder[arm];
  return sum;
}

std::string Piece::what() const {
  if (officer) return std::string(word(officer->rank));
  return parent ? fmt::format("detached {}", arm ? word(*arm) : "crew") : to_string(kind);
}

std::string_view Piece::fate() const {
  constexpr std::array<std::string_view, 8> verbs{"destroyed", "captured", "killed", "wounded",
                                                  "withdrawn", "rejoined", "merged", "missing"};
  return exit->how == Departure::destroyed && is_ship() ? "sunk" : verbs.at(ordinal(exit->how));
}

std::string_view Piece::fate_as_logged() const {
  return exit->surrendered && (is_ship() || exit->action != Action::fire) ? "captured" : fate();
}

Men Game::in_men(Arm arm, Strength strength) const {
  if (arm == Arm::supply || strength == 0) return {};
  return arm == Arm::guns ? Men(men_per_gun_.whole()) * strength : Men(strength);
}

Men Game::in_men(const ByArm& arms) const {
  Men men;
  for (const Arm arm : every<Arm>) men += in_men(arm, arms[arm]);
  return men;
}

Men Game::strength(const Army& army) const { return army.stated_men ? *army.stated_men : in_men(army.fielded); }

Men Game::strength(const Side& side) const {
  Men men;
  for (const ArmyId army : side.armies) men += strength(armies[army]);
  return men;
}

Strength Game::lost(const Side& side, Arm arm) const {
  Strength sum = 0;
  for (const ArmyId army : side.armies) sum += armies[army].lost[arm];
  return sum;
}

std::vector<const Army*> Game::armies_by_side() const {
  std::vector<const Army*> list;
  for (const Side& side : sides) {
    for (const ArmyId army : side.armies) list.push_back(&armies[army]);
  }
  return list;
}

std::vector<const Piece*> Game::pieces_by_army() const {
  auto list = mapped(pieces, [](const Piece& piece) { return &piece; });
  std::ranges::stable_sort(list, {}, [](const Piece* piece) { return std::pair(piece->side, piece->army); });
  return list;
}

std::string Game::how_it_left(const Piece& piece, const Origin& seen_from) const {
  const Exit& exit = *piece.exit;
  std::string text(piece.fate());
  if (exit.how == Departure::destroyed && exit.action == Action::fire) text += " by fire";
  if (exit.how == Departure::captured && exit.by) {
    text += " by " + (exit.by_piece ? pieces[*exit.by_piece].name : armies[*exit.by].name);
  }
  if (exit.how == Departure::merged) text += " into " + pieces[*exit.by_piece].name;
  const std::string when = exit.turn > 0 ? fmt::format("in turn {}", exit.turn) : "before the first turn";
  return fmt::format("{} {} ({})", text, when, exit.origin.cite(seen_from));
}

std::string Game::describe(const Outcome& outcome) const {
  if (!outcome.winner) return "a draw";
  if (outcome.result == Result::defeat_in_detail) return "a defeat in detail won by " + sides[*outcome.winner].name;
  return fmt::format("a {} for {}", spaced(word(outcome.result)), sides[*outcome.winner].name);
}

void Game::place(Piece& piece, std::optional<Spot> spot) {
  if (piece.spot) board.lift(piece.id, *piece.spot);
  piece.spot = spot;
  if (!piece.spot) return;
  board.put(piece.id, *piece.spot);
  board.arrive(*piece.spot, piece.side);
}

void Game::remove(Piece& piece, Exit exit) {
  // It keeps its spot, to return to if it is recaptured.
  if (piece.spot && piece.in_play()) board.lift(piece.id, *piece.spot);
  // One that was missing is only now known for what it has been since.
  exit.turn = piece.exit ? piece.exit->turn : turn;
  exit.taken += piece.exit ? piece.exit->taken : 0;
  exit.statement = statement;
  piece.exit = std::move(exit);
}

void Game::restore(Piece& piece) {
  piece.exit.reset();
  if (piece.spot) board.put(piece.id, *piece.spot);
}

}  // namespace adjutant
