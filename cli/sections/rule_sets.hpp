#pragma once

#include "cli/sections/chronicle.hpp"
#include "scoring/nhwc/nhwc.hpp"

/// What `score` shows for each rule set. Each does nothing if its rule set is off.
namespace adjutant::cli {

void add_nhwc(Report& report, const Umpire& umpire, const Chronicle& chronicle);
void add_tiller(Report& report, const Umpire& umpire, const Chronicle& chronicle);
void add_acwgc(Report& report, const Umpire& umpire, const Chronicle& chronicle);
void add_cwol(Report& report, const Umpire& umpire, const Chronicle& chronicle);

void write_nhwc(Json& json, const Umpire& umpire);
void write_tiller(Json& json, const Umpire& umpire);
void write_acwgc(Json& json, const Umpire& umpire);
void write_cwol(Json& json, const Umpire& umpire);

// Shared with `audit` and `add`.
Table trophy_table(const Game& game, std::span<const nhwc::Trophy> trophies);
void write_trophies(Json& json, const Game& game, std::span<const nhwc::Trophy> trophies,
                    const std::function<void(const nhwc::Trophy&)>& more = {});

/// A result that could have been declared at the close of a turn.
struct Opening {
  const nhwc::Front* front;
  nhwc::Victory victory;
  TurnNumber first_turn;
  bool still_open;
};
/// Earliest first.
std::vector<Opening> openings(const nhwc::Rules& rules);
void write_openings(Json& json, const Game& game, const std::vector<Opening>& list);
void write_victory(Json& json, const Game& game, const nhwc::Front& front, const std::optional<nhwc::Victory>& victory);

}  // namespace adjutant::cli
