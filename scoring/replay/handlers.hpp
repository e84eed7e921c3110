#pragma once

#include "scoring/politics/politics.hpp"

/// The state machine's steps. Each checks its whole statement first, and changes nothing if the umpire refused it.
namespace adjutant::replay {

// header.cpp
void apply(Context& c, const event::Format& e);
void apply(Context& c, const event::Game& e);
void apply(Context& c, const event::Date& e);
void apply(Context& c, const event::Scenario& e);
void apply(Context& c, const event::Rules& e);
void apply(Context& c, const event::Set& e);
/// Seals are checked once the whole log has been read.
inline void apply(Context& /*c*/, const event::Seal& /*e*/) {}

// armies.cpp
void apply(Context& c, const event::Side& e);
void apply(Context& c, const event::Army& e);
Side& add_side(Context& c, const event::Declaration& e);
/// The army of a unit or leader. `side` is what its name implies, if anything.
Army* owning_army(Context& c, const std::optional<Name>& of, const Name& name, std::optional<SideId> side);

// declarations.cpp
void apply(Context& c, const event::Grouping& e);
void apply(Context& c, const event::Unit& e);
void apply(Context& c, const event::Leader& e);
void apply(Context& c, const event::Player& e);
void apply(Context& c, const event::Email& e);
void check_new_force(Context& c, const Name& name);
void check_new_name(Context& c, const Name& name, const Named* earlier);
void name_as_declared(Context& c, Named& thing, const event::Declaration& e);

// sites.cpp
void apply(Context& c, const event::City& e);
void apply(Context& c, const event::Objective& e);
void apply(Context& c, const event::Loc& e);

// places.cpp
/// A name that is new to the board makes a square.
Spot spot_of(Context& c, const Place& place);
/// Makes a site's name and title stand for its place. It takes in the units that were put at either before it was.
void put_on_map(Context& c, const Site& site);

// cities.cpp
void apply(Context& c, const event::Take& e);
/// Remembers who fought where, in the statement just replayed.
void note_fighters(Context& c, const std::optional<Place>& at);

// combat.cpp
void apply(Context& c, const event::Fire& e);
void apply(Context& c, const event::Melee& e);
void apply(Context& c, const event::Battle& e);
void apply(Context& c, const event::Casualties& e);
void apply(Context& c, const event::Capture& e);
void apply(Context& c, const event::Missing& e);

// captives.cpp
void apply(Context& c, const event::Captives& e);

// losses.cpp
void apply(Context& c, const event::Recapture& e);
void apply(Context& c, const event::Recover& e);
/// Decides who is lost and how, and if the rule sets agree, makes it so.
void resolve_combat(Context& c);
/// Warns once an army, if it has lost more men than it has.
void check_army_losses(Context& c, const Army& army, Span at);

// totals.cpp
void apply(Context& c, const event::Totals& e);
/// Once play stops, since a later save may add up again.
void warn_of_unexplained_losses(Context& c);

// orders.cpp
void apply(Context& c, const event::Move& e);
void apply(Context& c, const event::Withdraw& e);
void apply(Context& c, const event::Reinforce& e);
void apply(Context& c, const event::Detach& e);
void apply(Context& c, const event::Rejoin& e);
void apply(Context& c, const event::Mark& e);
void apply(Context& c, const event::Note& e);
std::nullptr_t refuse_repeated(Umpire& umpire, const Piece& piece, const Name& name);
/// Refuses a piece that this statement has already listed. Passes a null through.
inline Piece* listed_once(Umpire& umpire, Piece* piece, const Name& name) {
  const bool repeated =
      piece != nullptr && std::exchange(piece->last_listed, umpire.game.statement) == umpire.game.statement;
  return repeated ? refuse_repeated(umpire, *piece, name) : piece;
}
/// Refuses `3 men` of a battery.
void check_measure(Context& c, const Piece& unit, const event::SaidMeasure& said);
/// Those of the names that are in play, each listed once. Valid until the next call.
const std::vector<Piece*>& find_all(Context& c, const event::Forces& names, Piece* (*find)(Umpire&, const Name&));

// posts.cpp
void apply(Context& c, const event::Assign& e);
void apply(Context& c, const event::Promote& e);
void apply(Context& c, const event::Retire& e);
void apply(Context& c, const event::Reinstate& e);
void apply(Context& c, const event::Replace& e);
/// Gives all of a player's posts and offices to another, or to nobody.
void hand_over_duties(Context& c, Player& player, Player* successor);
/// `posts`, with the changes that the statement names.
Posts changed_posts(Context& c, Posts posts, const event::Posts& changes, SideId side);

// reorganising.cpp
void apply(Context& c, const event::Rename& e);
void apply(Context& c, const event::Merge& e);
void apply(Context& c, const event::Transfer& e);

// claims.cpp
void apply(Context& c, const event::ExpectFigure& e);
void apply(Context& c, const event::ExpectStrength& e);
void apply(Context& c, const event::ExpectCaptured& e);
void judge_capture_claim(Context& c, const event::Capture& e, const Piece& piece, const Army& claimant);
/// How `end` would close the game; nothing if it is refused.
std::optional<Ending> read_ending(Context& c, const event::End& e);
/// Once the last turn has closed, finds an outcome for an ending that has none and needs one.
void complete_ending(Context& c);

}  // namespace adjutant::replay
