// Reads who fought, and checks that they could. What it cost them is in losses.cpp.

#include <fmt/format.h>

#include "parser/language/hexes.hpp"
#include "scoring/replay/handlers.hpp"

namespace adjutant::replay {
namespace {

/// The first name on a list, which is charged with the other list's losses.
struct Opponent {
  const Army* army = nullptr;
  const Piece* piece = nullptr;
};

void begin(Context& c, Action action) {
  c.combat.action = action;
  c.combat.winner.reset();
  c.combat.casualties.clear();
}

/// Whether it is no more than a loss that a unit can bear, as nearly every outcome is.
bool is_plain_loss(const Piece& piece, const event::Party& party) {
  return !piece.is_leader() && !party.fate && !party.measure && !party.is_bare_number &&
         (!party.loss || !piece.strength || party.loss->value <= *piece.strength);
}

[[gnu::noinline]] void check_outcome(Context& c, const Piece& piece, const event::Party& party) {
  const bool mortal_fate = party.fate == Fate::killed || party.fate == Fate::wounded;
  if (piece.is_leader()) {
    const bool unit_fate = party.fate == Fate::destroyed || party.fate == Fate::sunk;
    if (party.loss || unit_fate || party.isolated || party.routed || party.disordered) {
      c.say(code::bad_outcome, party.name.at,
            fmt::format("{} is a leader, but is given the fate of a unit", piece.name),
            "a leader can be `killed`, `wounded`, `captured` or `surrounded`");
    }
  } else if (mortal_fate) {
    c.say(code::bad_outcome, party.name.at,
          fmt::format("{} is a unit, and only a leader is {}", piece.name, word(*party.fate)),
          "write `loss` and a number, or `destroyed`");
  } else if (party.measure && party.measure->value != measure_of(piece.kind)) {
    check_measure(c, piece, party.measure);
  } else if (party.is_bare_number && party.loss->value == piece.strength) {
    c.say(code::bad_strength, party.loss->at,
          fmt::format("that is all that {} has, so it may be its strength and not its loss", piece.name),
          "a fight lists only losses; if it lost them all, write `destroyed`");
  } else if (party.loss && piece.strength && party.loss->value > *piece.strength) {
    // This line spoils its own turn, so only those before it can be explained.
    NextStep earlier = c.explanation(NextStep::Kind::explain_losses, piece.name);
    earlier.turn = std::max(c.game.turn - 1, 0);
    c.say(code::loss_too_large, party.loss->at,
          fmt::format("{} cannot lose {}: it has only {} left", piece.name, grouped(party.loss->value),
                      measured(*piece.strength, measure_of(piece.kind))),
          "correct the figure, or write `destroyed`", piece.declared_turn < c.game.turn ? earlier : NextStep());
  }
}

void enlist(Context& c, const event::Parties& parties) {
  for (const event::Party& party : parties.list) {
    Piece* piece = find_piece(c, party.name);
    const bool tells_its_fate =
        party.fate && c.combat.action == Action::casualties && piece != nullptr && piece->is_missing();
    piece = listed_once(c, tells_its_fate ? piece : in_play(c, piece, party.name), party.name);
    if (piece == nullptr) continue;
    if (!is_plain_loss(*piece, party)) check_outcome(c, *piece, party);
    c.combat.casualties.push_back(
        {piece, &party, party.surrounded || parties.all_surrounded, party.isolated || parties.all_isolated});
  }
}

[[gnu::noinline]] void refuse_mixed_list(Context& c, const Name& name, const std::string& first) {
  c.say(code::wrong_side, name.at, fmt::format("{} is listed with {}, but they are enemies", name.text(), first),
        "each list holds one side's units; check the name");
}

void check_one_side(Context& c, std::span<const Casualty> list) {
  const Piece& first = *list.front().piece;
  const auto stranger =
      std::ranges::find_if(list, [&](const Casualty& casualty) { return casualty.piece->side != first.side; });
  if (stranger != list.end()) refuse_mixed_list(c, stranger->party->name, first.name);
}

[[gnu::noinline]] void refuse_friends(Context& c, const Casualty& casualty, const Opponent& opponent) {
  c.say(code::friends_fighting, casualty.party->name.at,
        fmt::format("{} and {} are both on the side of {}",
                    opponent.piece != nullptr ? opponent.piece->name : opponent.army->name, casualty.piece->name,
                    c.game.sides[casualty.piece->side].name),
        "check the names; a loss with no enemy to blame goes on a `casualties` line");
}

/// Charges a list's losses to its opponent, who must be an enemy.
void charge_losses(Context& c, std::span<Casualty> list, const Opponent& opponent) {
  const Casualty& first = list.front();
  if (c.refused()) return;
  if (opponent.army != nullptr && opponent.army->side == first.piece->side) return refuse_friends(c, first, opponent);
  for (Casualty& casualty : list) {
    casualty.charged_to = opponent.army;
    casualty.opponent = opponent.piece;
  }
}

Opponent as_opponent(const Game& game, const Piece* piece) { return {&game.armies[piece->army], piece}; }

/// A unit, a leader or a whole army that causes a loss.
Opponent find_opponent(Context& c, const Name& name, bool must_be_in_play = true) {
  const Game::Force* force = c.game.force_names.meant_by(name);
  Piece* const* piece = force == nullptr ? nullptr : std::get_if<Piece*>(force);
  if (piece == nullptr) return {find_army_behind(c, name)};
  if (must_be_in_play) listed_once(c, in_play(c, *piece, name), name);
  return as_opponent(c.game, *piece);
}

[[gnu::noinline]] void check_surrounded(Context& c, const Casualty& surrounded, bool has_winner) {
  const Span at = surrounded.party->name.at;
  if (c.combat.action != Action::melee) {
    c.say(code::bad_outcome, at, "`surrounded` counts only in a `melee`",
          "for a unit that is cut off and shot at, write `isolated`");
  } else if (!has_winner) {
    c.say(code::bad_winner, at,
          fmt::format("{} is surrounded, so it matters who won this melee", surrounded.piece->name),
          "add `winner` and a unit or side, or `winner none`");
  }
}

void check_surrounded(Context& c, bool has_winner) {
  const auto first = std::ranges::find(c.combat.casualties, true, &Casualty::surrounded);
  if (first != c.combat.casualties.end()) check_surrounded(c, *first, has_winner);
}

void find_winner(Context& c, const Name& name) {
  const Game::Force* force = name.is_none() ? nullptr : find_force(c, name);
  if (force == nullptr || c.refused()) return;
  const bool took_part =
      std::holds_alternative<Side*>(*force) || std::ranges::any_of(c.combat.casualties, [&](const Casualty& casualty) {
        return *force == Game::Force(casualty.piece) || *force == Game::Force(&c.game.armies[casualty.piece->army]);
      });
  if (!took_part) {
    c.say(code::bad_winner, name.at, fmt::format("{} took no part in this fight", named(*force).name),
          "name one of those listed, or its army or side");
  }
  c.combat.winner = side_of(*force);
}

void warn_of_namesake(Context& c, std::string_view word) {
  const Game::Force* force = c.game.force_names.find({word});
  if (force == nullptr) return;
  c.say(code::winner_ambiguous, {},
        fmt::format("`winner {}` means that nobody won, though {} has that name", word, what_is(*force)),
        fmt::format("if it won, write `winner {}`", in_quotes(named(*force).name)));
}

void clash(Context& c, const auto& e, Action action, const std::optional<Name>& title = {}) {
  begin(c, action);
  enlist(c, e.attackers);
  enlist(c, e.defenders);
  if (e.winner) find_winner(c, *e.winner);
  if (e.winner && e.winner->is_none()) warn_of_namesake(c, e.said_draw ? "draw" : "none");
  check_surrounded(c, e.winner.has_value());
  if (c.refused()) return;
  const std::span all(c.combat.casualties);
  const auto attackers = all.first(e.attackers.list.size());
  const auto defenders = all.last(e.defenders.list.size());
  check_one_side(c, attackers);
  check_one_side(c, defenders);
  charge_losses(c, defenders, as_opponent(c.game, attackers.front().piece));
  charge_losses(c, attackers, as_opponent(c.game, defenders.front().piece));
  resolve_combat(c);
  if (!c.refused()) c.repeats.check_combat(c, c.combat, title);
}

/// The enemy's units in the nearest ring of hexes that has any, if that is near enough to have had a hand in it.
Absence absence_of(const Context& c, const Piece& piece) {
  constexpr std::int32_t farthest = 6;
  Absence absence{c.statement(), {}, farthest};
  const Hex* last_seen = piece.hex();
  for (std::int32_t x = -farthest; last_seen != nullptr && x <= farthest; ++x) {
    for (std::int32_t y = -farthest; y <= farthest; ++y) {
      const Hex hex{last_seen->x + x, last_seen->y + y};
      const std::int64_t steps = std::max<std::int64_t>(steps_between(hex, *last_seen), 1);
      if (steps > absence.steps) continue;
      for (const PieceId id : c.game.board.occupants(hex)) {
        const Piece& other = c.game.pieces[id];
        if (other.side == piece.side || !other.arm || other.arm == Arm::supply) continue;
        if (std::exchange(absence.steps, steps) > steps) absence.enemies.clear();
        absence.enemies.push_back(id);
      }
    }
  }
  return absence;
}

}  // namespace

// Most of a long log is fire, so it is compiled flat, but for the rare steps, which are marked `noinline`.
[[gnu::flatten]] void apply(Context& c, const event::Fire& e) {
  begin(c, Action::fire);
  Opponent firer = e.firers.empty() ? Opponent{} : find_opponent(c, e.firers.front());
  for (std::size_t i = 1; i < e.firers.size(); ++i) {
    const Opponent other = find_opponent(c, e.firers[i]);
    if (!c.refused() && other.army->side != firer.army->side)
      refuse_mixed_list(c, e.firers[i], e.firers.front().text());
  }
  enlist(c, e.targets);
  check_surrounded(c, false);
  if (c.refused()) return;
  check_one_side(c, c.combat.casualties);
  if (e.firers.empty()) firer.army = find_enemy(c, c.game.armies[c.combat.casualties.front().piece->army], {}, "fire");
  charge_losses(c, c.combat.casualties, firer);
  resolve_combat(c);
}

void apply(Context& c, const event::Melee& e) { clash(c, e, Action::melee); }

void apply(Context& c, const event::Battle& e) {
  clash(c, e, Action::battle, e.title);
  if (e.at && !c.refused()) note_fighters(c, e.at);
}

void apply(Context& c, const event::Casualties& e) {
  begin(c, Action::casualties);
  enlist(c, e.parties);
  const Opponent by = e.by ? find_opponent(c, *e.by) : Opponent{};
  check_surrounded(c, false);
  if (c.refused()) return;
  check_one_side(c, c.combat.casualties);
  charge_losses(c, c.combat.casualties,
                e.by ? by : Opponent{only_enemy(c.game, c.combat.casualties.front().piece->side)});
  resolve_combat(c);
  if (!c.refused()) c.repeats.check_combat(c, c.combat);
}

void apply(Context& c, const event::Capture& e) {
  begin(c, Action::capture);
  Piece* piece = find_piece(c, e.name);
  // A captor that has itself fallen since can still be named in a claim about the past.
  const Opponent captor = find_opponent(c, e.by, piece != nullptr && piece->in_play());
  if (piece == nullptr || c.refused()) return;
  const event::Party party{e.name, {}, Fate::captured};
  c.combat.casualties.push_back({.piece = piece, .party = &party, .way = e.way});
  charge_losses(c, c.combat.casualties, captor);
  if (piece->in_play() || piece->is_missing()) resolve_combat(c);
  if (!c.refused()) judge_capture_claim(c, e, *piece, *captor.army);
}

void apply(Context& c, const event::Missing& e) {
  begin(c, Action::casualties);
  Piece* piece = in_play(c, find_piece(c, e.name), e.name);
  if (piece == nullptr) return;
  const Opponent by = e.by ? find_opponent(c, *e.by) : Opponent{find_enemy(c, c.game.armies[piece->army], {}, "by")};
  const event::Party party{e.name};
  c.combat.casualties.push_back({.piece = piece, .party = &party, .departure = Departure::missing});
  charge_losses(c, c.combat.casualties, by);
  resolve_combat(c);
  if (!c.refused()) c.absences.insert_or_assign(piece->id, absence_of(c, *piece));
}

}  // namespace adjutant::replay
