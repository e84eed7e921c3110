#pragma once

#include "cli/report/json.hpp"
#include "cli/report/report.hpp"
#include "scoring/replay.hpp"

/// The parts that every report on one log shares.
namespace adjutant::cli {

/// Titled "Audit of Ligny, after turn 12", and marked if it is a what-if.
Report start_report(const Replay& replay, std::string_view kind = {});
std::string what_if_caution(const Settings& settings);
void add_assumptions(Report& report, const std::vector<Assumption>& assumptions);

void write_game(Json& json, const Game& game);
/// The keys `assumptions` and `overrides`.
void write_assumptions(Json& json, const Umpire& umpire);
void write_values(Json& json, std::string_view key, const std::vector<Assumption>& values);
/// A number, a string, or null for an empty cell.
void write_cell(Json& json, const Cell& cell);
void write_origin(Json& json, const Origin& origin);
void write_army(Json& json, const Game& game, const Army& army);

/// The line number, with the file's name if it is an included one.
Cell line_cell(const Origin& origin);
Cell turn_cell(TurnNumber turn);
Table loss_table(const Game& game, std::optional<SideId> only = {});
std::vector<std::string> policies_in_force(const Side& side);
std::optional<std::string> holder_of(const Game& game, const Site& site);

inline std::string or_else(std::string text, std::string_view otherwise) {
  return text.empty() ? std::string(otherwise) : std::move(text);
}

/// Numbers rows that are sorted by their points. Those that show the same points share a rank.
class Ranker {
 public:
  std::int32_t next(const Points& points);

 private:
  std::string last_;
  std::int32_t rank_ = 0;
  std::int32_t seen_ = 0;
};

}  // namespace adjutant::cli
