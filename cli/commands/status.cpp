#include <fmt/core.h>

#include "cli/commands/commands.hpp"
#include "cli/sections/common.hpp"
#include "cli/sections/situation.hpp"

namespace adjutant::cli {
namespace {

std::string field_name(const std::string& column) {
  std::string name = unicode::folded(column);
  std::ranges::replace(name, ' ', '_');
  return name;
}

Report status_report(const Replay& replay, std::optional<SideId> side, const std::vector<Listing>& listings) {
  const Game& game = replay.game();
  Report report = start_report(replay, "Status");
  if (side) report.verdict.push_back(fmt::format("For {} alone", game.sides[*side].name));
  report.verdict.push_back(game.ending                   ? "The game is over"
                           : game.turn == game.last_turn ? "That was the last turn; `end` closes the game"
                                                         : fmt::format("Next is turn {}", game.turn + 1));
  for (const Listing& listing : listings) report.section({listing.heading}, listing.table);
  add_assumptions(report, replay.umpire().assumptions());
  return report;
}

/// All the lists in one table, with each one's columns, and a first that says which list a row is from.
Table status_sheet(const std::vector<Listing>& listings) {
  Table sheet{{"list"}};
  for (const Listing& listing : listings) {
    std::vector<std::size_t> places;
    for (const std::string& column : listing.table.columns) {
      places.push_back(
          static_cast<std::size_t>(std::ranges::find(sheet.columns, field_name(column)) - sheet.columns.begin()));
      if (places.back() == sheet.columns.size()) sheet.columns.push_back(field_name(column));
    }
    for (const Row& row : listing.table.rows) {
      Row& wide = sheet.rows.emplace_back(sheet.columns.size());
      wide[0] = listing.key;
      for (std::size_t i = 0; i < row.size(); ++i) wide[places[i]] = row[i];
    }
  }
  for (Row& row : sheet.rows) row.resize(sheet.columns.size());
  return sheet;
}

void write_status(Json& json, const Umpire& umpire, std::optional<SideId> side, const std::vector<Listing>& listings) {
  write_game(json, umpire.game);
  json.field("side", side ? std::optional(umpire.game.sides[*side].name) : std::nullopt);
  for (const Listing& listing : listings) {
    json.objects(listing.key, listing.table.rows, [&](const Row& row) {
      for (std::size_t i = 0; i < row.size(); ++i) write_cell(json.key(field_name(listing.table.columns[i])), row[i]);
    });
  }
  write_assumptions(json, umpire);
}

}  // namespace

void run_status(Job& job) {
  Replay replay = job.new_replay();
  if (!job.replay(replay, job.options.arguments[0])) return;
  const auto side = job.restrict_to_side(replay.umpire());
  const std::vector<Listing> listings = situation(replay.umpire(), side);
  job.deliver({[&] { return status_report(replay, side, listings); }, [&] { return status_sheet(listings); },
               [&](Json& json) { write_status(json, replay.umpire(), side, listings); }});
}

}  // namespace adjutant::cli
