#pragma once

#include "scoring/lookup.hpp"

/// The state machine's steps. Each checks its whole statement first, and changes nothing if the umpire refused it.
namespace adjutant::replay {

/// What the set-up has seen so far.
struct Setup {
  std::optional<Statement> game_line;
  std::optional<Statement> rules_line;
  /// `set` lines above the `rules` line, with the rule set that each needs.
  std::vector<std::pair<Statement, std::string_view>> early_settings;
  std::optional<SideId> latest_side;
  std::optional<ArmyId> latest_army;
  bool latest_spoiled = false;  ///< The latest `side` or `army` line failed, so what follows it has no owner.
  bool playing = false;
};

struct Context : Umpire {
  using Umpire::Umpire;
  Setup setup;
  Combat combat;  ///< Reused, so that a fight allocates nothing.
  std::vector<Piece*> pieces;
  std::vector<std::pair<PieceId, Spot>> moved_out;  ///< In the running turn, while there are cities.
  bool has_cities = false;
};

// header.cpp
void apply(Context& c, const event::Format& e);
void apply(Context& c, const event::Game& e);
void apply(Context& c, const event::Rules& e);
void apply(Context& c, const event::Set& e);
/// The rule set, or null after refusing the statement because it is off.
RuleSet* need_rules(Context& c, std::string_view name, std::string_view what);
bool before_play(Context& c, std::string_view what);

// armies.cpp
void apply(Context& c, const event::Side& e);
void apply(Context& c, const event::Army& e);
Side& add_side(Context& c, const event::Declaration& e);
/// The army of a unit or leader. `side` is what its name implies, if anything.
Army* owning_army(Context& c, const std::optional<Name>& of, const Name& name, std::optional<SideId> side);

// declarations.cpp
void apply(Context& c, const event::Unit& e);
void apply(Context& c, const event::Leader& e);
void apply(Context& c, const event::Player& e);
void check_new_force(Context& c, const Name& name);
void check_new_name(Context& c, const Name& name, const Named* earlier);
void christen(Context& c, Named& thing, const event::Declaration& e);

// sites.cpp
void apply(Context& c, const event::City& e);
void apply(Context& c, const event::Objective& e);
void apply(Context& c, const event::Loc& e);
void apply(Context& c, const event::Take& e);
Spot spot_of(Context& c, const Place& place);

// combat.cpp
void apply(Context& c, const event::Fire& e);
void apply(Context& c, const event::Melee& e);
void apply(Context& c, const event::Battle& e);
void apply(Context& c, const event::Casualties& e);
void apply(Context& c, const event::Capture& e);

// losses.cpp
void apply(Context& c, const event::Recapture& e);
void apply(Context& c, const event::Totals& e);
/// Decides who is lost and how, and if the rule sets agree, makes it so.
void resolve_combat(Context& c);

// orders.cpp
void apply(Context& c, const event::Move& e);
void apply(Context& c, const event::Withdraw& e);
void apply(Context& c, const event::Reinforce& e);
void apply(Context& c, const event::Detach& e);
void apply(Context& c, const event::Rejoin& e);
void apply(Context& c, const event::Mark& e);
void apply(Context& c, const event::Note& e);
/// Those of the names that are in play, each listed once. Valid until the next call.
const std::vector<Piece*>& find_all(Context& c, const event::Names& names, Piece* (*find)(Umpire&, const Name&));

// posts.cpp
void apply(Context& c, const event::Assign& e);
void apply(Context& c, const event::Promote& e);
void apply(Context& c, const event::Retire& e);
void apply(Context& c, const event::Reinstate& e);
void apply(Context& c, const event::Replace& e);
/// `posts`, with the changes that the statement names.
Posts changed_posts(Context& c, Posts posts, const event::Posts& changes, SideId side);

// government.cpp
void apply(Context& c, const event::Vote& e);
void apply(Context& c, const event::Appoint& e);
void apply(Context& c, const event::Dismiss& e);
void apply(Context& c, const event::JoinParty& e);
/// Nothing outside a campaign, where no rule reads it. Without a side, a state of either will do.
std::optional<State> find_state(Context& c, const std::optional<Name>& name, std::optional<SideId> side);
void check_party(Context& c, const Spanned<PoliticalParty>& party, SideId side);
/// Gives all of a player's offices to another, or to nobody.
void hand_over_offices(Game& game, Player& player, Player* successor);

// claims.cpp
void apply(Context& c, const event::ExpectFigure& e);
void apply(Context& c, const event::ExpectStrength& e);
void apply(Context& c, const event::ExpectCaptured& e);
void judge_capture_claim(Context& c, const event::Capture& e, const Piece& piece, const Army& claimant);
/// How `end` would close the game; nothing if it is refused.
std::optional<Ending> read_ending(Context& c, const event::End& e);
/// The rule set that keeps a book.
std::string_view keeper_of(Book book);

}  // namespace adjutant::replay
