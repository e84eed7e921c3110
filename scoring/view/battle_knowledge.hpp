#pragma once

#include "scoring/report/judged.hpp"
#include "scoring/report/sections.hpp"

namespace adjutant {

/// A battle through all its turns, for its map and its story. A side's has none of the enemy's pieces or figures.
struct BattleKnowledge : Frame {
  struct Camp {
    std::string name;
    std::string title;
    std::vector<std::string> players;
  };
  struct Host {
    std::string name;
    std::string title;
    SideId side;
    bool is_known = false;  ///< Or else it has only its name, and its points.
    Men strength;
    Men men_lost;
    ByArm lost;
    std::vector<std::pair<std::string, Points>> points;  ///< By what they are called.
  };
  struct Command {
    std::string label;
    Formation level{};
    SideId side;
    std::optional<std::size_t> within;
    bool is_declared = false;  ///< Or else its level is not known.
  };
  /// How a piece stands from one turn on.
  struct Stage {
    TurnNumber turn = 0;
    bool in_play = true;
    std::optional<Hex> hex;
    std::optional<Facing> facing;
    std::optional<Strength> strength;
    Strength lost = 0;
    Men men_lost;
  };
  enum class End : std::uint8_t { destroyed, captured, killed, wounded, missing };
  struct Counter {
    std::string name;
    std::string title;
    std::string what;  ///< "infantry battalion", or a rank.
    SideId side;
    std::optional<Arm> arm;
    std::optional<Formation> commands;  ///< Only a leader does.
    Measure measure{};
    bool is_part = false;
    std::optional<std::size_t> command;
    std::vector<Stage> stages;
    Men men;  ///< What it has and what it has lost.
    Men inflicted;
    std::optional<End> end;
    TurnNumber last_turn = 0;
    bool gave_trophy = false;  ///< It was captured in one of the ways that count.
    Strength taken = 0;

    /// Null before it is declared.
    [[nodiscard]] const Stage* at(TurnNumber turn) const {
      const auto next = std::ranges::upper_bound(stages, turn, {}, &Stage::turn);
      return next == stages.begin() ? nullptr : &*std::prev(next);
    }
    [[nodiscard]] const std::string& shown_name() const { return title.empty() ? name : title; }
  };
  struct Prize {
    std::string name;
    std::string title;
    std::optional<Hex> hex;
    Points points;
    bool is_main = false;
    std::map<TurnNumber, std::optional<SideId>> holders;  ///< From each turn on.
    Origin declared;                                      ///< Only for the umpire.
  };
  struct Lifeline {
    std::string name;
    SideId side;
    std::vector<Hex> centres;
    std::set<TurnNumber> cut_in;
  };
  /// The costliest shot or melee of a turn.
  struct Blow {
    bool is_melee = false;
    std::optional<std::size_t> by;
    std::size_t at = 0;
    Strength lost = 0;
    Men men;
  };
  struct Clash {
    bool is_melee = false;
    std::array<std::int32_t, 4> from_and_to{};
    friend auto operator<=>(const Clash&, const Clash&) = default;
  };
  struct Round {
    std::string label;
    bool is_summed = false;  ///< It has totals, which may be of earlier turns' losses too.
    std::array<Men, 2> lost_so_far;
    std::int64_t shots = 0;
    std::int64_t melees = 0;
    std::optional<Blow> sharpest;
    std::set<Clash> clashes;
    std::vector<std::string> notes;  ///< The public ones.
  };
  /// Captives that are only counted.
  struct Haul {
    std::string what;  ///< "3 batteries".
    SideId side;
    TurnNumber turn = 0;
    bool are_officers = false;
  };

  std::optional<SideId> only;
  std::optional<TurnNumber> last_turn;
  std::string terrain;  ///< The map's file, as the log names it.
  std::array<Camp, 2> camps;
  std::vector<Host> hosts;  ///< By the armies' ids.
  std::vector<Command> commands;
  std::vector<Counter> counters;
  std::vector<Prize> prizes;
  std::vector<Lifeline> lifelines;
  std::map<TurnNumber, Round> rounds;  ///< The set-up is 0. Turns that the log skips may be absent.
  std::vector<Haul> hauls;
  std::vector<Judged> results;
  std::size_t open_questions = 0;
  bool questions_decide = false;
  std::vector<Assumption> assumptions;
  std::optional<Men> men_to_a_gun;  ///< If any is counted so.

  [[nodiscard]] bool shows(SideId side) const { return !only || only == side; }
};

}  // namespace adjutant
