#pragma once

#include "scoring/umpire/lookup.hpp"
#include "scoring/umpire/repeats.hpp"

/// What the handlers of statements remember besides the game.
namespace adjutant::replay {

/// What the set-up has seen so far.
struct Setup {
  std::optional<Statement> game_line;
  std::optional<Statement> rules_line;
  /// `set` lines above the `rules` line, with the rule set that each needs.
  std::vector<std::pair<Statement, const RuleBook*>> early_settings;
  std::optional<SideId> latest_side;
  std::optional<ArmyId> latest_army;
  bool latest_spoiled = false;  ///< The latest `side` or `army` line failed, so what follows it has no owner.
  bool playing = false;
};

/// Where a unit last fought a battle, if it has not moved since.
struct Battlefield {
  std::string name;
  std::optional<Spot> spot;  ///< None for a name that is on no map.
  TurnNumber turn = 0;
  Origin origin;
};

struct Appointment {
  TurnNumber turn = 0;
  std::optional<State> named_state;
  Origin origin;
};

struct Context : Umpire {
  using Umpire::Umpire;

  Setup setup;
  Combat combat;  ///< Reused, so that a fight allocates nothing.
  std::vector<Piece*> pieces;
  std::vector<std::pair<PieceId, Spot>> moved_out;  ///< In the running turn, while there are cities.
  bool has_cities = false;

  // Only for warnings.
  std::vector<PieceId> fought;  ///< In the running turn, while there are cities: at a named place, or to the last man.
  std::map<PieceId, Battlefield> battlefields;
  std::map<std::pair<SideId, Seat>, Appointment> appointments;
  std::map<std::string, std::string> place_spellings;  ///< Each square and site, by its letters and digits alone.
  std::set<ArmyId> over_strength;
  /// By loser and enemy: their latest `totals`, if those are `saved` and not the units' sum, and how they differ.
  std::map<std::pair<ArmyId, ArmyId>, std::pair<Statement, std::string>> unexplained;
  Repeats repeats;
};

/// The rule set, or null after refusing the statement because it is off.
RuleSet* need_rules(Context& c, const RuleBook& book, std::string_view what, NextStep next_step = {});
/// The same, for a statement that belongs to one rule set.
RuleSet* need_judge(Context& c, std::string_view statement);
bool before_play(Context& c, std::string_view what);

}  // namespace adjutant::replay
