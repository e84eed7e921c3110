#pragma once

#include "scoring/umpire/context.hpp"

/// The handlers of a campaign's politics: its states, parties, offices and votes.
namespace adjutant::replay {

// votes.cpp
void apply(Context& c, const event::Vote& e);

// government.cpp
void apply(Context& c, const event::Appoint& e);
void apply(Context& c, const event::Dismiss& e);
void apply(Context& c, const event::JoinParty& e);
/// The seats that an office and a state or bloc stand for.
std::vector<Seat> find_seats(Context& c, const Player& player, Office office, const std::optional<Name>& where);
/// Nothing outside a campaign, where no rule reads it. Without a side, a state of either will do.
std::optional<State> find_state(Context& c, const std::optional<Name>& name, std::optional<SideId> side);
void check_party(Context& c, const Spanned<PoliticalParty>& party, SideId side);
/// Gives all of a player's offices to another, or to nobody.
void hand_over_offices(Game& game, Player& player, Player* successor);

}  // namespace adjutant::replay
