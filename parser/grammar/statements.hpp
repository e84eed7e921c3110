#pragma once

#include "parser/grammar/tokens.hpp"
#include "parser/language/events.hpp"

namespace adjutant::grammar {

/// Reads what follows a statement's first word.
using Read = bool(Span rest, Trail& trail, Event& event);

// header.cpp
Read read_format, read_game, read_rules, read_set, read_include, read_date, read_scenario;
// declarations.cpp
Read read_side, read_army, read_leader, read_player, read_city, read_objective, read_loc, read_thresholds,
    read_loss_points, read_email, read_formation;
// combat.cpp
Read read_fire, read_melee, read_battle, read_casualties, read_capture, read_recapture, read_totals, read_missing,
    read_recover;
// orders.cpp
Read read_turn, read_take, read_move, read_withdraw, read_reinforce, read_detach, read_rejoin, read_mark, read_clear,
    read_assign, read_note, read_merge, read_rename;
// politics.cpp
Read read_vote, read_appoint, read_dismiss, read_promote, read_party, read_retire, read_reinstate, read_replace,
    read_transfer;
// claims.cpp
Read read_dialog, read_adjust, read_declare, read_expect, read_end, read_seal;

bool scan_kind(Span& rest, Kind& k, Trail& trail);
/// Whether what follows `capture` is a number of captives, and not a name.
bool counts_captives(Span rest);
Read read_captives, read_unit;

}  // namespace adjutant::grammar
