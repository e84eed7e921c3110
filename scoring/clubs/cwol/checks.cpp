// Points that go astray through a likely slip in the roster or the choice of statement.

#include <fmt/format.h>

#include "scoring/clubs/cwol/cwol.hpp"
#include "scoring/umpire/umpire.hpp"

namespace adjutant::cwol {
namespace {

bool has_local_officials(const Government& government) {
  // Seats are in the order of their offices, and the local ones come last.
  return !government.holders.empty() && government.holders.rbegin()->first.office >= Office::governor;
}

}  // namespace

void Rules::warn_of_vacancy(const Piece& unit, const Recipient& recipient) {
  if (!warned_.emplace(code::share_to_secretary.id, &unit).second) return;
  const Piece* headquarters = recipient.detours[0].headquarters;
  const Piece& vacant = headquarters != nullptr ? *headquarters : unit;
  umpire_.say(
      code::share_to_secretary, {},
      fmt::format("{} has no commander, so a share of {} points falls to the {}{}", vacant.name,
                  headquarters != nullptr ? unit.name + "'s" : "its", recipient.seat->title(unit.side),
                  recipient.player != nullptr ? ", " + recipient.player->name
                                              : "; that office is vacant, so it goes unassigned"),
      fmt::format("if someone commands it, add `assign {} co PLAYER` above this line", typed_name(vacant.name)));
}

void Rules::warn_of_detours(const Piece& unit, const Recipient& recipient) {
  if (recipient.falls_to_secretary) warn_of_vacancy(unit, recipient);
  const auto is_new = [&](const Code& code, const Named& about) { return warned_.emplace(code.id, &about).second; };
  for (const Detour& detour : std::span(recipient.detours).first(recipient.detour_count)) {
    const Piece* headquarters = detour.headquarters;
    const bool is_headquarters = unit.kind.troops == Troops::corps_hq || unit.kind.troops == Troops::army_hq;
    if (detour.cause == Detour::Cause::gone && is_new(code::headquarters_gone, unit)) {
      const bool corps = headquarters->kind.troops == Troops::corps_hq;
      const Piece& subordinate = corps || unit.posts.aq ? unit : game_.pieces[*unit.posts.cq];
      umpire_.say(
          code::headquarters_gone, {},
          fmt::format(
              "{} still answers to {}, which was {}, so that share of its points goes down the chain of command",
              unit.name, headquarters->name, game_.how_it_left(*headquarters, umpire_.origin())),
          fmt::format("add `assign {0} {1} NAME` above this line, or `assign {0} {1} none`",
                      typed_name(subordinate.name), corps ? "cq" : "aq"));
    } else if (detour.cause == Detour::Cause::junior) {
      const Player& commander = game_.players[*headquarters->posts.co];
      if (commander.rank || !is_new(code::no_rank, commander)) continue;
      umpire_.say(code::no_rank, {},
                  fmt::format("{} has no rank, so he forfeits his share as commander of {}", commander.name,
                              headquarters->name),
                  fmt::format("add `rank` and his rank to his `player` line ({})", umpire_.cite(commander.declared)));
    } else if (detour.cause == Detour::Cause::no_state && !is_headquarters &&
               has_local_officials(game_.sides[unit.side].government) && is_new(code::no_state, unit)) {
      umpire_.say(code::no_state, {},
                  fmt::format("{} has no state, so no governor or Congressman draws a share of its points", unit.name),
                  fmt::format("add `state` and its two letters to its `unit` line ({})", umpire_.cite(unit.declared)));
    }
  }
}

void Rules::warn_of_missing_parties() {
  // A campaign in which nobody has a party is not played with politics.
  if (std::ranges::none_of(game_.players, [](const Player& player) { return player.party.has_value(); })) return;
  for (const auto& declared : std::exchange(without_party_, {})) {
    const Player& player = game_.players[declared.first];
    if (player.party || player.wants_no_party || player.retired) continue;
    umpire_.citing(declared.second, [&] {
      umpire_.say(code::no_party, {},
                  fmt::format("{} has no party, so from turn {} he gains and loses nothing by policies", player.name,
                              game_.turn),
                  "add `party` and his party to this line; if he has none, `party none`");
    });
  }
}

void Rules::warn_of_unpaid_win(const Combat& combat) {
  // Beside a battle's rules, these statements have a use of their own.
  if (umpire_.open_books().size() > 1) return;
  const Casualty& first = combat.casualties.front();
  const auto earns = [&](const Casualty& each) {
    return each.piece->side != combat.winner && !each.piece->is_leader() && (each.lost > 0 || each.departure);
  };
  if (std::ranges::none_of(combat.casualties, earns)) return;
  if (combat.action == Action::melee) {
    umpire_.say(code::unpaid_win, {},
                "only a `battle` pays its winner, so this `melee` costs both sides their losses and earns nothing",
                "write `battle` in place of `melee`, with its `winner`");
  } else if (combat.action == Action::capture && last_beaten_[first.piece->id.index] != game_.turn) {
    umpire_.say(code::unpaid_win, {},
                fmt::format("only a `battle` pays its winner, so nobody is paid for taking {}", first.piece->name),
                fmt::format("write `battle {} vs {} captured winner {}`",
                            first.opponent != nullptr ? typed_name(first.opponent->name) : "UNIT",
                            typed_name(first.piece->name), typed_name(game_.sides[enemy_of(first.piece->side)].name)));
  }
}

void Rules::warn_of_unfinished_week() {
  if (std::ranges::any_of(game_.players, [](const Player& player) { return player.party && !player.retired; }))
    warn_of_unfinished_turn(umpire_, "its policy points");
}

void Rules::warn_of_idle_totals(const TotalsBooked& totals) {
  if (umpire_.open_books().size() > 1 || !warned_.emplace(code::no_effect.id, &totals.army).second) return;
  umpire_.say(code::no_effect, {}, "`totals` move no points in a campaign, so no player bears these losses",
              "give each unit's loss on a `battle` or `casualties` line");
}

void Rules::warn_of_late_start(const Setting& setting) {
  if (setting.key != "cwol.start" || game_.turn > 0 || game_.players.size() == 0) return;
  umpire_.say(code::no_effect, {}, "the players declared above keep the opening score that they already have",
              "to change theirs too, move this line above the first `player` line");
}

void Rules::warn_of_capture_after_battle(const Casualty& captive) {
  const Piece& piece = *captive.piece;
  if (last_beaten_[piece.id.index] != game_.turn) return;
  umpire_.say(code::capture_after_battle, captive.party->name.at,
              fmt::format("{} lost a battle earlier in this turn, and its winners are not paid for the men taken here",
                          piece.name),
              fmt::format("to pay them, write `{} captured` in the `battle` itself", typed_name(piece.name)));
}

}  // namespace adjutant::cwol
