#pragma once

#include "parser/sheet_lines/sheet_log.hpp"

namespace adjutant::sheets {

/// What a row says befell its unit or leader.
struct Outcome {
  std::vector<Line::Part> parts;
  std::string left_out;  ///< A figure in another measure than the unit's.
};
/// `measure` is what the unit is counted in, if that is known.
Outcome outcome_in(const RowReader& row, std::optional<Measure> measure);

struct Fighter {
  RowReader row;
  const Cell* name = nullptr;
  std::string key;  ///< The name, folded.
  std::optional<std::string> side;
  std::optional<bool> attacks;
  Outcome outcome;
};

struct Battle {
  std::optional<std::int64_t> turn;
  const Cell* turn_cell = nullptr;
  const Cell* label = nullptr;  ///< Its title, number or place.
  std::vector<Fighter> fighters;
  bool needs_log = false;
  bool spoiled = false;  ///< One of its rows was refused, so more messages would be echoes.

  [[nodiscard]] bool has_roles() const {
    return std::ranges::any_of(fighters, [](const Fighter& each) { return each.attacks.has_value(); });
  }
};

enum class Winner : std::uint8_t { attackers, defenders, neither };

/// Reads a sheet's column of winners. `D` may be a draw or the defender, and `N` no or the North, so such a cell is
/// read as the column's other cells are written.
class WinnerColumn {
 public:
  using SideNamed = std::function<std::optional<std::string>(std::string_view text)>;
  struct Verdict {
    Winner winner{};
    const Cell* cell = nullptr;
  };

  WinnerColumn(const Sheet& sheet, SideNamed side_named);
  /// `attacks` says of each fighter whether it does. Nothing if the winner cannot be told, which is reported.
  [[nodiscard]] std::optional<Verdict> read(const Battle& battle, const std::vector<bool>& attacks) const;

 private:
  enum class Way : std::uint8_t { draw, outcome, yes_or_no, role, side, name };
  struct Reading;

  [[nodiscard]] std::vector<Reading> readings(const Battle& battle, const std::vector<bool>& attacks,
                                              std::size_t index) const;

  SideNamed side_named_;
  std::set<Way> ways_;  ///< Those of the cells that can be read only one way.
  bool spells_draw_ = false;
  bool spells_defender_ = false;
};

}  // namespace adjutant::sheets
