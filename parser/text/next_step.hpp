#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace adjutant {

/// What a reader can do next, other than mend the log. The core knows no commands or buttons, so this is data, and
/// each front end words it for itself.
struct NextStep {
  /// The comments say what `names` holds.
  enum class Kind : std::uint8_t {
    none,
    explain_figure,  ///< Its owner.
    explain_losses,  ///< The unit.
    explain_army,    ///< A player, and the army or side whose points he shares in.
    explain_account,
    list_names,
    list_settings,
    ask_for_less,
    give_statements,
    force_addition,
    start_log,
    import_scenario,
    swap_game_files,
    locate_order_of_battle,
    locate_terrain,
    choose_side,             ///< The two sides.
    change_order_of_battle,  ///< The one that the scenario names.
    name_both_sides,
    part_nation,  ///< The nation that is on both sides.
    place_nation,
    choose_nations,  ///< The side that has no units.
    choose_first,    ///< The two sides.
    retype_what_if,  ///< The key.
    copy_what_if,    ///< The key, and a value that would do.
    drop_what_if,    ///< The key, and the rule set that it needs.
    undo_email,      ///< The file.
    find_name,       ///< What was typed.
    own_statement,   ///< The player.
    correct_seal,
    release_secret,  ///< The comments that release the line, and that withhold its words.
    release_reason,
    same_player,  ///< The two names.
    choose_club,  ///< The rule sets that have a table.
  };
  /// The part of the request that is at fault, where one is.
  enum class Part : std::uint8_t { none, what_if, side, first_side, player, from, until, same };

  Kind kind = Kind::none;
  std::vector<std::string> names;
  Part part = Part::none;
  std::string log;
  std::optional<std::int32_t> turn;
};

}  // namespace adjutant
